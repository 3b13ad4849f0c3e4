// The form in which 2048verse used to save replays: one symbol for each move, and no times.

#include "game/formats/readers.h"
#include "game/notation.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

namespace game {
namespace {

using text::tr;

constexpr std::string_view old_header_start = "replay";
constexpr int largest_old_side = 4;

// From 95 up: code page 850, from 0x80 on.
constexpr std::u32string_view high_symbols = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
constexpr std::size_t low_symbols = U'~' - U' ' + 1;
static_assert(low_symbols + high_symbols.size() == 128);

struct OldEntry {
    core::Direction direction;
    int row, column;
    core::Exponent tile;
};

OldEntry old_entry_of(char32_t symbol) {
    using enum core::Direction;
    constexpr std::array clockwise{up, right, down, left};
    // Copying from a web page can turn a space into a no-break space.
    if (symbol == U'\u00a0') symbol = U' ';
    const bool is_low = symbol >= U' ' && symbol <= U'~';
    if (!is_low && high_symbols.find(symbol) == std::u32string_view::npos)
        throw text::Error(
            tr("{symbol} is not a 2048verse symbol", text::quote(text::to_utf8(symbol))));
    const auto bits =
        static_cast<int>(is_low ? symbol - U' ' : low_symbols + high_symbols.find(symbol));
    return {clockwise[bits >> 5], bits & 3, bits >> 2 & 3,
            static_cast<core::Exponent>((bits >> 4 & 1) + 1)};
}

Game play_symbols(core::Size size, std::string_view rest, std::uint64_t spare_seed) {
    std::size_t index = 0;
    const auto entry = [&] {
        if (rest.empty()) throw text::Error(tr("the replay is cut short"));
        return old_entry_of(text::take_character(rest));
    };
    try {
        Setup setup = recorded_setup(size, spare_seed);
        for (; index < core::opening_spawns; ++index) {
            const OldEntry tile = entry();
            place_opening_tile(setup.start, tile.row, tile.column, tile.tile);
        }
        Game game(setup);
        const std::string_view written = text::trim(rest);
        for (; !written.empty() && rest.data() < written.data() + written.size(); ++index) {
            const OldEntry move = entry();
            append_checked(game, move.direction, move.row, move.column, move.tile, unknown_delay);
        }
        // A space at the end is a move where it can be one, and else it is stray.
        constexpr Step space{core::Direction::up, {0, 1}, unknown_delay};
        while (rest.starts_with(' ') && game.append(space) == StepFault::none)
            rest.remove_prefix(1);
        return game;
    } catch (const text::Error& error) {
        throw text::Error(tr("{subject}: {detail}", place_of_entry(index), error.what()));
    }
}

struct OldHeader {
    std::size_t length;
    std::string_view size; // empty for 4x4
};

// "replay_" or "replay:", with any size after it; or "replay3x3_".
std::optional<OldHeader> old_header_of(std::string_view line) {
    if (!line.starts_with(old_header_start)) return std::nullopt;
    const std::size_t start = old_header_start.size();
    const std::size_t mark = line.find_first_not_of("0123456789x", start);
    if (mark == std::string_view::npos || (line[mark] != '_' && line[mark] != ':'))
        return std::nullopt;
    if (mark > start) return OldHeader{mark + 1, line.substr(start, mark - start)};
    // These three could be symbols too, but a size is far more likely.
    const std::string_view size = line.substr(mark + 1, 3);
    const auto is_side = [](char digit) { return digit >= '2' && digit <= '0' + largest_old_side; };
    const bool is_size = size.size() == 3 && is_side(size[0]) && size[1] == 'x' && is_side(size[2]);
    return is_size ? OldHeader{mark + 4, size} : OldHeader{mark + 1, {}};
}

} // namespace

bool is_old_verse_header(std::string_view line) {
    return old_header_of(line).has_value();
}

Record read_old_verse(std::string_view from_header, std::uint64_t spare_seed) {
    const OldHeader header = *old_header_of(from_header);
    const core::Size size = header.size.empty() ? core::classic_size : parse_size(header.size);
    if (std::max(size.rows, size.columns) > largest_old_side)
        throw text::Error(
            tr("an older 2048verse replay goes up to 4x4, not {size}", size_text(size)));
    // A pasted replay may have been wrapped. Its lines are not trimmed, since a space is a symbol.
    std::string symbols;
    text::LineReader lines(from_header.substr(header.length));
    for (auto line = lines.next();
         line && (lines.number() == 1 || !is_code_fence(text::trim(*line))); line = lines.next())
        symbols += *line;
    check_entry_count(text::character_count(text::trim(symbols)));
    return {play_symbols(size, symbols, spare_seed), "", std::nullopt};
}

} // namespace game
