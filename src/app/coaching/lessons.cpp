#include "app/coaching/lessons.h"

#include "game/board_text.h"
#include "text/translate.h"

namespace app {

engine::Question Lesson::question() const {
    const core::Board start = game::parse_board(board);
    return {start, {start.size, core::classic_four_chance, goal}, engine::Level::fast};
}

std::span<const Lesson> lessons() {
    using enum core::Direction;
    using text::translatable;
    static constexpr std::array<Lesson, 6> all{{
        {translatable("The first merge"), "0,0,0,0/0,0,0,0/0,0,0,0/4,0,0,4", 3, left,
         translatable("An arrow slides every tile, and equal tiles merge. Make an 8 in the bottom "
                      "left corner."),
         translatable("Two 4s made an 8, and you scored 8. After each move a new 2 or 4 appears.")},
        {translatable("Pick a corner"), "0,0,0,0/2,0,0,0/4,8,16,2/0,128,64,32", 11, left,
         translatable("A large tile is in the way anywhere but in a corner. Put the 128 there."),
         translatable("From now on, try never to move it. Build the next tiles beside it.")},
        {translatable("Keep the row full"), "0,0,0,2/0,0,0,0/2,4,2,8/256,128,32,0", 11, down,
         translatable("A full row cannot slide, so it holds the corner. Fill the bottom row."),
         translatable("Now left and right are both safe, and the 256 stays where it is.")},
        {translatable("Run the chain"), "0,0,0,0/2,4,0,32/4,8,2,0/512,128,64,32", 11, down,
         translatable("Tiles that double along an edge merge one after another. Start the chain."),
         translatable("Next the 64s merge, then the 128s: three moves free three cells.")},
        {translatable("Do not get stuck"), "0,0,0,0/2,4,2,0/4,16,8,4/512,256,64,32", 11, right,
         translatable("If only up can move, the 512 leaves its corner. Which move is safe?"),
         translatable("Look one move ahead: leave yourself a way to move sideways or down.")},
        {translatable("Get out of trouble"), "8,32,8,4/2,8,32,16/8,128,16,64/1024,256,512,0", 11,
         down, translatable("The board is nearly full. Find the move that keeps the game alive."),
         translatable("When room runs out, forget tidiness: line up a merge for the next move.")},
    }};
    return all;
}

} // namespace app
