#include "app/words/labels.h"
#include "ui/screens/ladder_picker.h"
#include "ui/screens/screens.h"
#include "ui/widgets/game_table.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;

class LeaderboardScreen : public Screen {
public:
    LeaderboardScreen(Stage& stage, app::Records& records)
        : Screen(stage), records_(records), picker_(stage, records, LadderPicker::Daily::listed) {}

    void shown() override {
        const store::Ladder ladder = picker_.current();
        games_ = records_.leaderboard(ladder);
        streak_ = ladder.daily ? std::optional(records_.daily_streak()) : std::nullopt;
    }

    bool handle(const Input& input) override {
        const int count = static_cast<int>(games_.size());
        if (cursor_.move(input, count, stage_.body().height - 4)) return true;
        if (input.action == Action::select && count > 0) {
            stage_.routes.replay(records_.load(games_[cursor_.index(count)].id));
            return true;
        }
        if (input.action == Action::switch_table)
            picker_.switch_table();
        else if (input.action == Action::left || input.action == Action::right)
            picker_.turn(input.action == Action::left ? -1 : +1);
        else
            return false;
        cursor_.select(0);
        shown();
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = stage_.theme();
        Rect room = table_page(body);
        const bool roomy = room.height >= 16;
        if (roomy)
            canvas.write_in(room.take_top(1), tr("Leaderboards"), theme.muted, Align::centre);
        draw_pager(canvas, theme, room.take_top(1), app::ladder_label(picker_.current()));
        if (streak_)
            canvas.write_in(room.take_bottom(1), tr("Your streak: {}", *streak_), theme.muted,
                            Align::centre);
        if (roomy) room.take_top(1);
        using enum app::Column;
        if (games_.empty())
            draw_paragraph(canvas, room, tr("No games yet."), theme.muted, Align::centre);
        else
            draw_game_table(canvas, theme, room, games_,
                            {rank, player, score, largest, moves, time, date}, cursor_);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        std::vector<KeyHint> hints = picker_.hints();
        if (!games_.empty()) hints.push_back({Action::select, tr("Watch")});
        hints.push_back(hint_for(Action::back));
        return hints;
    }

private:
    app::Records& records_;
    LadderPicker picker_;
    std::vector<store::Summary> games_;
    std::optional<int> streak_;
    ListCursor cursor_;
};

} // namespace

void open_leaderboards(Stage& stage, app::Records& records) {
    stage.open<LeaderboardScreen>(records);
}

} // namespace ui
