#include "store/config_file.h"

#include "text/lines.h"
#include "text/paths.h"

#include <algorithm>
#include <array>

namespace store {
namespace {

using text::tr;

constexpr std::size_t largest_config = std::size_t{1} << 20;

std::string_view unquoted(std::string_view written) {
    constexpr std::array<std::array<std::string_view, 2>, 4> quotes{
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    written = text::trim(written);
    for (const auto& [opening, closing] : quotes)
        if (written.size() >= opening.size() + closing.size() && written.starts_with(opening) &&
            written.ends_with(closing))
            return text::trim(
                written.substr(opening.size(), written.size() - opening.size() - closing.size()));
    return written;
}

// Where a comment and the spaces before it begin.
std::size_t comment_start(std::string_view line) {
    if (text::trim(line).starts_with('#') || text::trim(line).starts_with(';')) return 0;
    std::size_t start = std::min({line.find(" #"), line.find("\t#"), line.size()});
    while (start > 0 && (line[start - 1] == ' ' || line[start - 1] == '\t'))
        --start;
    return start;
}

std::optional<ConfigLine> parse_config_line(std::string_view line, int number) {
    const std::string folded = text::fold(text::trim(line.substr(0, comment_start(line))));
    if (folded.empty()) return std::nullopt;
    const std::size_t equals = folded.find('=');
    if (equals == std::string::npos) return ConfigLine{number, "", folded};
    std::string key(unquoted(std::string_view(folded).substr(0, equals)));
    std::ranges::replace(key, '_', '-');
    return ConfigLine{number, key,
                      std::string(unquoted(std::string_view(folded).substr(equals + 1)))};
}

} // namespace

std::vector<ConfigLine> parse_config(std::string_view bytes) {
    const std::string content = text::decode(bytes);
    std::vector<ConfigLine> parsed;
    text::LineReader lines(content);
    while (const auto line = lines.next())
        if (const auto setting = parse_config_line(*line, lines.number()))
            parsed.push_back(*setting);
    return parsed;
}

std::string edit_config(std::string_view bytes, const std::vector<ConfigChange>& changes) {
    const std::string content = text::decode(bytes);
    if (content.find('\0') != std::string::npos)
        throw text::Error(tr("the config file is not text"));
    const std::string_view line_end = content.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::vector<ConfigChange> new_settings = changes;
    std::string edited = bytes.starts_with("\ufeff") ? "\ufeff" : "";
    text::LineReader lines(content);
    while (const auto line = lines.next()) {
        const std::string key = parse_config_line(*line, 0).value_or(ConfigLine{}).key;
        const auto change = std::ranges::find(changes, key, &ConfigChange::key);
        if (change == changes.end())
            edited += *line;
        else
            edited.append(key)
                .append(" = ")
                .append(change->value)
                .append(line->substr(comment_start(*line)));
        edited += line_end;
        std::erase_if(new_settings,
                      [&](const ConfigChange& setting) { return setting.key == key; });
    }
    for (const ConfigChange& setting : new_settings)
        edited.append(setting.key).append(" = ").append(setting.value).append(line_end);
    return edited;
}

std::string read_config(const os::Path& file) {
    try {
        std::string bytes = os::read_file(file, largest_config);
        if (bytes.size() > largest_config)
            throw text::Error(tr("{} is larger than the limit of 1 MiB", text::shown_path(file)));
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
