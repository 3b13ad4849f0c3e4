#pragma once

#include <string>
#include <utility>
#include <vector>

namespace app {

// What the program has to tell the player, until a front shows it.
class Notices {
public:
    struct Notice {
        std::string words;
        bool lasting; // worth repeating in the shell when the screen has gone
    };

    void tell(std::string words) { waiting_.push_back({std::move(words), false}); }
    void warn(std::string words) { waiting_.push_back({std::move(words), true}); }
    std::vector<Notice> take() { return std::exchange(waiting_, {}); }

private:
    std::vector<Notice> waiting_;
};

} // namespace app
