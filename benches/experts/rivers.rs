//! An exact best response to the hold'em expert on a river, from its own ranges, with sizes that are not its own.

use anyhow::{Context, Result};
use cardtable::cards::Dice;
use cardtable::games::holdem::solver::{Hand, Holding};
use cardtable::games::holdem::{Holdem, Move, Street};
use cardtable::{Deal, Seat};

use crate::players::{Expert, Mixing, hand_to_act, pick, wager};
use crate::{Options, interval};

/// Shares of the pot, to bet and to raise by. The last of each is all in.
const BETS: [f64; 6] = [0.15, 0.5, 1.0, 2.0, 4.0, 1000.0];
const RAISES: [f64; 3] = [0.35, 1.2, 1000.0];
/// After so many bets and raises, the only raise is all in.
const MOST_WAGERS: usize = 2;

struct River<'a> {
    expert: &'a mut Expert,
    start: &'a Deal<Holdem>,
    responder: Seat,
    /// With their strengths.
    hands: &'a [(Hand, u16)],
}

impl River<'_> {
    /// For each hand, the sum over the expert's hands of their weight times what it takes of the pot less its bets.
    fn best(&mut self, deal: &Deal<Holdem>, range: &[f64], wagers: usize) -> Result<Vec<f64>> {
        let Some(seat) = deal.turn() else { return Ok(self.ending(deal, range)) };
        let after = |choice: Move| {
            let mut after = deal.clone();
            after.play(choice).map(|()| (after, wagers + usize::from(matches!(choice, Move::Bet(_) | Move::Raise(_)))))
        };
        if seat != self.responder {
            let (mix, mut sums) = (self.expert.mix(deal, 0)?, vec![0.0; range.len()]);
            for (&choice, shares) in mix.moves.iter().zip(&mix.shares) {
                let range = Vec::from_iter(
                    self.hands.iter().zip(range).map(|((hand, _), weight)| weight * f64::from(shares[hand.index()])),
                );
                if range.iter().any(|&weight| weight > 0.0) {
                    let (after, wagers) = after(choice)?;
                    sums = sums.iter().zip(self.best(&after, &range, wagers)?).map(|(sum, more)| sum + more).collect();
                }
            }
            return Ok(sums);
        }
        let shares = match wagers {
            0 => &BETS[..],
            1..MOST_WAGERS => &RAISES,
            _ => &RAISES[2..],
        };
        let plain = deal.legal().into_iter().filter(|choice| !matches!(choice, Move::Bet(_) | Move::Raise(_)));
        let mut moves = Vec::from_iter(plain.chain(shares.iter().filter_map(|&share| wager(deal, share))));
        moves.dedup();
        let mut best = vec![f64::MIN; range.len()];
        for choice in moves {
            let (after, wagers) = after(choice)?;
            best = best.iter().zip(self.best(&after, range, wagers)?).map(|(best, value)| best.max(value)).collect();
        }
        Ok(best)
    }

    fn ending(&self, deal: &Deal<Holdem>, range: &[f64]) -> Vec<f64> {
        let (start, end) = (self.start.view(self.responder), deal.view(self.responder));
        let pot = start.pot() as f64;
        let bet = |seat: Seat| start.stacks()[seat.index()] - end.stacks()[seat.index()];
        let matched = deal.seats().filter(|&seat| start.is_in_hand(seat)).map(bet).min().unwrap_or(0) as f64;
        let folder = deal.moves().last().filter(|&(_, choice)| choice == Move::Fold).map(|(seat, _)| seat);
        let value = |&(hand, own): &(Hand, u16)| {
            let met = self.hands.iter().zip(range).filter(|((other, _), _)| !other.meets(hand.set()));
            let sign =
                |other: u16| folder.map_or(own.cmp(&other) as i8, |seat| if seat == self.responder { -1 } else { 1 });
            met.map(|(&(_, other), weight)| weight * (pot / 2.0 + f64::from(sign(other)) * (pot / 2.0 + matched))).sum()
        };
        self.hands.iter().map(value).collect()
    }
}

/// The mean of what the two best responses gain, in percent of the pot.
fn exploitability(expert: &mut Expert, start: &Deal<Holdem>) -> Result<f64> {
    let ranges = expert.ranges(start)?;
    let board = Holding::of(ranges.board.iter().copied());
    let hands = Vec::from_iter(ranges.hands().map(|hand| (hand, board.with(hand.cards()).strength())));
    let weights =
        |seat: Seat| Vec::from_iter(hands.iter().map(|(hand, _)| f64::from(ranges.weights(seat)[hand.index()])));
    let mut taken = 0.0;
    for responder in ranges.betting.live.iter() {
        let (own, other) =
            (weights(responder), weights(ranges.betting.live.without(responder).first().context("two are in")?));
        let beside = |hand: Hand| {
            hands.iter().zip(&other).filter(|((it, _), _)| !it.meets(hand.set())).map(|(_, weight)| weight).sum::<f64>()
        };
        let pairs: f64 = hands.iter().zip(&own).map(|(&(hand, _), weight)| weight * beside(hand)).sum();
        let best = River { expert, start, responder, hands: &hands }.best(start, &other, 0)?;
        taken += best.iter().zip(&own).map(|(value, weight)| value * weight).sum::<f64>() / pairs;
    }
    Ok(50.0 * (taken / ranges.betting.pot() as f64 - 1.0))
}

/// Half are from tables for two, and half from tables for six.
pub fn run(options: &Options) -> Result<()> {
    let (mut expert, mut results) = (Expert::new(options.effort), Vec::new());
    for seed in options.seed.. {
        let (mut deal, dice) = (Deal::<Holdem>::new([2, 6][results.len() % 2], seed)?, &mut Dice::new(seed));
        while deal.actor_view().is_some_and(|view| view.street() < Street::River) {
            let mix = expert.mix(&deal, seed)?;
            deal.play(mix.moves[pick(&mix, hand_to_act(&deal)?, dice.fraction())])?;
        }
        let Some(view) =
            deal.actor_view().filter(|view| deal.seats().filter(|&seat| view.is_in_hand(seat)).count() == 2)
        else {
            continue;
        };
        results.push(exploitability(&mut expert, &deal)?);
        let board = String::from_iter(view.board().iter().map(ToString::to_string));
        println!("{board}, pot {:>4}: {:.2}%", view.pot(), results[results.len() - 1]);
        if results.len() == options.deals as usize {
            break;
        }
    }
    let worst = results.iter().copied().fold(0.0, f64::max);
    println!(
        "{:.2}% of the pot on average, and {worst:.2}% at worst, over {} rivers",
        interval(&results).0,
        results.len()
    );
    Ok(())
}
