#pragma once

#include "os/files.h"
#include "text/translate.h"
#include "text/unicode.h"

// Paths, and what went wrong with them, in messages.
namespace text {

inline std::string shown_path(const os::Path& path) {
    return printable(os::path_text(path));
}

inline Error cannot_read(const os::Path& path, const std::system_error& error) {
    return Error{tr("cannot read {file}: {reason}", shown_path(path), reason_for(error.code()))};
}

inline Error cannot_write(const os::Path& path, const std::system_error& error) {
    return Error{
        tr("cannot write to {file}: {reason}", shown_path(path), reason_for(error.code()))};
}

} // namespace text
