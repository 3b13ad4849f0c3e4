#include "app/backups.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"

namespace cli {
namespace {

os::Path file_named(const CommandLine& options) {
    if (options.operand().empty() || options.operand() == "-")
        throw UsageError(text::tr("a backup is a file with a name, not standard input or output"));
    return os::path_from(options.operand());
}

} // namespace

void back_up(const CommandLine& options, store::Store& store) {
    print_line(app::back_up(store,
                            app::file_or_in_folder(file_named(options), app::usual_backup_name()),
                            player_named(options)));
}

void restore(const CommandLine& options, app::Program& program) {
    app::RestoreRequest request{file_named(options), player_named(options)};
    ProgressLines progress(text::translatable("restoring: {percent}%"));
    const auto attempt = [&] {
        return app::restore(program.store, request, [&](double share) { progress.show(share); });
    };
    app::Restored restored = attempt();
    for (; restored.locked; restored = attempt()) {
        program.roster.check_password(*restored.locked, password_of(options, *restored.locked));
        request.unlocked.insert(restored.locked->id);
    }
    print_line(options.has(Option::json) ? json_text({{"added", restored.merged.added},
                                                      {"updated", restored.merged.updated}})
                                         : app::restored_text(restored.merged));
}

} // namespace cli
