#pragma once

#include "game/setup.h"

#include <limits>
#include <span>
#include <vector>

namespace game {

using Duration = std::chrono::milliseconds;

constexpr std::uint32_t unknown_delay = std::numeric_limits<std::uint32_t>::max();

struct Step {
    core::Direction direction = core::Direction::up;
    core::Spawn spawn;
    std::uint32_t delay = unknown_delay; // milliseconds since the previous move
    bool operator==(const Step&) const = default;
};

struct Position {
    core::Board board;
    std::uint64_t score = 0;
    std::size_t moves = 0;
    Duration elapsed{}; // the known delays so far
};

// The first appearance of a tile.
struct Milestone {
    core::Exponent tile;
    std::size_t moves;
    Duration elapsed;
};

enum class StepFault : std::uint8_t {
    none,
    moves_nothing,
    cell_outside,
    cell_taken,
    impossible_tile
};

// A game is its setup, its moves and a cursor among them.
class Game {
public:
    explicit Game(const Setup& setup);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Rules& rules() const { return setup_.rules; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const core::Board& board() const { return position_.board; }
    [[nodiscard]] std::size_t cursor() const { return position_.moves; }
    [[nodiscard]] bool won() const { return core::largest_tile(board()) >= rules().goal; }
    [[nodiscard]] bool over() const;

    // Every step, the undone ones after the cursor included.
    [[nodiscard]] std::span<const Step> steps() const { return steps_; }
    [[nodiscard]] std::span<const Step> played() const { return steps().first(cursor()); }
    [[nodiscard]] std::span<const Milestone> milestones() const { return milestones_; }
    [[nodiscard]] std::optional<Milestone> goal_reached() const;

    // Takes the same short time anywhere in a game of any length.
    [[nodiscard]] Position position_after(std::size_t moves) const;

    // As it stands for the next new move.
    [[nodiscard]] core::Generator generator() const;

    // What the move would spawn, or nothing if it is no move.
    [[nodiscard]] std::optional<core::Spawn> spawn_after(core::Direction direction) const;

    // Both replace the undone steps, and change nothing if they fail.
    bool play(core::Direction direction, std::uint32_t delay);
    StepFault append(const Step& step);

    void seek(std::size_t moves) { position_ = position_after(moves); }
    bool undo();
    bool redo();
    void forget_undone();

    // A copy of a daily game is nobody's attempt at it.
    void leave_daily_table() { setup_.daily.reset(); }

    // These outlive undo.
    bool assisted = false;
    Duration play_time{};

private:
    Setup setup_;
    Position position_;
    std::vector<Step> steps_;
    std::vector<Position> checkpoints_;
    std::vector<Milestone> milestones_;
};

// Moves a position on by a step that is known to be legal.
void advance(Position& position, const Step& step);

} // namespace game
