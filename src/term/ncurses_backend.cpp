#include "term/backend.h"

#include "os/system.h"
#include "term/curses_api.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <sys/ioctl.h>
#include <unistd.h>

// Direct colour came with ncurses 6.1, and macOS still ships an older one.
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS >= 20170401
#define HAS_DIRECT_COLOUR
#endif

namespace term::backend {
namespace {

constexpr int escape = 0x1b;

// Long enough for the rest of a sequence to arrive, and too short to notice.
constexpr int sequence_wait_ms = 25;

SCREEN* opened_screen = nullptr;

bool has_capability(std::string name) {
    const char* value = tigetstr(name.data());
    return value != nullptr && reinterpret_cast<std::intptr_t>(value) != -1;
}

// Most terminals with direct colour say so in COLORTERM, and keep a 256-colour TERM.
std::optional<std::string> direct_colour_entry(const std::string& terminal) {
    const auto claim = os::environment("COLORTERM");
    if (claim != "truecolor" && claim != "24bit") return std::nullopt;
    constexpr std::string_view indexed = "-256color";
    if (terminal.ends_with(indexed))
        return terminal.substr(0, terminal.size() - indexed.size()) + "-direct";
    if (terminal == "alacritty" || terminal == "foot") return terminal + "-direct";
    return std::nullopt;
}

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

void skip_control_sequence() {
    int byte = next_byte(sequence_wait_ms);
    // The Linux console's function keys and old mouse reports go on past their final byte.
    const int trailing = byte == 'M' ? 3 : static_cast<int>(byte == '[');
    while (byte >= 0x20 && byte < 0x40 && byte != '$')
        byte = next_byte(sequence_wait_ms);
    if (byte == '$' && next_byte(0) == ERR) return;
    for (int count = 0; count < trailing; ++count)
        next_byte(sequence_wait_ms);
}

void skip_control_string() {
    int byte = 0;
    while (byte != ERR && byte != '\a' && byte != escape)
        byte = next_byte(sequence_wait_ms);
    if (byte == escape) next_byte(sequence_wait_ms);
}

RawKey read_escape_sequence() {
    const int second = next_byte(0);
    if (second == '[') {
        skip_control_sequence();
    } else if (second == ']' || second == 'P' || second == '_' || second == '^') {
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

int colour_number(ui::Colour colour) {
    constexpr std::uint32_t palette_numbers = 256;
    if (colour.is_default()) return -1;
    if (colour.kind == ui::Colour::Kind::basic || colour_depth() != ui::ColourDepth::direct)
        return static_cast<int>(colour.value);
    // Direct entries keep their lowest numbers, up to 256 of them, for the palette.
    const std::uint32_t rgb = ui::rgb_of(colour);
    return static_cast<int>(rgb < palette_numbers ? rgb | 0x010100 : rgb);
}

} // namespace

bool open_screen([[maybe_unused]] bool direct_colour) {
    std::optional<std::string> terminal = os::environment("TERM");
    if (!terminal) return false;
#ifdef HAS_DIRECT_COLOUR
    if (auto better = direct_colour_entry(*terminal); better && direct_colour)
        opened_screen = newterm(better->data(), stdout, stdin);
#endif
    if (opened_screen == nullptr) opened_screen = newterm(terminal->data(), stdout, stdin);
    if (opened_screen == nullptr) return false;
    if (!has_capability("cup")) {
        delscreen(opened_screen);
        return false;
    }
    if (!os::environment("ESCDELAY")) set_escdelay(sequence_wait_ms);
    keypad(stdscr, TRUE);
    define_both_key_forms();
    return true;
}

void close_screen() {
    endwin();
    delscreen(opened_screen);
    opened_screen = nullptr;
}

ui::ColourDepth colour_depth() {
#ifdef HAS_DIRECT_COLOUR
    if (std::string flag = "RGB"; tigetflag(flag.data()) > 0 && COLORS >= 0x1000000)
        return ui::ColourDepth::direct;
#endif
    if (COLORS == 256 && COLOR_PAIRS >= 256) return ui::ColourDepth::indexed;
    return COLORS >= 8 ? ui::ColourDepth::eight : ui::ColourDepth::none;
}

void define_pair(short pair, ui::Colour ink, ui::Colour paper) {
#ifdef HAS_DIRECT_COLOUR
    init_extended_pair(pair, colour_number(ink), colour_number(paper));
#else
    init_pair(pair, static_cast<short>(colour_number(ink)),
              static_cast<short>(colour_number(paper)));
#endif
}

std::u32string glyphs_for(char32_t character, int columns) {
    // If the locale measures it differently, or cannot show it, the row would shift.
    if (character < 0x80 || wcwidth(static_cast<wchar_t>(character)) == columns) return {character};
    return columns == 2 ? U"??" : U"?";
}

void adopt_window_size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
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
