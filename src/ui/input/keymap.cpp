#include "ui/input/keymap.h"

#include "text/lines.h"
#include "text/translate.h"
#include "text/width.h"

#include <algorithm>

namespace ui {
namespace {

using text::tr;

constexpr std::size_t most_keys_per_action = 6;

Action fixed_action(Key key) {
    if (key == Key::enter) return Action::select;
    return key == Key::escape ? Action::back : Action::none;
}

[[noreturn]] void refuse_fixed(Key key) {
    throw text::Error(tr("{key} always means {action}", key_label(key, true),
                         tr(info_of(fixed_action(key)).label)));
}

[[noreturn]] void refuse_only_key(Action action, Key key) {
    throw text::Error(tr("{key} is the only key for {action}; give that another key first",
                         text::quote(key_label(key, true)), tr(info_of(action).label)));
}

void add_key(std::vector<Key>& keys, Action action, Key key) {
    if (fixed_action(key) != Action::none && fixed_action(key) != action) refuse_fixed(key);
    if (std::ranges::find(keys, key) != keys.end()) return;
    if (keys.size() == most_keys_per_action)
        throw text::Error(text::tr_count("an action has at most {count} key",
                                         "an action has at most {count} keys",
                                         most_keys_per_action));
    keys.push_back(key);
}

} // namespace

bool needs_a_key(Action action) {
    return direction_of(action) || action == Action::select || action == Action::back ||
           action == Action::quit;
}

std::span<const Keymap::Preset> Keymap::presets() {
    using text::translatable;
    static constexpr std::array<Preset, 4> all{{
        // TRANSLATORS: The usual set of keys.
        {translatable("Default"), ""},
        {"AZERTY", "up=up z k 8;left=left q h 4;quit=a"},
        {"Dvorak", "up=up comma k 8;down=down o j 2;right=right e l "
                   "6;export=f;save-file=f;fastest=t;lesson=g"},
        {translatable("Arrows only"), "up=up;down=down;left=left;right=right"},
    }};
    return all;
}

Keymap::Keymap() {
    for (const ActionInfo& info : actions())
        assign(info.action, info.default_keys);
}

Keymap::Keymap(const Preset& preset) : Keymap() {
    for (const std::string_view change : text::split(preset.changes, ";")) {
        const auto name_and_keys = text::split(change, "=");
        for (const ActionInfo& info : actions())
            if (name_and_keys[0] == info.name) assign(info.action, name_and_keys[1]);
    }
}

Action Keymap::action_for(Key key, Scope scope) const {
    key = folded(key);
    if (scope != Scope::game && key >= Key::up && key <= Key::right)
        return action_of(
            core::directions[static_cast<char32_t>(key) - static_cast<char32_t>(Key::up)]);
    for (const Key meant : {key, in_qwerty(key)})
        for (const ActionInfo& info : actions())
            if (overlap(info.scope, scope) && has(info.action, meant)) return info.action;
    return Action::none;
}

bool Keymap::has(Action action, Key key) const {
    return std::ranges::find(keys(action), key) != keys(action).end();
}

std::optional<Action> Keymap::rival(Action action, Key key) const {
    for (const ActionInfo& info : actions())
        if (info.action != action && overlap(info.scope, info_of(action).scope) &&
            has(info.action, key))
            return info.action;
    return std::nullopt;
}

void Keymap::bind(Action action, Key key) {
    Keymap changed = *this;
    add_key(changed.keys_[static_cast<std::size_t>(action)], action, key);
    while (const auto holder = changed.rival(action, key))
        changed.unbind(*holder, key);
    *this = changed;
}

void Keymap::unbind(Action action, Key key) {
    if (fixed_action(key) == action) refuse_fixed(key);
    if (keys(action).size() == 1 && needs_a_key(action)) refuse_only_key(action, key);
    std::erase(keys_[static_cast<std::size_t>(action)], key);
}

std::string Keymap::key_names(Action action) const {
    std::vector<std::string> names;
    for (const Key key : keys(action))
        names.push_back(key_name(key));
    return text::join(names, " ");
}

void Keymap::assign(Action action, std::string_view names) {
    std::vector<Key> listed;
    for (const Key key : {Key::enter, Key::escape})
        if (fixed_action(key) == action) listed.push_back(key);
    for (const std::string_view name : text::split(names, " \t,\"'")) {
        const std::optional<Key> key = key_named(name);
        if (!key) throw text::Error(tr("{name} is not the name of a key", text::quote(name)));
        add_key(listed, action, *key);
    }
    if (listed.empty() && needs_a_key(action))
        throw text::Error(tr("an action needs at least one key"));
    keys_[static_cast<std::size_t>(action)] = listed;
}

} // namespace ui
