#pragma once

#include <optional>
#include <string>

namespace cli {

// Standard input, a line at a time.
class InputLines {
public:
    // Nothing at the end of input, or on a signal to quit. Only the start of a long line is kept.
    std::optional<std::string> next();

private:
    std::string waiting_;
    std::size_t used_ = 0;
    bool ended_ = false;
};

} // namespace cli
