#include "cli/commands.h"
#include "cli/output.h"
#include "game/notation.h"
#include "os/system.h"
#include "text/unicode.h"
#include "text/width.h"
#include "ui/stage/labels.h"
#include "ui/widgets/game_table.h"

#include <algorithm>

namespace cli {
namespace {

using text::Json;
using text::tr;

Json summary_json(const store::Summary& game) {
    return Json::object()
        .set("id", Json::number(static_cast<std::int64_t>(game.id)))
        .set("player", Json::string(game.player.name))
        .set("score", Json::number(game.score))
        .set("moves", Json::number(game.moves))
        .set("max", Json::number(core::tile_value(game.largest)))
        .set("over", Json::boolean(game.over))
        .set("won", Json::boolean(game.won()))
        .set("assisted", Json::boolean(game.assisted))
        .set("daily", Json::boolean(game.daily))
        .set("size", Json::string(game::size_text(game.rules.size)))
        .set("four_chance", Json::number(game.rules.four_chance))
        .set("goal", Json::number(core::tile_value(game.rules.goal)))
        .set("seconds", Json::number(game.play_time.count() / 1000))
        .set("date", Json::string(text::iso_time(game.played_at)));
}

void print_games(const Invocation& invocation, const std::vector<store::Summary>& games,
                 const std::vector<ui::Column>& columns) {
    if (invocation.wants_json()) {
        Json list = Json::array();
        for (const store::Summary& game : games)
            list.push(summary_json(game));
        print_line(list.text());
    } else if (games.empty()) {
        print_line(tr("No games yet."));
    } else {
        constexpr int any_width = 1000;
        const ui::GameTable table(games, columns, 1, any_width);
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

game::Format parse_format(std::string_view written) {
    const std::string name = text::fold(written);
    if (name != "record" && name != "verse")
        throw text::Error(tr("{} is not one of: {}", text::quote(written), "record, verse"));
    return name == "verse" ? game::Format::verse : game::Format::record;
}

} // namespace

void check_game(Invocation& invocation) {
    const game::Game game = invocation.named_game().game;
    print_line(invocation.wants_json() ? state_json(game).text() : state_text(game));
}

void list_games(Invocation& invocation) {
    using enum ui::Column;
    const std::optional<store::Player> owner = invocation.listed_player();
    const auto games =
        owner ? store::history(invocation.store(), owner->id) : std::vector<store::Summary>{};
    print_games(invocation, games, {id, date, rules, score, largest, moves, time, state});
    if (!invocation.wants_json() && std::ranges::any_of(games, &store::Summary::assisted))
        print_line(tr("* assisted"));
}

void list_scores(Invocation& invocation) {
    const CommandLine& options = invocation.options;
    options.refuse_together(Option::daily, {Option::size, Option::four_chance});
    const game::Rules asked = invocation.rules();
    const store::Ladder ladder{asked.size, asked.four_chance, options.has(Option::assisted),
                               options.has(Option::daily) ? game::daily_setup(os::now()).daily
                                                          : std::nullopt};
    const int length = options.count_of(Option::limit, std::numeric_limits<int>::max())
                           .value_or(store::leaderboard_length);
    const std::vector<store::Summary> games =
        store::leaderboard(invocation.readable_store(), ladder, length);
    if (!invocation.wants_json()) print_line(ui::ladder_label(ladder));
    using enum ui::Column;
    print_games(invocation, games, {rank, player, score, largest, moves, time, date, id});
}

void export_game(Invocation& invocation) {
    const game::Format format =
        invocation.options.value_of(Option::format, parse_format).value_or(game::Format::record);
    print(game::write_game(invocation.named_game(), format));
}

void import_game(Invocation& invocation) {
    game::Record record = invocation.game_file();
    const store::Player player = invocation.acting_player();
    const auto id = static_cast<std::int64_t>(
        store::import_game(invocation.store(), player.id, std::move(record)));
    if (const auto notice = invocation.store().take_notice()) complain(*notice);
    print_line(invocation.wants_json() ? Json::object().set("id", Json::number(id)).text()
                                       : tr("Imported as game {}.", id));
}

} // namespace cli
