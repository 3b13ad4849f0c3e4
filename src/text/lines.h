#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace text {

// Removes white space, no-break and full-width spaces too, from both ends.
std::string_view trim(std::string_view text);

// Also removes one pair of quotes, straight or curly.
std::string_view unquoted(std::string_view written);

// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// All pieces between the separators, the empty ones too.
std::vector<std::string_view> fields(std::string_view text, char separator);

std::string replaced(std::string text, std::string_view from, std::string_view to);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

// Walks through text line by line, whether lines end in LF, CRLF or CR.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}

    // The next line, without its end.
    std::optional<std::string_view> next();

    // The number of the line last read, from 1.
    [[nodiscard]] int number() const { return number_; }

private:
    std::string_view rest_;
    int number_ = 0;
};

} // namespace text
