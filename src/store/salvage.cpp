#include "store/salvage.h"

#include "store/games.h"
#include "store/schema.h"
#include "store/side_files.h"

#include <functional>

namespace store {
namespace {

using Visit = std::function<void(Rows&)>;

// False if the scan ran into damage.
template <typename... Values>
bool scan(Database& database, const std::string& sql, const Visit& visit, const Values&... values) {
    try {
        for (Rows rows = database.query(sql, values...); rows.next();)
            visit(rows);
        return true;
    } catch (const Error& error) {
        if (error.fault() != Fault::damaged && error.fault() != Fault::refused) throw;
        return false;
    }
}

// A scan stops at a bad page, so it is begun again past that: in small steps, then in leaps.
void scan_past_damage(Database& database, const std::string& table, const Visit& visit) {
    constexpr std::int64_t small_steps = 4096;
    const std::string select = "SELECT rowid, * FROM " + table + " NOT INDEXED ";
    std::int64_t next = INT64_MIN;
    std::int64_t stride = 1;
    std::int64_t failures = 0;
    const auto take = [&](Rows& row) {
        next = std::max(std::min<std::int64_t>(row.number(), INT64_MAX - 1) + 1, next);
        failures = 0;
        stride = 1;
        visit(row);
    };
    while (!scan(database, select + "WHERE rowid >= ?", take, next) && stride < INT64_MAX / 4 &&
           next < INT64_MAX - stride) {
        next = next == INT64_MIN ? -small_steps / 2 : next + stride;
        if (++failures > small_steps) stride *= 2;
    }
    if (failures == 0) return;
    scan(database, select + "ORDER BY rowid DESC", [&](Rows& row) {
        row.number();
        visit(row);
    });
}

void copy_rows(Database& from, Database& to, int version) {
    const auto into = [&](const std::string& table) {
        return [&to, table](Rows& row) { to.insert_rest_of(row, table); };
    };
    for (const char* table : {"players", "games", "steps"})
        scan_past_damage(from, table, into(table));
    if (version >= 2) scan_past_damage(from, "puzzles", into("puzzles"));
    for (const char* table : {"lessons_done", "set_ups"})
        if (version >= 3) scan_past_damage(from, table, into(table));
    scan(from, "SELECT * FROM daily_attempts", into("daily_attempts"));
    scan(from, "SELECT seq FROM sqlite_sequence",
         [&](Rows& row) { to.run("UPDATE sqlite_sequence SET seq = max(seq, ?)", row.number()); });
    to.run_script(R"sql(
UPDATE games SET player = 0 WHERE player NOT IN (SELECT id FROM players);
DELETE FROM daily_attempts WHERE player NOT IN (SELECT id FROM players);
INSERT OR IGNORE INTO daily_attempts
  SELECT daily, player, id FROM games WHERE daily IS NOT NULL AND steps > 0 AND id > 0 ORDER BY id;
)sql");
}

std::size_t carry_over(const os::Path& scratch, const os::Path& fresh) {
    Database damaged(os::path_text(scratch), Database::Mode::read_write);
    damaged.tolerate_damage();
    // Exclusive locking needs no shared memory.
    damaged.run_script("PRAGMA locking_mode = EXCLUSIVE");
    const int version = schema_version(damaged);
    os::create_private_file(fresh);
    Database copy(os::path_text(fresh), Database::Mode::read_write);
    copy.run_script("PRAGMA page_size = 1024");
    migrate(copy, migrations().first(static_cast<std::size_t>(std::max(version, 1))));
    {
        Transaction transaction(copy);
        copy_rows(damaged, copy, version);
        transaction.commit();
    }
    migrate(copy);
    Transaction transaction(copy);
    for (const GameId unplayable : rebuild_splits(copy))
        copy.run("DELETE FROM games WHERE id = ?", unplayable);
    // A ranked part whose game is lost takes that game's id.
    copy.run_script(R"sql(
DELETE FROM steps WHERE game NOT IN (SELECT id FROM games);
UPDATE steps SET game = -game WHERE game < 0 AND -game NOT IN (SELECT id FROM games);
UPDATE splits SET game = -game WHERE game < 0 AND -game NOT IN (SELECT id FROM games);
UPDATE games SET id = -id WHERE id < 0 AND -id NOT IN (SELECT id FROM games);
DELETE FROM puzzles WHERE player NOT IN (SELECT id FROM players);
DELETE FROM lessons_done WHERE player NOT IN (SELECT id FROM players);
DELETE FROM set_ups WHERE player NOT IN (SELECT id FROM players);
)sql");
    const auto saved =
        copy.find<std::size_t>("SELECT count(*) FROM games WHERE id > 0").value_or(0);
    transaction.commit();
    return saved;
}

} // namespace

std::size_t salvage(const os::Path& damaged, const os::Path& fresh) {
    // Reading a store can write to it, so a copy is read.
    const os::Path scratch = with_suffix(fresh, "-source");
    const auto clear_away = [](const os::Path& file) {
        std::error_code ignored;
        for (const char* suffix : {"", "-wal", "-shm", "-journal"})
            std::filesystem::remove(with_suffix(file, suffix), ignored);
    };
    std::size_t saved = 0;
    try {
        for (const char* suffix : {"", "-wal"})
            if (size_of(with_suffix(damaged, suffix)) > 0)
                std::filesystem::copy_file(with_suffix(damaged, suffix),
                                           with_suffix(scratch, suffix));
        if (size_of(scratch) > 0) saved = carry_over(scratch, fresh);
    } catch (const std::exception& failure) {
        clear_away(scratch);
        clear_away(fresh);
        // A full disk is not damage: the store stays where it is, for another try later.
        const auto* error = dynamic_cast<const Error*>(&failure);
        if (error == nullptr || error->fault() == Fault::unavailable) throw;
    }
    clear_away(scratch);
    return saved;
}

} // namespace store
