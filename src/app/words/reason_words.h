#pragma once

#include "coach/hint.h"

namespace app {

// "94%". Only what is certain is 100% or 0%.
std::string percent_text(double share);

// "Left lines up the two 32s."
std::string reason_text(const coach::Reason& reason);

// Empty if no plain fact explains it.
std::string explanation_text(const coach::Explanation& explanation);

} // namespace app
