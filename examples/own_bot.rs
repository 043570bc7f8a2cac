//! A bot written against the library, and measured in the arena: `cargo run --release --example own_bot`.

use cardtable::{
    Arena, ArenaError, Bot, Game, Mind,
    games::sevens::{Move, Sevens, View},
};

/// Lays a card in the suit of which it holds most, since that suit has most to open.
struct LongestSuit;

impl Bot<Sevens> for LongestSuit {
    fn choose(&self, view: &View<'_>, _: &mut Mind<'_>) -> Move {
        let best = view.playable().iter().max_by_key(|card| view.hand().in_suit(card.suit()).len());
        best.map_or_else(|| Sevens::legal(view)[0], Move::Lay)
    }
}

fn main() -> Result<(), ArenaError> {
    let arena = Arena::<Sevens>::new(["longest", "bfs", "greedy", "random"]).bot("longest", LongestSuit).seed(1);
    print!("{}", arena.run(20_000)?);
    Ok(())
}
