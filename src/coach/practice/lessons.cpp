#include "coach/practice/lessons.h"

#include "coach/aim.h"
#include "game/formats/game_file.h"
#include "text/lines.h"
#include "text/translate.h"

namespace coach {

game::Game Lesson::game() const {
    std::string record = std::string("2048-record 1\nstart: ") + board + "\n";
    for (const LessonStep& step : steps)
        record.append(step.move) += '\n';
    game::Game played = game::read_game(record, 0).game;
    played.seek(0);
    return played;
}

const Lesson& lesson_on(Topic topic) {
    return *std::ranges::find(lessons(), topic, &Lesson::topic);
}

const char* title_of(CoursePart part) {
    using text::translatable;
    constexpr std::array titles{translatable("Reach 512"), translatable("Win"),
                                translatable("On to 4096")};
    return titles[static_cast<std::size_t>(part)];
}

CellSet marked_cells(const LessonStep& step) {
    CellSet cells;
    for (const std::string_view name : text::split(step.marked, " "))
        cells.set(core::cell_at({}, name[1] - '1', name[0] - 'a'));
    return cells;
}

std::optional<game::Step> LessonRun::try_move(core::Direction direction) {
    game::Game tried = game_;
    if (!tried.play(direction, 0)) return std::nullopt;
    if (direction == taught()) {
        game_.redo();
        return tried.played().back();
    }
    const core::Board& board = game_.board();
    const engine::Advice advice =
        *personal_advice(board, {}, aim_for(AimChoice::automatic, core::largest_tile(board)));
    detour_ = {tried.played().back(), tried.board(), advice, std::nullopt};
    if (*advice.chances[taught()] - *advice.chances[direction] >= clear_loss)
        detour_->why_wrong = explain({board, {}, advice.target, taught(), direction, true});
    return detour_->step;
}

void LessonRun::take_back() {
    if (!detour_) game_.undo();
    detour_.reset();
}

} // namespace coach
