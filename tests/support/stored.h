#pragma once

#include "app/session.h"
#include "store/listings.h"
#include "support/helpers.h"

namespace testing {

constexpr store::PlayerId guest = store::PlayerId::guest;

// Makes and saves this many moves, or as many as are left.
inline void play_and_save(app::Session& session, std::size_t moves) {
    const std::size_t target = session.game().cursor() + moves;
    for (std::size_t turn = 0; session.game().cursor() < target && !session.game().over(); ++turn) {
        session.move(core::directions[(turn + session.game().cursor()) % 4]);
        session.save();
    }
}

inline app::Notices& notices() {
    static app::Notices told;
    return told;
}

inline store::GameId keep(store::Store& store, store::PlayerId player, game::Game game) {
    app::Session session(store, notices(), player, std::move(game));
    session.save();
    return present(session.id());
}

inline game::Game stored_game(store::Store& store, store::GameId id) {
    return present(store::load_game(store, id)).record.game;
}

} // namespace testing
