#include "app/words/progress_words.h"

#include "app/words/reason_words.h"
#include "game/notation.h"
#include "text/numbers.h"

namespace app {

using text::tr;

std::string next_tile_text(const Progress& progress) {
    if (progress.games_needed > 0)
        return text::tr_count(
            "Finish {} more game of classic 4x4 without help to see your progress.",
            "Finish {} more games of classic 4x4 without help to see your progress.",
            progress.games_needed);
    return tr("Your next tile is {}. You made it in {} of your last {} games.",
              game::tile_text(progress.next_tile), progress.games_made, progress.games);
}

std::string trend_text(const Progress& progress) {
    if (progress.games_needed == 0 && progress.games_needed_for_trend > 0)
        return text::tr_count("A chart of your accuracy needs {} more game.",
                              "A chart of your accuracy needs {} more games.",
                              progress.games_needed_for_trend);
    if (progress.trend.size() < 2) return {};
    return tr("Accuracy on the way to {}: {} lately, {} before.",
              game::tile_text(progress.next_tile), percent_text(progress.recent_accuracy() / 100),
              percent_text(progress.earlier_accuracy() / 100));
}

std::string theme_rate_text(const Progress& progress, const ThemeCost& cost) {
    return tr("{} errors a game",
              text::decimal(cost.errors / static_cast<double>(progress.games_graded), 1));
}

std::string next_step_text(const Progress::NextStep& step) {
    if (step.lesson != nullptr) return tr("Next: the lesson \"{}\".", tr(step.lesson->title));
    return step.theme ? tr("Next: puzzles on \"{}\".", tr(info_of(*step.theme).label))
                      : tr("Next: play a game.");
}

} // namespace app
