#include "app/adviser.h"
#include "app/words/review_words.h"
#include "ui/board/review_view.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

#include <cmath>

namespace ui {
namespace {

using text::tr;

class ReviewScreen : public Screen {
public:
    ReviewScreen(Window& window, const game::Game& game)
        : Screen(window), shared_game_(std::make_shared<game::Game>(game)) {}

    void tick() override {
        std::optional<coach::Review> review = or_close([&] { return job_.take(); });
        if (!review) return;
        if (review->moves.size() < game_.cursor()) job_ = adviser_.complete(*review, shared_game_);
        if (!review->moves.empty()) present(std::move(*review));
    }

    bool handle(const Input& input) override {
        if (moves().empty()) return false;
        const std::size_t at = shown_.index;
        const std::size_t last = moves().size() - 1;
        const std::size_t leap = last / 10 + 1;
        if (input.fraction) show(std::llround(*input.fraction * static_cast<double>(last)));
        switch (input.action) {
        case Action::left: show(at - std::min<std::size_t>(at, 1)); break;
        case Action::right: show(std::min(at + 1, last)); break;
        case Action::up: go_to_error(-1); break;
        case Action::down: go_to_error(+1); break;
        case Action::page_up: show(at - std::min(at, leap)); break;
        case Action::page_down: show(std::min(at + leap, last)); break;
        case Action::first: show(0); break;
        case Action::last: show(last); break;
        case Action::coach: follow_better_move(); break;
        case Action::lesson:
            if (const auto& reason = shown_.explanation.reason)
                open_lesson(window_, coach::lesson_on(reason->topic()));
            break;
        case Action::set_up: open_editor(window_, game::SetUp{game_.rules(), board()}); break;
        case Action::select: open_retry(window_, request(), at + 1); break;
        case Action::play_from_here:
            open_games_.play_from(game_, at);
            open_game(window_);
            break;
        case Action::help: open_coach_help(window_); break;
        default: return false;
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        if (moves().empty())
            draw_waiting(canvas, body);
        else
            draw_review(canvas, window_.theme(), body, game_, review_, shown_, verdict_);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (moves().empty()) return {{Action::back, tr("Cancel")}};
        std::vector<KeyHint> hints{{Action::play_from_here, tr("Play on")},
                                   {Action::set_up, tr("Set up")},
                                   {Action::left, tr("Step"), {Action::right}},
                                   {Action::help, tr("More")},
                                   {Action::select, tr("Try again")},
                                   {Action::up, tr("Mistakes"), {Action::down}}};
        if (shown_.explanation.reason) hints.push_back({Action::lesson, tr("Lesson")});
        if (can_follow()) hints.push_back({Action::coach, tr("What follows")});
        hints.push_back(key_hint_for(Action::back));
        return hints;
    }

private:
    [[nodiscard]] const std::vector<coach::GradedMove>& moves() const { return review_.moves; }
    [[nodiscard]] const coach::GradedMove& move() const { return moves()[shown_.index]; }
    [[nodiscard]] core::Board board() const { return game_.position_after(shown_.index).board; }
    [[nodiscard]] bool can_follow() const {
        return move().is_personal() && move().best != move().played;
    }

    [[nodiscard]] coach::HintRequest request() const {
        return {{board(), game_.rules(), coach::usual_review_level},
                move().is_personal() ? std::optional(move().target) : std::nullopt,
                move().played};
    }

    void show(std::size_t index) {
        shown_ = {index};
        shown_.explanation = coach::explain(board(), game_.rules(), move());
    }

    // Each press is a step, and after the last the two moves are compared again.
    void follow_better_move() {
        if (!can_follow()) return;
        if (!shown_.continuation) {
            shown_.continuation = coach::continuation(board(), move().best, move().target);
            shown_.continuation->seek(1);
        } else if (!shown_.continuation->redo()) {
            shown_.continuation.reset();
        }
    }

    // Opens on the costliest move or, by the engine's chances, on the one that lost the game.
    void present(coach::Review review) {
        const bool first = moves().empty();
        review_ = std::move(review);
        verdict_ = app::verdict_sentences(game_, review_);
        if (!first) return;
        const auto fall = coach::verdict_on(game_, review_).fall;
        const std::size_t named = review_.aim || !fall ? 0 : fall->move;
        const std::vector<coach::GradedMove> worst = review_.worst(1);
        show((named > 0 || worst.empty() ? std::max<std::size_t>(named, 1) : worst[0].number) - 1);
    }

    // Inaccuracies are passed over in a personal review that has worse.
    void go_to_error(int step) {
        const std::vector<coach::GradedMove> worst = review_.worst(1);
        if (worst.empty()) throw text::Error(tr("There are no mistakes in this game."));
        const auto wanted =
            review_.aim && coach::is_serious(worst[0].grade) ? coach::is_serious : coach::is_error;
        std::size_t at = shown_.index;
        do
            at = (at + moves().size() + step) % moves().size();
        while (!wanted(moves()[at].grade));
        show(at);
    }

    void draw_waiting(Canvas& canvas, Rect body) const {
        const std::optional<double> solving = adviser_.solving();
        draw_waiting_box(canvas, window_.theme(), body, tr("Review"),
                         solving ? tr("Solving") : tr("Moves"),
                         solving.value_or(job_.share_done()));
    }

    app::OpenGames& open_games_ = window_.program.open_games;

    app::Adviser& adviser_ = window_.program.adviser;
    app::Adviser::SharedGame shared_game_;
    const game::Game& game_ = *shared_game_;
    app::Job<coach::Review> job_ = adviser_.review_up_to_aim(shared_game_);
    coach::Review review_;
    std::vector<std::string> verdict_;
    ShownMove shown_;
};

} // namespace

void open_review(Window& window, const game::Game& game) {
    if (game.cursor() == 0) throw text::Error(tr("there are no moves to review"));
    window.open<ReviewScreen>(game);
}

} // namespace ui
