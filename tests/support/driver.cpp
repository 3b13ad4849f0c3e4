#include "support/driver.h"

#include "text/languages.h"
#include "text/lines.h"
#include "text/unicode.h"
#include "text/width.h"

#include <thread>
#include <typeinfo>

namespace testing {

namespace {

app::Preferences preferences_in(const TemporaryFolder& folder, const app::Settings& settings) {
    app::Preferences preferences(folder / "config");
    preferences.assume_locale({.unicode = true});
    preferences.override_with(settings);
    return preferences;
}

} // namespace

Driver::Driver(ui::Extent size, const app::Settings& settings, ui::ColourDepth depth, Kept kept)
    : preferences(preferences_in(folder, settings)),
      program(kept == Kept::on_disk ? store::Store(folder.path()) : store::Store::temporary(),
              app::Folders::all_in(folder.path()), preferences.current(), solutions),
      interface(preferences, program, {depth}) {
    window.size = size;
    send(ui::Tick{});
}

Driver::~Driver() {
    window.screens.close_all();
    window.screens.settle();
    text::set_language(text::languages().front());
}

void Driver::open_menu() {
    window.screens.close_all();
    open(ui::open_main_menu);
}

void Driver::start(game::Game game) {
    program.open_games.open(std::move(game));
    open(ui::open_game);
}

void Driver::send(const decltype(ui::Event::what)& what) {
    interface.handle({what, now_});
}

void Driver::press(std::string_view names) {
    for (const std::string_view name : text::split(names, " "))
        send(present(ui::key_named(name)));
}

void Driver::type(std::string_view characters) {
    while (!characters.empty())
        send(ui::character_key(text::take_character(characters)));
}

void Driver::choose(std::string_view label) {
    const std::string words = text::tr(label);
    constexpr int longest_menu = 40;
    if (!find(words)) press("home");
    for (int row = 0; row < longest_menu && !find(words); ++row)
        press("down");
    REQUIRE_MESSAGE(find(words), words, " is not in\n", screen());
    const ui::Point place = present(find(words));
    drag(place, place);
}

void Driver::drag(ui::Point from, ui::Point to) {
    interface.frame();
    send(ui::Mouse{ui::Mouse::Kind::press, from});
    send(ui::Mouse{ui::Mouse::Kind::release, to});
}

void Driver::wait(ui::Time time) {
    now_ += time;
    send(ui::Tick{});
}

void Driver::wait_for(std::string_view words) {
    constexpr int most_looks = EMULATED ? 400'000 : 20'000;
    for (int looks = 0; looks < most_looks && !find(words); ++looks) {
        std::this_thread::sleep_for(ui::Time(1));
        wait(ui::frame_time);
    }
    REQUIRE_MESSAGE(find(words), screen());
}

std::string Driver::screen() {
    const ui::Canvas& canvas = interface.frame();
    std::string shown;
    for (int y = 0; y < canvas.area().height; ++y) {
        for (int x = 0; x < canvas.area().width; ++x)
            if (canvas.at({x, y}).glyph != ui::Canvas::continuation)
                for (const char32_t character : canvas.at({x, y}).characters())
                    text::append(shown, character);
        shown += '\n';
    }
    return shown;
}

std::optional<ui::Point> Driver::find(std::string_view words) {
    const std::string shown = screen();
    text::LineReader lines(shown);
    while (const auto line = lines.next())
        if (const std::size_t at = line->find(words); at != std::string_view::npos)
            return ui::Point{text::width(line->substr(0, at)), lines.number() - 1};
    return std::nullopt;
}

void Driver::require_screen(std::string_view name) {
    const ui::Screen& top = window.screens.top();
    REQUIRE_MESSAGE(contains(typeid(top).name(), name), name, " is not showing:\n", screen());
}

const game::Game& Driver::game() {
    if (!program.open_games.current()) throw std::runtime_error("no game is open");
    return program.open_games.current()->game();
}

} // namespace testing
