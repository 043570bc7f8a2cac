//! What the policy knows of a position and a move.

use engine::expert::features;

pub const WIDTH: usize = 48;

features! { <WIDTH>
    STOCK[24] "The situation: by the stock.";
    LEFT[15] "By the cards left, in twos.";
    IN_SIGHT[11] "By the uncovered cards.";
    COVERED[19] "By the cards that are still covered.";
    RUN[8] "A take, by the length of its best run in sight, which is the one that uncovers most.";
    RUN_UNCOVERS[8] "By the cards that this run uncovers.";
    UNCOVERS[3] "By the cards that it uncovers itself.";
    LOOSENS[3] "By the cards above it that one other card then holds.";
    DEPTH[5] "By its row, from the bottom.";
    TWINS[3] "By the other uncovered cards of its rank.";
    WAYS_IN[9] "By the cards next to its rank that are hidden, each of which could take it later.";
    WAYS_ON[9] "For each card that it uncovers, by the same count.";
    LONE_RANKS[3] "By how many of its two neighbouring ranks no other uncovered card answers.";
    STRANDS[4] "For each uncovered card that it could lead to, by the hidden cards next to that one, 0 to 3 or more.";
    NEAR[60] "For each rank up to three away: by how far; by its other uncovered cards, 0 to 2 or more; by its hidden ones.";
    ANSWERS_LEFT[13] "By the twelfths of the hidden cards that could take one of the other uncovered cards.";
    ANSWERS_AFTER_RUN[13] "The same, after its best run.";
    RUN_END[9] "By the hidden cards next to the last of that run.";
    DRAW[16] "A draw when a card could be taken: by the stock, in sixes; by the cards left, in eights.";
}
