#pragma once

#include "game/formats/game_file.h"
#include "text/lines.h"

// The reader and writer of each file format, and the checks that they share.
namespace game {

bool is_record_header(std::string_view line);
Record read_record(std::string_view header, text::LineReader& lines, std::uint64_t spare_seed);
std::string write_record(const Record& record);

bool is_verse_header(std::string_view line);

// Whether the bytes are a whole replay in Latin-1. By chance they may be valid UTF-8 too.
bool is_latin1_verse(std::string_view bytes);
Record read_verse(std::string_view first_line, text::LineReader& lines, std::uint64_t spare_seed);
std::string write_verse(const Game& game);

bool is_old_verse_header(std::string_view line);
Record read_old_verse(std::string_view from_header, std::uint64_t spare_seed);

// In both 2048verse forms, the entries are the opening tiles and then the moves.
std::string place_of_entry(std::size_t entry);
void check_entry_count(std::size_t entries);

bool is_next_header(std::string_view line);
Record read_next(std::string_view first_line, text::LineReader& lines, std::uint64_t spare_seed);
bool is_next_file(std::string_view bytes);
Record read_next_file(std::string_view bytes, std::uint64_t spare_seed);

// For a format that names no rules and no seed: the usual rules, and an empty board.
Setup recorded_setup(core::Size size, std::uint64_t spare_seed);
void place_opening_tile(core::Board& board, int row, int column, core::Exponent tile);

bool is_code_fence(std::string_view line);
void check_move_count(std::size_t moves);

// Appends a step read from a file, or throws the reason why it cannot be.
void append_checked(Game& game, core::Direction direction, int row, int column, core::Exponent tile,
                    std::uint32_t delay);

} // namespace game
