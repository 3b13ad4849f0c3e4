#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

// For English words that another language may have to tell apart. It goes where a text would.
#define IN_CONTEXT(context, english) (context "\004" english)

namespace text {

// Marks a text in a table for xgettext. It is translated where it is shown.
constexpr const char* translatable(const char* english) {
    return english;
}

// The same, and it tells translators that the text must stay short.
constexpr const char* translatable_short(const char* english) {
    return english;
}

// Formats a translation. The values take the names of the English text's placeholders, in the order
// in which those first appear there, so a translation may put them in any order.
std::string with_values(std::string_view translation, std::string_view english,
                        std::initializer_list<std::string> values);

std::string_view translation_of(std::string_view english);
std::string_view plural_of(std::string_view one, std::string_view many, std::uint64_t count);

inline std::string as_text(std::string_view value) {
    return std::string(value);
}
std::string as_text(std::integral auto value) {
    return std::to_string(value);
}

// The text in the current language, filled in with the values.
template <typename... Values>
std::string tr(std::string_view english, const Values&... values) {
    return with_values(translation_of(english), english, {as_text(values)...});
}

// The same, and it tells translators that the text must stay short.
template <typename... Values>
std::string tr_short(std::string_view english, const Values&... values) {
    return tr(english, values...);
}

// The same, in the form that suits the count, which is called {count}.
template <typename... Values>
std::string tr_count(std::string_view one, std::string_view many, std::uint64_t count,
                     const Values&... values) {
    return with_values(plural_of(one, many, count), "{count}" + std::string(many),
                       {as_text(count), as_text(values)...});
}

// The system's reason for a failure, translated if it is a common one.
std::string reason_for(std::error_code error);

// A fault whose message is ready to be shown to the player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace text
