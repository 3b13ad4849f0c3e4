#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace text {

enum class Language : std::uint8_t { english, chinese };

void set_language(Language language);
Language language();

// Marks a text in a table for xgettext. It is translated where it is shown.
constexpr const char* translatable(const char* english) {
    return english;
}

// Puts the values in place of `{}`, in order, or of `{0}`, `{1}` and so on.
std::string fill_in(std::string_view pattern, std::initializer_list<std::string> values);

std::string_view translation_of(std::string_view english);

inline std::string as_text(std::string_view value) {
    return std::string(value);
}
std::string as_text(std::integral auto value) {
    return std::to_string(value);
}

// The text in the current language, filled in with the values.
template <typename... Values>
std::string tr(std::string_view english, const Values&... values) {
    return fill_in(translation_of(english), {as_text(values)...});
}

// The system's reason for a failure, translated if it is a common one.
std::string reason_for(std::error_code error);

// A fault whose message is ready to be shown to the player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace text
