#include "ui/board/board_view.h"
#include "ui/screens/screens.h"
#include "ui/widgets/widgets.h"

#include <algorithm>

namespace ui {
namespace {

class WelcomeScreen : public Screen {
public:
    using Screen::Screen;

    bool handle(const Input& /*input*/) override {
        close();
        open_main_menu(window_);
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        const int logo_rows = std::clamp(std::min(body.height / 3, body.width / 11), 1, 13) | 1;
        const int gap = body.height >= 16 ? 2 : 1;
        Rect room = body.centre({body.width, std::min(body.height, logo_rows + 2 * gap + 2)});
        draw_logo(canvas, theme, room.take_top(logo_rows));
        room.take_top(gap);
        draw_paragraph(canvas, room, text::tr("Join the tiles, get to 2048!"), theme.strong,
                       Align::centre);
        if (room.height > gap) room.take_top(gap);
        draw_paragraph(canvas, room, text::tr("Press any key"), theme.muted, Align::centre);
        canvas.add_button(canvas.area(), {Action::select});
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override { return {}; }
};

} // namespace

void open_welcome(Window& window) {
    window.open<WelcomeScreen>();
}

} // namespace ui
