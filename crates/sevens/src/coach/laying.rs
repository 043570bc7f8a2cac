//! The facts about laying a card, or closing one.

use super::Situation;
use super::fact::{Fact, Point};
use crate::rules::{Scoring, Stuck};
use crate::{Move, Seen, View, pips, tree};
use engine::Seat;
use engine::cards::CardSet;

/// A seat with no more cards than this is about to go out.
const FEW_CARDS: usize = 2;
const HIGH_PIPS: u8 = 10;

pub fn facts(view: &View<'_>, better: &Situation, worse: &Situation) -> Vec<Fact> {
    let leader = leader(view);
    let (shed, stuck) = (sheds_pips(view, better, worse, leader), keeps_stuck(view, better, worse));
    let own = own_behind(view, better, worse);
    let block = opens_nothing(better, worse).or_else(|| holds_up(view, better, worse));
    // One's own cards are in no hurry while they wait for nobody else.
    let mut points = match (leader, better.longest_wait()) {
        (Some(_), _) => vec![stuck, shed, own, long_wait(better, worse), block],
        (None, Some(_)) => vec![own, long_wait(better, worse), block, stuck],
        (None, None) => vec![block, stuck, own.filter(|_| worse.longest_wait().is_none())],
    };
    if points.iter().all(Option::is_none) {
        points.push(own.or(shed));
    }
    points.into_iter().flatten().map(|point| Fact { card: better.card, rival: worse.card, point }).collect()
}

fn others(view: &View<'_>) -> impl Iterator<Item = Seat> {
    view.seat().round(view.seats()).filter(|&seat| seat != view.seat() && view.hand_size(seat) > 0)
}

/// A seat that may soon end the deal, before the viewer can. Where cards are closed, going out ends nothing.
fn leader(view: &View<'_>) -> Option<(Seat, usize)> {
    let (seat, held) = others(view).map(|seat| (seat, view.hand_size(seat))).min_by_key(|&(_, held)| held)?;
    (view.rules().stuck == Stuck::Pass && held <= FEW_CARDS && !is_sure_to_go_out(view)).then_some((seat, held))
}

/// The viewer needs no card from anybody, and nobody has fewer to lay.
fn is_sure_to_go_out(view: &View<'_>) -> bool {
    let hand = view.hand();
    let waits_for_nobody = (hand - tree::SEVENS - tree::children(hand | view.laid())).is_empty();
    waits_for_nobody && others(view).all(|seat| view.hand_size(seat) >= hand.len())
}

/// Where cards are closed, one that can be laid always will be, so its pips are at no risk.
fn sheds_pips(view: &View<'_>, better: &Situation, worse: &Situation, leader: Option<(Seat, usize)>) -> Option<Point> {
    let rules = view.rules();
    let are_at_risk = rules.scoring == Scoring::Pips && rules.stuck == Stuck::Pass && !is_sure_to_go_out(view);
    // Where another card would shed more, the pips are not why.
    let sheds_most = view.playable().iter().all(|card| card.rank().pips() <= better.card.rank().pips());
    let leader = leader.filter(|&(seat, _)| !may_lay(view, seat, better).is_empty());
    (are_at_risk && sheds_most && better.card.rank().pips() > worse.card.rank().pips())
        .then_some(Point::ShedsPips { leader })
}

/// The cards that were open when the seat could not lay.
fn known_to_lack(view: &View<'_>, seat: Seat) -> CardSet {
    let (mut laid, mut lacked) = (CardSet::EMPTY, CardSet::EMPTY);
    for (mover, seen) in view.moves() {
        match seen {
            Seen::Move(Move::Lay(card)) => laid |= card,
            _ if mover == seat => lacked |= view.rules().open_cards(laid),
            _ => {}
        }
    }
    lacked
}

/// The cards that would be open after the move, and that the seat may hold.
fn may_lay(view: &View<'_>, seat: Seat, situation: &Situation) -> CardSet {
    view.rules().open_cards(view.laid() | situation.card) - view.hand() - view.closed() - known_to_lack(view, seat)
}

/// It speaks of the next seat, or of one about to go out.
fn keeps_stuck(view: &View<'_>, better: &Situation, worse: &Situation) -> Option<Point> {
    let next = others(view).next();
    let may_lay = |seat, situation| may_lay(view, seat, situation);
    let seat = others(view)
        .filter(|&seat| Some(seat) == next || (view.rules().stuck == Stuck::Pass && view.hand_size(seat) <= FEW_CARDS))
        .filter(|&seat| may_lay(seat, better).is_empty() && !may_lay(seat, worse).is_empty())
        .min_by_key(|&seat| view.hand_size(seat))?;
    Some(Point::KeepsStuck { seat, held: view.hand_size(seat), opened: may_lay(seat, worse) })
}

fn own_behind(view: &View<'_>, better: &Situation, worse: &Situation) -> Option<Point> {
    let (own, against) = (better.own, worse.own);
    let is_high = own.iter().any(|card| card.rank().pips() >= HIGH_PIPS);
    if view.rules().scoring == Scoring::Pips && is_high && pips(own) > pips(against) {
        return Some(Point::HighCards { own, against });
    }
    (own.len() > against.len()).then_some(Point::OwnBehind { own, against })
}

fn long_wait(better: &Situation, worse: &Situation) -> Option<Point> {
    let (own, needed) = better.longest_wait()?;
    let against = worse.longest_wait().map_or(0, |(_, needed)| needed.len());
    (needed.len() > against).then_some(Point::LongWait { own, needed })
}

fn opens_nothing(better: &Situation, worse: &Situation) -> Option<Point> {
    let next = better.own & tree::children(better.card.into());
    (better.opened.is_empty() && !worse.opened.is_empty()).then_some(Point::OpensNothing { next, opened: worse.opened })
}

fn holds_up(view: &View<'_>, better: &Situation, worse: &Situation) -> Option<Point> {
    let (held_up, freed) = (worse.freed, better.freed);
    let in_pips = held_up.len() <= freed.len();
    let has_more_pips = view.rules().scoring == Scoring::Pips && pips(held_up) > pips(freed);
    (!in_pips || has_more_pips).then_some(Point::HoldsUp { held_up, freed, in_pips })
}

pub fn closing_facts(view: &View<'_>, better: &Situation, worse: &Situation) -> Vec<Fact> {
    let in_pips = view.rules().scoring == Scoring::Pips;
    let cost = |cards: CardSet| if in_pips { pips(cards) } else { cards.len() as i64 };
    let mut points = Vec::new();
    match (better.cut_off_by, worse.cut_off_by) {
        (Some(closed), None) => points.push(Point::AlreadyLost { closed }),
        (None, None) => {
            let (lost, against) = (better.own | better.card, worse.own | worse.card);
            let strands_own = better.own.is_empty() && !worse.own.is_empty();
            // Counted in cards, the two would say the same.
            if cost(lost) < cost(against) && (in_pips || !strands_own) {
                points.push(Point::Cheapest { lost, against, in_pips });
            }
            if strands_own {
                points.push(Point::StrandsOwn { stranded: worse.own });
            }
        }
        _ => {}
    }
    if cost(better.others) > cost(worse.others) {
        points.push(Point::ShutsOut { others: better.others, against: worse.others, in_pips });
    }
    if better.cut_off_by.or(worse.cut_off_by).is_none() && better.ahead.len() > worse.ahead.len() {
        points.push(Point::FarOff { needed: better.ahead, against: worse.ahead.len() });
    }
    points.into_iter().map(|point| Fact { card: better.card, rival: worse.card, point }).collect()
}
