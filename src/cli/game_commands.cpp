#include "app/words/game_table.h"
#include "app/words/labels.h"
#include "app/words/narration.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/replies.h"
#include "game/notation.h"
#include "text/paths.h"

#include <algorithm>

namespace cli {
namespace {

using text::Json;
using text::tr;

Json summary_json(const store::Summary& game) {
    Json summary = Json::object()
                       .set("id", Json::number(store::number_of(game.id)))
                       .set("player", Json::string(game.player.name))
                       .set("score", Json::number(game.score))
                       .set("moves", Json::number(game.moves))
                       .set("max", Json::number(core::tile_value(game.largest)))
                       .set("over", Json::boolean(game.over))
                       .set("won", Json::boolean(game.won()))
                       .set("assisted", Json::boolean(game.assisted))
                       .set("daily", Json::boolean(game.daily.has_value()))
                       .set("size", Json::string(game::size_text(game.rules.size)))
                       .set("four_chance", Json::number(game.rules.four_chance))
                       .set("goal", Json::number(core::tile_value(game.rules.goal)))
                       .set("seconds", Json::number(game.play_time.count() / 1000))
                       .set("date", Json::string(text::iso_time(game.played_at)));
    if (game.split) summary.set("split", Json::number(game.split->count()));
    return summary;
}

void print_games(const CommandLine& options, const std::vector<store::Summary>& games,
                 const std::vector<app::Column>& columns) {
    if (options.has(Option::json)) {
        Json list = Json::array();
        for (const store::Summary& game : games)
            list.push(summary_json(game));
        print_line(list.text());
    } else if (games.empty()) {
        print_line(tr("No games yet."));
    } else {
        constexpr int any_width = 1000;
        const app::GameTable table(games, columns, 1, any_width);
        std::string lines;
        const auto add = [&](const std::string& line) {
            lines.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
        };
        add(table.heading());
        for (std::size_t index = 0; index < games.size(); ++index)
            add(table.row(index));
        print(lines);
    }
}

} // namespace

void check_game(const CommandLine& options, const NamedGame& named) {
    const game::Game& game = named.record.game;
    Json splits = Json::object();
    for (const auto& [tile, time] : game.splits())
        splits.set(game::tile_text(tile), Json::number(time.count()));
    Json state = state_json(game).set("splits", splits);
    if (named.ranked_part) state.set("ranked", summary_json(*named.ranked_part));
    print_line(options.has(Option::json)
                   ? state.text()
                   : app::board_lines(game.board()) +
                         app::sentences({app::score_text(game.position()),
                                         game.won() ? tr("You win!") : "",
                                         game.over() ? tr("Game over.") : "",
                                         app::ranked_part_text(named.ranked_part)}));
}

void list_games(const CommandLine& options, app::Roster& roster, app::Records& records) {
    using enum app::Column;
    const std::optional<store::Player> owner = roster.find(player_named(options));
    const auto games = owner ? records.history(owner->id) : std::vector<store::Summary>{};
    records.require_readable();
    print_games(options, games, {id, date, rules, score, largest, moves, time, state});
    if (!options.has(Option::json) && std::ranges::any_of(games, &store::Summary::assisted))
        print_line(tr("* assisted"));
}

void list_scores(const CommandLine& options, const app::LeaderboardQuery& table,
                 app::Records& records) {
    const std::vector<store::Summary> games = records.top_games(table);
    records.require_readable();
    if (!options.has(Option::json)) print_line(app::query_label(table));
    std::vector<app::Column> columns = app::columns_for(table);
    columns.push_back(app::Column::id);
    print_games(options, games, columns);
}

void export_game(const CommandLine& options, const game::Record& record) {
    const std::string content = game::write_game(record, format_asked(options));
    const std::string file = options.text_of(Option::output).value_or("-");
    try {
        if (file == "-")
            print(content);
        else
            os::write_file(os::path_from(file), content);
    } catch (const std::system_error& error) {
        throw text::cannot_write(os::path_from(file), error);
    }
}

void import_game(const CommandLine& options, app::Records& records, game::Record record) {
    const auto id = static_cast<std::int64_t>(records.import(std::move(record)));
    print_line(options.has(Option::json) ? Json::object().set("id", Json::number(id)).text()
                                         : tr("Imported as game {}.", id));
}

} // namespace cli
