#include "app/session.h"

#include "os/system.h"

#include <utility>

namespace app {
namespace {

constexpr std::chrono::milliseconds usual_patience{1000};
constexpr std::chrono::milliseconds patience_when_failing{5};
constexpr std::chrono::milliseconds patience_when_leaving{5000};

} // namespace

Session::Session(store::Store& store, Notices& notices, store::PlayerId player, game::Game game)
    : store_(&store), notices_(&notices), player_(player), game_(std::move(game)) {}

Session::Session(store::Store& store, Notices& notices, store::PlayerId player,
                 store::StoredGame stored)
    : store_(&store), notices_(&notices), player_(player), game_(std::move(stored.record.game)),
      receipt_(stored.receipt), unsaved_(Unsaved::nothing) {}

std::optional<store::GameId> Session::id() const {
    return receipt_ ? std::optional(receipt_->id) : std::nullopt;
}

bool Session::move(core::Direction direction) {
    const std::size_t step = game_.cursor();
    if (!game_.play(direction, static_cast<std::uint32_t>(since_last_move_.count()))) return false;
    since_last_move_ = {};
    first_unsaved_step_ = std::min(first_unsaved_step_.value_or(step), step);
    unsaved_ = Unsaved::position;
    return true;
}

bool Session::undo() {
    if (game_.cursor() == 0) return false;
    // A finished clean game keeps its score and its replay; the undo goes on in a copy.
    if (game_.over() && !game_.assisted) {
        finished_original_ = std::make_unique<Session>(*store_, *notices_, player_, game_);
        finished_original_->receipt_ = std::exchange(receipt_, std::nullopt);
        finished_original_->unsaved_ = unsaved_;
        finished_original_->first_unsaved_step_ = first_unsaved_step_;
    }
    game_.assisted = true;
    unsaved_ = Unsaved::position;
    return game_.undo();
}

bool Session::redo() {
    if (!game_.redo()) return false;
    unsaved_ = Unsaved::position;
    return true;
}

void Session::mark_assisted() {
    if (game_.over()) return;
    game_.assisted = true;
    unsaved_ = std::max(unsaved_, Unsaved::marks);
}

void Session::add_play_time(game::Duration time) {
    if (time.count() <= 0 || game_.over()) return;
    game_.play_time += time;
    since_last_move_ += time;
    unsaved_ = std::max(unsaved_, Unsaved::marks);
}

void Session::save() {
    save_within(trouble_ ? patience_when_failing : usual_patience);
}

void Session::save_patiently() {
    save_within(patience_when_leaving);
}

void Session::save_within(std::chrono::milliseconds patience) {
    // The second try is for the new store that replaces a damaged one.
    for (int tries = 0; tries < 2 && unsaved_ != Unsaved::nothing; ++tries) {
        try {
            if (finished_original_ && finished_original_->unsaved_ != Unsaved::nothing)
                finished_original_->write(patience);
            finished_original_.reset();
            write(patience);
            trouble_.reset();
        } catch (const store::Error& error) {
            trouble_ = error.what();
            if (error.fault() != store::Fault::damaged) return;
            store_->recover_from(error);
        }
    }
}

void Session::write(std::chrono::milliseconds patience) {
    store::Database& database = store_->for_writing();
    database.set_patience(patience);
    store::Transaction transaction(database);
    const store::Receipt old = receipt_.value_or(store::Receipt{});
    const store::Standing standing =
        receipt_ ? store::standing_of(database, old, game_) : store::Standing::gone;
    // A hint in another window counts in this one too.
    if (standing == store::Standing::current && !game_.assisted)
        game_.assisted = store::is_marked_assisted(database, old.id);

    std::optional<store::Receipt> receipt = receipt_;
    if (unsaved_ == Unsaved::marks && standing != store::Standing::gone) {
        if (standing == store::Standing::current || game_.assisted)
            store::update_marks(database, old.id, game_);
    } else if (standing == store::Standing::current) {
        receipt = store::update_game(database, old, game_, first_unsaved_step_, os::now());
    } else {
        // Two windows could try two futures of one game, which is undo by another name.
        if (standing == store::Standing::changed_elsewhere) {
            game_.assisted = true;
            notices_->tell(
                text::tr("this game moved on in another window; you are playing an assisted copy"));
        }
        receipt = store::insert_game(database, player_, game_, os::now());
    }
    transaction.commit();
    receipt_ = receipt;
    unsaved_ = Unsaved::nothing;
    first_unsaved_step_.reset();
}

} // namespace app
