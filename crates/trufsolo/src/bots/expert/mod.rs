//! The expert at Truf Solo. It tries each bid against guesses at the others' hidden ones. Once those are turned up,
//! each hints at its hand.

mod imagined;
pub(super) mod policy;

use crate::turn::Turn;
use crate::{Move, View};
use engine::cards::{CardSet, Dice};
use engine::expert::{Guessing, HiddenPile, Margin, Patience, Playout, Policy, Sampler, Subject, Trials};
use engine::{Mind, MoveValues, Seat};
use imagined::Imagined;
use policy::WEIGHTS;
use tricks::SEATS;

/// The share of the others' bids that is put down to chance.
const RANDOM_SHARE: f32 = 0.3;
/// The share of seats that are taken to bid by the count, as people do, and not by the policy.
const COUNTERS: f32 = 0.6;
const SWAPS_A_SAMPLE: usize = 6;
/// How many of the policy's favourites are played out, besides the move that would tempt.
const MOST_CANDIDATES: usize = 6;
/// Roughly the tricks played in all the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 60_000;
/// A lone candidate is played out only to be valued.
const SAMPLES_WITHOUT_CHOICE: usize = 32;
const MARGIN: Margin = Margin { standard_errors: 0.3, points: 0.01, trust: 2.0 };
const PATIENCE: Patience = Patience { seated: 1, advising: 12, resolution: 0.05 };
const FORECAST_SAMPLES: usize = 800;

/// Deals the unseen cards afresh at each call, and gives the deal with the cards of each place. The seat's own place
/// stands for the trumps that lie face down.
fn guesser(view: &View<'_>) -> impl FnMut(&mut Dice) -> (Imagined, [CardSet; SEATS]) {
    let (me, unseen, lacks, may_hold) = (view.seat(), view.unseen(), view.lacks(), view.may_hold());
    let (mut known, mut face_down) = ([CardSet::EMPTY; SEATS], Vec::new());
    known[me.index()] = view.hand();
    for laid in view.laid() {
        match laid.card {
            Some(card) => known[laid.seat.index()] |= card,
            None => face_down.push(HiddenPile { size: 1, may_hold: view.trumps_in(may_hold[laid.seat.index()]) }),
        }
    }
    let hand = |seat: Seat| HiddenPile {
        size: if seat == me { 0 } else { view.hand_size(seat) },
        may_hold: may_hold[seat.index()] - lacks[seat.index()],
    };
    let likelihood = move |place: usize, cards: CardSet| {
        let bid = (place < SEATS && place != me.index()).then(|| view.bid_card(Seat::new(place))).flatten();
        bid.map_or(1.0, |bid| {
            let then = Imagined::new(*view.rules(), [known[place] | cards | bid; SEATS]).seen_by(me);
            then.chance_of(&WEIGHTS, |choice| choice == Move::Bid(bid), RANDOM_SHARE)
        })
    };
    let swaps = if view.contract().is_some() { SWAPS_A_SAMPLE } else { 0 };
    let mut sampler = Sampler::new(unseen, Seat::all(SEATS).map(hand).chain(face_down), swaps, likelihood);
    move |dice| {
        let held = sampler.sample(dice);
        let mut places: [CardSet; SEATS] = std::array::from_fn(|seat| held[seat]);
        places[me.index()] = held[SEATS..].iter().copied().collect();
        (imagine(view, known, held, dice), places)
    }
}

/// `known` has what each seat is known to have been dealt, and `held` the hands and then each face-down trump.
fn imagine(view: &View<'_>, known: [CardSet; SEATS], held: &[CardSet], dice: &mut Dice) -> Imagined {
    let mut hands: [CardSet; SEATS] = std::array::from_fn(|seat| known[seat] | held[seat]);
    let mut face_down = held[SEATS..].iter().copied().flatten();
    let mut plays = Vec::new();
    for laid in view.laid() {
        if let Some(card) = laid.card.or_else(|| face_down.next()) {
            hands[laid.seat.index()] |= card;
            plays.push(Move::Play(card));
        }
    }
    let mut deal = Imagined::new(*view.rules(), hands);
    for seat in Seat::all(SEATS) {
        match view.bid_card(seat).filter(|_| view.contract().is_some()) {
            Some(card) => deal.lay_bid(seat, card),
            None if seat == view.seat() => {}
            None if dice.fraction() < COUNTERS => deal.bid_by_count(seat, dice),
            None => deal.bid_by_policy(seat),
        }
    }
    deal.contract = view.contract();
    for choice in plays {
        deal.play(choice);
    }
    deal
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    let turn = Turn::of(view);
    let (tempting, ranked) = (super::greedy::plain_move(&turn), turn.ranked(&WEIGHTS).into_iter().enumerate());
    let kept = ranked.filter(|&(place, (choice, _))| place < MOST_CANDIDATES || Some(choice) == tempting);
    let candidates = Vec::from_iter(kept.map(|(_, candidate)| candidate));
    let samples = match candidates.len() {
        1 => SAMPLES_WITHOUT_CHOICE,
        moves => WORK_A_MOVE / (turn.hand.len() + 3) / (moves + 1),
    };
    let unit = "points against the others' mean";
    let (mut guess, mut guesses) = (guesser(view), mind.recorder());
    let trials = Trials { candidates, also, samples, margin: MARGIN, patience: PATIENCE, unit };
    let appraisal = trials.run(mind, |dice, moves, sums| {
        let (deal, places) = guess(dice);
        guesses.note(|| places.to_vec());
        for (&choice, sum) in moves.iter().zip(sums) {
            *sum += deal.try_out(&WEIGHTS, choice);
        }
    })?;
    let clue = match view.contract() {
        None => "The others' bids are hidden, so it guesses a bid for each hand that it deals them.",
        Some(_) => {
            "Each bid card is in its bidder's hand, and hints at the rest. A seat that did not follow a suit has none."
        }
    };
    let guessing = Guessing { subject: Subject::Cards { thinker: view.seat(), aside: "face down" }, clue };
    Some(appraisal.with_guesses(guesses, guessing, CardSet::bits))
}

/// What came of a bid, or of `up` or `down`, in the expert's play-outs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// For low games and for high ones: how many there were, and the seat's tricks in them all.
    games: [usize; 2],
    tricks: [usize; 2],
    as_top_bid: usize,
}

impl Forecast {
    pub fn of(view: &View<'_>, choice: Move) -> Self {
        let (mut forecast, mut guess, dice) = (Self::default(), guesser(view), &mut Dice::new(0));
        for _ in 0..FORECAST_SAMPLES {
            let deal = guess(dice).0.played_out(&WEIGHTS, choice);
            let Some(contract) = deal.contract else { continue };
            forecast.games[usize::from(contract.is_high())] += 1;
            forecast.tricks[usize::from(contract.is_high())] += deal.tricks.taken_by(view.seat());
            forecast.as_top_bid += usize::from(contract.top_bidder == view.seat());
        }
        forecast
    }

    pub fn is_likely_high(&self) -> bool {
        self.games[1] >= self.games[0]
    }

    /// To the nearest 5, and never sure of what is only likely.
    fn percent(samples: usize) -> usize {
        (5 * ((20 * samples + FORECAST_SAMPLES / 2) / FORECAST_SAMPLES)).min(95)
    }

    pub fn percent_of(&self, is_high: bool) -> usize {
        Self::percent(self.games[usize::from(is_high)])
    }

    pub fn percent_as_top_bid(&self) -> usize {
        Self::percent(self.as_top_bid)
    }

    /// The seat's mean tricks in one kind of game, in halves.
    pub fn halves_in(&self, is_high: bool) -> usize {
        let games = self.games[usize::from(is_high)].max(1);
        (2 * self.tricks[usize::from(is_high)] + games / 2) / games
    }

    pub fn halves(&self) -> usize {
        (2 * (self.tricks[0] + self.tricks[1]) + FORECAST_SAMPLES / 2) / FORECAST_SAMPLES
    }
}

/// The policy practises against itself under every house rule, with some seats that bid by the count.
#[cfg(feature = "tuner")]
pub const COURSE: engine::expert::tuner::Course<{ policy::WIDTH }> = engine::expert::tuner::Course {
    layout: policy::LAYOUT,
    temperature: 0.12,
    steps: 2500,
    lesson: |gradient, weights, dice| {
        use crate::rules::{Rules, Scoring, TrumpLeads};
        let rules = Rules {
            scoring: if dice.fraction() < 0.7 { Scoring::Difference } else { Scoring::Exact },
            face_down: dice.fraction() < 0.8,
            trump_leads: if dice.fraction() < 0.8 { TrumpLeads::Broken } else { TrumpLeads::Any },
            ..Rules::default()
        };
        let dealt = engine::expert::tuner::hands(SEATS, |_| tricks::CARDS_DEALT, dice);
        let mut deal = Imagined::new(rules, std::array::from_fn(|seat| dealt[Seat::new(seat)]));
        for seat in Seat::all(SEATS).skip(1) {
            if dice.fraction() < COUNTERS {
                deal.bid_by_count(seat, dice);
            }
        }
        gradient.practise(deal, weights, dice);
    },
};
