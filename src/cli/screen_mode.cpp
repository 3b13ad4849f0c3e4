#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "os/signals.h"
#include "term/full_screen.h"

namespace cli {
namespace {

void bid(const term::Farewell& farewell) {
    for (const std::string& warning : farewell.warnings)
        complain(warning);
    // The terminal may have gone, and then there is nobody to tell.
    if (farewell.result && os::output_is_terminal()) print_line(*farewell.result);
}

} // namespace

void play_on_screen(const CommandLine& options, app::Preferences& preferences,
                    app::Program& program, engine::Solutions& solutions) {
    app::Desk& desk = program.desk;
    term::Opening opening;
    if (const std::optional<app::GameRequest> request = game_requested(options))
        opening.launch = [&desk, request] { desk.start(*request); };
    else if (options.has(Option::daily))
        opening.launch = [&desk] { desk.start_daily(app::Desk::Attempt::anew); };
    else if (options.has(Option::continue_game))
        opening.launch = [&desk] { desk.continue_latest(); };
    bid(term::run_full_screen(preferences, program, solutions, std::move(opening)));
}

void replay_on_screen(const CommandLine& options, app::Preferences& preferences,
                      app::Program& program, engine::Solutions& solutions, game::Record record) {
    if (options.operand() == "-" && !os::reattach_input_to_terminal())
        throw text::Error(text::tr("there is no terminal to read keys from"));
    bid(term::run_full_screen(preferences, program, solutions, {{}, std::move(record)}));
}

} // namespace cli
