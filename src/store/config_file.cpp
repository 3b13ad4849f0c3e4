#include "store/config_file.h"

#include "text/encoding.h"
#include "text/lines.h"
#include "text/paths.h"

#include <algorithm>

namespace store {
namespace {

using text::tr;

constexpr std::size_t largest_config = std::size_t{1} << 20;

// Where a comment and the spaces before it begin.
std::size_t comment_start(std::string_view line) {
    if (text::trim(line).starts_with('#') || text::trim(line).starts_with(';')) return 0;
    std::size_t start = std::min({line.find(" #"), line.find("\t#"), line.size()});
    while (start > 0 && (line[start - 1] == ' ' || line[start - 1] == '\t'))
        --start;
    return start;
}

std::optional<ConfigLine> parse_config_line(std::string_view line, int number) {
    const std::string_view bytes = line.substr(0, comment_start(line));
    const std::string folded = text::fold(text::trim(
        text::is_utf8(bytes) ? std::string(bytes) : *os::to_utf8(bytes, os::Encoding::latin1)));
    if (folded.empty()) return std::nullopt;
    const std::size_t equals = folded.find('=');
    if (equals == std::string::npos) return ConfigLine{number, "", folded};
    std::string key(text::unquoted(std::string_view(folded).substr(0, equals)));
    std::ranges::replace(key, '_', '-');
    return ConfigLine{number, key,
                      std::string(text::unquoted(std::string_view(folded).substr(equals + 1)))};
}

// UTF-16 is turned into UTF-8. Any other bytes are left alone, and decoded a setting at a time.
std::string content_of(std::string_view bytes) {
    const text::ByteOrderMark mark = text::mark_of(bytes);
    return mark.utf16 ? text::decode(bytes) : std::string(bytes.substr(mark.bytes.size()));
}

} // namespace

std::vector<ConfigLine> parse_config(std::string_view bytes) {
    const std::string content = content_of(bytes);
    std::vector<ConfigLine> parsed;
    text::LineReader lines(content);
    while (const auto line = lines.next())
        if (const auto setting = parse_config_line(*line, lines.number()))
            parsed.push_back(*setting);
    return parsed;
}

std::string edit_config(std::string_view bytes, const std::vector<ConfigChange>& changes) {
    const std::string content = content_of(bytes);
    if (content.find('\0') != std::string::npos)
        throw text::Error(tr("the config file is not text"));
    std::vector<ConfigChange> new_settings = changes;
    std::string edited;
    const char* copied_to = content.data();
    text::LineReader lines(content);
    while (const auto line = lines.next()) {
        const std::string key = parse_config_line(*line, 0).value_or(ConfigLine{}).key;
        const auto change = std::ranges::find(changes, key, &ConfigChange::key);
        if (change == changes.end()) continue;
        edited.append(copied_to, line->data()).append(key).append(" = ").append(change->value);
        copied_to = line->data() + comment_start(*line);
        std::erase_if(new_settings,
                      [&](const ConfigChange& setting) { return setting.key == key; });
    }
    edited.append(copied_to, content.data() + content.size());

    const std::string_view line_end = content.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!edited.empty() && !edited.ends_with('\n') && !edited.ends_with('\r')) edited += line_end;
    for (const ConfigChange& setting : new_settings)
        edited.append(setting.key).append(" = ").append(setting.value).append(line_end);
    const text::ByteOrderMark mark = text::mark_of(bytes);
    return std::string(mark.bytes) + (mark.utf16 ? os::from_utf8(edited, *mark.utf16) : edited);
}

std::string read_config(const os::Path& file) {
    try {
        std::string bytes = os::read_file(file, largest_config);
        if (bytes.size() > largest_config)
            throw text::Error(
                tr("{file} is larger than the limit of 1 MiB", text::shown_path(file)));
        return bytes;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory ||
            error.code() == std::errc::not_a_directory)
            return {};
        throw text::cannot_read(file, error);
    }
}

void save_config(const os::Path& file, const std::vector<ConfigChange>& changes) {
    // Read afresh, so that edits made by hand or in another window stay.
    const std::string edited = edit_config(read_config(file), changes);
    try {
        os::create_private_folder(file.parent_path());
        os::replace_file(file, edited);
    } catch (const std::system_error& error) {
        throw text::cannot_write(file, error);
    }
}

} // namespace store
