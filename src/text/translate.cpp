#include "text/translate.h"

#include "text/languages.h"

namespace text {

std::string_view translation_of(std::string_view english) {
    const std::string_view translated = current_language().find(english);
    return translated.empty() ? english.substr(english.find('\004') + 1) : translated;
}

std::string_view plural_of(std::string_view one, std::string_view many, std::uint64_t count) {
    std::string_view forms = current_language().find(one);
    if (forms.empty()) return count == 1 ? one : many;
    for (std::size_t form = current_language().plural_form(count); form > 0; --form)
        forms.remove_prefix(forms.find('\0') + 1);
    return forms.substr(0, forms.find('\0'));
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
