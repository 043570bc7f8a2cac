//! Shares of the pot at a showdown, with no more betting.

use std::collections::BTreeMap;

use crate::hand::{Hand, Holding, Renaming, number};
use crate::spot::check_cards;
use crate::{Range, SpotError};
use engine::cards::{Card, CardSet, Dice};

/// About the most that takes under a second: hands ranked and sorted, and hands only compared.
const MOST_SORTED: u64 = 24_000_000;
const MOST_COMPARED: u64 = 200_000_000;
/// Beyond so many ways to deal the hands, they are not listed.
const MOST_DEALS: usize = 300_000;
/// They give a standard error of at most 0.0004.
const SAMPLES: usize = 2_000_000;
/// Draws of the hands, of which those that share a card are dropped.
const MOST_DRAWS: usize = 20 * SAMPLES;

/// Hands, with their weights.
pub(crate) type Weighed = [(Hand, f32)];

/// What [`equity`] finds.
#[derive(Clone, Debug, PartialEq)]
pub struct Equity {
    /// Each range's share of the pot. They add up to 1.
    pub shares: Vec<f64>,
    /// `None` if every deal was counted, and otherwise how many were drawn.
    pub samples: Option<usize>,
}

/// The weight of the other hands so far: of them all, and of those with each card.
#[derive(Clone, Copy)]
struct Sums {
    all: f64,
    by_card: [f64; 52],
}

impl Sums {
    const NONE: Self = Self { all: 0.0, by_card: [0.0; 52] };

    fn add(&mut self, (hand, weight): (Hand, f32)) {
        self.all += f64::from(weight);
        for card in hand.cards() {
            self.by_card[number(card)] += f64::from(weight);
        }
    }

    /// Of those that share no card with this hand. The very same hand is taken out twice.
    fn beside(&self, hand: Hand) -> f64 {
        self.all - hand.cards().iter().map(|&card| self.by_card[number(card)]).sum::<f64>()
    }
}

/// For each hand, the weight of the others that it could meet.
pub(crate) fn mass_beside(hands: &[Hand], others: &Weighed) -> Vec<f64> {
    let (mut sums, mut weights) = (Sums::NONE, [0.0; Hand::COUNT]);
    for &(hand, weight) in others {
        sums.add((hand, weight));
        weights[hand.index()] = weight;
    }
    // What is left where every hand is blocked is only rounding.
    hands
        .iter()
        .map(|&hand| sums.beside(hand) + f64::from(weights[hand.index()]))
        .map(|mass| if mass > 1e-12 * sums.all { mass } else { 0.0 })
        .collect()
}

fn ways(cards: usize, chosen: usize) -> u64 {
    (0..chosen).fold(1, |ways, taken| ways * (cards - taken) as u64 / (taken + 1) as u64)
}

/// Calls `visit` with each way to add so many of the deck's cards.
fn each_runout(
    deck: &[Card],
    missing: usize,
    cards: CardSet,
    holding: Holding,
    visit: &mut impl FnMut(CardSet, Holding),
) {
    if missing == 0 {
        return visit(cards, holding);
    }
    for (place, &card) in deck.iter().enumerate() {
        match missing {
            1 => visit(cards | card, holding.with([card])),
            _ => each_runout(&deck[place + 1..], missing - 1, cards | card, holding.with([card]), visit),
        }
    }
}

/// By seat and by hand: the weight that it beats less the weight that beats it, summed over the runouts.
/// Of runouts that differ by one of the renamings, one stands for all, so only a whole range's sum is then right.
fn leads(board: CardSet, ranges: [&Weighed; 2], symmetries: &[Renaming]) -> [Vec<f64>; 2] {
    let deck: Vec<Card> = (CardSet::DECK - board).iter().collect();
    let mut leads = ranges.map(|range| vec![0.0; range.len()]);
    let mut ranked: Vec<u32> = Vec::new();
    each_runout(&deck, 5 - board.len(), board, Holding::of(board), &mut |cards, holding| {
        if symmetries.iter().any(|renaming| renaming.cards(cards).bits() < cards.bits()) {
            return;
        }
        let keeping = symmetries.iter().filter(|renaming| renaming.cards(cards) == cards).count();
        let alike = (symmetries.len() / keeping) as f64;
        ranked.clear();
        for (range, seat) in ranges.iter().zip(0..) {
            let live = range.iter().zip(0..).filter(|((hand, _), _)| !hand.meets(cards));
            ranked.extend(
                live.map(|((hand, _), place)| {
                    u32::from(holding.with(hand.cards()).strength()) << 16 | seat << 15 | place
                }),
            );
        }
        ranked.sort_unstable();
        let unpacked = |packed: &u32| ((packed >> 15 & 1) as usize, (packed & 0x7fff) as usize);
        let mut sums = [Sums::NONE; 2];
        let mut count = |hands: &[u32], sums: &[Sums; 2], times: f64| {
            for (seat, place) in hands.iter().map(unpacked) {
                leads[seat][place] += times * sums[1 - seat].beside(ranges[seat][place].0);
            }
        };
        for equals in ranked.chunk_by(|one, next| one >> 16 == next >> 16) {
            count(equals, &sums, alike);
            for (seat, place) in equals.iter().map(unpacked) {
                sums[seat].add(ranges[seat][place]);
            }
            count(equals, &sums, alike);
        }
        count(&ranked, &sums, -alike);
    });
    leads
}

fn masses(ranges: [&Weighed; 2], seat: usize) -> Vec<f64> {
    mass_beside(&Vec::from_iter(ranges[seat].iter().map(|&(hand, _)| hand)), ranges[1 - seat])
}

/// Each hand's share against the other range. One that can meet no hand has a half.
pub(crate) fn shares_by_hand(board: &[Card], ranges: [&Weighed; 2]) -> [Vec<f64>; 2] {
    let leads = leads(board.iter().copied().collect(), ranges, &[Renaming::NONE]);
    let runouts = ways(52 - 4 - board.len(), 5 - board.len()) as f64;
    let share = |(lead, mass): (&f64, f64)| {
        if mass > 0.0 { (0.5 + 0.5 * lead / (runouts * mass)).clamp(0.0, 1.0) } else { 0.5 }
    };
    [0, 1].map(|seat| leads[seat].iter().zip(masses(ranges, seat)).map(share).collect())
}

/// Two ranges, by sorting their hands on each runout.
fn by_sorting(board: CardSet, ranges: [&Weighed; 2], symmetries: &[Renaming]) -> Result<Vec<f64>, SpotError> {
    let summed =
        |figures: &[f64]| ranges[0].iter().zip(figures).map(|(&(_, weight), it)| f64::from(weight) * it).sum::<f64>();
    let pairs = summed(&masses(ranges, 0));
    if pairs == 0.0 {
        return Err(SpotError::NoPair);
    }
    let lead =
        summed(&leads(board, ranges, symmetries)[0]) / (pairs * ways(52 - 4 - board.len(), 5 - board.len()) as f64);
    Ok(vec![0.5 + 0.5 * lead, 0.5 - 0.5 * lead])
}

/// Splits one pot among the best of the hands.
#[inline]
fn pay(holding: Holding, hands: &[Hand], weight: f64, shares: &mut [f64]) {
    let (mut best, mut winners) = (0, 0_u32);
    for (seat, hand) in hands.iter().enumerate() {
        let strength = holding.with(hand.cards()).strength();
        winners = if strength > best { 0 } else { winners } | u32::from(strength >= best) << seat;
        best = best.max(strength);
    }
    if winners.is_power_of_two() {
        return shares[winners.trailing_zeros() as usize] += weight;
    }
    for seat in (0..hands.len()).filter(|seat| winners >> seat & 1 == 1) {
        shares[seat] += weight / f64::from(winners.count_ones());
    }
}

/// Every way to give each range a hand, with its weight. Those that differ by a renaming are one. `None` if there are
/// too many to list.
fn deals(ranges: &[Vec<(Hand, f32)>], symmetries: &[Renaming]) -> Option<Vec<(Vec<Hand>, f64)>> {
    let mut deals = vec![(Vec::new(), 1.0)];
    for range in ranges {
        if deals.len() * range.len() > MOST_DEALS {
            return None;
        }
        let mut longer: BTreeMap<Vec<usize>, (Vec<Hand>, f64)> = BTreeMap::new();
        for (hands, weight) in &deals {
            let taken: CardSet = hands.iter().map(|hand: &Hand| hand.set()).collect();
            for &(hand, own_weight) in range.iter().filter(|(hand, _)| !hand.meets(taken)) {
                let hands = [&hands[..], &[hand]].concat();
                let name = |renaming: &Renaming| Vec::from_iter(hands.iter().map(|&hand| renaming.hand(hand).index()));
                let least = symmetries.iter().map(name).min().unwrap_or_default();
                longer.entry(least).or_insert((hands, 0.0)).1 += weight * f64::from(own_weight);
            }
        }
        deals = longer.into_values().collect();
    }
    Some(deals)
}

fn by_comparing(board: CardSet, deals: &[(Vec<Hand>, f64)]) -> Vec<f64> {
    let mut shares = vec![0.0; deals[0].0.len()];
    for (hands, weight) in deals {
        let deck: Vec<Card> = hands.iter().fold(CardSet::DECK - board, |deck, hand| deck - hand.set()).iter().collect();
        each_runout(&deck, 5 - board.len(), board, Holding::of(board), &mut |_, holding| {
            pay(holding, hands, *weight, &mut shares);
        });
    }
    shares
}

/// With dice that are always the same. Gives how many deals it drew too.
fn by_sampling(board: CardSet, ranges: &[Vec<(Hand, f32)>], deals: Option<&[(Vec<Hand>, f64)]>) -> (Vec<f64>, usize) {
    let running = |weights: &mut dyn Iterator<Item = f64>| -> Vec<f64> {
        weights
            .scan(0.0, |sum, weight| {
                *sum += weight;
                Some(*sum)
            })
            .collect()
    };
    let draw = |sums: &[f64], dice: &mut Dice| {
        let roll = f64::from(dice.fraction()) * sums[sums.len() - 1];
        sums.partition_point(|&sum| sum <= roll).min(sums.len() - 1)
    };
    let by_range: Vec<Vec<f64>> =
        ranges.iter().map(|range| running(&mut range.iter().map(|&(_, weight)| weight.into()))).collect();
    let by_deal = running(&mut deals.into_iter().flatten().map(|(_, weight)| *weight));
    let (deck, dice) = (Vec::from_iter(CardSet::DECK), &mut Dice::new(1));
    let (mut shares, mut hands, mut samples) = (vec![0.0; ranges.len()], Vec::new(), 0);
    // More hands take longer to compare, and have smaller shares.
    let wanted = 2 * SAMPLES / ranges.len();
    'draws: for _ in 0..MOST_DRAWS / ranges.len() {
        let mut taken = board;
        hands.clear();
        let listed = deals.map(|deals| &deals[draw(&by_deal, dice)].0);
        for (seat, range) in ranges.iter().enumerate() {
            let hand = listed.map_or_else(|| range[draw(&by_range[seat], dice)].0, |hands| hands[seat]);
            if hand.meets(taken) {
                continue 'draws;
            }
            taken |= hand.set();
            hands.push(hand);
        }
        let held = taken - board;
        while taken.len() < held.len() + 5 {
            taken |= deck[dice.below(52) as usize];
        }
        pay(Holding::of(taken - held), &hands, 1.0, &mut shares);
        samples += 1;
        if samples == wanted {
            break;
        }
    }
    (shares, samples)
}

/// Each range's share of the pot, on a board of none, three, four or five cards. It is exact where that takes under
/// about a second, and the same on every run.
///
/// # Errors
/// If a card is there twice, or the ranges cannot be dealt together.
pub fn equity(ranges: &[Range], board: &[Card]) -> Result<Equity, SpotError> {
    if !(2..=10).contains(&ranges.len()) {
        return Err(SpotError::Seats(ranges.len()));
    }
    if !matches!(board.len(), 0 | 3..=5) {
        return Err(SpotError::BoardSize(board.len()));
    }
    let cards = check_cards(board, ranges)?;
    let hands: Vec<_> = ranges.iter().map(|range| range.hands(cards)).collect();
    let (symmetries, missing) = (Range::symmetries(ranges, cards), 5 - board.len());
    let sorted = ways(52 - board.len(), missing) / symmetries.len() as u64
        * (hands.iter().map(Vec::len).sum::<usize>() + 30) as u64;
    if let [first, second] = &hands[..]
        && sorted <= MOST_SORTED
    {
        return Ok(Equity { shares: by_sorting(cards, [first, second], &symmetries)?, samples: None });
    }
    let compared = ways(52 - board.len() - 2 * ranges.len(), missing) * ranges.len() as u64;
    let (shares, samples) = match deals(&hands, &symmetries) {
        Some(deals) if deals.is_empty() => return Err(SpotError::NoPair),
        Some(deals) if deals.len() as u64 * compared <= MOST_COMPARED => (by_comparing(cards, &deals), None),
        deals => {
            let (shares, samples) = by_sampling(cards, &hands, deals.as_deref());
            (shares, Some(samples))
        }
    };
    let total: f64 = shares.iter().sum();
    if total == 0.0 {
        return Err(SpotError::NoPair);
    }
    Ok(Equity { shares: shares.into_iter().map(|share| share / total).collect(), samples })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(ranges: &[&str], board: &str) -> (Vec<Range>, Vec<Card>) {
        (
            ranges.iter().map(|it| it.parse().unwrap()).collect(),
            board.split_whitespace().map(|it| it.parse().unwrap()).collect(),
        )
    }

    #[test]
    fn well_known_match_ups_have_their_published_shares() {
        for (ranges, share) in
            [(["AA", "KK"], 0.8195), (["AhKh", "QsQd"], 0.4621), (["AA", "any"], 0.8520), (["72o", "any"], 0.3458)]
        {
            let (ranges, board) = read(&ranges, "");
            let found = equity(&ranges, &board).unwrap();
            assert!(
                (found.shares[0] - share).abs() < if found.samples.is_some() { 15e-4 } else { 1e-4 },
                "{found:?}, not {share}"
            );
        }
    }

    #[test]
    fn sorting_comparing_and_sampling_agree() {
        let (ranges, board) = read(&["QQ+, AKs, 76s:0.5", "JJ-99, AQ+:0.25, KsQs"], "Ks 7s 2d");
        let (cards, sorted) = (board.iter().copied().collect(), equity(&ranges, &board).unwrap().shares[0]);
        let hands: Vec<_> = ranges.iter().map(|range| range.hands(cards)).collect();
        let first = |shares: Vec<f64>| shares[0] / shares.iter().sum::<f64>();
        for symmetries in [vec![Renaming::NONE], Range::symmetries(&ranges, cards)] {
            assert!((first(by_comparing(cards, &deals(&hands, &symmetries).unwrap())) - sorted).abs() < 1e-9);
        }
        assert!((first(by_sampling(cards, &hands, None).0) - sorted).abs() < 15e-4);
    }

    #[test]
    fn several_hands_split_what_they_tie_for_and_hands_that_cannot_meet_are_refused() {
        let (ranges, board) = read(&["AhKd", "AdKh", "2c2d"], "As Kc 9h 5d 3s");
        assert_eq!(equity(&ranges, &board).unwrap(), Equity { shares: vec![0.5, 0.5, 0.0], samples: None });
        for ranges in [&["AhKh", "AhQd"][..], &["AA", "AA", "AA"]] {
            let (ranges, board) = read(ranges, "");
            assert_eq!(equity(&ranges, &board), Err(SpotError::NoPair));
        }
    }
}
