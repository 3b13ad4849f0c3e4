#pragma once

#include "app/coaching/lessons.h"
#include "game/formats/game_file.h"
#include "store/practice.h"

namespace ui {

enum class Place : std::uint8_t {
    welcome,
    menu,
    game, // the current one, with only the menu beneath
    new_game,
    help,
    coach_help,
    learn,
    course,
    editor,
    records,
    history,
    back_up,
    restore,
    leaderboards,
    statistics,
    players,
    settings,
    key_bindings,
    exit,
};

// How one screen opens another without knowing what that one needs.
class Routes {
public:
    virtual ~Routes() = default;

    virtual void go(Place place) = 0;
    // The note says where the ranked part ends, if there is one.
    virtual void replay(game::Record record, std::string note) = 0;
    virtual void review(game::Record record) = 0;
    virtual void lesson(const app::Lesson& lesson) = 0;
    virtual void puzzles(std::optional<app::Theme> theme) = 0;
    virtual void edit(const store::SetUp& position) = 0;
    virtual void retry(const app::Question& question, std::size_t move_number) = 0;
};

} // namespace ui
