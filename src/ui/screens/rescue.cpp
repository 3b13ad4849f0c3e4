#include "ui/screens/rescue.h"

#include "text/lines.h"
#include "text/paths.h"
#include "ui/widgets/dialogs.h"

namespace ui {

using text::tr;

void ask_where_to_save(Window& window, const os::Path& offered, std::vector<game::Record> records,
                       const std::function<void()>& then) {
    const auto save = [&window, records = std::move(records), then](const std::string& typed) {
        for (const game::Record& record : records)
            window.warn(
                tr("Exported to {file}", text::shown_path(app::Exports::write(
                                             record, game::Format::record,
                                             app::Exports::file_typed(text::trim(typed), {})))));
        if (then) then();
    };
    open_prompt(window,
                {tr("Save to a file"),
                 window.program.open_games.save_error()
                     ? tr("If this disk is full, name a file on another. 2048 import reads it.")
                     : tr("2048 import reads this file."),
                 longest_path, save, false, os::path_text(offered)});
}

void leave(Window& window) {
    app::OpenGames& open_games = window.program.open_games;
    open_games.save_before_leaving();
    if (open_games.unsaved_games().empty()) {
        window.screens.close_all();
        return;
    }
    const auto give_up = [&window, &open_games] {
        open_games.give_up_unsaved();
        window.screens.close_all();
    };
    const auto to_file = [&window, &open_games, give_up] {
        ask_where_to_save(window,
                          window.program.exports.usual_file(std::nullopt, game::Format::record),
                          open_games.unsaved_games(), give_up);
    };
    open_choice(window, tr("Your latest moves are not saved."),
                {{tr("Save to a file and quit"), to_file},
                 {tr("Keep playing"), [] {}},
                 {tr("Quit and lose them"), give_up}});
}

} // namespace ui
