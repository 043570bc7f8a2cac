//! A bot for any game that looks ahead by sampling: `cargo run --release --example sampling_bot`.

use std::error::Error;

use cardtable::{Arena, Bot, Deal, Game, Mind, Seat, cards::Dice, games::bigtwo::BigTwo};

const SAMPLES: usize = 30;

/// Guesses the unseen cards many times, plays each move out on every guess, and makes the one that scores most.
struct Sampling;

impl<G: Game> Bot<G> for Sampling {
    fn choose(&self, view: &G::View<'_>, mind: &mut Mind<'_>) -> G::Move {
        let guesses: Vec<Deal<G>> = (0..SAMPLES).map(|_| Deal::fitting(view, mind.dice())).collect();
        let seat = guesses[0].turn().expect("a bot is asked only on its turn");
        let mut total = |choice| -> i64 {
            let scores = guesses.iter().map(|guess| play_out(guess.clone(), seat, choice, mind.dice()));
            scores.map(|score| score.expect("the move is legal, and every game has a greedy bot")).sum()
        };
        G::legal(view).into_iter().max_by_key(|&choice| total(choice)).expect("the seat to act has a move")
    }
}

/// The seat's score if it makes this move, and `greedy` makes all the rest.
fn play_out<G: Game>(mut deal: Deal<G>, seat: Seat, choice: G::Move, dice: &mut Dice) -> Result<i64, Box<dyn Error>> {
    deal.play(choice)?;
    loop {
        match deal.scores() {
            Some(scores) => return Ok(scores[seat.index()]),
            None => deal.play(deal.ask("greedy", dice)?)?,
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arena = Arena::<BigTwo>::new(["sampling", "greedy", "greedy", "greedy"]).bot("sampling", Sampling).seed(1);
    print!("{}", arena.run(100)?);
    Ok(())
}
