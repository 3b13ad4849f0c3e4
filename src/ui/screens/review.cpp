#include "ui/board/review_view.h"
#include "ui/screens/launch.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

#include <future>

namespace ui {
namespace {

using text::tr;

constexpr std::size_t most_mistakes_shown = 20;

class ReviewScreen : public Screen {
public:
    ReviewScreen(Context& context, game::Game game)
        : Screen(context), game_(std::move(game)), pending_(std::async(std::launch::async, [this] {
              return engine::review_game(
                  game_, engine::Level::fast,
                  {context_.solutions, cancellation_, engine::usual_review_threads()}, done_);
          })) {}

    ~ReviewScreen() override { cancellation_.request(); }
    ReviewScreen(const ReviewScreen&) = delete;
    ReviewScreen& operator=(const ReviewScreen&) = delete;

    void tick() override {
        if (!pending_.valid() || pending_.wait_for(Time(0)) != std::future_status::ready) return;
        review_ = pending_.get();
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
            play_from(context_, game_, mistakes_[shown_].number - 1);
            break;
        default: return false;
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        if (pending_.valid())
            draw_waiting(canvas, body);
        else
            draw_review(canvas, context_.theme(), body, {game_, review_, mistakes_, shown_});
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (pending_.valid()) return {{Action::back, tr("Cancel")}};
        if (mistakes_.empty()) return {hint_for(Action::back)};
        return {{Action::left, tr("Worst moves"), {Action::right}},
                {Action::play_from_here, tr("Try again from here")},
                hint_for(Action::back)};
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return pending_.valid() ? std::optional(context_.now + 3 * frame_time) : std::nullopt;
    }

private:
    void draw_waiting(Canvas& canvas, Rect body) const {
        const Theme& theme = context_.theme();
        Rect inside =
            draw_box(canvas, theme, body.centre({std::min(body.width, 50), 4}), tr("Review"))
                .inset(1, 0);
        const std::size_t done = done_;
        draw_fact(canvas, theme, inside.take_top(1),
                  {tr("Moves"), std::to_string(done) + "/" + std::to_string(game_.cursor())});
        canvas.fill(inside, theme.rule, U'─');
        draw_bar(canvas, inside, static_cast<double>(done) / static_cast<double>(game_.cursor()),
                 theme.accent);
    }

    const game::Game game_;
    engine::Cancellation cancellation_;
    std::atomic<std::size_t> done_ = 0;
    engine::Review review_;
    std::vector<engine::GradedMove> mistakes_;
    std::size_t shown_ = 0;
    std::future<engine::Review> pending_; // last: its thread uses the others, and is joined first
};

} // namespace

void open_review(Context& context, game::Game game) {
    if (game.cursor() == 0) throw text::Error(tr("there are no moves to review"));
    context.open<ReviewScreen>(std::move(game));
}

} // namespace ui
