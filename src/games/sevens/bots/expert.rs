//! The expert at Sevens. A pass shows which cards a seat lacks, and what it chose to lay hints at the rest.

use super::{Move, View};
use crate::{
    cards::{Card, CardSet, Rank, Suit},
    engine::{
        Appraisal, Eye, Mind, PerSeat, Seat,
        expert::{Hiding, Margin, Playout, Sampler, Sink, Trials, features},
    },
    games::sevens::{Seen, moves, pips, rules::Stuck, state::State},
};

features! { "sevens";
    ABOVE[128] "By which cards further up the suit are mine: a 1, then a bit for each from the king down.";
    BELOW[128] "The same for the cards further down the suit, from the ace up.";
    PIPS[4] "For each pip of the card, by stage. The stages are set by the fewest cards that another seat holds: 1, 2 or 3, up to 6, more.";
    PIPS_BEHIND[4] "For each pip of my cards behind it, by stage.";
    PIPS_FREED[4] "For each pip of the others' cards that it opens before my next, by stage.";
    OPENS_MINE[4] "The next card is mine, by stage.";
    GAPS[24] "By stage, and then by how many of the others' cards lie before my furthest, from 0 to 5.";
    MOVES_IN_HAND[10] "By whether it opens the way to a card of mine, and then by how many other cards I can lay, from 0 to 4.";
}

/// The share of the others' choices that is put down to chance.
const WHIM: f32 = 0.25;

/// The cards of one side of a suit as six bits, the nearest to the seven lowest.
fn chain(cards: CardSet, suit: Suit, is_up: bool) -> u32 {
    let ranks = u32::from(cards.in_suit(suit).ranks());
    if is_up { ranks >> 6 & 0x3f } else { (ranks & 0x1f).reverse_bits() >> 27 | ranks >> 12 << 5 }
}

fn add_features(card: Card, hand: CardSet, stage: usize, spare_moves: usize, sink: &mut impl Sink<Move>) {
    let own_pips = i32::from(card.rank().pips());
    sink.add(PIPS, stage, own_pips as f32 / 10.0);
    for is_up in [true, false].into_iter().filter(|&is_up| card.rank() == Rank::SEVEN || is_up == (own_pips > 7)) {
        let depth = own_pips.abs_diff(7);
        let (mine, length) = (chain(hand, card.suit(), is_up) >> depth, 6 - depth);
        let pips_at = |step: u32| if is_up { own_pips + 1 + step as i32 } else { own_pips - 1 - step as i32 };
        sink.on(if is_up { ABOVE } else { BELOW }, (1 << length | mine) as usize);
        sink.add(
            PIPS_BEHIND,
            stage,
            (0..length).filter(|step| mine >> step & 1 == 1).map(pips_at).sum::<i32>() as f32 / 10.0,
        );
        sink.add(PIPS_FREED, stage, (0..length.min(mine.trailing_zeros())).map(pips_at).sum::<i32>() as f32 / 10.0);
        sink.add(OPENS_MINE, stage, (mine & 1) as f32);
        if let Some(furthest) = mine.checked_ilog2() {
            sink.on(GAPS, 6 * stage + (furthest + 1 - mine.count_ones()) as usize);
        }
        sink.on(MOVES_IN_HAND, 5 * usize::from(mine != 0) + spare_moves.min(4));
    }
}

impl Playout for State {
    type Move = Move;

    fn turn(&self) -> Option<Seat> {
        self.turn()
    }

    fn consider(&self, sink: &mut impl Sink<Move>) {
        let view = View::new(self, &[], Eye::of(self.turn().unwrap_or_default()));
        let (hand, playable) = (view.hand(), view.playable());
        if let Some(only) = moves::forced(&view) {
            return sink.candidate(only);
        }
        if playable.is_empty() {
            // Closing a card loses it and every card of mine behind it.
            for card in hand {
                sink.candidate(Move::Close(card));
                let lost = crate::games::sevens::tree::levels_behind(card).collect::<CardSet>() & hand | card;

                sink.prefer(-(pips(lost) as f32));
            }
            return;
        }
        let fewest = Seat::all(view.seats())
            .filter(|&seat| seat != view.seat())
            .map(|seat| view.hand_size(seat))
            .min()
            .unwrap_or(0);
        let stage = [1, 3, 6].iter().filter(|&&limit| fewest > limit).count();
        for card in playable {
            sink.candidate(Move::Lay(card));
            add_features(card, hand, stage, playable.len() - 1, sink);
        }
    }

    fn play(&mut self, choice: Move) {
        self.apply(choice);
    }

    fn worth(&self, seat: Seat) -> f32 {
        let Some(outcome) = self.outcome() else { return 0.0 };
        let others = outcome.scores.iter().sum::<i64>() - outcome.scores[seat];
        outcome.scores[seat] as f32 - others as f32 / (outcome.scores.len() - 1) as f32
    }
}

/// A card that another seat chose to lay.
struct Choice {
    card: Card,
    /// The cards on the table before it, and those that this seat has laid from then on.
    laid: CardSet,
    laid_since: CardSet,
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
    let (me, seats) = (view.seat(), view.seats());
    let own_closed = view.closed_of(me).unwrap_or_default();
    let unseen = CardSet::DECK - view.laid() - view.hand() - own_closed;
    let (mut lacks, mut choices) =
        (PerSeat::filled(seats, CardSet::EMPTY), Seat::all(seats).map(|_| Vec::<Choice>::new()).collect::<Vec<_>>());
    let mut laid = CardSet::EMPTY;
    for (seat, seen) in view.moves() {
        match seen {
            Seen::Move(Move::Lay(card)) => {
                choices[seat.index()].push(Choice { card, laid, laid_since: CardSet::EMPTY });
                choices[seat.index()].iter_mut().for_each(|choice| choice.laid_since |= card);
                laid |= card;
            }
            _ => lacks[seat] |= view.rules().open_cards(laid),
        }
    }

    // The viewer's own place stands for the cards that the others have closed.
    let closed_by_others = Seat::all(seats).filter(|&seat| seat != me).map(|seat| view.closed_count(seat)).sum();
    let place = |seat| {
        if seat == me {
            Hiding { size: closed_by_others, may_hold: unseen }
        } else {
            Hiding { size: view.hand_size(seat), may_hold: unseen - lacks[seat] }
        }
    };
    let likelihood = |place: usize, cards: CardSet| {
        let chance = |choice: &Choice| {
            let then = view.imagine_choice(Seat::new(place), cards | choice.laid_since, choice.laid);
            then.chance_of(&WEIGHTS, |other| other == Move::Lay(choice.card), WHIM)
        };
        choices[place].iter().filter(|_| place != me.index()).map(chance).product::<f32>()
    };
    let mut sampler = Sampler::new(unseen, Seat::all(seats).map(place), 3, likelihood);
    let imagine = |held: &[CardSet]| view.imagine(PerSeat::from_fn(seats, |seat| held[seat.index()]));

    let candidates: Vec<Move> =
        imagine(sampler.sample(mind.dice())).ranked(&WEIGHTS).into_iter().map(|(choice, _)| choice).collect();
    let unit = if view.rules().stuck == Stuck::Close || view.pot().is_none() {
        "points better than the others' mean"
    } else {
        "chips more than the others' mean"
    };
    let trials = Trials {
        samples: 6400 / (candidates.len() + 1),
        candidates,
        also,
        margin: Margin { standard_errors: 0.5, points: 0.02 },
        unit,
    };
    trials.run(mind, |dice, moves, sums| {
        let deal = imagine(sampler.sample(dice));
        moves.iter().zip(sums).for_each(|(&choice, sum)| *sum += deal.try_out(&WEIGHTS, choice));
    })
}

#[cfg(feature = "tuner")]
pub const COURSE: crate::engine::expert::tuner::Course = crate::engine::expert::tuner::Course {
    layout: LAYOUT,
    temperature: 0.6,
    steps: 1200,
    lesson: |gradient, weights, dice| {
        let seats = dice.pick(&[3, 4, 4, 4, 5, 6]).unwrap_or(4);
        let hands = crate::engine::expert::tuner::hands(seats, |seat| (52 - seat.index()).div_ceil(seats), dice);
        gradient.practise(State::new(Default::default(), Seat::new(0), hands), weights, dice);
    },
};
