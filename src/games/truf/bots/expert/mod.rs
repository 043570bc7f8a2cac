//! The expert at Truf Pass. The calls hint at every hand, and so do the cards that each seat chose. The last
//! tricks are solved exactly.

mod calls;
mod cards;
pub(super) mod conventions;
pub(super) mod imagined;
mod policy;
mod tells;
pub(super) mod weights;

use imagined::Imagined;
use tells::Tells;
use weights::WEIGHTS;

use crate::{
    cards::{CardSet, Rank},
    engine::{
        Appraisal, Mind, Seat,
        expert::{Guessing, HiddenPile, Margin, Playout, Policy, Sampler, Subject, Takings, Trials},
    },
    games::truf::{Move, SEATS, Seen, View, open_cards, partner, side},
};

/// For so many tricks left, the samples that the solver gets at the default effort. Its time doubles with each trick.
const SOLVED_SAMPLES: [usize; 11] = [16, 16, 160, 160, 160, 128, 96, 56, 28, 14, 7];
/// With fewer samples than this, solving tells less than many play-outs do.
const LEAST_SOLVED: usize = 90;
/// The share of the other side's calls that is put down to chance, and of partner's.
const RANDOM_SHARE: f32 = 0.3;
const PARTNERS_RANDOM_SHARE: f32 = 0.1;
/// The share of pairs that ever double.
const DOUBLERS: f32 = 0.35;
/// How many of each seat's first calls are read for its hand.
const CALLS_READ: usize = 4;
/// A hand with no jack or better is dealt again, but a file may give one.
const REDEALT_LIKELIHOOD: f32 = 1e-3;
const SWAPS_A_SAMPLE: usize = 9;
/// How many of the policy's favourites are played out.
const MOST_CALLS: usize = 4;
const MOST_CARDS: usize = 8;
/// Roughly the tricks played in all the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 60_000;
/// A lone candidate is played out only to be valued.
const SAMPLES_WITHOUT_CHOICE: usize = 32;
/// Sampled calls did worse in the arena than the policy's, so they need a wide margin.
const CALL_MARGIN: Margin = Margin { standard_errors: 1.5, points: 2.0, trust: 2.0 };
const CARD_MARGIN: Margin = Margin { standard_errors: 0.3, points: 0.01, trust: 2.0 };

/// What the play so far says of where the cards are.
struct Evidence {
    played: [CardSet; SEATS],
    /// The suits that each seat has shown that it lacks.
    lacks: [CardSet; SEATS],
    face_down: Vec<Seat>,
    tells: Tells,
    /// Each call, with the table as it stood before it.
    calls: Vec<(Imagined, Move)>,
}

impl Evidence {
    fn of(view: &View<'_>) -> Self {
        let mut evidence = Self {
            played: Default::default(),
            lacks: Default::default(),
            face_down: Vec::new(),
            tells: Tells::of(view),
            calls: Vec::new(),
        };
        let mut table = Imagined::new(view.rules(), view.dealer(), Default::default());
        for call in view.calls() {
            evidence.calls.push((table, call.choice));
            table.play(call.choice);
        }
        let mut led = None;
        for (place, (seat, seen)) in view.moves().skip(view.calls().len()).enumerate() {
            led = if place % SEATS == 0 { seen.suit() } else { led };
            evidence.lacks[seat.index()] |=
                led.filter(|_| seen.suit() != led).map_or(CardSet::EMPTY, |suit| CardSet::DECK.in_suit(suit));
            match seen.card() {
                Some(card) => evidence.played[seat.index()] |= card,
                None => evidence.face_down.push(seat),
            }
        }
        evidence
    }

    fn likelihood(&self, seat: Seat, left: CardSet, random_share: f32) -> f32 {
        let hand = left | self.played[seat.index()];
        let chance = |&(mut table, call): &(Imagined, Move)| {
            table.tricks.hands[seat.index()] = hand;
            // A jump is taken as the cheapest bid in its strain.
            let strain = |call| if let Move::Bid(bid) = call { Some(bid.trumps()) } else { None };
            table.chance_of(
                &WEIGHTS,
                |other| other == call || strain(other).is_some() && strain(other) == strain(call),
                random_share,
            )
        };
        let would_be_redealt = hand.len() == 13 && hand.between(Rank::JACK, Rank::ACE).is_empty();
        self.calls.iter().filter(|(table, _)| table.auction.turn == seat).take(CALLS_READ).map(chance).product::<f32>()
            * self.tells.likelihood(seat, left)
            * if would_be_redealt { REDEALT_LIKELIHOOD } else { 1.0 }
    }

    /// The deal played up to now, if the places hold these cards: the seats' hands, then the face-down trumps.
    fn imagine(&self, view: &View<'_>, held: &[CardSet]) -> Imagined {
        let mut hands: [CardSet; SEATS] = std::array::from_fn(|seat| held[seat] | self.played[seat]);
        hands[view.seat().index()] |= view.hand();
        for (seat, &trump) in self.face_down.iter().zip(&held[SEATS..]) {
            hands[seat.index()] |= trump;
        }
        let mut table = Imagined::new(view.rules(), view.dealer(), hands);
        let mut trumps = held[SEATS..].iter().flat_map(|trump| trump.iter());
        for (_, seen) in view.moves() {
            if let Seen::Move(choice) = seen {
                table.play(choice);
            } else if let Some(trump) = trumps.next() {
                table.play(Move::Play(trump));
            }
        }
        table
    }
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
    let (me, evidence) = (view.seat(), Evidence::of(view));
    let unseen = CardSet::DECK - view.hand() - evidence.played.into_iter().collect::<CardSet>();
    let hands = Seat::all(SEATS).map(|seat| HiddenPile {
        size: if seat == me { 0 } else { view.hand_size(seat) },
        may_hold: unseen - evidence.lacks[seat.index()],
    });
    let trumps = evidence
        .face_down
        .iter()
        .map(|_| HiddenPile { size: 1, may_hold: view.trumps().map_or(unseen, |suit| unseen.in_suit(suit)) });
    let likelihood = |place: usize, cards| {
        let random_share = if place == partner(me).index() { PARTNERS_RANDOM_SHARE } else { RANDOM_SHARE };
        if place < SEATS { evidence.likelihood(Seat::new(place), cards, random_share) } else { 1.0 }
    };
    let mut sampler = Sampler::new(unseen, hands.chain(trumps), SWAPS_A_SAMPLE, likelihood);

    let mut candidates = evidence.imagine(view, sampler.sample(mind.dice())).ranked(&WEIGHTS);
    candidates.truncate(if view.is_bidding() { MOST_CALLS } else { MOST_CARDS });
    let tricks_left = view.hand().len();
    let solved_samples =
        SOLVED_SAMPLES.get(tricks_left).copied().filter(|samples| samples * mind.effort() / 100 >= LEAST_SOLVED);
    let samples = match solved_samples {
        _ if candidates.len() == 1 => SAMPLES_WITHOUT_CHOICE,
        Some(samples) => samples,
        None => WORK_A_MOVE / (tricks_left + 2) / (candidates.len() + 2),
    };
    let margin = if view.is_bidding() { CALL_MARGIN } else { CARD_MARGIN };
    let mut guesses = mind.recorder();
    let trials = Trials { candidates, also, samples, margin, unit: "points for the deal" };
    let appraisal = trials.run(mind, |dice, moves, sums| {
        let held = sampler.sample(dice);
        guesses.note(|| {
            let mut places = held[..SEATS].to_vec();
            places[me.index()] = held[SEATS..].iter().copied().collect();
            places
        });
        let mut table = evidence.imagine(view, held);
        table.doubles[1 - side(me)] = dice.fraction() < DOUBLERS;
        let solved = solved_samples
            .map(|_| open_cards::tricks_after_each(&table.tricks, &table.trick).expect("a sample is a legal position"));
        for (&choice, sum) in moves.iter().zip(sums) {
            let played_out = table.try_out(&WEIGHTS, choice);
            let tricks =
                solved.iter().flatten().find(|(cards, _)| choice.card().is_some_and(|card| cards.contains(card)));
            // The solver is too sure of everybody's sight and the policy of their habits, so each counts half.
            let exact = tricks
                .zip(view.contract())
                .map(|((_, tricks), contract)| contract.score(me, table.tricks.won[side(me)] + tricks) as f32);
            let points = exact.map_or(played_out.points, |exact| f32::midpoint(exact, played_out.points));
            *sum += Takings { points, ..played_out };
        }
    })?;
    let guessing = Guessing {
        subject: Subject::Cards { thinker: me, aside: "face down" },
        clue: "Each seat's calls and cards hint at its hand, and a seat that did not follow a suit has none of it.",
    };
    Some(appraisal.with_guesses(guesses, guessing, CardSet::bits))
}

#[cfg(feature = "tuner")]
pub const COURSE: crate::engine::expert::tuner::Course = crate::engine::expert::tuner::Course {
    layout: weights::LAYOUT,
    temperature: 0.45,
    steps: 3000,
    lesson: |gradient, weights, dice| {
        let hands = crate::engine::expert::tuner::hands(SEATS, |_| 13, dice);
        let mut table =
            Imagined::new(&Default::default(), Seat::new(0), std::array::from_fn(|seat| hands[Seat::new(seat)]));
        table.doubles = [0; 2].map(|_| dice.fraction() < DOUBLERS);
        // With points alone, pairs learn to gamble on doubles, and win fewer deals for no more points.
        table.prize = 6.0;
        // It learns the worth of every call, so the conventions can change without new weights.
        table.is_conventional = false;
        gradient.practise(table, weights, dice);
    },
};
