#include "support/driver.h"
#include "term/batches.h"
#include "text/lines.h"
#include "text/unicode.h"
#include "text/width.h"

#include <set>

namespace testing {
namespace {

using ui::ColourDepth;

constexpr std::array all_depths{ColourDepth::direct, ColourDepth::indexed, ColourDepth::eight,
                                ColourDepth::none};

void tour_the_menus(Driver& driver, const std::function<void()>& look) {
    const auto visit = [&](std::initializer_list<const char*> labels,
                           std::initializer_list<const char*> keys) {
        driver.open_menu();
        for (const char* label : labels) {
            driver.choose(label);
            look();
        }
        for (const char* key : keys) {
            driver.press(key);
            look();
        }
    };
    visit({}, {"home", "page-down", "end"});
    visit({"Board size"}, {"enter"});
    visit({"Leaderboards"}, {"tab", "tab right", "left enter", "end"});
    visit({"Statistics"}, {"end", "tab"});
    visit({"History"}, {"e", "esc x"});
    visit({"Players", "Register a player"}, {"名 enter", "x enter"});
    visit({"Settings"}, {"end", "enter", "enter", "esc down down enter", "s", "esc page-down",
                         "page-down", "end"});
    visit({"How to play"}, {"end", "right", "end", "right", "end"});
}

void tour_the_game(Driver& driver, const std::function<void()>& look) {
    driver.open(ui::Place::welcome);
    look();
    driver.start(game_from_board("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"));
    for (const char* keys : {"x", "left", "enter r", "esc n", "esc p", "x"}) {
        driver.press(keys);
        look();
    }
    driver.start(game_from_board("8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0"));
    driver.press("i");
    driver.wait_for(text::tr("Hint: {}", ""));
    look();
    driver.press("right");
    look();
    driver.press("v");
    driver.wait_for("%");
    look();
}

void tour(Driver& driver, const std::function<void()>& look) {
    keep(driver.store,
         store::register_player(driver.store, "一二三四五六七八九十一二三四五六七八九十", "").id,
         random_game(1, {}, 500));
    keep(driver.store, guest, random_game(2, {}, 500));
    tour_the_menus(driver, look);
    tour_the_game(driver, look);
}

TEST_CASE("no screen is cut off or out of line, in either language at any usual size") {
    for (const app::LanguageChoice language :
         {app::LanguageChoice::english, app::LanguageChoice::chinese})
        for (const ui::Extent window :
             {ui::Extent{40, 12}, {60, 18}, {80, 24}, {120, 36}, {200, 55}}) {
            app::Settings settings;
            settings.language = language;
            Driver driver(window, settings);
            tour(driver, [&] {
                const std::string screen = driver.screen();
                CHECK_MESSAGE(driver.interface.frame().cut_texts().empty(),
                              text::join(driver.interface.frame().cut_texts(), "|"), "\n", screen);
                for (const std::string_view line : text::split(screen, "\n"))
                    REQUIRE(text::width(line) == window.width);
            });
        }
}

TEST_CASE("with --ascii every screen is ASCII, and without colour it has none") {
    for (const ColourDepth depth : all_depths) {
        app::Settings settings;
        settings.ascii = true;
        Driver driver({80, 24}, settings, depth);
        tour(driver, [&] {
            const ui::Canvas& canvas = driver.interface.frame();
            bool plain = true;
            for (int cell = 0; cell < 80 * 24; ++cell) {
                const auto& [glyph, style] = canvas.at({cell % 80, cell / 80});
                plain = plain && (glyph < 0x80 || text::width(glyph) == 2) &&
                        (depth != ColourDepth::none ||
                         (style.ink.is_default() && style.paper.is_default()));
            }
            CHECK_MESSAGE(plain, driver.screen());
        });
    }
}

TEST_CASE("every size fits 80x24 with its numbers whole, and 4x4 fits 24x8") {
    const auto check_fit = [](Driver& driver, core::Size size) {
        game::Setup setup = seeded_game(1, size).setup();
        setup.start = {size, {12}};
        setup.start.cells[core::cell_count(size) - 1] = 18;
        driver.start(game::Game(setup));
        const std::string screen = driver.screen();
        CHECK_MESSAGE(driver.interface.frame().cut_texts().empty(), screen);
        for (const char* words : {"Score", "Best", "Moves", "Largest", "Time"})
            CHECK_CONTAINS(screen, words);
    };
    for (const ColourDepth depth : {ColourDepth::indexed, ColourDepth::none}) {
        Driver driver({80, 24}, {}, depth);
        for (int size = 0; size < 81; ++size)
            check_fit(driver, {2 + size / 9, 2 + size % 9});
        driver.stage.window = {24, 8};
        check_fit(driver, {});
        CHECK(driver.find("4096"));
        CHECK(driver.find("256K"));
    }
}

TEST_CASE("every tile reads at 4.5:1, and has its own colour where there are enough") {
    for (const ui::Palette& palette : ui::palettes())
        for (const ColourDepth depth : {ColourDepth::direct, ColourDepth::indexed}) {
            const ui::Theme theme = ui::make_theme(palette, depth, false);
            CAPTURE(&palette - ui::palettes().data());
            std::set<ui::Colour> seen{theme.empty.paper, theme.board.paper};
            for (core::Exponent tile = 1; tile <= 17; ++tile) {
                CAPTURE(game::tile_text(tile));
                CHECK(ui::contrast(theme.tile(tile).ink, theme.tile(tile).paper) >= 4.5);
                CHECK(seen.insert(theme.tile(tile).paper).second);
            }
            for (const ui::Style& style : {theme.page, theme.muted, theme.accent, theme.good,
                                           theme.bad, theme.card, theme.warning})
                CHECK(ui::contrast(style.ink, style.paper) >= 4.5);
        }
    CHECK(ui::contrast({ui::Colour::Kind::rgb, 0x767676}, {ui::Colour::Kind::indexed, 231}) ==
          doctest::Approx(4.54).epsilon(0.005));
}

TEST_CASE("in eight colours neighbouring tiles differ and read well, on the terminal's own page") {
    for (const ui::Palette& palette : ui::palettes()) {
        const ui::Theme theme = ui::make_theme(palette, ColourDepth::eight, false);
        CHECK(theme.page == ui::Style{});
        for (core::Exponent tile = 1; tile <= 17 && theme.drawing != ui::TileDrawing::outlines;
             ++tile) {
            ui::Style style = theme.tile(tile);
            if (style.bold) style.ink.value += 8;
            CHECK(ui::contrast(style.ink, style.paper) >= 4.5);
            CHECK(style.paper != theme.tile(tile + 1).paper);
        }
    }
}

TEST_CASE("batches hold each changed cell once, in a style that looks the same") {
    for (const ColourDepth depth : all_depths) {
        Driver driver({80, 24}, {}, depth);
        driver.start(game_from_board("2,2,4,4/2048,2048,0,0/0,0,128,128/8,0,0,8"));
        const ui::Canvas& canvas = driver.interface.frame();
        std::vector<ui::Point> everywhere(80 * 24);
        for (int cell = 0; cell < 80 * 24; ++cell)
            everywhere[cell] = {cell % 80, cell / 80};
        std::set<int> sent;
        for (const term::Batch& batch : term::batches_of(canvas, everywhere))
            for (const ui::Point point : batch.cells) {
                ui::Style style = canvas.at(point).style;
                if (canvas.at(point).glyph == U' ' && !style.reverse && !style.underline)
                    style = {batch.style.ink, style.paper, batch.style.bold};
                REQUIRE(batch.style == style);
                REQUIRE(sent.insert(point.y * 80 + point.x).second);
            }
        CHECK(sent.size() == everywhere.size());
    }
}

TEST_CASE("covering half of a wide character removes the other half") {
    ui::Canvas canvas({4, 1}, {}, false);
    canvas.write({0, 0}, "中文", {});
    canvas.write({1, 0}, "ab", {});
    CHECK(canvas.at({0, 0}).glyph == U' ');
    CHECK(canvas.at({3, 0}).glyph == U' ');
    canvas.write({2, 0}, "abc", {});
    CHECK(canvas.cut_texts() == std::vector<std::string>{"abc"});
}

} // namespace
} // namespace testing
