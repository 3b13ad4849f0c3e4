#include "app/coaching/review_job.h"
#include "ui/board/review_view.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;

constexpr std::size_t most_mistakes_shown = 20;

class ReviewScreen : public Screen {
public:
    ReviewScreen(Stage& stage, app::Desk& desk, engine::Solutions& solutions, game::Game game)
        : Screen(stage), desk_(desk), job_(std::move(game), solutions) {}

    void tick() override {
        std::optional<engine::Review> review = job_.take();
        if (!review) return;
        review_ = std::move(*review);
        mistakes_ = review_.worst(most_mistakes_shown);
    }

    bool handle(const Input& input) override {
        if (mistakes_.empty()) return false;
        switch (input.action) {
        case Action::left:
        case Action::up: shown_ -= std::min<std::size_t>(shown_, 1); break;
        case Action::right:
        case Action::down: shown_ = std::min(shown_ + 1, mistakes_.size() - 1); break;
        case Action::play_from_here:
            desk_.play_from(job_.game(), mistakes_[shown_].number - 1);
            stage_.routes.go(Place::game);
            break;
        default: return false;
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        if (job_.running())
            draw_waiting(canvas, body);
        else
            draw_review(canvas, stage_.theme(), body, {job_.game(), review_, mistakes_, shown_});
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (job_.running()) return {{Action::back, tr("Cancel")}};
        if (mistakes_.empty()) return {hint_for(Action::back)};
        return {{Action::left, tr("Worst moves"), {Action::right}},
                {Action::play_from_here, tr("Try again from here")},
                hint_for(Action::back)};
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return job_.running() ? std::optional(stage_.now + 3 * frame_time) : std::nullopt;
    }

private:
    void draw_waiting(Canvas& canvas, Rect body) const {
        const Theme& theme = stage_.theme();
        Rect inside =
            draw_box(canvas, theme, body.centre({std::min(body.width, 50), 4}), tr("Review"))
                .inset(1, 0);
        const std::size_t done = job_.moves_done();
        draw_fact(canvas, theme, inside.take_top(1),
                  {tr("Moves"), std::to_string(done) + "/" + std::to_string(job_.game().cursor())});
        canvas.fill(inside, theme.rule, U'─');
        draw_bar(canvas, inside,
                 static_cast<double>(done) / static_cast<double>(job_.game().cursor()),
                 theme.accent);
    }

    app::Desk& desk_;
    app::ReviewJob job_;
    engine::Review review_;
    std::vector<engine::GradedMove> mistakes_;
    std::size_t shown_ = 0;
};

} // namespace

void open_review(Stage& stage, app::Desk& desk, engine::Solutions& solutions, game::Game game) {
    stage.open<ReviewScreen>(desk, solutions, std::move(game));
}

} // namespace ui
