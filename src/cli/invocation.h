#pragma once

#include "cli/command_line.h"
#include "store/games.h"
#include "ui/stage/context.h"

namespace cli {

// One run of the program: its options, with the settings, store and player that they name.
class Invocation {
public:
    // Reads the config file, sets the language and checks the usage.
    explicit Invocation(std::vector<std::string> arguments);

    const CommandLine options;
    Command command = Command::play;
    ui::Settings settings;
    ui::Surroundings surroundings;
    std::vector<std::string> config_warnings;

    [[nodiscard]] bool wants_json() const { return options.has(Option::json); }
    [[nodiscard]] engine::Level level_or(engine::Level usual) const {
        return options.has(Option::level) ? settings.level : usual;
    }

    // From --size, --four-chance and --goal.
    [[nodiscard]] game::Rules rules() const;

    // Opened on first use. Play goes on whatever state it is in.
    store::Store& store();

    // For a command whose answer would be wrong if the stored games could not be read.
    store::Store& readable_store();

    // Sets a damaged store aside, and returns the message for the error.
    std::string explain(const store::Error& error);

    // Whose games to list; nothing if --player names nobody.
    std::optional<store::Player> listed_player();

    // Who plays or imports. A new name is registered, and a protected player's password is asked
    // for.
    store::Player acting_player();

    // The GAME operand: a file, standard input, an id or `last`.
    game::Record named_game();
    [[nodiscard]] game::Record game_file() const;

private:
    void locate_files();
    void read_settings();
    void choose_language();
    void demand_password(const store::Player& player);

    std::optional<std::string> player_name_;
    std::optional<store::Store> store_;
};

} // namespace cli
