#include "support/crc32.h"
#include "support/helpers.h"
#include "text/encoding.h"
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
    CHECK_CONTAINS(refusal_of(as_utf16(small_record, true)), "byte-order mark");
    CHECK_CONTAINS(refusal_of(as_utf16("\ufeffab", true) + "c"), "UTF-16");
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

TEST_CASE("an older 2048verse replay gives the same game as its record, without times") {
    const std::string file = fixture("verse-old.txt");
    const game::Game recorded = read(fixture("record-1.2048"));
    const std::string wrapped = std::string(file).insert(12, "\r\n");
    for (const std::string& bytes : {file, file + "\r\n", file + " \t\n\n", "\ufeff" + wrapped,
                                     as_utf16("\ufeff" + file, true), "  " + file,
                                     "replay_best.txt\n```\n" + file + "\n```\nBeat it!"}) {
        const game::Game game = read(bytes);
        CHECK(game.board() == recorded.board());
        CHECK(game.cursor() == recorded.cursor());
        CHECK(game.steps()[0].delay == game::unknown_delay);
    }
    CHECK(read("replay_best.txt\n" + fixture("verse-1.vrs")).board() == recorded.board());
}

TEST_CASE("in an older 2048verse replay a space is a symbol, unless it is a stray one at the end") {
    const auto board_of = [](const char* file) { return game::board_text(read(file).board()); };
    CHECK(board_of("replay2x2_ 5") == "2,0/0,4");
    CHECK(board_of("replay2x2_5 \n") == "2,0/0,4");
    CHECK(board_of("replay2x2_5\u00a0") == "2,0/0,4");
    CHECK(board_of("replay2x3_%9 ") == "2,2,4/0,0,0");
    CHECK(board_of("replay2x3_%9   \n") == "2,2,4/0,0,0");
    CHECK(board_of("replay_ $á") == "4,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4");
}

TEST_CASE("an older 2048verse replay names its size after the header, or within it") {
    const core::Board board = read("replay3x3_$)ï").board();
    CHECK(board.size == core::Size{3, 3});
    for (const char* file : {"replay_3x3$)ï", "replay:3x3$)ï"})
        CHECK(read(file).board() == board);
    CHECK(read("replay: $á").board() == read("replay_ $á").board());
}

TEST_CASE("a 2048next replay with no opening tiles starts from its checkpoint") {
    const game::Game game = read("REPLAY_v1RPL_B64_UlBMMUQAAIIqoRMCAAAAAAAAgwIEcG93Mj9khEa39Dc=");
    CHECK(game::board_text(game.setup().start) == "1024,512,256,128/2,2,0,0/0,0,0,0/0,0,0,0");
    CHECK(game.cursor() == 1);
    CHECK_CONTAINS(refusal_of("REPLAY_v4C_abcd"), "another version");
}

TEST_CASE("a bad older 2048verse replay is refused with its move") {
    CHECK_CONTAINS(refusal_of("replay_$"), "opening tile 2: the replay is cut short");
    CHECK_CONTAINS(refusal_of("replay_ $á中"), "move 2: '中' is not a 2048verse symbol");
    CHECK_CONTAINS(refusal_of("replay_ $ á"), "move 1: moving up changes nothing");
    CHECK_CONTAINS(refusal_of("replay2x2_ $á"), "move 1: the spawn is outside");
    CHECK_CONTAINS(refusal_of("replay5x5_ $"), "up to 4x4");
}

TEST_CASE("a Latin-1 replay that is also valid UTF-8 is read") {
    CHECK(game::board_text(read("8x8-1_\xc3\xa4"
                                "000g")
                               .board())
              .starts_with("0,2,0"));
}

TEST_CASE("a comment may follow any line, but a name may hold a #") {
    const game::Record record =
        game::read_game("2048-record 1 # v1\nsize: 2x2 # note: small\nplayer: Ann #1 # me\nstart: "
                        "2,0/0,0#a\nR 2 a1 5 ＃ time: fast\n",
                        1);
    CHECK(game::board_text(record.game.board()) == "2,2/0,0");
    CHECK(record.game.steps()[0].delay == 5);
    CHECK(record.player == "Ann #1");
}

// The records of a 2048next replay of 2s at a1 and b1, with its checksum.
std::string next_replay(std::string_view records, std::string_view opening = {"\x44\0\2\0\1", 5}) {
    return with_crc32(std::string("RPL1").append(opening).append(records));
}

TEST_CASE("2048next replays are read, however they were pasted") {
    // Test values of jieChris/2048-next (MIT).
    const std::string prefix = "REPLAY_v1RPL_B64_";
    const std::string wrapped =
        prefix + "UlBMMUQAAhARg2QRAQAAAAEAAAACAAAAAwAAAA\nSDAgRwb3cyg2UBAAt7g2YAhMwwCkc=\n";
    for (const std::string& bytes : other_ways_to_save(wrapped))
        CHECK(game::board_text(read(bytes).board()) == "8,0,2,0/0,0,0,0/0,0,0,0/0,0,0,0");
    const game::Game untimed = read(prefix + "UlBMMUQAAgABP/////8PhCucGRo");
    CHECK(game::board_text(untimed.board()) == "4,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2");
    CHECK(untimed.steps()[0].delay == game::unknown_delay);
}

TEST_CASE("a 2048next replay's undone moves are dropped, and larger boards are read") {
    const game::Game undone = read(next_replay("\x3f\x05\x3a\x05\x81\x02\x01\x3f\x01\x80\x01\x82"
                                               "0123456789\x51\xac\x02\x84"));
    CHECK(game::board_text(undone.board()) == "0,0,0,4/4,0,0,0/0,0,0,0/0,0,0,0");
    CHECK(undone.steps().size() == 1);
    CHECK(undone.steps()[0].delay == 300);
    const game::Record large =
        game::read_game(next_replay("\x85\x03\x18\x01\x07", "\x55\x09\x01\xe8\x07\x2f"), 1);
    CHECK(game::board_text(large.game.board()).ends_with("/4,0,0,0,4"));
    CHECK(text::iso_time(present(large.date)) == "1970-01-01T00:00:01Z");
}

TEST_CASE("a 2048next replay of another game, or a broken one, is refused by name") {
    CHECK_CONTAINS(refusal_of(next_replay("\x83\x02\x09"
                                          "fibonacci")),
                   "'fibonacci'");
    CHECK_CONTAINS(refusal_of(next_replay("\x83\x08\x01\x03")), "spawns other than 2 and 4");
    CHECK_CONTAINS(refusal_of(next_replay("\x85\x05\x03\x01\x01")), "diagonal");
    CHECK_CONTAINS(refusal_of(next_replay("\x80\x01")), "past the start");
    CHECK_CONTAINS(refusal_of(next_replay("\x3f")), "move 1: the replay is cut short");
    CHECK_CONTAINS(refusal_of(next_replay("\x84") + "x"), "checksum");
    CHECK_CONTAINS(refusal_of("REPLAY_v1RPL_B64_UlBM!"), "base64");
}

TEST_CASE("a 2048verse export marks the opening tiles' times as unknown") {
    const std::string file = game::write_game({seeded_game(1), "", {}}, game::Format::verse);
    // The first symbol holds the top of the multiplier, and the last symbol is 127.
    CHECK(file[6] == '\xbe');
    CHECK(file[9] == '\xbe');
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
    CHECK_CONTAINS(refusal_of("replay_" + std::string(game::most_moves_in_a_file + 3, '0')),
                   "limit of 5,000,000 moves");
    CHECK_CONTAINS(refusal_of("4x4-1_" + std::string(3 * (game::most_moves_in_a_file + 3), '0')),
                   "limit of 5,000,000 moves");
}

} // namespace
} // namespace testing
