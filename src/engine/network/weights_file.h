#pragma once

#include "engine/network/layout.h"

#include <string>

// A weights file is a line of text that says what follows, then one signed byte for each weight.
namespace engine {

// Every sum starts here, so that a weight that training never met is 0.
constexpr int first_logit = -3;

// The weight that the tile sum selects needs a wider range than the others.
constexpr int progress_weight_factor = 8;

// In the header, `wall` is the layout's large tile and `summit` is its final tile.
inline std::string weights_header(const Layout& layout) {
    std::string header = "2048-risk-network 1 size=" + std::to_string(layout.size.rows) + "x" +
                         std::to_string(layout.size.columns) +
                         " wall=" + std::to_string(core::tile_value(layout.large_tile)) +
                         " summit=" + std::to_string(core::tile_value(layout.final_tile)) +
                         " tuples";
    for (const Tuples& tuples : {layout.wide, layout.order})
        for (const std::string_view tuple : tuples)
            header.append(header.ends_with("tuples") ? "=" : ",").append(tuple);
    return header + " int8-weights=" + std::to_string(layout.weight_count()) + "\n";
}

} // namespace engine
