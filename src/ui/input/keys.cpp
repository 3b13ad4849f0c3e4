#include "ui/input/keys.h"

#include "text/numbers.h"
#include "text/translate.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>

namespace ui {
namespace {

struct NamedKey {
    Key key;
    const char* name;
    const char* label;
    const char* symbol = nullptr;
};

// The last four would be read as syntax in the config file.
constexpr std::array<NamedKey, 19> named_keys{{
    {Key::up, "up", "Up", "↑"},
    {Key::down, "down", "Down", "↓"},
    {Key::left, "left", "Left", "←"},
    {Key::right, "right", "Right", "→"},
    {Key::enter, "enter", "Enter"},
    {Key::escape, "esc", "Esc"},
    {Key::tab, "tab", "Tab"},
    {Key::backspace, "backspace", "Backspace"},
    {Key::del, "delete", "Del"},
    {Key::insert, "insert", "Ins"},
    {Key::home, "home", "Home"},
    {Key::end, "end", "End"},
    {Key::page_up, "page-up", "PgUp"},
    {Key::page_down, "page-down", "PgDn"},
    {Key::space, "space", "Space"},
    {character_key(U','), "comma", ","},
    {character_key(U'#'), "hash", "#"},
    {character_key(U'"'), "double-quote", "\""},
    {character_key(U'\''), "quote", "'"},
}};

const NamedKey* naming_of(Key key) {
    const auto* found = std::ranges::find(named_keys, key, &NamedKey::key);
    return found == named_keys.end() ? nullptr : found;
}

std::string function_number(Key key) {
    return std::to_string(static_cast<int>(key) - static_cast<int>(Key::f1) + 1);
}

} // namespace

Key folded(Key key) {
    return character_key(text::fold(static_cast<char32_t>(key)));
}

Key in_qwerty(Key key) {
    constexpr std::u32string_view qwerty = U"qwertyuiop[]asdfghjkl;'zxcvbnm,.";
    // A space stands where the layout has no letter of its own.
    static constexpr std::array<std::u32string_view, 9> layouts{
        U"йцукенгшщзхъфывапролджэячсмитьбю", // Russian
        U"        ў  ї і        є         ", // Ukrainian and Belarusian
        U" ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ", // Greek
        U"  \u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4  "
        U"\u05e9\u05d3\u05d2\u05db\u05e2\u05d9\u05d7\u05dc\u05da"
        U"\u05e3 \u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5", // Hebrew
        U"\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u062c\u062f\u0634\u0633"
        U"\u064a\u0628"
        U"\u0644\u0627\u062a\u0646\u0645\u0643\u0637\u0626\u0621\u0624\u0631 "
        U"\u0649\u0629\u0648\u0632",                                            // Arabic
        U"           \u0686  \u06cc      \u06a9\u06af\u0638   \u0630 \u067e  ", // Persian
        U"ๆไำพะ\u0e31\u0e35รนยบลฟหกดเ\u0e49\u0e48าสวงผปแอ\u0e34\u0e37ทมใ",      // Thai
        U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ",          // Korean
        U"ㄆㄊㄍㄐㄔㄗㄧㄛㄟㄣ  ㄇㄋㄎㄑㄕㄘㄨㄜㄠㄤ ㄈㄌㄏㄒㄖㄙㄩㄝㄡ",       // Zhuyin
    };
    static_assert(std::ranges::all_of(
        layouts, [&](std::u32string_view layout) { return layout.size() == qwerty.size(); }));
    const auto character = static_cast<char32_t>(folded(key));
    for (const std::u32string_view layout : layouts)
        if (const std::size_t at = layout.find(character); character > 0x7f && at < qwerty.size())
            return character_key(qwerty[at]);
    return character_key(character);
}

std::string key_name(Key key) {
    if (const NamedKey* naming = naming_of(key)) return naming->name;
    return key >= Key::f1 ? "f" + function_number(key) : text::to_utf8(static_cast<char32_t>(key));
}

std::optional<Key> key_named(std::string_view name) {
    for (const NamedKey& naming : named_keys)
        if (name == naming.name) return naming.key;
    const std::uint64_t number =
        name.starts_with('f') ? text::parse_number(name.substr(1)).value_or(0) : 0;
    if (number >= 1 && number <= function_key_count) return function_key(static_cast<int>(number));
    if (name.empty()) return std::nullopt;
    const char32_t character = text::take_character(name);
    if (!name.empty() || text::is_control(character)) return std::nullopt;
    return character_key(character);
}

std::string key_label(Key key, bool ascii) {
    // The other keys have their names printed on them.
    if (key == Key::space) return text::tr(IN_CONTEXT("the space bar", "Space"));
    if (const NamedKey* naming = naming_of(key))
        return naming->symbol != nullptr && !ascii ? naming->symbol : naming->label;
    return key >= Key::f1 ? "F" + function_number(key) : key_name(key);
}

} // namespace ui
