#include "support/home.h"
#include "text/languages.h"

namespace testing {
namespace {

TEST_CASE("line mode takes the same commands in every language, and JSON is the same") {
    static constexpr const char* commands =
        "left\ndown\nhint\nrow 9\nreview\nlesson 2\nup\ngame\nnonsense\n";
    const auto replies = [&](std::string_view language, const std::string& json) {
        const Home home;
        Launch launch =
            home.launch("--plain --seed 42 --level instant --lang " + std::string(language) + json);
        launch.environment["LC_ALL"] = "C.UTF-8";
        std::string output = run_to_end(launch, commands).output;
        CHECK(home.last_game().cursor() == 2);
        return output;
    };
    const std::string english = replies("en", " --json");
    for (const text::Language& language : text::languages()) {
        CAPTURE(language.code);
        CHECK(replies(language.code, " --json") == english);
        CHECK_CONTAINS(replies(language.code, ""), "256");
    }
}

TEST_CASE("a translation compiles if it is partial, but not with a wrong placeholder") {
    const TemporaryFolder folder;
    const auto compiles = [&](const std::string& entries) {
        os::replace_file(folder / "xx.po",
                         "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n" +
                             entries);
        return run_to_end(
                   {.arguments = {os::path_text(source_path("tools/compile-translation")),
                                  os::path_text(folder / "xx.po"), os::path_text(folder / "xx.mo")},
                    .environment = {{"PATH", os::environment("PATH").value_or("")}},
                    .program = "/bin/sh"})
                   .status == 0;
    };
    const std::string english = "msgid \"{move} makes {tile}.\"\n";
    CHECK(compiles(english + "msgstr \"\"\n\"{tile} \"\n\"{move}\"\n"));
    CHECK(compiles(english + "msgstr \"\"\n"));
    CHECK(compiles("#, fuzzy\n" + english + "msgstr \"{old}\"\n"));
    for (const char* wrong : {"{move} {2}", "{move}", "{move} {tile} {tiles}", "{move} {tile} }"})
        CHECK_FALSE(compiles(english + "msgstr \"" + wrong + "\"\n"));
    CHECK_FALSE(compiles("msgid \"Yes\"\nmsgstr \"{yes}\"\n"));
}

} // namespace
} // namespace testing
