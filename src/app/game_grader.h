#pragma once

#include "app/coaching/personal_review.h"
#include "app/records.h"
#include "store/practice.h"

#include <future>

namespace app {

struct GradedGame {
    double accuracy;
    std::vector<ThemeCost> themes;
    std::vector<store::Puzzle> puzzles;
};

// Reviews stored games by personal chances, one at a time on another thread. A game takes only some
// milliseconds, so the results are kept for this run and never stored.
class GameGrader {
public:
    struct Request {
        store::GameId id;
        std::uint64_t score; // which tells a game from the same one played further
        core::Exponent aim;
        auto operator<=>(const Request&) const = default;
    };

    // For the aim that the game's own review has. Nothing if it has no personal chances.
    static std::optional<Request> request_for(const store::Summary& game);

    explicit GameGrader(Records& records) : records_(records) {}

    // Replaces what was wanted before.
    void want(std::vector<Request> requests) { wanted_ = std::move(requests); }

    // Takes in a finished game, and starts on the next.
    void tick();
    void finish();

    [[nodiscard]] std::size_t count_wanted() const { return wanted_.size(); }
    [[nodiscard]] std::size_t count_done() const;
    [[nodiscard]] bool busy() const { return count_done() < count_wanted(); }

    // Null until it is graded, and for a game that cannot be.
    [[nodiscard]] const GradedGame* result(const Request& request) const;

private:
    Records& records_;
    std::vector<Request> wanted_;
    std::map<Request, std::optional<GradedGame>> results_;
    Request under_way_{};
    std::future<std::optional<GradedGame>> coming_;
};

} // namespace app
