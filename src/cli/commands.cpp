#include "cli/commands.h"

#include "cli/output.h"
#include "game/notation.h"
#include "os/system.h"
#include "version.h"

#include <algorithm>

namespace cli {
namespace {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, bad_usage = 2 };

void dispatch(Invocation& invocation) {
    const bool on_screen =
        invocation.command == Command::replay ||
        (invocation.command == Command::play && !invocation.options.has(Option::plain));
    if (!on_screen)
        for (const std::string& warning : invocation.config_warnings)
            complain(warning);
    switch (invocation.command) {
    case Command::play: on_screen ? play_on_screen(invocation) : play_in_lines(invocation); break;
    case Command::replay: replay_on_screen(invocation); break;
    case Command::check: check_game(invocation); break;
    case Command::games: list_games(invocation); break;
    case Command::scores: list_scores(invocation); break;
    case Command::export_game: export_game(invocation); break;
    case Command::import_game: import_game(invocation); break;
    case Command::hint: give_hint(invocation); break;
    case Command::review: review_game(invocation); break;
    case Command::bench: run_bench(invocation); break;
    }
}

ExitStatus run_and_report(std::vector<std::string> arguments) {
    try {
        Invocation invocation(std::move(arguments));
        try {
            if (invocation.options.has(Option::help))
                print(help_text());
            else if (invocation.options.has(Option::version))
                print_line("2048 " PROJECT_VERSION);
            else
                dispatch(invocation);
        } catch (const store::Error& error) {
            throw text::Error(invocation.explain(error));
        }
        return ExitStatus::success;
    } catch (const UsageError& error) {
        complain(error.what());
        return ExitStatus::bad_usage;
    } catch (const std::bad_alloc&) {
        complain(text::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return ExitStatus::failure;
}

} // namespace

int run(std::vector<std::string> arguments) {
    return static_cast<int>(run_and_report(std::move(arguments)));
}

std::optional<game::Game> requested_game(const Invocation& invocation) {
    using enum Option;
    const CommandLine& options = invocation.options;
    const std::initializer_list<Option> game_options{new_game, daily, size, four_chance,
                                                     goal,     seed,  board};
    options.refuse_together(continue_game, game_options);
    options.refuse_together(daily, {size, four_chance, goal, seed, board});
    if (std::ranges::none_of(game_options, [&](Option option) { return options.has(option); }))
        return std::nullopt;
    if (options.has(daily)) return game::Game(game::daily_setup(os::now()));

    game::Setup setup = game::dealt_setup(
        invocation.rules(), options.value_of(seed, game::parse_seed).value_or(os::entropy()));
    if (const auto start = options.value_of(board, game::parse_start)) {
        setup.start = *start;
        setup.opening = game::Opening::chosen;
    }
    game::Game game(setup);
    game.assisted = options.has(seed) || options.has(board);
    return game;
}

} // namespace cli
