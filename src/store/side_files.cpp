#include "store/side_files.h"

#include <fstream>

namespace store {
namespace {

namespace fs = std::filesystem;

struct FileNumbers {
    std::uint64_t store = 0;
    std::uint64_t log = 0;
    std::uint64_t index = 0;
};

FileNumbers present_numbers(const os::Path& file) {
    return {os::file_number(file), os::file_number(with_suffix(file, "-wal")),
            os::file_number(with_suffix(file, "-shm"))};
}

} // namespace

os::Path with_suffix(os::Path file, std::string_view suffix) {
    return file += suffix;
}

std::uintmax_t size_of(const os::Path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    return error ? 0 : size;
}

void record_log_owner(const os::Path& file) {
    const FileNumbers now = present_numbers(file);
    std::ofstream(with_suffix(file, "-owner")) << now.store << ' ' << now.log << ' ' << now.index;
}

bool log_has_lost_its_owner(const os::Path& file) {
    const FileNumbers now = present_numbers(file);
    FileNumbers recorded;
    std::ifstream(with_suffix(file, "-owner")) >> recorded.store >> recorded.log >> recorded.index;
    // In a copy of the whole folder the log has a new number too, and still belongs to its store.
    return now.log != 0 && now.log == recorded.log && now.index == recorded.index &&
           now.store != recorded.store;
}

void prepare_side_files(const os::Path& file) {
    const bool is_foreign = log_has_lost_its_owner(file);
    std::error_code ignored;
    for (const os::Path& side_file : {with_suffix(file, "-wal"), with_suffix(file, "-shm")}) {
        if (is_foreign) fs::remove(side_file);
        // One that was made while the store was read-only is read-only too.
        if (os::is_write_protected(side_file))
            fs::permissions(side_file, fs::perms::owner_write, fs::perm_options::add, ignored);
    }
    // The next log may be given the last one's number, which must not be held against it.
    if (!fs::exists(with_suffix(file, "-wal"))) fs::remove(with_suffix(file, "-owner"), ignored);
}

} // namespace store
