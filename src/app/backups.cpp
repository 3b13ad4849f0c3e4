#include "app/backups.h"

#include "os/system.h"
#include "store/backup.h"
#include "text/paths.h"
#include "text/width.h"

namespace app {
namespace {

using store::Database;
using text::tr;

bool is_file_of(const store::Store& store, const os::Path& file, const char* suffix = "") {
    std::error_code ignored;
    return std::filesystem::equivalent(file, store::with_suffix(store.file(), suffix), ignored);
}

store::PlayerId id_of_player(Database& database, const std::string& name) {
    if (const auto player = store::player_called(database, name)) return player->id;
    throw text::Error(tr("there is no player called {name}", text::quote(name)));
}

// The check of the file takes about this share of a restore's time.
constexpr double share_for_checking = 0.25;

struct Locked {
    store::Player player;
};

} // namespace

std::string usual_backup_name() {
    return "2048-backup-" + text::iso_day(os::local_time(os::now())) + ".db";
}

std::string back_up(store::Store& store, const os::Path& file,
                    const std::optional<std::string>& player) {
    const auto refusal = [&](const std::string& reason) {
        return tr("cannot write to {file}: {reason}", text::shown_path(file), reason);
    };
    if (const auto& reason = store.read_error()) throw text::Error(*reason);
    for (const char* suffix : {"", "-wal", "-shm"})
        if (is_file_of(store, file, suffix))
            throw text::Error(refusal(tr("it is the store itself")));
    try {
        const std::size_t games = store.read([&](Database& database) {
            return store::write_backup(database, file,
                                       player ? std::optional(id_of_player(database, *player))
                                              : std::nullopt);
        });
        return text::tr_count("Backed up {count} game to {file}.",
                              "Backed up {count} games to {file}.", games, text::shown_path(file));
    } catch (const std::system_error& error) {
        throw text::cannot_write(file, error);
    } catch (const store::Error& error) {
        throw text::Error(refusal(error.what()));
    }
}

Restored restore(store::Store& store, const RestoreRequest& request,
                 const std::function<void(double share)>& on_progress) {
    if (is_file_of(store, request.file)) return {};
    const auto require_unlocked = [&](const store::Player& player) {
        if (player.password_hash && !request.unlocked.contains(player.id)) throw Locked{player};
    };
    const auto report = [&](double share) {
        on_progress(share_for_checking + (1 - share_for_checking) * share);
    };
    try {
        if (const auto& reason = store.save_error()) throw store::Error(*reason);
        on_progress(0);
        store::Backup backup(request.file, store.file().parent_path());
        if (request.player) backup.keep_only(id_of_player(backup.database(), *request.player));
        return {store.write([&](Database& database) {
            // Games arrive in no order of the indexes, which are slow to fill unless they stay in
            // memory.
            database.run("PRAGMA cache_size = -32000");
            return store::merge(backup.database(), database, store::Source::store,
                                {require_unlocked, report});
        })};
    } catch (const Locked& locked) {
        return {.locked = locked.player};
    } catch (const text::Error& error) {
        throw text::Error(
            tr("cannot restore {file}: {reason}", text::shown_path(request.file), error.what()));
    }
}

std::string restored_text(const store::Merged& merged) {
    return merged.changed_anything
               ? tr("Games added: {added}. Games brought up to date: {updated}.", merged.added,
                    merged.updated)
               : tr("Everything in it is already here.");
}

} // namespace app
