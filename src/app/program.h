#pragma once

#include "app/exports.h"
#include "app/folders.h"
#include "app/game_grader.h"
#include "app/practice.h"
#include "app/records.h"
#include "app/roster.h"
#include "os/system.h"

namespace app {

// Everything that stands on the store, wired together. Only a front's own wiring sees it whole;
// screens and commands are given the parts that they use.
struct Program {
    Program(store::Store opened, const Folders& folders, Calendar calendar = os::now)
        : store(std::move(opened)), open_games(store, notices, std::move(calendar)),
          exports(folders.data) {}
    explicit Program(const Folders& folders, const store::Store::WaitNotice& on_wait = {})
        : Program(store::Store(folders.data, on_wait), folders) {}

    store::Store store;
    Notices notices;
    OpenGames open_games;
    Roster roster{store, open_games};
    Records records{store, open_games};
    Practice practice{store, open_games};
    GameGrader grader{records};
    Exports exports;
};

} // namespace app
