//! The hold'em and Big Two experts, measured against exploiters and against the experts of an older commit.
//!
//! `cargo bench --bench experts -- --help` lists the measures.

mod heads_up;
mod players;
mod rivers;

use std::time::Instant;

use anyhow::{Context, Result};
use cardtable::Deal;
use cardtable::cards::Dice;
use cardtable::games::bigtwo::BigTwo;
use cardtable::games::holdem::{Holdem, Move};
use clap::Parser;
use players::{Expert, Mixing, Released, hand_to_act};

/// No training or tuning uses the seeds from this one up.
const FIRST_SEED: u64 = 20_261_231;

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    measure: Measure,
    /// That of expert:N
    #[arg(long, global = true, default_value_t = 100)]
    effort: usize,
    /// How many deals, or rivers
    #[arg(long, global = true, default_value_t = 1000)]
    deals: u64,
    #[arg(long, global = true, default_value_t = FIRST_SEED)]
    seed: u64,
    /// The program that benches/released_expert.rs makes
    #[arg(long, global = true, value_name = "PATH")]
    released: Option<String>,
    /// Cargo passes it
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(clap::Subcommand)]
enum Measure {
    /// How often the hold'em expert opens from each seat
    Opens,
    /// What a best response wins on rivers that the expert reaches against itself
    Rivers,
    /// What one player wins from another: expert, released, lbr, caller, shover, a bot, or a style of benches/opponents
    HeadsUp { player: String, other: String },
    /// What the hold'em expert wins from five released ones
    Six,
    /// What Big Two's expert wins from three released ones
    Bigtwo,
}

/// The mean, and half of its 95% interval.
fn interval(results: &[f64]) -> (f64, f64) {
    let count = results.len() as f64;
    let mean = results.iter().sum::<f64>() / count;
    let squares: f64 = results.iter().map(|result| (result - mean).powi(2)).sum();
    (mean, 1.96 * (squares / count / (count - 1.0)).sqrt())
}

fn opens() -> Result<()> {
    for (seats, folds) in [(6, 0), (6, 1), (6, 2), (6, 3), (9, 0)] {
        let mut deal = Deal::<Holdem>::new(seats, 0)?;
        for _ in 0..folds {
            deal.play(Move::Fold)?;
        }
        let mix = Expert::new(100).mix(&deal, 0)?;
        let folded: f32 = mix.shares[0].iter().sum();
        println!("{seats} seats, after {folds} folds: {:.1}%", 100.0 - 100.0 * folded / mix.shares[0].len() as f32);
    }
    Ok(())
}

/// Each deal is played six times, with the expert in each seat and the same dice, so that the hands go alike until it
/// decides otherwise than a released one would.
fn six_handed(options: &Options) -> Result<()> {
    let mut released = Released::start(options.released.as_deref().context("give --released")?)?;
    let (mut expert, mut results) = (Expert::new(options.effort), Vec::new());
    for seed in (options.seed..).take(options.deals as usize) {
        let mut won = 0;
        for place in 0..6 {
            let (mut deal, dice) = (Deal::<Holdem>::new(6, seed)?, &mut Dice::new(seed));
            while let Some(seat) = deal.turn() {
                let player: &mut dyn Mixing = if seat.index() == place { &mut expert } else { &mut released };
                let choice = player.mix(&deal, seed)?.draw_in_order(hand_to_act(&deal)?, dice.fraction());
                deal.play(choice)?;
            }
            won += deal.scores().context("the hand is over")?[place];
        }
        results.push(100.0 * won as f64 / 6.0 / heads_up::BIG_BLIND);
        if results.len() % 250 == 0 || results.len() == options.deals as usize {
            let (mean, interval) = interval(&results);
            println!("{mean:+.1} ± {interval:.1} big blinds per 100, over {} deals from each seat", results.len());
        }
    }
    Ok(())
}

/// Each deal is played four times, with the expert in each seat.
fn big_two(options: &Options) -> Result<()> {
    let mut released = Released::start(options.released.as_deref().context("give --released")?)?;
    let (mut results, mut seconds, mut moves) = (Vec::new(), 0.0, 0);
    for seed in (options.seed..).take(options.deals as usize) {
        let mut won = 0;
        for place in 0..4 {
            let (mut deal, dice) = (Deal::<BigTwo>::new(4, seed)?, &mut Dice::new(seed));
            while let Some(seat) = deal.turn() {
                let start = Instant::now();
                if let Some(only) = deal.forced() {
                    deal.play(only)?;
                } else if seat.index() == place {
                    deal.play(deal.ask(&format!("expert:{}", options.effort), dice)?)?;
                    (seconds, moves) = (seconds + start.elapsed().as_secs_f64(), moves + 1);
                } else {
                    deal.play_written(&released.ask("bigtwo", &deal, seed)?)?;
                }
            }
            won += deal.scores().context("the deal is over")?[place];
        }
        results.push(won as f64 / 4.0);
        if results.len() % 25 == 0 || results.len() == options.deals as usize {
            let ((mean, interval), pace) = (interval(&results), 1000.0 * seconds / f64::from(moves));
            println!(
                "{mean:+.2} ± {interval:.2} points a deal, over {} deals from each seat; {pace:.0} ms a choice",
                results.len()
            );
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let options = Options::parse();
    match &options.measure {
        Measure::Opens => opens(),
        Measure::Rivers => rivers::run(&options),
        Measure::HeadsUp { player, other } => heads_up::run([player, other], &options),
        Measure::Six => six_handed(&options),
        Measure::Bigtwo => big_two(&options),
    }
}
