// Holds the source tree and the documents to the rules that they describe.

#include "app/settings.h"
#include "cli/option_table.h"
#include "support/helpers.h"
#include "text/lines.h"
#include "ui/input/actions.h"
#include "version.h"

#include <algorithm>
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
        {"text", "os po"},
        {"os", ""},
        {"game", "core text"},
        {"engine", "core text os game"},
        {"coach", "core text game engine"},
        {"store", "core text os game"},
        {"app", "core text os game engine coach store"},
        {"ui", "core text os game engine coach store app"},
        {"term", "text os game engine app ui"},
        {"cli", "core text os game engine coach store app term version"}};
    const std::map<std::string, std::string> home_of_library{
        {"curses", "term"},   {"ncurses", "term"},           {"ncursesw", "term"},
        {"sqlite", "store"},  {"sodium", "store game term"}, {"utf", "os text"},
        {"iconv", "os"},      {"nlohmann", "game cli"},      {"windows", "os"},
        {"unistd", "os term"}};
    int files = 0;
    for (const auto& [layer, allowed] : may_include)
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(source_path("src") / layer)) {
            if (!entry.is_regular_file()) continue;
            ++files;
            CAPTURE(os::path_text(entry.path()));
            const std::string content = content_of(entry.path());
            for (const std::string& included : words_after("#include \"", content))
                CHECK_CONTAINS(
                    std::string(" ").append(layer).append(" ").append(allowed).append(" "),
                    " " + included + " ");
            for (const std::string& library : words_after("#include <", content))
                if (home_of_library.contains(library))
                    CHECK_CONTAINS(home_of_library.at(library), layer);
        }
    CHECK(files > 100);
}

TEST_CASE("within a layer, a folder includes only those that come before it") {
    // The empty name stands for the layer's own files.
    const std::map<std::string, std::vector<std::string>> order{
        {"os", {"", "posix", "windows"}},
        {"game", {"", "formats"}},
        {"engine", {"judge", "exact", "heuristic", "network", ""}},
        {"coach", {"personal", "", "practice"}},
        {"app", {"", "words"}},
        {"ui", {"input", "draw", "window", "widgets", "board", "screens", ""}}};
    int includes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("src"))) {
        const os::Path path = entry.path().lexically_relative(source_path("src"));
        const std::string layer = os::path_text(*path.begin());
        if (!entry.is_regular_file() ||
            (!order.contains(layer) && std::distance(path.begin(), path.end()) < 3))
            continue;
        CAPTURE(os::path_text(path));
        const std::vector<std::string>& folders = order.at(layer);
        const auto place_of = [&](const os::Path& file) {
            const std::string folder = os::path_text(file.parent_path().filename());
            const auto found = std::ranges::find(folders, folder == layer ? "" : folder);
            REQUIRE(found != folders.end());
            return found - folders.begin();
        };
        const std::string content = content_of(entry.path());
        for (const std::string_view line : text::split(content, "\r\n")) {
            if (!line.starts_with("#include \"" + layer + "/")) continue;
            ++includes;
            CHECK_MESSAGE(place_of(text::split(line, "\"")[1]) <= place_of(path), line);
        }
    }
    CHECK(includes > 200);
}

std::string listed(const std::set<std::string>& words) {
    return text::join({words.begin(), words.end()}, " ");
}

// From its heading to the next.
std::string section_of(const char* page, const std::string& heading) {
    const std::string manual = content_of(source_path(page));
    const std::size_t start = manual.find("\n.Sh " + heading + "\n");
    REQUIRE_MESSAGE(start != std::string::npos, heading);
    return manual.substr(start, manual.find("\n.Sh ", start + 1) - start);
}

constexpr const char* players_page = "man/2048.6";

// The Chinese pages have their own headings and macros, so they are only searched.
void check_chinese_page_names(const std::string& page, const std::set<std::string>& words) {
    const std::string manual = replaced(content_of(source_path("man/zh_CN") / page), "\\-", "-");
    for (const std::string& word : words)
        CHECK_MESSAGE(contains(manual, word), word);
}

TEST_CASE("--help and the manual pages have exactly the table's commands and options") {
    std::set<std::string> options;
    std::set<std::string> commands;
    for (const cli::OptionInfo& info : cli::option_table()) {
        CHECK(cli::spelling_of(info.option) == std::string("--") + info.name);
        options.insert(info.name);
    }
    for (const cli::CommandInfo& info : cli::command_table())
        commands.insert(info.name);
    CHECK(listed(words_after("\n  --", cli::help_text())) == listed(options));
    CHECK(listed(words_after("\n.It Fl -", section_of(players_page, "OPTIONS"))) ==
          listed(options));
    CHECK(listed(words_after("\n.It Cm ", section_of(players_page, "COMMANDS"))) ==
          listed(commands));
    check_chinese_page_names("2048.6", options);
    check_chinese_page_names("2048.6", commands);
}

TEST_CASE("the manual pages list every field that a reply can hold") {
    std::set<std::string> fields;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("src/cli")))
        for (const char* before : {"[\"", "{\""})
            if (const std::string content = content_of(entry.path());
                contains(content, "Json") || contains(content, "json_text"))
                fields.merge(words_after(before, content));
    CHECK(fields.size() > 40);
    const std::set<std::string> named =
        words_after("Va ", section_of("man/2048-reference.6", "JSON"));
    for (const std::string& field : fields)
        CHECK_MESSAGE(named.contains(field), field);
    check_chinese_page_names("2048-reference.6", fields);
}

TEST_CASE("the packages carry the program's version") {
    for (const char* file : {"debian/changelog", "2048-curses.spec", "PKGBUILD",
                             "games.terminal._2048_curses.metainfo.xml.in"})
        CHECK_CONTAINS(content_of(source_path("packaging") / file), PROJECT_VERSION);
}

TEST_CASE("the manual pages give every setting with exactly its values, and every action") {
    const std::string settings = section_of(players_page, "SETTINGS");
    for (const app::Setting& setting : app::setting_table()) {
        const std::string start = ".It Cm " + std::string(setting.key) + " Ta";
        REQUIRE_MESSAGE(contains(settings, start), setting.key);
        const std::string rest = settings.substr(settings.find(start) + start.size());
        const std::string row = rest.substr(0, std::min(rest.find('\n'), rest.find(" Ta ")));
        std::vector<std::string_view> values = text::split(row, " ");
        CHECK(values.at(0) == setting.choices[setting.get({})].name);
        // The manual leaves the languages to --help, so that a new one needs no change there.
        if (setting.key == "lang") continue;
        check_chinese_page_names("2048.6", {std::string(setting.key), std::string(values.back())});
        CHECK_MESSAGE(std::ranges::is_permutation(values, setting.choices, {}, {},
                                                  &app::Setting::Choice::name),
                      row);
    }
    std::set<std::string> actions;
    for (const ui::ActionInfo& info : ui::actions())
        actions.insert(info.name);
    CHECK(listed(words_after("\n.It Cm ", section_of(players_page, "KEYS"))) == listed(actions));
    check_chinese_page_names("2048.6", actions);
}

} // namespace
} // namespace testing
