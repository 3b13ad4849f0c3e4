#include "ui/screens/rule_items.h"

#include "app/words/labels.h"
#include "game/notation.h"
#include "ui/screens/size_prompt.h"

#include <algorithm>

namespace ui {
namespace {

using text::tr;

void change_rules(Window& window, const game::Rules& rules) {
    app::Settings settings = window.settings();
    settings.rules = rules;
    window.change_settings(settings);
}

// No board can make a larger tile than this, and the menu stops at about a million.
core::Exponent highest_offered_goal(core::Size size) {
    return static_cast<core::Exponent>(std::min(core::cell_count(size) + 1, 20));
}

void change_size(Window& window, core::Size size) {
    game::Rules rules = window.settings().rules;
    if (rules.goal == game::default_goal(rules.size) || rules.goal > highest_offered_goal(size))
        rules.goal = game::default_goal(size);
    rules.size = size;
    change_rules(window, rules);
}

int cycled_between(int value, int steps, int lowest, int highest) {
    const int count = highest - lowest + 1;
    return lowest +
           static_cast<int>(cycled(static_cast<std::size_t>(std::min(value, highest) - lowest),
                                   steps, static_cast<std::size_t>(count)));
}

} // namespace

void add_rule_items(Window& window, std::vector<MenuItem>& items) {
    const game::Rules rules = window.settings().rules;
    const auto type_size = [&window] {
        ask_for_size(window, [&window](core::Size size) { change_size(window, size); });
    };
    const auto step_size = [&window, rules](int steps) {
        constexpr std::array<core::Size, 15> sizes{{{2, 2},
                                                    {2, 3},
                                                    {2, 4},
                                                    {3, 3},
                                                    {3, 4},
                                                    {4, 4},
                                                    {4, 5},
                                                    {4, 6},
                                                    {5, 5},
                                                    {6, 6},
                                                    {6, 8},
                                                    {7, 7},
                                                    {8, 8},
                                                    {9, 9},
                                                    {10, 10}}};
        const auto at = std::ranges::find(sizes, rules.size) - sizes.begin();
        const auto below = std::ranges::count_if(sizes, [&](core::Size size) {
            return core::cell_count(size) < core::cell_count(rules.size);
        });
        // From a size that was typed, a step goes to the nearest listed one.
        const auto from = at < std::ssize(sizes) ? at : below - (steps > 0 ? 1 : 0);
        change_size(window, sizes[cycled(static_cast<std::size_t>(from), steps, sizes.size())]);
    };
    const auto step_odds = [&window, rules](int /*steps*/) {
        const bool classic = rules.four_chance == core::classic_four_chance;
        change_rules(
            window,
            {rules.size, classic ? core::even_four_chance : core::classic_four_chance, rules.goal});
    };
    const auto step_goal = [&window, rules](int steps) {
        const int goal = cycled_between(rules.goal, steps, game::smallest_goal,
                                        highest_offered_goal(rules.size));
        change_rules(window, {rules.size, rules.four_chance, static_cast<core::Exponent>(goal)});
    };
    items.push_back({.label = tr("Board size"),
                     .choose = type_size,
                     .value = game::size_text(rules.size),
                     .adjust = step_size,
                     .starts_group = true});
    // TRANSLATORS: How often a new tile is a 4.
    items.push_back({.label = tr("Odds"), .value = app::odds_label(rules), .adjust = step_odds});
    items.push_back(
        {.label = tr("Goal"), .value = game::tile_text(rules.goal), .adjust = step_goal});
}

} // namespace ui
