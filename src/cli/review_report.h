#pragma once

#include "coach/review.h"

#include <functional>

// A review as text or JSON. Both come in pieces, since a long game's would take gigabytes whole.
namespace cli {

using Writer = std::function<void(const std::string&)>;

enum class Listing : std::uint8_t { moments, every_move };

// Why the game ended, where it went wrong, and what would have been better.
void write_review_text(const game::Game& game, const coach::Review& review, Listing listing,
                       const Writer& write);

// The boards after a move and after the better one, and why that is better.
std::string comparison_text(const core::Board& before, const game::Rules& rules,
                            const coach::GradedMove& move);

void write_review_json(const game::Game& game, const coach::Review& by_engine,
                       const coach::Review& personal, const Writer& write);

} // namespace cli
