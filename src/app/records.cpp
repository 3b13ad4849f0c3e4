#include "app/records.h"

#include "text/paths.h"

namespace app {

using text::tr;

store::Store& Records::saved_store() {
    desk_.save();
    return store_;
}

void Records::require_readable() {
    if (const auto notice = store_.take_notice()) throw text::Error(*notice);
    if (const auto& trouble = store_.trouble(); trouble && store_.hides_games())
        throw text::Error(trouble->what());
}

std::vector<store::Summary> Records::history(store::PlayerId player) {
    return store::history(saved_store(), player);
}

std::optional<store::Summary> Records::latest_game(store::PlayerId player) {
    return store::latest_game(saved_store(), player);
}

std::optional<game::Record> Records::find(store::GameId id) {
    std::optional<store::StoredGame> stored = store::load_game(saved_store(), id);
    return stored ? std::optional(std::move(stored->record)) : std::nullopt;
}

game::Record Records::load(store::GameId id) {
    if (std::optional<game::Record> record = find(id)) return std::move(*record);
    throw text::Error(tr("there is no game {}", static_cast<std::int64_t>(id)));
}

store::GameId Records::import(game::Record record) {
    return store::import_game(store_, player().id, std::move(record));
}

void Records::delete_game(store::GameId id) {
    if (desk_.session() && desk_.session()->id() == id) desk_.discard();
    store::delete_game(store_, id);
}

os::Path Records::export_game(store::GameId id, game::Format format) {
    const std::string content = game::write_game(load(id), format);
    const os::Path folder = data_folder_.value_or(".") / "exports";
    const std::string name = "game-" + std::to_string(static_cast<std::int64_t>(id)) +
                             (format == game::Format::verse ? ".vrs" : ".2048");
    try {
        os::create_private_folder(folder);
        os::Path file = os::unused_path(folder / name);
        os::replace_file(file, content);
        return file;
    } catch (const std::system_error& error) {
        throw text::cannot_write(folder, error);
    }
}

std::vector<store::Summary> Records::leaderboard(const store::Ladder& ladder, int length) {
    return store::leaderboard(saved_store(), ladder, length);
}

std::vector<store::Ladder> Records::played_ladders() {
    return store::played_ladders(saved_store());
}

store::Ladder Records::daily_ladder() const {
    return {{}, core::classic_four_chance, false, desk_.today()};
}

std::optional<game::Rules> Records::rules_in_hand() const {
    return desk_.session() ? std::optional(desk_.session()->game().rules()) : std::nullopt;
}

Records::Standing Records::standing_of(const Session& session) {
    const game::Game& game = session.game();
    if (game.over()) desk_.save();
    const store::Ladder ladder = store::ladder_of(game);
    Standing standing{store::best_score(store_, player().id, ladder), std::nullopt};
    if (const auto id = session.id(); id && game.over() && !session.trouble())
        standing.rank = store::rank_of(store_, ladder, *id);
    return standing;
}

store::Statistics Records::statistics(const store::Ladder& ladder) {
    return store::statistics(saved_store(), player().id, ladder);
}

int Records::daily_streak() {
    return store::daily_streak(saved_store(), player().id, desk_.today());
}

} // namespace app
