#pragma once

#include "ui/window/window.h"

namespace ui {

// The whole interface, with no terminal: events go in, and canvases and sounds come out.
class Interface {
public:
    Interface(app::Preferences& preferences, app::Program& program, const Display& display)
        : program_(program), window_(program, preferences, display) {}

    [[nodiscard]] Window& window() { return window_; }

    void handle(const Event& event);

    // If the work fails, its error becomes a message on the screen.
    void attempt(const std::function<void()>& work);

    // Saves, then draws, so that no move is shown before it is stored.
    const Canvas& frame();

    [[nodiscard]] bool running() const { return !window_.screens.empty(); }
    [[nodiscard]] std::optional<Time> wake_at() const;

    // Stops the clock until the next event.
    void pause();
    void quit();

    // The line to leave in the shell, if a game was played.
    [[nodiscard]] std::optional<std::string> result_line() const;

private:
    enum class Phase : std::uint8_t { opening, first_save_due, running };

    [[nodiscard]] std::optional<Input> input_from(const Mouse& mouse);
    [[nodiscard]] bool window_too_small() const;
    void dispatch(const Input& input);
    void run_clock(bool player_acted) const;
    void pass_on_notices();
    void draw_size_notice();
    void draw_status();

    app::Program& program_;
    Window window_;
    Canvas canvas_{{}, {}, true};
    std::optional<Point> pressed_at_;
    Phase phase_ = Phase::opening;
};

} // namespace ui
