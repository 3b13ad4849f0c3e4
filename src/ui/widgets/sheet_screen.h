#pragma once

#include "ui/window/window.h"

namespace ui {

// Pages to read, turned with left and right, and scrolled when the window is too low.
class SheetScreen : public Screen {
public:
    using Screen::Screen;

    bool handle(const Input& input) override;
    void draw(Canvas& canvas, Rect body) const override;

protected:
    [[nodiscard]] virtual std::string heading() const = 0;
    virtual void turn_page(int pages) = 0;

    // Takes from the top of `room` the rows that it uses.
    virtual void paint(Canvas& sheet, Rect& room) const = 0;

private:
    struct Painting {
        Canvas sheet;
        int rows;
        Rect heading;
        Rect view;
        [[nodiscard]] int last_scroll() const { return std::max(0, rows - view.height); }
    };

    [[nodiscard]] Painting painted(Rect body) const;

    int scroll_ = 0;
};

} // namespace ui
