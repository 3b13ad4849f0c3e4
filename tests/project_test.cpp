// Holds the source tree and the documents to the rules that they describe.

#include "app/settings.h"
#include "cli/option_table.h"
#include "support/helpers.h"
#include "text/lines.h"
#include "ui/input/actions.h"
#include "version.h"

#include <map>
#include <set>

namespace testing {
namespace {

// Every word that follows the prefix.
std::set<std::string> words_after(std::string_view prefix, std::string_view content) {
    std::set<std::string> words;
    for (std::size_t at = content.find(prefix); at != std::string_view::npos;
         at = content.find(prefix)) {
        content.remove_prefix(at + prefix.size());
        const std::string_view word =
            content.substr(0, content.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_"));
        if (!word.empty()) words.emplace(word);
    }
    return words;
}

TEST_CASE("includes point one way, and only term/ includes curses") {
    const std::map<std::string, std::string> may_include{
        {"core", ""},
        {"text", "os linguas"},
        {"os", ""},
        {"game", "core text"},
        {"engine", "core text os game"},
        {"store", "core text os game"},
        {"app", "core text os game engine store"},
        {"ui", "core text os game engine store app"},
        {"term", "text os game engine app ui"},
        {"cli", "core text os game engine store app term version"}};
    const std::map<std::string, std::string> home_of_library{
        {"curses", "term"},  {"ncurses", "term"}, {"ncursesw", "term"}, {"sqlite", "store"},
        {"sodium", "store"}, {"windows", "os"},   {"unistd", "os term"}};
    int files = 0;
    for (const auto& [layer, allowed] : may_include)
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(source_path("src") / layer)) {
            if (!entry.is_regular_file()) continue;
            ++files;
            CAPTURE(os::path_text(entry.path()));
            const std::string content = content_of(entry.path());
            for (const std::string& included : words_after("#include \"", content))
                CHECK_CONTAINS(std::string(layer).append(" ").append(allowed), included);
            for (const std::string& library : words_after("#include <", content))
                if (home_of_library.contains(library))
                    CHECK_CONTAINS(home_of_library.at(library), layer);
        }
    CHECK(files > 100);
}

TEST_CASE("--help, the manual pages and the completions have exactly the table's options") {
    std::set<std::string> options;
    for (const cli::OptionInfo& info : cli::option_table()) {
        CHECK(cli::spelling_of(info.option) == std::string("--") + info.name);
        options.insert(info.name);
    }
    const std::vector<std::array<std::string, 2>> documents{
        {"  --", cli::help_text()},
        {"It Fl -", content_of(source_path("man/2048.6"))},
        {"It Fl -", content_of(source_path("man/zh_CN/2048.6"))},
        {" --", content_of(source_path("packaging/completions/2048.bash"))},
        {"'--", content_of(source_path("packaging/completions/_2048"))},
        {" -l ", content_of(source_path("packaging/completions/2048.fish"))}};
    for (const auto& document : documents) {
        const std::set<std::string> found = words_after(document[0], document[1]);
        CHECK(text::join({found.begin(), found.end()}, " ") ==
              text::join({options.begin(), options.end()}, " "));
        for (const cli::CommandInfo& info : cli::command_table())
            CHECK(contains(document[1], info.name));
        for (const auto& theme : app::find_setting("theme")->choices)
            CHECK(contains(document[1], theme.name));
    }
}

TEST_CASE("the packages carry the program's version") {
    for (const char* file : {"debian/changelog", "2048-curses.spec", "PKGBUILD",
                             "games.terminal._2048_curses.metainfo.xml"})
        CHECK_CONTAINS(content_of(source_path("packaging") / file), PROJECT_VERSION);
}

TEST_CASE("the manual pages name every setting and action") {
    for (const char* page : {"man/2048.6", "man/zh_CN/2048.6"}) {
        const std::set<std::string> named = words_after("Cm ", content_of(source_path(page)));
        for (const app::Setting& setting : app::setting_table())
            CHECK_MESSAGE(named.contains(std::string(setting.key)), setting.key);
        for (const ui::ActionInfo& info : ui::actions())
            CHECK_MESSAGE(named.contains(info.name), std::string(info.name));
    }
}

} // namespace
} // namespace testing
