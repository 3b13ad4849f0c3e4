#include "ui/routing.h"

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
        if (desk.session()) open_play(stage_, desk, records, solutions_);
        break;
    case Place::new_game: open_new_game(stage_, desk); break;
    case Place::help: open_help(stage_); break;
    case Place::history: open_history(stage_, desk, records); break;
    case Place::leaderboards: open_leaderboards(stage_, records); break;
    case Place::statistics: open_statistics(stage_, records); break;
    case Place::players: open_players(stage_, program_.roster); break;
    case Place::settings: open_settings(stage_); break;
    case Place::key_bindings: open_key_bindings(stage_); break;
    }
}

void Routing::replay(game::Record record) {
    open_replay(stage_, program_.desk, std::move(record));
}

void Routing::review(game::Game game) {
    open_review(stage_, program_.desk, solutions_, std::move(game));
}

} // namespace ui
