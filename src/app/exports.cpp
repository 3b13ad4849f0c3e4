#include "app/exports.h"

#include "os/system.h"
#include "text/lines.h"
#include "text/paths.h"

namespace app {
namespace {

using text::tr;

os::Path temporary_file() {
    return os::unguessable_temporary_file("-unsaved.2048");
}

std::string usual_name(std::optional<store::GameId> id, game::Format format) {
    return (id ? "game-" + std::to_string(store::number_of(*id)) : "unsaved") +
           (format == game::Format::verse ? ".vrs" : ".2048");
}

} // namespace

os::Path Exports::usual_file(std::optional<store::GameId> id, game::Format format) const {
    return data_folder_ ? *data_folder_ / "exports" / usual_name(id, format) : temporary_file();
}

os::Path path_typed(std::string_view typed, const std::string& name_in_folder) {
    typed = text::unquoted(typed);
    if (typed.empty()) throw text::Error(tr("type the name of a file"));
    const std::optional<std::string> home = os::environment("HOME");
    return file_or_in_folder(os::path_from(home && (typed == "~" || typed.starts_with("~/"))
                                               ? *home + std::string(typed.substr(1))
                                               : std::string(typed)),
                             name_in_folder);
}

os::Path file_or_in_folder(const os::Path& path, const std::string& name_in_folder) {
    std::error_code ignored;
    const bool is_folder = !path.has_filename() || path.filename() == "." ||
                           path.filename() == ".." || std::filesystem::is_directory(path, ignored);
    return is_folder ? (path.filename() == "." ? path.parent_path() : path) / name_in_folder : path;
}

os::Path Exports::file_typed(std::string_view typed, std::optional<store::GameId> id) {
    return path_typed(typed, usual_name(id, game::Format::record));
}

os::Path Exports::write(const game::Record& record, game::Format format, const os::Path& wanted,
                        os::Readers readers) {
    const std::string content = game::write_game(record, format);
    try {
        os::create_private_folder(wanted.parent_path());
        os::Path file = os::unused_path(wanted);
        os::replace_file(file, content, readers);
        return file;
    } catch (const std::system_error& error) {
        throw text::cannot_write(wanted, error);
    }
}

void Exports::rescue(OpenGames& open_games, Notices& notices) const {
    for (const game::Record& record : open_games.unsaved_games()) {
        const auto write_to = [&](const os::Path& wanted) {
            notices.warn(tr("the game was not saved: {reason}; it is in {file}, for 2048 import",
                            open_games.save_error().value_or(""),
                            text::shown_path(write(record, game::Format::record, wanted,
                                                   os::Readers::owner_only))));
        };
        try {
            try {
                write_to(usual_file(std::nullopt, game::Format::record));
            } catch (const text::Error&) {
                write_to(temporary_file());
            }
        } catch (const text::Error& error) {
            notices.warn(tr("the game was not saved: {reason}", error.what()));
        }
    }
}

} // namespace app
