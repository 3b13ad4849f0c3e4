#pragma once

#include "ui/draw/canvas.h"
#include "ui/draw/theme.h"

// Small drawing helpers that several screens share.
namespace ui {

enum class Frame : std::uint8_t { light, heavy, twin };

struct Fact {
    std::string label;
    std::string value;
};

void draw_frame(Canvas& canvas, Rect rect, const Style& style, Frame frame = Frame::light);

// Clears the rectangle, frames it and sets the title in its top edge. Returns the inside.
Rect draw_box(Canvas& canvas, const Theme& theme, Rect rect, std::string_view title);

void draw_lines(Canvas& canvas, Rect rect, const std::vector<std::string>& lines,
                const Style& style, Align align = Align::left);

// Wraps the text at the top of the room, and takes the rows that it used.
void draw_paragraph(Canvas& canvas, Rect& room, std::string_view text, const Style& style,
                    Align align = Align::left);

// The label on the left and the value on the right. In a tight row the label gives way.
void draw_fact(Canvas& canvas, const Theme& theme, Rect row, const Fact& fact);

// A title between two arrows that can be clicked.
void draw_pager(Canvas& canvas, const Theme& theme, Rect row, std::string_view title);

// Rises from the bottom of the room to this share of its height, and is never quite empty.
void draw_column(Canvas& canvas, Rect room, double share, const Style& style);

void draw_bar(Canvas& canvas, Rect row, double share, const Style& style);

// A line across the row, with this share of it in the style.
void draw_gauge(Canvas& canvas, const Theme& theme, Rect row, double share, const Style& style);

// A small box in the middle of the body, which shows how much is done.
void draw_waiting_box(Canvas& canvas, const Theme& theme, Rect body, std::string_view title,
                      const std::string& label, double share_done);

// Draws on the page in a tile's colour.
Style tile_ink(const Theme& theme, core::Exponent tile);

// The middle of the body, no wider than is pleasant to read.
Rect reading_column(Rect body, int widest);

} // namespace ui
