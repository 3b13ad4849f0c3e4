#include "app/backups.h"
#include "text/paths.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

namespace ui {
namespace {

using text::tr;
using text::tr_short;

std::string home_as_typed() {
    return os::environment("HOME") ? "~/" : "";
}

// Restores in the background, through a connection of its own. Leaving it cancels the restore.
class RestoreScreen : public Screen {
public:
    RestoreScreen(Window& window, const app::RestoreRequest& request)
        : Screen(window), request_(request),
          job_(window.program.adviser.slow_worker.start(
              [request, folder = window.program.store.folder()](app::JobState& job,
                                                                engine::Engine& /*engine*/) {
                  store::Store store(folder);
                  return app::restore(store, request, [&](double share) { job.report(share); });
              })) {}

    bool handle(const Input& /*input*/) override { return false; }

    void tick() override {
        const std::optional<app::Restored> restored = or_close([&] { return job_.take(); });
        if (!restored) return;
        close();
        if (!restored->locked) return window_.say(app::restored_text(restored->merged));
        auto unlock = [&window = window_, request = request_,
                       player = *restored->locked](const std::string& password) mutable {
            window.program.roster.check_password(player, password);
            request.unlocked.insert(player.id);
            window.open<RestoreScreen>(request);
        };
        open_prompt(window_,
                    {tr("Password"),
                     tr("The backup adds to the games of {player}.", restored->locked->name),
                     app::longest_password, unlock, true});
    }

    void draw(Canvas& canvas, Rect body) const override {
        draw_waiting_box(canvas, window_.theme(), body, tr("Restore"), tr("Adding games"),
                         job_.share_done());
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        return {{Action::back, tr_short("Cancel")}};
    }

private:
    app::RestoreRequest request_;
    app::Job<app::Restored> job_;
};

} // namespace

void ask_where_to_back_up(Window& window) {
    const auto write = [&window](const std::string& typed) {
        window.program.open_games.save();
        window.say(app::back_up(window.program.store,
                                os::unused_path(app::path_typed(typed, app::usual_backup_name()))));
    };
    open_prompt(window,
                {tr("Back up"),
                 tr("One file holds all players, games and progress. Keep it on another disk."),
                 longest_path, write, false, home_as_typed() + app::usual_backup_name()});
}

void ask_what_to_restore(Window& window) {
    const auto start = [&window](const std::string& typed) {
        const os::Path file = app::path_typed(typed, "2048.db");
        // A mistyped name stays in the prompt, to be corrected.
        if (std::error_code error; !std::filesystem::is_regular_file(file, error))
            throw text::cannot_read(file, std::system_error(std::make_error_code(
                                              std::errc::no_such_file_or_directory)));
        window.open<RestoreScreen>(app::RestoreRequest{file});
    };
    open_prompt(
        window,
        {tr("Restore"),
         tr("Name a backup file. Its games are added to those here, and nothing is taken away."),
         longest_path, start, false, home_as_typed()});
}

} // namespace ui
