//! Seeded keys, clicks, pastes and resizes, over every page.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Harness, text_of};
use crate::catalog::Catalog;
use engine::cards::{Dice, Seed};
use felt::{Input, Key, Nav};
use table::Grader;

const KEYS: [Key; 15] = [
    Key::Tab,
    Key::BackTab,
    Key::Backspace,
    Key::Delete,
    Key::Left,
    Key::Right,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Down,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
    Key::Control('w'),
];
const LETTERS: &str = "abcdefghhhijklmnoprstuvwxyRU0159 ?:/+-[]\"é日";
const PASTES: [&str; 6] = ["", "all in\n", "../x", "\x1b[2J\u{202e}", "99999999999999999999999", "ｶﾀｶﾅ 👩‍👩‍👧 Mira"];
const SIZES: [(u16, u16); 14] = [
    (80, 24),
    (80, 24),
    (81, 25),
    (100, 32),
    (120, 36),
    (80, 70),
    (250, 24),
    (260, 75),
    (1, 1),
    (40, 24),
    (40, 24),
    (44, 30),
    (79, 70),
    (44, 12),
];
/// Ways from the lobby to each kind of page, for the game under the cursor. `>` is the right arrow, and `!` lets play run to a score sheet.
const WAYS_IN: [&str; 21] = [
    "",
    "\r",
    "\r\r",
    "\r\r!",
    "\r\r!R",
    "\r\r!R\r",
    "\r\r!\r!Rm",
    "w\r",
    "w\r x",
    "w\r r",
    "w\r re",
    "\rjjo",
    "g",
    "t",
    "c",
    "p",
    "r",
    "f\r",
    "f\r\r",
    "^\r",
    "^>>>>>\r",
];
/// The same for hold'em's own pages: the solver, the ranges, one's own hands and a drill. `.` waits for all thought, `?` for one's turn,
/// and `#` opens a file of hands.
const POKER_WAYS_IN: [&str; 6] = ["v", "v\r.", "\r\r?h.e.", "y", "#.", "#.d."];
const VISITS_A_ROUND: usize = WAYS_IN.len() + POKER_WAYS_IN.len();
const EVENTS_A_VISIT: usize = 125;

/// The title of each page that was drawn, and whether it was narrow.
type Titles = BTreeSet<(String, bool)>;

struct Storm {
    harness: Harness,
    dice: Dice,
    size: (u16, u16),
    titles: Titles,
}

impl Storm {
    /// Whether it asks to quit makes no difference here.
    fn send(&mut self, input: Input) {
        self.harness.app.input(input);
    }

    fn draw(&mut self) -> String {
        let text = text_of(&self.harness.frame(self.size.0, self.size.1));
        let title = text.lines().find(|line| !line.is_empty());
        self.titles.extend(title.map(|title| (title.to_lowercase(), self.size.0 < 80)));
        text
    }

    /// It may never come, since the storm has edited the form.
    fn wait_for_a_turn(&mut self) {
        for _ in 0..30 {
            if self.harness.wait(1000).until_thought().wait(300).text().contains("Your turn") {
                return;
            }
        }
    }

    fn play_to_a_sheet(&mut self) {
        for _ in 0..300 {
            let text = self.harness.wait(1000).until_thought().wait(300).text();
            if text.contains("r review") {
                return;
            }
            // The pauses keep these keys from being taken for typed words.
            for key in ['f'.into(), Key::Tab, 'd'.into(), Key::Enter].into_iter().filter(|_| text.contains("Your turn"))
            {
                self.harness.wait(60_000);
                self.send(Input::Key(key));
            }
        }
    }

    fn enter(&mut self, way: &str, game: usize) {
        // No stack of pages is deeper than this.
        for _ in 0..10 {
            self.harness.app.navigate(Nav::Back);
        }
        self.size = SIZES[0];
        self.draw();
        if self.harness.until_thought().key(Key::PageUp).text().contains("Enter continue") {
            self.harness.key(Key::Right);
        }
        for step in ">".repeat(game).chars().chain(way.chars()) {
            self.harness.wait(5000);
            match step {
                '!' => self.play_to_a_sheet(),
                '?' => self.wait_for_a_turn(),
                '.' => _ = self.harness.until_thought(),
                '#' => _ = self.harness.open(super::own_hands::example_page),
                '>' => self.send(Input::Key(Key::Right)),
                '^' => self.send(Input::Key(Key::PageUp)),
                '\r' => self.send(Input::Key(Key::Enter)),
                letter => self.send(Input::Key(letter.into())),
            }
        }
        self.draw();
        self.size = self.dice.pick(&SIZES).unwrap();
        self.draw();
    }

    fn strike(&mut self) {
        let (letters, dice) = (LETTERS.chars().collect::<Vec<_>>(), &mut self.dice);
        self.harness.app.context.now += Duration::from_millis(dice.pick(&[1, 40, 300, 2000]).unwrap());
        let input = match dice.below(100) {
            0..2 => {
                self.size = dice.pick(&SIZES).unwrap();
                return drop(self.draw());
            }
            2..17 => {
                let at = (dice.below(self.size.0.into()) as u16, dice.below(self.size.1.into()) as u16);
                self.draw();
                self.harness.app.click(at.into());
                return;
            }
            17..20 => Input::Paste(dice.pick(&PASTES).unwrap().into()),
            20..22 => Input::Wheel(dice.pick(&[-1, 1]).unwrap()),
            22..25 => Input::Key(Key::Esc),
            25..40 => Input::Key(Key::Enter),
            40..65 => Input::Key(dice.pick(&KEYS).unwrap()),
            _ => Input::Key(dice.pick(&letters).unwrap().into()),
        };
        self.send(input);
    }
}

/// Gives the titles of the pages that it came to.
fn storm(seed: u64, events: usize) -> Titles {
    let mut storm =
        Storm { harness: Harness::lobby(), dice: Seed(seed).for_cards(0), size: SIZES[0], titles: BTreeSet::new() };
    storm.harness.with_motion().app.context.services.grader = Grader::start();
    for visit in 0..events / EVENTS_A_VISIT {
        let (round, place) = (visit / VISITS_A_ROUND, visit % VISITS_A_ROUND);
        match WAYS_IN.get(place) {
            Some(way) => storm.enter(way, (seed as usize + round + place) % crate::games::all().len()),
            None => storm.enter(POKER_WAYS_IN[place - WAYS_IN.len()], 0),
        }
        for _ in 0..EVENTS_A_VISIT {
            storm.strike();
        }
    }
    storm.enter("", 0);
    let catalog = Catalog::default().refreshed(storm.harness.store());
    assert!(!catalog.tables.is_empty() && catalog.stats.complaint().is_none());
    for entry in catalog.tables.iter().chain(&catalog.setups) {
        assert!(entry.summary.is_ok(), "{entry:?}");
    }
    storm.titles
}

#[test]
#[ignore = "slow"]
fn a_short_storm_breaks_nothing_and_every_save_opens() {
    storm(0, EVENTS_A_VISIT * VISITS_A_ROUND);
}

#[test]
#[ignore = "takes minutes"]
fn a_storm_of_100_000_events_reaches_every_page_and_breaks_nothing() {
    let titles: Titles = std::thread::scope(|scope| {
        let storms = [1, 2, 3, 4].map(|seed| scope.spawn(move || storm(seed, 25_000)));
        storms.into_iter().flat_map(|storm| storm.join().unwrap()).collect()
    });
    let hosting = cfg!(feature = "host").then_some("with friends");
    let pages = [
        "lobby",
        "new table",
        "help",
        "settings",
        "record",
        "lesson",
        "practice",
        "review",
        "the whole match",
        "watching",
        "replay",
        "setups",
        "tables",
        "thinks",
        "race",
        "daily deals",
        "solver",
        "ranges",
        "your hands",
        "drill",
    ];
    let was_drawn =
        |page: &str, narrow: bool| titles.iter().any(|(title, is_narrow)| title.contains(page) && *is_narrow == narrow);
    for page in pages.into_iter().chain(hosting) {
        assert!(was_drawn(page, false), "{page} was not among {titles:#?}");
    }
    let games = crate::games::all().iter().map(|game| game.info().title.to_lowercase()).collect::<Vec<_>>();
    for page in ["lobby", "review", "your hands", "daily deals"].into_iter().chain(games.iter().map(String::as_str)) {
        assert!(was_drawn(page, true), "a narrow {page} was not among {titles:#?}");
    }
}
