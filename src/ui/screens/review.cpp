#include "app/coaching/review_job.h"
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
    ReviewScreen(Window& window, app::OpenGames& open_games, engine::Solutions& solutions,
                 game::Record record)
        : Screen(window), open_games_(open_games), record_(std::move(record)),
          job_(game_, app::aim_for(window.settings().aim, game_.board()), solutions) {}

    void tick() override {
        try {
            if (std::optional<app::GameReview> review = job_.take()) present(std::move(*review));
        } catch (const std::bad_alloc&) {
            window_.screens.close(*this);
            throw;
        }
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
                window_.routes.lesson(app::lesson_on(reason->theme()));
            break;
        case Action::set_up: window_.routes.edit({game_.rules(), board()}); break;
        case Action::select: window_.routes.retry(question(), at + 1); break;
        case Action::play_from_here:
            open_games_.play_from(game_, at);
            window_.routes.go(Place::game);
            break;
        case Action::help: window_.routes.go(Place::coach_help); break;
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

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return job_.running() ? std::optional(window_.now + frame_time) : std::nullopt;
    }

private:
    [[nodiscard]] const std::vector<engine::GradedMove>& moves() const {
        return review_.graded.moves;
    }
    [[nodiscard]] const engine::GradedMove& move() const { return moves()[shown_.index]; }
    [[nodiscard]] core::Board board() const { return game_.position_after(shown_.index).board; }
    [[nodiscard]] bool can_follow() const {
        return move().personal && move().best != move().played;
    }

    [[nodiscard]] app::Question question() const {
        return {{board(), game_.rules(), engine::usual_review_level},
                move().personal ? std::optional(move().target) : std::nullopt,
                move().played};
    }

    void show(std::size_t index) {
        shown_ = {index};
        shown_.explanation = app::explain(board(), game_.rules(), move());
    }

    // Each press is a step, and after the last the two moves are compared again.
    void follow_better_move() {
        if (!can_follow()) return;
        if (!shown_.continuation) {
            shown_.continuation = app::continuation(board(), move().best, move().target);
            shown_.continuation->seek(1);
        } else if (!shown_.continuation->redo()) {
            shown_.continuation.reset();
        }
    }

    // Opens on the costliest move or, by the engine's chances, on the one that lost the game.
    void present(app::GameReview review) {
        const bool first = moves().empty();
        review_ = std::move(review);
        verdict_ = app::verdict_sentences(game_, review_);
        if (!first) return;
        const std::size_t named =
            review_.personal ? 0 : app::verdict_on(game_, review_.graded).move;
        const std::vector<engine::GradedMove> worst = review_.graded.worst(1);
        show((named > 0 || worst.empty() ? std::max<std::size_t>(named, 1) : worst[0].number) - 1);
    }

    // Inaccuracies are passed over in a personal review that has worse.
    void go_to_error(int step) {
        const std::vector<engine::GradedMove> worst = review_.graded.worst(1);
        if (worst.empty()) throw text::Error(tr("There are no mistakes in this game."));
        const auto wanted = review_.personal && engine::is_serious(worst[0].grade)
                                ? engine::is_serious
                                : engine::is_error;
        std::size_t at = shown_.index;
        do
            at = (at + moves().size() + step) % moves().size();
        while (!wanted(moves()[at].grade));
        show(at);
    }

    void draw_waiting(Canvas& canvas, Rect body) const {
        if (const std::optional<double> solving = job_.solving())
            draw_waiting_box(canvas, window_.theme(), body, tr("Review"), tr("Solving"),
                             std::lround(100 * *solving), 100);
        else
            draw_waiting_box(canvas, window_.theme(), body, tr("Review"), tr("Moves"),
                             job_.moves_done(), game_.cursor());
    }

    app::OpenGames& open_games_;

    const game::Record record_;
    const game::Game& game_ = record_.game;
    app::ReviewJob job_;
    app::GameReview review_;
    std::vector<std::string> verdict_;
    ShownMove shown_;
};

} // namespace

void open_review(Window& window, app::OpenGames& open_games, engine::Solutions& solutions,
                 game::Record record) {
    window.open<ReviewScreen>(open_games, solutions, std::move(record));
}

} // namespace ui
