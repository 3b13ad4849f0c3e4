#pragma once

#include "os/files.h"

#include <vector>

// The syntax of the config file: `key = value` lines and `#` comments. What keys mean is up to
// app/.
namespace store {

struct ConfigLine {
    int number = 0;
    std::string key; // in lower case; empty if the line is not a setting
    std::string value;
};

struct ConfigChange {
    std::string key;
    std::string value;
};

std::vector<ConfigLine> parse_config(std::string_view bytes);

// The file with these settings changed, and every other byte as it was. Throws text::Error if it is
// not text.
std::string edit_config(std::string_view bytes, const std::vector<ConfigChange>& changes);

// A missing file is an empty one. Both throw text::Error.
std::string read_config(const os::Path& file);
void save_config(const os::Path& file, const std::vector<ConfigChange>& changes);

} // namespace store
