#include "text/languages.h"

#include "po/linguas.h"
#include "text/translate.h"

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
    // The first of its kind keeps the short code, so that adding a language changes no setting.
    const Language& first =
        *std::ranges::find(all_languages, without_country(code),
                           [](const Language& other) { return without_country(other.code); });
    return first.code == code ? without_country(code) : code;
}

std::string_view Language::own_name() const {
    const std::string_view name = find(IN_CONTEXT("this language's own name", "English"));
    return name.empty() ? "English" : name;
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

const Language& first_known(const std::vector<std::string>& preferred) {
    for (const std::string& wanted : preferred) {
        for (const Language& language : all_languages)
            if (wanted.substr(0, wanted.find_first_of(".@")) == language.code) return language;
        for (const Language& language : all_languages)
            if (without_country(wanted) == without_country(language.code)) return language;
    }
    return all_languages.front();
}

void set_language(const Language& language) {
    current = &language;
}

const Language& current_language() {
    return *current;
}

} // namespace text
