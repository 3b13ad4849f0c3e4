#pragma once

#include "app/open_games.h"

namespace app {

// The path itself, unless it names a folder.
os::Path file_or_in_folder(const os::Path& path, const std::string& name_in_folder);

// The same for what a player has typed, with `~` and quotes read as a shell would.
os::Path path_typed(std::string_view typed, const std::string& name_in_folder);

// Writes games to files, whole or not at all and never over another. Throws a text::Error.
class Exports {
public:
    explicit Exports(std::optional<os::Path> data_folder) : data_folder_(std::move(data_folder)) {}

    // In the folder of exports. A game that has never been stored has no id.
    [[nodiscard]] os::Path usual_file(std::optional<store::GameId> id, game::Format format) const;

    // In a folder it gets its usual name.
    static os::Path file_typed(std::string_view typed, std::optional<store::GameId> id);

    // Returns the name used.
    static os::Path write(const game::Record& record, game::Format format, const os::Path& wanted,
                          os::Readers readers = os::Readers::as_before);

    // Writes the games that the store would not take into the folder of exports, or else the
    // temporary one, without asking. The notices say where they went.
    void rescue(OpenGames& open_games, Notices& notices) const;

private:
    std::optional<os::Path> data_folder_;
};

} // namespace app
