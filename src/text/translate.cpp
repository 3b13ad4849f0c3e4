#include "text/translate.h"

#include <atomic>
#include <span>

// po/zh_CN.po as msgfmt compiles it, built into the program by tools/embed.
std::span<const unsigned char> embedded_zh_CN();

namespace text {
namespace {

std::atomic<Language> current_language = Language::english;

// A GNU message catalogue: two tables of (length, offset), sorted by the English text.
class Catalogue {
public:
    explicit Catalogue(std::span<const unsigned char> bytes) : bytes_(bytes) {}

    [[nodiscard]] std::string_view find(std::string_view english) const {
        std::size_t low = 0;
        std::size_t high = word(count_at);
        while (low < high) {
            const std::size_t middle = (low + high) / 2;
            const std::string_view original = entry(originals_at, middle);
            if (original == english) return entry(translations_at, middle);
            if (original < english)
                low = middle + 1;
            else
                high = middle;
        }
        return english;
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

void set_language(Language language) {
    current_language = language;
}

Language language() {
    return current_language;
}

std::string_view translation_of(std::string_view english) {
    // The catalogue keeps its own header under the empty text.
    if (current_language == Language::english || english.empty()) return english;
    return Catalogue(embedded_zh_CN()).find(english);
}

std::string reason_for(std::error_code error) {
    if (error == std::errc::no_such_file_or_directory) return tr("no such file or directory");
    if (error == std::errc::permission_denied) return tr("permission denied");
    if (error == std::errc::is_a_directory) return tr("it is a directory");
    if (error == std::errc::not_a_directory) return tr("part of the path is not a directory");
    if (error == std::errc::no_space_on_device) return tr("the disk is full");
    if (error == std::errc::read_only_file_system) return tr("the disk is read-only");
    return error.message();
}

std::string fill_in(std::string_view pattern, std::initializer_list<std::string> values) {
    std::string filled;
    std::size_t next = 0;
    while (!pattern.empty()) {
        const bool in_order = pattern.starts_with("{}");
        const bool numbered = pattern.size() >= 3 && pattern[0] == '{' && pattern[2] == '}';
        std::size_t index = values.size();
        if (in_order)
            index = next++;
        else if (numbered)
            index = static_cast<std::size_t>(pattern[1] - '0');

        if (index < values.size()) {
            filled += std::data(values)[index];
            pattern.remove_prefix(in_order ? 2 : 3);
        } else {
            filled += pattern.front();
            pattern.remove_prefix(1);
        }
    }
    return filled;
}

} // namespace text
