#include "engine/network/catalogue.h"

#include "engine/network/network.h"

// Built into the program by tools/embed.
std::span<const unsigned char> embedded_risk_4x4();
std::span<const unsigned char> embedded_risk_3x4();

namespace engine {
namespace {

template <const Layout& layout, auto weights_file>
const Rater& loaded() {
    static const Network<layout> network = [] {
        Network<layout> empty;
        empty.load(weights_file());
        return empty;
    }();
    return network;
}

constexpr Trained trained_4x4{
    layout_4x4,
    loaded<layout_4x4, embedded_risk_4x4>,
    {{{60, 100, 200, 400}, {300, 600, 1500, 3000}, {1000, 2500, 6000, 10000}}},
    {{0.03, 0.08, 0.2, 0.5},
     {{{0.001, 0.003, 0.02, 0.25}, {0.0005, 0.002, 0.01, 0.2}, {0.0003, 0.001, 0.008, 0.17}}},
     0.95}};

constexpr Trained trained_3x4{
    layout_3x4,
    loaded<layout_3x4, embedded_risk_3x4>,
    {{{60, 60, 100, 200}, {300, 300, 400, 800}, {1000, 2000, 3000, 5000}}},
    {{0.03, 0.08, 0.2, 0.5},
     {{{0.001, 0.003, 0.02, 0.25}, {0.0005, 0.002, 0.01, 0.2}, {0.0003, 0.001, 0.008, 0.17}}},
     0.95}};

} // namespace

const Trained* trained_for(core::Size size) {
    if (size == layout_4x4.size) return &trained_4x4;
    return size == layout_3x4.size || size == core::Size{4, 3} ? &trained_3x4 : nullptr;
}

} // namespace engine
