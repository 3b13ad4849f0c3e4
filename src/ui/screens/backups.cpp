#include "app/backups.h"
#include "text/paths.h"
#include "text/width.h"
#include "ui/screens/players.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"
#include "ui/widgets/menu_screen.h"
#include "ui/widgets/widgets.h"

#include <algorithm>

namespace ui {
namespace {

using text::tr;
using text::tr_short;

// As a player would type it, with `~` for the home folder.
std::string as_typed(const os::Path& path) {
    const std::string shown = text::shown_path(path);
    const std::optional<std::string> home = os::environment("HOME");
    return home && shown.starts_with(*home + "/") ? "~" + shown.substr(home->size()) : shown;
}

// Works in the background, through a connection of its own. Leaving it cancels the work.
template <typename Result>
class StoreJobScreen : public Screen {
public:
    StoreJobScreen(Window& window, std::string title, std::string label,
                   const std::function<Result(store::Store&, const app::OnProgress&)>& work,
                   std::function<void(const Result&)> on_done)
        : Screen(window), title_(std::move(title)), label_(std::move(label)),
          on_done_(std::move(on_done)),
          job_(window.program.adviser.slow_worker.start(
              [work, folder = window.program.store.folder()](app::JobState& job,
                                                             engine::Engine& /*engine*/) {
                  store::Store store(folder);
                  return work(store, [&](double share) { job.report(share); });
              })) {}

    bool handle(const Input& /*input*/) override { return false; }

    void tick() override {
        const std::optional<Result> result = or_close([&] { return job_.take(); });
        if (!result) return;
        close();
        on_done_(*result);
    }

    void draw(Canvas& canvas, Rect body) const override {
        draw_waiting_box(canvas, window_.theme(), body, title_, label_, job_.share_done());
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        return {{Action::back, tr_short("Cancel")}};
    }

private:
    std::string title_, label_;
    std::function<void(const Result&)> on_done_;
    app::Job<Result> job_;
};

// Games that are all another player's would seem not to have come, so signing in is offered.
void tell_of_restore(Window& window, const app::Restored& restored) {
    window.program.roster.follow_rename();
    const store::PlayerId current = window.program.roster.current().id;
    const std::string words = app::restored_text(restored, current);
    std::vector<Choice> choices;
    for (const store::Player& owner : restored.owners)
        if (owner.id != current)
            choices.push_back({tr("Play as {player}", owner.shown_name()),
                               [&window, owner] { sign_in_as(window, owner); }});
    if (choices.empty()) return window.say(words);
    choices.push_back({tr("Not now"), [] {}});
    open_choice(window, words, std::move(choices));
}

void start_restore(Window& window, const app::RestoreRequest& request) {
    const auto finish = [&window, request](const app::Restored& restored) {
        if (!restored.locked) return tell_of_restore(window, restored);
        const auto unlock = [&window, request,
                             player = *restored.locked](const std::string& password) {
            window.program.roster.check_password(player, password);
            app::RestoreRequest unlocked = request;
            unlocked.unlocked.insert(player.id);
            start_restore(window, unlocked);
        };
        open_prompt(window, {tr("Password"),
                             tr("The backup adds to the games of {player}.", restored.locked->name),
                             app::longest_password, unlock, true});
    };
    window.open<StoreJobScreen<app::Restored>>(
        tr("Restore"), tr("Adding games"),
        [request](store::Store& store, const app::OnProgress& report) {
            return app::restore(store, request, report);
        },
        finish);
}

class BackupListScreen : public MenuScreen {
public:
    BackupListScreen(Window& window, const std::vector<os::Path>& folders)
        : MenuScreen(window), found_(app::backups_in(folders, window.program.store)) {}

private:
    [[nodiscard]] std::string title() const override { return tr("Restore"); }

    [[nodiscard]] std::string introduction() const override {
        return found_.empty()
                   ? tr("No backup was found.")
                   : tr("A backup's games are added to those here, and nothing is taken away.");
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        std::vector<MenuItem> all;
        all.reserve(found_.size() + 1);
        for (const app::FoundBackup& backup : found_) {
            const auto choose = [this, file = backup.file] {
                close();
                start_restore(window_, {file});
            };
            all.push_back(
                {label_for(backup.file), choose, text::iso_day(os::local_time(backup.written))});
        }
        all.push_back({.label = tr("Type a file or a folder"),
                       .choose = [this] { ask_for_path(); },
                       .starts_group = !found_.empty()});
        return all;
    }

    // The name matters more than its folder, its ending and the date beside it.
    [[nodiscard]] std::string label_for(const os::Path& file) const {
        constexpr int date_and_frame = 24;
        const int width = std::min(window_.size.width, 80);
        for (const std::string& name : {as_typed(file), text::shown_path(file.filename())})
            if (text::width(name) <= width - date_and_frame) return name;
        return text::shorten(text::shown_path(file.stem()), width - (width < 40 ? 2 : 4));
    }

    void ask_for_path() const {
        const auto start = [&window = window_](const std::string& typed) {
            const os::Path path = app::path_typed(typed, "");
            std::error_code ignored;
            // A mistyped name stays in the prompt, to be corrected.
            if (!std::filesystem::exists(path, ignored))
                throw text::cannot_read(path, std::system_error(std::make_error_code(
                                                  std::errc::no_such_file_or_directory)));
            if (path.has_filename())
                start_restore(window, {path});
            else
                window.open<BackupListScreen>(std::vector{path});
        };
        close();
        open_prompt(window_, {tr("Restore"), tr("Name a backup, or a folder to look in."),
                              longest_path, start});
    }

    std::vector<app::FoundBackup> found_;
};

} // namespace

void ask_where_to_back_up(Window& window) {
    const auto start = [&window](const std::string& typed) {
        // A name that is refused stays in the prompt, to be corrected.
        const os::Path file =
            app::file_for_backup(window.program.store, app::path_typed(typed, ""));
        window.program.open_games.save();
        window.open<StoreJobScreen<std::string>>(
            tr("Back up"), tr("Copying games"),
            [file](store::Store& store, const app::OnProgress& report) {
                return app::back_up(store, {file}, report);
            },
            [&window](const std::string& words) { window.say(words); });
    };
    open_prompt(
        window,
        {tr("Back up"),
         tr("One file holds all players, games and progress. Keep it on another disk."),
         longest_path, start, false,
         as_typed(os::path_from(os::environment("HOME").value_or("")) / app::usual_backup_name())});
}

void ask_what_to_restore(Window& window) {
    window.open<BackupListScreen>(app::usual_backup_folders(window.program.store));
}

} // namespace ui
