#include "support/driver.h"
#include "text/languages.h"
#include "text/lines.h"
#include "text/unicode.h"
#include "text/width.h"
#include "ui/board/board_view.h"

#include <set>

namespace testing {
namespace {

using ui::ColourDepth;

constexpr std::array all_depths{ColourDepth::direct, ColourDepth::indexed, ColourDepth::eight,
                                ColourDepth::none};

// Keys to press, and the screen that they must lead to.
struct Step {
    const char* keys;
    const char* screen;
    std::string awaited{};
};

void walk(Driver& driver, const std::function<void()>& look, const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        driver.press(step.keys);
        driver.wait(std::chrono::seconds(1));
        driver.wait_for(step.awaited);
        driver.require_screen(step.screen);
        look();
    }
}

void tour_the_menus(Driver& driver, const std::function<void()>& look) {
    const auto visit = [&](const char* label, const std::vector<Step>& steps) {
        driver.open_menu();
        driver.choose(label);
        walk(driver, look, steps);
    };
    driver.open_menu();
    walk(driver, look, {{"home", "MainMenu"}, {"page-down", "MainMenu"}, {"end", "MainMenu"}});
    visit("Board size", {{"", "Prompt"}, {"enter", "Prompt"}});
    visit("Leaderboards", {{"", "Leaderboard"},
                           {"tab", "Leaderboard"},
                           {"tab right", "Leaderboard"},
                           {"left f", "Leaderboard"},
                           {"b f enter", "Replay"},
                           {"end", "Replay"}});
    visit("Practice", {{"", "Practice"}, {"up enter", "Practice"}, {"enter", "Practice"}});
    visit("Statistics", {{"", "Statistics"}, {"end", "Statistics"}, {"tab", "Statistics"}});
    visit("History", {{"", "History"}, {"e", "Choice"}, {"esc x", "Choice"}});
    visit(
        "Players",
        {{"", "Players"}, {"end enter", "Prompt"}, {"名 enter", "Prompt"}, {"x enter", "Prompt"}});
    visit("Settings", {{"", "Settings"},
                       {"end", "Settings"},
                       {"enter", "Bindings"},
                       {"enter", "Choice"},
                       {"esc down down enter", "Capture"},
                       {"s", "Choice"},
                       {"esc page-down", "Bindings"},
                       {"page-down", "Bindings"},
                       {"end", "Bindings"}});
    visit("How to play", {{"", "Help"}, {"end", "Help"}});
    for (int page = 2; page <= 4; ++page)
        walk(driver, look, {{"right", "Help", std::to_string(page) + "/4"}, {"end", "Help"}});
}

void tour_the_game(Driver& driver, const std::function<void()>& look) {
    driver.open(ui::Place::welcome);
    walk(driver, look, {{"", "Welcome"}});
    driver.start(game_from_board("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"));
    walk(driver, look,
         {{"x", "PlayScreen"},
          {"left", "PlayScreen"},
          {"enter r", "Choice"},
          {"esc n", "NewGame"},
          {"esc p", "Choice"},
          {"y", "PlayScreen"},
          {"x", "PlayScreen"}});
    driver.start(game_from_board("8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0"));
    walk(driver, look,
         {{"i", "Choice"},
          {"y", "PlayScreen", "0%"},
          {"right", "PlayScreen"},
          {"v", "Review", "%"},
          {"enter", "Retry"},
          {"down", "Retry", "%"}});
    driver.open(ui::Place::puzzles);
    walk(driver, look, {{"", "Puzzle"}, {"right", "Puzzle", "%"}});
    driver.open(ui::Place::lessons);
    walk(driver, look, {{"", "Lesson"}, {"right", "Lesson", text::tr("Not quite.")}});
    driver.open(ui::Place::editor);
    walk(driver, look,
         {{"2 right 2", "Editor"}, {"enter", "Choice"}, {"down down enter right", "Editor"}});
}

void tour(Driver& driver, const std::function<void()>& look) {
    driver.program.roster.register_and_sign_in("一二三四五六七八九十一二三四五六七八九十", "");
    driver.program.keep(random_game(1, {}, 500), driver.program.open_games.player().id);
    driver.program.roster.sign_in({});
    driver.program.keep(random_game(2, {}, 500));
    tour_the_menus(driver, look);
    tour_the_game(driver, look);
}

TEST_CASE("no screen is cut off or out of line, in either language at any usual size") {
    for (std::size_t language = 1; language <= text::languages().size(); ++language)
        for (const ui::Extent window :
             {ui::Extent{40, 12}, {60, 18}, {80, 24}, {120, 35}, {160, 48}}) {
            app::Settings settings;
            settings.language = language;
            Driver driver(window, settings);
            tour(driver, [&] {
                const std::string screen = driver.screen();
                CHECK_MESSAGE(driver.interface.frame().cut_texts().empty(),
                              text::join(driver.interface.frame().cut_texts(), "|"), "\n", screen);
                for (const std::string_view line : text::split(screen, "\n"))
                    REQUIRE(text::width(line) == window.width);
                // Curses cannot keep a wide character whole in the last two cells.
                for (const int x : {window.width - 2, window.width - 1})
                    CHECK(driver.interface.frame().at({x, window.height - 1}).glyph !=
                          ui::Canvas::continuation);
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
                const auto& [glyph, style, marks] = canvas.at({cell % 80, cell / 80});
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
        driver.window.size = {24, 8};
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
                if (!style.paper.is_default()) CHECK(ui::contrast(style.ink, style.paper) >= 4.5);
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

TEST_CASE("by default the page is the terminal's own, and its inks read on black and on white") {
    for (const ColourDepth depth : {ColourDepth::direct, ColourDepth::indexed}) {
        const ui::Theme theme = Driver({80, 24}, {}, depth).window.theme();
        CHECK(theme.page == ui::Style{});
        // No colour passes 4.58 on both black and white, and the best orange of the 256 has 4.46.
        // That fixes the lightness, and with it the contrast on Solarized's two pages.
        for (const auto& [page, least] :
             {std::pair{0x000000U, 4.45}, {0xffffff, 4.5}, {0x002b36, 3.15}, {0xfdf6e3, 4.15}})
            for (const ui::Style& style : {theme.muted, theme.accent, theme.good, theme.bad})
                CHECK(ui::contrast(style.ink, {ui::Colour::Kind::rgb, page}) >= least);
    }
}

TEST_CASE("in 256 colours the warm tiles deepen step by step") {
    const ui::Theme theme = Driver().window.theme();
    const ui::Colour black{ui::Colour::Kind::rgb, 0};
    for (const core::Exponent tile : {2, 3, 4, 5, 6, 8, 9, 10})
        CHECK(ui::contrast(theme.tile(tile).paper, black) <
              ui::contrast(theme.tile(tile - 1).paper, black));
}

// True if the tile's number is in text rather than block digits.
bool check_margin(const ui::Canvas& canvas, ui::PixelRect place, const ui::Style& tile) {
    bool has_text = false;
    for (int y = place.y; y < place.bottom(); ++y)
        for (int x = place.x; x < place.right(); ++x) {
            const ui::Canvas::Cell& drawn = canvas.at({x, y / 2});
            const bool is_text = drawn.glyph > U' ' && drawn.glyph < 0x80;
            const bool inked = is_text || drawn.glyph == (y % 2 == 0 ? U'▀' : U'▄');
            has_text = has_text || is_text;
            if (!place.inset(1, is_text ? 0 : 1).contains({x, y}))
                REQUIRE((inked ? drawn.style.ink : drawn.style.paper) == tile.paper);
        }
    return has_text;
}

TEST_CASE("a board has one style of digits, and none touches its tile's edge") {
    const core::Board board =
        game::parse_board("2,16,128,1024/16384,131072,1048576,4/8,64,512,2048/4,8,32,256");
    const ui::Theme theme = Driver().window.theme();
    for (int rows = 12; rows <= 60; ++rows) {
        CAPTURE(rows);
        ui::Canvas canvas({3 * rows, rows}, {}, false);
        const ui::BoardLayout layout = present(ui::fit_board({}, canvas.area(), theme.drawing));
        ui::draw_board(canvas, theme, layout, board);
        std::set<bool> in_text;
        for (core::Cell cell = 0; cell < 16; ++cell)
            in_text.insert(
                check_margin(canvas, layout.place_of(cell), theme.tile(board.cells[cell])));
        CHECK(in_text.size() == 1);
    }
}

// The colour that shows at a column and a half row.
ui::Colour pixel_at(const ui::Canvas& canvas, ui::Point pixel) {
    const ui::Canvas::Cell& cell = canvas.at({pixel.x, pixel.y / 2});
    return cell.glyph == (pixel.y % 2 == 0 ? U'▀' : U'▄') ? cell.style.ink : cell.style.paper;
}

std::u32string text_on(const ui::Canvas& canvas) {
    std::u32string text;
    for (int y = 0; y < canvas.area().height; ++y)
        for (int x = 0; x < canvas.area().width; ++x)
            text += canvas.at({x, y}).glyph < 0x80 ? canvas.at({x, y}).glyph : U' ';
    return text;
}

void check_marks(const ui::Theme& theme, int rows) {
    const core::Board board = game::parse_board("1024,2,4,0/8,16,32,64/128,256,512,2048/0,0,0,0");
    const std::bitset<core::max_cells> marked{0b1001};
    ui::Canvas canvas({3 * rows + 20, rows}, {}, theme.ascii);
    const ui::BoardLayout layout = present(ui::fit_board({}, canvas.area(), theme.drawing));
    ui::draw_board(canvas, theme, layout, board);
    const std::u32string before = text_on(canvas);
    ui::draw_marks(canvas, theme, layout, board, marked);
    CHECK(text_on(canvas) == before);
    for (core::Cell cell = 0; cell < 16; ++cell) {
        const ui::PixelRect place = layout.place_of(cell);
        const int middle = place.x + place.width / 2;
        const bool shows_mark =
            layout.gap.height > 0
                ? pixel_at(canvas, {middle, place.y - 1}) == theme.mark.paper &&
                      pixel_at(canvas, {middle, place.bottom()}) == theme.mark.paper
                : canvas.at({place.x, place.y / 2}).style == theme.mark;
        CHECK(shows_mark == marked[cell]);
    }
}

TEST_CASE("marked cells, and no others, stand out at every size, and no number changes") {
    for (const ColourDepth depth : all_depths)
        for (const bool ascii : {false, true})
            for (int rows = 4; rows <= 44; ++rows)
                check_marks(ui::make_theme(ui::palettes()[0], depth, ascii), rows);
}

TEST_CASE("a win or a loss leaves every tile readable, and each key is named once") {
    for (const ui::Extent window : {ui::Extent{24, 8}, {40, 12}, {80, 24}}) {
        Driver driver(window);
        driver.start(game_from_board("0,8,16,32/16,32,64,128/512,16,32,64/1024,32,64,256"));
        driver.press("left");
        driver.wait(std::chrono::seconds(1));
        const std::string screen = driver.screen();
        for (const char* tile : {" 8 ", " 128", "512", "1024", " 256"})
            CHECK_CONTAINS(screen, tile);
        CHECK_CONTAINS(screen, "Play again");
        CHECK(screen.find("Play again") == screen.rfind("Play again"));
    }
}

TEST_CASE("the score's pop-up covers no text, and a 2x4 board keeps its panel") {
    for (const ui::Extent window : {ui::Extent{50, 12}, {60, 18}, {80, 24}, {160, 48}}) {
        Driver driver(window);
        driver.start(game_from_board("512,512,0,0/0,0,0,0"));
        driver.press("left");
        driver.wait(std::chrono::milliseconds(300));
        std::string during = driver.screen();
        driver.wait(std::chrono::milliseconds(300));
        CHECK(replaced(during, "+1024", "     ") == driver.screen());
        if (window.width >= 80) CHECK(contains(during, "+1024"));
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
