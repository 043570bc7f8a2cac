//! How often `--until-clear` names a wrong winner, and how many deals it takes, over many seeds.
//!
//! `cargo bench --bench until_clear -- PROGRAM` also plays the unequal pairs with another build of the program.

use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use cardtable::games::bigtwo::BigTwo;
use cardtable::games::holdem::Holdem;
use cardtable::games::sevens::Sevens;
use cardtable::games::truf::Truf;
use cardtable::{Arena, Bot, Game, Mind};
use serde_json::{Value, json};

const RUNS: u64 = 1000;
/// Equal bots are never rightly parted, so their runs end here.
const DEALS_OF_EQUALS: u64 = 2000;
const MOST_DEALS: u64 = 100_000;
/// With this argument the benchmark is an engine that plays as `Shover` does.
const AS_ENGINE: &str = "--shove";

/// It plays at random after so many rolls, so that two of them are equal but not alike.
struct Random(usize);

impl<G: Game> Bot<G> for Random {
    fn choose(&self, view: &G::View<'_>, mind: &mut Mind<'_>) -> G::Move {
        let legal = G::legal(view);
        let rolls = (0..=self.0).map(|_| mind.dice().below(legal.len() as u64));
        legal[rolls.fold(0, |_, roll| roll as usize)]
    }
}

/// At hold'em the last legal move is all in.
struct Shover;

impl<G: Game> Bot<G> for Shover {
    fn choose(&self, view: &G::View<'_>, _: &mut Mind<'_>) -> G::Move {
        let legal = G::legal(view);
        legal[legal.len() - 1]
    }
}

fn shove() -> Result<()> {
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let all_in = request["legal"].as_array().and_then(|legal| legal.last()).context("no move is legal")?;
        println!("{}", json!({ "id": request["id"], "move": all_in }));
    }
    Ok(())
}

fn here<G: Game>(seats: &str, deals: u64, seed: u64) -> Result<Value> {
    let arena = Arena::<G>::new(seats.split(',')).bot("a", Random(0)).bot("b", Random(1)).bot("c", Random(2));
    Ok(json!(arena.bot("shover", Shover).until_clear().seed(seed).threads(1).run(deals)?))
}

fn there(program: &str, game: &str, seats: &str, seed: u64) -> Result<Value> {
    let engine = shell_words::join([&*env::current_exe()?.to_string_lossy(), AS_ENGINE]);
    let ran = Command::new(program)
        .args(["arena", game, "--seats", seats, "--until-clear", "--threads=1", "--json"])
        .args([format!("--deals={MOST_DEALS}"), format!("--seed={seed}"), format!("--engine=shover={engine}")])
        .output()?;
    ensure!(ran.status.success(), "{program}: {}", String::from_utf8_lossy(&ran.stderr));
    Ok(serde_json::from_slice(&ran.stdout)?)
}

/// The wrong winners, and the median of the deals.
fn measure(best: Option<&str>, run: impl Fn(u64) -> Result<Value>) -> Result<String> {
    let (mut wrong, mut deals) = (0, Vec::new());
    for seed in 1..=RUNS {
        let summary = run(seed)?;
        wrong += u64::from(summary["lead"]["clear"] == true && summary["lead"]["first"].as_str() != best);
        deals.push(summary["deals"].as_u64().context("the summary has no deals")?);
    }
    deals.sort_unstable();
    Ok(format!("{wrong:>3} wrong of {RUNS}, {:>5} deals", deals[deals.len() / 2]))
}

fn row<G: Game>(game: &str, seats: &str, best: Option<&str>, program: Option<&str>) -> Result<()> {
    let deals = if best.is_some() { MOST_DEALS } else { DEALS_OF_EQUALS };
    print!("{game:7}{seats:28}{}", measure(best, |seed| here::<G>(seats, deals, seed))?);
    if let (Some(program), Some(_)) = (program, best) {
        print!("    the other build: {}", measure(best, |seed| there(program, game, seats, seed))?);
    }
    println!();
    Ok(())
}

fn main() -> Result<()> {
    if env::args().any(|argument| argument == AS_ENGINE) {
        return shove();
    }
    let program = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let program = program.as_deref();
    row::<Holdem>("holdem", "a,b", None, program)?;
    row::<Sevens>("sevens", "a,b,c", None, program)?;
    row::<Holdem>("holdem", "random,tight", Some("tight"), program)?;
    row::<Holdem>("holdem", "shover,tight", Some("tight"), program)?;
    row::<Sevens>("sevens", "bfs,greedy,greedy,greedy", Some("bfs"), program)?;
    row::<BigTwo>("bigtwo", "greedy,random", Some("greedy"), program)?;
    row::<Truf>("truf", "greedy,random,greedy,random", Some("greedy"), program)
}
