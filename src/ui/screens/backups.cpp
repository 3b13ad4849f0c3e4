#include "app/backups.h"
#include "text/paths.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/widgets.h"

#include <atomic>

namespace ui {
namespace {

using text::tr;

std::string home_as_typed() {
    return os::environment("HOME") ? "~/" : "";
}

// Restores through a connection of its own, on another thread. Leaving it cancels the restore.
class RestoreScreen : public Screen {
public:
    RestoreScreen(Window& window, app::Program& program, app::RestoreRequest request)
        : Screen(window), program_(program), request_(std::move(request)),
          restored_(std::async([this, folder = program.store.folder()] {
              store::Store store(folder);
              return app::restore(store, request_, [this](double share) {
                  if (cancelled_) throw std::runtime_error("cancelled");
                  percent_ = static_cast<std::size_t>(100 * share);
              });
          })) {}
    ~RestoreScreen() override { cancelled_ = true; }

    bool handle(const Input& /*input*/) override { return false; }

    void tick() override {
        if (restored_.wait_for(Time(0)) == std::future_status::timeout) return;
        window_.screens.close(*this);
        const app::Restored restored = restored_.get();
        if (!restored.locked) return window_.say(app::restored_text(restored.merged));
        auto unlock = [&window = window_, &program = program_, request = request_,
                       player = *restored.locked](const std::string& password) mutable {
            program.roster.check_password(player, password);
            request.unlocked.insert(player.id);
            window.open<RestoreScreen>(program, request);
        };
        open_prompt(window_,
                    {tr("Password"),
                     tr("The backup adds to the games of {player}.", restored.locked->name),
                     app::longest_password, unlock, true});
    }

    [[nodiscard]] std::optional<Time> wake_at() const override { return window_.now + Time(50); }

    void draw(Canvas& canvas, Rect body) const override {
        draw_waiting_box(canvas, window_.theme(), body, tr("Restore"), tr("Adding games"), percent_,
                         100);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        return {{Action::back, tr("Cancel")}};
    }

private:
    app::Program& program_;
    app::RestoreRequest request_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<std::size_t> percent_ = 0;
    std::future<app::Restored> restored_;
};

} // namespace

void ask_where_to_back_up(Window& window, app::Program& program) {
    const auto write = [&window, &program](const std::string& typed) {
        program.open_games.save();
        window.say(app::back_up(program.store,
                                os::unused_path(app::path_typed(typed, app::usual_backup_name()))));
    };
    open_prompt(window,
                {tr("Back up"),
                 tr("One file holds all players, games and progress. Keep it on another disk."),
                 longest_path, write, false, home_as_typed() + app::usual_backup_name()});
}

void ask_what_to_restore(Window& window, app::Program& program) {
    const auto start = [&window, &program](const std::string& typed) {
        const os::Path file = app::path_typed(typed, "2048.db");
        // A mistyped name stays in the prompt, to be corrected.
        if (std::error_code error; !std::filesystem::is_regular_file(file, error))
            throw text::cannot_read(file, std::system_error(std::make_error_code(
                                              std::errc::no_such_file_or_directory)));
        window.open<RestoreScreen>(program, app::RestoreRequest{file});
    };
    open_prompt(
        window,
        {tr("Restore"),
         tr("Name a backup file. Its games are added to those here, and nothing is taken away."),
         longest_path, start, false, home_as_typed()});
}

} // namespace ui
