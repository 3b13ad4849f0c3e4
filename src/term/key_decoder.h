#pragma once

#include "term/report.h"

#include <functional>

namespace term {

// Cuts a terminal's bytes into keys, mouse reports and pastes, however the link has split them.
class KeyDecoder {
public:
    // The first character of the bytes. Its length is 0 if more bytes are needed.
    struct Character {
        char32_t code;
        std::size_t length;
    };

    struct Dialect {
        std::function<ui::Key(const std::string& sequence)> key_of;
        std::function<Character(std::string_view bytes)> first_character;
        ui::Time escape_wait;
    };

    explicit KeyDecoder(Dialect dialect) : dialect_(std::move(dialect)) {}

    // Call with no bytes once the deadline has passed.
    std::vector<Report> feed(std::string_view bytes, ui::Time now);
    [[nodiscard]] std::optional<ui::Time> deadline() const;

private:
    // Each returns how many bytes it used, or 0 if it needs more.
    std::size_t take_one(std::string_view bytes);
    std::size_t take_paste(std::string_view bytes);
    std::size_t take_sequence(std::string_view bytes);
    std::size_t take_character(std::string_view bytes);

    void interpret(const std::string& sequence);
    void give_up(ui::Time now);

    Dialect dialect_;
    std::string pending_;
    std::vector<Report> reports_;
    std::optional<std::string> pasted_;
    ui::Time last_byte_at_{};
    std::optional<ui::Time> lone_escape_at_;
};

} // namespace term
