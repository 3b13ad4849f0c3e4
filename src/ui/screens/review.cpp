#include "app/coaching/review_job.h"
#include "ui/board/review_view.h"
#include "ui/screens/screens.h"

#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

#include <cmath>

namespace ui {
namespace {

using text::tr;

class ReviewScreen : public Screen {
public:
    ReviewScreen(Window& window, app::OpenGames& open_games, app::Puzzles& puzzles,
                 engine::Solutions& solutions, game::Record record)
        : Screen(window), open_games_(open_games), puzzles_(puzzles), record_(std::move(record)),
          job_(record_.game, solutions) {}

    void tick() override {
        try {
            if (std::optional<engine::Review> review = job_.take()) present(std::move(*review));
        } catch (const std::bad_alloc&) {
            window_.screens.close(*this);
            throw;
        }
    }

    bool handle(const Input& input) override {
        if (review_.moves.empty()) return false;
        const std::size_t last = review_.moves.size() - 1;
        const std::size_t leap = last / 10 + 1;
        if (input.fraction) shown_ = std::llround(*input.fraction * static_cast<double>(last));
        switch (input.action) {
        case Action::left: shown_ -= std::min<std::size_t>(shown_, 1); break;
        case Action::right: shown_ = std::min(shown_ + 1, last); break;
        case Action::up: go_to_error(-1); break;
        case Action::down: go_to_error(+1); break;
        case Action::page_up: shown_ -= std::min(shown_, leap); break;
        case Action::page_down: shown_ = std::min(shown_ + leap, last); break;
        case Action::first: shown_ = 0; break;
        case Action::last: shown_ = last; break;
        case Action::select:
            window_.routes.retry({record_.game.position_after(shown_).board, record_.game.rules(),
                                  engine::usual_review_level},
                                 shown_ + 1);
            break;
        case Action::play_from_here:
            open_games_.play_from(record_.game, shown_);
            window_.routes.go(Place::game);
            break;
        case Action::help: window_.routes.go(Place::coach_help); break;
        default: return false;
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        if (review_.moves.empty())
            draw_waiting(canvas, body);
        else
            draw_review(canvas, window_.theme(), body, {record_.game, review_, verdict_, shown_});
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (review_.moves.empty()) return {{Action::back, tr("Cancel")}};
        return {{Action::play_from_here, tr("Play on")},
                {Action::help, tr("Grades")},
                {Action::up, tr("Mistakes"), {Action::down}},
                {Action::left, tr("Step"), {Action::right}},
                {Action::select, tr("Try again")},
                hint_for(Action::back)};
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return job_.running() ? std::optional(window_.now + 3 * frame_time) : std::nullopt;
    }

private:
    // Opens on the move that the verdict is about, or else on the worst.
    void present(engine::Review review) {
        review_ = std::move(review);
        verdict_ = app::verdict_text(record_.game, review_);
        const std::vector<engine::GradedMove> worst = review_.worst(1);
        const std::size_t named = app::verdict_on(record_.game, review_).move;
        shown_ =
            (named > 0 || worst.empty() ? std::max<std::size_t>(named, 1) : worst[0].number) - 1;
        if (const std::size_t added = puzzles_.collect(open_games_.player(), record_, review_))
            window_.say(text::tr_count("{} position was added to Practice, My mistakes.",
                                       "{} positions were added to Practice, My mistakes.", added));
    }

    void go_to_error(int step) {
        const std::size_t count = review_.moves.size();
        for (std::size_t looked = 1, at = shown_; looked <= count; ++looked) {
            at = (at + count + step) % count;
            if (!engine::is_error(review_.moves[at].grade)) continue;
            shown_ = at;
            return;
        }
        window_.say(tr("There are no mistakes in this game."));
    }

    void draw_waiting(Canvas& canvas, Rect body) const {
        const Theme& theme = window_.theme();
        Rect inside =
            draw_box(canvas, theme, body.centre({std::min(body.width, 50), 4}), tr("Review"))
                .inset(1, 0);
        const std::size_t done = job_.moves_done();
        const std::size_t all = record_.game.cursor();
        const std::optional<double> solving = job_.solving();
        draw_fact(canvas, theme, inside.take_top(1),
                  solving ? Fact{tr("Solving {}%", static_cast<int>(100 * *solving)), ""}
                          : Fact{tr("Moves"), std::to_string(done) + "/" + std::to_string(all)});
        canvas.fill(inside, theme.rule, U'─');
        draw_bar(canvas, inside,
                 solving.value_or(static_cast<double>(done) / static_cast<double>(all)),
                 theme.accent);
    }

    app::OpenGames& open_games_;
    app::Puzzles& puzzles_;
    const game::Record record_;
    app::ReviewJob job_;
    engine::Review review_;
    std::string verdict_;
    std::size_t shown_ = 0;
};

} // namespace

void open_review(Window& window, app::OpenGames& open_games, app::Puzzles& puzzles,
                 engine::Solutions& solutions, game::Record record) {
    window.open<ReviewScreen>(open_games, puzzles, solutions, std::move(record));
}

} // namespace ui
