#include "text/languages.h"

#include "po/linguas.h"
#include "text/translate.h"

#include <algorithm>
#include <array>
#include <atomic>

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

// A GNU message catalogue: two tables of (length, offset), sorted by the English text.
class Catalogue {
public:
    explicit Catalogue(std::span<const unsigned char> bytes) : bytes_(bytes) {}

    [[nodiscard]] std::string_view find(std::string_view english) const {
        std::size_t low = 0;
        std::size_t high = word(count_at);
        while (low < high) {
            const std::size_t middle = (low + high) / 2;
            // An English plural follows a zero, and is no part of the key.
            const std::string_view forms = entry(originals_at, middle);
            const std::string_view original = forms.substr(0, forms.find('\0'));
            if (original == english) return entry(translations_at, middle);
            if (original < english)
                low = middle + 1;
            else
                high = middle;
        }
        return {};
    }

private:
    static constexpr std::size_t count_at = 8;
    static constexpr std::size_t originals_at = 12;
    static constexpr std::size_t translations_at = 16;

    [[nodiscard]] std::size_t word(std::size_t at) const {
        std::size_t value = 0;
        for (std::size_t byte = 4; byte-- > 0;)
            value = value << 8 | bytes_[at + byte];
        return value;
    }

    [[nodiscard]] std::string_view entry(std::size_t table_at, std::size_t index) const {
        const std::size_t at = word(table_at) + 8 * index;
        return {reinterpret_cast<const char*>(&bytes_[word(at + 4)]), word(at)};
    }

    std::span<const unsigned char> bytes_;
};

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
    return catalogue == nullptr || english.empty() ? "" : Catalogue(catalogue()).find(english);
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
