#include "app/words/labels.h"
#include "app/words/narration.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/line_mode.h"
#include "cli/output.h"
#include "os/signals.h"
#include "term/full_screen.h"

namespace cli {
namespace {

// Empty if the options ask for no game in particular.
std::function<void()> launch_asked(const CommandLine& options,
                                   const std::optional<app::GameRequest>& request,
                                   app::Desk& desk) {
    using enum app::Desk::Attempt;
    // A script that plays the daily game twice wants two whole games.
    const bool resuming = !options.has(Option::plain) || options.has(Option::continue_game);
    if (request) return [&desk, request] { desk.start(*request); };
    if (options.has(Option::daily))
        return [&desk, resuming] { desk.start_daily(resuming ? resumed : anew); };
    if (options.has(Option::continue_game)) return [&desk] { desk.continue_latest(); };
    return {};
}

void bid(const term::Farewell& farewell) {
    for (const std::string& warning : farewell.warnings)
        complain(warning);
    // The terminal may have gone, and then there is nobody to tell.
    if (farewell.result && os::output_is_terminal()) print_line(*farewell.result);
}

void take_keys_from_terminal() {
    if (!os::reattach_input_to_terminal())
        throw text::Error(text::tr("there is no terminal to read keys from"));
}

} // namespace

void play_on_screen(const CommandLine& options, const std::optional<app::GameRequest>& request,
                    app::Preferences& preferences, app::Program& program,
                    engine::Solutions& solutions) {
    if (options.text_of(Option::board) == "-") take_keys_from_terminal();
    bid(term::run_full_screen(preferences, program, solutions,
                              {launch_asked(options, request, program.desk)}));
}

void replay_on_screen(const CommandLine& options, app::Preferences& preferences,
                      app::Program& program, engine::Solutions& solutions, game::Record record) {
    if (options.operand() == "-") take_keys_from_terminal();
    bid(term::run_full_screen(preferences, program, solutions, {{}, std::move(record)}));
}

void play_in_lines(const CommandLine& options, const std::optional<app::GameRequest>& request,
                   const app::Settings& settings, app::Program& program,
                   engine::Solutions& solutions) {
    if (const auto launch = launch_asked(options, request, program.desk))
        launch();
    else
        program.desk.start({});
    os::catch_signals(os::Catch::only_quit);
    const auto rescue = [&] { program.exports.rescue(program.desk, program.notices); };
    try {
        LineMode(options.has(Option::json), settings, program.desk, program.notices, solutions)
            .run();
    } catch (const text::Error&) {
        rescue();
        throw;
    }
    rescue();
}

void replay_in_lines(const game::Game& game) {
    game::Position position = game.position_after(0);
    std::string lines = app::board_lines(position.board);
    bool won = core::largest_tile(position.board) >= game.rules().goal;
    for (const game::Step& step : game.played()) {
        const std::string told = app::narrate(position.board, step);
        game::advance(position, step);
        const bool wins = !won && core::largest_tile(position.board) >= game.rules().goal;
        won = won || wins;
        lines += app::sentences({text::tr("Move {}.", position.moves), told,
                                 wins ? text::tr("You win!") : ""}) +
                 "\n";
    }
    print_line(
        lines + app::board_lines(position.board) +
        app::sentences({app::score_text(position), game.over() ? text::tr("Game over.") : ""}));
}

} // namespace cli
