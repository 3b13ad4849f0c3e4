#include "cli/commands.h"
#include "cli/output.h"
#include "engine/coach.h"
#include "game/notation.h"
#include "os/system.h"
#include "store/listings.h"
#include "store/session.h"
#include "text/lines.h"
#include "text/unicode.h"
#include "text/width.h"
#include "ui/stage/play_clock.h"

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

store::Session open_session(Invocation& invocation) {
    std::optional<game::Game> game = requested_game(invocation);
    const store::Player player = invocation.acting_player();
    if (!invocation.options.has(Option::continue_game))
        return {invocation.store(), player.id,
                game ? std::move(*game) : game::Game(game::dealt_setup({}, os::entropy()))};
    const auto latest = store::latest_unfinished_game(invocation.readable_store(), player.id);
    auto stored = latest ? store::load_game(invocation.store(), latest->id) : std::nullopt;
    if (!stored) throw text::Error(tr("there is no unfinished game to continue"));
    return {invocation.store(), player.id, std::move(*stored)};
}

class LineMode {
public:
    explicit LineMode(Invocation& invocation)
        : invocation_(invocation), session_(open_session(invocation)) {}

    void run() {
        clock_.restart(os::steady_now());
        reply({});
        while (const std::optional<std::string> line = read_command_line()) {
            const std::string command = text::fold(text::trim(*line));
            if (command.empty()) continue;
            const ui::Time now = os::steady_now();
            session_.add_play_time(clock_.take(now));
            clock_.restart(now);
            if (command == "quit") break;
            reply(obey(command));
        }
        session_.save_patiently();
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
        const engine::Advice advice = coach_.advise(
            {session_.game().board(), session_.game().rules(), invocation_.settings.level});
        return {advice_text(advice), [advice](Json& reply) { add_advice(reply, advice); }};
    }

    void reply(const Remark& remark) {
        session_.save();
        report_on_saving();
        if (!invocation_.wants_json()) {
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
        if (const auto notice = invocation_.store().take_notice()) complain(*notice);
        if (const auto notice = session_.take_notice()) complain(*notice);
        const std::optional<std::string>& trouble = session_.trouble();
        if (trouble && saving_) complain(tr("not saving: {}", *trouble));
        if (!trouble && !saving_) complain(tr("saving again"));
        saving_ = !trouble;
    }

    Invocation& invocation_;
    store::Session session_;
    ui::PlayClock clock_;
    engine::Solutions solutions_{invocation_.surroundings.cache_folder};
    engine::Coach coach_{solutions_};
    bool saving_ = true;
};

} // namespace

void play_in_lines(Invocation& invocation) {
    LineMode(invocation).run();
}

} // namespace cli
