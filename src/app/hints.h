#pragma once

#include "app/adviser.h"

namespace app {

// The few hints that a screen is showing or waiting for.
class Hints {
public:
    explicit Hints(Adviser& adviser) : adviser_(adviser) {}

    // Starts on new requests, forgets all others, and takes in the answers that are ready.
    void update(const std::vector<coach::HintRequest>& wanted);

    // Null until it is ready.
    [[nodiscard]] const coach::Hint* hint_on(const coach::HintRequest& request) const;

    [[nodiscard]] bool thinking() const;

private:
    struct Entry {
        coach::HintRequest request;
        Job<coach::Hint> job;
        std::optional<coach::Hint> hint{};
    };

    Adviser& adviser_;
    std::vector<Entry> entries_;
};

} // namespace app
