#include "ui/stage/context.h"

#include <algorithm>
#include <cctype>

namespace ui {

text::Language language_for(LanguageChoice choice, bool unicode, bool chinese_locale) {
    const bool chinese =
        choice == LanguageChoice::automatic ? chinese_locale : choice == LanguageChoice::chinese;
    return chinese && unicode ? text::Language::chinese : text::Language::english;
}

Context::Context(store::Store& games, Surroundings surroundings, Settings settings,
                 store::Player first_player)
    : store(games), player(std::move(first_player)), solutions(surroundings.cache_folder),
      surroundings_(std::move(surroundings)), settings_(std::move(settings)) {
    apply_settings();
}

void Context::apply_settings() {
    constexpr std::array depth_by_limit{ColourDepth::direct, ColourDepth::indexed,
                                        ColourDepth::eight, ColourDepth::none};
    const ColourDepth depth =
        std::min(surroundings_.depth, depth_by_limit[static_cast<std::size_t>(settings_.colours)]);
    theme_ =
        make_theme(palettes()[settings_.theme], depth, settings_.ascii || !surroundings_.unicode);
    text::set_language(
        language_for(settings_.language, surroundings_.unicode, surroundings_.chinese_locale));
}

void Context::change_settings(const Settings& changed) {
    const std::vector<store::ConfigChange> changes = config_changes(settings_, changed);
    settings_ = changed;
    apply_settings();
    try {
        if (surroundings_.config_file && !changes.empty())
            store::save_config(*surroundings_.config_file, changes);
    } catch (const text::Error& error) {
        say(text::tr("Settings not saved: {}", error.what()));
    }
}

void Context::replace_session(std::optional<store::Session> next) {
    save();
    if (session && session->trouble() && !session->game().steps().empty())
        unsaved_sessions_.push_back(std::move(*session));
    session = std::move(next);
}

void Context::save() {
    while (!unsaved_sessions_.empty()) {
        unsaved_sessions_.front().save();
        if (unsaved_sessions_.front().trouble()) break;
        unsaved_sessions_.erase(unsaved_sessions_.begin());
    }
    if (session) {
        session->save();
        if (const auto notice = session->take_notice()) say(*notice);
    }
    if (const auto notice = store.take_notice()) warn(*notice);
}

void Context::save_before_leaving() {
    if (session) session->save_patiently();
    save();
}

std::optional<std::string> Context::saving_trouble() const {
    if (session && session->trouble()) return session->trouble();
    if (!unsaved_sessions_.empty()) return unsaved_sessions_.front().trouble();
    if (const auto& trouble = store.trouble()) return trouble->what();
    return std::nullopt;
}

void Context::say(const std::string& sentence) {
    if (!message.empty()) message += '\n';
    const std::size_t start = message.size();
    message += sentence;
    // Errors are written to follow "2048: " in a shell.
    if (message[start] >= 'a' && message[start] <= 'z')
        message[start] = static_cast<char>(std::toupper(message[start]));
}

void Context::warn(const std::string& sentence) {
    say(sentence);
    warnings.push_back(sentence);
}

void Context::sound(const Cue& wanted) {
    if (settings_.sound != SoundChoice::off && !muted) cue = std::max(cue.value_or(wanted), wanted);
}

Rect Context::body() const {
    return {0, 0, window.width,
            window.height - (window.height >= lowest_window_with_status_line ? 2 : 1)};
}

} // namespace ui
