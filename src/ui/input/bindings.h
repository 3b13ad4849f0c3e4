#pragma once

#include "app/settings.h"
#include "ui/input/keymap.h"

// A keymap as lines of the config file.
namespace ui {

// Applies every good line, and reports the others.
Keymap keymap_from(const std::vector<store::ConfigLine>& lines,
                   std::vector<app::ConfigWarning>& warnings);

std::vector<store::ConfigChange> keymap_changes(const Keymap& before, const Keymap& after);

} // namespace ui
