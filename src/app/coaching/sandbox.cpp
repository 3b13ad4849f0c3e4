#include "app/coaching/sandbox.h"

#include "core/slide.h"

namespace app {

Sandbox::Sandbox(const game::Rules& rules, std::uint64_t seed)
    : rules_(rules), generator_{seed}, now_{{rules.size}} {}

void Sandbox::become(const State& state) {
    earlier_.push_back(now_);
    now_ = state;
    fit_rules();
}

void Sandbox::fit_rules() {
    if (board().size != rules_.size)
        rules_ = {board().size, rules_.four_chance, game::default_goal(board().size)};
}

void Sandbox::set_board(const core::Board& board) {
    if (board != now_.board || awaits_spawn()) become({board});
}

void Sandbox::set_tile(core::Cell cell, core::Exponent tile) {
    core::Board changed = board();
    changed.cells[cell] = tile;
    set_board(changed);
}

void Sandbox::resize(core::Size size) {
    core::Board resized{size};
    for (int row = 0; row < std::min(size.rows, board().size.rows); ++row)
        for (int column = 0; column < std::min(size.columns, board().size.columns); ++column)
            resized.cells[core::cell_at(size, row, column)] = core::tile_at(board(), row, column);
    set_board(resized);
}

bool Sandbox::move(core::Direction direction, Spawns spawns) {
    core::Slide slide = core::slide(board(), direction);
    if (!slide.moved || awaits_spawn()) return false;
    if (spawns == Spawns::random) core::add_spawn(slide.board, rules_.four_chance, generator_);
    become({slide.board, score() + slide.points, spawns == Spawns::placed});
    return true;
}

bool Sandbox::place(const core::Spawn& spawn) {
    if (!awaits_spawn() || board().cells[spawn.cell] != 0) return false;
    State placed{board(), score()};
    placed.board.cells[spawn.cell] = spawn.tile;
    become(placed);
    return true;
}

bool Sandbox::undo() {
    if (earlier_.empty()) return false;
    now_ = earlier_.back();
    earlier_.pop_back();
    fit_rules();
    return true;
}

} // namespace app
