#include "text/numbers.h"
#include "text/unicode.h"
#include "ui/board/board_view.h"
#include "ui/board/panel_view.h"
#include "ui/screens/screens.h"
#include "ui/widgets/menu_screen.h"

#include <utility>

namespace ui {
namespace {

using text::tr;

void step_setting(Window& window, const app::Setting& setting, int steps) {
    const app::Settings before = window.settings();
    app::Settings changed = before;
    setting.set(changed, cycled(setting.get(changed), steps, setting.choices.size()));
    window.change_settings(changed);
    if (changed.sound != before.sound) {
        window.muted = false;
        window.sound({Sound::Kind::win});
    }
    if (changed.language != before.language && changed.language > 1 && !window.shows_unicode())
        window.say(tr("That language needs a UTF-8 locale."));
}

class SettingsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void draw(Canvas& canvas, Rect body) const override {
        constexpr int lowest_menu = 5;
        const std::size_t row = cursor_.index(static_cast<int>(app::setting_table().size()) + 1);
        const std::string explanation = row < app::setting_table().size()
                                            ? tr(app::setting_table()[row].explanation)
                                            : tr("Choose your own key for any action.");
        // The rows are the same for every explanation, so that the menu does not jump.
        const int explanation_rows = body.width >= 80 ? 1 : 80 / body.width + 1;
        const int strip_rows = body.height >= natural_height() + 6 ? 4 : body.height >= 16 ? 2 : 0;
        body = body.centre(
            {body.width, std::min(body.height, natural_height() + explanation_rows + strip_rows)});
        if (strip_rows > 0)
            draw_strip(canvas, body.take_bottom(strip_rows).take_bottom(strip_rows - 1));
        if (body.height >= lowest_menu + explanation_rows) {
            Rect place = body.take_bottom(explanation_rows).inset(1, 0);
            draw_remarks(canvas, place, {{explanation, window_.theme().page}}, Align::centre);
        }
        MenuScreen::draw(canvas, body);
    }

private:
    // The tiles from 2 up, as far as there is room.
    void draw_strip(Canvas& canvas, Rect room) const {
        const int width = room.height > 1 ? 8 : 6;
        const int count = std::min<int>((room.width - 1) / (width + 1), tile_colour_count);
        Rect place = room.centre({count * (width + 1) - 1, room.height});
        for (int index = 0; index < count; ++index, place.x += width + 1) {
            const auto tile = static_cast<core::Exponent>(index + 1);
            draw_tile(canvas, window_.theme(), {{place.x, 2 * place.y, width, 2 * place.height}},
                      tile, text::tile_label(tile, 4));
        }
    }

    [[nodiscard]] std::string value_of(const app::Setting& setting) const {
        const app::Setting::Choice& choice = setting.choices[setting.get(window_.settings())];
        const bool showable = window_.shows_unicode() || text::is_ascii(choice.label);
        return showable ? tr(choice.label) : std::string(choice.name);
    }

    [[nodiscard]] std::string title() const override { return tr("Settings"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        Window& window = window_;
        std::vector<MenuItem> all;
        std::string_view group;
        for (const app::Setting& setting : app::setting_table())
            all.push_back(
                {.label = tr(setting.label),
                 .value = value_of(setting),
                 .adjust = [&window, &setting](int steps) { step_setting(window, setting, steps); },
                 .heading = std::exchange(group, setting.group) != setting.group ? tr(group) : ""});
        all.push_back({.label = tr("Keys"), .choose = [&window] { open_key_bindings(window); }});
        return all;
    }
};

} // namespace

void open_settings(Window& window) {
    window.open<SettingsScreen>();
}

} // namespace ui
