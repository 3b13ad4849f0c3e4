#pragma once

#include "app/adviser.h"
#include "coach/moments.h"

namespace app {

// A game's review while it comes in: first the moves with personal chances, which are quick, and
// then the engine's grades of the rest.
class GameReview {
public:
    // Throws a text::Error if the game has no moves.
    GameReview(Adviser& adviser, const game::Game& game);

    // Takes in what is ready.
    void update();

    [[nodiscard]] bool has_moves() const { return !review().moves.empty(); }
    [[nodiscard]] bool is_complete() const { return review().moves.size() == game_->cursor(); }
    [[nodiscard]] double share_done() const { return job_.share_done(); }

    [[nodiscard]] const game::Game& game() const { return *game_; }
    [[nodiscard]] const coach::Review& review() const { return findings_.review; }
    [[nodiscard]] const coach::Highlights& highlights() const { return findings_.highlights; }

    // For the coach to look at a move again. It counts from 1.
    [[nodiscard]] coach::HintRequest request_on(std::size_t number) const;

private:
    struct Findings {
        coach::Review review;
        coach::Highlights highlights;
    };

    Adviser& adviser_;
    std::shared_ptr<const game::Game> game_;
    Job<Findings> job_;
    Findings findings_;
};

} // namespace app
