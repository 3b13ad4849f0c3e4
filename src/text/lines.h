#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace text {

// Removes white space, no-break and full-width spaces too, from both ends.
std::string_view trim(std::string_view text);

// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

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
