#include "text/numbers.h"
#include "text/unicode.h"
#include "ui/board/board_view.h"
#include "ui/screens/screens.h"
#include "ui/widgets/menu_screen.h"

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
        const int spare = body.height - natural_height();
        if (spare >= 2 * preview_tile_rows + 1) {
            body = body.centre({body.width, natural_height() + 2 * preview_tile_rows + 1});
            draw_preview(canvas, body.take_bottom(2 * preview_tile_rows));
            body.take_bottom(1);
        }
        MenuScreen::draw(canvas, body);
    }

private:
    static constexpr int preview_tile_rows = 3;

    // Every tile that has a colour of its own, as far as there is room.
    void draw_preview(Canvas& canvas, Rect room) const {
        constexpr int pitch = 8;
        constexpr int longest_row = 9;
        const Theme& theme = window_.theme();
        const int per_row = std::min(longest_row, (room.width + 1) / pitch);
        const int left = room.centre({per_row * pitch - 1, 0}).x;
        const bool halves = theme.drawing == TileDrawing::half_blocks;
        const bool outlined = theme.drawing == TileDrawing::outlines;
        for (int index = 0; index < std::min<int>(2 * per_row, tile_colour_count); ++index) {
            const auto tile = static_cast<core::Exponent>(index + 1);
            const int top = 2 * (room.y + index / per_row * preview_tile_rows) + (halves ? 1 : 0);
            draw_tile(canvas, theme,
                      {{left + index % per_row * pitch, top, pitch - 1,
                        2 * preview_tile_rows - (halves ? 2 : 0)}},
                      tile, text::tile_label(tile, pitch - (outlined ? 4 : 3)));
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
        for (const app::Setting& setting : app::setting_table())
            all.push_back({.label = tr(setting.label),
                           .value = value_of(setting),
                           .adjust = [&window, &setting](int steps) {
                               step_setting(window, setting, steps);
                           }});
        all.push_back({.label = tr("Keys"),
                       .choose = [&window] { open_key_bindings(window); },
                       .starts_group = true});
        return all;
    }
};

} // namespace

void open_settings(Window& window) {
    window.open<SettingsScreen>();
}

} // namespace ui
