//! The expert at Big Two. It splits a group when that pays, and blocks a seat that is about to go out.

mod policy;

use policy::{Fives, Imagined, Worths};

use crate::{
    cards::CardSet,
    engine::{
        Appraisal, Mind, PerSeat, Seat,
        expert::{Hiding, Margin, Playout, Sampler, Trials},
    },
    games::bigtwo::{
        Move, View,
        combo::{Combo, Kind},
        order::{Bits, TWOS, lowest, of_ranks, ranks_with},
        round::Round,
    },
};

/// The policy's favourites are played out. The rest would only take samples from them.
const MOST_CANDIDATES: usize = 5;
/// How likely a seat is to have kept each rank that it could have played cheaply.
const DOUBT: f32 = 0.5;

/// A seat let a chance go by: it would seldom do so with loose cards, or a pair, in this stretch of ranks.
struct Doubt {
    among: Bits,
    copies: u64,
    /// What the seat has played from then on, and so held then.
    played_since: Bits,
}

fn doubts(view: &View<'_>) -> Vec<Vec<Doubt>> {
    let (rules, mut doubts) = (view.rules(), Seat::all(view.seats()).map(|_| Vec::<Doubt>::new()).collect::<Vec<_>>());
    let mut round = Round::led_by(view.moves().next().map_or(view.seat(), |(seat, _)| seat));
    for (seat, choice) in view.moves() {
        let play = Combo::of(rules, rules.suits.bits(choice.cards())).ok();
        let above_last = round.last_play().map_or(!0, |last| !0 << last.cards.ilog2() << 1);
        let below_play = play.map_or(!TWOS, |play| lowest(play.cards) - 1);
        if let Some(kind @ (Kind::Single | Kind::Pair)) = play.or(round.last_play().copied()).map(|combo| combo.kind) {
            doubts[seat.index()].push(Doubt {
                among: above_last & below_play,
                copies: kind.size() as u64,
                played_since: 0,
            });
        }
        doubts[seat.index()].iter_mut().for_each(|doubt| doubt.played_since |= play.map_or(0, |play| play.cards));
        round.take_turn(rules, view.seats(), play);
    }
    doubts
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
    let (rules, me, seats) = (view.rules(), view.seat(), view.seats());
    let unseen = CardSet::DECK - view.played() - view.hand();
    // No hand holds a card below the one that opened, unless a winner led.
    let opened_with = view.moves().next().map_or(view.opening(), |(_, first)| {
        if rules.winner_leads { 0 } else { lowest(rules.suits.bits(first.cards())) }
    });
    let may_hold = unseen - rules.suits.set(opened_with.saturating_sub(1));
    // The viewer's own place stands for the cards that were not dealt.
    let place = |seat| {
        if seat == me {
            Hiding { size: 52 - 13 * seats, may_hold: unseen }
        } else {
            Hiding { size: view.hand_size(seat), may_hold }
        }
    };
    let doubts = doubts(view);
    let likelihood = |place: usize, cards: CardSet| {
        let now = rules.suits.bits(cards);
        let chance = |doubt: &Doubt| {
            let hand = now | doubt.played_since;
            let loose = of_ranks(hand, ranks_with(hand, doubt.copies) & !ranks_with(hand, doubt.copies + 1));
            (0..ranks_with(loose & doubt.among, 1).count_ones().min(3)).map(|_| DOUBT).product::<f32>()
        };
        doubts[place].iter().filter(|_| place != me.index()).map(chance).product::<f32>().max(1e-12)
    };
    let mut sampler = Sampler::new(unseen, Seat::all(seats).map(place), 12, likelihood);

    let (worths, own) = (Worths::new(&policy::WEIGHTS), Fives::of(rules, view.bits()));
    let mut with_sample = |dice: &mut _, work: &mut dyn FnMut(Imagined<'_>)| {
        let held = sampler.sample(dice);
        let hands =
            PerSeat::from_fn(seats, |seat| if seat == me { view.bits() } else { rules.suits.bits(held[seat.index()]) });
        let fives: Vec<Fives> =
            Seat::all(seats).map(|seat| if seat == me { own.clone() } else { Fives::of(rules, hands[seat]) }).collect();
        let unplayed = rules.suits.bits(unseen) | view.bits();
        work(Imagined {
            rules,
            worths: &worths,
            fives: &fives,
            hands,
            unplayed,
            round: *view.round(),
            opening: view.opening(),
        });
    };
    let mut candidates = Vec::new();
    with_sample(mind.dice(), &mut |deal| {
        candidates.extend(deal.ranked(&policy::WEIGHTS).into_iter().map(|(play, _)| play).take(MOST_CANDIDATES))
    });

    let cards_left: usize = Seat::all(seats).map(|seat| view.hand_size(seat)).sum();
    let trials = Trials {
        samples: if candidates.len() == 1 {
            64
        } else {
            (120_000 / (cards_left + 8) / (candidates.len() + 1)).min(1600)
        },
        candidates,
        also: also.map(|choice| Combo::of(rules, rules.suits.bits(choice.cards())).ok()),
        margin: Margin { standard_errors: 0.5, points: 0.02 },
        unit: "points for the deal",
    };
    let appraisal = trials.run(mind, |dice, plays, sums| {
        with_sample(dice, &mut |deal| {
            plays.iter().zip(&mut *sums).for_each(|(&play, sum)| *sum += deal.try_out(&policy::WEIGHTS, play))
        });
    });
    Some(appraisal?.map(|play| Move::of(rules, play)))
}

#[cfg(feature = "tuner")]
pub const COURSE: crate::engine::expert::tuner::Course = crate::engine::expert::tuner::Course {
    layout: policy::LAYOUT,
    temperature: 0.6,
    steps: 800,
    lesson: |gradient, weights, dice| {
        let (rules, seats) = (&crate::games::bigtwo::Rules::default(), dice.pick(&[2, 3, 4, 4, 4, 4]).unwrap_or(4));
        let dealt = crate::engine::expert::tuner::hands(seats, |_| 13, dice);
        let hands = PerSeat::from_fn(seats, |seat| rules.suits.bits(dealt[seat]));
        let fives: Vec<Fives> = hands.iter().map(|&hand| Fives::of(rules, hand)).collect();
        let opening = lowest(hands.iter().sum());
        let round = Round::led_by(hands.seats_where(|hand| hand & opening != 0).first().unwrap_or_default());
        let (worths, unplayed) = (&Worths::new(weights), rules.suits.bits(CardSet::DECK));
        gradient.practise(Imagined { rules, worths, fives: &fives, hands, unplayed, round, opening }, weights, dice);
    },
};
