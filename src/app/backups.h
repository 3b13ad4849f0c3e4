#pragma once

#include "store/merge.h"
#include "store/store.h"

#include <set>

// Keeping, restoring and moving all games at once. A failure throws a text::Error, and changes
// neither the store nor the file.
namespace app {

// For a backup that is written into a folder.
std::string usual_backup_name();

// The whole store, or the named player's part. Returns what to tell the player.
std::string back_up(store::Store& store, const os::Path& file,
                    const std::optional<std::string>& player = std::nullopt);

struct RestoreRequest {
    os::Path file;
    std::optional<std::string> player{};  // else everybody in the file
    std::set<store::PlayerId> unlocked{}; // those whose password has been given
};

struct Restored {
    store::Merged merged{};
    std::optional<store::Player>
        locked{}; // if so, nothing was done: ask for the password, and retry
};

Restored restore(store::Store& store, const RestoreRequest& request,
                 const std::function<void(double share)>& on_progress);

std::string restored_text(const store::Merged& merged);

} // namespace app
