// The lessons, in order. A new one needs only a row here and its translations.

#include "coach/practice/lessons.h"
#include "text/translate.h"

namespace coach {

std::span<const Lesson> lessons() {
    using enum CoursePart;
    using text::translatable;
    static const std::vector<Lesson> all{
        {"corner",
         reach_512,
         Topic::corner,
         translatable("Pick a corner"),
         "0,0,0,0/0,0,0,2/4,8,2,16/0,256,64,16",
         {{"L 4 b2", "UD", "a4 b4",
           translatable("A large tile is in the way everywhere but in a corner. Slide the 256 into "
                        "the bottom left one.")},
          {"D 4 d3", "UR", "a4",
           translatable(
               "Now never move it again. Up and Right would both pull it out, so go Down.")},
          {"L 2 a1", "UR", "c4 d4",
           translatable("Merge the two 16s. Go Left, towards the corner, and the 256 stays put.")}},
         translatable("Keep your largest tile in one corner, and play mostly the two moves towards "
                      "it: here Left and Down."),
         "0,0,0,0/0,0,0,0/8,4,0,0/128,64,32,0",
         8},
        {"line-up",
         reach_512,
         Topic::line_up,
         translatable("Line up the next merge"),
         "0,0,0,0/2,0,0,0/8,64,2,0/256,128,64,4",
         {{"R 2 d1", "U", "b3 c4",
           translatable(
               "Nothing merges now, so set a merge up. Which move puts one 64 above the other?")},
          {"D 2 d1", "UL", "c3 c4",
           translatable("They are in line. Merge them now: Left would part them again.")},
          {"L 2 b1", "U", "b4 c4",
           translatable("That has lined up the two 128s. Merge them towards the corner.")}},
         translatable("Before each move, look for two equal tiles, and ask which move puts them in "
                      "one row or column."),
         "0,0,0,0/2,0,0,0/4,32,2,0/128,64,16,4",
         8},
        {"home-row",
         reach_512,
         Topic::home_row,
         translatable("Fill the home row"),
         "0,0,0,8/0,0,2,0/4,16,4,0/256,64,32,0",
         {{"D 2 a1", "UR", "d1 d4",
           translatable("The row of your largest tile is your home row. It has a gap, so Right "
                        "would shift it. Fill the gap.")},
          {"R 4 c1", "U", "a4 b4 c4 d4",
           translatable("A full row cannot slide. Try it: go Right, and watch the 256.")},
          {"D 2 a1", "U", "d1 d2",
           translatable(
               "You now have three safe moves in place of two. Go Down to merge the 2s.")}},
         translatable("After a merge in the home row, refill it before you go Right."),
         "0,0,0,0/0,0,2,0/4,8,0,0/128,64,16,0",
         8},
        {"together",
         reach_512,
         Topic::together,
         translatable("Keep like tiles together"),
         "0,0,0,2/0,0,32,0/4,4,32,2/256,64,16,8",
         {{"D 4 b2", "U", "c2 c3",
           translatable("Large tiles far apart never meet. First make one tile of these two 32s.")},
          {"L 2 a1", "UR", "c3 b4",
           translatable("The new 64 belongs beside the old one. Merging the 4s to the left carries "
                        "it there.")},
          {"D 2 b1", "U", "b3 b4",
           translatable(
               "Merge them, and the 128 lands beside the 256, where the next 128 can reach it.")}},
         translatable("Build each tile next to the one that it will join: a 32 beside the 64, a 64 "
                      "beside the 128."),
         "0,0,0,0/2,0,0,0/32,16,4,0/256,128,32,4",
         9},
        {"locked-row",
         win,
         Topic::home_row,
         translatable("Lock the home row"),
         "0,0,0,0/0,0,2,0/4,2,8,4/512,128,32,32",
         {{"L 4 b2", "UR", "c4 d4",
           translatable("This row is full, but it is not locked: its 32s would merge, and Right "
                        "would shift the 512. Merge them to the left.")},
          {"D 2 c2", "UR", "d3 d4", translatable("The merge has opened a gap. Close it at once.")},
          {"R 2 a1", "U", "a4 b4 c4 d4",
           translatable(
               "Full, and no two neighbours are equal: now it is locked, and Right is safe.")}},
         translatable(
             "Before every Right, check that the home row is full and has no equal neighbours."),
         "0,0,0,0/0,0,2,0/8,4,16,0/256,128,32,32",
         9},
        {"snake",
         win,
         Topic::order,
         translatable("The snake"),
         "0,0,0,0/2,32,8,0/4,32,64,0/1024,512,256,128",
         {{"R 2 d1", "U", "c3 d4",
           translatable("The home row is done, and the next tile that it needs is a 128 at its far "
                        "end. So the second row runs the other way. Push it Right.")},
          {"D 2 c2", "UL", "c2 c3",
           translatable("The 64 sits on the 128. Build the next 64 beside it.")},
          {"R 2 b2", "UL", "c3 d3",
           translatable("Merge these to the right, so that the 128 stays above the other.")},
          {"D 2 a1", "UL", "d3 d4", translatable("Now feed it into the home row.")}},
         translatable("Tiles shrink along the home row, turn at its end, and shrink back along the "
                      "second row, like a snake."),
         "0,0,0,0/0,2,0,0/4,16,32,0/512,256,128,64",
         10},
        {"safe-move",
         win,
         Topic::forced,
         translatable("Never be forced away"),
         "0,0,0,0/2,4,2,4/0,8,64,16/1024,512,256,64",
         {{"D 2 a2", "UL", "a2 a3",
           translatable("Three full rows with no merge leave only Up. After Left, a new tile in "
                        "the gap would do just that. Go Down.")},
          {"D 2 d1", "U", "a2 a3",
           translatable("Three rows are full after all, but you left yourself a merge. Take it.")},
          {"L 2 b1", "U", "d1 a2",
           translatable("With a tile in the top row, or a gap below it, there is always a safe "
                        "move. Go Left.")}},
         translatable("When three rows are nearly full, ask what you could play if the new tile "
                      "fell into the last gap."),
         "0,0,0,0/4,8,2,0/16,32,64,8/512,256,64,32",
         10},
        {"chain",
         win,
         Topic::merge,
         translatable("Run the chain to its end"),
         "0,0,0,0/2,4,0,0/16,32,128,0/1024,512,256,128",
         {{"R 2 d1", "U", "c3 d4",
           translatable("All that 2048 needs is on the board. Bring the two 128s into line.")},
          {"D 2 a3", "UL", "d3 d4", translatable("Start the chain.")},
          {"L 4 d4", "U", "c4 d4",
           translatable("Each merge lines up the next. Always merge towards the corner.")},
          {"L 2 a1", "U", "b4 c4",
           translatable("Do not stop to tidy small tiles: any other move may break the chain.")},
          {"L 2 b1", "U", "a4 b4", translatable("One more.")}},
         translatable("Once a chain starts, run it to its end. Then refill the home row."),
         "0,0,0,0/2,0,4,0/8,16,32,32/1024,512,256,128",
         11},
        {"trapped",
         go_on,
         Topic::trapped,
         translatable("Free a trapped tile"),
         "0,0,0,0/0,0,4,0/16,2,32,0/2048,512,2,256",
         {{"R 2 b2", "", "c4 b3",
           translatable("A 2 is stuck in the home row, under a 32. It cannot leave, so make it "
                        "grow. Put the other 2 above it.")},
          {"D 4 c2", "", "c3 c4", translatable("Merge them before the way closes.")},
          {"D 2 a1", "U", "c2 c4",
           translatable("The column above it is open, so keep feeding it.")}},
         translatable("Keep the cell above a trapped tile open, and double that tile until it fits "
                      "its neighbours."),
         "0,0,0,0/0,4,0,0/32,16,8,0/256,128,2,32",
         9},
        {"lost-corner",
         go_on,
         Topic::corner,
         translatable("Win back a lost corner"),
         "0,0,0,0/16,4,0,0/2048,512,256,32/4,0,2,0",
         {{"R 4 c1", "UD", "a3 a4",
           translatable("You were forced Up, and a 4 took the corner. The row of the 2048 is "
                        "locked, so Right moves only the small tiles.")},
          {"D 2 d1", "LR", "a3 a4", translatable("The corner is empty, for one move. Take it.")},
          {"L 2 c1", "U", "c3 b4",
           translatable("You are home. Now bring the 256 back towards the 512.")}},
         translatable("Lock the row that your largest tile is in, slide the small tiles out from "
                      "under it, and drop it back."),
         "0,0,0,0/8,4,0,0/256,128,64,16/2,0,4,0",
         9},
        {"crowded",
         go_on,
         Topic::room,
         translatable("Survive a crowded board"),
         "4,4,0,2/4,16,8,2/32,64,128,32/2048,1024,256,128",
         {{"D 2 a1", "U", "a1 a2 d1 d2",
           translatable(
               "With one cell free, room comes before order. Find the move that merges twice.")},
          {"R 4 b1", "U", "a1 b1",
           translatable("Nothing merges now. Go Right, and keep the small tiles together.")},
          {"D 4 d1", "UL", "d1 d2",
           translatable("After Left, almost any new tile ends the game. Look for the merge.")},
          {"R 2 a1", "U", "c2 d2",
           translatable("Merge the 8s to the right. That lines up the 16s, above the 32.")}},
         translatable(
             "When the board is nearly full, choose a move that leaves a merge for the next one."),
         "2,4,0,2/4,16,8,2/16,32,64,8/256,128,16,4",
         9},
        {"last-steps",
         go_on,
         Topic::order,
         translatable("The last steps to 4096"),
         "0,0,0,2/2,4,8,4/4,64,64,128/2048,1024,512,256",
         {{"R 2 c1", "U", "b3 c3",
           translatable("The home row is a finished chain, so the game is now played in the three "
                        "rows above. Merge towards the head of the second row.")},
          {"R 2 c1", "U", "c3 d3",
           translatable("The same way again, so that the 256 comes above the other.")},
          {"D 4 d2", "UL", "d3 d4", translatable("Drop it in.")},
          {"L 2 b1", "U", "c4 d4", translatable("From here the chain runs towards the corner.")},
          {"L 2 d1", "U", "b4 c4", translatable("Keep going.")},
          {"L 2 c1", "", "a4 b4", translatable("And that is 4096.")}},
         translatable("A larger tile needs nothing new: the same habits, kept up for longer and "
                      "with less room."),
         "0,0,0,0/0,2,4,0/8,16,32,128/2048,1024,512,256",
         12},
    };
    return all;
}

} // namespace coach
