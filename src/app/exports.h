#pragma once

#include "app/desk.h"

namespace app {

// Writes games to files, whole or not at all and never over another. Throws a text::Error.
class Exports {
public:
    explicit Exports(std::optional<os::Path> data_folder) : data_folder_(std::move(data_folder)) {}

    // In the folder of exports. A game that has never been stored has no id.
    [[nodiscard]] os::Path usual_file(std::optional<store::GameId> id, game::Format format) const;

    // Returns the name used.
    static os::Path write(const game::Record& record, game::Format format, const os::Path& wanted);

    // For games that the store would not take, when nobody can be asked: into the folder of exports
    // or else the temporary one. The notices say where they went.
    void rescue(Desk& desk, Notices& notices) const;

private:
    std::optional<os::Path> data_folder_;
};

} // namespace app
