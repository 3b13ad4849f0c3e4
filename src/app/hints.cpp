#include "app/hints.h"

namespace app {

void Hints::update(const std::vector<coach::HintRequest>& wanted) {
    std::erase_if(entries_, [&](const Entry& entry) {
        return std::ranges::count(wanted, entry.request) == 0;
    });
    for (const coach::HintRequest& request : wanted)
        if (std::ranges::count(entries_, request, &Entry::request) == 0)
            entries_.push_back({request, adviser_.quick_worker.start(
                                             [request](JobState& /*job*/, engine::Engine& engine) {
                                                 return coach::hint_for(request, engine);
                                             })});
    for (Entry& entry : entries_)
        if (!entry.hint) entry.hint = entry.job.take();
}

const coach::Hint* Hints::hint_on(const coach::HintRequest& request) const {
    const auto found = std::ranges::find(entries_, request, &Entry::request);
    return found != entries_.end() && found->hint ? &*found->hint : nullptr;
}

bool Hints::thinking() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.job.running(); });
}

} // namespace app
