#pragma once

#include "app/clock.h"
#include "engine/engine_thread.h"

namespace app {

// Advice on a few positions, worked out on another thread. No call waits for it.
class Adviser {
public:
    explicit Adviser(engine::Solutions& solutions)
        : solutions_(solutions), engine_thread_(solutions) {}

    // Any other question is forgotten. Those that were wanted before keep their answers.
    void want(const std::vector<engine::Question>& questions);

    // Takes in what is ready. A failure, such as a lack of memory, is thrown once.
    void collect();

    // Null until it is ready.
    [[nodiscard]] const engine::Advice* advice_on(const engine::Question& question) const;

    [[nodiscard]] bool thinking() const;

    // While a small board is being solved first, how far that has come.
    [[nodiscard]] std::optional<double> solving() const { return solutions_.progress(); }

    [[nodiscard]] std::optional<Time> wake_at(Time now) const;
    [[nodiscard]] engine::EngineThread& engine_thread() { return engine_thread_; }

private:
    struct Entry {
        std::shared_ptr<const engine::Question> question; // a job whose entry has gone is skipped
        std::future<engine::Advice> coming;
        std::optional<engine::Advice> advice;
    };

    [[nodiscard]] const Entry* find(const engine::Question& question) const;

    engine::Solutions& solutions_;
    engine::EngineThread engine_thread_;
    std::vector<Entry> entries_;
};

// How long to sleep between looks at the coach's work.
constexpr Time answer_poll{4};
constexpr Time progress_poll{100};

} // namespace app
