//! A whole deal that fits one seat's view.

use super::{BigTwo, CARDS_DEALT, Leader, View};
use engine::cards::{CardSet, Dice};
use engine::expert::HiddenPile;
use engine::{Deal, PerSeat, Seat, Standing, deal_unseen, imagined};

/// Before the first play, the seat to act is known to hold the lowest card that was dealt, whichever that is.
pub fn deal(view: &View<'_>, dice: &mut Dice) -> Deal<BigTwo> {
    loop {
        let deal = any_deal(view, dice);
        if deal.turn().is_none_or(|seat| seat == view.round().turn) {
            return deal;
        }
    }
}

fn any_deal(view: &View<'_>, dice: &mut Dice) -> Deal<BigTwo> {
    let (rules, seats) = (*view.rules(), view.seats());
    let mut known = PerSeat::from_fn(seats, |seat| rules.suits.set(view.bits_of(seat).unwrap_or(0)));
    for (seat, choice) in view.moves() {
        known[seat] |= choice.cards();
    }
    let unseen = CardSet::DECK - known.iter().copied().collect::<CardSet>();
    let too_low = view.lowest_dealt().saturating_sub(1);
    let piles = Seat::all(seats)
        .map(|seat| HiddenPile { size: CARDS_DEALT - known[seat].len(), may_hold: unseen - rules.suits.set(too_low) });
    let undealt = HiddenPile { size: 52 - CARDS_DEALT * seats, may_hold: unseen };
    let dealt = deal_unseen(unseen, piles.chain([undealt]), dice);
    let hands = PerSeat::from_fn(seats, |seat| known[seat] | dealt[seat.index()]);
    imagined(
        rules,
        Standing { carry: Leader(view.leader()), ..Standing::fresh(&rules, seats) },
        &hands,
        &[],
        view.moves(),
    )
}
