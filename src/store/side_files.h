#pragma once

#include "os/files.h"

// SQLite keeps files beside a store, named by suffixes.
namespace store {

inline os::Path with_suffix(os::Path file, std::string_view suffix) {
    return file += suffix;
}

inline std::uintmax_t size_of(const os::Path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    return error ? 0 : size;
}

inline bool has_content(const os::Path& file) {
    return size_of(file) > 0;
}

} // namespace store
