#include "os/native.h"
#include "os/system.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace os {
namespace {

std::optional<Path> xdg_folder(const char* variable, const char* under_home) {
    // The XDG specification says to ignore a relative path.
    if (const auto folder = environment(variable); folder && folder->starts_with('/'))
        return *folder;
    if (const auto home = environment("HOME")) return Path(*home) / under_home;
    return std::nullopt;
}

} // namespace

std::optional<Path> data_home() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<Path> config_home() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::optional<Path> cache_home() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

void create_private_file(const Path& path) {
    // Never open an existing file: closing it would drop SQLite's locks on it.
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor >= 0)
        close(descriptor);
    else if (errno != EEXIST)
        throw std::system_error(errno, std::generic_category());
}

bool is_write_protected(const Path& path) {
    return access(path.c_str(), W_OK) != 0 && errno != ENOENT && errno != ENOTDIR;
}

std::uint64_t file_number(const Path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? status.st_ino : 0;
}

std::FILE* native::open_stream(const Path& path, Access access) {
    return std::fopen(path.c_str(), access == Access::read ? "rb" : "wb");
}

bool native::flush_to_disk(std::FILE* stream) {
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

int native::process_id() {
    return getpid();
}

bool native::is_running(int process) {
    return kill(process, 0) == 0 || errno != ESRCH;
}

} // namespace os
