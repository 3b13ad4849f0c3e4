#include "cli/output.h"

#include "game/notation.h"
#include "text/numbers.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace cli {

using text::Json;
using text::tr;

void print(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0)
        throw text::Error(tr("cannot write to {}: {}", tr("standard output"),
                             text::reason_for({errno, std::generic_category()})));
}

void complain(std::string_view message) {
    std::fputs(("2048: " + text::printable(message) + "\n").c_str(), stderr);
}

Json state_json(const game::Game& game) {
    const core::Board& board = game.board();
    Json rows = Json::array();
    for (int row = 0; row < board.size.rows; ++row) {
        Json values = Json::array();
        for (int column = 0; column < board.size.columns; ++column)
            values.push(Json::number(core::tile_value(core::tile_at(board, row, column))));
        rows.push(values);
    }
    return Json::object()
        .set("board", rows)
        .set("score", Json::number(game.position().score))
        .set("moves", Json::number(game.cursor()))
        .set("max", Json::number(core::tile_value(core::largest_tile(board))))
        .set("won", Json::boolean(game.won()))
        .set("over", Json::boolean(game.over()))
        .set("assisted", Json::boolean(game.assisted));
}

std::string state_text(const game::Game& game) {
    const core::Board& board = game.board();
    const std::string largest = game::tile_text(core::largest_tile(board));
    std::string state;
    for (int row = 0; row < board.size.rows; ++row) {
        for (int column = 0; column < board.size.columns; ++column) {
            const core::Exponent tile = core::tile_at(board, row, column);
            state += text::pad_left(tile == 0 ? "." : game::tile_text(tile),
                                    text::width(largest) + (column > 0 ? 1 : 0));
        }
        state += '\n';
    }
    state +=
        tr("Score {}, largest tile {}, moves {}.", game.position().score, largest, game.cursor());
    if (game.won()) state += " " + tr("You win!");
    if (game.over()) state += " " + tr("Game over.");
    return state;
}

void add_chances(Json& reply, const engine::Advice& advice) {
    reply.set("target", Json::number(core::tile_value(advice.target)));
    if (advice.kind == engine::Chances::unknown) return;
    Json chances = Json::object();
    for (const core::Direction direction : core::directions)
        if (const auto& chance = advice.chances[direction])
            chances.set(game::direction_name(direction), Json::number(*chance, 6));
    reply.set("chances", chances)
        .set("exact", Json::boolean(advice.kind == engine::Chances::exact));
}

void add_advice(Json& reply, const engine::Advice& advice) {
    Json values = Json::object();
    for (const core::Direction direction : core::directions)
        if (const auto& value = advice.values[direction])
            values.set(game::direction_name(direction), Json::number(*value, 6));
    const auto best = advice.best;
    reply.set("best", best ? Json::string(game::direction_name(*best)) : Json::null())
        .set("values", values);
    reply.set("unit", Json::string(advice.unit == engine::Unit::points ? "points" : "rating"));
    add_chances(reply, advice);
}

std::string advice_text(const engine::Advice& advice) {
    const auto best = advice.best;
    if (!best) return tr("No move is possible.");
    std::string lines = tr("Best move: {}", tr(game::direction_name(*best)));
    for (const core::Direction direction : core::directions) {
        const auto& value = advice.values[direction];
        if (!value) continue;
        lines += "\n  " + text::pad_right(tr(game::direction_name(direction)), 6);
        lines += advice.unit == engine::Unit::points
                     ? tr("{} points to come", text::decimal(*value, 0))
                     : tr("rating {}", text::decimal(*value, 1));
    }
    return lines;
}

} // namespace cli
