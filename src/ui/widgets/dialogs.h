#pragma once

#include "ui/window/window.h"

#include <functional>

// Small screens that open over another to ask one thing.
namespace ui {

struct Choice {
    std::string label;
    std::function<void()> choose;
    char32_t shortcut = 0;
};

// A long question needs a short form too, for a small window.
void open_choice(Window& window, std::string question, std::vector<Choice> choices,
                 std::string short_question = {});

enum class Answer : std::uint8_t { yes, no };

// Select no where yes cannot be taken back.
void open_question(Window& window, std::string question, std::function<void()> on_yes,
                   Answer selected = Answer::yes);

constexpr std::size_t longest_path = 1024;

struct Prompt {
    std::string title;
    std::string explanation;
    std::size_t longest;
    std::function<void(const std::string&)> submit; // a text::Error keeps the prompt open
    bool masked = false;
    std::string offered{};
};

void open_prompt(Window& window, Prompt prompt);

} // namespace ui
