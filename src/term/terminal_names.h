#pragma once

#include <string>
#include <vector>

namespace term {

// The terminfo entries to try for this TERM, the best first.
std::vector<std::string> entries_to_try(const std::string& terminal, bool direct_colour);

} // namespace term
