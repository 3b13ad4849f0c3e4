#include "term/loop.h"

#include "os/signals.h"
#include "os/speaker.h"
#include "os/system.h"
#include "term/input.h"

#include <algorithm>
#include <utility>

namespace term {
namespace {

class Loop {
public:
    Loop(Terminal& terminal, ui::Interface& interface)
        : terminal_(terminal), stage_(interface.stage()), interface_(interface) {}

    void run() {
        send(ui::Tick{});
        while (interface_.running()) {
            make_sound();
            terminal_.enable_mouse(stage_.settings().mouse);
            terminal_.show(interface_.frame());
            const os::Wait wait = os::wait_for_input(time_to_sleep());
            if (wait == os::Wait::input)
                take_input();
            else
                send(ui::Tick{});
            if (!obey_signals() || wait == os::Wait::input_closed) return;
        }
    }

private:
    void send(const decltype(ui::Event::what)& what) {
        stage_.window = Terminal::size();
        interface_.handle({what, os::steady_now()});
    }

    void redraw() {
        terminal_.start_afresh();
        send(ui::Tick{});
    }

    // All waiting keys are applied before anything is drawn, so a run of them never lags.
    void take_input() {
        send(ui::Tick{});
        for (const Report& report : read_reports()) {
            if (const auto* key = std::get_if<ui::Key>(&report))
                send(*key);
            else if (const auto* mouse = std::get_if<ui::Mouse>(&report))
                send(*mouse);
            else
                redraw();
        }
    }

    // False if one asks the game to end.
    bool obey_signals() {
        while (const std::optional<os::Signal> signal = os::take_signal()) {
            if (signal == os::Signal::quit) return false;
            if (signal == os::Signal::suspend) {
                interface_.pause();
                terminal_.release();
                os::suspend_process();
            }
            redraw();
        }
        return true;
    }

    [[nodiscard]] std::optional<ui::Time> time_to_sleep() const {
        // While a sound plays, look now and then whether it has failed.
        constexpr ui::Time speaker_poll{100};
        std::optional<ui::Time> sleep;
        if (const auto wake_at = interface_.wake_at())
            sleep = std::max(*wake_at - os::steady_now(), ui::Time(0));
        if (speaker_.busy() || speaker_.failed() != told_of_silence_)
            sleep = std::min(sleep.value_or(speaker_poll), speaker_poll);
        return sleep;
    }

    void make_sound() {
        if (speaker_.failed() && !std::exchange(told_of_silence_, true)) {
            stage_.say(text::tr("No audio player or device was found; using the terminal bell."));
            Terminal::ring_bell();
        }
        const std::optional<ui::Cue> cue = std::exchange(stage_.cue, std::nullopt);
        if (!cue) return;
        if (stage_.settings().sound == app::SoundChoice::bell || speaker_.failed())
            Terminal::ring_bell();
        else
            speaker_.play([cue = *cue] { return ui::synthesise(cue); });
    }

    Terminal& terminal_;
    ui::Stage& stage_;
    ui::Interface& interface_;
    os::Speaker speaker_;
    bool told_of_silence_ = false;
};

} // namespace

void run_loop(Terminal& terminal, ui::Interface& interface) {
    Loop(terminal, interface).run();
}

} // namespace term
