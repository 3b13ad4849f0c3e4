#include "game/formats/readers.h"
#include "game/notation.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

#include <algorithm>

namespace game {
namespace {

using text::tr;

constexpr int largest_verse_side = 8;
constexpr std::size_t symbols_per_entry = 3;
constexpr std::array<std::uint32_t, 8> time_steps{1, 3, 12, 48, 192, 768, 3072, 12288};
constexpr std::array<std::uint32_t, 8> time_offsets{0,     256,   1024,   4096,
                                                    16384, 65536, 266734, 1053166};
constexpr std::uint32_t last_bucket = 7;
constexpr std::uint32_t last_multiplier = 255;

// The digits from 0 to 127. Each is one byte of Latin-1.
constexpr std::u32string_view verse_symbols =
    U"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾";
static_assert(verse_symbols.size() == 128);

struct Entry {
    core::Direction direction;
    core::Exponent tile;
    int column, row;
    std::uint32_t delay;
};

Entry decode_entry(std::span<const std::uint8_t> digits) {
    const std::uint32_t bits =
        std::uint32_t{digits[0]} << 14 | std::uint32_t{digits[1]} << 7 | digits[2];
    const std::uint32_t bucket = bits >> 10 & 7;
    const std::uint32_t multiplier = bits >> 13;
    const auto tile = static_cast<core::Exponent>((bits >> 2 & 3) + 1);
    if (tile > 2) throw text::Error(tr("a spawn is a 2 or a 4, not {value}", tile_text(tile)));
    const bool timed = bucket != last_bucket || multiplier != last_multiplier;
    return {core::directions[bits & 3], tile, static_cast<int>(bits >> 4 & 7),
            static_cast<int>(bits >> 7 & 7),
            timed ? time_offsets[bucket] + time_steps[bucket] * multiplier : unknown_delay};
}

void encode_entry(std::string& file, core::Size size, const Step& step) {
    std::uint32_t bucket = last_bucket;
    while (step.delay < time_offsets[bucket])
        --bucket;
    const std::uint32_t longest = bucket == last_bucket && step.delay != unknown_delay
                                      ? last_multiplier - 1
                                      : last_multiplier;
    const std::uint32_t multiplier =
        std::min((step.delay - time_offsets[bucket]) / time_steps[bucket], longest);
    const auto move = static_cast<std::uint32_t>(
        static_cast<int>(step.direction) | (step.spawn.tile - 1) << 2 |
        step.spawn.cell % size.columns << 4 | step.spawn.cell / size.columns << 7);
    const std::uint32_t bits = move | bucket << 10 | multiplier << 13;
    for (const int shift : {14, 7, 0})
        file += static_cast<char>(verse_symbols[bits >> shift & 0x7f]);
}

// A pasted replay may have been wrapped, so white space is skipped everywhere.
void read_digits(std::vector<std::uint8_t>& digits, std::string_view line) {
    while (!line.empty()) {
        const char32_t symbol = text::take_character(line);
        if (symbol == U' ' || symbol == U'\t') continue;
        const std::size_t digit = verse_symbols.find(symbol);
        if (digit == std::u32string_view::npos)
            throw text::Error(
                tr("{subject}: {detail}", place_of_entry(digits.size() / symbols_per_entry),
                   tr("{symbol} is not a 2048verse symbol", text::quote(text::to_utf8(symbol)))));
        digits.push_back(static_cast<std::uint8_t>(digit));
    }
}

void check_verse_size(core::Size size) {
    if (std::max(size.rows, size.columns) > largest_verse_side)
        throw text::Error(tr("a 2048verse board goes up to 8x8, not {size}", size_text(size)));
}

Game play_digits(core::Size size, std::span<const std::uint8_t> digits, std::uint64_t spare_seed) {
    std::size_t index = 0;
    const auto entry = [&] {
        if (digits.size() < (index + 1) * symbols_per_entry)
            throw text::Error(tr("the replay is cut short"));
        return decode_entry(digits.subspan(index * symbols_per_entry));
    };
    try {
        Setup setup = recorded_setup(size, spare_seed);
        for (; index < core::opening_spawns; ++index) {
            const Entry tile = entry();
            place_opening_tile(setup.start, tile.row, tile.column, tile.tile);
        }
        Game game(setup);
        for (; index * symbols_per_entry < digits.size(); ++index) {
            const Entry move = entry();
            append_checked(game, move.direction, move.row, move.column, move.tile, move.delay);
        }
        return game;
    } catch (const text::Error& error) {
        throw text::Error(tr("{subject}: {detail}", place_of_entry(index), error.what()));
    }
}

} // namespace

std::string place_of_entry(std::size_t entry) {
    return entry < core::opening_spawns ? tr("opening tile {number}", entry + 1)
                                        : tr("move {number}", entry + 1 - core::opening_spawns);
}

void check_entry_count(std::size_t entries) {
    check_move_count(std::max<std::size_t>(entries, core::opening_spawns) - core::opening_spawns);
}

bool is_verse_header(std::string_view line) {
    const auto skip = [&](std::string_view characters) {
        const std::size_t length = std::min(line.find_first_not_of(characters), line.size());
        line.remove_prefix(length);
        return length > 0;
    };
    constexpr std::string_view digits = "0123456789";
    if (!(skip(digits) && skip("xX") && skip(digits) && skip("-"))) return false;
    const std::size_t mode_end = line.find_first_of("_ ");
    return mode_end != std::string_view::npos && line[mode_end] == '_';
}

bool is_latin1_verse(std::string_view bytes) {
    if (!is_verse_header(bytes)) return false;
    const std::string_view symbols = text::trim(bytes.substr(bytes.find('_') + 1));
    return symbols.size() % symbols_per_entry == 0 &&
           std::ranges::all_of(symbols, [](unsigned char byte) {
               return verse_symbols.find(byte) != std::u32string_view::npos;
           });
}

Record read_verse(std::string_view first_line, text::LineReader& lines, std::uint64_t spare_seed) {
    const core::Size size = parse_size(first_line.substr(0, first_line.find('-')));
    check_verse_size(size);
    std::vector<std::uint8_t> digits;
    read_digits(digits, first_line.substr(first_line.find('_') + 1));
    for (auto line = lines.next(); line && !is_code_fence(text::trim(*line)); line = lines.next())
        read_digits(digits, text::trim(*line));
    check_entry_count(digits.size() / symbols_per_entry);
    return {play_digits(size, digits, spare_seed), "", std::nullopt};
}

std::string write_verse(const Game& game) {
    const core::Board& start = game.setup().start;
    check_verse_size(start.size);
    if (!could_be_dealt(start))
        throw text::Error(
            tr("a 2048verse replay must start from two tiles of 2 or 4; use the record format"));
    std::string file = size_text(start.size) + "-1_";
    for (core::Cell cell = 0; cell < core::cell_count(start.size); ++cell)
        if (start.cells[cell] != 0)
            encode_entry(file, start.size,
                         {core::Direction::up, {cell, start.cells[cell]}, unknown_delay});
    for (const Step& step : game.played())
        encode_entry(file, start.size, step);
    return file;
}

} // namespace game
