#include "ui/window/window.h"

#include "text/translate.h"
#include "text/unicode.h"
#include "ui/input/bindings.h"

#include <algorithm>
#include <utility>

namespace ui {

void Screen::close() const {
    window_.screens.close(*this);
}

Window::Window(app::Program& whole_program, app::Preferences& preferences, const Display& display)
    : program(whole_program), preferences_(preferences), display_(display) {
    choose_theme();
    for (const std::string& warning : preferences.warnings())
        warn(warning);
    std::vector<app::ConfigWarning> bad_bindings;
    keymap_ = keymap_from(settings().bindings, bad_bindings);
    for (const app::ConfigWarning& warning : bad_bindings)
        warn(preferences.wording_of(warning));
}

void Window::choose_theme() {
    constexpr std::array depth_by_limit{ColourDepth::direct, ColourDepth::indexed,
                                        ColourDepth::eight, ColourDepth::none};
    const bool colourless = display_.colour_unwanted && !settings().theme_chosen &&
                            settings().colours == app::ColourLimit::automatic;
    theme_ = make_theme(palettes()[static_cast<std::size_t>(settings().theme)],
                        std::min(colourless ? ColourDepth::none : display_.depth,
                                 depth_by_limit[static_cast<std::size_t>(settings().colours)]),
                        settings().ascii || !shows_unicode() || display_.blocks_too_wide);
}

void Window::avoid_blocks() {
    display_.blocks_too_wide = true;
    preferences_.assume_wide_letters();
    choose_theme();
}

void Window::change_settings(const app::Settings& changed) {
    try {
        preferences_.change(changed);
    } catch (const text::Error& error) {
        say(error.what());
    }
    choose_theme();
}

void Window::change_keys(const Keymap& changed) {
    preferences_.save(keymap_changes(std::exchange(keymap_, changed), changed));
}

void Window::say(const std::string& sentence) {
    if (!message.empty()) message += '\n';
    // Errors begin with a small letter, to follow "2048: " in a shell.
    message += text::capitalised(sentence);
}

void Window::warn(const std::string& sentence) {
    say(sentence);
    warnings.push_back(sentence);
}

void Window::sound(const Sound& wanted) {
    if (settings().sound != app::SoundChoice::off && !muted)
        next_sound = std::max(next_sound.value_or(wanted), wanted);
}

Rect Window::body() const {
    return {0, 0, size.width, size.height - (is_low() ? 1 : 2)};
}

} // namespace ui
