#include "text/width.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/menu_screen.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;
using text::tr_short;

void toggle_key(Window& window, Action action, Key key) {
    Keymap keymap = window.keymap();
    const std::optional<Action> rival = keymap.rival(action, key);
    if (keymap.has(action, key))
        keymap.unbind(action, key);
    else
        keymap.bind(action, key);

    if (!rival)
        window.change_keys(keymap);
    else
        open_question(window,
                      tr("{key} is the key for {action}. Use it for {other_action} instead?",
                         text::quote(key_label(key, true)), tr(info_of(*rival).label),
                         tr(info_of(action).label)),
                      [&window, keymap] { window.change_keys(keymap); });
}

class KeyCaptureScreen : public Screen {
public:
    KeyCaptureScreen(Window& window, Action action) : Screen(window), action_(action) {}

    bool handle(const Input& input) override {
        const bool cancels =
            input.key == Key::escape || (input.key == Key::none && input.action == Action::back);
        if (cancels || input.key != Key::none) close();
        if (!cancels && input.key != Key::none) toggle_key(window_, action_, folded(input.key));
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const int width = std::min(body.width, 46);
        const auto lines = text::wrap(tr("Press a key to add it, or one of these to remove it:") +
                                          "\n" + all_keys_of(window_, action_),
                                      width - 4);
        const Rect box = body.centre({width, static_cast<int>(lines.size()) + 2});
        draw_lines(canvas,
                   draw_box(canvas, window_.theme(), box, tr(info_of(action_).label)).inset(1, 0),
                   lines, window_.theme().page, Align::centre);
        canvas.set_focus({box.x + 2, box.y + 1});
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        return {{Action::back, tr_short("Cancel")}};
    }
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    Action action_;
};

void choose_preset(Window& window) {
    std::vector<Choice> choices;
    for (const Keymap::Preset& preset : Keymap::presets())
        choices.push_back(
            {tr(preset.label), [&window, &preset] { window.change_keys(Keymap(preset)); }});
    open_choice(window, tr("Replace all keys with:"), choices);
}

class KeyBindingsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    [[nodiscard]] std::string title() const override { return tr("Keys"); }

    [[nodiscard]] std::string preset_in_use() const {
        for (const Keymap::Preset& preset : Keymap::presets())
            if (Keymap(preset) == window_.keymap()) return tr(preset.label);
        return tr("Your own");
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        Window& window = window_;
        const auto restore = [&window] {
            open_question(window, tr("Restore the default keys?"),
                          [&window] { window.change_keys({}); });
        };
        std::vector<MenuItem> all{
            {tr("Preset"), [&window] { choose_preset(window); }, preset_in_use()},
            {tr("Restore defaults"), restore}};
        for (const ActionInfo& info : actions())
            all.push_back(
                {.label = tr(info.label),
                 .choose = [&window, &info] { window.open<KeyCaptureScreen>(info.action); },
                 .value = all_keys_of(window, info.action),
                 .starts_group = info.action == Action::up});
        return all;
    }
};

} // namespace

void open_key_bindings(Window& window) {
    window.open<KeyBindingsScreen>();
}

} // namespace ui
