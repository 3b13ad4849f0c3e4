#include "text/width.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/menu_screen.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;

void toggle_key(Stage& stage, Action action, Key key) {
    Keymap keymap = stage.keymap();
    const std::optional<Action> rival = keymap.rival(action, key);
    if (keymap.has(action, key))
        keymap.unbind(action, key);
    else
        keymap.bind(action, key);

    if (!rival)
        stage.change_keys(keymap);
    else
        open_question(stage,
                      tr("{} is the key for {}. Use it for {} instead?",
                         text::quote(key_label(key, true)), tr(info_of(*rival).label),
                         tr(info_of(action).label)),
                      [&stage, keymap] { stage.change_keys(keymap); });
}

class KeyCaptureScreen : public Screen {
public:
    KeyCaptureScreen(Stage& stage, Action action) : Screen(stage), action_(action) {}

    bool handle(const Input& input) override {
        const bool cancels =
            input.key == Key::escape || (input.key == Key::none && input.action == Action::back);
        if (cancels || input.key != Key::none) stage_.screens.close(*this);
        if (!cancels && input.key != Key::none) toggle_key(stage_, action_, folded(input.key));
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const int width = std::min(body.width, 46);
        const auto lines = text::wrap(tr("Press a key to add it, or one of these to remove it:") +
                                          "\n" + all_keys_of(stage_, action_),
                                      width - 4);
        const Rect box = body.centre({width, static_cast<int>(lines.size()) + 2});
        draw_lines(canvas,
                   draw_box(canvas, stage_.theme(), box, tr(info_of(action_).label)).inset(1, 0),
                   lines, stage_.theme().page, Align::centre);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        return {{Action::back, tr("Cancel")}};
    }
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    Action action_;
};

void choose_preset(Stage& stage) {
    std::vector<Choice> choices;
    for (const Keymap::Preset& preset : Keymap::presets())
        choices.push_back(
            {tr(preset.label), [&stage, &preset] { stage.change_keys(Keymap(preset)); }});
    open_choice(stage, tr("Replace all keys with:"), choices);
}

class KeyBindingsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    [[nodiscard]] std::string title() const override { return tr("Keys"); }

    [[nodiscard]] std::string preset_in_use() const {
        for (const Keymap::Preset& preset : Keymap::presets())
            if (Keymap(preset) == stage_.keymap()) return tr(preset.label);
        return tr("Your own");
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        Stage& stage = stage_;
        const auto restore = [&stage] {
            open_question(stage, tr("Restore the default keys?"),
                          [&stage] { stage.change_keys({}); });
        };
        std::vector<MenuItem> all{
            {tr("Preset"), [&stage] { choose_preset(stage); }, preset_in_use()},
            {tr("Restore defaults"), restore}};
        for (const ActionInfo& info : actions())
            all.push_back({.label = tr(info.label),
                           .choose = [&stage, &info] { stage.open<KeyCaptureScreen>(info.action); },
                           .value = all_keys_of(stage, info.action),
                           .starts_group = info.action == Action::up});
        return all;
    }
};

} // namespace

void open_key_bindings(Stage& stage) {
    stage.open<KeyBindingsScreen>();
}

} // namespace ui
