#include "ui/board/panel.h"

#include "app/words/labels.h"
#include "core/slide.h"

namespace ui {

using text::tr;

void add_hint(Panel& panel, const Theme& theme, const engine::Question& question,
              const engine::Advice& advice) {
    panel.remarks.push_back({app::headline(advice), theme.strong});
    if (!advice.best) return;
    if (const auto reason = app::reason_for(question.board, question.rules.four_chance, advice))
        panel.remarks.push_back({app::reason_text(reason), theme.page});
    panel.moves = app::standings(question, advice);
    panel.preview = core::slide(question.board, *advice.best).board;
    panel.preview_caption = tr("After {}", app::direction_label(*advice.best));
}

void add_grade(Panel& panel, const Theme& theme, const engine::Question& question,
               const engine::GradedMove& move) {
    panel.remarks.push_back({app::judgement(move), style_of(theme, move.grade)});
    const std::string reason = app::reason_text(question.board, question.rules.four_chance, move);
    if (!reason.empty()) panel.remarks.push_back({reason, theme.page});
}

void add_waiting(Panel& panel, const Theme& theme, std::optional<double> solving) {
    panel.banner = {solving ? tr("Solving {}%", static_cast<int>(100 * *solving)) : tr("Thinking"),
                    theme.muted};
}

Style style_of(const Theme& theme, engine::Grade grade) {
    using enum engine::Grade;
    if (grade == best) return theme.good;
    if (grade == inaccuracy) return theme.accent;
    return engine::is_serious(grade) ? theme.bad : theme.page;
}

} // namespace ui
