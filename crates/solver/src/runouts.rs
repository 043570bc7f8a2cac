//! The cards to come after a flop or a turn, with the hands on each sorted into groups that will be played alike.

use std::sync::OnceLock;

use crate::hand::{Hand, Holding};
use engine::cards::{Card, CardSet};

/// The groups of a river that comes next, and of one that comes after the turn.
const NEXT_RIVER_GROUPS: usize = 32;
pub(crate) const LATER_RIVER_GROUPS: usize = 20;
/// On the turn a hand has a band by its mean strength over the rivers, and one by how far the river may move it.
const TURN_BANDS: usize = 14;
const SWINGS: [f32; 2] = [0.14, 0.25];
/// The group of a hand that holds the card itself. It is above all others.
pub(crate) const BLOCKED: u8 = 63;
/// Hands are ranked among the two ranges, with this much of any two cards among them.
const ANY_HAND: f32 = 0.2;
/// The strength of a hand that has one of the board's cards.
const DEAD: f32 = -1.0;

/// The part of a group on the turn that the river moves to a group of its own.
#[derive(Clone, Copy)]
pub(crate) struct Flow {
    pub from: u8,
    pub to: u8,
    pub share: f32,
}

/// A card that may come next.
pub(crate) struct NextCard {
    /// By hand. On the river a higher group wins.
    pub group_of: Vec<u8>,
    pub groups: usize,
    /// By seat, where this card is the turn. All its rivers are taken as one.
    pub flows: [Vec<Flow>; 2],
}

/// What may follow a board. It is the dear part of a [`Lookahead`](crate::Lookahead), and serves all of a street's.
pub struct Runouts {
    pub(crate) board: CardSet,
    /// All that the board leaves.
    pub(crate) hands: Vec<Hand>,
    /// There are none after a river.
    pub(crate) next: Vec<NextCard>,
    leads: OnceLock<Vec<i16>>,
}

/// One of so many bands for a strength from 0 to 1. The top matters most, so it is cut finest.
fn band(strength: f32, bands: usize) -> u8 {
    let square = strength * strength;
    ((bands as f32 * (strength + square * square) / 2.0) as u8).min(bands as u8 - 1)
}

/// The hands that a whole board leaves, from the weakest: each a strength, above its place in sixteen bits.
fn ranked(board: CardSet, hands: &[Hand]) -> Vec<u32> {
    let holding = Holding::of(board);
    let mut ranked = Vec::with_capacity(hands.len());
    for (hand, place) in hands.iter().zip(0..).filter(|(hand, _)| !hand.meets(board)) {
        ranked.push(u32::from(holding.with(hand.cards()).strength()) << 16 | place);
    }
    ranked.sort_unstable();
    ranked
}

/// On a whole board, the share of the weight that each hand beats. A tie counts half.
fn strengths(board: CardSet, hands: &[Hand], weights: &[f32]) -> Vec<f32> {
    let (ranked, mut strengths) = (ranked(board, hands), vec![DEAD; hands.len()]);
    let weight = |hands: &[u32]| hands.iter().map(|packed| weights[(packed & 0xffff) as usize]).sum::<f32>();
    let (whole, mut below) = (weight(&ranked), 0.0);
    for equals in ranked.chunk_by(|one, next| one >> 16 == next >> 16) {
        let tied = weight(equals);
        for packed in equals {
            strengths[(packed & 0xffff) as usize] = (below + tied / 2.0) / whole;
        }
        below += tied;
    }
    strengths
}

impl NextCard {
    fn river(strengths: &[f32]) -> Self {
        let group = |&strength: &f32| if strength == DEAD { BLOCKED } else { band(strength, NEXT_RIVER_GROUPS) };
        Self { group_of: strengths.iter().map(group).collect(), groups: NEXT_RIVER_GROUPS, flows: Default::default() }
    }

    /// From each hand's strength on each river that may follow.
    fn turn(rivers: &[&[f32]], weights: &[Vec<f32>; 2]) -> Self {
        let hands = weights[0].len();
        let (mut counts, mut sums, mut squares) = (vec![0.0_f32; hands], vec![0.0; hands], vec![0.0; hands]);
        let mut landings = vec![[0_u8; LATER_RIVER_GROUPS]; hands];
        for river in rivers {
            for (hand, &strength) in river.iter().enumerate().filter(|&(_, &strength)| strength != DEAD) {
                counts[hand] += 1.0;
                sums[hand] += strength;
                squares[hand] += strength * strength;
                landings[hand][usize::from(band(strength, LATER_RIVER_GROUPS))] += 1;
            }
        }

        let (mut kinds, mut group_of) = (Vec::new(), vec![BLOCKED; hands]);
        let mut flowing = [(); 2].map(|()| [[0.0; LATER_RIVER_GROUPS]; BLOCKED as usize]);
        for hand in (0..hands).filter(|&hand| counts[hand] > 0.0) {
            let mean = sums[hand] / counts[hand];
            let variance = squares[hand] / counts[hand] - mean * mean;
            let kind = (band(mean, TURN_BANDS), SWINGS.iter().filter(|&&swing| variance > swing * swing).count());
            let group = kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            });
            group_of[hand] = group as u8;
            for (flowing, weights) in flowing.iter_mut().zip(weights) {
                for (flow, &times) in flowing[group].iter_mut().zip(&landings[hand]) {
                    *flow += weights[hand] * f32::from(times);
                }
            }
        }

        let flows = flowing.map(|flowing| {
            let mut flows = Vec::new();
            for (amounts, from) in flowing.iter().zip(0..) {
                let whole: f32 = amounts.iter().sum();
                let taken = amounts.iter().zip(0..).filter(|&(&amount, _)| amount > 0.0);
                flows.extend(taken.map(|(amount, to)| Flow { from, to, share: amount / whole }));
            }
            flows
        });
        Self { group_of, groups: kinds.len(), flows }
    }
}

impl Runouts {
    /// For a board of three to five cards. The ranges, by [`Hand::index`], say where the groups should be finest.
    pub fn new(board: &[Card], ranges: [&[f32]; 2]) -> Self {
        let board: CardSet = board.iter().copied().collect();
        let hands: Vec<Hand> = Hand::all().filter(|hand| !hand.meets(board)).collect();
        let weights = ranges.map(|range| {
            let whole: f32 = hands.iter().map(|hand| range[hand.index()]).sum();
            Vec::from_iter(hands.iter().map(|hand| range[hand.index()] / whole + ANY_HAND / hands.len() as f32))
        });
        let both: Vec<f32> = weights[0].iter().zip(&weights[1]).map(|(one, other)| one + other).collect();
        let deck: Vec<Card> = (CardSet::DECK - board).iter().collect();
        let next = match board.len() {
            3 => {
                let after = |(place, &high): (usize, &Card)| {
                    Vec::from_iter(deck[..place].iter().map(|&low| strengths(board | high | low, &hands, &both)))
                };
                let by_pair: Vec<Vec<Vec<f32>>> = deck.iter().enumerate().map(after).collect();
                let rivers = |turn: usize| -> Vec<&[f32]> {
                    let others = (0..deck.len()).filter(|&river| river != turn);
                    others.map(|river| &by_pair[turn.max(river)][turn.min(river)][..]).collect()
                };
                (0..deck.len()).map(|turn| NextCard::turn(&rivers(turn), &weights)).collect()
            }
            4 => deck.iter().map(|&card| NextCard::river(&strengths(board | card, &hands, &both))).collect(),
            _ => Vec::new(),
        };
        Self { board, hands, next, leads: OnceLock::new() }
    }

    /// How many ways the board may be finished beside two hands.
    pub(crate) fn ways(&self) -> f32 {
        if self.board.len() == 3 { 45.0 * 44.0 / 2.0 } else { 44.0 }
    }

    /// For an all-in, with no groups. By the other's hand, and then one's own: the runouts won less those lost.
    pub(crate) fn leads(&self) -> &[i16] {
        self.leads.get_or_init(|| {
            let deck = CardSet::DECK - self.board;
            let boards: Vec<CardSet> = match self.board.len() {
                3 => {
                    Hand::all().filter(|cards| !cards.meets(self.board)).map(|cards| self.board | cards.set()).collect()
                }
                _ => deck.iter().map(|card| self.board | card).collect(),
            };
            // By hand, then by runout. A dead hand is low where it might win and high where it might lose, so it does neither.
            let (count, runouts) = (self.hands.len(), boards.len());
            let (mut winning, mut losing) = (vec![i16::MIN; count * runouts], vec![i16::MAX; count * runouts]);
            for (runout, &board) in boards.iter().enumerate() {
                let holding = Holding::of(board);
                for (place, hand) in self.hands.iter().enumerate().filter(|(_, hand)| !hand.meets(board)) {
                    let strength = i16::MIN.wrapping_add_unsigned(holding.with(hand.cards()).strength());
                    (winning[place * runouts + runout], losing[place * runouts + runout]) = (strength, strength);
                }
            }
            let wins = |own: usize, other: usize| -> i16 {
                let pairs = winning[own * runouts..][..runouts].iter().zip(&losing[other * runouts..][..runouts]);
                pairs.fold(0, |wins: i16, (own, other)| wins.wrapping_add(i16::from(own > other)))
            };
            let mut leads = vec![0; count * count];
            for own in 0..count {
                for other in (0..own).filter(|&other| !self.hands[own].meets(self.hands[other].set())) {
                    let lead = wins(own, other) - wins(other, own);
                    (leads[other * count + own], leads[own * count + other]) = (lead, -lead);
                }
            }
            leads
        })
    }
}
