#include "term/full_screen.h"

#include "os/signals.h"
#include "term/backend.h"
#include "term/loop.h"

namespace term {

void require_terminal_output() {
    if (!os::output_is_terminal())
        throw text::Error(text::tr("the output is not a terminal; use --plain for line mode"));
}

ExitReport run_full_screen(app::Preferences& preferences, app::Program& program,
                           engine::Solutions& solutions, Opening opening) {
    os::catch_signals(os::Catch::all);
    Terminal terminal(preferences.current().colours == app::ColourLimit::automatic);
    ui::Interface interface(preferences, program, solutions,
                            {terminal.depth(), os::environment("NO_COLOR").has_value()});
    if (!interface.window().theme().ascii) backend::ask_about_block_width();
    interface.attempt([&] {
        ui::Routes& routes = interface.window().routes;
        if (opening.replay) {
            routes.replay(std::move(*opening.replay), opening.replay_note);
        } else if (opening.launch) {
            routes.go(ui::Place::menu);
            opening.launch();
            routes.go(ui::Place::game);
        } else {
            routes.go(preferences.current().welcome ? ui::Place::welcome : ui::Place::menu);
        }
    });
    run_loop(terminal, interface);
    interface.quit();
    return {interface.window().warnings, interface.result_line()};
}

} // namespace term
