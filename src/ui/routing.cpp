#include "ui/routing.h"

#include "ui/screens/rescue.h"
#include "ui/screens/screens.h"

namespace ui {

void Routing::go(Place place) {
    app::Desk& desk = program_.desk;
    app::Records& records = program_.records;
    switch (place) {
    case Place::welcome: open_welcome(stage_); break;
    case Place::menu: open_main_menu(stage_, desk, records); break;
    case Place::game:
        stage_.screens.close_all();
        go(Place::menu);
        if (desk.session()) open_play(stage_, {desk, records, program_.exports, solutions_});
        break;
    case Place::new_game: open_new_game(stage_, desk); break;
    case Place::help: open_help(stage_, HelpPage::usual); break;
    case Place::coach_help: open_help(stage_, HelpPage::coach); break;
    case Place::practice: open_practice(stage_, program_.puzzles, desk.player()); break;
    case Place::puzzles: open_puzzles(stage_, solutions_, program_.puzzles, desk.player()); break;
    case Place::lessons: open_lessons(stage_, solutions_); break;
    case Place::editor: open_editor(stage_, solutions_); break;
    case Place::history: open_history(stage_, desk, records, program_.exports); break;
    case Place::leaderboards: open_leaderboards(stage_, records); break;
    case Place::statistics: open_statistics(stage_, records); break;
    case Place::players: open_players(stage_, program_.roster); break;
    case Place::settings: open_settings(stage_); break;
    case Place::key_bindings: open_key_bindings(stage_); break;
    case Place::exit: leave(stage_, desk, program_.exports); break;
    }
}

void Routing::replay(game::Record record) {
    open_replay(stage_, program_.desk, solutions_, std::move(record));
}

void Routing::review(game::Record record) {
    open_review(stage_, program_.desk, program_.puzzles, solutions_, std::move(record));
}

void Routing::retry(const engine::Question& question, std::size_t move_number) {
    open_retry(stage_, solutions_, question, move_number);
}

} // namespace ui
