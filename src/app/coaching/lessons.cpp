#include "app/coaching/lessons.h"

#include "game/formats/game_file.h"
#include "text/lines.h"
#include "text/translate.h"

namespace app {

game::Game Lesson::game() const {
    std::string record = std::string("2048-record 1\nstart: ") + board + "\n";
    for (const LessonStep& step : steps)
        record.append(step.move) += '\n';
    game::Game played = game::read_game(record, 0).game;
    played.seek(0);
    return played;
}

const Lesson& lesson_on(Theme theme) {
    return *std::ranges::find(lessons(), theme, &Lesson::theme);
}

const char* title_of(CoursePart part) {
    using text::translatable;
    constexpr std::array titles{translatable("Reach 512"), translatable("Win"),
                                translatable("On to 4096")};
    return titles[static_cast<std::size_t>(part)];
}

Cells marked_cells(const LessonStep& step) {
    Cells cells;
    for (const std::string_view name : text::split(step.marked, " "))
        cells.set(core::cell_at({}, name[1] - '1', name[0] - 'a'));
    return cells;
}

} // namespace app
