#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace text {

// English, and one for each line of po/LINGUAS.
struct Language {
    std::string_view code;                         // "zh_CN"
    std::span<const unsigned char> (*catalogue)(); // as msgfmt compiles it; null for English
    std::size_t (*plural_form)(std::uint64_t count);

    // As in --lang: "zh", unless another language has that.
    [[nodiscard]] std::string_view short_code() const;
    [[nodiscard]] std::string_view own_name() const;

    // The translation with its plural forms, each ended by a zero; empty if there is none.
    [[nodiscard]] std::string_view find(std::string_view english) const;
};

std::span<const Language> languages();

// The place of the code that suits a locale such as "zh_HK.UTF-8" or "sr_RS@latin" best, if any
// does.
std::optional<std::size_t> nearest_code(std::string_view locale,
                                        const std::vector<std::string_view>& codes);
const Language* nearest_language(std::string_view locale);

// The first that we have of the locale's languages, else English.
const Language& first_known(const std::vector<std::string>& preferred);

void set_language(const Language& language);
const Language& current_language();

} // namespace text
