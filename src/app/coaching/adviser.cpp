#include "app/coaching/adviser.h"

namespace app {

void Adviser::want(const std::vector<engine::Question>& questions) {
    std::erase_if(entries_, [&](const Entry& entry) {
        return std::ranges::find(questions, *entry.question) == questions.end();
    });
    for (const engine::Question& question : questions) {
        if (find(question) != nullptr) continue;
        const auto held = std::make_shared<const engine::Question>(question);
        auto coming = engine_thread_.start([wanted = std::weak_ptr(held)](engine::Engine& coach) {
            const auto still = wanted.lock();
            return still ? coach.advise(*still) : engine::Advice{};
        });
        entries_.push_back({held, std::move(coming), std::nullopt});
    }
}

void Adviser::collect() {
    for (Entry& entry : entries_)
        if (engine::is_ready(entry.coming)) entry.advice = entry.coming.get();
}

const Adviser::Entry* Adviser::find(const engine::Question& question) const {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return *entry.question == question; });
    return found == entries_.end() ? nullptr : &*found;
}

const engine::Advice* Adviser::advice_on(const engine::Question& question) const {
    const Entry* entry = find(question);
    return entry != nullptr && entry->advice ? &*entry->advice : nullptr;
}

bool Adviser::thinking() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.coming.valid(); });
}

std::optional<Time> Adviser::wake_at(Time now) const {
    return thinking() ? std::optional(now + (solving() ? progress_poll : answer_poll))
                      : std::nullopt;
}

} // namespace app
