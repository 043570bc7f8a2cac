//! A whole deal that fits one seat's view.

use engine::Deal;
use engine::PerSeat;
use engine::Seat;
use engine::Standing;
use engine::cards::CardSet;
use engine::cards::Dice;
use engine::deal_unseen;
use engine::expert::HiddenPile;
use engine::imagined;

use super::Move;
use super::SEATS;
use super::Seen;
use super::Truf;
use super::View;

pub fn deal(view: &View<'_>, dice: &mut Dice) -> Deal<Truf> {
    let mut hands = PerSeat::from_fn(SEATS, |seat| view.hand_of(seat).unwrap_or_default());
    let mut face_down = Vec::new();
    for (seat, seen) in view.plays() {
        match seen {
            Seen::FaceDown(suit) => face_down.push(HiddenPile { size: 1, may_hold: CardSet::DECK.in_suit(suit) }),
            Seen::Move(Move::Play(card)) => hands[seat] |= card,
            Seen::Move(_) => {}
        }
    }
    let lacks = view.lacks();
    let hidden_size = |seat| if view.hand_of(seat).is_some() { 0 } else { view.hand_size(seat) };
    let piles = Seat::all(SEATS)
        .map(|seat| HiddenPile { size: hidden_size(seat), may_hold: CardSet::DECK - lacks[seat.index()] });
    let mut dealt =
        deal_unseen(CardSet::DECK - hands.iter().copied().collect::<CardSet>(), piles.chain(face_down), dice);
    let mut trumps = dealt.split_off(SEATS).into_iter().flatten();
    let mut moves = Vec::new();
    for (seat, seen) in view.moves() {
        match seen {
            Seen::Move(choice) => moves.push((seat, choice)),
            Seen::FaceDown(_) => {
                let card = trumps.next().expect("each face-down trump has a pile of its own");
                hands[seat] |= card;
                moves.push((seat, Move::Play(card)));
            }
        }
    }
    let hands = PerSeat::from_fn(SEATS, |seat| hands[seat] | dealt[seat.index()]);
    let standing = Standing { dealer: view.dealer(), ..Standing::fresh(view.rules(), SEATS) };
    imagined(*view.rules(), standing, &hands, &[], moves)
}
