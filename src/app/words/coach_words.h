#pragma once

#include "app/coaching/reasons.h"
#include "app/coaching/verdict.h"

// What the coach says, the same on the screen, in line mode and from the commands.
namespace app {

// "94%". Only what is certain is 100% or 0%.
std::string percent_text(double share);

// "Left 94%, Up 61% to make 1024".
std::string headline(const engine::Advice& advice);

// Empty if there is none.
std::string reason_text(const std::optional<Reason>& reason);

// One legal move in a hint: its chance or a word, and how long its bar is.
struct MoveStanding {
    core::Direction move;
    std::string words;
    double bar;
    engine::Grade grade;
};

// The best move first.
std::vector<MoveStanding> standings(const engine::Question& question, const engine::Advice& advice);

std::string grade_label(engine::Grade grade);

// "Mistake: Right 61%, but Down 87% to make 1024".
std::string judgement(const engine::GradedMove& move);

// Why the best move was better than the one played; empty if it was not, or nothing simple says so.
std::string reason_text(const core::Board& before, int four_chance, const engine::GradedMove& move);

std::string accuracy_text(const engine::Review& review);
std::string grade_counts(const engine::Review& review);
std::string verdict_text(const game::Game& game, const engine::Review& review);

struct GradeMeaning {
    engine::Grade grade;
    std::string meaning;
};
std::vector<GradeMeaning> grade_legend();

} // namespace app
