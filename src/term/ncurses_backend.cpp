#include "term/backend.h"

#include "os/system.h"
#include "term/curses_api.h"

#include <cwchar>
#include <sys/ioctl.h>
#include <unistd.h>

// Direct colour came with ncurses 6.1, and macOS still ships an older one.
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS >= 20170401
#define HAS_DIRECT_COLOUR
#endif

namespace term::backend {
namespace {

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
        close_screen();
        return false;
    }
    // Until it has been ended once, ncurses makes a system call after every cursor movement.
    endwin();
    doupdate();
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

} // namespace term::backend
