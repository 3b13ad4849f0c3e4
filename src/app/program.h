#pragma once

#include "app/exports.h"
#include "app/folders.h"
#include "app/game_grader.h"
#include "app/practice.h"
#include "app/records.h"
#include "app/roster.h"
#include "os/system.h"

namespace app {

// Everything that stands on the store, wired together.
struct Program {
    Program(store::Store opened, const Folders& folders, const Settings& settings,
            engine::Solutions& solutions, Calendar calendar = os::now)
        : store(std::move(opened)), open_games(store, notices, std::move(calendar)),
          adviser(settings, records, solutions), exports(folders.data) {}

    store::Store store;
    Notices notices;
    OpenGames open_games;
    Roster roster{store, open_games};
    Records records{store, open_games};
    Practice practice{store, open_games};
    Adviser adviser;
    GameGrader grader{records, adviser};
    Exports exports;
};

} // namespace app
