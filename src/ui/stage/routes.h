#pragma once

#include "game/formats/game_file.h"

namespace ui {

enum class Place : std::uint8_t {
    welcome,
    menu,
    game, // the one in hand, with only the menu beneath
    new_game,
    help,
    history,
    leaderboards,
    statistics,
    players,
    settings,
    key_bindings,
};

// How one screen opens another without knowing what that one needs.
class Routes {
public:
    virtual ~Routes() = default;

    virtual void go(Place place) = 0;
    virtual void replay(game::Record record) = 0;
    virtual void review(game::Game game) = 0;
};

} // namespace ui
