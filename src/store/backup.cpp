#include "store/backup.h"

#include "store/games.h"
#include "store/log.h"
#include "store/schema.h"
#include "text/paths.h"

namespace store {
namespace {

using text::tr;

// A file that is thrown away if anything fails needs no protection from crashes.
constexpr const char* as_scratch = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; "
                                   "PRAGMA journal_mode = OFF; PRAGMA foreign_keys = ON";

void delete_all_but(Database& database, PlayerId kept) {
    Transaction transaction(database);
    for (const Player& player : all_players(database))
        if (player.id != kept) delete_player(database, player.id);
    database.run("DELETE FROM deleted_games");
    transaction.commit();
}

// SQLite calls all of these damage. The header is described in sqlite.org/fileformat2.html.
void require_whole_store(const os::Path& file) {
    const std::string header = Database(file, Database::Mode::snapshot).bytes_in_file(0, 100);
    if (size_of(file) == 0) throw text::Error(tr("the file is empty"));
    if (header.starts_with("2048-record"))
        throw text::Error(tr("it is one game and not a backup; use 2048 import"));
    if (!header.starts_with("SQLite format 3"))
        throw text::Error(tr("it is not a 2048 backup or store"));
    // With a log, the file alone need not be whole.
    if (size_of(with_suffix(file, "-wal")) > 0) return;
    const std::uintmax_t page_size = big_endian_at(header, 16) >> 16;
    if (size_of(file) <
        std::max<std::uintmax_t>(page_size * big_endian_at(header, 28), header.size()))
        throw text::Error(tr("the file is cut short"));
}

} // namespace

std::size_t write_backup(Database& database, const os::Path& file, std::optional<PlayerId> only) {
    std::size_t games = 0;
    os::replace_file(file, os::Readers::owner_only, [&](const os::Path& draft) {
        std::optional<Database> backup(std::in_place, draft, Database::Mode::read_write);
        backup->run_script(as_scratch);
        backup->copy_from(database);
        // The copy has taken over the store's use of a log, which it gives up when opened anew.
        backup.emplace(draft, Database::Mode::read_write).run_script(as_scratch);
        backup->require_sound(Database::Indexes::trusted);
        if (only) {
            delete_all_but(*backup, *only);
            // Deleted rows would otherwise stay readable in the file.
            backup->run_script("VACUUM");
        }
        // Twice, so that no log of the store is ever taken for the backup's.
        renew_stamp(*backup);
        renew_stamp(*backup);
        games = backup->find<std::size_t>("SELECT count(*) FROM games WHERE id > 0").value_or(0);
    });
    return games;
}

Backup::Backup(const os::Path& file, const os::Path& scratch_folder)
    : copy_(scratch_folder / "2048-restoring.db") {
    try {
        copy_.copy_store(os::link_target(file));
        require_whole_store(copy_.path());
        database_.emplace(copy_.path(), Database::Mode::read_write).run_script(as_scratch);
        if (database_->find("PRAGMA application_id") != application_id)
            throw text::Error(tr("it is not a 2048 backup or store"));
        database_->run_script("PRAGMA cache_size = -16000");
        schema_version(*database_);
        database_->require_sound(Database::Indexes::trusted);
        migrate(*database_);
        require_plausible_steps(*database_);
    } catch (const std::system_error& error) {
        throw text::Error(text::reason_for(error.code()));
    }
}

void Backup::keep_only(PlayerId player) {
    delete_all_but(*database_, player);
}

} // namespace store
