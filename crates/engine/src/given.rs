//! A prepared deal: what a file settles about a deal before it is dealt.

use super::{Cards, CardsError, Deal, Game, Seat, Standing};
use crate::cards::{Card, Dice, Seed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Given {
    pub dealer: Option<Seat>,
    pub hands: Vec<Vec<Card>>,
    pub row: Vec<Card>,
}

impl Given {
    /// All that is known of these cards.
    pub fn of(dealer: Seat, cards: &Cards) -> Self {
        let known = |slots: &[Option<Card>]| slots.iter().flatten().copied().collect();
        Self {
            dealer: Some(dealer),
            hands: Seat::all(cards.seats()).map(|seat| known(cards.hand_slots(seat))).collect(),
            row: known(cards.row()),
        }
    }

    /// Deals exactly what is given, and what is left out from the seed.
    pub fn deal<G: Game>(
        &self,
        rules: G::Rules,
        standing: Standing<G>,
        seed: Seed,
        number: u64,
    ) -> Result<Deal<G>, CardsError> {
        self.deal_with(rules, standing, seed.for_cards(number))
    }

    /// Leaves out what the match has made impossible, such as the cards of a seat that is out.
    pub fn deal_fitted<G: Game>(
        &self,
        rules: G::Rules,
        standing: Standing<G>,
        dice: Dice,
    ) -> Result<Deal<G>, CardsError> {
        self.fitted_to(&rules, &standing).deal_with(rules, standing, dice)
    }

    fn deal_with<G: Game>(
        &self,
        rules: G::Rules,
        mut standing: Standing<G>,
        mut dice: Dice,
    ) -> Result<Deal<G>, CardsError> {
        standing.dealer = self.dealer.unwrap_or(standing.dealer);
        let mut cards = G::blank(&rules, &standing);
        cards.give(&self.hands, &self.row)?;
        let cards = cards.deal_rest(&mut dice, |cards| G::is_fit(&rules, cards))?;
        Ok(Deal::start(rules, standing, cards))
    }

    /// The same deal for a match that has come to this standing, which nobody knew when the deal was prepared.
    /// A seat that is out loses its cards, and a dealer that is out gives way to the one that the rules name.
    pub fn fitted_to<G: Game>(&self, rules: &G::Rules, standing: &Standing<G>) -> Self {
        let blank = G::blank(rules, standing);
        if self.fills(&blank) {
            return self.clone();
        }
        let mut fitted = self.clone();
        for (seat, hand) in Seat::all(blank.seats()).zip(&mut fitted.hands) {
            if is_out(&blank, seat) {
                hand.clear();
            }
        }
        fitted.dealer = self.dealer.filter(|&dealer| !is_out(&blank, dealer));
        fitted
    }

    /// Whether it has a card for every slot and none over, as a deal has that was saved after it was dealt.
    /// Such a deal stands even if its dealer is out: the first release dealt those, and moves were made in them.
    fn fills(&self, blank: &Cards) -> bool {
        let sizes = Seat::all(blank.seats()).map(|seat| blank.hand_slots(seat).len());
        self.row.len() == blank.row().len() && self.hands.iter().map(Vec::len).eq(sizes)
    }
}

/// Whether the seat is dealt no cards while others are.
fn is_out(cards: &Cards, seat: Seat) -> bool {
    let has_hand = |seat| !cards.hand_slots(seat).is_empty();
    !has_hand(seat) && Seat::all(cards.seats()).any(has_hand)
}
