#include "cli/output.h"

#include "os/system.h"
#include "text/translate.h"
#include "text/unicode.h"

#include <cerrno>
#include <cstdio>
#include <future>
#include <system_error>

namespace cli {

using text::tr;

void print(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0)
        throw text::Error(tr("cannot write to {}: {}", tr("standard output"),
                             text::reason_for({errno, std::generic_category()})));
}

void complain(std::string_view message) {
    std::fputs(("2048: " + text::printable(message) + "\n").c_str(), stderr);
}

void showing_progress(const engine::Solutions& solutions, const std::function<void()>& work) {
    std::future<void> done =
        std::async(os::errors_go_to_terminal() ? std::launch::async | std::launch::deferred
                                               : std::launch::deferred,
                   work);
    // A few plain lines, which a screen reader can keep up with.
    constexpr int step = 20;
    for (int shown = -step;
         done.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout;) {
        const int percent = static_cast<int>(100 * solutions.progress().value_or(-1)) / step * step;
        if (percent > shown) complain(tr("solving this board, once only: {}%", shown = percent));
    }
    done.get();
}

} // namespace cli
