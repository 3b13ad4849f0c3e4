#include "cli/output.h"

#include "os/system.h"
#include "text/translate.h"
#include "text/unicode.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace cli {

using text::tr;

void print(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0)
        throw text::Error(tr("cannot write to standard output: {reason}",
                             text::reason_for({errno, std::generic_category()})));
}

void complain(std::string_view message) {
    std::fputs(("2048: " + text::printable(message) + "\n").c_str(), stderr);
}

void ProgressLines::show(std::optional<double> share) {
    constexpr int step = 20;
    const int percent = static_cast<int>(100 * share.value_or(-1)) / step * step;
    constexpr std::chrono::milliseconds moment{200};
    if (percent <= shown_percent_ || os::steady_now() < began_ + moment ||
        !os::errors_go_to_terminal())
        return;
    shown_percent_ = percent;
    complain(tr(words_, percent));
}

} // namespace cli
