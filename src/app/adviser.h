#pragma once

#include "app/jobs.h"
#include "app/records.h"
#include "app/settings.h"
#include "coach/hint.h"
#include "coach/review.h"

namespace app {

// The coach as this player has it: with their settings and their aim, and never in the way.
class Adviser {
public:
    Adviser(const Settings& settings, Records& records, engine::Solutions& solutions)
        : settings_(settings), records_(records), solutions_(solutions) {}

    // In play the aim also goes by the player's earlier games, and elsewhere by the board alone.
    enum class Occasion : std::uint8_t { play, study };
    [[nodiscard]] coach::HintRequest request_on(const core::Board& board, const game::Rules& rules,
                                                Occasion occasion) const;

    // The aim for all moves of a game that has got this far.
    [[nodiscard]] std::optional<core::Exponent> aim_of_review(core::Exponent largest) const {
        return coach::aim_for(settings_.aim, largest);
    }

    // A review comes in two steps, so that the quick one can be shown first.
    using SharedGame = std::shared_ptr<const game::Game>;
    Job<coach::Review> review_up_to_aim(const SharedGame& game);
    Job<coach::Review> complete(coach::Review review, const SharedGame& game);

    // While a small board is being solved, how far that has come.
    [[nodiscard]] std::optional<double> solving() const { return solutions_.progress(); }

private:
    const Settings& settings_;
    Records& records_;
    engine::Solutions& solutions_;

public:
    // One for what a player waits for after a key, and one for what may take long.
    Worker quick_worker{solutions_};
    Worker slow_worker{solutions_};
};

} // namespace app
