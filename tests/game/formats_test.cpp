#include "support/helpers.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace testing {
namespace {

constexpr const char* small_record =
    "2048-record 1\nsize: 4x4\nstart: 0,0,0,0/0,2,0,0/0,2,0,0/0,0,0,0\n\nL 2 d2 350\nD 4 b2\n";

game::Game read(const std::string& bytes) {
    return game::read_game(bytes, 1).game;
}

std::string refusal_of(const std::string& bytes) {
    return error_of([&] { read(bytes); });
}

std::string as_utf16(std::string_view utf8, bool little_endian) {
    std::string bytes;
    while (!utf8.empty()) {
        const char32_t character = text::take_character(utf8);
        for (const int shift : {0, 8})
            bytes += static_cast<char>(character >> (little_endian ? shift : 8 - shift) & 0xff);
    }
    return bytes;
}

std::vector<std::string> other_ways_to_save(const std::string& bytes) {
    const std::string utf8 = text::decode(bytes);
    const std::string crlf = replaced(utf8, "\n", "\r\n");
    return {bytes,
            utf8,
            crlf,
            replaced(utf8, "\n", "\r"),
            "\ufeff" + utf8,
            as_utf16("\ufeff" + crlf, true),
            as_utf16("\ufeff" + utf8, false),
            as_utf16(utf8, true),
            std::string(text::trim(utf8)),
            "\n  " + replaced(replaced(utf8, " ", " \t "), "\n", "  \n\n ") + " \n",
            "My best game: 2048!\n\n```text\n" + utf8 + "\n```\nGood luck beating it.\n"};
}

TEST_CASE("a record is played by the rules") {
    const game::Game game = read(small_record);
    CHECK(game::board_text(game.board()) == "0,0,0,0/0,4,0,0/0,0,0,0/4,0,0,2");
    CHECK(game.position().score == 4);
    CHECK(game.steps()[0].delay == 350);
    CHECK(game.steps()[1].delay == game::unknown_delay);
    CHECK(read("2048-RECORD  1\n# note: this\nWeather: fine\nSTART ： 0000010001000000\nl 2 D2 # "
               "good\nｄ　４　ｂ２")
              .board() == game.board());
}

TEST_CASE("files of format version 1 keep their meaning however they are saved") {
    for (const char* name : {"record-1.2048", "verse-1.vrs"})
        for (const std::string& bytes : other_ways_to_save(fixture(name))) {
            const game::Game game = read(bytes);
            CHECK(game::board_text(game.board()) == "4,16,4/2,32,8/8,4,2");
            CHECK(game.position().score == 196);
            CHECK(game.cursor() == 32);
        }
    CHECK(game::read_game(fixture("record-1.2048"), 1).player == "小明");
}

TEST_CASE("games from the original and from a real player give their results" *
          doctest::skip(lacks_shared_cases())) {
    const auto cases = table_rows(shared_cases() / "games/expected.tsv");
    REQUIRE(cases.size() == 4);
    for (const auto& row : cases)
        for (const std::string& bytes :
             other_ways_to_save(content_of(shared_cases() / "games" / row[0]))) {
            const game::Game game = read(bytes);
            CHECK(std::vector<std::string>{
                      row[0], std::to_string(game.cursor()), std::to_string(game.position().score),
                      game::tile_text(core::largest_tile(game.board())), game.over() ? "1" : "0",
                      game::board_text(game.board())} == row);
        }
}

TEST_CASE("a bad record is refused with its line") {
    const std::vector<std::array<std::string, 3>> cases{
        {"record 1", "record 2", "line 1: this release reads record version 1"},
        {"size: 4x4", "size: 5x5", "line 3: the size is 5x5"},
        {"size: 4x4", "seed: 1", "line 5: the spawn contradicts the seed"},
        {"size: 4x4", "four-chance: 0", "line 6: a 4 cannot spawn"},
        {"size: 4x4", "date: soon", "line 2: 'soon'"},
        {"start:", "begin:", "line 5: the record has no 'start'"},
        {"L 2 d2", "L 2 a2", "line 5: the spawn's cell a2"},
        {"L 2 d2", "L 2 e2", "line 5: the spawn is outside"},
        {"L 2 d2", "L 2 d0", "line 5: the spawn is outside"},
        {"L 2 d2", "L 8 d2", "line 5: a spawn is a 2 or a 4"},
        {"350", "-350", "line 5: 'L 2 d2 -350' is not a move"},
        {"350", "0:35", "line 5: 'L 2 d2 0:35' is not a move"},
        {"D 4 b2", "D 4", "line 6: 'D 4' is not a move"},
        {"D 4 b2", "```\nD 4 b2", "line 7: more moves follow"},
        {"D 4 b2", "goal: 8", "line 6: 'goal' must come before"},
        {"0,0,0,0/0,2,0,0/0,2", "0,0,0,0/2,0,0,0/2,0", "line 5: moving left changes nothing"}};
    for (const auto& bad : cases)
        CHECK_CONTAINS(refusal_of(replaced(small_record, bad[0], bad[1])), bad[2]);
    CHECK_CONTAINS(refusal_of(""), "empty");
    CHECK_CONTAINS(refusal_of("hello"), "not a game");
}

TEST_CASE("a bad 2048verse replay is refused with its move") {
    CHECK(game::board_text(read("4x4-1_00000g").board()) == "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    CHECK_CONTAINS(refusal_of("4x4-1_00000g00"), "move 1: the replay is cut short");
    CHECK_CONTAINS(refusal_of("4x4-1_00000g0!0"), "move 1: '!'");
    CHECK_CONTAINS(refusal_of("4x4-1_00000g000"), "move 1: moving up changes nothing");
    CHECK_CONTAINS(refusal_of("4x4-1_000000"), "opening tile 2");
    CHECK_CONTAINS(refusal_of("9x9-1_00000g"), "8x8");
}

TEST_CASE("a Latin-1 replay that is also valid UTF-8 is read") {
    CHECK(game::board_text(read("8x8-1_\xc3\xa4"
                                "000g")
                               .board())
              .starts_with("0,2,0"));
}

TEST_CASE("what is written is read back the same") {
    for (const core::Size size : {core::Size{2, 2}, {3, 5}, {8, 8}})
        for (const game::Format format : {game::Format::record, game::Format::verse}) {
            const game::Game game = random_game(9, size, 300);
            CHECK(std::ranges::equal(read(game::write_game({game, "", {}}, format)).steps(),
                                     game.steps()));
        }
}

TEST_CASE("a chosen board that equals the seed's opening keeps its own spawns") {
    game::Game game = game_from_board(game::board_text(seeded_game(1).board()));
    for (const core::Direction direction : core::directions)
        game.play(direction, 0);
    CHECK(read(game::write_game({game, "", {}}, game::Format::record)).board() == game.board());
}

TEST_CASE("2048verse keeps long delays roughly, and refuses what it cannot hold") {
    for (const std::uint32_t delay : {255U, 256U, 5'000U, 262'000U, 2'000'000U}) {
        game::Game game = seeded_game(42);
        game.play(core::Direction::left, delay);
        CHECK(read(game::write_game({game, "", {}}, game::Format::verse)).steps()[0].delay ==
              doctest::Approx(delay).epsilon(0.02));
    }
    CHECK_CONTAINS(error_of([] {
                       game::write_game({seeded_game(1, {9, 9}), "", {}}, game::Format::verse);
                   }),
                   "8x8");
    CHECK_CONTAINS(error_of([] {
                       game::write_game({game_from_board("8,2/0,0"), "", {}}, game::Format::verse);
                   }),
                   "two tiles");
}

TEST_CASE("too many moves are refused before any is played") {
    std::string record = small_record;
    for (std::size_t move = 0; move < game::most_moves_in_a_file; ++move)
        record += "L\n";
    CHECK_CONTAINS(refusal_of(record), "limit of 5,000,000 moves");
    CHECK_CONTAINS(refusal_of("4x4-1_" + std::string(3 * (game::most_moves_in_a_file + 3), '0')),
                   "limit of 5,000,000 moves");
}

} // namespace
} // namespace testing
