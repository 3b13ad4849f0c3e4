#include "text/unicode.h"
#include "ui/screens/launch.h"
#include "ui/screens/screens.h"
#include "ui/widgets/game_table.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;

void export_to_file(Context& context, store::GameId id, game::Format format) {
    const std::string content = game::write_game(load_listed_game(context, id).record, format);
    const os::Path folder = context.surroundings().data_folder.value_or(".") / "exports";
    const std::string name = "game-" + std::to_string(static_cast<std::int64_t>(id)) +
                             (format == game::Format::verse ? ".vrs" : ".2048");
    try {
        os::create_private_folder(folder);
        const os::Path file = os::unused_path(folder / name);
        os::replace_file(file, content);
        context.say(tr("Exported to {}", text::printable(os::path_text(file))));
    } catch (const std::system_error& error) {
        throw text::Error(tr("cannot write to {}: {}", text::printable(os::path_text(folder)),
                             text::reason_for(error.code())));
    }
}

class HistoryScreen : public Screen {
public:
    using Screen::Screen;

    void shown() override { games_ = store::history(context_.store, context_.player.id); }

    bool handle(const Input& input) override {
        const int count = static_cast<int>(games_.size());
        if (count == 0) return false;
        if (cursor_.move(input, count, context_.body().height - 4)) return true;
        const store::GameId id = games_[cursor_.index(count)].id;
        Context& context = context_;
        switch (input.action) {
        case Action::select: open_replay(context, load_listed_game(context, id).record); break;
        case Action::review: open_review(context, load_listed_game(context, id).record.game); break;
        case Action::play_from_here: continue_game(context, id); break;
        case Action::export_game:
            open_choice(context, tr("Export in which format?"),
                        {{tr("2048 record"),
                          [&context, id] { export_to_file(context, id, game::Format::record); }},
                         {tr("2048verse replay"),
                          [&context, id] { export_to_file(context, id, game::Format::verse); }}});
            break;
        case Action::delete_game:
            open_question(
                context, tr("Delete this game for good?"), [this, id] { remove(id); }, Answer::no);
            break;
        default: return false;
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = context_.theme();
        Rect room = table_page(body);
        canvas.write_in(room.take_top(room.height >= 16 ? 2 : 1), tr("History"), theme.accent,
                        Align::centre);
        if (games_.empty()) {
            draw_paragraph(canvas, room, tr("No games yet."), theme.muted, Align::centre);
            return;
        }
        if (room.height >= 14)
            canvas.write_in(room.take_bottom(1), tr("* assisted"), theme.muted, Align::centre);
        using enum Column;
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
    void remove(store::GameId id) {
        if (context_.session && context_.session->id() == id) context_.session.reset();
        store::delete_game(context_.store, id);
    }

    std::vector<store::Summary> games_;
    ListCursor cursor_;
};

} // namespace

void open_history(Context& context) {
    context.open<HistoryScreen>();
}

} // namespace ui
