//! What a starting hand can expect once the betting before the flop is over, by a model of the play after it.
//!
//! All in, a hand takes its equity. With chips behind it realises more or less than that, by its shape and its position,
//! a hand that is far ahead is also paid off, and some pots go to bluffs. The constants were set so that the opening ranges are near those of
//! strong players.

use crate::betting::Betting;
use crate::pots::Payout;
use crate::showdown::Holding;
use crate::strategy::class::STARTING_HANDS;
use crate::strategy::row::{acts_after, acts_last};
use crate::strategy::{Class, Hole, holes_in};
use engine::cards::{Card, CardSet, Dice};
use engine::{MAX_SEATS, Seat};

/// A figure for each class of starting hand.
pub type ByClass = [f32; STARTING_HANDS];

/// What acting last multiplies a hand's odds of taking the pot by.
const POSITION: f32 = 1.14;
/// In pots, what a hand that is sure to win would be paid by one that always pays.
const PAID_OFF: f32 = 2.6;
/// The share of pots for two that a bluff takes, whatever the cards.
const BLUFFED: f32 = 0.21;
/// So many times as many of those go to the seat that acts last, and to the last raiser.
const BLUFFS_WHEN_LAST: f32 = 1.6;
const BLUFFS_OF_RAISER: f32 = 1.35;
/// With so many pots behind, the play after the flop counts half as much as it can.
const HALF_DEPTH: f32 = 3.0;
/// The constants are for so many pots behind, which is a raise and a call at 100 big blinds.
const USUAL_DEPTH: f32 = 18.0;
/// A class with less of a range's weight than this is left out of the sums.
const LEAST_WEIGHT: f32 = 1e-4;

/// The ranks of a class from 0 for a two, the higher first, and whether it is suited.
fn shape(class: usize) -> (usize, usize, bool) {
    let (row, column) = (class / 13, class % 13);
    (row.max(column), row.min(column), row > column)
}

/// How well it turns its equity into pots: by flushes, straights, sets and good kickers.
fn playability(class: usize) -> f32 {
    let (high, low, is_suited) = shape(class);
    if high == low {
        return 1.1 + 0.075 * high as f32;
    }
    let straights = [1.2, 1.14, 1.08, 1.03].get(high - low - 1).copied().unwrap_or(1.0);
    let kickers = match (high, low) {
        (_, 8..) => 1.22,
        (12, ..=3) => 1.14,
        (11.., _) => 1.1,
        (..=2, _) => 0.85,
        _ => 1.0,
    };
    0.85 * straights * kickers * if is_suited { 1.25 } else { 1.0 }
}

/// How often it makes a hand that is too good to fold, and yet second best.
fn pays(class: usize) -> f32 {
    let (high, low, _) = shape(class);
    let height = (high + low) as f32 / 24.0;
    0.1 + 0.9 * height * height
}

/// A weight for each hand of each class.
#[derive(Clone, Copy)]
pub struct Range(pub ByClass);

impl Range {
    pub const ANY: Self = Self([1.0; STARTING_HANDS]);

    /// Of a whole class.
    fn weight(&self, class: usize) -> f32 {
        let (high, low, is_suited) = shape(class);
        let hands = match () {
            () if high == low => 6.0,
            () if is_suited => 4.0,
            () => 12.0,
        };
        hands * self.0[class]
    }

    pub fn mass(&self) -> f32 {
        (0..STARTING_HANDS).map(|class| self.weight(class)).sum()
    }

    /// For a hand of each class, the weight of those that share no card with it.
    pub fn mass_beside(&self) -> ByClass {
        let (mut all, mut with_card) = (0.0, [0.0; 13]);
        for class in 0..STARTING_HANDS {
            let weight = self.weight(class);
            all += weight;
            with_card[class / 13] += weight / 4.0;
            with_card[class % 13] += weight / 4.0;
        }
        std::array::from_fn(|class| {
            (all - with_card[class / 13] - with_card[class % 13] + self.0[class]).max(1e-6 * all)
        })
    }
}

/// How the hands of each class fare against one range.
struct Meeting {
    odds_against: ByClass,
    paid: ByClass,
    playability: f32,
}

pub struct Flops {
    playability: ByClass,
    /// By the other's class, and then one's own: the equity and the pots paid off, each times the hands of the other's
    /// class that one of one's own can meet.
    pairs: Vec<[ByClass; 2]>,
}

impl Flops {
    /// The equities are sampled on so many boards.
    pub fn new(boards: u64, dice: &mut Dice) -> Self {
        let mut classes = vec![Vec::new(); STARTING_HANDS];
        for hole in holes_in(CardSet::DECK) {
            classes[Class::starting(hole).index()].push(hole);
        }
        let equities = sampled_equities(&classes, boards, dice);
        let pair = |own: usize, other: usize| {
            let ways = classes[other].iter().filter(|hole| !hole.iter().any(|card| classes[own][0].contains(card)));
            let (ways, lead) = (ways.count() as f32, equities[own][other] - equities[other][own]);
            let paid = PAID_OFF * lead * lead * lead * pays(if lead > 0.0 { other } else { own });
            [ways * (0.5 + lead / 2.0), ways * paid]
        };
        let against = |other| [0, 1].map(|part| std::array::from_fn(|own| pair(own, other)[part]));
        Self { playability: std::array::from_fn(playability), pairs: (0..STARTING_HANDS).map(against).collect() }
    }

    fn meet(&self, range: &Range) -> Meeting {
        let mass = range.mass();
        let kept = Range(range.0.map(|weight| if weight > LEAST_WEIGHT * mass { weight } else { 0.0 }));
        let mut sums = [[0.0; STARTING_HANDS]; 2];
        for (pairs, &weight) in self.pairs.iter().zip(&kept.0).filter(|(_, weight)| **weight > 0.0) {
            for (sum, pair) in sums.as_flattened_mut().iter_mut().zip(pairs.as_flattened()) {
                *sum += weight * pair;
            }
        }
        let met = kept.mass_beside();
        Meeting {
            odds_against: std::array::from_fn(|class| (met[class] / sums[0][class].max(1e-20) - 1.0).max(0.0)),
            paid: std::array::from_fn(|class| sums[1][class] / met[class]),
            playability: (0..STARTING_HANDS).map(|class| range.weight(class) * self.playability[class]).sum::<f32>()
                / mass,
        }
    }

    /// The chips that a seat which is still in takes of the pots, with what it wins or loses in later bets.
    pub fn takings(&self, betting: &Betting, seat: Seat, raiser: Option<Seat>, ranges: &[Range; MAX_SEATS]) -> ByClass {
        let payout = Payout::new(betting, Some).expect("every pot is given winners");
        let mut takings = [payout.returned_to(seat) as f32; STARTING_HANDS];
        let (pot, seats) = (betting.pot() as f32, betting.live.len() as f32);
        let mut odds_against = [[0.0; STARTING_HANDS]; MAX_SEATS];
        let mut least_play = 1.0_f32;
        for other in betting.live.without(seat).iter() {
            let meeting = self.meet(&ranges[other.index()]);
            let depth = betting.stacks[seat].min(betting.stacks[other]) as f32 / pot;
            let play = depth / (depth + HALF_DEPTH) * (1.0 + HALF_DEPTH / USUAL_DEPTH);
            least_play = least_play.min(play);
            let position = if acts_after(betting, seat, other) { POSITION } else { 1.0 / POSITION };
            // In a crowd, less of the pot is this seat's and the other's, and a third may beat them both.
            let paying = play * pot * (2.0 / seats) * (2.0 / seats).sqrt();
            for class in 0..STARTING_HANDS {
                let edge = position * self.playability[class] / meeting.playability;
                odds_against[other.index()][class] = meeting.odds_against[class] * (1.0 + play + (1.0 - play) * edge)
                    / (1.0 - play + (1.0 + play) * edge);
                takings[class] += paying * meeting.paid[class];
            }
        }
        let bluffs = |seat: Seat| {
            let as_last = if acts_last(betting, seat) { BLUFFS_WHEN_LAST } else { 1.0 };
            as_last * if raiser == Some(seat) { BLUFFS_OF_RAISER } else { 1.0 }
        };
        let bluffed = BLUFFED * least_play * 2.0 / seats;
        let own_bluffs = bluffed * bluffs(seat) / betting.live.iter().map(bluffs).sum::<f32>();
        for pot in payout.pots.iter().filter(|pot| pot.contenders.contains(seat)) {
            for (class, taken) in takings.iter_mut().enumerate() {
                let odds: f32 = pot.contenders.iter().map(|other| odds_against[other.index()][class]).sum();
                *taken += pot.chips as f32 * (own_bluffs + (1.0 - bluffed) / (1.0 + odds));
            }
        }
        takings
    }
}

/// By one's own class, and then the other's. Each board is tried with two hands drawn from every class.
fn sampled_equities(classes: &[Vec<Hole>], boards: u64, dice: &mut Dice) -> Vec<ByClass> {
    let mut deck: Vec<Card> = CardSet::DECK.iter().collect();
    let mut counts = vec![[[0_u32; 2]; STARTING_HANDS]; STARTING_HANDS];
    for _ in 0..boards {
        let board: CardSet = dice.draw(&mut deck, 5).iter().copied().collect();
        let holding = Holding::of(board);
        let mut draw = |(class, holes): (usize, &Vec<Hole>)| {
            let cards: CardSet = dice.pick(holes)?.into_iter().collect();
            (cards & board).is_empty().then(|| (class, cards, holding.with(cards).strength()))
        };
        let [own, others] = [(); 2].map(|()| Vec::from_iter(classes.iter().enumerate().filter_map(&mut draw)));
        for (class, cards, strength) in own {
            for &(other, others_cards, others_strength) in &others {
                let meets = u32::from((cards & others_cards).is_empty());
                let [halves, met] = &mut counts[class][other];
                *halves += meets * (u32::from(strength > others_strength) + u32::from(strength >= others_strength));
                *met += meets;
            }
        }
    }
    counts.iter().map(|row| row.map(|[halves, met]| (halves + 1) as f32 / (2 * met + 2) as f32)).collect()
}
