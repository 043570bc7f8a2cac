//! Tests that cross the games, and need more than the public API.

mod bare_game;
mod cases;
mod client;
mod coach;
mod company;
mod conformance;
mod exercises;
mod expert_working;
mod experts;
mod grading;
mod guides;
mod harness;
mod holdem_screen;
mod holdem_spots;
mod holdem_working;
mod house_rules;
mod imagining;
mod input;
mod layouts;
mod levels;
mod lobby;
mod looks;
mod mangled;
mod mistakes;
mod motion;
pub mod reasons;
mod review;
mod saves;
mod screens;
mod secrecy;
mod storm;
mod table;
mod tripeaks_screen;
mod tripeaks_working;
mod truf_partner;
mod truf_screen;
mod watching;
mod workings;
mod written_moves;

use harness::{Harness, text_of};

use crate::{
    cards::{Dice, Seed},
    engine::{
        Agent, Cancel, Deal, Detail, Game, Match, Notation, Player,
        file::{self, SeatFile, TableFile},
        rules::{Declared, HouseRules},
    },
};

fn open<G: Game>(text: &str) -> Match<G> {
    TableFile::read::<G::Rules>(text).and_then(|file| file.open()).unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

fn described<G: Game>(view: &G::View<'_>) -> serde_json::Value {
    serde_json::to_value(G::Notation::describe(view)).unwrap()
}

fn ask<G: Game>(bot: &str, deal: &Deal<G>) -> G::Move {
    let agent = Agent::<G>::of(&Player::read::<G>(bot).unwrap(), &Default::default()).unwrap();
    agent.decide(deal, Seed(1), 0, &Cancel::default(), Detail::Silent).unwrap().choice
}

/// A bot's name for the suites that ask thousands of times, where the expert takes few samples.
fn hasty(bot: &str) -> &str {
    if bot == "expert" { "expert:1" } else { bot }
}

/// A table for every preset and number of seats, and for seeded mixes of house rules.
fn tables<G: Game>(mixes: u64) -> Vec<Match<G>> {
    let seated = |seats: usize, seed: u64| TableFile {
        seats: Some(vec![SeatFile::of("random"); seats]),
        seed: Some(seed),
        ..TableFile::default()
    };
    let presets = || G::Rules::PRESETS.iter().map(|preset| Some(preset.name.to_owned())).chain([None]);
    let plain = G::INFO.seats.clone().flat_map(|seats| {
        presets().zip(0..).map(move |(preset, i)| TableFile { preset, ..seated(seats, 100 * seats as u64 + i) })
    });
    let mixed = (0..).filter_map(|seed| {
        let dice = &mut Seed(seed).for_cards(u64::MAX);
        let mut file = seated(dice.pick(&G::INFO.seats.clone().collect::<Vec<_>>())?, seed);
        for rule in G::Rules::RULES {
            let choices = (rule.choices)();
            if dice.below(3) > 0 {
                file.rules
                    .add::<G::Rules>(rule.name, choices[dice.below(choices.len() as u64) as usize].clone())
                    .unwrap();
            }
        }
        match file.open() {
            Err(file::FileError::Rule(_)) => None,
            opened => Some(opened.unwrap()),
        }
    });
    plain.map(|file| file.open().unwrap()).chain(mixed.take(mixes as usize)).collect()
}

fn random_move<G: Game>(deal: &Deal<G>, dice: &mut Dice) -> Option<G::Move> {
    dice.pick(&G::legal(&deal.actor_view()?))
}
