#include "cli/invocation.h"

#include "game/notation.h"
#include "os/system.h"
#include "store/listings.h"
#include "text/lines.h"
#include "text/numbers.h"
#include "text/unicode.h"
#include "text/width.h"

namespace cli {
namespace {

using text::tr;

std::string read_named_file(const std::string& name, std::size_t limit) {
    try {
        return name == "-" ? os::read_standard_input(limit)
                           : os::read_file(os::path_from(name), limit);
    } catch (const std::system_error& error) {
        throw text::Error(
            tr("cannot read {}: {}", text::printable(name), text::reason_for(error.code())));
    }
}

void apply_setting_option(const CommandLine& options, Option option, ui::Settings& settings) {
    options.value_of(option, [&](std::string_view value) {
        ui::apply_setting(settings, *ui::find_setting(spelling_of(option).substr(2)), value);
        return true;
    });
}

} // namespace

Invocation::Invocation(std::vector<std::string> arguments) : options(std::move(arguments)) {
    locate_files();
    // The first reading finds the language, and the second words its warnings in it.
    read_settings();
    choose_language();
    if (!config_warnings.empty()) read_settings();
    command = options.check();
    if (options.text_of(Option::data_dir) == "")
        throw UsageError(tr("option {} needs a value", spelling_of(Option::data_dir)));
    for (const Option option : {Option::lang, Option::theme, Option::level})
        apply_setting_option(options, option, settings);
    if (options.has(Option::ascii)) settings.ascii = true;
    if (options.has(Option::no_animation)) settings.animation = ui::AnimationSpeed::off;
    player_name_ = options.value_of(Option::player, store::valid_name);
}

void Invocation::locate_files() {
    constexpr const char* our_folder = "2048-curses";
    if (const auto folder = options.text_of(Option::data_dir)) {
        surroundings.data_folder = os::path_from(*folder);
        surroundings.config_file = os::path_from(*folder) / "config";
        surroundings.cache_folder = os::path_from(*folder);
        return;
    }
    if (const auto home = os::cache_home()) surroundings.cache_folder = *home / our_folder;
    if (const auto home = os::data_home()) surroundings.data_folder = *home / our_folder;
    if (const auto home = os::config_home())
        surroundings.config_file = *home / our_folder / "config";
}

void Invocation::read_settings() {
    config_warnings.clear();
    if (!surroundings.config_file) return;
    const os::Path& file = *surroundings.config_file;
    try {
        settings = {};
        std::vector<ui::ConfigWarning> warnings =
            ui::apply_config(settings, store::parse_config(store::read_config(file)));
        constexpr std::size_t most_warnings = 20;
        warnings.resize(std::min(warnings.size(), most_warnings));
        for (const ui::ConfigWarning& warning : warnings)
            config_warnings.push_back(tr("{}: {}", text::printable(os::path_text(file)),
                                         tr("line {}: {}", warning.line, warning.problem)));
    } catch (const text::Error& error) {
        config_warnings.emplace_back(error.what());
    }
}

void Invocation::choose_language() {
    apply_setting_option(options, Option::lang, settings);
    const os::Locale locale = os::adopt_locale(settings.language == ui::LanguageChoice::chinese);
    surroundings.unicode = locale.unicode;
    surroundings.chinese_locale = locale.chinese;
    text::set_language(ui::language_for(settings.language, locale.unicode, locale.chinese));
}

game::Rules Invocation::rules() const {
    const auto board = options.value_of(Option::board, game::parse_start);
    const core::Size size = options.value_of(Option::size, game::parse_size)
                                .value_or(board ? board->size : core::Size{});
    if (board && board->size != size)
        throw UsageError(tr("the size is {} but the board is {}", game::size_text(size),
                            game::size_text(board->size)));
    return {size,
            options.value_of(Option::four_chance, game::parse_four_chance)
                .value_or(core::classic_four_chance),
            options.value_of(Option::goal, game::parse_goal).value_or(game::default_goal(size))};
}

store::Store& Invocation::store() {
    if (!store_) store_.emplace(surroundings.data_folder);
    return *store_;
}

store::Store& Invocation::readable_store() {
    if (const auto notice = store().take_notice()) throw text::Error(*notice);
    if (const auto& trouble = store().trouble(); trouble && store().hides_games())
        throw text::Error(trouble->what());
    return store();
}

std::string Invocation::explain(const store::Error& error) {
    store().recover_from(error);
    return store().take_notice().value_or(error.what());
}

std::optional<store::Player> Invocation::listed_player() {
    return player_name_ ? store::find_player(readable_store(), *player_name_)
                        : store::signed_in_player(readable_store());
}

store::Player Invocation::acting_player() {
    for (bool last_try = false;; last_try = true) {
        try {
            if (!player_name_) return store::signed_in_player(store());
            if (const auto player = store::find_player(store(), *player_name_)) {
                if (player->has_password) demand_password(*player);
                return *player;
            }
            return store::register_player(store(), *player_name_, "");
        } catch (const store::Error& error) {
            // Damage is set aside, and another window may have just registered the same name.
            if (last_try && !store().trouble()) throw;
            if (last_try) return {};
            store().recover_from(error);
        }
    }
}

void Invocation::demand_password(const store::Player& player) {
    constexpr std::size_t longest_password_file = 4096;
    std::optional<std::string> password;
    if (const auto file = options.text_of(Option::password_file))
        password = std::string(
            text::LineReader(text::decode(read_named_file(*file, longest_password_file)))
                .next()
                .value_or(""));
    else if (os::input_is_terminal())
        password = os::ask_secret(tr("The password of {}:", player.name) + " ");
    if (!password)
        throw text::Error(tr("{} has a password; type it at a terminal or use --password-file",
                             text::quote(player.name)));
    if (!store::password_matches(store(), player.id, *password))
        throw text::Error(tr("wrong password"));
}

game::Record Invocation::game_file() const {
    const std::string& name = options.operand();
    const std::string bytes = read_named_file(name, game::largest_game_file);
    try {
        return game::read_game(bytes, os::entropy());
    } catch (const text::Error& error) {
        throw text::Error(
            tr("{}: {}", name == "-" ? tr("standard input") : text::printable(name), error.what()));
    }
}

game::Record Invocation::named_game() {
    const std::string& name = options.operand();
    std::optional<store::GameId> id;
    if (name == "last") {
        const auto player = listed_player();
        const auto latest = player ? store::latest_game(store(), player->id) : std::nullopt;
        if (!latest) throw text::Error(tr("there is no last game: none has been played yet"));
        id = latest->id;
    } else if (const auto number = text::parse_number(name)) {
        id = static_cast<store::GameId>(*number);
    }
    if (!id) return game_file();
    if (auto stored = store::load_game(readable_store(), *id)) return std::move(stored->record);
    if (std::error_code ignored; std::filesystem::exists(name, ignored)) return game_file();
    throw text::Error(tr("there is no game {}", name));
}

} // namespace cli
