#pragma once

#include "app/program.h"
#include "engine/exact/solutions.h"
#include "ui/window/window.h"

namespace ui {

// The one place that gives each screen the parts of the program that it uses.
class Routing final : public Routes {
public:
    Routing(Window& window, app::Program& program, engine::Solutions& solutions)
        : window_(window), program_(program), solutions_(solutions) {}

    void go(Place place) override;
    void replay(game::Record record, std::string note) override;
    void review(game::Record record) override;
    void lesson(const app::Lesson& lesson) override;
    void puzzles(std::optional<app::Theme> theme) override;
    void edit(const store::SetUp& position) override;
    void retry(const app::Question& question, std::size_t move_number) override;

private:
    Window& window_;
    app::Program& program_;
    engine::Solutions& solutions_;
};

} // namespace ui
