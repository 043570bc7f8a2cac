//! A phone's terminal: taps alone, targets for a finger, and a keyboard that slides up.

use super::{Harness, open, text_of};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use engine::cards::Dice;
use engine::{Game, Player};
use felt::{AllKeys, FINGER, Hit, Key, Rect};

const SIZES: [(u16, u16); 2] = [(40, 24), (44, 30)];

struct Phone {
    harness: Harness,
    size: (u16, u16),
}

impl Phone {
    fn text(&mut self) -> String {
        text_of(&self.harness.frame(self.size.0, self.size.1))
    }

    /// Each thing that can be tapped, with a place where a finger has room on it.
    #[track_caller]
    fn targets(&mut self) -> Vec<(Hit, (u16, u16))> {
        let (text, screen) = (self.text(), Rect::new(0, 0, self.size.0, self.size.1));
        let (app, mut targets) = (&self.harness.app, Vec::<(Hit, (u16, u16))>::new());
        for at in screen.positions() {
            let (hit, finger) = (app.hit_at(at), Rect::new(at.x, at.y, FINGER.0, FINGER.1));
            let has_room = finger.positions().all(|at| screen.contains(at) && app.hit_at(at) == hit);
            if hit != Hit::Nothing && has_room && targets.iter().all(|(known, _)| *known != hit) {
                targets.push((hit, at.into()));
            }
        }
        for hit in screen.positions().map(|at| app.hit_at(at)).filter(|hit| *hit != Hit::Nothing) {
            assert!(targets.iter().any(|(known, _)| *known == hit), "{hit:?} is too small:\n{text}");
        }
        targets
    }

    fn tap_at(&mut self, at: (u16, u16)) {
        self.harness.wait(600);
        assert!(self.harness.app.click(at.into()));
        self.harness.until_thought();
    }

    /// The last place where the words stand.
    #[track_caller]
    fn tap(&mut self, words: &str) -> String {
        let text = self.text();
        let column = |row: &str| Some(row[..row.find(words)?].chars().count() as u16);
        let places = text.lines().zip(0..).filter_map(|(row, y)| Some((column(row)?, y)));
        self.tap_at(places.last().unwrap_or_else(|| panic!("{words:?} is not there:\n{text}")));
        self.text()
    }
}

fn seated<G: Game>(size: (u16, u16)) -> Phone {
    let mut opened = open::<G>("(seed: 3)");
    for (index, seat) in opened.seats.iter_mut().enumerate() {
        seat.player = if index == 0 { Player::Human } else { Player::bot("random") };
    }
    Phone { harness: Harness::playing(opened), size }
}

#[test]
#[ignore = "slow"]
fn a_deal_of_each_game_is_played_by_taps_on_targets_that_fit_a_finger() {
    let is_for_a_move = |hit: &Hit| match hit {
        Hit::Key(key) => [Key::Enter, Key::Up, 'c'.into(), 'd'.into()].contains(key),
        _ => *hit != Hit::of(AllKeys),
    };
    each_game!(G => for size in SIZES {
        let (mut phone, dice) = (seated::<G>(size), &mut Dice::new(1));
        for turn in 0.. {
            let text = phone.text();
            if text.lines().rev().take(2).any(|row| row.contains("Review")) {
                break;
            }
            assert!(turn < 3000, "{} never ended:\n{text}", G::INFO.key);
            // At Tri-Peaks c asks the solver.
            let is_solver = |hit: &Hit| G::INFO.is_for_one() && *hit == Hit::Key('c'.into());
            let targets = phone.targets().into_iter().filter(|(hit, _)| is_for_a_move(hit) && !is_solver(hit));
            match dice.pick(&Vec::from_iter(targets.map(|(_, at)| at))).filter(|_| text.contains("Your turn") || G::INFO.is_for_one() || turn % 2 == 0) {
                Some(at) => phone.tap_at(at),
                None => _ = phone.harness.until_thought().wait(3000),
            }
        }
        phone.tap("More");
        phone.targets();
    });
}

#[test]
fn the_lobby_leads_to_a_table_and_back_by_taps() {
    for size in SIZES {
        let mut phone = Phone { harness: Harness::lobby(), size };
        phone.targets();
        assert!(phone.tap("capsa").contains("Shed singles"));
        assert!(phone.tap("capsa").contains("Who plays"));
        phone.targets();
        assert!(phone.tap("Play").contains("Big Two"));
        assert!(phone.tap("lobby").contains("tujuh"));
        assert!(phone.tap("More").contains("Calendar"));
        assert!(phone.tap("Calendar").contains("daily deals"));
        phone.targets();
    }
}

#[test]
fn the_panel_with_the_trackers_log_is_a_tap_away() {
    let mut phone = seated::<Holdem>(SIZES[0]);
    assert!(!phone.text().contains("Tracker"));
    assert!(phone.tap("panel").contains("Tracker"));
    assert!(!phone.tap("table").contains("Tracker"));
}

#[test]
fn above_a_keyboard_the_bottom_of_the_table_still_works() {
    let mut phone = seated::<Holdem>(SIZES[1]);
    phone.harness.until("Your turn");
    let before = phone.text();
    phone.tap("More");
    phone.tap("Type a move");
    phone.size = (44, 12);
    let above = text_of(&phone.harness.press("call").frame(44, 12));
    assert!(above.contains("Needs 24 rows") && above.contains("Move: call") && above.contains("You"), "{above}");
    assert!(phone.tap("Cancel").contains("Your turn"));
    phone.size = SIZES[1];
    assert_eq!(phone.text(), before);
}
