#include "cli/input_lines.h"

#include "game/formats/game_file.h"
#include "os/signals.h"
#include "text/translate.h"

namespace cli {

std::optional<std::string> InputLines::next() {
    constexpr std::size_t longest_kept = 4096;
    std::string line;
    for (std::size_t length = 0; length <= game::largest_game_file; ++length) {
        if (used_ == waiting_.size() && !ended_) {
            waiting_ = os::read_input();
            used_ = 0;
            ended_ = waiting_.empty();
        }
        if (ended_) return length == 0 ? std::nullopt : std::optional(line);
        const char byte = waiting_[used_++];
        if (byte == '\n' || byte == '\r') return line;
        if (length < longest_kept) line += byte;
    }
    throw text::Error(text::tr("a line of input is longer than the limit of 64 MiB"));
}

} // namespace cli
