#pragma once

#include "engine/exact/solutions.h"

#include <functional>

namespace cli {

// Flushed. Throws a text::Error if standard output cannot take it.
void print(std::string_view bytes);
inline void print_line(const std::string& line) {
    print(line + "\n");
}

// One line on standard error.
void complain(std::string_view message);

// Tells someone at a terminal how far a small board has been solved, in a few plain lines that a
// screen reader can keep up with.
class SolvingProgress {
public:
    void show(std::optional<double> share);

private:
    int shown_percent_ = -1;
};

// Does the work, and shows that progress meanwhile.
void showing_progress(const engine::Solutions& solutions, const std::function<void()>& work);

} // namespace cli
