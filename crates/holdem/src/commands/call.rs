//! A call of the tracker as a hand that can be watched. A call has no cards, so they stay unknown.

use crate::Holdem;
use crate::ending::Ending;
use crate::recorded::Recorded;
use crate::rules::{Rules, Stacks, TrackerSeat};
use crate::tracker::Answer;
use engine::cards::Seed;
use engine::rules::Number;
use engine::{Cards, Deal, Match, Player, Refusal, SeatSet, Seating, Standing, Unit};

pub fn to_match(call: &Answer) -> Result<Match, Refusal> {
    let (setup, seats) = (call.setup, call.setup.seats());
    let [small_blind, big_blind] = call.blinds.map(Number);
    let (ante, stacks, tracker) = (Number(setup.antes[call.seat]), Stacks(setup.stacks), TrackerSeat(Some(call.seat)));
    let rules = Rules { small_blind, big_blind, ante, stacks, min_raise: false, tracker, ..Rules::default() };
    let mut standing = Standing::<Holdem>::fresh(&rules, seats);
    standing.dealer = setup.dealer;
    let (unknown_stacks, posts) = (SeatSet::EMPTY, SeatSet::EMPTY);
    standing.carry.set_recorded(Recorded {
        setup,
        unit: Unit::WHOLE,
        unknown_stacks,
        posts,
        ending: Ending::new(seats),
    });
    let mut deal = Deal::start(rules, standing, Cards::blank(seats, |_| 2, 5));
    for &choice in &call.moves {
        deal.play(choice)?;
    }
    let seating = call.names.iter().map(|name| Seating { name: name.clone(), player: Player::Human }).collect();
    let mut hand = Match::new(seating, Seed(0), Box::new(deal));
    hand.title = "a call of the tracker".into();
    hand.about = "Step through the hand, and the tracker's log follows. t shows how it knows each line.".into();
    Ok(hand)
}
