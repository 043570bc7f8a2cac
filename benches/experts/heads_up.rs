//! Matches for two at 100 big blinds. Each deal is played from both seats.
//!
//! Luck is taken out of a result without changing its mean, much as AIVAT does (Burch and others, 2018). A player whose
//! mix is known is scored with every hand that would have made its moves, and an all-in by its odds. Whatever a card, or
//! the draw of a move from a mix, did to a rough value of the position is taken off.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use cardtable::cards::{Card, CardSet, Dice};
use cardtable::games::holdem::solver::{Hand, Holding};
use cardtable::games::holdem::{Holdem, Move, Street};
use cardtable::{Deal, Mind, Seat};
use engine::outside::Engines;
use engine::{Agent, Cancel, Detail};

use crate::players::{Blind, Expert, Mix, Mixing, Released, hand_to_act, pick, wager};
use crate::{Options, interval};

const STACK: f64 = 2000.0;
pub const BIG_BLIND: f64 = 20.0;
const SHOWDOWNS: usize = 1500;
/// Less is only rounding.
const LEAST_CHANCE: f64 = 1e-9;
/// The shares of the pot that local best response tries. The last is all in.
const SIZES: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 1000.0];

enum Player {
    Mixing(Box<dyn Mixing>),
    /// Local best response (Lisý and Bowling, 2017). It calls until the turn. From there it tracks the other's range
    /// exactly, and makes the move that would be best if the hand were then checked down.
    Responding,
    Engine(Agent<Holdem>),
}

impl Player {
    fn named(name: &str, options: &Options) -> Result<Self> {
        Ok(match name {
            "expert" => Self::Mixing(Box::new(Expert::new(options.effort))),
            "released" => {
                Self::Mixing(Box::new(Released::start(options.released.as_deref().context("give --released")?)?))
            }
            "caller" => Self::Mixing(Box::new(Blind::CALLER)),
            "shover" => Self::Mixing(Box::new(Blind::SHOVER)),
            "lbr" => Self::Responding,
            bot if let Ok(bot) = engine::Player::read(engine::Erased::<Holdem>::GAME, bot) => {
                Self::Engine(Agent::of(&bot, &Engines::default())?)
            }
            style => {
                let (mut engines, command) = (Engines::default(), ["python3", "-m", "benches.opponents", style]);
                engines.add(style, command.map(str::to_owned).into(), Duration::from_secs(60), None);
                Self::Engine(Agent::of(&engine::Player::Engine(style.to_owned()), &engines)?.among(["one", "other"], 0))
            }
        })
    }
}

fn only(hand: Hand) -> Vec<f32> {
    Hand::all().map(|other| f32::from(other == hand)).collect()
}

fn narrowed(range: &[f32], shares: impl IntoIterator<Item = f32>) -> Vec<f32> {
    range.iter().zip(shares).map(|(weight, share)| weight * share).collect()
}

/// The first range's share of a showdown with the second, by sampling.
fn odds(ranges: [&[f32]; 2], board: &[Card], dice: &mut Dice) -> f64 {
    let (shown, deck): (CardSet, Vec<Card>) = (board.iter().copied().collect(), CardSet::DECK.iter().collect());
    // A lone hand's cards are taken out of the other range at once, lest nearly every draw clash.
    let held =
        ranges.map(|range| Vec::from_iter(Hand::all().filter(|hand| range[hand.index()] > 0.0 && !hand.meets(shown))));
    let running = [0, 1].map(|seat| {
        let taken = if let [lone] = held[1 - seat][..] { lone.set() } else { CardSet::EMPTY };
        let sums = held[seat].iter().filter(|hand| !hand.meets(taken)).scan(0.0, |sum, &hand| {
            *sum += f64::from(ranges[seat][hand.index()]);
            Some((*sum, hand))
        });
        Vec::from_iter(sums)
    });
    let (mut won, mut dealt) = (0.0, 0);
    while dealt < SHOWDOWNS {
        let hands = running.each_ref().map(|sums| {
            let roll = f64::from(dice.fraction()) * sums[sums.len() - 1].0;
            sums[sums.partition_point(|&(sum, _)| sum <= roll).min(sums.len() - 1)].1
        });
        if hands[0].meets(hands[1].set()) {
            continue;
        }
        let mut whole = shown;
        while whole.len() < 5 {
            whole |= CardSet::from(deck[dice.below(52) as usize]) - hands[0].set() - hands[1].set();
        }
        let [own, other] = hands.map(|hand| Holding::of(whole).with(hand.cards()).strength());
        won += (f64::from(own > other) + f64::from(own >= other)) / 2.0;
        dealt += 1;
    }
    won / SHOWDOWNS as f64
}

fn respond(deal: &Deal<Holdem>, seed: u64, other: &mut dyn Mixing, range: &[f32], dice: &mut Dice) -> Result<Move> {
    let (view, hand) = (deal.actor_view().context("it is to act")?, hand_to_act(deal)?);
    let stay = if view.to_call() == 0 { Move::Check } else { Move::Call };
    if view.street() < Street::Turn {
        return Ok(stay);
    }
    let seen = view.board().iter().copied().collect::<CardSet>() | hand.set();
    let (own, range) = (only(hand), narrowed(range, Hand::all().map(|other| f32::from(!other.meets(seen)))));
    let (pot, owed) = (view.pot() as f64, view.to_call() as f64);
    let mut best = (odds([&own, &range], view.board(), dice) * (pot + owed) - owed, stay);
    if best.0 < 0.0 {
        best = (0.0, Move::Fold);
    }
    let mut wagers = Vec::from_iter(SIZES.into_iter().filter_map(|share| wager(deal, share)));
    wagers.dedup();
    for choice in wagers {
        let mut after = deal.clone();
        after.play(choice)?;
        let (mix, raised) = (other.mix(&after, seed)?, after.actor_view().context("it must answer")?.to_call() as f64);
        let folds = mix.moves.iter().position(|&answer| answer == Move::Fold);
        let going_on =
            narrowed(&range, (0..Hand::COUNT).map(|hand| folds.map_or(1.0, |place| 1.0 - mix.shares[place][hand])));
        let goes_on = f64::from(going_on.iter().sum::<f32>() / range.iter().sum::<f32>());
        let share = if goes_on > 0.0 { odds([&own, &going_on], view.board(), dice) } else { 0.0 };
        let value = (1.0 - goes_on) * pot + goes_on * (share * (pot + owed + 2.0 * raised) - owed - raised);
        if value > best.0 {
            best = (value, choice);
        }
    }
    Ok(best.1)
}

/// The weight of all the pairs of hands that the two ranges can be dealt beside the board.
fn pairs(ranges: [&[f32]; 2], board: &[Card]) -> f64 {
    let (board, mut all, mut by_card) = (board.iter().copied().collect(), 0.0, [0.0; 64]);
    let hands = || {
        Hand::all()
            .filter(|hand| !hand.meets(board))
            .map(|hand| (hand, ranges.map(|range| f64::from(range[hand.index()]))))
    };
    for (hand, [_, weight]) in hands() {
        all += weight;
        for card in hand.cards() {
            by_card[usize::from(card.bit())] += weight;
        }
    }
    let blocked = |hand: Hand| hand.cards().iter().map(|card| by_card[usize::from(card.bit())]).sum::<f64>();
    hands().map(|(hand, [own, twin])| own * (all - blocked(hand) + twin)).sum()
}

/// About what the seat to act wins in the whole hand, once it has made this move with this range.
fn rough_value(deal: &Deal<Holdem>, choice: Move, ranges: [&[f32]; 2], dice: &mut Dice) -> Result<f64> {
    let (view, mut after) = (deal.actor_view().context("a seat is to act")?, deal.clone());
    after.play(choice)?;
    let paid = after.view(view.seat()).stacks().iter().map(|&stack| STACK - stack as f64).collect::<Vec<f64>>();
    let (own, other) = (paid[view.seat().index()], paid[1 - view.seat().index()]);
    if choice == Move::Fold {
        return Ok(-own);
    }
    // The other seat is taken to fold to a wager as often as it may without paying a bluff.
    let (lead, folds) = (2.0 * odds(ranges, view.board(), dice) - 1.0, (own - other) / (own + other));
    Ok(if own > other { folds * other + (1.0 - folds) * (lead * own).max(other * lead) } else { lead * own })
}

/// How much more the move that was drawn is worth to the seat to act than its whole mix.
fn luck_of_draw(deal: &Deal<Holdem>, mix: &Mix, drawn: usize, ranges: [&[f32]; 2], dice: &mut Dice) -> Result<f64> {
    let board = deal.actor_view().context("a seat is to act")?.board();
    let (whole, mut luck) = (pairs(ranges, board), 0.0);
    for (place, (&choice, shares)) in mix.moves.iter().zip(&mix.shares).enumerate() {
        let range = narrowed(ranges[0], shares.iter().copied());
        let chance = pairs([&range, ranges[1]], board) / whole;
        if chance > LEAST_CHANCE {
            luck += (f64::from(place == drawn) - chance) * rough_value(deal, choice, [&range, ranges[1]], dice)?;
        }
    }
    Ok(luck)
}

/// What the first player wins in this seat. `seconds` takes the time of each of its moves.
fn play(players: &mut [Player; 2], place: usize, seed: u64, seconds: &mut Vec<f64>) -> Result<f64> {
    let (mut deal, dice) = (Deal::<Holdem>::new(2, seed)?, &mut Dice::new(seed));
    let (mut ranges, mut luck, cancel) = ([(); 2].map(|()| vec![1.0; Hand::COUNT]), 0.0, Cancel::default());
    let mut board = Vec::new();
    while let Some(seat) = deal.turn() {
        let (view, actor) = (deal.view(seat), usize::from(seat.index() != place));
        if view.board().len() > board.len() {
            let [before, after] = [&board[..], view.board()].map(|board| odds([&ranges[0], &ranges[1]], board, dice));
            luck += (after - before) * view.pot() as f64;
            board = view.board().to_vec();
        }
        let (hand, start) = (hand_to_act(&deal)?, Instant::now());
        let [player, other] = players.get_disjoint_mut([actor, 1 - actor])?;
        let (choice, shares) = match (player, other) {
            (Player::Mixing(player), _) => {
                let mut mix = player.mix(&deal, seed)?;
                seconds.extend((actor == 0).then(|| start.elapsed().as_secs_f64()));
                let place = pick(&mix, hand, dice.fraction());
                luck +=
                    [1.0, -1.0][actor] * luck_of_draw(&deal, &mix, place, [&ranges[actor], &ranges[1 - actor]], dice)?;
                (mix.moves[place], mix.shares.swap_remove(place))
            }
            (Player::Responding, Player::Mixing(other)) => {
                (respond(&deal, seed, &mut **other, &ranges[1 - actor], dice)?, only(hand))
            }
            (Player::Responding, _) => bail!("lbr needs a player whose mix is known"),
            (Player::Engine(agent), _) => (
                agent.choose(&deal, seat, &mut Mind::new(Dice::new(dice.below(u64::MAX)), &cancel, Detail::Silent))?,
                only(hand),
            ),
        };
        ranges[actor] = narrowed(&ranges[actor], shares);
        deal.play(choice)?;
    }
    for (player, seat) in players.iter().zip([place, 1 - place]) {
        if let Player::Engine(agent) = player {
            agent.tell_result(&deal, 0, Seat::new(seat));
        }
    }
    let view = deal.view(Seat::new(place));
    let matched = STACK - view.stacks()[0].max(view.stacks()[1]) as f64;
    let share = match deal.moves().last() {
        Some((seat, Move::Fold)) => f64::from(seat.index() != place),
        _ => odds([&ranges[0], &ranges[1]], &board, dice),
    };
    Ok((2.0 * share - 1.0) * matched - luck)
}

pub fn run(names: [&str; 2], options: &Options) -> Result<()> {
    let mut players = [Player::named(names[0], options)?, Player::named(names[1], options)?];
    let (mut results, mut seconds) = (Vec::new(), Vec::new());
    for seed in (options.seed..).take(options.deals as usize) {
        let won = play(&mut players, 0, seed, &mut seconds)? + play(&mut players, 1, seed, &mut seconds)?;
        results.push(100.0 * won / 2.0 / BIG_BLIND);
        if results.len() % 250 == 0 || results.len() == options.deals as usize {
            let (mean, interval) = interval(&results);
            let (usual, longest) = (
                seconds.iter().sum::<f64>() / seconds.len().max(1) as f64,
                seconds.iter().copied().fold(0.0, f64::max),
            );
            println!(
                "{} against {}: {mean:+.1} ± {interval:.1} big blinds per 100, over {} deals from each seat; {usual:.3} s a move, {longest:.2} at most",
                names[0],
                names[1],
                results.len()
            );
        }
    }
    Ok(())
}
