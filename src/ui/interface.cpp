#include "ui/interface.h"

#include "game/notation.h"
#include "text/numbers.h"
#include "text/width.h"
#include "ui/screens/rescue.h"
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

void Interface::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const text::Error& error) {
        window_.say(error.what());
    } catch (const std::bad_alloc&) {
        window_.say(tr("there is not enough memory"));
    }
}

void Interface::handle(const Event& event) {
    window_.now = event.now;
    attempt([&] { window_.screens.settle(); });
    run_clock(!std::holds_alternative<Tick>(event.what));
    if (running()) attempt([&] { window_.screens.top().tick(); });
    if (!running()) return;

    std::optional<Input> input;
    if (const Key* key = std::get_if<Key>(&event.what))
        input = Input{window_.keymap().action_for(*key, window_.screens.top().scope()), *key};
    else if (const Mouse* mouse = std::get_if<Mouse>(&event.what))
        input = input_from(*mouse);
    else if (const Paste* paste = std::get_if<Paste>(&event.what))
        attempt([&] { window_.screens.top().paste(paste->text); });
    if (input) attempt([&] { dispatch(*input); });
    attempt([&] { window_.screens.settle(); });
    run_clock(false);
}

void Interface::run_clock(bool player_acted) const {
    const std::shared_ptr<app::OpenGame>& open_game = program_.open_games.current();
    if (!open_game) return;
    open_game->pass_time(window_.now);
    if (!running() || !window_.screens.page().shows_current_game())
        open_game->stop_clock();
    else if (player_acted || !open_game->clock_is_on())
        open_game->note_activity(window_.now);
}

std::optional<Input> Interface::input_from(const Mouse& mouse) {
    if (!window_.settings().mouse) return std::nullopt;
    const bool in_game = window_.screens.top().scope() == Scope::game;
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

void Interface::dispatch(const Input& input) {
    window_.message.clear();
    phase_ = Phase::running;
    const Screen& screen = window_.screens.top();
    if (window_too_small() || !window_.screens.top().handle(input)) {
        if (input.action == Action::quit ||
            (input.action == Action::back && window_.screens.all().size() == 1))
            leave(window_);
        else if (input.action == Action::back)
            window_.screens.close(screen);
        else if (input.action == Action::help && !window_too_small())
            open_help(window_);
    }
    // The last frame's buttons belong to the screen that drew them.
    if (!running() || &window_.screens.top() != &screen) canvas_.remove_buttons();
}

bool Interface::window_too_small() const {
    const Extent needed = window_.screens.top().minimum_size();
    return window_.size.width < needed.width || window_.size.height < needed.height;
}

const Canvas& Interface::frame() {
    // The first write waits for the disk, so the opening screen, which shows no move, goes before
    // it.
    if (phase_ != Phase::opening) program_.open_games.save();
    phase_ = phase_ == Phase::opening ? Phase::first_save_due : Phase::running;
    pass_on_notices();
    canvas_ = Canvas(window_.size, window_.theme().page, window_.theme().ascii);
    if (!running()) return canvas_;
    if (window_too_small()) {
        draw_size_notice();
        return canvas_;
    }
    const Screen& top = window_.screens.top();
    if (const Screen& page = window_.screens.page(); &page != &top && !page.is_box()) {
        page.draw(canvas_, window_.body());
        canvas_.remove_buttons();
        canvas_.dim(window_.theme().page, window_.theme().muted);
    }
    top.draw(canvas_, window_.body());
    draw_footer(canvas_, window_, top.footer());
    draw_status();
    return canvas_;
}

void Interface::pass_on_notices() {
    for (const app::Notices::Notice& notice : program_.notices.take())
        notice.lasting ? window_.warn(notice.words) : window_.say(notice.words);
}

void Interface::draw_size_notice() {
    const Extent needed = window_.screens.top().minimum_size();
    const std::string size = std::to_string(needed.width) + "x" + std::to_string(needed.height);
    auto lines = text::wrap(tr("Window too small: need {size}", size), window_.size.width);
    if (std::ssize(lines) > window_.size.height) lines = {size};
    draw_lines(canvas_, canvas_.area().centre({window_.size.width, static_cast<int>(lines.size())}),
               lines, window_.theme().page, Align::centre);
}

void Interface::draw_status() {
    Rect room{0, 0, window_.size.width, window_.body().bottom() + 1};
    if (const auto save_error = program_.open_games.save_error()) {
        const Rect row = room.take_bottom(1);
        canvas_.fill(row, window_.theme().warning);
        canvas_.write_in(row, text::shorten(tr("not saving: {reason}", *save_error), row.width),
                         window_.theme().warning, Align::centre);
    }
    std::vector<std::string> lines = text::wrap(window_.message, room.width - 2);
    lines.resize(std::min(lines.size(), static_cast<std::size_t>(room.height)));
    const Rect rows = room.take_bottom(static_cast<int>(lines.size()));
    canvas_.fill(rows, window_.theme().selected);
    draw_lines(canvas_, rows, lines, window_.theme().selected, Align::centre);
}

std::optional<Time> Interface::wake_at() const {
    if (phase_ == Phase::first_save_due) return window_.now;
    if (!running()) return std::nullopt;
    constexpr Time between_retries{2000};
    const std::shared_ptr<app::OpenGame>& open_game = program_.open_games.current();
    return earliest({window_.screens.top().wake_at(),
                     open_game ? open_game->next_second() : std::nullopt,
                     program_.open_games.save_error() ? std::optional(window_.now + between_retries)
                                                      : std::nullopt});
}

void Interface::pause() {
    window_.screens.pause();
    if (program_.open_games.current()) program_.open_games.current()->stop_clock();
    program_.open_games.save();
}

void Interface::quit() {
    window_.screens.close_all();
    window_.screens.settle();
    program_.open_games.save_before_leaving();

    pass_on_notices();
}

std::optional<std::string> Interface::result_line() const {
    if (!program_.open_games.current()) return std::nullopt;
    const game::Game& game = program_.open_games.current()->game();
    const std::string result =
        tr("Score {score}, largest tile {tile}, moves {moves}, time {time}.", game.position().score,
           game::tile_text(core::largest_tile(game.board())), game.cursor(),
           text::clock_time(game.play_time));
    return game.over() || game.steps().empty() || program_.open_games.save_error()
               ? result
               : result + " " + tr("Resume: 2048 --continue");
}

} // namespace ui
