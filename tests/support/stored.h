#pragma once

#include "app/program.h"
#include "support/engine.h"

namespace testing {

constexpr store::PlayerId guest = store::PlayerId::guest;
constexpr std::chrono::sys_days test_day{std::chrono::days(20'000)};

// Makes and saves this many moves, or as many as are left.
inline void play_and_save(app::OpenGame& open_game, std::size_t moves) {
    const std::size_t target = open_game.game().cursor() + moves;
    for (std::size_t turn = 0; open_game.game().cursor() < target && !open_game.game().over();
         ++turn) {
        open_game.move(core::directions[(turn + open_game.game().cursor()) % 4]);
        open_game.save();
    }
}

// Every column of a table's rows, as text.
inline std::vector<std::string> rows_of(store::Store& store, const std::string& table) {
    return store.read([&](store::Database& database) {
        std::string columns = "''";
        for (auto names = database.query("SELECT name FROM pragma_table_info(?)", table);
             names.next();)
            columns.append(" || quote(").append(names.string()).append(") || ' '");
        std::vector<std::string> found;
        const std::string select = "SELECT " + columns + " FROM " + table + " ORDER BY 1";
        for (auto rows = database.query(select); rows.next();)
            found.push_back(rows.string());
        return found;
    });
}

inline const app::Settings& usual_settings() {
    static const app::Settings usual{.level = engine::Level::instant};
    return usual;
}

// The program without a front, as one window has it.
struct Window : app::Program {
    Window() : Window(store::Store::temporary(), {}) {}
    explicit Window(const os::Path& folder)
        : Window(store::Store(folder), app::Folders::all_in(folder)) {}
    Window(store::Store opened, const app::Folders& folders,
           const app::Settings& settings = usual_settings(),
           engine::Solutions& solved = solutions())
        : Program(std::move(opened), folders, settings, solved, [this] {
              // Noon of that day, in any time zone.
              const text::Date noon = today + std::chrono::hours(12);
              return noon - (os::local_time(noon) - noon);
          }) {}

    app::OpenGame& open(game::Game game) {
        open_games.open(std::move(game));
        return *open_games.current();
    }

    app::OpenGame& resume(store::GameId id) {
        open_games.continue_game(id);
        return *open_games.current();
    }

    // Stores the game as the player's, without opening it.
    store::GameId keep(const game::Game& game, store::PlayerId player = guest) {
        return store.write([&](store::Database& database) {
            return store::insert_game(database, player, game, {}).id;
        });
    }

    game::Game game(store::GameId id) { return records.load(id).game; }
    std::vector<store::Summary> history() { return records.history(open_games.player().id); }
    store::Summary latest() { return present(records.latest_game(open_games.player().id)); }

    std::vector<store::Summary> table(core::Size size = {}, bool assisted = false) {
        return records.top_games({{size, core::classic_four_chance, assisted, {}}});
    }

    // All notices since the last call.
    std::string told() {
        open_games.save();
        std::string words;
        for (const app::Notices::Notice& notice : notices.take())
            words += notice.words + "\n";
        return words;
    }

    void run_sql(const std::string& sql) {
        store.read([&](store::Database& database) { database.run_script(sql); });
    }

    std::optional<std::int64_t> find(const std::string& sql) {
        return store.read([&](store::Database& database) { return database.find(sql); });
    }

    std::chrono::sys_days today = test_day;
};

} // namespace testing
