#include "ui/interface.h"

#include "game/notation.h"
#include "text/numbers.h"
#include "text/width.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

#include <cstdlib>
#include <utility>

namespace ui {
namespace {

using text::tr;

// A cell is about twice as tall as it is wide.
std::optional<core::Direction> drag_direction(Point from, Point to) {
    constexpr int shortest_drag = 2;
    const int across = to.x - from.x;
    const int down = 2 * (to.y - from.y);
    if (std::max(std::abs(across), std::abs(down)) < shortest_drag) return std::nullopt;
    if (std::abs(across) >= std::abs(down))
        return across < 0 ? core::Direction::left : core::Direction::right;
    return down < 0 ? core::Direction::up : core::Direction::down;
}

} // namespace

void App::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const store::Error& error) {
        context_.store.recover_from(error);
        if (error.fault() != store::Fault::damaged) context_.say(error.what());
    } catch (const text::Error& error) {
        context_.say(error.what());
    }
}

void App::handle(const Event& event) {
    context_.now = event.now;
    context_.date = event.date;
    attempt([&] { context_.screens.settle(); });
    if (!running()) return;
    attempt([&] { context_.screens.top().tick(); });

    std::optional<Input> input;
    if (const Key* key = std::get_if<Key>(&event.what))
        input = Input{context_.settings().keymap.action_for(*key, context_.screens.top().scope()),
                      *key};
    else if (const Mouse* mouse = std::get_if<Mouse>(&event.what))
        input = input_from(*mouse);
    if (input) attempt([&] { dispatch(*input); });
    attempt([&] { context_.screens.settle(); });
}

std::optional<Input> App::input_from(const Mouse& mouse) {
    if (!context_.settings().mouse) return std::nullopt;
    const bool in_game = context_.screens.top().scope() == Scope::game;
    if (mouse.kind == Mouse::Kind::press) {
        pressed_at_ = mouse.at;
        return std::nullopt;
    }
    if (mouse.kind != Mouse::Kind::release)
        return in_game ? std::nullopt
                       : std::optional(Input{mouse.kind == Mouse::Kind::wheel_up ? Action::up
                                                                                 : Action::down});
    const auto drag =
        drag_direction(std::exchange(pressed_at_, std::nullopt).value_or(mouse.at), mouse.at);
    return in_game && drag ? Input{action_of(*drag)} : canvas_.click(mouse.at);
}

void App::dispatch(const Input& input) {
    context_.message.clear();
    stage_ = Stage::running;
    const Screen& screen = context_.screens.top();
    if (window_too_small() || !context_.screens.top().handle(input)) {
        if (input.action == Action::back)
            context_.screens.close(screen);
        else if (input.action == Action::quit)
            context_.screens.close_all();
        else if (input.action == Action::help && !window_too_small())
            open_help(context_);
    }
    // The last frame's buttons belong to the screen that drew them.
    if (!running() || &context_.screens.top() != &screen) canvas_.remove_buttons();
}

bool App::window_too_small() const {
    const Extent needed = context_.screens.top().minimum_size();
    return context_.window.width < needed.width || context_.window.height < needed.height;
}

const Canvas& App::frame() {
    // The first write waits for the disk, so the opening screen, which shows no move, goes before
    // it.
    if (stage_ != Stage::opening) context_.save();
    stage_ = stage_ == Stage::opening ? Stage::first_save_due : Stage::running;
    canvas_ = Canvas(context_.window, context_.theme().page, context_.theme().ascii);
    if (!running()) return canvas_;
    if (window_too_small()) {
        draw_size_notice();
        return canvas_;
    }
    const auto& screens = context_.screens.all();
    std::size_t lowest_visible = screens.size() - 1;
    while (lowest_visible > 0 && screens[lowest_visible]->is_overlay())
        --lowest_visible;
    if (lowest_visible + 1 < screens.size()) {
        screens[lowest_visible]->draw(canvas_, context_.body());
        canvas_.remove_buttons();
    }
    screens.back()->draw(canvas_, context_.body());
    draw_footer(canvas_, context_, screens.back()->footer());
    draw_status();
    return canvas_;
}

void App::draw_size_notice() {
    const Extent needed = context_.screens.top().minimum_size();
    const std::string size = std::to_string(needed.width) + "x" + std::to_string(needed.height);
    auto lines = text::wrap(tr("Window too small: need {}", size), context_.window.width);
    if (std::ssize(lines) > context_.window.height) lines = {size};
    draw_lines(canvas_,
               canvas_.area().centre({context_.window.width, static_cast<int>(lines.size())}),
               lines, context_.theme().page, Align::centre);
}

void App::draw_status() {
    Rect room{0, 0, context_.window.width, context_.body().bottom() + 1};
    if (const auto trouble = context_.saving_trouble()) {
        const Rect row = room.take_bottom(1);
        canvas_.fill(row, context_.theme().warning);
        canvas_.write_in(row, text::shorten(tr("not saving: {}", *trouble), row.width),
                         context_.theme().warning, Align::centre);
    }
    std::vector<std::string> lines = text::wrap(context_.message, room.width - 2);
    lines.resize(std::min(lines.size(), static_cast<std::size_t>(room.height)));
    const Rect rows = room.take_bottom(static_cast<int>(lines.size()));
    canvas_.fill(rows, context_.theme().selected);
    draw_lines(canvas_, rows, lines, context_.theme().selected, Align::centre);
}

std::optional<Time> App::wake_at() const {
    if (stage_ == Stage::first_save_due) return context_.now;
    return running() ? context_.screens.top().wake_at() : std::nullopt;
}

void App::pause() {
    context_.screens.pause();
    context_.save();
}

void App::quit() {
    context_.screens.close_all();
    context_.screens.settle();
    context_.save_before_leaving();
    if (const auto trouble = context_.saving_trouble(); trouble && context_.session)
        context_.warn(tr("the game was not saved: {}", *trouble));
}

std::optional<std::string> App::result_line() const {
    if (!context_.session) return std::nullopt;
    const game::Game& game = context_.session->game();
    const std::string result =
        tr("Score {}, largest tile {}, moves {}, time {}.", game.position().score,
           game::tile_text(core::largest_tile(game.board())), game.cursor(),
           text::clock_time(game.play_time));
    return game.over() || context_.saving_trouble() ? result
                                                    : result + " " + tr("Resume: 2048 --continue");
}

} // namespace ui
