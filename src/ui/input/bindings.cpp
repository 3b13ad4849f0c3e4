#include "ui/input/bindings.h"

#include "text/translate.h"
#include "text/width.h"

#include <algorithm>

namespace ui {
namespace {

using text::tr;

// The line of the file that set each action's keys, or 0.
using BindingLines = std::array<int, action_count>;

std::string config_key_of(const ActionInfo& info) {
    return std::string(app::binding_prefix) + info.name;
}

// Settles one clash, if there is one. A key that the player chose wins over a default, unless that
// would lock them out. Of two lines that choose one key, the later is dropped.
bool settle_a_clash(Keymap& keymap, BindingLines& lines,
                    std::vector<app::ConfigWarning>& warnings) {
    for (const ActionInfo& info : actions()) {
        int& line = lines[static_cast<std::size_t>(info.action)];
        for (const Key key : keymap.keys(info.action)) {
            const std::optional<Action> rival = keymap.rival(info.action, key);
            if (!rival || lines[static_cast<std::size_t>(*rival)] > line) continue;
            if (lines[static_cast<std::size_t>(*rival)] == 0 &&
                (keymap.keys(*rival).size() > 1 || !needs_a_key(*rival))) {
                keymap.unbind(*rival, key);
            } else {
                warnings.push_back(
                    {line, tr("{key} is already the key for {action}", text::quote(key_name(key)),
                              tr(info_of(*rival).label))});
                keymap.assign(info.action, info.default_keys);
                line = 0;
            }
            return true;
        }
    }
    return false;
}

} // namespace

Keymap keymap_from(const std::vector<store::ConfigLine>& lines,
                   std::vector<app::ConfigWarning>& warnings) {
    Keymap keymap;
    BindingLines binding_lines{};
    for (const store::ConfigLine& line : lines) {
        try {
            const auto info = std::ranges::find(actions(), line.key, config_key_of);
            if (info == actions().end())
                throw text::Error(tr("there is no setting called {key}", text::quote(line.key)));
            keymap.assign(info->action, line.value);
            binding_lines[static_cast<std::size_t>(info->action)] = line.number;
        } catch (const text::Error& error) {
            warnings.push_back({line.number, error.what()});
        }
    }
    while (settle_a_clash(keymap, binding_lines, warnings)) {
    }
    return keymap;
}

std::vector<store::ConfigChange> keymap_changes(const Keymap& before, const Keymap& after) {
    std::vector<store::ConfigChange> changes;
    for (const ActionInfo& info : actions())
        if (before.keys(info.action) != after.keys(info.action))
            changes.push_back({config_key_of(info), after.key_names(info.action)});
    return changes;
}

} // namespace ui
