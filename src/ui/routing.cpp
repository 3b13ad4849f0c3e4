#include "ui/routing.h"

#include "ui/screens/rescue.h"
#include "ui/screens/screens.h"

namespace ui {

void Routing::go(Place place) {
    app::OpenGames& open_games = program_.open_games;
    app::Records& records = program_.records;
    switch (place) {
    case Place::welcome: open_welcome(window_); break;
    case Place::menu: open_main_menu(window_, open_games, records, program_.practice); break;
    case Place::game:
        window_.screens.close_all();
        go(Place::menu);
        if (open_games.current())
            open_play(window_, {open_games, records, program_.exports, solutions_});
        break;
    case Place::new_game: open_new_game(window_, open_games); break;
    case Place::help: open_help(window_, HelpPage::usual); break;
    case Place::coach_help: open_help(window_, HelpPage::coach); break;
    case Place::learn: open_learn_menu(window_, program_.practice); break;
    case Place::course: open_course(window_, program_.practice); break;
    case Place::editor: open_editor(window_, solutions_, program_.practice, std::nullopt); break;
    case Place::records: open_records_menu(window_); break;
    case Place::history:
        open_history(window_, open_games, records, program_.grader, program_.exports);
        break;
    case Place::back_up: ask_where_to_back_up(window_, program_); break;
    case Place::restore: ask_what_to_restore(window_, program_); break;
    case Place::leaderboards: open_leaderboards(window_, records); break;
    case Place::statistics:
        open_statistics(window_, records, program_.practice, program_.grader);
        break;
    case Place::players: open_players(window_, program_.roster); break;
    case Place::settings: open_settings(window_); break;
    case Place::key_bindings: open_key_bindings(window_); break;
    case Place::exit: leave(window_, open_games, program_.exports); break;
    }
}

void Routing::replay(game::Record record, std::string note) {
    open_replay(window_, program_.open_games, solutions_, std::move(record), std::move(note));
}

void Routing::review(game::Record record) {
    open_review(window_, program_.open_games, solutions_, std::move(record));
}

void Routing::lesson(const app::Lesson& lesson) {
    open_lesson(window_, solutions_, program_.practice, lesson);
}

void Routing::puzzles(std::optional<app::Theme> theme) {
    open_puzzles(window_, solutions_, program_.practice, program_.records, program_.grader, theme);
}

void Routing::edit(const store::SetUp& position) {
    open_editor(window_, solutions_, program_.practice, position);
}

void Routing::retry(const app::Question& question, std::size_t move_number) {
    open_retry(window_, solutions_, question, move_number);
}

} // namespace ui
