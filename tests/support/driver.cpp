#include "support/driver.h"

#include "text/lines.h"
#include "text/unicode.h"
#include "text/width.h"
#include "ui/screens/launch.h"
#include "ui/screens/screens.h"

#include <thread>

namespace testing {

Driver::Driver(ui::Extent window, const ui::Settings& settings, ui::ColourDepth depth)
    : context(store, {depth, true, false, folder / "config", folder.path()}, settings, {}) {
    context.window = window;
    send(ui::Tick{});
}

Driver::~Driver() {
    context.screens.close_all();
    context.screens.settle();
    text::set_language(text::Language::english);
}

void Driver::open_menu() {
    context.screens.close_all();
    ui::open_main_menu(context);
    send(ui::Tick{});
}

void Driver::start(game::Game game) {
    ui::start_game(context, std::move(game));
    send(ui::Tick{});
}

void Driver::send(const decltype(ui::Event::what)& what) {
    app.handle({what, now_, text::Date(std::chrono::days(20'000))});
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
    app.frame();
    send(ui::Mouse{ui::Mouse::Kind::press, from});
    send(ui::Mouse{ui::Mouse::Kind::release, to});
}

void Driver::wait(ui::Time time) {
    now_ += time;
    send(ui::Tick{});
}

void Driver::wait_for(std::string_view words) {
    constexpr int most_looks = 60'000;
    for (int looks = 0; looks < most_looks && !find(words); ++looks) {
        std::this_thread::sleep_for(ui::Time(1));
        wait(ui::frame_time);
    }
    REQUIRE_MESSAGE(find(words), screen());
}

std::string Driver::screen() {
    const ui::Canvas& canvas = app.frame();
    std::string shown;
    for (int y = 0; y < canvas.area().height; ++y) {
        for (int x = 0; x < canvas.area().width; ++x)
            if (const char32_t glyph = canvas.at({x, y}).glyph; glyph != ui::Canvas::continuation)
                text::append(shown, glyph);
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

const game::Game& Driver::game() {
    if (!context.session) throw std::runtime_error("no game is in hand");
    return context.session->game();
}

} // namespace testing
