#pragma once

#include <nlohmann/json.hpp>

#include <cmath>

namespace cli {

// Fields stay in the order in which they are set.
using Json = nlohmann::ordered_json;

// On one line. A byte that is not UTF-8, as in a file's name, becomes the replacement character.
inline std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline double rounded(double number, int places) {
    const double scale = std::pow(10, places);
    return std::round(number * scale) / scale;
}

} // namespace cli
