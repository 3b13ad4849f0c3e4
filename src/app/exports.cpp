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

} // namespace

os::Path Exports::usual_file(std::optional<store::GameId> id, game::Format format) const {
    if (!data_folder_) return temporary_file();
    const std::string name = id ? "game-" + std::to_string(store::number_of(*id)) : "unsaved";
    return *data_folder_ / "exports" / (name + (format == game::Format::verse ? ".vrs" : ".2048"));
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

void Exports::rescue(Desk& desk, Notices& notices) const {
    for (const game::Record& record : desk.unsaved_games()) {
        const auto write_to = [&](const os::Path& wanted) {
            notices.warn(tr("the game was not saved: {}; it is in {}, for 2048 import",
                            desk.save_error().value_or(""),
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
