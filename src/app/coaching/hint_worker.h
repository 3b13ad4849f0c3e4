#pragma once

#include "app/clock.h"
#include "app/coaching/hint.h"
#include "engine/engine_thread.h"

namespace app {

// Answers a few questions on another thread. Only wait() waits for it.
class HintWorker {
public:
    explicit HintWorker(engine::Solutions& solutions)
        : solutions_(solutions), engine_thread_(solutions) {}

    // Any other question is forgotten. Those that were wanted before keep their answers.
    void want(const std::vector<Question>& questions);

    // Takes in what is ready. A failure, such as a lack of memory, is thrown once.
    void collect();

    // Null until it is ready.
    [[nodiscard]] const Hint* hint_on(const Question& question) const;

    [[nodiscard]] bool thinking() const;

    // False if the time runs out before every answer is ready.
    [[nodiscard]] bool wait(Time longest) const;

    // While a small board is being solved first, how far that has come.
    [[nodiscard]] std::optional<double> solving() const { return solutions_.progress(); }

    // When to call collect() again; wake_at has nothing unless an answer is coming.
    [[nodiscard]] Time next_look(Time now) const { return now + Time(solving() ? 100 : 4); }
    [[nodiscard]] std::optional<Time> wake_at(Time now) const;

    [[nodiscard]] engine::EngineThread& engine_thread() { return engine_thread_; }

private:
    struct Entry {
        std::shared_ptr<const Question> question; // a job whose entry has gone is skipped
        std::future<Hint> coming;
        std::optional<Hint> hint;
    };

    [[nodiscard]] const Entry* find(const Question& question) const;

    engine::Solutions& solutions_;
    engine::EngineThread engine_thread_;
    std::vector<Entry> entries_;
};

} // namespace app
