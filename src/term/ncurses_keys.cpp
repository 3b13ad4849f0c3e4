#include "term/backend.h"

#include "os/system.h"
#include "term/curses_api.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <bit>

namespace term::backend {
namespace {

constexpr int escape = 0x1b;

// Long enough for the rest of a sequence to arrive, and too short to notice.
constexpr int sequence_wait_ms = 25;

// ncurses decodes only terminfo's form of each key, and the letter left over from the other would
// be a move.
void define_both_key_forms() {
    struct Sequence {
        const char* text;
        int key;
    };
    constexpr std::array<Sequence, 17> sequences{{{"\033[A", KEY_UP},
                                                  {"\033OA", KEY_UP},
                                                  {"\033[B", KEY_DOWN},
                                                  {"\033OB", KEY_DOWN},
                                                  {"\033[C", KEY_RIGHT},
                                                  {"\033OC", KEY_RIGHT},
                                                  {"\033[D", KEY_LEFT},
                                                  {"\033OD", KEY_LEFT},
                                                  {"\033[H", KEY_HOME},
                                                  {"\033OH", KEY_HOME},
                                                  {"\033[F", KEY_END},
                                                  {"\033OF", KEY_END},
                                                  {"\033OM", KEY_ENTER},
                                                  {"\033[1~", KEY_HOME},
                                                  {"\033[4~", KEY_END},
                                                  {"\033[5~", KEY_PPAGE},
                                                  {"\033[6~", KEY_NPAGE}}};
    for (const Sequence& sequence : sequences) {
        define_key(sequence.text, 0);
        define_key(sequence.text, sequence.key);
    }
    // The number pad's application codes are read by read_escape_sequence.
    for (char last = 'j'; last <= 'y'; ++last)
        define_key((std::string("\033O") + last).c_str(), 0);
}

int next_byte(int wait_ms) {
    wtimeout(stdscr, wait_ms);
    return wgetch(stdscr);
}

constexpr RawKey nothing_useful{0, false};

RawKey mouse_report(int button, int column, int row, bool released) {
    using Kind = ui::Mouse::Kind;
    constexpr int modifier_bits = 0x1c;
    constexpr int any_button_released = 3;
    constexpr int wheel = 64;
    const auto report = [&](Kind kind) {
        return RawKey{0, false, ui::Mouse{kind, {column - 1, row - 1}}};
    };
    switch (button & ~modifier_bits) {
    case 0: return report(released ? Kind::release : Kind::press);
    case any_button_released: return report(Kind::release);
    case wheel: return report(Kind::wheel_up);
    case wheel + 1: return report(Kind::wheel_down);
    default: return nothing_useful;
    }
}

RawKey read_control_sequence() {
    constexpr int largest_number = 9999;
    const int first = next_byte(sequence_wait_ms);
    std::array<int, 3> numbers{};
    if (first == 'M') {
        for (int& number : numbers)
            number = next_byte(sequence_wait_ms) - ' ';
        return mouse_report(numbers[0], numbers[1], numbers[2], false);
    }
    int byte = first;
    for (std::size_t field = 0; byte >= ' ' && byte < '@'; byte = next_byte(sequence_wait_ms)) {
        if (byte == ';')
            field = std::min(field + 1, numbers.size() - 1);
        else if (byte >= '0' && byte <= '9')
            numbers[field] = std::min(numbers[field] * 10 + byte - '0', largest_number);
    }
    // The Linux console's function keys go on past their final byte.
    if (first == '[') next_byte(sequence_wait_ms);
    return first == '<' && (byte == 'M' || byte == 'm')
               ? mouse_report(numbers[0], numbers[1], numbers[2], byte == 'm')
               : nothing_useful;
}

void skip_control_string() {
    int byte = 0;
    while (byte != ERR && byte != '\a' && byte != escape)
        byte = next_byte(sequence_wait_ms);
    if (byte == escape) next_byte(sequence_wait_ms);
}

RawKey read_escape_sequence() {
    const int second = next_byte(0);
    if (second == '[') return read_control_sequence();
    if (second == ']' || second == 'P' || second == '_' || second == '^') {
        skip_control_string();
    } else if (second == 'O') {
        int last = next_byte(sequence_wait_ms);
        if (last >= 'j' && last <= 'y') return {static_cast<char32_t>(last - 'p' + '0'), false};
        while (last >= '0' && last <= ';')
            last = next_byte(sequence_wait_ms);
    } else if (second < 'A' || second > 'z') {
        // With a letter it was Alt. Anything else is a key of its own, pressed just after Esc.
        if (second != ERR) ungetch(second);
        return {escape, false};
    }
    return nothing_useful;
}

// Decoded here, since get_wch loses the following keys when the locale is not UTF-8.
RawKey read_multibyte_character(int lead) {
    std::string bytes(1, static_cast<char>(lead));
    while (std::ssize(bytes) < std::countl_one(static_cast<unsigned char>(lead))) {
        const int byte = next_byte(sequence_wait_ms);
        if (byte < 0x80 || byte >= 0xc0) {
            if (byte != ERR) ungetch(byte);
            break;
        }
        bytes += static_cast<char>(byte);
    }
    std::string_view rest = bytes;
    const char32_t character = text::take_character(rest);
    return character == text::replacement_character ? nothing_useful : RawKey{character, false};
}

} // namespace

void prepare_keys() {
    if (!os::environment("ESCDELAY")) set_escdelay(sequence_wait_ms);
    keypad(stdscr, TRUE);
    define_both_key_forms();
    // ncurses folds mouse reports that arrive together into one, which loses a quick drag.
    define_key(nullptr, KEY_MOUSE);
}

std::optional<RawKey> read_key() {
    const int code = next_byte(0);
    if (code == ERR) return std::nullopt;
    if (code == escape) return read_escape_sequence();
    if (code >= 0x80 && code < KEY_CODE_YES) return read_multibyte_character(code);
    return RawKey{static_cast<char32_t>(code), code >= KEY_CODE_YES};
}

ui::Key special_key(int /*code*/) {
    return ui::Key::none;
}

} // namespace term::backend
