#include "ui/board/review_view.h"

#include "app/words/labels.h"
#include "app/words/review_words.h"
#include "game/notation.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/board/panel_view.h"

#include <utility>

namespace ui {
namespace {

using coach::GradedMove;
using text::tr;

// What the chart shows on the left, and as many of the figures as fit on the right.
void draw_figures(Canvas& canvas, const Theme& theme, Rect row, const coach::Review& review) {
    std::vector<Remark> parts{{app::accuracy_text(review), theme.strong}};
    if (review.aim)
        parts.push_back(
            {tr("A typical player's chance of {tile}", game::tile_text(*review.aim)), theme.muted});
    parts.push_back({app::main_topic_text(review), theme.accent});
    parts.push_back({app::error_counts(review), theme.muted});
    constexpr int gap = 3;
    int width = -gap;
    std::erase_if(parts, [&](const Remark& part) {
        const bool fits = !part.words.empty() && width + gap + text::width(part.words) <= row.width;
        if (fits) width += gap + text::width(part.words);
        return !fits;
    });
    int x = row.centre({width, 1}).x;
    for (const Remark& part : parts)
        x = canvas.write({x, row.y}, part.words, part.style) + gap;
}

// The chart, and below it a mark for each mistake and for the move in view.
void draw_timeline(Canvas& canvas, const Theme& theme, Rect room, std::span<const GradedMove> moves,
                   std::size_t shown, bool lost) {
    const int mark_row = room.take_bottom(1).y;
    room = draw_chance_chart(canvas, theme, room, moves, lost);
    const auto place_of = [&](std::size_t index) {
        const auto columns = static_cast<std::size_t>(room.width);
        const std::size_t last = ((index + 1) * columns - 1) / moves.size();
        const std::size_t column =
            moves.size() >= columns ? last : (last + index * columns / moves.size() + 1) / 2;
        return Point{room.x + static_cast<int>(column), mark_row};
    };
    for (const GradedMove& move : moves)
        if (coach::is_serious(move.grade)) canvas.put(place_of(move.number - 1), U'•', theme.bad);
    canvas.put(place_of(shown), U'▲', theme.accent);
    canvas.add_bar({room.x, room.y, room.width, room.height + 1});
}

struct CaptionedBoard {
    std::string caption;
    Style style;
    core::Board board;
    coach::CellSet marked{};
};

// False if they do not fit.
bool draw_side_by_side(Canvas& canvas, const Theme& theme, Rect room,
                       std::span<const CaptionedBoard> boards, int places) {
    const int count = static_cast<int>(boards.size());
    const int width = std::min(room.width / places, 5 * room.height);
    Rect place{room.centre({count * width - 1, 0}).x, room.y + 1, width - 1, room.height - 1};
    if (!fit_board(boards[0].board.size, place, theme.drawing) ||
        std::ranges::any_of(
            boards, [&](const CaptionedBoard& one) { return text::width(one.caption) >= width; }))
        return false;
    for (const CaptionedBoard& one : boards) {
        const BoardLayout layout = *fit_board(one.board.size, place, theme.drawing);
        canvas.write_in({place.x, layout.corner.y - 1, place.width, 1}, one.caption, one.style,
                        Align::centre);
        draw_board(canvas, theme, layout, one.board);
        draw_marks(canvas, theme, layout, one.board, one.marked);
        place.x += width;
    }
    return true;
}

// The board before the move, after it, and after the better one.
std::vector<CaptionedBoard> boards_of_move(const Theme& theme, const core::Board& before,
                                           const GradedMove& move,
                                           const std::optional<coach::Reason>& reason) {
    const auto after = [&](std::string caption, const Style& style, core::Direction direction) {
        return CaptionedBoard{std::move(caption), style, core::slide(before, direction).board,
                              reason ? coach::cells_after(before, *reason, direction)
                                     : coach::CellSet()};
    };
    std::vector<CaptionedBoard> boards{
        {tr("Before"), theme.muted, before,
         reason ? coach::cells_before(before, *reason) : coach::CellSet()},
        after(tr("Played: {move}", app::move_label(move.played)), style_of(theme, move.grade),
              move.played)};
    if (move.grade != coach::Grade::best && move.best != move.played)
        boards.push_back(
            after(tr("Better: {move}", app::move_label(move.best)), theme.good, move.best));
    return boards;
}

// The game as it went on, beside the better move as it goes on.
std::vector<CaptionedBoard> boards_going_on(const Theme& theme, const game::Game& game,
                                            const coach::Review& review, const ShownMove& shown) {
    const game::Game& better = *shown.continuation;
    const GradedMove& real =
        review.moves[std::min(shown.index + better.cursor(), review.personal_moves().size()) - 1];
    const core::Direction last = better.played().back().direction;
    const auto advice = coach::personal_advice(better.position_after(better.cursor() - 1).board,
                                               game.rules(), real.target);
    const auto caption = [](core::Direction move, std::optional<double> chance) {
        return app::move_label(move) + " " + app::percent_text(*chance);
    };
    return {
        {tr("Played: {move}", caption(real.played, real.chance(real.played))), theme.page,
         game.position_after(real.number).board},
        {tr("Better: {move}", caption(last, advice->chances[last])), theme.good, better.board()}};
}

void draw_move(Canvas& canvas, const Theme& theme, Rect room, const game::Game& game,
               const coach::Review& review, const ShownMove& shown) {
    const GradedMove& move = review.moves[shown.index];
    const core::Board before = game.position_after(shown.index).board;
    draw_pager(canvas, theme, room.take_top(1),
               tr("Move {number} of {all}", move.number, game.cursor()));
    // The same rows for every move, so that the boards stand still while one steps.
    Rect words =
        room.take_top(std::clamp(room.height - before.size.rows - 1, 1, room.width < 70 ? 3 : 2));
    const std::string why =
        shown.continuation
            ? tr("Step {number} of {all}: your game, and one way that the better move goes on.",
                 shown.continuation->cursor(), shown.continuation->steps().size())
            : app::explanation_text(shown.explanation);
    std::string judgement = app::judgement(move);
    // Cut short, the sentence would lose the better move.
    if (coach::is_error(move.grade) &&
        std::ssize(text::wrap(judgement, words.width)) > words.height)
        judgement = tr("Better: {move}", app::move_label(move.best));
    std::vector<Remark> remarks{{judgement, style_of(theme, move.grade)}, {why, theme.page}};
    // A long reason says more than the grade, so it takes the grade's row.
    if (words.height > 1 && std::ssize(text::wrap(why, words.width)) == words.height)
        remarks.erase(remarks.begin());
    draw_remarks(canvas, words, remarks, Align::centre);
    if (room.height > 4 * before.size.rows) room.take_top(1);

    const std::vector<CaptionedBoard> boards =
        shown.continuation ? boards_going_on(theme, game, review, shown)
                           : boards_of_move(theme, before, move, shown.explanation.reason);
    // The board before the move is left out unless three have room for tiles with margins.
    const int places = room.width >= 3 * (7 * before.size.columns + 2) ? 3 : 2;
    if (draw_side_by_side(canvas, theme, room,
                          std::span(boards).last(std::min<std::size_t>(boards.size(), places)),
                          places))
        return;
    if (const auto layout = fit_board(before.size, room, theme.drawing))
        draw_board(canvas, theme, *layout,
                   shown.continuation ? shown.continuation->board() : before);
}

} // namespace

void draw_review(Canvas& canvas, const Theme& theme, Rect body, const game::Game& game,
                 const coach::Review& review, const ShownMove& shown,
                 const std::vector<std::string>& verdict) {
    Rect room = body.inset(body.width >= 100 ? 4 : 0, body.height >= 30 ? 1 : 0);
    const int needed = game.rules().size.rows + 3;
    Style style = theme.strong;
    for (const std::string& sentence : verdict)
        if (std::ssize(text::wrap(sentence, room.width)) < room.height - needed)
            draw_paragraph(canvas, room, sentence, std::exchange(style, theme.page), Align::centre);
    if (room.height >= 28) room.take_top(1);
    draw_figures(canvas, theme, room.take_top(1), review);
    if (const int rows = std::min(room.height * 3 / 10, room.height - needed - 1); rows >= 2)
        draw_timeline(canvas, theme, reading_column(room.take_top(rows), room.width), review.moves,
                      shown.index,
                      game.over() && core::largest_tile(game.board()) < review.moves.back().target);
    draw_move(canvas, theme, room, game, review, shown);
}

} // namespace ui
