#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Failures throw std::system_error.
namespace os {

using Path = std::filesystem::path;

Path path_from(std::string_view utf8);
std::string path_text(const Path& path);

// These stop one byte past the limit, so that an endless file is refused rather than read.
std::string read_file(const Path& path, std::size_t limit);
std::string read_standard_input(std::size_t limit);

// Takes nothing from standard input beyond the line's end.
std::string read_input_line(std::size_t limit);

// NAME.new-PID, to be written and then renamed. Removes those that killed processes left behind.
Path draft_path(const Path& target);

// Replaces the file whole or not at all. A symbolic link stays one, and its target is replaced.
void replace_file(const Path& path, std::span<const std::string_view> pieces);
inline void replace_file(const Path& path, std::string_view content) {
    replace_file(path, std::span(&content, 1));
}

// The same for a file that the user names, which may also be a pipe or a device.
void write_file(const Path& path, std::string_view content);

// Only this user may read them. Whatever exists already is left as it is.
void create_private_folder(const Path& folder);
void create_private_file(const Path& path);

// It exists, and this user may not write to it.
bool is_write_protected(const Path& path);

// The inode number, which stays with a file when it is renamed. Zero if there is none.
std::uint64_t file_number(const Path& path);

// The path if nothing is there, else the same with -2, -3 and so on before its extension.
Path unused_path(const Path& wanted);

// Where the system keeps such things; nothing if the user has no home.
std::optional<Path> data_home();
std::optional<Path> config_home();
std::optional<Path> cache_home();

} // namespace os
