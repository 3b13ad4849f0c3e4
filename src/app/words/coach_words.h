#pragma once

#include "app/words/reason_words.h"

// What the coach says of one position, the same on the screen, in line mode and from the commands.
namespace app {

// "Left: 64% to make 1024."
std::string headline(const Hint& hint);

// "It lines up two 32s." Empty if there is nothing to add.
std::string reason_text(const Hint& hint);

// Says whose chances personal ones are.
std::string whose_chances(core::Exponent aim);

// One legal move in a hint: its chance or a word, and how long its bar is.
struct MoveRow {
    core::Direction move;
    std::string words;
    double bar;
    engine::Grade grade;
};

// The best move first.
std::vector<MoveRow> move_rows(const Hint& hint);

std::string grade_label(engine::Grade grade);

// "Mistake: Right 61%, but Down 87% to make 1024".
std::string judgement(const engine::GradedMove& move);

// "Right 61%".
std::string with_chance(core::Direction move, std::optional<double> chance);

struct GradeMeaning {
    engine::Grade grade;
    std::string meaning;
};
std::vector<GradeMeaning> grade_legend(const engine::GradeLimits& limits);

} // namespace app
