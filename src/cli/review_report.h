#pragma once

#include "app/coaching/personal_review.h"

#include <functional>

// A review as text or JSON. Both come in pieces, since a long game's would take gigabytes whole.
namespace cli {

using Writer = std::function<void(const std::string&)>;

enum class Listing : std::uint8_t { worst_moves, every_move };

// Why the game ended, where it went wrong, and what would have been better.
void write_review_text(const game::Game& game, const app::GameReview& review, Listing listing,
                       const Writer& write);

void write_review_json(const game::Game& game, const engine::Review& by_engine,
                       const std::optional<app::PersonalReview>& personal, const Writer& write);

} // namespace cli
