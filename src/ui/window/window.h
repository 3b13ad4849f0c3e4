#pragma once

#include "app/preferences.h"
#include "app/program.h"
#include "ui/draw/theme.h"
#include "ui/input/keymap.h"
#include "ui/window/screen_stack.h"
#include "ui/window/sounds.h"

namespace ui {

struct Display {
    ColourDepth depth = ColourDepth::none;
    bool colour_unwanted = false; // by NO_COLOR, which a player's own choice outweighs
    bool blocks_too_wide = false;
};

// What all screens share: the program, the window's size and theme, the time, the keys and the
// message line.
class Window {
public:
    // In a lower one, messages cover the footer.
    static constexpr int lowest_window_with_status_line = 12;

    Window(app::Program& whole_program, app::Preferences& preferences, const Display& display);

    [[nodiscard]] const app::Settings& settings() const { return preferences_.current(); }
    [[nodiscard]] bool shows_unicode() const { return preferences_.locale().unicode; }
    [[nodiscard]] bool can_show(const text::Language& language) const {
        return preferences_.can_show(language);
    }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const Keymap& keymap() const { return keymap_; }

    // Both take effect at once, and are written to the config file.
    void change_settings(const app::Settings& changed);
    void change_keys(const Keymap& changed);

    void avoid_blocks();

    // Shown above the footer until the next key.
    void say(const std::string& sentence);

    // Also repeated in the shell on exit.
    void warn(const std::string& sentence);

    void sound(const Sound& wanted);

    // There the coach's words need a title's row, and a message would cover the board.
    [[nodiscard]] bool is_low() const { return size.height < lowest_window_with_status_line; }

    // The window without the footer and the status line.
    [[nodiscard]] Rect body() const;

    template <typename NewScreen, typename... Arguments>
    void open(Arguments&&... arguments) {
        screens.open(std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...));
    }

    app::Program& program;
    Extent size;
    Time now{};
    std::string message;
    std::vector<std::string> warnings;
    std::optional<Sound> next_sound;
    std::string to_copy; // to the clipboard
    bool muted = false;
    ScreenStack screens;

private:
    void choose_theme();

    app::Preferences& preferences_;
    Display display_;
    Theme theme_;
    Keymap keymap_;
};

} // namespace ui
