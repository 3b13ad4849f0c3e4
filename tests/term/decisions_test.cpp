#include "support/helpers.h"
#include "term/console_rules.h"
#include "term/key_decoder.h"
#include "term/terminal_names.h"

namespace testing {
namespace {

using namespace std::chrono_literals;
using ui::Key;

// The keys that come of these pieces, each sent that long after the last.
std::vector<Key> keys_of(std::initializer_list<std::string_view> pieces, ui::Time gap) {
    term::KeyDecoder decoder(
        {[](const std::string& sequence) {
             return sequence.substr(2) == "D" ? Key::left : Key::none;
         },
         [](std::string_view bytes) {
             return term::KeyDecoder::Character{static_cast<char32_t>(bytes[0]), 1};
         },
         25ms});
    std::vector<Key> keys;
    const auto feed = [&](std::string_view bytes, ui::Time now) {
        for (const term::Report& report : decoder.feed(bytes, now))
            if (const Key* key = std::get_if<Key>(&report)) keys.push_back(*key);
    };
    ui::Time now{};
    for (const std::string_view piece : pieces) {
        feed(piece, now);
        now += gap;
        if (const auto deadline = decoder.deadline(); deadline && deadline <= now)
            feed("", *deadline);
    }
    return keys;
}

TEST_CASE("an arrow is never read as a letter, wherever a slow link cuts it") {
    const std::vector left{Key::left};
    CHECK(keys_of({"\x1bO", "D"}, 150ms) == left);
    CHECK(keys_of({"\x1b[", "D"}, 900ms) == left);
    CHECK(keys_of({"\x1b", "[", "D"}, 20ms) == left);
    CHECK(keys_of({"\x1b", "OD"}, 150ms) == std::vector{Key::escape, Key::left});
    CHECK(keys_of({"\x1b", "["}, 150ms) == std::vector{Key::escape, ui::character_key(U'[')});
    CHECK(keys_of({"\x1b[1;", "3", "D"}, 150ms).empty());
    CHECK(keys_of({"\x1b\x1b[D"}, 150ms).empty());
    CHECK(keys_of({"\x1b\x1b"}, 30ms) == std::vector{Key::escape, Key::escape});
    CHECK(keys_of({"\x1b]", "a"}, 100ms) == std::vector{ui::character_key(U'a')});
    CHECK(keys_of({"\x1b[20", "0~was", "d\x1b[2", "01~\x1b[D"}, 150ms) == left);
}

TEST_CASE("exact colours are used where a terminal claims them, but never under GNU screen") {
    CHECK(term::has_exact_colours("xterm-kitty", "truecolor"));
    CHECK(term::has_exact_colours("xterm-direct", ""));
    CHECK_FALSE(term::has_exact_colours("xterm-256color", ""));
    CHECK_FALSE(term::has_exact_colours("screen-256color", "truecolor"));
    CHECK_FALSE(term::has_exact_colours("linux", "truecolor"));
    CHECK(term::entries_to_try("foot-extra").back() == "xterm-256color");
    CHECK(term::entries_to_try("linux") == std::vector<std::string>{"linux"});
}

TEST_CASE("on a Windows console, wide text is written at its own column") {
    using enum term::console::WideText;
    CHECK(term::console::wide_text_for(true, true) == measured);
    CHECK(term::console::wide_text_for(false, true) == overwritten);
    CHECK(term::console::wide_text_for(false, false) == padded);
    ui::Canvas canvas({12, 3}, {}, false);
    CHECK(term::console::overwriting_of(canvas).codes.empty());
    canvas.write({1, 1}, "得分 4 步", {{ui::Colour::Kind::indexed, 200}, {}, true});
    const term::console::Overwriting overwriting = term::console::overwriting_of(canvas);
    CHECK(overwriting.codes ==
          "\0337\x1b[2;2H\x1b[0;38;5;200m得分\x1b[2;9H\x1b[0;38;5;200m步\0338");
    CHECK(overwriting.rows == std::vector{1});
}

TEST_CASE("on a Windows console, bold spares the 256 colours, and clicks and Ctrl-C get through") {
    CHECK_FALSE(term::console::may_be_bold({{ui::Colour::Kind::indexed, 231}}));
    CHECK(term::console::may_be_bold({{ui::Colour::Kind::basic, 7}}));
    const auto reports = term::console::reports_of({.double_clicked = true}, {3, 4});
    REQUIRE(reports.size() == 2);
    CHECK(std::get<ui::Mouse>(reports[1]).kind == ui::Mouse::Kind::release);
    CHECK(std::get<ui::Mouse>(term::console::reports_of({.wheel_down = true}, {}).at(0)).kind ==
          ui::Mouse::Kind::wheel_down);
    CHECK(std::get<term::Request>(present(term::report_of_character(3))) == term::Request::quit);
}

} // namespace
} // namespace testing
