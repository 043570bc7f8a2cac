//! Tests that cross the games, and need more than the public API.

mod bare_game;
mod cases;
mod conformance;
mod experts;
mod house_rules;
mod mangled;
mod mistakes;
mod saves;
mod screens;
mod secrecy;
mod table;
mod written_moves;

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    app::App,
    cards::{Dice, Seed},
    engine::{
        Agent, Cancel, Deal, Detail, Game, Match, Player,
        file::{self, SeatFile, TableFile},
        rules::{Declared, HouseRules},
    },
    store::Home,
    table::{Desk, Page, Waker},
    ui::{Input, Key},
};

fn open<G: Game>(text: &str) -> Match<G> {
    file::parse::<TableFile<G::Rules>>(text)
        .and_then(|file| file.open())
        .unwrap_or_else(|fault| panic!("{fault}\n{text}"))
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
    let seated = |seats: usize, seed: u64| TableFile::<G::Rules> {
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
                file.rules.add(rule.name, choices[dice.below(choices.len() as u64) as usize].clone()).unwrap();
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

/// The program with no terminal, and a clock that the test turns.
struct Harness {
    app: App,
    _home: tempfile::TempDir,
}

impl Harness {
    fn new(first_page: impl FnOnce(&mut Desk) -> Box<dyn Page>) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut desk = Desk::new(Home(home.path().into()), Waker::new(|| {}));
        desk.settings.introduced = crate::games::GameId::all().iter().map(|id| id.info().key.to_owned()).collect();
        let page = first_page(&mut desk);
        Self { app: App::new(desk, page), _home: home }
    }

    fn frame(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        text_of(&self.frame(80, 24))
    }

    fn key(&mut self, key: Key) -> &mut Self {
        assert!(self.app.input(Input::Key(key)));
        self
    }

    fn press(&mut self, letters: &str) -> &mut Self {
        letters.chars().fold(self, |harness, letter| harness.key(letter.into()))
    }

    /// Waits, with the clock stopped, for every job to finish.
    fn until_thought(&mut self) -> &mut Self {
        loop {
            while self.app.desk.waker.is_busy() {
                std::thread::yield_now();
            }
            self.app.tick();
            if !self.app.desk.waker.is_busy() {
                return self;
            }
        }
    }

    /// Lets time pass until the screen shows the text.
    fn until(&mut self, wanted: &str) -> &mut Self {
        for _ in 0..20_000 {
            if self.text().contains(wanted) {
                self.app.desk.now += Duration::from_millis(300);
                return self;
            }
            self.app.desk.now = self.app.deadline().unwrap_or(self.app.desk.now).max(self.app.desk.now);
            std::thread::sleep(Duration::from_millis(1));
            self.app.tick();
        }
        panic!("{wanted:?} never came:\n{}", self.text());
    }
}

impl Drop for Harness {
    fn drop(&mut self) {
        self.app.desk.store.flush();
    }
}

fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n").collect()
}
