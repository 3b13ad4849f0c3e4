#pragma once

#include "app/words/coach_words.h"
#include "support/engine.h"
#include "support/stored.h"
#include "ui/interface.h"
#include "ui/screens/screens.h"

namespace testing {

// Plays the whole interface with no terminal, on a clock of its own.
class Driver {
public:
    enum class Kept : std::uint8_t { in_memory, on_disk };

    explicit Driver(ui::Extent size = {80, 24}, const app::Settings& settings = {},
                    ui::ColourDepth depth = ui::ColourDepth::indexed, Kept kept = Kept::in_memory);
    ~Driver();
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    template <typename Open, typename... Arguments>
    void open(Open open_screen, const Arguments&... arguments) {
        open_screen(window, arguments...);
        send(ui::Tick{});
    }
    void open_menu();
    void start(game::Game game);

    // Key names as in the config file, with spaces between.
    void press(std::string_view names);
    void type(std::string_view characters);
    void send(const decltype(ui::Event::what)& what);

    // Scrolls a menu down until the label shows, and clicks it.
    void choose(std::string_view label);
    void drag(ui::Point from, ui::Point to);

    void wait(ui::Time time);

    // Lets time pass until the words show, for work on another thread.
    void wait_for(std::string_view words);

    // By part of the name of its class, which is the same at any size and in any language.
    void require_screen(std::string_view name);

    std::string screen();
    std::optional<ui::Point> find(std::string_view words);
    const game::Game& game();

    TemporaryFolder folder;
    app::Preferences preferences;
    engine::Solutions solutions;
    Window program;
    ui::Interface interface;
    ui::Window& window = interface.window();

private:
    ui::Time now_{1'000'000};
};

} // namespace testing
