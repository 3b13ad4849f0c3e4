#include "cli/replies.h"

#include "app/words/coach_words.h"
#include "app/words/labels.h"
#include "app/words/narration.h"
#include "game/notation.h"
#include "text/width.h"

namespace cli {
namespace {

using text::Json;

Json by_move_json(const engine::ByMove<double>& numbers) {
    Json object = Json::object();
    for (const core::Direction direction : core::directions)
        if (const std::optional<double>& number = numbers[direction])
            object.set(game::direction_name(direction), Json::number(*number, 6));
    return object;
}

} // namespace

Json tiles_json(const std::vector<core::Exponent>& tiles) {
    Json values = Json::array();
    for (const core::Exponent tile : tiles)
        values.push(Json::number(core::tile_value(tile)));
    return values;
}

Json state_json(const game::Game& game) {
    const core::Board& board = game.board();
    Json rows = Json::array();
    for (int row = 0; row < board.size.rows; ++row)
        rows.push(tiles_json(app::row_of(board, row)));
    return Json::object()
        .set("board", rows)
        .set("score", Json::number(game.position().score))
        .set("moves", Json::number(game.cursor()))
        .set("max", Json::number(core::tile_value(core::largest_tile(board))))
        .set("won", Json::boolean(game.won()))
        .set("over", Json::boolean(game.over()))
        .set("assisted", Json::boolean(game.assisted));
}

void add_chances(Json& reply, core::Exponent target, engine::Precision precision,
                 const engine::ByMove<double>& chances) {
    reply.set("target", Json::number(core::tile_value(target)));
    if (precision == engine::Precision::unknown) return;
    reply.set("chances", by_move_json(chances))
        .set("exact", Json::boolean(precision == engine::Precision::exact));
}

engine::ByMove<double> chances_of(const engine::GradedMove& move) {
    engine::ByMove<double> chances;
    for (const core::Direction direction : core::directions)
        chances[direction] = move.chance(direction);
    return chances;
}

void add_grade(Json& reply, const engine::GradedMove& move) {
    reply.set("best", Json::string(game::direction_name(move.best)))
        .set("grade", Json::string(engine::grade_name(move.grade)))
        .set("loss", Json::number(move.loss, 6));
}

Json personal_grade_json(const engine::GradedMove& move, const std::optional<app::Reason>& reason) {
    Json graded = Json::object();
    add_grade(graded, move);
    graded.set("chances", by_move_json(chances_of(move)));
    if (reason) graded.set("theme", Json::string(app::info_of(reason->theme()).name));
    return graded;
}

void add_hint(Json& reply, const app::Hint& hint) {
    const engine::Advice& advice = *hint.by_engine;
    reply.set("best", advice.best ? Json::string(game::direction_name(*advice.best)) : Json::null())
        .set("values", by_move_json(advice.values))
        .set("unit", Json::string(advice.unit == engine::Unit::points ? "points" : "rating"));
    add_chances(reply, advice.target, advice.precision, advice.chances);
    if (!hint.personal) return;
    reply.set("personal", Json::object()
                              .set("aim", Json::number(core::tile_value(hint.personal->target)))
                              .set("best", Json::string(game::direction_name(*hint.personal->best)))
                              .set("chances", by_move_json(hint.personal->chances)));
}

std::string hint_text(const app::Hint& hint, bool saying_whose) {
    std::string lines = app::sentences({app::headline(hint), app::reason_text(hint)});
    for (const app::MoveRow& row : app::move_rows(hint))
        lines += "\n  " + text::pad_right(app::direction_label(row.move), 6) + row.words;
    if (hint.personal && saying_whose) lines += "\n" + app::whose_chances(hint.personal->target);
    return lines;
}

} // namespace cli
