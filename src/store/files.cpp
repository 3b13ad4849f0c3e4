#include "store/files.h"

#include "store/log.h"

namespace store {

namespace fs = std::filesystem;

os::Path with_suffix(os::Path file, std::string_view suffix) {
    return file += suffix;
}

std::uintmax_t size_of(const os::Path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    return error ? 0 : size;
}

std::uint32_t big_endian_at(std::string_view bytes, std::size_t at) {
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(at, 4))
        number = number << 8 | byte;
    return number;
}

ScratchFile::~ScratchFile() {
    std::error_code ignored;
    for (const char* suffix : {"", "-wal", "-shm", "-journal"})
        fs::remove(with_suffix(path_, suffix), ignored);
}

void ScratchFile::copy_store(const os::Path& file) const {
    os::copy_privately(file, path_);
    for (const char* suffix : {"-wal", "-journal"})
        if (size_of(with_suffix(file, suffix)) > 0)
            os::copy_privately(with_suffix(file, suffix), with_suffix(path_, suffix));
    if (owner_of_log(path_) != LogOwner::another_store) return;
    for (const char* suffix : {"-wal", "-journal"})
        fs::remove(with_suffix(path_, suffix));
}

} // namespace store
