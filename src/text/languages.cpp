#include "text/languages.h"

#include "po/linguas.h"
#include "text/lines.h"
#include "text/translate.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <ranges>

// Built into the program by tools/embed and tools/plural-rule.
#define DECLARE_LANGUAGE(code, name)                                                               \
    std::span<const unsigned char> embedded_##name();                                              \
    std::size_t plural_form_##name(std::uint64_t count);
FOR_EACH_LANGUAGE(DECLARE_LANGUAGE)

namespace text {
namespace {

std::size_t english_plural_form(std::uint64_t count) {
    return count == 1 ? 0 : 1;
}

#define LIST_LANGUAGE(code, name) Language{code, embedded_##name, plural_form_##name},
constexpr std::array all_languages{Language{"en", nullptr, english_plural_form},
                                   FOR_EACH_LANGUAGE(LIST_LANGUAGE)};

std::atomic<const Language*> current = all_languages.data();

std::string_view without_country(std::string_view code) {
    return code.substr(0, code.find_first_of("_-.@"));
}

std::string comparable(std::string_view code) {
    return replaced(fold(code), "-", "_");
}

// A compiled GNU message catalogue is little-endian 32-bit words. Its header gives the number of
// texts and where two tables of (length, offset) begin, both sorted by the English text.
constexpr std::size_t count_at = 8;
constexpr std::size_t originals_at = 12;
constexpr std::size_t translations_at = 16;

std::size_t word_at(std::span<const unsigned char> catalogue, std::size_t at) {
    std::size_t value = 0;
    for (std::size_t byte = 4; byte-- > 0;)
        value = value << 8 | catalogue[at + byte];
    return value;
}

const char* text_of(std::span<const unsigned char> catalogue, std::size_t entry_at) {
    return reinterpret_cast<const char*>(&catalogue[word_at(catalogue, entry_at + 4)]);
}

} // namespace

std::string_view Language::short_code() const {
    const std::string_view language = without_country(code);
    return nearest_language(language) == this ? language : code;
}

std::string_view Language::own_name() const {
    // TRANSLATORS: Not the word for English: the name of your own language, such as "Deutsch".
    const std::string_view name = find(IN_CONTEXT("this language's own name", "English"));
    if (!name.empty()) return name;
    return catalogue == nullptr ? "English" : code;
}

std::string_view Language::find(std::string_view english) const {
    // The catalogue keeps its own header under the empty text.
    if (catalogue == nullptr || english.empty()) return {};
    const std::span<const unsigned char> bytes = catalogue();
    // An English plural follows a zero, and so is no part of the key.
    const auto original = [&](std::size_t index) -> std::string_view {
        return text_of(bytes, word_at(bytes, originals_at) + 8 * index);
    };
    const auto indexes = std::views::iota(std::size_t{0}, word_at(bytes, count_at));
    const auto found = std::ranges::lower_bound(indexes, english, {}, original);
    if (found == indexes.end() || original(*found) != english) return {};
    const std::size_t entry_at = word_at(bytes, translations_at) + 8 * *found;
    return {text_of(bytes, entry_at), word_at(bytes, entry_at)};
}

std::span<const Language> languages() {
    return all_languages;
}

std::optional<std::size_t> nearest_code(std::string_view locale,
                                        const std::vector<std::string_view>& codes) {
    const std::string wanted = comparable(locale);
    const std::string language(without_country(wanted));
    const std::string with_country = wanted.substr(0, wanted.find_first_of(".@"));
    const std::string variant = wanted.substr(std::min(wanted.find('@'), wanted.size()));
    // Chinese goes by its script, and Hong Kong and Macao share Taiwan's.
    const bool traditional =
        with_country == "zh_hk" || with_country == "zh_mo" || with_country.starts_with("zh_hant");
    for (const std::string& choice :
         {with_country + variant, (variant.empty() ? with_country : language + variant),
          with_country, traditional ? "zh_tw" : language, language})
        if (const auto found = std::ranges::find(codes, choice, comparable); found != codes.end())
            return found - codes.begin();
    const auto found = std::ranges::find(codes, language, without_country);
    return found == codes.end() ? std::nullopt : std::optional<std::size_t>(found - codes.begin());
}

const Language* nearest_language(std::string_view locale) {
    std::vector<std::string_view> codes(all_languages.size());
    std::ranges::transform(all_languages, codes.begin(), &Language::code);
    const std::optional<std::size_t> place = nearest_code(locale, codes);
    return place ? &all_languages[*place] : nullptr;
}

const Language& first_known(const std::vector<std::string>& preferred) {
    for (const std::string& wanted : preferred)
        if (const Language* language = nearest_language(wanted)) return *language;
    return all_languages.front();
}

void set_language(const Language& language) {
    current = &language;
}

const Language& current_language() {
    return *current;
}

} // namespace text
