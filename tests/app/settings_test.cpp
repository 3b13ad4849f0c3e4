#include "os/unicode.h"
#include "support/helpers.h"
#include "ui/input/bindings.h"

#include <algorithm>

namespace testing {
namespace {

using ui::Action;

struct Loaded {
    app::Settings settings;
    std::vector<app::ConfigWarning> warnings;
    ui::Keymap keymap;
    explicit Loaded(std::string_view file)
        : warnings(app::apply_config(settings, store::parse_config(file))),
          keymap(ui::keymap_from(settings.bindings, warnings)) {}
};

TEST_CASE("a config file of version 1 sets every setting") {
    const Loaded loaded(fixture("config-1"));
    CHECK(loaded.warnings.empty());
    const std::string written =
        "# My settings\n" +
        store::edit_config(store::edit_config("", app::config_changes({}, loaded.settings)),
                           ui::keymap_changes({}, loaded.keymap));
    const std::string released = fixture("config-1");
    CHECK(std::ranges::is_permutation(text::split(written, "\n"), text::split(released, "\n")));
}

TEST_CASE("case, spacing, quotes, CRLF and a byte-order mark change nothing") {
    for (const char* file : {"theme=dark", "\ufeffTHEME = \"Dark\"\r\n",
                             "  theme\t=\t'dark'  # mine\n\n", "theme＝“dark”"}) {
        const Loaded loaded(file);
        CHECK(loaded.warnings.empty());
        CHECK(loaded.settings.theme == app::ThemeChoice::dark);
    }
}

TEST_CASE("a bad line gives a warning with its number, and the rest applies") {
    const Loaded loaded(
        "theme = pink\nnonsense\nsound = bell\nfuture = 1\nkey.undo = nokey\nsize = 3");
    REQUIRE(loaded.warnings.size() == 4);
    CHECK(loaded.warnings[1].line == 2);
    CHECK(loaded.warnings[3].line == 5);
    CHECK_CONTAINS(loaded.warnings[0].problem, "classic, dark");
    CHECK(loaded.settings.sound == app::SoundChoice::bell);
    CHECK(loaded.settings.rules.goal == 9);
}

TEST_CASE("saving keeps comments, unknown keys and line ends") {
    CHECK(store::edit_config("# mine\r\nTheme=dark  # why\r\nfuture = 1",
                             {{"theme", "classic"}, {"sound", "bell"}}) ==
          "# mine\r\ntheme = classic  # why\r\nfuture = 1\r\nsound = bell\r\n");
}

TEST_CASE("saving keeps every other byte, whatever the encoding") {
    const std::string mixed = "# caf\xe9 \xd6\xd0\r\nkey.undo = é # \xff\nsound = off # \xe9\n";
    CHECK(store::edit_config(mixed, {{"sound", "bell"}}) == replaced(mixed, "off", "bell"));
    CHECK(Loaded(mixed).keymap.has(Action::undo, ui::character_key(U'é')));
    const auto utf16 = [](const char* text) {
        return os::from_utf8(text, os::Encoding::utf16_little);
    };
    CHECK(store::edit_config(utf16("\ufeff# 中\r\n"), {{"sound", "bell"}}) ==
          utf16("\ufeff# 中\r\nsound = bell\r\n"));
}

TEST_CASE("a config file that is not text is never rewritten") {
    CHECK_CONTAINS(
        error_of([] {
            store::edit_config(std::string_view("\1\0\0\0theme", 9), {{"sound", "bell"}});
        }),
        "not text");
}

#ifndef _WIN32
TEST_CASE("saving keeps a symbolic link") {
    const TemporaryFolder folder;
    os::replace_file(folder / "dotfile", "# mine\n");
    std::filesystem::create_symlink("dotfile", folder / "config");
    store::save_config(folder / "config", {{"mouse", "off"}});
    CHECK(std::filesystem::is_symlink(folder / "config"));
    CHECK(content_of(folder / "dotfile") == "# mine\nmouse = off\n");
}
#endif

TEST_CASE("keys in the file may swap or take a default, but never strand an action") {
    CHECK(Loaded("key.undo = y\nkey.redo = u").warnings.empty());
    const Loaded taken("key.hint = h");
    CHECK(taken.keymap.action_for(ui::character_key(U'H'), ui::Scope::game) == Action::hint);
    CHECK(taken.warnings.empty());
    for (const char* file : {"key.undo = q", "key.undo = esc", "key.quit =", "key.up ="}) {
        const Loaded refused(file);
        CHECK(refused.warnings.size() == 1);
        CHECK(refused.keymap == ui::Keymap());
    }
}

TEST_CASE("an empty line of keys unbinds an action, and that is saved") {
    const Loaded loaded("key.undo =");
    CHECK(loaded.warnings.empty());
    CHECK(loaded.keymap.action_for(ui::character_key(U'u'), ui::Scope::game) == Action::none);
    CHECK(Loaded(store::edit_config("", ui::keymap_changes({}, loaded.keymap))).keymap ==
          loaded.keymap);
}

TEST_CASE("a key that the player chose wins over another action's only default key") {
    const Loaded loaded("key.hint = u");
    CHECK(loaded.warnings.empty());
    CHECK(loaded.keymap.action_for(ui::character_key(U'u'), ui::Scope::game) == Action::hint);
}

TEST_CASE("every preset is free of clashes, and survives the config file") {
    for (const ui::Keymap::Preset& preset : ui::Keymap::presets()) {
        const ui::Keymap keymap(preset);
        const Loaded loaded(store::edit_config("", ui::keymap_changes({}, keymap)));
        CHECK(loaded.warnings.empty());
        CHECK(loaded.keymap == keymap);
    }
}

TEST_CASE("any key that can be bound survives the config file") {
    for (const char32_t character : std::u32string_view(U" ,#\"';=\\“”‘’é中")) {
        ui::Keymap keymap;
        keymap.bind(Action::undo, ui::character_key(character));
        keymap.unbind(Action::undo, ui::character_key(U'u'));
        CHECK(Loaded(store::edit_config("", ui::keymap_changes({}, keymap))).keymap == keymap);
    }
}

TEST_CASE("rebinding cannot lock the player out") {
    ui::Keymap keymap;
    CHECK_CONTAINS(error_of([&] { keymap.bind(Action::undo, ui::Key::enter); }), "always means");
    CHECK_CONTAINS(error_of([&] { keymap.unbind(Action::back, ui::Key::escape); }), "always means");
    CHECK_CONTAINS(error_of([&] { keymap.bind(Action::undo, ui::character_key(U'q')); }),
                   "only key for Quit");
    CHECK(keymap == ui::Keymap());
    keymap.bind(Action::quit, ui::Key::up);
    CHECK(keymap.action_for(ui::Key::up, ui::Scope::lists) == Action::up);
}

} // namespace
} // namespace testing
