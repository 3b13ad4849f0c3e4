#include "app/session.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "engine/coach.h"
#include "game/notation.h"
#include "os/system.h"
#include "store/listings.h"
#include "text/lines.h"
#include "text/unicode.h"
#include "text/width.h"

#include <cstdio>

namespace cli {
namespace {

using text::Json;
using text::tr;

constexpr std::string_view line_commands =
    "up, down, left, right, w, a, s, d, undo, redo, hint, help, quit";

// Only the start of a long line is kept, since it cannot be a command.
std::optional<std::string> read_command_line() {
    constexpr std::size_t longest_kept = 4096;
    std::string line;
    for (std::size_t length = 0; length <= game::largest_game_file; ++length) {
        const int byte = std::getchar();
        if (byte == EOF && length == 0) return std::nullopt;
        if (byte == EOF || byte == '\n' || byte == '\r') return line;
        if (length < longest_kept) line += static_cast<char>(byte);
    }
    throw text::Error(tr("a line of input is longer than the limit of 64 MiB"));
}

std::optional<core::Direction> direction_named(std::string_view word) {
    constexpr std::string_view letters = "wsad";
    for (const core::Direction direction : core::directions)
        if (word == game::direction_name(direction) ||
            word == letters.substr(core::index_of(direction), 1))
            return direction;
    return std::nullopt;
}

void launch(const CommandLine& options, app::Desk& desk) {
    if (options.has(Option::daily))
        desk.start_daily(app::Desk::Attempt::anew);
    else if (options.has(Option::continue_game))
        desk.continue_latest();
    else
        desk.start(game_requested(options).value_or(app::GameRequest{}));
}

class LineMode {
public:
    LineMode(bool json, const app::Settings& settings, app::Desk& desk, app::Notices& notices,
             engine::Solutions& solutions)
        : json_(json), settings_(settings), desk_(desk), notices_(notices), coach_(solutions) {}

    void run() {
        session_.attend(os::steady_now());
        reply({});
        while (const std::optional<std::string> line = read_command_line()) {
            const std::string command = text::fold(text::trim(*line));
            if (command.empty()) continue;
            const app::Time now = os::steady_now();
            session_.pass_time(now);
            session_.attend(now);
            if (command == "quit") break;
            reply(obey(command));
        }
        desk_.save_before_leaving();
        report_on_saving();
    }

private:
    // What a reply holds besides the state.
    struct Remark {
        std::string words{};
        std::function<void(Json&)> add_fields{};
    };

    static Remark outcome(bool changed, const std::string& otherwise) {
        return {changed ? "" : otherwise,
                [changed](Json& reply) { reply.set("changed", Json::boolean(changed)); }};
    }

    Remark obey(const std::string& command) {
        if (const auto direction = direction_named(command))
            return outcome(session_.move(*direction), tr("Nothing moves that way."));
        if (command == "undo") return outcome(session_.undo(), tr("Nothing to undo."));
        if (command == "redo") return outcome(session_.redo(), tr("Nothing to redo."));
        if (command == "hint") return hint();
        if (command == "help")
            return {tr("Commands: {}", line_commands),
                    [](Json& reply) { reply.set("help", Json::string(line_commands)); }};
        return {tr("Unknown command {}. Type help for the list.", text::quote(command)),
                [command](Json& reply) {
                    reply.set("error", Json::string("unknown command " + text::quote(command)));
                }};
    }

    Remark hint() {
        session_.mark_assisted();
        const engine::Advice advice =
            coach_.advise({session_.game().board(), session_.game().rules(), settings_.level});
        return {advice_text(advice), [advice](Json& reply) { add_advice(reply, advice); }};
    }

    void reply(const Remark& remark) {
        desk_.save();
        report_on_saving();
        if (!json_) {
            print_line((remark.words.empty() ? "" : remark.words + "\n") +
                       state_text(session_.game()) + "\n");
            return;
        }
        Json state = state_json(session_.game());
        state.set("saved", Json::boolean(!session_.trouble()));
        if (remark.add_fields) remark.add_fields(state);
        print_line(state.text());
    }

    void report_on_saving() {
        for (const app::Notices::Notice& notice : notices_.take())
            complain(notice.words);
        const std::optional<std::string>& trouble = session_.trouble();
        if (trouble && saving_) complain(tr("not saving: {}", *trouble));
        if (!trouble && !saving_) complain(tr("saving again"));
        saving_ = !trouble;
    }

    bool json_;
    const app::Settings& settings_;
    app::Desk& desk_;
    app::Notices& notices_;
    app::Session& session_ = *desk_.session();
    engine::Coach coach_;
    bool saving_ = true;
};

} // namespace

void play_in_lines(const CommandLine& options, const app::Settings& settings, app::Desk& desk,
                   app::Notices& notices, engine::Solutions& solutions) {
    launch(options, desk);
    LineMode(options.has(Option::json), settings, desk, notices, solutions).run();
}

} // namespace cli
