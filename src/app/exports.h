#pragma once

#include "app/open_games.h"

namespace app {

// Writes games to files, whole or not at all and never over another. Throws a text::Error.
class Exports {
public:
    explicit Exports(std::optional<os::Path> data_folder) : data_folder_(std::move(data_folder)) {}

    // In the folder of exports. A game that has never been stored has no id.
    [[nodiscard]] os::Path usual_file(std::optional<store::GameId> id, game::Format format) const;

    // The file that a player means, as a shell would read `~`. In a folder it gets its usual name.
    static os::Path file_typed(std::string_view typed, std::optional<store::GameId> id);

    // Returns the name used.
    static os::Path write(const game::Record& record, game::Format format, const os::Path& wanted);

    // Writes the games that the store would not take into the folder of exports, or else the
    // temporary one, without asking. The notices say where they went.
    void rescue(OpenGames& open_games, Notices& notices) const;

private:
    std::optional<os::Path> data_folder_;
};

} // namespace app
