#pragma once

#include "app/jobs.h"
#include "os/signals.h"
#include "os/system.h"
#include "text/translate.h"

namespace cli {

// Flushed. Throws a text::Error if standard output cannot take it.
void print(std::string_view bytes);
inline void print_line(const std::string& line) {
    print(line + "\n");
}

// One line on standard error.
void complain(std::string_view message);

// Tells someone at a terminal how far slow work has got, in a few plain lines that a screen reader
// can keep up with. Work that is over in a moment gets none.
class ProgressLines {
public:
    // The text is translated, and given the percentage.
    explicit ProgressLines(const char* words) : words_(words) {}

    void show(std::optional<double> share);

private:
    const char* words_;
    std::chrono::milliseconds began_ = os::steady_now();
    int shown_percent_ = -1;
};

constexpr const char* solving_words =
    text::translatable("solving this board, once only: {percent}%");

// Gives the work an Engine and returns its result. Meanwhile it shows how far a board is solved.
template <typename Work>
auto showing_progress(engine::Solutions& solutions, Work work) {
    app::Worker worker(solutions);
    auto job =
        worker.start([&](app::JobState& /*job*/, engine::Engine& engine) { return work(engine); });
    for (ProgressLines progress(solving_words);; progress.show(solutions.progress())) {
        if (auto result = job.take()) return std::move(*result);
        os::wait_for_wake_up();
    }
}

} // namespace cli
