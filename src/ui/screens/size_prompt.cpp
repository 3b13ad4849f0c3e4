#include "ui/screens/size_prompt.h"

#include "game/notation.h"
#include "text/translate.h"
#include "ui/widgets/dialogs.h"

namespace ui {

using text::tr;

void ask_for_size(Window& window, const std::function<void(core::Size)>& take) {
    constexpr std::size_t longest = std::string_view("10 x 10").size();
    open_prompt(window, {tr("Board size"), tr("Rows and columns, from 2 to 10: 5 or 3x4."), longest,
                         [take](const std::string& typed) { take(game::parse_size(typed)); }});
}

} // namespace ui
