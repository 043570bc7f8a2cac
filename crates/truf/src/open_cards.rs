//! The tricks that each side takes when every card is open and everybody plays perfectly, by pons-dds.

use std::cell::RefCell;

use contract_bridge::{Builder, Hand, Strain};
use pons_dds::{Board, CurrentTrick, Objective, Play, Solver, Target};

use crate::auction::strain_index;
use crate::rules::Lead;
use crate::{Bid, Move, SEATS, Truf, side};
use engine::cards::{Card, CardSet, Suit};
use engine::text::count;
use engine::{Cancel, Deal, Eye, Seat, text};
use table::Finding;
use tricks::Tricks;

thread_local! {
    /// It takes milliseconds to make, so each thread keeps its own. Its table grows only as far as a search needs.
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::with_memory(Strain::Notrump, 16, 96));
}

fn strain(trumps: Option<Suit>) -> Strain {
    Strain::ASC[strain_index(trumps)]
}

/// Both keep a suit in sixteen bits, but there a two is the third.
fn hands(hands: &[CardSet]) -> Builder {
    let hand = |seat: usize| Hand::from_bits_retain(hands[seat].bits() << 2);
    Builder::new().north(hand(0)).east(hand(1)).south(hand(2)).west(hand(3))
}

/// The solver refused the cards.
#[derive(Debug, thiserror::Error)]
#[error("the solver cannot take these cards: they are not four hands of the same size")]
pub struct Unsolvable;

/// The tricks of each seat's side with that seat as the declarer, from the first lead.
fn tricks_by_declarer(deal: &Deal<Truf>, trumps: Option<Suit>) -> Result<[u8; SEATS], Unsolvable> {
    let cards = hands(&deal.cards.hands()).build_full().map_err(|_| Unsolvable)?;
    let row = SOLVER.with_borrow_mut(|solver| {
        solver.set_strain(strain(trumps));
        solver.solve(cards)
    });
    let with_left_leading = contract_bridge::Seat::ALL.map(|seat| row.get(seat).get());
    Ok(match deal.rules.lead {
        Lead::Left => with_left_leading,
        // A declarer who leads is where a defender would be, were the seat at its right the declarer.
        Lead::Declarer => std::array::from_fn(|seat| 13 - with_left_leading[(seat + SEATS - 1) % SEATS]),
    })
}

/// For each run of equal cards that the seat to act may play, the tricks that its side then takes of those left.
/// `trick` has each seat's card in this trick.
pub(super) fn tricks_after_each(
    tricks: &Tricks,
    trick: &[Option<Card>; SEATS],
) -> Result<Vec<(CardSet, usize)>, Unsolvable> {
    let played = || tricks.turn.round(SEATS).filter_map(|seat| Some((seat, trick[seat.index()]?)));
    let leader = contract_bridge::Seat::ALL[played().next().map_or(tricks.turn, |(seat, _)| seat).index()];
    let cards: Vec<_> =
        played().flat_map(|(_, card)| Hand::from_bits_retain(CardSet::from(card).bits() << 2).iter()).collect();
    let held = hands(&tricks.hands).build_partial().map_err(|_| Unsolvable)?;
    let current = CurrentTrick::from_slice(strain(tricks.trumps), leader, &cards).map_err(|_| Unsolvable)?;
    let board = Board::try_new(held, current).map_err(|_| Unsolvable)?;
    let found = SOLVER.with_borrow_mut(|solver| solver.solve_board(&Objective { board, target: Target::Legal }));
    let run = |play: &Play| {
        CardSet::from_bits(
            (u64::from(play.equals.to_bits()) | 1 << play.card.rank.get()) >> 2 << (16 * play.card.suit as u8),
        )
    };
    Ok(found.plays.iter().map(|play| (run(play), play.score.get().into())).collect())
}

/// For ♣, ♦, ♥, ♠ and no trump.
pub fn table(deal: &Deal<Truf>) -> Result<[[u8; SEATS]; 5], Unsolvable> {
    let mut table = [[0; SEATS]; 5];
    for (row, trumps) in table.iter_mut().zip(Bid::STRAINS) {
        *row = tricks_by_declarer(deal, trumps)?;
    }
    Ok(table)
}

pub fn contract_result(deal: &Deal<Truf>) -> String {
    let Some(contract) = deal.view(Eye::of(Seat::new(0))).contract() else { return String::new() };
    match tricks_by_declarer(deal, contract.bid.trumps()) {
        Ok(tricks) => {
            let tricks = usize::from(tricks[contract.declarer.index()]);
            format!("Best play with open cards gives {}.", count(tricks, "trick"))
        }
        Err(Unsolvable) => "Best play with open cards could not be worked out.".into(),
    }
}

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
    Some(Finding { text, back_to: Some(slip.moves_before) })
}

#[cfg(test)]
mod tests {
    use engine::{Cards, Standing};

    use super::*;

    #[test]
    fn cards_that_cannot_be_solved_give_no_tricks() {
        let rules = Default::default();
        let undealt = Deal::<Truf>::start(rules, Standing::fresh(&rules, SEATS), Cards::blank(SEATS, |_| 13, 0));
        assert!(table(&undealt).is_err());
    }
}
