#include "engine/network/catalogue.h"

#include "engine/network/network.h"

// Built into the program by tools/embed.
std::span<const unsigned char> embedded_risk_4x4();
std::span<const unsigned char> embedded_risk_3x4();

namespace engine {
namespace {

constexpr TrainedNetwork trained_4x4{
    layout_4x4,
    embedded_network<layout_4x4, embedded_risk_4x4>,
    {{{45, 85, 250, 400}, {200, 450, 2200, 5000}, {2500, 7000, 24000, 80000}}},
    {.steepness = 1.65,
     .search_bonus = {{{1.65, 1.45, 1.9, 0.4}, {1.8, 1.6, 2.05, 0.55}, {1.9, 1.7, 2.15, 0.65}}},
     .bonus_cut = 3.4,
     .losses = {{{0.0007, 0.004, 0.032, 0.23},
                 {0.0004, 0.003, 0.025, 0.2},
                 {0.0003, 0.002, 0.02, 0.18}}},
     .overcrowded_loss = 0.95}};

constexpr TrainedNetwork trained_3x4{
    layout_3x4,
    embedded_network<layout_3x4, embedded_risk_3x4>,
    {{{40, 40, 100, 100}, {200, 300, 900, 1500}, {800, 1500, 4000, 6000}}},
    {.steepness = 2.15,
     .search_bonus = {{{1.8, 1.75, 2.1, 2.0}, {1.9, 1.95, 2.3, 2.1}, {2.0, 2.05, 2.4, 2.2}}},
     .bonus_cut = 0,
     .losses = {{{0.0014, 0.012, 0.09, 0.62},
                 {0.001, 0.008, 0.07, 0.58},
                 {0.0008, 0.007, 0.06, 0.55}}},
     .overcrowded_loss = 0.95}};

} // namespace

const TrainedNetwork* trained_for(core::Size size) {
    if (size == layout_4x4.size) return &trained_4x4;
    return size == layout_3x4.size || size == core::Size{4, 3} ? &trained_3x4 : nullptr;
}

} // namespace engine
