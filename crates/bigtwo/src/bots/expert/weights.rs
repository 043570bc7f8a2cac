//! The features of the policy, and their weights.

use engine::expert::features;

pub const WIDTH: usize = 32;

features! { <WIDTH>
    SIZES[56] "The situation: for me and then each seat from my left, by its cards, 0 to 13.";
    TO_BEAT[16] "By the size of the last play: single, pair, triple or five; by how many seats to my left its player sits, 0 to 3.";
    UNSEEN_TOP[15] "For the kings, the aces and the twos, by how many are unseen.";
    KEPT_RISK[18] "A single, pair or triple that is kept, by its risk.";
    KEPT[52] "A group that is kept: for each rank from the three up, one to four cards.";
    KEPT_FIVE[5] "A five-card play that is kept, by kind from the straight up.";
    PLAY[50] "By leading or following; by pass, single, pair, triple or five; by threat. Threat is the fewest cards of another seat: 1, 2, 3, up to 5, more.";
    HEIGHT[48] "By leading or following; by size; by risk. Risk is how much that is unseen could beat it, from 0 to 5.";
    BLOCK[24] "Another seat has just as many cards as the play: by single or larger; by whether that seat is next; by risk.";
    FINISH[21] "By the groups left, from 0 to 6; by whether the play is safe, nearly safe, or neither.";
    TEMPO[24] "By the groups left less twice my unbeatable singles, from -2 to 5; by how safe the play is.";
    CARDS_LEFT[5] "For each card left, by threat.";
    DOUBLE_PENALTY[5] "Ten or more cards are left, by threat.";
    LAST_TO_ANSWER[18] "A play by how many have passed, from 0 to 2; by risk.";
    LET_IT_GO[5] "A pass, by the cards of the seat that played: 1, 2, 3, up to 5, more.";
    TOP_KEPT[12] "By whether another seat has one card; by the risk of my best card that is left.";
    LOW_KEPT[26] "By whether another seat has one card; by the rank of my lowest loose single that is left.";
    LOSERS[21] "By the groups left that could be beaten, 0 to 6; by how safe the play is.";
    ANSWERS[64] "A play: by size; by the other seats that have not passed on a lower one, 0 to 3; by those of them that have not led fewer cards either.";
    NEXT_ANSWERS[8] "A play: by size; by whether the next seat has not passed on a lower one.";
    UNANSWERED[8] "A group that is kept, where each other seat has passed on a lower one or has too few cards: by size; and where only leads of fewer cards say so.";
    PLAYED_FIVE[10] "A five-card play: by leading or following; by kind.";
    SEAT_LEADS[12] "The situation: for each other seat from my left, by the fewest cards that it has led: one, two, three, or five or none.";
}
