#pragma once

#include "ui/input/actions.h"
#include "ui/input/keys.h"

#include <vector>

namespace ui {

// Without these a player could not move about or leave.
bool needs_a_key(Action action);

// Which keys do what. Nobody can be locked out: every needed action keeps a key, Enter and Esc keep
// their meaning, and outside the game so do the arrows.
class Keymap {
public:
    struct Preset {
        const char* label;
        const char* changes; // "action=key key;..." over the defaults
    };

    static std::span<const Preset> presets();

    Keymap();
    explicit Keymap(const Preset& preset);
    bool operator==(const Keymap&) const = default;

    [[nodiscard]] Action action_for(Key key, Scope scope) const;
    [[nodiscard]] const std::vector<Key>& keys(Action action) const {
        return keys_[static_cast<std::size_t>(action)];
    }
    [[nodiscard]] bool has(Action action, Key key) const;

    // Another action that would answer to the key where this one does.
    [[nodiscard]] std::optional<Action> rival(Action action, Key key) const;

    // Both throw a text::Error that explains a refusal. Binding takes the key from its rivals.
    void bind(Action action, Key key);
    void unbind(Action action, Key key);

    // As in the config file. Assigning does not look for clashes.
    [[nodiscard]] std::string key_names(Action action) const;
    void assign(Action action, std::string_view names);

private:
    std::array<std::vector<Key>, action_count> keys_;
};

} // namespace ui
