//! A whole deal that fits one seat's view.

use super::{Move, Seen, Sevens, View};
use engine::cards::{CardSet, Dice};
use engine::expert::HiddenPile;
use engine::{Deal, PerSeat, Seat, Standing, deal_unseen, imagined};

pub fn deal(view: &View<'_>, dice: &mut Dice) -> Deal<Sevens> {
    let (rules, seats) = (*view.rules(), view.seats());
    let mut hands = PerSeat::from_fn(seats, |seat| view.hand_of(seat).unwrap_or_default());
    let mut may_hold = PerSeat::filled(seats, CardSet::DECK);
    let (mut laid, mut closed) = (CardSet::EMPTY, Vec::new());
    for (seat, seen) in view.moves() {
        match seen {
            Seen::Move(Move::Lay(card)) => {
                hands[seat] |= card;
                laid |= card;
            }
            Seen::Move(Move::Close(card)) => hands[seat] |= card,
            // A seat that is stuck holds no card that it could lay.
            Seen::Move(Move::Pass) | Seen::Closed => may_hold[seat] -= rules.open_cards(laid),
        }
        if seen == Seen::Closed {
            closed.push(HiddenPile { size: 1, may_hold: may_hold[seat] });
        }
    }
    let first = view.moves().next().map_or(view.turn().unwrap_or_default(), |(seat, _)| seat);
    if let Some(opener) = rules.opener.card() {
        for other in Seat::all(seats).filter(|&seat| seat != first) {
            may_hold[other] -= opener;
        }
    }
    let hidden_size = |seat| if view.hand_of(seat).is_some() { 0 } else { view.hand_size(seat) };
    let piles = Seat::all(seats).map(|seat| HiddenPile { size: hidden_size(seat), may_hold: may_hold[seat] });
    let mut dealt = deal_unseen(CardSet::DECK - hands.iter().copied().collect::<CardSet>(), piles.chain(closed), dice);
    let mut closed = dealt.split_off(seats).into_iter().flatten();
    let mut moves = Vec::new();
    for (seat, seen) in view.moves() {
        match seen {
            Seen::Move(choice) => moves.push((seat, choice)),
            Seen::Closed => {
                let card = closed.next().expect("each closed card has a pile of its own");
                hands[seat] |= card;
                moves.push((seat, Move::Close(card)));
            }
        }
    }
    let hands = PerSeat::from_fn(seats, |seat| hands[seat] | dealt[seat.index()]);
    imagined(rules, Standing { dealer: view.dealer(), ..Standing::fresh(&rules, seats) }, &hands, &[], moves)
}
