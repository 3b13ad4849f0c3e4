#include "ui/widgets/blocks.h"

#include <map>

namespace ui {

Rect draw_blocks(Rect room, const std::vector<Block>& blocks) {
    struct Wish {
        std::size_t block;
        int rows;
    };
    std::multimap<int, Wish> wishes;
    for (std::size_t block = 0; block < blocks.size(); ++block)
        for (const Block::Form& form : blocks[block].forms)
            wishes.insert({form.priority, {block, form.rows}});
    std::vector<int> heights(blocks.size());
    int spare = room.height;
    for (const auto& [priority, wish] : wishes)
        if (const int more = wish.rows - heights[wish.block]; more > 0 && more <= spare) {
            heights[wish.block] = wish.rows;
            spare -= more;
        }
    for (std::size_t block = 0; block < blocks.size(); ++block)
        if (const Rect place = room.take_top(heights[block]);
            place.height > 0 && blocks[block].draw)
            blocks[block].draw(place);
    return room;
}

} // namespace ui
