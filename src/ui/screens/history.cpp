#include "app/words/labels.h"
#include "text/paths.h"
#include "ui/board/game_preview.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/game_table.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;
using text::tr_short;

class HistoryScreen : public Screen {
public:
    using Screen::Screen;

    void shown() override { games_ = records_.history(records_.player().id); }

    // Only the games that may be in view are graded.
    void tick() override {
        const int count = static_cast<int>(games_.size());
        const int visible = std::min(count, window_.body().height);
        std::vector<app::GameGrader::Request> requests;
        const auto in_view =
            std::span(games_).subspan(first_visible(cursor_.index(count), count, visible), visible);
        const auto request_for = [&](const store::Summary& game) {
            return app::GameGrader::request_for(
                game, window_.program.adviser.aim_of_review(game.largest));
        };
        for (const store::Summary& game : in_view)
            if (const auto request = request_for(game)) requests.push_back(*request);
        grader_.grade(requests);
        for (store::Summary& game : in_view)
            if (const auto request = request_for(game);
                request && grader_.result(*request) != nullptr)
                game.accuracy = grader_.result(*request)->accuracy;
        preview_.show(records_, window_.body(), games_, cursor_);
    }

    bool handle(const Input& input) override {
        const int count = static_cast<int>(games_.size());
        if (count == 0) return false;
        const bool moved = cursor_.move(input, count, window_.body().height - 4);
        tick();
        if (moved) return true;
        const store::GameId id = games_[cursor_.index(count)].id;
        switch (input.action) {
        case Action::select:
            open_replay(window_, records_.load(id),
                        app::ranked_part_text(records_.ranked_part(id)));
            break;
        case Action::review: open_review(window_, records_.load(id).game); break;
        case Action::play_from_here:
            open_games_.continue_game(id);
            open_game(window_);
            break;
        case Action::export_game:
            open_choice(
                window_, tr("Export in which format?"),
                {{tr("2048 record"), [this, id] { export_as(id, game::Format::record); }},
                 {tr("2048verse replay"), [this, id] { export_as(id, game::Format::verse); }},
                 {tr("A few lines to share"), [this, id] { share_stored_game(window_, id); }}});
            break;
        case Action::delete_game:
            open_question(
                window_, tr("Delete this game for good?"), [this, id] { records_.delete_game(id); },
                Answer::no);
            break;
        default: return false;
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        Rect room = table_page(body);
        canvas.write_in(room.take_top(room.height >= 16 ? 2 : 1), tr("History"), theme.accent,
                        Align::centre);
        if (games_.empty()) {
            draw_paragraph(canvas, room, tr("No games yet."), theme.muted, Align::centre);
            return;
        }
        if (room.height >= 14 && std::ranges::any_of(games_, [](const store::Summary& one) {
                return one.kind.assisted;
            }))
            canvas.write_in(room.take_bottom(1), tr("* assisted"), theme.muted, Align::centre);
        preview_.draw(canvas, theme, room);
        using enum app::Column;
        draw_game_table(canvas, theme, room, games_,
                        {id, date, rules, score, largest, accuracy, moves, time, state}, cursor_);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (games_.empty()) return {key_hint_for(Action::back)};
        return {key_hint_for(Action::delete_game),   key_hint_for(Action::export_game),
                key_hint_for(Action::review),        {Action::play_from_here, tr_short("Continue")},
                {Action::select, tr_short("Watch")}, key_hint_for(Action::back)};
    }

private:
    void export_as(store::GameId id, game::Format format) {
        window_.say(tr("Exported to {file}",
                       text::shown_path(app::Exports::write(records_.load(id), format,
                                                            exports_.usual_file(id, format)))));
    }

    app::OpenGames& open_games_ = window_.program.open_games;
    app::Records& records_ = window_.program.records;
    app::GameGrader& grader_ = window_.program.grader;
    const app::Exports& exports_ = window_.program.exports;
    std::vector<store::Summary> games_;
    GamePreview preview_;
    ListCursor cursor_;
};

} // namespace

void open_history(Window& window) {
    window.open<HistoryScreen>();
}

} // namespace ui
