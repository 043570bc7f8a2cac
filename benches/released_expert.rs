//! Answers for the experts of an older commit, so that `benches/experts` can play against them. It is built there:
//!
//! ```sh
//! git worktree add ../released 54738e1 && cp benches/released_expert.rs ../released/examples/
//! cargo build --release --example released_expert --manifest-path ../released/Cargo.toml
//! ```
//!
//! Each line in is `GAME,SEATS,SEED,MOVE,MOVE…`. The line out is the move at Big Two. At hold'em it is the moves, and
//! then after a semicolon each hand's shares of them.

use std::error::Error;

use cardtable::cards::Dice;
use cardtable::games::bigtwo::BigTwo;
use cardtable::games::holdem::bots::Position;
use cardtable::games::holdem::solver::Hand;
use cardtable::games::holdem::{Holdem, Move};
use cardtable::{Deal, Game};

fn replayed<G: Game>(fields: &[&str]) -> Result<Deal<G>, Box<dyn Error>> {
    let mut deal = Deal::new(fields[1].parse()?, fields[2].parse()?)?;
    for text in &fields[3..] {
        deal.play_written(text)?;
    }
    Ok(deal)
}

fn mix_of_every_hand(deal: &Deal<Holdem>) -> Option<String> {
    let view = deal.actor_view()?;
    let mut position = Position::of(&view)?;
    let moves: Vec<Move> = position.mix().iter().map(|&(choice, _)| choice).collect();
    let mut shares = Vec::new();
    for hand in Hand::all() {
        if !hand.meets(view.board().iter().copied().collect()) {
            position.hole = hand.cards();
        }
        let mix = position.mix();
        for choice in &moves {
            let share = mix.iter().find(|(listed, _)| listed == choice)?.1;
            shares.push(((share * 1000.0).round() as u32).to_string());
        }
    }
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    Some(format!("{};{}", moves.join(","), shares.join(",")))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut dice = Dice::new(1);
    for line in std::io::stdin().lines() {
        let line = line?;
        let fields: Vec<&str> = line.split(',').collect();
        if fields[0] == "holdem" {
            println!("{}", mix_of_every_hand(&replayed(&fields)?).ok_or("the hand is over")?);
        } else {
            let deal = replayed::<BigTwo>(&fields)?;
            println!("{}", deal.spell(deal.ask("expert", &mut dice)?));
        }
    }
    Ok(())
}
