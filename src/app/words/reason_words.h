#pragma once

#include "app/coaching/hint.h"

namespace app {

// "94%". Only what is certain is 100% or 0%.
std::string percent_text(double share);

// "Left lines up the two 32s."
std::string reason_text(const Reason& reason);

// How a sentence about the better move names it: "Left lines up", "It lines up", or "Unlike Right,
// Left lines up".
enum class Naming : std::uint8_t { by_name, as_it, with_other };

// Empty if there is nothing to explain, or if no plain fact explains the engine's choice.
std::string explanation_text(const Explanation& explanation, Naming naming = Naming::by_name);

} // namespace app
