#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace text {

// A JSON value, held as its text.
class Json {
public:
    static Json null() { return Json("null"); }
    static Json boolean(bool value) { return Json(value ? "true" : "false"); }
    static Json number(std::integral auto value) { return Json(std::to_string(value)); }
    static Json number(double value, int places);
    static Json string(std::string_view value);
    static Json array() { return Json("[]"); }
    static Json object() { return Json("{}"); }

    Json& push(const Json& element);
    Json& set(std::string_view key, const Json& value);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    explicit Json(std::string text) : text_(std::move(text)) {}

    std::string text_;
};

} // namespace text
