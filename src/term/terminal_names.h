#pragma once

#include <string>
#include <vector>

namespace term {

// Most such terminals say so in COLORTERM, and keep a 256-colour TERM.
bool has_exact_colours(const std::string& terminal, const std::string& colorterm);

// The system's terminfo entries to try for this TERM, the best first.
std::vector<std::string> entries_to_try(const std::string& terminal);

} // namespace term
