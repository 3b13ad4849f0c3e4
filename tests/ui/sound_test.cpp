#include "os/speaker.h"
#include "support/helpers.h"
#include "ui/window/sounds.h"

namespace testing {
namespace {

int zero_crossings(const std::string& wav) {
    constexpr std::size_t first_high_byte = 45;
    int crossings = 0;
    for (std::size_t at = first_high_byte + 2; at < wav.size(); at += 2)
        crossings += ((wav[at] ^ wav[at - 2]) >> 7) & 1;
    return crossings;
}

TEST_CASE("a merge's tone rises with the tile") {
    int previous = 0;
    for (core::Exponent tile = 2; tile <= 17; ++tile) {
        const std::string wav = ui::synthesise({ui::Sound::Kind::merge, tile});
        CHECK(wav.substr(8, 8) == "WAVEfmt ");
        CHECK(zero_crossings(wav) > previous);
        previous = zero_crossings(wav);
    }
}

TEST_CASE("sounds never pile up: while one plays, only the latest waits") {
    std::atomic<bool> started = false;
    std::atomic<bool> may_finish = false;
    std::vector<std::string> played;
    os::Speaker speaker([&](const std::string& wav, const std::atomic<bool>& /*stop*/) {
        started = true;
        wait_until([&] { return may_finish.load(); });
        played.push_back(wav);
        return true;
    });
    for (int number = 0; number < 500; ++number) {
        speaker.play([number] { return std::to_string(number); });
        wait_until([&] { return started.load(); });
    }
    may_finish = true;
    wait_until([&] { return !speaker.busy(); });
    CHECK(played == std::vector<std::string>{"0", "499"});
    CHECK_FALSE(speaker.failed());
}

TEST_CASE("a speaker that cannot play says so") {
    os::Speaker speaker(
        [](const std::string& /*wav*/, const std::atomic<bool>& /*stop*/) { return false; });
    speaker.play([] { return ""; });
    wait_until([&] { return !speaker.busy(); });
    CHECK(speaker.failed());
}

} // namespace
} // namespace testing
