#include "text/translate.h"

#include "text/languages.h"

#include <fmt/args.h>
#include <fmt/format.h>

namespace text {

std::string_view translation_of(std::string_view english) {
    const std::string_view translated = current_language().find(english);
    return translated.empty() ? english.substr(english.find('\004') + 1) : translated;
}

std::string_view plural_of(std::string_view one, std::string_view many, std::uint64_t count) {
    std::string_view forms = current_language().find(one);
    for (std::size_t form = current_language().plural_form(count); form > 0; --form)
        forms.remove_prefix(std::min(forms.find('\0'), forms.size() - 1) + 1);
    forms = forms.substr(0, forms.find('\0'));
    if (!forms.empty()) return forms;
    return count == 1 ? one : many;
}

std::string reason_for(std::error_code error) {
    if (error == std::errc::no_such_file_or_directory) return tr("no such file or directory");
    if (error == std::errc::permission_denied) return tr("permission denied");
    if (error == std::errc::is_a_directory) return tr("it is a directory");
    if (error == std::errc::not_a_directory) return tr("part of the path is not a directory");
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large)
        return tr("the disk is full");
    if (error == std::errc::read_only_file_system) return tr("the disk is read-only");
    return error.message();
}

std::string with_values(std::string_view translation, std::string_view english,
                        std::initializer_list<std::string> values) {
    if (values.size() == 0) return std::string(translation);
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    const std::string* value = values.begin();
    for (std::size_t open = english.find('{');
         open != std::string_view::npos && value != values.end();
         open = english.find('{', open + 1)) {
        const std::string_view placeholder =
            english.substr(open, english.find('}', open) + 1 - open);
        if (english.find(placeholder) < open) continue;
        const std::string name(placeholder.substr(1, placeholder.size() - 2));
        arguments.push_back(fmt::arg(name.c_str(), *value++));
    }
    return fmt::vformat(translation, arguments);
}

} // namespace text
