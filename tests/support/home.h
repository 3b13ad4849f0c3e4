#pragma once

#include "support/child.h"
#include "support/stored.h"
#include "text/lines.h"

namespace testing {

struct Outcome {
    int status;
    std::string output;
    std::string errors;
};

inline Outcome run_to_end(const Launch& launch, std::string_view input = "") {
    Child child(launch);
    child.send(input);
    child.close_input();
    const int status = child.finish();
    return {status, child.output, child.errors};
}

// A user's home folder, for runs of the real binary.
class Home : public TemporaryFolder {
public:
    // Arguments have spaces between them.
    [[nodiscard]] Launch launch(std::string_view arguments) const {
        const auto words = text::split(arguments, " ");
        return {{words.begin(), words.end()},
                {{"HOME", os::path_text(path())}, {"TMPDIR", os::path_text(path())}}};
    }

    // The file is the last argument, and may have spaces in its name.
    [[nodiscard]] Launch launch(std::string_view arguments, const os::Path& file) const {
        Launch with_file = launch(arguments);
        with_file.arguments.push_back(os::path_text(file));
        return with_file;
    }

    [[nodiscard]] Launch on_terminal(std::string_view arguments) const {
        Launch terminal = launch(arguments);
        terminal.on_terminal = true;
        return terminal;
    }

    Outcome operator()(std::string_view arguments, std::string_view input = "") const {
        return run_to_end(launch(arguments), input);
    }

    [[nodiscard]] os::Path data() const { return *this / ".local/share/2048-curses"; }

    [[nodiscard]] game::Game last_game() const {
        Window window(data());
        return window.game(window.latest().id);
    }

    void set_modes(std::filesystem::perms folders, std::filesystem::perms files) const {
        permissions(path(), folders);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path()))
            permissions(entry.path(), entry.is_directory() ? folders : files);
    }

    void write_config(std::string_view content) const {
        os::create_private_folder(*this / ".config/2048-curses");
        os::replace_file(*this / ".config/2048-curses/config", content);
    }
};

inline std::vector<store::Summary> games_in_sound_store(const Home& home) {
    Window window(home.data());
    REQUIRE(window.told().empty());
    REQUIRE_FALSE(window.store.save_error());
    REQUIRE(window.find("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
    return window.history();
}

inline void check_refusal(const Outcome& outcome, int status, std::string_view cause) {
    CHECK(outcome.status == status);
    CHECK(outcome.output.empty());
    CHECK(text::split(outcome.errors, "\n").size() == 1);
    CHECK_CONTAINS(outcome.errors, cause);
}

} // namespace testing
