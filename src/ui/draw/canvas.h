#pragma once

#include "ui/draw/style.h"
#include "ui/input/event.h"

#include <string_view>
#include <vector>

namespace ui {

enum class Align : std::uint8_t { left, centre, right };

// One frame: a grid of styled characters, and the places in it that answer a click.
class Canvas {
public:
    // The right half of a wide character.
    static constexpr char32_t continuation = 0;

    struct Cell {
        char32_t glyph = U' ';
        Style style;
        std::array<char32_t, 4> marks{}; // of no width, drawn over the glyph; ended by a 0

        [[nodiscard]] std::u32string characters() const;
        bool operator==(const Cell&) const = default;
    };

    Canvas(Extent size, const Style& background, bool ascii);

    [[nodiscard]] Rect area() const { return {0, 0, size_.width, size_.height}; }
    [[nodiscard]] const Cell& at(Point point) const { return cells_[index_of(point)]; }

    void put(Point point, char32_t glyph, const Style& style);
    void fill(Rect rect, const Style& style, char32_t glyph = U' ');

    // Paints at half-row resolution, keeping the other half of a split cell.
    void fill_pixels(PixelRect rect, Colour colour);
    [[nodiscard]] Colour pixel(Point point) const;

    // Returns the column after the text.
    int write(Point point, std::string_view text, const Style& style);

    // On the rectangle's first row, shortened if it must be.
    void write_in(Rect rect, std::string_view text, const Style& style, Align align = Align::left);

    // Shows part of a taller canvas.
    void copy_from(const Canvas& sheet, int first_row, Rect to);

    // Takes the colour and the weight out of all that is drawn, so that a dialog stands out from
    // it.
    void dim(const Style& page, const Style& muted);

    // A bar reports where along it the click fell.
    void add_button(Rect rect, const Input& input) { buttons_.push_back({rect, input}); }
    void add_bar(Rect rect) { add_button(rect, {.fraction = 0}); }
    void remove_buttons() { buttons_.clear(); }
    [[nodiscard]] std::optional<Input> click(Point point) const;

    // Where the hidden cursor rests. Braille displays and screen magnifiers follow it.
    void set_focus(Point point) { focus_ = point; }
    [[nodiscard]] std::optional<Point> focus() const { return focus_; }

    // The texts that did not fit or ran into another, for tests.
    void note_cut(std::string_view text) { cut_texts_.emplace_back(text); }
    [[nodiscard]] const std::vector<std::string>& cut_texts() const { return cut_texts_; }

private:
    struct Button {
        Rect rect;
        Input input;
    };

    [[nodiscard]] std::size_t index_of(Point point) const {
        return static_cast<std::size_t>(point.y) * size_.width + point.x;
    }
    void add_mark(Point after, char32_t mark);
    void set(Point point, const Cell& cell);

    Extent size_;
    bool ascii_;
    std::optional<Point> focus_;
    std::vector<Cell> cells_;
    std::vector<std::uint8_t> holds_text_; // bytes, since packed bits are slow to set
    std::vector<Button> buttons_;
    std::vector<std::string> cut_texts_;
};

} // namespace ui
