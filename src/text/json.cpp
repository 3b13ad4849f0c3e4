#include "text/json.h"

#include "text/numbers.h"
#include "text/unicode.h"

namespace text {

Json Json::number(double value, int places) {
    return Json(decimal(value, places));
}

Json Json::string(std::string_view value) {
    std::string quoted = "\"";
    while (!value.empty()) {
        const char32_t character = take_character(value);
        if (is_control(character)) {
            quoted += "\\u";
            for (int shift = 12; shift >= 0; shift -= 4)
                quoted += "0123456789abcdef"[(character >> shift) & 0xf];
            continue;
        }
        if (character == U'"' || character == U'\\') quoted += '\\';
        append(quoted, character);
    }
    return Json(quoted + "\"");
}

Json& Json::push(const Json& element) {
    const char closing = text_.back();
    text_.pop_back();
    if (text_.size() > 1) text_ += ',';
    text_ += element.text_;
    text_ += closing;
    return *this;
}

Json& Json::set(std::string_view key, const Json& value) {
    return push(Json(string(key).text_ + ":" + value.text_));
}

} // namespace text
