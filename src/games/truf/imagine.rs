//! A whole deal that fits one seat's view.

use super::{Move, SEATS, Seen, Truf, View};
use crate::{
    cards::{CardSet, Dice},
    engine::{Deal, PerSeat, Seat, Standing, deal_unseen, expert::HiddenPile, imagined},
};

pub fn deal(view: &View<'_>, dice: &mut Dice) -> Deal<Truf> {
    let mut hands = PerSeat::from_fn(SEATS, |seat| view.hand_of(seat).unwrap_or_default());
    let mut may_hold = PerSeat::filled(SEATS, CardSet::DECK);
    let mut moves: Vec<(Seat, Seen)> = view.moves().collect();
    let mut face_down = Vec::new();
    for trick in moves[view.calls().len()..].chunks(SEATS) {
        for &(seat, seen) in trick {
            if let Some(led) = trick[0].1.suit().filter(|&led| seen.suit() != Some(led)) {
                may_hold[seat] -= CardSet::DECK.in_suit(led);
            }
            match seen {
                Seen::FaceDown(suit) => face_down.push(HiddenPile { size: 1, may_hold: CardSet::DECK.in_suit(suit) }),
                Seen::Move(choice) => hands[seat] |= choice.card().into_iter().collect::<CardSet>(),
            }
        }
    }
    let hidden_size = |seat| if view.hand_of(seat).is_some() { 0 } else { view.hand_size(seat) };
    let piles = Seat::all(SEATS).map(|seat| HiddenPile { size: hidden_size(seat), may_hold: may_hold[seat] });
    let mut dealt =
        deal_unseen(CardSet::DECK - hands.iter().copied().collect::<CardSet>(), piles.chain(face_down), dice);
    let trumps = dealt.split_off(SEATS).into_iter().flatten();
    for ((seat, seen), card) in moves.iter_mut().filter(|(_, seen)| matches!(seen, Seen::FaceDown(_))).zip(trumps) {
        hands[*seat] |= card;
        *seen = Seen::Move(Move::Play(card));
    }
    let hands = PerSeat::from_fn(SEATS, |seat| hands[seat] | dealt[seat.index()]);
    let moves = moves
        .into_iter()
        .filter_map(|(seat, seen)| if let Seen::Move(choice) = seen { Some((seat, choice)) } else { None });
    imagined(
        *view.rules(),
        Standing { dealer: view.dealer(), ..Standing::fresh(view.rules(), SEATS) },
        &hands,
        &[],
        moves,
    )
}
