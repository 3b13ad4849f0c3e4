#pragma once

#include "engine/parallel.h"

#include <map>

namespace engine {

struct BenchPlan {
    game::Rules rules;
    Level level = Level::instant;
    std::uint64_t first_seed = 1;
    std::size_t games = 10;
    std::optional<core::Exponent> stop_at; // a tile that ends a game early
};

struct BenchResult {
    double mean_score = 0;
    double standard_error = 0;
    std::uint64_t moves = 0;
    double cpu_seconds = 0;
    std::map<core::Exponent, double> reached; // the share of games with at least this tile
    std::uint64_t signature = 0;              // changes only when play does
};

// A game's signature takes in each of its moves, and a run's takes in those of its games.
constexpr std::uint64_t sign(std::uint64_t signature, std::uint64_t value) {
    core::Generator mixer{signature ^ value};
    return core::draw(mixer);
}

BenchResult run_bench(const BenchPlan& plan, const Workers& workers);

} // namespace engine
