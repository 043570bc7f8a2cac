//! A whole layout that fits the player's view.

use super::{TriPeaks, View};
use engine::cards::{Card, CardSet, Dice};
use engine::{Deal, Seat, Standing, imagined};

pub fn deal(view: &View<'_>, dice: &mut Dice) -> Deal<TriPeaks> {
    let mut known: Vec<Option<Card>> = (0..52).map(|place| view.card(place)).collect();
    for (place, card) in view.waste_pile() {
        known[place] = Some(card);
    }
    for (place, &card) in (52 - view.stock_size()..).zip(view.stock().unwrap_or_default()) {
        known[place] = Some(card);
    }
    let mut unseen: Vec<Card> = (CardSet::DECK - known.iter().flatten().copied().collect::<CardSet>()).iter().collect();
    dice.shuffle(&mut unseen);
    let row: Vec<Card> = known.into_iter().filter_map(|card| card.or_else(|| unseen.pop())).collect();
    imagined(
        *view.rules(),
        Standing::fresh(view.rules(), 1),
        &[],
        &row,
        view.moves().map(|choice| (Seat::new(0), choice)),
    )
}
