#include "text/paths.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/game_table.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;

class HistoryScreen : public Screen {
public:
    HistoryScreen(Stage& stage, app::Desk& desk, app::Records& records)
        : Screen(stage), desk_(desk), records_(records) {}

    void shown() override { games_ = records_.history(records_.player().id); }

    bool handle(const Input& input) override {
        const int count = static_cast<int>(games_.size());
        if (count == 0) return false;
        if (cursor_.move(input, count, stage_.body().height - 4)) return true;
        const store::GameId id = games_[cursor_.index(count)].id;
        switch (input.action) {
        case Action::select: stage_.routes.replay(records_.load(id)); break;
        case Action::review: stage_.routes.review(records_.load(id).game); break;
        case Action::play_from_here:
            desk_.continue_game(id);
            stage_.routes.go(Place::game);
            break;
        case Action::export_game:
            open_choice(
                stage_, tr("Export in which format?"),
                {{tr("2048 record"), [this, id] { export_as(id, game::Format::record); }},
                 {tr("2048verse replay"), [this, id] { export_as(id, game::Format::verse); }}});
            break;
        case Action::delete_game:
            open_question(
                stage_, tr("Delete this game for good?"), [this, id] { records_.delete_game(id); },
                Answer::no);
            break;
        default: return false;
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = stage_.theme();
        Rect room = table_page(body);
        canvas.write_in(room.take_top(room.height >= 16 ? 2 : 1), tr("History"), theme.accent,
                        Align::centre);
        if (games_.empty()) {
            draw_paragraph(canvas, room, tr("No games yet."), theme.muted, Align::centre);
            return;
        }
        if (room.height >= 14)
            canvas.write_in(room.take_bottom(1), tr("* assisted"), theme.muted, Align::centre);
        using enum app::Column;
        draw_game_table(canvas, theme, room, games_,
                        {id, date, rules, score, largest, moves, time, state}, cursor_);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (games_.empty()) return {hint_for(Action::back)};
        return {hint_for(Action::delete_game), hint_for(Action::export_game),
                hint_for(Action::review),      {Action::play_from_here, tr("Continue")},
                {Action::select, tr("Watch")}, hint_for(Action::back)};
    }

private:
    void export_as(store::GameId id, game::Format format) {
        stage_.say(tr("Exported to {}", text::shown_path(records_.export_game(id, format))));
    }

    app::Desk& desk_;
    app::Records& records_;
    std::vector<store::Summary> games_;
    ListCursor cursor_;
};

} // namespace

void open_history(Stage& stage, app::Desk& desk, app::Records& records) {
    stage.open<HistoryScreen>(desk, records);
}

} // namespace ui
