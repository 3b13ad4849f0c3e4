#pragma once

#include "ui/stage/context.h"

namespace ui {

// The whole interface, with no terminal: events go in, and canvases and cues come out.
class App {
public:
    explicit App(Context& context) : context_(context) {}

    void handle(const Event& event);

    // If the work fails, its error becomes a message on the screen.
    void attempt(const std::function<void()>& work);

    // Saves, then draws: nothing is shown that is not stored.
    const Canvas& frame();

    [[nodiscard]] bool running() const { return !context_.screens.empty(); }
    [[nodiscard]] std::optional<Time> wake_at() const;

    // Stops the clock until the next event.
    void pause();
    void quit();

    // The line to leave in the shell, if a game was played.
    [[nodiscard]] std::optional<std::string> result_line() const;

private:
    enum class Stage : std::uint8_t { opening, first_save_due, running };

    [[nodiscard]] std::optional<Input> input_from(const Mouse& mouse);
    [[nodiscard]] bool window_too_small() const;
    void dispatch(const Input& input);
    void draw_size_notice();
    void draw_status();

    Context& context_;
    Canvas canvas_{{}, {}, true};
    std::optional<Point> pressed_at_;
    Stage stage_ = Stage::opening;
};

} // namespace ui
