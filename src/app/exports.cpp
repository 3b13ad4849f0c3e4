#include "app/exports.h"

#include "os/system.h"
#include "text/paths.h"

namespace app {
namespace {

using text::tr;

// Under a name that no other user of the folder can have guessed.
os::Path temporary_file() {
    std::error_code ignored;
    return std::filesystem::temp_directory_path(ignored) /
           ("2048-unsaved-" + std::to_string(os::entropy() % 1'000'000'000) + ".2048");
}

std::string usual_name(std::optional<store::GameId> id, game::Format format) {
    return (id ? "game-" + std::to_string(store::number_of(*id)) : "unsaved") +
           (format == game::Format::verse ? ".vrs" : ".2048");
}

} // namespace

os::Path Exports::usual_file(std::optional<store::GameId> id, game::Format format) const {
    return data_folder_ ? *data_folder_ / "exports" / usual_name(id, format) : temporary_file();
}

os::Path Exports::file_typed(std::string_view typed, std::optional<store::GameId> id) {
    if (typed.empty()) throw text::Error(tr("type the name of a file"));
    const std::optional<std::string> home = os::environment("HOME");
    const os::Path path = os::path_from(home && (typed == "~" || typed.starts_with("~/"))
                                            ? *home + std::string(typed.substr(1))
                                            : std::string(typed));
    std::error_code ignored;
    const bool is_folder = !path.has_filename() || std::filesystem::is_directory(path, ignored);
    return is_folder ? path / usual_name(id, game::Format::record) : path;
}

os::Path Exports::write(const game::Record& record, game::Format format, const os::Path& wanted) {
    const std::string content = game::write_game(record, format);
    try {
        os::create_private_folder(wanted.parent_path());
        os::Path file = os::unused_path(wanted);
        os::replace_file(file, content);
        return file;
    } catch (const std::system_error& error) {
        throw text::cannot_write(wanted, error);
    }
}

void Exports::rescue(OpenGames& open_games, Notices& notices) const {
    for (const game::Record& record : open_games.unsaved_games()) {
        const auto write_to = [&](const os::Path& wanted) {
            notices.warn(tr("the game was not saved: {}; it is in {}, for 2048 import",
                            open_games.save_error().value_or(""),
                            text::shown_path(write(record, game::Format::record, wanted))));
        };
        try {
            try {
                write_to(usual_file(std::nullopt, game::Format::record));
            } catch (const text::Error&) {
                write_to(temporary_file());
            }
        } catch (const text::Error& error) {
            notices.warn(tr("the game was not saved: {}", error.what()));
        }
    }
}

} // namespace app
