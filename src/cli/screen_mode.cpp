#include "cli/commands.h"
#include "cli/output.h"
#include "os/signals.h"
#include "os/system.h"
#include "term/loop.h"
#include "ui/screens/launch.h"
#include "ui/screens/screens.h"

namespace cli {
namespace {

void run_interface(Invocation& invocation, const store::Player& player,
                   const std::function<void(ui::Context&)>& open_first_screen) {
    os::catch_signals();
    std::optional<term::Terminal> terminal(std::in_place, invocation.settings.colours ==
                                                              ui::ColourLimit::automatic);
    invocation.surroundings.depth = terminal->depth();
    ui::Context context(invocation.store(), invocation.surroundings, invocation.settings, player);
    context.date = os::now();
    for (const std::string& warning : invocation.config_warnings)
        context.warn(warning);

    ui::App app(context);
    app.attempt([&] { open_first_screen(context); });
    term::run_loop(*terminal, context, app);
    app.quit();
    terminal.reset();
    for (const std::string& warning : context.warnings)
        complain(warning);
    // The terminal may have gone, and then there is nobody to tell.
    if (const auto result = app.result_line(); result && os::output_is_terminal())
        print_line(*result);
}

} // namespace

void play_on_screen(Invocation& invocation) {
    if (invocation.wants_json()) throw UsageError(text::tr("--json needs --plain or a command"));
    std::optional<game::Game> game = requested_game(invocation);
    term::require_terminal_output();
    run_interface(invocation, invocation.acting_player(), [&](ui::Context& context) {
        if (game) {
            ui::start_game(context, std::move(*game));
        } else if (invocation.options.has(Option::continue_game)) {
            ui::open_main_menu(context);
            ui::continue_latest_game(context);
        } else if (context.settings().welcome) {
            ui::open_welcome(context);
        } else {
            ui::open_main_menu(context);
        }
    });
}

void replay_on_screen(Invocation& invocation) {
    game::Record record = invocation.named_game();
    term::require_terminal_output();
    if (invocation.options.operand() == "-" && !os::reattach_input_to_terminal())
        throw text::Error(text::tr("there is no terminal to read keys from"));
    run_interface(invocation, invocation.acting_player(),
                  [&](ui::Context& context) { ui::open_replay(context, std::move(record)); });
}

} // namespace cli
