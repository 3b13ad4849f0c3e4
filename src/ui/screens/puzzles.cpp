#include "ui/screens/exercise.h"
#include "ui/screens/screens.h"

namespace ui {
namespace {

using text::tr;

class PuzzleScreen : public ExerciseScreen {
public:
    PuzzleScreen(Stage& stage, engine::Solutions& solutions, app::Puzzles& puzzles,
                 store::Player player)
        : ExerciseScreen(stage, solutions), puzzles_(puzzles), player_(std::move(player)) {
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
        if (engine::is_error(move.grade)) stage_.say(tr("This one will come back."));
    }

    [[nodiscard]] std::string onward_label(const engine::GradedMove& /*move*/) const override {
        return tr("Next");
    }

    void go_onward(const engine::GradedMove& /*move*/) override {
        if (pose_next()) return;
        stage_.screens.close(*this);
        stage_.say(tr("You have solved them all. Review a game to collect more."));
    }

    app::Puzzles& puzzles_;
    store::Player player_;
    std::vector<store::Puzzle> queue_;
};

class RetryScreen : public ExerciseScreen {
public:
    RetryScreen(Stage& stage, engine::Solutions& solutions, const engine::Question& question,
                std::size_t number)
        : ExerciseScreen(stage, solutions), number_(number) {
        pose(question);
    }

private:
    [[nodiscard]] std::string title() const override { return tr("Move {} again", number_); }

    [[nodiscard]] std::string onward_label(const engine::GradedMove& /*move*/) const override {
        return tr("Done");
    }

    void go_onward(const engine::GradedMove& /*move*/) override { stage_.screens.close(*this); }

    std::size_t number_;
};

} // namespace

void open_puzzles(Stage& stage, engine::Solutions& solutions, app::Puzzles& puzzles,
                  const store::Player& player) {
    stage.open<PuzzleScreen>(solutions, puzzles, player);
}

void open_retry(Stage& stage, engine::Solutions& solutions, const engine::Question& question,
                std::size_t number) {
    stage.open<RetryScreen>(solutions, question, number);
}

} // namespace ui
