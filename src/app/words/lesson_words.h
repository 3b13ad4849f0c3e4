#pragma once

#include "coach/practice/lessons.h"

#include <string>

// What the course says, the same on the screen and in line mode.
namespace app {

// "Win: lesson 7 of 16".
std::string lesson_caption(const coach::Lesson& lesson);
std::string step_caption(const coach::LessonRun& run);
std::string question_text(const coach::LessonRun& run);

// Why a move is the answer, or why not.
std::string reply_text(const coach::LessonStep& step, core::Direction move);

// What a wrong move costs. Empty if that is too little to show.
std::string cost_text(const coach::LessonStep& step, core::Direction move);

std::string drill_offer_text(const coach::Lesson& lesson);

// "★★☆", or a tick for a lesson that was done before there were stars.
std::string stars_label(int stars);

// What a drill has earned and what would earn more, or where it was lost.
std::string result_text(const coach::DrillResult& result);

} // namespace app
