#pragma once

#include "app/coaching/hint.h"

namespace app {

struct ThemeCost {
    Theme theme;
    double loss = 0;
    int errors = 0;
};

// A game's moves by personal chances, up to the one that makes the aim.
struct PersonalReview {
    core::Exponent aim = 0;

    // Its accuracy is the share of what random moves would give up that these did not.
    engine::Review graded{};

    std::vector<double> luck_by_move{}; // what each new tile gave or took
    std::vector<ThemeCost> themes{};    // the costliest first

    [[nodiscard]] double luck() const;
    [[nodiscard]] double lost_by_errors() const;
};

// Nothing if the game has no move with personal chances.
std::optional<PersonalReview> review_personally(const game::Game& game,
                                                std::optional<core::Exponent> aim);

// Adds the cost to its theme's, and keeps the costliest first.
void add_cost(std::vector<ThemeCost>& themes, const ThemeCost& cost);

// What words and screens show: personal grades where there are any, and the engine's for the rest.
struct GameReview {
    engine::Review graded{};
    std::optional<PersonalReview> personal{};
};

GameReview combine(std::optional<PersonalReview> personal, engine::Review by_engine);

inline bool covers(const std::optional<PersonalReview>& personal, const game::Game& game) {
    return personal && personal->graded.moves.size() == game.cursor();
}

} // namespace app
