#include "app/words/lesson_words.h"

#include "app/words/labels.h"
#include "app/words/reason_words.h"
#include "coach/aim.h"
#include "coach/combination.h"
#include "coach/personal_advice.h"
#include "game/notation.h"

namespace app {

using text::tr;

namespace {

// The moves of a step's combination. Empty if it has none.
std::string way_of(const coach::LessonStep& step) {
    if (step.idea != coach::Idea::combine) return {};
    const int moves = *coach::moves_to_make(step.board(), step.answer, step.tile());
    return combination_text(step.board(), step.answer, {step.tile(), moves});
}

} // namespace

std::string lesson_caption(const coach::Lesson& lesson) {
    // TRANSLATORS: {part} is a part of the course, such as "Reach 512".
    return tr("{part}: lesson {number} of {all}", tr(coach::title_of(lesson.part)), lesson.number(),
              coach::lessons().size());
}

std::string step_caption(const coach::LessonRun& run) {
    return run.finished()
               ? tr("To remember")
               : tr("Step {number} of {all}", run.steps_done() + 1, run.lesson().steps.size());
}

std::string question_text(const coach::LessonRun& run) {
    const coach::LessonStep& step = run.step();
    return sentences({tr(step.question, step.tile_value),
                      run.tells_answer() ? tr("Try {move}.", direction_label(step.answer)) : ""});
}

std::string reply_text(const coach::LessonStep& step, core::Direction move) {
    const coach::IdeaInfo& idea = coach::info_of(step.idea);
    const std::string label = direction_label(move);
    const std::string largest = game::tile_text(core::largest_tile(step.board()));
    if (move == step.answer)
        return sentences({tr(idea.found, label, step.tile_value), way_of(step),
                          coach::leaves_home(step.board(), move)
                              ? tr("It lifts the {tile}, but here that is worth it.", largest)
                              : ""});
    if (coach::leaves_home(step.board(), move) && !coach::leaves_home(step.board(), step.answer))
        return step.shown_by(move).any()
                   // TRANSLATORS: "That" is what the lesson asked for.
                   ? tr("{move} does that too, but it pulls the {tile} out of its corner.", label,
                        largest)
                   : sentences({tr(idea.missed, label, step.tile_value),
                                tr("The {tile} has left its corner, too.", largest)});
    return tr(idea.missed, label, step.tile_value);
}

std::string cost_text(const coach::LessonStep& step, core::Direction move) {
    const core::Board board = step.board();
    const engine::Advice advice = *coach::personal_advice(
        board, {}, coach::aim_for(coach::AimChoice::automatic, core::largest_tile(board)));
    const double best = *advice.chances[step.answer];
    if (*advice.chances[move] > best - coach::close_chances) return {};
    return tr("{move} cuts the chance of {tile} from {before} to {after}.", direction_label(move),
              game::tile_text(advice.target), percent_text(best),
              percent_text(*advice.chances[move]));
}

std::string drill_offer_text(const coach::Lesson& lesson) {
    return tr("To pass the lesson, make {tile} in its drill.", lesson.drill_tile_value);
}

std::string stars_label(int stars) {
    if (stars == 0) return "✓";
    std::string label;
    for (int star = 0; star < coach::most_stars; ++star)
        label += star < stars ? "★" : "☆";
    return label;
}

std::string result_text(const coach::DrillResult& result) {
    if (result.stars == 1) return tr("Passed, with one star. For two, use no undo and no hint.");
    if (result.stars == 2) return tr("Passed, with two stars. For three, make no mistake.");
    if (result.stars > 0) return tr("Passed, with three stars.");
    if (!result.missed) return tr("Not passed. The review shows why.");
    return tr("Not passed. At move {number}, {better} was better than {played}.",
              result.missed->number, direction_label(result.missed->better),
              direction_label(result.missed->played));
}

} // namespace app
