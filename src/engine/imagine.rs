//! What each game needs to turn one seat's view into a whole deal.

use super::{
    Deal, Game, Played, Seat, Standing,
    expert::{HiddenPile, Sampler},
};
use crate::cards::{Card, CardSet, Dice};

/// They even out the bias of dealing to piles that cannot hold every card.
const SWAPS: usize = 8;

/// The cards of each pile, which must have room for exactly these.
pub fn deal_unseen(unseen: CardSet, piles: impl IntoIterator<Item = HiddenPile>, dice: &mut Dice) -> Vec<CardSet> {
    Sampler::new(unseen, piles, SWAPS, |_, _| 1.0).sample(dice).to_vec()
}

/// The deal with these cards as they were dealt, after moves that are legal with them.
pub fn imagined<G: Game>(
    rules: G::Rules,
    standing: Standing<G>,
    hands: &[CardSet],
    row: &[Card],
    moves: impl IntoIterator<Item = (Seat, G::Move)>,
) -> Deal<G> {
    let mut cards = G::blank(&rules, &standing);
    let hands: Vec<Vec<Card>> = hands.iter().map(|hand| hand.iter().collect()).collect();
    cards.give(&hands, row).expect("each card was dealt once, to a place with room for it");
    let mut deal = Deal::new(rules, standing, cards);
    for (seat, choice) in moves {
        deal.repeat(Played { seat, choice });
    }
    deal
}
