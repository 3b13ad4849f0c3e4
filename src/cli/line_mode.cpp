#include "cli/line_mode.h"

#include "app/exports.h"
#include "app/words/coach_words.h"
#include "app/words/labels.h"
#include "app/words/narration.h"
#include "cli/line_reader.h"
#include "cli/output.h"
#include "cli/replies.h"
#include "game/notation.h"
#include "os/system.h"
#include "text/lines.h"
#include "text/numbers.h"
#include "text/paths.h"
#include "text/width.h"

namespace cli {
namespace {

using text::Json;
using text::tr;

constexpr std::string_view line_commands =
    "up, down, left, right, w, a, s, d, undo, redo, hint, board, row N, column N, new, export "
    "[FILE], help, quit";

std::optional<core::Direction> direction_named(std::string_view word) {
    constexpr std::string_view letters = "wsad";
    for (const core::Direction direction : core::directions)
        if (word == game::direction_name(direction) ||
            word == letters.substr(core::index_of(direction), 1))
            return direction;
    return std::nullopt;
}

std::string ending_of(const game::Game& game) {
    return game.over() ? tr("Game over.") : "";
}

} // namespace

void LineMode::run() {
    CommandReader input;
    reply({ending_of(session().game())});
    for (bool more = true; more;) {
        session().attend(os::steady_now());
        const std::optional<std::string> line = input.next();
        session().pass_time(os::steady_now());
        const std::string_view command = line ? text::trim(*line) : "";
        more = line && text::fold(command) != "quit";
        if (more && !command.empty()) reply(obey(command));
    }
    desk_.save_before_leaving();
    report_on_saving();
}

LineMode::Remark LineMode::obey(std::string_view line) {
    const std::string folded = text::fold(line);
    const std::vector<std::string_view> words = text::split(folded, " \t");
    const auto failure = [](const std::string& shown, const std::string& for_bots) {
        return Remark{shown, {{"error", Json::string(for_bots)}}, Board::left_out};
    };
    try {
        if (const auto direction = direction_named(folded)) return move(*direction);
        if (folded == "undo")
            return stepped(session().undo(), tr("Undone."), tr("Nothing to undo."));
        if (folded == "redo")
            return stepped(session().redo(), tr("Redone."), tr("Nothing to redo."));
        if (folded == "hint") return hint();
        if (folded == "board") return {.board = Board::shown};
        if (folded == "new") return start_another();
        if (folded == "help")
            return {tr("Commands: {}", line_commands),
                    {{"help", Json::string(line_commands)}},
                    Board::left_out};
        if (!words.empty() && words.size() <= 2 && (words[0] == "row" || words[0] == "column"))
            return read_out(words[0], words.size() == 2 ? words[1] : "");
        if (!words.empty() && words[0] == "export")
            return export_game(
                text::trim(line.substr(std::min(line.find_first_of(" \t"), line.size()))));
    } catch (const std::bad_alloc&) {
        return failure(app::as_sentence(tr("there is not enough memory")), "not enough memory");
    } catch (const text::Error& error) {
        return failure(app::as_sentence(error.what()), error.what());
    }
    return failure(tr("Unknown command {}. Type help for the list.", text::quote(folded)),
                   "unknown command " + text::quote(folded));
}

LineMode::Remark LineMode::move(core::Direction direction) {
    const game::Game& game = session().game();
    const engine::Question question{game.board(), game.rules(), settings_.level};
    if (!game.spawn_after(direction))
        return stepped(false, "", game.over() ? "" : tr("Nothing moves that way."));

    std::optional<engine::GradedMove> graded;
    if (settings_.live_grades) {
        graded = engine::grade_move(question.board, advice_on(question), direction);
        session().take_help();
    }
    const bool had_won = session().has_won();
    session().move(direction);
    const game::Step& step = game.played().back();
    Remark remark = stepped(
        true,
        app::sentences({app::narrate(question.board, step), graded ? app::judgement(*graded) : "",
                        session().has_won() && !had_won ? tr("You win!") : ""}),
        "");
    const int columns = game.rules().size.columns;
    remark.fields.emplace_back("spawn",
                               Json::object()
                                   .set("row", Json::number(step.spawn.cell / columns + 1))
                                   .set("column", Json::number(step.spawn.cell % columns + 1))
                                   .set("value", Json::number(core::tile_value(step.spawn.tile))));
    if (graded)
        remark.fields.emplace_back("grade", Json::string(engine::grade_name(graded->grade)));
    return remark;
}

LineMode::Remark LineMode::stepped(bool changed, const std::string& done,
                                   const std::string& otherwise) const {
    return {app::sentences({changed ? done : otherwise, ending_of(session().game())}),
            {{"changed", Json::boolean(changed)}}};
}

engine::Advice LineMode::advice_on(const engine::Question& question) {
    engine::Advice advice;
    showing_progress(solutions_, [&] { advice = coach_.advise(question); });
    return advice;
}

LineMode::Remark LineMode::hint() {
    const game::Game& game = session().game();
    const engine::Question question{game.board(), game.rules(), settings_.level};
    const engine::Advice advice = advice_on(question);
    session().take_help();
    return {.words = advice_text(question, advice), .advice = advice};
}

LineMode::Remark LineMode::read_out(std::string_view which, std::string_view number) const {
    const core::Board& board = session().game().board();
    const bool is_row = which == "row";
    const auto count = static_cast<std::uint64_t>(is_row ? board.size.rows : board.size.columns);
    const std::uint64_t place = text::parse_number(number).value_or(0);
    if (place < 1 || place > count)
        throw text::Error(tr("{} needs a number from 1 to {}", which, count));
    const auto index = static_cast<int>(place - 1);
    const auto tiles = is_row ? app::row_of(board, index) : app::column_of(board, index);
    return {is_row ? tr("Row {}: {}.", place, app::tiles_text(tiles))
                   : tr("Column {}: {}.", place, app::tiles_text(tiles)),
            {{is_row ? "row" : "column", tiles_json(tiles)}},
            Board::left_out};
}

LineMode::Remark LineMode::export_game(std::string_view file) const {
    const game::Record record = desk_.record_of(session());
    if (file.empty()) {
        const std::string written = game::write_game(record, game::Format::record);
        return {written, {{"record", Json::string(written)}}, Board::left_out};
    }
    const os::Path path = app::Exports::write(record, game::Format::record, os::path_from(file));
    return {tr("Exported to {}", text::shown_path(path)),
            {{"file", Json::string(os::path_text(path))}},
            Board::left_out};
}

LineMode::Remark LineMode::start_another() {
    desk_.start({session().game().rules()});
    return {tr("New game.")};
}

void LineMode::reply(const Remark& remark) {
    desk_.save();
    report_on_saving();
    if (json_) {
        print_line(state_with(remark).text());
        return;
    }
    const game::Game& game = session().game();
    const bool with_board =
        remark.board == Board::shown || (remark.board == Board::if_wanted && settings_.line_board);
    print_line((remark.words.empty() ? "" : remark.words + "\n") +
               (with_board ? app::board_lines(game.board()) : "") +
               app::score_text(game.position()) + "\n");
}

Json LineMode::state_with(const Remark& remark) const {
    const game::Game& game = session().game();
    Json legal = Json::array();
    for (const core::Direction direction : core::directions)
        if (game.spawn_after(direction)) legal.push(Json::string(game::direction_name(direction)));
    const std::optional<store::GameId> id = session().id();
    Json state = state_json(game);
    state.set("saved", Json::boolean(!session().save_error()))
        .set("goal", Json::number(core::tile_value(game.rules().goal)))
        .set("legal", legal)
        .set("id", id ? Json::number(store::number_of(*id)) : Json::null());
    if (game.setup().daily) state.set("counts", Json::boolean(session().attempt_counts()));
    for (const auto& [name, value] : remark.fields)
        state.set(name, value);
    if (remark.advice) add_advice(state, *remark.advice);
    return state;
}

void LineMode::report_on_saving() {
    for (const app::Notices::Notice& notice : notices_.take())
        complain(notice.words);
    const std::optional<std::string>& save_error = session().save_error();
    if (save_error && saving_) complain(tr("not saving: {}", *save_error));
    if (!save_error && !saving_) complain(tr("saving again"));
    saving_ = !save_error;
}

} // namespace cli
