#pragma once

#include "core/board.h"

#include <optional>
#include <span>

namespace ui {

// The first four are in the order of core::Direction.
enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    select,
    back,
    undo,
    redo,
    hint,
    autoplay,
    faster,
    slower,
    restart,
    new_game,
    review,
    share,
    save_file,
    mute,
    help,
    quit,
    page_up,
    page_down,
    first,
    last,
    previous_tile,
    next_tile,
    play_from_here,
    export_game,
    delete_game,
    switch_table,
    fastest,
    one_each,
    coach,
    lesson,
    set_up,
    none,
};

constexpr std::size_t action_count = static_cast<std::size_t>(Action::none);

// Where a key is read. One key may serve two actions that never share a scope.
enum class Scope : std::uint8_t { game = 1, lists = 2, everywhere = 3 };

constexpr bool overlap(Scope first, Scope second) {
    return (static_cast<unsigned>(first) & static_cast<unsigned>(second)) != 0;
}

struct ActionInfo {
    Action action;
    const char* name; // in the config file, after "key."
    const char* label;
    Scope scope;
    const char* default_keys;
};

std::span<const ActionInfo> actions();
const ActionInfo& info_of(Action action);

constexpr Action action_of(core::Direction direction) {
    return static_cast<Action>(direction);
}

constexpr std::optional<core::Direction> direction_of(Action action) {
    return action <= Action::right ? std::optional(static_cast<core::Direction>(action))
                                   : std::nullopt;
}

} // namespace ui
