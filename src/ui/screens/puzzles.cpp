#include "ui/screens/exercise.h"
#include "ui/screens/screens.h"

namespace ui {
namespace {

using text::tr;

class PuzzleScreen : public ExerciseScreen {
public:
    PuzzleScreen(Window& window, engine::Solutions& solutions, app::Puzzles& puzzles,
                 store::Player player)
        : ExerciseScreen(window, solutions), puzzles_(puzzles), player_(std::move(player)) {
        if (!pose_next())
            throw text::Error(tr("no mistakes are waiting; review a game to collect some"));
    }

private:
    bool pose_next() {
        queue_ = puzzles_.queue(player_);
        if (!queue_.empty()) pose({queue_[0].board, queue_[0].rules, engine::usual_review_level});
        return !queue_.empty();
    }

    [[nodiscard]] std::string title() const override {
        return tr("My mistakes: {} left", queue_.size());
    }

    void answered(const engine::GradedMove& move) override {
        puzzles_.record_answer(queue_[0], move.grade);
        if (engine::is_error(move.grade)) window_.say(tr("This one will come back."));
    }

    [[nodiscard]] std::string onward_label(const engine::GradedMove& /*move*/) const override {
        return tr("Next");
    }

    void go_onward(const engine::GradedMove& /*move*/) override {
        if (pose_next()) return;
        window_.screens.close(*this);
        window_.say(tr("You have solved them all. Review a game to collect more."));
    }

    app::Puzzles& puzzles_;
    store::Player player_;
    std::vector<store::Puzzle> queue_;
};

class RetryScreen : public ExerciseScreen {
public:
    RetryScreen(Window& window, engine::Solutions& solutions, const engine::Question& question,
                std::size_t number)
        : ExerciseScreen(window, solutions), number_(number) {
        pose(question);
    }

private:
    [[nodiscard]] std::string title() const override { return tr("Move {} again", number_); }

    [[nodiscard]] std::string onward_label(const engine::GradedMove& /*move*/) const override {
        return tr("Done");
    }

    void go_onward(const engine::GradedMove& /*move*/) override { window_.screens.close(*this); }

    std::size_t number_;
};

} // namespace

void open_puzzles(Window& window, engine::Solutions& solutions, app::Puzzles& puzzles,
                  const store::Player& player) {
    window.open<PuzzleScreen>(solutions, puzzles, player);
}

void open_retry(Window& window, engine::Solutions& solutions, const engine::Question& question,
                std::size_t number) {
    window.open<RetryScreen>(solutions, question, number);
}

} // namespace ui
