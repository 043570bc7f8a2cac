//! Reading hands from the chances that their holders let go by.

use crate::{
    engine::Seat,
    games::bigtwo::{
        View,
        combo::{Combo, Kind},
        order::{Bits, TWOS, lowest, of_ranks, ranks_with, suits},
        round::Round,
    },
};

/// How likely a seat is to have kept each rank that it could have played cheaply.
const KEPT_A_RANK: f32 = 0.5;
/// And a five-card play, which people like to be rid of.
const KEPT_A_FIVE: f32 = 0.3;

/// What a seat would probably have played, had it held it.
enum Missed {
    /// Just so many cards of a rank, among these cards.
    Loose { copies: u64, among: Bits },
    /// Five cards of this kind or a higher one.
    Five(Kind),
}

pub struct MissedPlay {
    missed: Missed,
    /// What the seat has played from then on, and so held then.
    played_since: Bits,
}

fn missed(last: Option<&Combo>, play: Option<Combo>) -> impl Iterator<Item = Missed> {
    let above_last = last.map_or(!0, |last| !0 << last.cards.ilog2() << 1);
    let among = above_last & play.map_or(!TWOS, |play| lowest(play.cards) - 1);
    let size = play.as_ref().or(last).map_or(0, |combo| combo.kind.size());
    let five = match (last.map(|last| last.kind), play) {
        (None, _) if size < 5 => Some(Kind::Straight),
        (Some(Kind::Straight), None) => Some(Kind::Flush),
        (Some(Kind::Flush), None) => Some(Kind::FullHouse),
        _ => None,
    };
    (size < 4).then_some(Missed::Loose { copies: size as u64, among }).into_iter().chain(five.map(Missed::Five))
}

pub fn of_each_seat(view: &View<'_>) -> Vec<Vec<MissedPlay>> {
    let rules = view.rules();
    let mut missed_plays: Vec<_> = Seat::all(view.seats()).map(|_| Vec::new()).collect();
    let mut round = Round::led_by(view.moves().next().map_or(view.seat(), |(seat, _)| seat));
    for (index, (seat, choice)) in view.moves().enumerate() {
        let play = Combo::of(rules, rules.suits.bits(choice.cards())).ok();
        let own = &mut missed_plays[seat.index()];
        // The opening play is not a free choice.
        if index > 0 {
            own.extend(missed(round.last_play(), play).map(|missed| MissedPlay { missed, played_since: 0 }));
        }
        for missed_play in own {
            missed_play.played_since |= play.map_or(0, |play| play.cards);
        }
        round.take_turn(rules, view.seats(), play);
    }
    missed_plays
}

/// The kind of a hand's best five-card play and the cards that may belong to one, going by the usual rules.
fn best_five(hand: Bits) -> Option<(Kind, Bits)> {
    let (ranks, pairs) = (ranks_with(hand & !TWOS, 1), ranks_with(hand, 2));
    let starts = (0..5).fold(ranks, |starts, step| starts & ranks >> (4 * step));
    if ranks_with(hand, 3) != 0 && !pairs.is_power_of_two() {
        Some((Kind::FullHouse, of_ranks(hand, lowest(ranks_with(hand, 3)))))
    } else if let Some(suit) = suits(hand).into_iter().find(|suit| suit.count_ones() >= 5) {
        Some((Kind::Flush, suit))
    } else {
        (starts != 0).then(|| (Kind::Straight, of_ranks(hand, (lowest(starts) * 0x11111) & !pairs)))
    }
}

/// How likely a seat was to play as it did, if it now holds these cards.
pub fn likelihood(missed_plays: &[MissedPlay], now: Bits) -> f32 {
    let mut then = (0, None);
    let chance = |missed_play: &MissedPlay| {
        let hand = now | missed_play.played_since;
        if hand != then.0 {
            then = (hand, best_five(hand));
        }
        match missed_play.missed {
            Missed::Loose { copies, among } => {
                let spare = hand & !then.1.map_or(0, |(_, cards)| cards);
                let loose = of_ranks(spare, ranks_with(spare, copies) & !ranks_with(spare, copies + 1));
                (0..ranks_with(loose & among, 1).count_ones().min(3)).map(|_| KEPT_A_RANK).product()
            }
            Missed::Five(least) if then.1.is_some_and(|(kind, _)| kind >= least) => KEPT_A_FIVE,
            Missed::Five(_) => 1.0,
        }
    };
    missed_plays.iter().map(chance).product::<f32>().max(1e-12)
}
