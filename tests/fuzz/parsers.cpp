// A libFuzzer target for each of our parsers; FUZZ_PARSER names the one to run. Besides not
// crashing, whatever is accepted must survive being written and read again.

#include "game/formats/game_file.h"
#include "game/notation.h"
#include "os/system.h"
#include "support/crc32.h"
#include "text/translate.h"
#include "ui/input/bindings.h"

#include <cstdlib>

namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

template <typename Parse>
auto accepted(Parse parse) -> std::optional<decltype(parse())> {
    try {
        return parse();
    } catch (const text::Error& error) {
        require(std::string_view(error.what()).find('\n') == std::string_view::npos);
        return std::nullopt;
    }
}

void fuzz_game_file(std::string_view bytes, game::Format format) {
    const auto record = accepted([&] { return game::read_game(bytes, 1); });
    const auto written =
        record ? accepted([&] { return game::write_game(*record, format); }) : std::nullopt;
    if (!record || !written) return;
    const game::Game again = game::read_game(*written, 2).game;
    require(again.board() == record->game.board() &&
            again.position().score == record->game.position().score);
}

// A fuzzer cannot find a checksum, so each input is also tried with the right one.
void fuzz_next(std::string_view bytes) {
    fuzz_game_file(bytes, game::Format::record);
    fuzz_game_file(testing::with_crc32(std::string(bytes)), game::Format::record);
}

// Each input is also tried as the symbols after a header, where most of its changes count.
void fuzz_old_verse(std::string_view bytes) {
    fuzz_game_file(bytes, game::Format::verse);
    fuzz_game_file("replay_" + std::string(bytes), game::Format::verse);
}

void fuzz_board(std::string_view bytes) {
    if (const auto board = accepted([&] { return game::parse_board(bytes); }))
        require(game::parse_board(game::board_text(*board)) == *board);
    if (const auto size = accepted([&] { return game::parse_size(bytes); }))
        require(core::is_valid(*size));
}

void fuzz_config(std::string_view bytes) {
    const auto lines = accepted([&] { return store::parse_config(bytes); });
    if (!lines) return;
    app::Settings settings;
    auto warnings = app::apply_config(settings, *lines);
    const ui::Keymap keymap = ui::keymap_from(settings.bindings, warnings);
    // A file may leave any other action without a key.
    using ui::Action;
    for (const Action action : {Action::up, Action::down, Action::left, Action::right,
                                Action::select, Action::back, Action::quit})
        require(!keymap.keys(action).empty());
    for (const ui::ActionInfo& info : ui::actions())
        for (const ui::Key key : keymap.keys(info.action))
            require(!keymap.rival(info.action, key));
    const auto saved = accepted([&] { return store::edit_config(bytes, {{"sound", "bell"}}); });
    if (!saved) return;
    app::Settings edited;
    app::apply_config(edited, store::parse_config(*saved));
    settings.sound = app::SoundChoice::bell;
    require(app::config_changes(settings, edited).empty());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::string parser = os::environment("FUZZ_PARSER").value_or("record");
    const std::string_view bytes(data, size);
    if (parser == "board")
        fuzz_board(bytes);
    else if (parser == "next")
        fuzz_next(bytes);
    else if (parser == "old-verse")
        fuzz_old_verse(bytes);
    else if (parser == "config")
        fuzz_config(bytes);
    else
        fuzz_game_file(bytes, parser == "verse" ? game::Format::verse : game::Format::record);
    return 0;
}
