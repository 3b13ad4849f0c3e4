#include "ui/screens/screens.h"
#include "ui/widgets/menu_screen.h"

#include <utility>

// The menus behind the main menu's rows for learning and for records.
namespace ui {
namespace {

using text::tr;

class LearnMenu : public MenuScreen {
public:
    LearnMenu(Window& window, app::Practice& practice) : MenuScreen(window), practice_(practice) {}

    void shown() override { lessons_done_ = practice_.lessons_done().size(); }

private:
    [[nodiscard]] std::string title() const override { return tr("Learn"); }

    [[nodiscard]] std::string introduction() const override {
        return window_.settings().live_grades ? tr("With live grades on, your games are assisted.")
                                              : tr("Nothing here touches your ranked games.");
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        const auto switch_grades = [this](int /*steps*/) {
            app::Settings settings = window_.settings();
            settings.live_grades = !settings.live_grades;
            window_.change_settings(settings);
        };
        const auto step_theme = [this](int steps) {
            theme_ = cycled(theme_, steps, app::themes().size() + 1);
        };
        const app::ThemeInfo* chosen = theme_ == 0 ? nullptr : &app::themes()[theme_ - 1];
        const auto open_puzzles = [this, chosen] {
            window_.routes.puzzles(chosen != nullptr ? std::optional(chosen->theme) : std::nullopt);
        };
        return {{tr("How to play"), opener(Place::help)},
                {tr("Course"), opener(Place::course),
                 tr("{} of {}", lessons_done_, app::lessons().size())},
                {tr("Puzzles"), open_puzzles,
                 chosen != nullptr ? tr(chosen->label) : tr("All themes"), step_theme},
                {tr("Set up a board"), opener(Place::editor)},
                {.label = tr("Live grades"),
                 .value = window_.settings().live_grades ? tr("On") : tr("Off"),
                 .adjust = switch_grades}};
    }

    app::Practice& practice_;
    std::size_t lessons_done_ = 0;
    mutable std::size_t theme_ = 0; // 0 is all of them; a row of items() changes it
};

class CourseMenu : public MenuScreen {
public:
    CourseMenu(Window& window, app::Practice& practice) : MenuScreen(window), practice_(practice) {}

    void shown() override {
        done_ = practice_.lessons_done();
        if (const app::Lesson* next = practice_.next_lesson())
            cursor_.select(static_cast<int>(next - app::lessons().data()));
    }

private:
    [[nodiscard]] std::string title() const override { return tr("Course"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        std::vector<MenuItem> all;
        std::optional<app::CoursePart> part;
        for (const app::Lesson& lesson : app::lessons()) {
            const bool starts_part = std::exchange(part, lesson.part) != lesson.part;
            all.push_back({.label = (done_.contains(lesson.name) ? "✓ " : "  ") + tr(lesson.title),
                           .choose = [this, &lesson] { window_.routes.lesson(lesson); },
                           .value = starts_part ? tr(app::title_of(lesson.part)) : "",
                           .starts_group = starts_part});
        }
        return all;
    }

    app::Practice& practice_;
    std::set<std::string> done_;
};

class RecordsMenu : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    [[nodiscard]] std::string title() const override { return tr("Records"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        return {{tr("Statistics"), opener(Place::statistics), tr("your progress")},
                {tr("Leaderboards"), opener(Place::leaderboards)},
                {tr("History"), opener(Place::history), tr("replays and reviews")},
                {.label = tr("Back up"),
                 .choose = opener(Place::back_up),
                 .value = tr("everything, to one file"),
                 .starts_group = true},
                {tr("Restore"), opener(Place::restore), tr("add games from a backup")}};
    }
};

} // namespace

void open_learn_menu(Window& window, app::Practice& practice) {
    window.open<LearnMenu>(practice);
}

void open_course(Window& window, app::Practice& practice) {
    window.open<CourseMenu>(practice);
}

void open_records_menu(Window& window) {
    window.open<RecordsMenu>();
}

} // namespace ui
