#include "game/board_json.h"

#include "text/lines.h"
#include "text/translate.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace game {

using text::tr;

std::optional<std::string> board_field(std::string folded) {
    const std::size_t start = folded.find('{');
    if (start == std::string::npos) return std::nullopt;
    folded.erase(0, start);
    if (folded.find('"') == std::string::npos)
        folded = text::replaced(text::replaced(folded, "'", "\""), "none", "null");
    std::istringstream stream(folded);
    std::vector<nlohmann::json> boards;
    int objects = 0;
    try {
        while ((stream >> std::ws).peek() == '{') {
            std::vector<nlohmann::json> unsearched(1);
            stream >> unsearched[0];
            ++objects;
            while (!unsearched.empty()) {
                nlohmann::json object = std::move(unsearched.back());
                unsearched.pop_back();
                for (const auto& field : object.items())
                    if (field.key() == "board" && !field.value().is_object())
                        boards.push_back(std::move(field.value()));
                    else if (field.value().is_structured())
                        unsearched.push_back(std::move(field.value()));
            }
        }
    } catch (const nlohmann::json::exception&) {
        // Braces also serve as plain brackets.
        if (objects == 0) return std::nullopt;
    }
    if (boards.empty()) throw text::Error(tr("the object has no \"board\" field"));
    if (boards.size() > 1)
        throw text::Error(tr("there is more than one board here; give just one"));
    if (boards[0].is_string()) return boards[0].get<std::string>();
    if (boards[0].is_array()) return boards[0].dump();
    throw text::Error(tr("the \"board\" field is neither a list nor text"));
}

} // namespace game
