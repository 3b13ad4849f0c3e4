#include "term/key_decoder.h"

#include "text/lines.h"
#include "text/numbers.h"

#include <utility>

namespace term {
namespace {

constexpr char escape = '\x1b';
constexpr std::string_view paste_start = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_paste = 65'536;

// No key of its own begins like a sequence, so its end can be waited for much longer than Esc's.
constexpr ui::Time sequence_wait{1000};
constexpr ui::Time late_tail_wait{400};

bool is_final(char byte) {
    return byte < ' ' || byte > '?';
}

// The bytes begin with Esc. 0 if the end has not come.
std::size_t sequence_length(std::string_view bytes) {
    const auto if_there = [&](std::size_t length) { return length <= bytes.size() ? length : 0; };
    if (bytes.size() < 2) return 0;
    if (std::string_view("]P_^").find(bytes[1]) != std::string_view::npos) {
        const std::size_t end = bytes.find_first_of("\a\x1b", 2);
        if (end == std::string_view::npos) return 0;
        return if_there(end + (bytes[end] == escape ? 2 : 1));
    }
    if (bytes[1] != '[' && bytes[1] != 'O') return 2;
    // An old mouse report has three raw bytes, and a function key of the Linux console one more.
    if (bytes.starts_with("\x1b[M")) return if_there(6);
    if (bytes.starts_with("\x1b[[")) return if_there(4);
    // rxvt ends a shifted key's number with $, which after anything else is not an end.
    const std::size_t number_end = bytes.find_first_not_of("0123456789", 2);
    if (number_end != std::string_view::npos && bytes[number_end] == '$') return number_end + 1;
    for (std::size_t at = 2; at < bytes.size(); ++at)
        if (is_final(bytes[at])) return bytes[at] == escape ? at : at + 1;
    return 0;
}

std::optional<ui::Mouse> mouse_report(int button, ui::Point from_one, bool released) {
    using Kind = ui::Mouse::Kind;
    constexpr int modifier_bits = 0x1c;
    constexpr int any_button_released = 3;
    constexpr int wheel = 64;
    const ui::Point at{from_one.x - 1, from_one.y - 1};
    switch (button & ~modifier_bits) {
    case 0: return ui::Mouse{released ? Kind::release : Kind::press, at};
    case any_button_released: return ui::Mouse{Kind::release, at};
    case wheel: return ui::Mouse{Kind::wheel_up, at};
    case wheel + 1: return ui::Mouse{Kind::wheel_down, at};
    default: return std::nullopt;
    }
}

std::optional<ui::Mouse> mouse_in(std::string_view sequence) {
    if (sequence.starts_with("\x1b[M")) {
        const auto field = [&](std::size_t at) {
            return static_cast<unsigned char>(sequence[at] - ' ');
        };
        return mouse_report(field(3), {field(4), field(5)}, false);
    }
    const bool released = sequence.ends_with('m');
    if (!sequence.starts_with("\x1b[<") || !(released || sequence.ends_with('M')))
        return std::nullopt;
    const auto fields = text::split(sequence.substr(3), ";Mm");
    const auto field = [&](std::size_t index) {
        constexpr std::uint64_t largest = 9999;
        return static_cast<int>(std::min(text::parse_number(fields[index]).value_or(0), largest));
    };
    return fields.size() == 3 ? mouse_report(field(0), {field(1), field(2)}, released)
                              : std::nullopt;
}

} // namespace

std::vector<Report> KeyDecoder::feed(std::string_view bytes, ui::Time now) {
    if (bytes.empty() && deadline() && now >= *deadline()) give_up(now);
    if (!bytes.empty()) {
        // If the link parted an arrow even from its Esc, the rest is still not a letter. It comes
        // in one piece, unlike a [ or an O that the player types.
        const auto escape_at = std::exchange(lone_escape_at_, std::nullopt);
        if (escape_at && now - *escape_at < late_tail_wait &&
            (bytes[0] == '[' || bytes[0] == 'O') &&
            sequence_length(escape + std::string(bytes)) > 0)
            pending_ = escape;
        pending_ += bytes;
        last_byte_at_ = now;
    }
    std::string_view rest = pending_;
    for (std::size_t used = 0; !rest.empty() && (used = take_one(rest)) > 0;)
        rest.remove_prefix(used);
    pending_ = std::string(rest.size() > longest_paste ? "" : rest);
    return std::exchange(reports_, {});
}

std::optional<ui::Time> KeyDecoder::deadline() const {
    if (pending_.empty() && !pasted_) return std::nullopt;
    const bool may_be_a_key = !pasted_ && pending_.find_first_not_of(escape) == std::string::npos;
    // Alt with P, _, ^ or ] begins like a control string, and must not swallow the next keys.
    const bool may_be_alt = !pasted_ && pending_.size() == 2 && pending_[0] == escape &&
                            pending_[1] != '[' && pending_[1] != 'O';
    return last_byte_at_ + (may_be_a_key || may_be_alt ? dialect_.escape_wait : sequence_wait);
}

void KeyDecoder::give_up(ui::Time now) {
    if (pasted_) {
        reports_.emplace_back(ui::Paste{*std::exchange(pasted_, std::nullopt)});
    } else if (pending_.find_first_not_of(escape) == std::string::npos) {
        reports_.insert(reports_.end(), pending_.size(), ui::Key::escape);
        lone_escape_at_ = now;
    }
    pending_.clear();
}

std::size_t KeyDecoder::take_one(std::string_view bytes) {
    if (pasted_) return take_paste(bytes);
    return bytes[0] == escape ? take_sequence(bytes) : take_character(bytes);
}

std::size_t KeyDecoder::take_paste(std::string_view bytes) {
    if (bytes.starts_with(paste_end)) {
        reports_.emplace_back(ui::Paste{*std::exchange(pasted_, std::nullopt)});
        return paste_end.size();
    }
    if (paste_end.starts_with(bytes)) return 0;
    if (pasted_->size() < longest_paste) *pasted_ += bytes[0];
    return 1;
}

std::size_t KeyDecoder::take_sequence(std::string_view bytes) {
    if (bytes.size() >= 2 && bytes[1] == escape) {
        // Some terminals send Alt with an arrow as Esc and then the arrow.
        const std::size_t length = sequence_length(bytes.substr(1));
        if (length == 0) return 0;
        const std::string second(bytes.substr(1, length));
        if (length > 2 && dialect_.key_of(second) != ui::Key::none) return 1 + length;
    }
    // Esc and a letter is how Alt is sent. Esc and anything else is two keys, pressed quickly.
    if (bytes.size() >= 2 && (bytes[1] < 'A' || bytes[1] > 'z')) {
        reports_.emplace_back(ui::Key::escape);
        return 1;
    }
    const std::size_t length = sequence_length(bytes);
    if (length > 0) interpret(std::string(bytes.substr(0, length)));
    return length;
}

void KeyDecoder::interpret(const std::string& sequence) {
    // The number pad in application mode.
    const bool is_pad =
        sequence.size() == 3 && sequence[1] == 'O' && sequence[2] >= 'j' && sequence[2] <= 'y';
    if (sequence == paste_start)
        pasted_.emplace();
    else if (sequence ==
             "\x1b[2;3R") // the block character of ask_about_block_width took two columns
        reports_.emplace_back(Request::avoid_blocks);
    else if (is_pad)
        reports_.emplace_back(ui::character_key(static_cast<char32_t>(sequence[2] - 'p' + '0')));
    else if (const std::optional<ui::Mouse> mouse = mouse_in(sequence))
        reports_.emplace_back(*mouse);
    else if (const ui::Key key = dialect_.key_of(sequence); key != ui::Key::none)
        reports_.emplace_back(key);
}

std::size_t KeyDecoder::take_character(std::string_view bytes) {
    const Character character = dialect_.first_character(bytes);
    if (character.length > 0)
        if (const std::optional<Report> report = report_of_character(character.code))
            reports_.push_back(*report);
    return character.length;
}

} // namespace term
