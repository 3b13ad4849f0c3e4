#pragma once

#include <string>
#include <vector>

namespace cli {

// Runs the program, and returns its exit status.
int run(std::vector<std::string> arguments);

} // namespace cli
