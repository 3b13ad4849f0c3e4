#include "app/coaching/hint_worker.h"

namespace app {

void HintWorker::want(const std::vector<Question>& questions) {
    std::erase_if(entries_, [&](const Entry& entry) {
        return std::ranges::find(questions, *entry.question) == questions.end();
    });
    for (const Question& question : questions) {
        if (find(question) != nullptr) continue;
        const auto held = std::make_shared<const Question>(question);
        auto coming = engine_thread_.start([wanted = std::weak_ptr(held)](engine::Engine& engine) {
            const auto still = wanted.lock();
            return still ? hint_for(*still, engine) : Hint{};
        });
        entries_.push_back({held, std::move(coming), std::nullopt});
    }
}

void HintWorker::collect() {
    for (Entry& entry : entries_)
        if (engine::is_ready(entry.coming)) entry.hint = entry.coming.get();
}

const HintWorker::Entry* HintWorker::find(const Question& question) const {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return *entry.question == question; });
    return found == entries_.end() ? nullptr : &*found;
}

const Hint* HintWorker::hint_on(const Question& question) const {
    const Entry* entry = find(question);
    return entry != nullptr && entry->hint ? &*entry->hint : nullptr;
}

bool HintWorker::thinking() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.coming.valid(); });
}

bool HintWorker::wait(Time longest) const {
    return std::ranges::all_of(entries_, [&](const Entry& entry) {
        return !entry.coming.valid() || entry.coming.wait_for(longest) == std::future_status::ready;
    });
}

std::optional<Time> HintWorker::wake_at(Time now) const {
    return thinking() ? std::optional(next_look(now)) : std::nullopt;
}

} // namespace app
