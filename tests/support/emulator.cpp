#include "support/emulator.h"

#include "text/lines.h"
#include "text/numbers.h"
#include "text/unicode.h"
#include "text/width.h"

#include <algorithm>
#include <stdexcept>

namespace testing {
namespace {

using Cell = ui::Canvas::Cell;

class Emulator {
public:
    explicit Emulator(ui::Extent size)
        : cells(static_cast<std::size_t>(size.width) * size.height), size_(size),
          bottom_(size.height) {}

    void take(std::string_view& rest) {
        const char32_t character = text::take_character(rest);
        if (character == 0x1b)
            take_escape(rest);
        else if (character == U'\r')
            at_.x = 0;
        else if (character == U'\n')
            at_.y + 1 == bottom_ ? scroll(top_, 1) : void(++at_.y);
        else if (character == U'\b')
            --at_.x;
        else if (character >= U' ')
            put(character);
    }

    [[nodiscard]] ui::Point cursor() const { return at_; }

    std::vector<Cell> cells;

private:
    auto cell(int x, int y) { return cells.begin() + y * size_.width + x; }
    [[nodiscard]] Cell blank() const { return {U' ', {{}, style_.paper}}; }

    void put(char32_t character) {
        if (text::width(character) == 0) {
            if (last_ != nullptr) *std::ranges::find(last_->marks, 0U) = character;
            return;
        }
        if (at_.x == size_.width) at_ = {0, at_.y + 1};
        last_ = &*cell(at_.x++, at_.y);
        *last_ = {character, style_};
        if (text::width(character) == 2) *cell(at_.x++, at_.y) = {ui::Canvas::continuation, style_};
    }

    // Upwards, from this row to the bottom of the region.
    void scroll(int from, int rows) {
        const auto first = cell(0, from);
        const auto last = cell(0, bottom_);
        if (rows > 0)
            std::fill(std::shift_left(first, last, rows * size_.width), last, blank());
        else
            std::fill(first, std::shift_right(first, last, -rows * size_.width), blank());
    }

    void take_escape(std::string_view& rest) {
        const char32_t kind = text::take_character(rest);
        if (kind == U'(') rest.remove_prefix(1);
        if (kind == U'M') at_.y == top_ ? scroll(top_, -1) : void(--at_.y);
        if (kind != U'[') return;
        const std::size_t end = rest.find_first_not_of("0123456789;?!>");
        const std::string_view arguments = rest.substr(0, end);
        const char command = rest[end];
        rest.remove_prefix(end + 1);
        if (arguments.find_first_of("?!>") != std::string_view::npos) return;
        std::vector<int> numbers;
        for (const std::string_view number : text::split(arguments, ";"))
            numbers.push_back(static_cast<int>(text::parse_number(number).value_or(0)));
        numbers.resize(std::max<std::size_t>(numbers.size(), command == 'm' ? 1 : 2));
        command == 'm' ? set_style(numbers) : obey(command, numbers[0], numbers[1]);
    }

    void obey(char command, int first, int second) {
        const int count = std::max(first, 1);
        const auto here = cell(at_.x, at_.y);
        const auto row_end = cell(size_.width, at_.y);
        switch (command) {
        case 'H': at_ = {std::max(second, 1) - 1, count - 1}; break;
        case 'A': at_.y -= count; break;
        case 'B': at_.y += count; break;
        case 'C': at_.x += count; break;
        case 'D': at_.x -= count; break;
        case 'G': at_.x = count - 1; break;
        case 'd': at_.y = count - 1; break;
        case 'X': std::fill_n(here, count, blank()); break;
        case 'K':
            std::fill(first == 1 ? cell(0, at_.y) : here, first == 1 ? here + 1 : row_end, blank());
            break;
        case 'J': std::fill(first == 0 ? here : cells.begin(), cells.end(), blank()); break;
        case 'S': scroll(top_, count); break;
        case 'T': scroll(top_, -count); break;
        case 'M': scroll(at_.y, count); break;
        case 'L': scroll(at_.y, -count); break;
        case 'r':
            top_ = count - 1;
            bottom_ = second == 0 ? size_.height : second;
            at_ = {};
            break;
        case 'b':
            for (int repeat = 0; repeat < count; ++repeat)
                put(last_->glyph);
            break;
        case 'h':
        case 'l':
        case 'n':
        case 't': break;
        default: throw std::runtime_error(std::string("unknown control sequence ") + command);
        }
    }

    void set_style(const std::vector<int>& codes) {
        for (std::size_t at = 0; at < codes.size(); ++at) {
            const int code = codes[at];
            ui::Colour& colour = code / 10 == 3 ? style_.ink : style_.paper;
            if (code == 0) style_ = {};
            if (code == 1) style_.bold = true;
            if (code == 4 || code == 24) style_.underline = code == 4;
            if (code == 7 || code == 27) style_.reverse = code == 7;
            if (code == 39 || code == 49) colour = {};
            if (code == 38 || code == 48)
                colour = {ui::Colour::Kind::indexed, static_cast<std::uint32_t>(codes[at += 2])};
        }
    }

    ui::Extent size_;
    ui::Point at_;
    int top_ = 0;
    int bottom_;
    ui::Style style_;
    Cell* last_ = nullptr;
};

} // namespace

Emulated emulate(std::string_view bytes, ui::Extent size) {
    Emulator emulator(size);
    while (!bytes.empty())
        emulator.take(bytes);
    return {emulator.cells, emulator.cursor()};
}

} // namespace testing
