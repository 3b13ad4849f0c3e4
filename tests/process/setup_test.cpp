// tools/setup on other distributions, whose package managers are stood in for by scripts.

#include "support/home.h"

namespace testing {
namespace {

// What the manager is asked to install, on a system that has only it and no package at all.
std::string installed_by(const std::string& manager, const std::string& group) {
    const TemporaryFolder programs;
    const auto add_script = [&](const std::string& name, const std::string& body) {
        os::replace_file(programs / name, "#!/bin/sh\n" + body + "\n");
        std::filesystem::permissions(programs / name, std::filesystem::perms::owner_all);
    };
    add_script(manager, R"([ "$1" != -Q ] && echo "asked: $*")");
    add_script("rpm", "exit 1");
    add_script("id", "echo 0");
    for (const std::string name : {"awk", "dirname"})
        add_script(name, "PATH=/usr/bin:/bin exec " + name + R"( "$@")");
    const Outcome outcome =
        run_to_end({.arguments = {os::path_text(source_path("tools/setup")), group},
                    .environment = {{"PATH", os::path_text(programs.path())}},
                    .program = "/bin/sh"});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.errors);
    return outcome.output.substr(outcome.output.find("asked: "));
}

TEST_CASE("setup installs the packager on Fedora and on Arch") {
    CHECK_CONTAINS(installed_by("dnf", "rpm"), " rpm-build");
    CHECK_CONTAINS(installed_by("pacman", "arch"), " base-devel");
}

} // namespace
} // namespace testing
