#include "ui/screens/rescue.h"

#include "text/lines.h"
#include "text/paths.h"
#include "ui/widgets/dialogs.h"

namespace ui {
namespace {

using text::tr;

// As a shell would read it.
os::Path path_typed(std::string_view typed) {
    const std::optional<std::string> home = os::environment("HOME");
    const os::Path path = home && typed.starts_with("~/")
                              ? os::path_from(*home) / os::path_from(typed.substr(2))
                              : os::path_from(typed);
    std::error_code ignored;
    if (typed.empty()) throw text::Error(tr("type the name of a file"));
    return std::filesystem::is_directory(path, ignored) ? path / "unsaved.2048" : path;
}

} // namespace

void ask_where_to_save(Stage& stage, const os::Path& offered, std::vector<game::Record> records,
                       const std::function<void()>& then) {
    constexpr std::size_t longest_path = 1024;
    const auto save = [&stage, records = std::move(records), then](const std::string& typed) {
        for (const game::Record& record : records)
            stage.warn(tr("Exported to {}",
                          text::shown_path(app::Exports::write(record, game::Format::record,
                                                               path_typed(text::trim(typed))))));
        if (then) then();
    };
    open_prompt(stage, {tr("Save to a file"),
                        tr("If this disk is full, name a file on another. 2048 import reads it."),
                        longest_path, save, false, os::path_text(offered)});
}

void leave(Stage& stage, app::Desk& desk, const app::Exports& exports) {
    desk.save_before_leaving();
    if (desk.unsaved_games().empty()) {
        stage.screens.close_all();
        return;
    }
    const auto give_up = [&stage, &desk] {
        desk.give_up_unsaved();
        stage.screens.close_all();
    };
    const auto to_file = [&stage, &desk, &exports, give_up] {
        ask_where_to_save(stage, exports.usual_file(std::nullopt, game::Format::record),
                          desk.unsaved_games(), give_up);
    };
    open_choice(stage, tr("Your latest moves are not saved: {}.", desk.save_error().value_or("")),
                {{tr("Save to a file and quit"), to_file},
                 {tr("Keep playing"), [] {}},
                 {tr("Quit and lose them"), give_up}});
}

} // namespace ui
