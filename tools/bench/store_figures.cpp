#include "app/program.h"
#include "figures.h"
#include "test_paths.h"

#include <fmt/format.h>

namespace bench {
namespace {

constexpr store::PlayerId guest = store::PlayerId::guest;

void add_games(const os::Path& folder, int count) {
    store::Store store(folder);
    store.write([&](store::Database& database) {
        for (int seed = 0; seed < count; ++seed)
            store::insert_game(database, guest, circling_game({}, 1000, seed), {});
    });
}

double save_milliseconds(app::OpenGame& open_game) {
    std::size_t turn = 0;
    return median_milliseconds(2000, [&] {
        while (!open_game.game().can_move(core::directions[turn % 4]))
            ++turn;
        open_game.move(core::directions[turn++ % 4]);
        open_game.save();
    });
}

} // namespace

// GNU time reports the peak memory. A child of ours would start with this process's own peak.
void print_command_cost(const std::string& name, std::vector<std::string> arguments, int repeats) {
    arguments.insert(arguments.begin(), {"--format=%M", GAME_BINARY});
    double kilobytes = 0;
    print_figure(name,
                 median_milliseconds(
                     repeats,
                     [&] {
                         testing::Child child({.arguments = arguments, .program = "/usr/bin/time"});
                         if (child.finish() != 0)
                             throw std::runtime_error(
                                 "the command failed, or GNU time is missing: " + child.errors);
                         kilobytes = std::stod(child.errors);
                     }),
                 "ms");
    print_figure("  peak memory", kilobytes / 1000, "MB");
}

void print_store_figures(const os::Path& scratch) {
    add_games(scratch / "full", 10'000);
    for (const char* folder : {"empty", "full"})
        print_figure(std::string("Start to first board, ") + folder + " store",
                     start_milliseconds(game_on_terminal(scratch / folder, {"--new"})), "ms");

    const os::Path full = scratch / "full";
    print_figure("Leaderboard of 10,000 games, opening the store included",
                 median_milliseconds(21,
                                     [&] {
                                         Program fresh(full);
                                         fresh.records.played_leaderboards();
                                         fresh.records.top_games({});
                                     }),
                 "ms");

    Program program(full);
    program.open_games.open(circling_game({10, 10}, 0, 1));
    print_figure("Storing a move, new game", save_milliseconds(*program.open_games.current()),
                 "ms");
    program.open_games.open(circling_game({10, 10}, 100'000, 1));
    app::OpenGame& old = *program.open_games.current();
    old.save();
    print_figure("Storing a move, after 100,000", save_milliseconds(old), "ms");
    print_figure("Continuing that game, start to first board",
                 start_milliseconds(game_on_terminal(scratch / "full", {"--continue"})), "ms");

    game::Game game = old.game();
    core::Generator generator;
    print_figure(
        "Seeking anywhere in it",
        median_milliseconds(1000, [&] { game.seek(core::draw(generator) % game.steps().size()); }),
        "ms");
}

void print_scaling_figures(const os::Path& scratch) {
    os::create_private_folder(scratch);
    for (const std::size_t moves : {100'000, 1'000'000}) {
        const std::string count = std::to_string(moves);
        const std::string file = os::path_text(scratch / (count + ".2048"));
        os::replace_file(file, game::write_game({circling_game({10, 10}, moves, 1), "", {}},
                                                game::Format::record));
        print_command_cost(
            "Importing " + count + " moves",
            {"import", file, "--data-dir", os::path_text(scratch / ("moves-" + count))}, 1);
    }
    for (const int games : {10'000, 100'000}) {
        const std::string count = std::to_string(games);
        const std::string backup = os::path_text(scratch / (count + ".db"));
        add_games(scratch / ("from-" + count), games);
        const auto measure = [&](const std::string& name, const char* command, const char* folder) {
            print_command_cost(
                fmt::format("{} {} games", name, count),
                {command, backup, "--data-dir", os::path_text(scratch / (folder + count))}, 1);
        };
        measure("Backing up", "backup", "from-");
        measure("Restoring", "restore", "into-");
        measure("Restoring, a second time,", "restore", "into-");
    }
    for (const int games : {2'000, 20'000}) {
        const std::string count = std::to_string(games);
        add_games(scratch / count, games);
        print_command_cost("Listing " + count + " games",
                           {"games", "--json", "--data-dir", os::path_text(scratch / count)});
    }
}

} // namespace bench
