//! Where a side gave a trick away, as open cards show it afterwards.

use super::open_cards::tricks_after_each;
use super::{Move, SEATS, Truf, side};
use engine::cards::Card;
use engine::text::count;
use engine::{Cancel, Deal, Eye, Seat, text};
use table::Finding;

struct Slip {
    moves_before: usize,
    trick: usize,
    seat: Seat,
    played: Card,
    better: Card,
    tricks_lost: usize,
}

fn slips(deal: &Deal<Truf>, own: Seat, cancel: &Cancel) -> Option<Vec<Slip>> {
    let hands = deal.cards.hands();
    let contract = deal.view(Eye::of(own)).contract()?;
    let mut tricks = contract.open_play(deal.rules.lead, std::array::from_fn(|seat| hands[Seat::new(seat)]));
    let mut on_table = [None; SEATS];
    let mut slips = Vec::new();
    for (moves_before, made) in deal.played().iter().enumerate() {
        let (seat, Move::Play(played)) = (made.seat, made.choice) else { continue };
        if cancel.is_raised() {
            return None;
        }
        if side(seat) == side(own) {
            let options = tricks_after_each(&tricks, &on_table).ok()?;
            let &(best_cards, most) = options.iter().max_by_key(|(_, taken)| *taken)?;
            let &(_, taken) = options.iter().find(|(cards, _)| cards.contains(played))?;
            if taken < most {
                let (trick, better) = (tricks.finished() + 1, best_cards.iter().next()?);
                slips.push(Slip { moves_before, trick, seat, played, better, tricks_lost: most - taken });
            }
        }
        on_table[seat.index()] = Some(played);
        tricks.play(played);
        if tricks.trick.is_none() {
            on_table = [None; SEATS];
        }
    }
    Some(slips)
}

/// The seat's own greatest slip, or else its partner's.
pub fn greatest_slip(deal: &Deal<Truf>, own: Seat, cancel: &Cancel) -> Option<Finding> {
    let slips = slips(deal, own, cancel)?;
    let Some(slip) = slips.iter().rev().max_by_key(|slip| (slip.seat == own, slip.tricks_lost)) else {
        return Some(Finding { text: "With every card open, your side gave away no trick.".into(), back_to: None });
    };
    let text = text!(
        "With every card open: at trick {}, {} {} gave away {}, which {} would have kept.",
        slip.trick,
        if slip.seat == own { "your" } else { "partner's" },
        slip.played,
        count(slip.tricks_lost, "trick"),
        slip.better,
    );
    Some(Finding { text: text.into(), back_to: Some(slip.moves_before) })
}
