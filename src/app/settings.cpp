#include "app/settings.h"

#include "game/notation.h"
#include "text/languages.h"
#include "text/lines.h"
#include "text/numbers.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

#include <algorithm>

namespace app {
namespace {

using text::tr;
using text::translatable;

template <typename Value>
Setting setting_for(Value Settings::*field, std::string_view key, std::string_view label,
                    std::vector<Setting::Choice> choices) {
    return {key, label, std::move(choices),
            [field](const Settings& settings) { return static_cast<std::size_t>(settings.*field); },
            [field](Settings& settings, std::size_t choice) {
                settings.*field = static_cast<Value>(choice);
                if constexpr (std::is_same_v<Value, ThemeChoice>) settings.theme_chosen = true;
            }};
}

std::vector<Setting> make_setting_table() {
    const Setting::Choice off{"off", translatable("Off")};
    const Setting::Choice on{"on", translatable("On")};
    const Setting::Choice automatic{"auto", translatable("Automatic")};
    std::vector languages{automatic};
    for (const text::Language& language : text::languages())
        languages.push_back({language.short_code(), language.own_name()});
    const Setting::Choice slow{"slow", translatable("Slow")};
    const Setting::Choice normal{"normal", translatable("Normal")};
    const Setting::Choice fast{"fast", translatable("Fast")};
    return {
        setting_for(&Settings::theme, "theme", translatable("Theme"),
                    {{"classic", translatable("Classic")},
                     {"dark", translatable("Dark")},
                     {"colour-blind", translatable("Colour-blind safe")},
                     {"high-contrast", translatable("High contrast")},
                     {"monochrome", translatable("Monochrome")},
                     {"paper", translatable("Paper")}}),
        setting_for(&Settings::language, "lang", translatable("Language"), languages),
        setting_for(&Settings::animation, "animation", translatable("Animation"),
                    {off, fast, normal, slow}),
        setting_for(
            &Settings::sound, "sound", translatable("Sound"),
            {off, {"bell", translatable("Terminal bell")}, {"tones", translatable("Tones")}}),
        setting_for(&Settings::level, "level", translatable("Engine level"),
                    {{"instant", IN_CONTEXT("hint level", "Instant")},
                     {"fast", IN_CONTEXT("hint level", "Fast")},
                     {"deep", IN_CONTEXT("hint level", "Deep")}}),
        setting_for(&Settings::aim, "aim", translatable("Coach's aim"),
                    {automatic,
                     off,
                     {"512", "512"},
                     {"1024", "1024"},
                     {"2048", "2048"},
                     {"4096", "4096"},
                     {"8192", "8192"}}),
        setting_for(&Settings::autoplay, "autoplay", translatable("Autoplay"),
                    {slow, normal, fast, {"flat-out", translatable("Flat out")}}),
        setting_for(&Settings::live_grades, "live-grades", translatable("Live grades"), {off, on}),
        setting_for(&Settings::ask_before_help, "ask-before-help", translatable("Ask before help"),
                    {off, on}),
        setting_for(&Settings::ask_before_restart, "ask-before-restart",
                    translatable("Ask before restart"), {off, on}),
        setting_for(&Settings::splits, "splits", translatable("Live splits"), {off, on}),
        setting_for(&Settings::mouse, "mouse", translatable("Mouse"), {off, on}),
        setting_for(&Settings::colours, "colours", translatable("Colours"),
                    {automatic, {"256", "256"}, {"8", "8"}, {"none", translatable("None")}}),
        setting_for(&Settings::ascii, "ascii", translatable("ASCII only"), {off, on}),
        setting_for(&Settings::welcome, "welcome", translatable("Welcome screen"), {off, on}),
        setting_for(&Settings::line_board, "line-board", translatable("Board in line mode"),
                    {off, on}),
    };
}

std::string usual_spelling(std::string_view written) {
    std::string word = text::fold(text::trim(written));
    std::ranges::replace(word, '_', '-');
    std::ranges::replace(word, ' ', '-');
    constexpr std::array<std::array<std::string_view, 2>, 8> synonyms{
        {{"language", "lang"},
         {"colors", "colours"},
         {"color-blind", "colour-blind"},
         {"colorblind", "colour-blind"},
         {"colourblind", "colour-blind"},
         {"mono", "monochrome"},
         {"contrast", "high-contrast"},
         {"default", "classic"}}};
    for (const auto& [synonym, usual] : synonyms)
        if (word == synonym) return std::string(usual);
    for (const text::Language& language : text::languages()) {
        std::string code = text::fold(language.code);
        std::ranges::replace(code, '_', '-');
        if (word == code) return std::string(language.short_code());
    }
    if (const auto flag = text::parse_switch(word)) return *flag ? "on" : "off";
    return word;
}

void apply_line(Settings& settings, const store::ConfigLine& line) {
    if (line.key.empty()) throw text::Error(tr("expected 'key = value'"));
    if (line.key.starts_with(binding_prefix))
        settings.bindings.push_back(line);
    else if (const Setting* setting = find_setting(line.key))
        apply_setting(settings, *setting, line.value);
    else if (line.key == "size")
        settings.rules.size = game::parse_size(line.value);
    else if (line.key == "four-chance")
        settings.rules.four_chance = game::parse_four_chance(line.value);
    else if (line.key == "goal")
        settings.rules.goal = game::parse_goal(line.value);
    else
        throw text::Error(tr("there is no setting called {key}", text::quote(line.key)));
}

} // namespace

const std::vector<Setting>& setting_table() {
    static const std::vector<Setting> table = make_setting_table();
    return table;
}

const Setting* find_setting(std::string_view key) {
    const auto found = std::ranges::find(setting_table(), usual_spelling(key), &Setting::key);
    return found == setting_table().end() ? nullptr : &*found;
}

void apply_setting(Settings& settings, const Setting& setting, std::string_view value) {
    const auto found =
        std::ranges::find(setting.choices, usual_spelling(value), &Setting::Choice::name);
    if (found == setting.choices.end()) {
        std::vector<std::string> names;
        names.reserve(setting.choices.size());
        for (const Setting::Choice& choice : setting.choices)
            names.emplace_back(choice.name);
        throw text::Error(
            tr("{value} is not one of: {choices}", text::quote(value), text::join(names, ", ")));
    }
    setting.set(settings, static_cast<std::size_t>(found - setting.choices.begin()));
}

std::vector<ConfigWarning> apply_config(Settings& settings,
                                        const std::vector<store::ConfigLine>& lines) {
    std::vector<ConfigWarning> warnings;
    settings.rules.goal = 0;
    for (const store::ConfigLine& line : lines) {
        try {
            apply_line(settings, line);
        } catch (const text::Error& error) {
            warnings.push_back({line.number, error.what()});
        }
    }
    if (settings.rules.goal == 0) settings.rules.goal = game::default_goal(settings.rules.size);
    return warnings;
}

std::vector<store::ConfigChange> config_changes(const Settings& before, const Settings& after) {
    std::vector<store::ConfigChange> changes;
    const auto compare = [&](std::string_view key, const auto& value_in) {
        if (value_in(before) != value_in(after))
            changes.push_back({std::string(key), std::string(value_in(after))});
    };
    for (const Setting& setting : setting_table())
        compare(setting.key, [&](const Settings& settings) {
            return setting.choices[setting.get(settings)].name;
        });
    compare("size", [](const Settings& settings) { return game::size_text(settings.rules.size); });
    compare("four-chance",
            [](const Settings& settings) { return std::to_string(settings.rules.four_chance); });
    compare("goal", [](const Settings& settings) { return game::tile_text(settings.rules.goal); });
    return changes;
}

} // namespace app
