#pragma once

#include "engine/exact/solutions.h"
#include "store/session.h"
#include "ui/draw/theme.h"
#include "ui/stage/screen_stack.h"
#include "ui/stage/settings.h"
#include "ui/stage/sounds.h"

namespace ui {

// What the interface is told of the world outside.
struct Surroundings {
    ColourDepth depth = ColourDepth::none;
    bool unicode = false;
    bool chinese_locale = false;
    std::optional<os::Path> config_file{};
    std::optional<os::Path> data_folder{};
    std::optional<os::Path> cache_folder{};
};

text::Language language_for(LanguageChoice choice, bool unicode, bool chinese_locale);

// The state that all screens share.
class Context {
public:
    // In a lower one, messages cover the footer.
    static constexpr int lowest_window_with_status_line = 12;

    Context(store::Store& games, Surroundings surroundings, Settings settings,
            store::Player first_player);

    [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }

    // Takes effect at once, and is written to the config file.
    void change_settings(const Settings& changed);

    // The game in hand is saved first. If that fails it is kept, and tried again with every save.
    void replace_session(std::optional<store::Session> next);
    void save();
    void save_before_leaving();

    // Why games are not being saved.
    [[nodiscard]] std::optional<std::string> saving_trouble() const;

    // Shown above the footer until the next key.
    void say(const std::string& sentence);

    // Also repeated in the shell on exit.
    void warn(const std::string& sentence);

    void sound(const Cue& wanted);

    // The window without the footer and the status line.
    [[nodiscard]] Rect body() const;

    template <typename NewScreen, typename... Arguments>
    void open(Arguments&&... arguments) {
        screens.open(std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...));
    }

    store::Store& store;
    store::Player player;
    engine::Solutions solutions;
    std::optional<store::Session> session;
    Extent window;
    Time now{};
    text::Date date;
    std::string message;
    std::vector<std::string> warnings;
    std::optional<Cue> cue;
    bool muted = false;
    ScreenStack screens;

private:
    void apply_settings();

    Surroundings surroundings_;
    Settings settings_;
    Theme theme_;
    std::vector<store::Session> unsaved_sessions_;
};

} // namespace ui
