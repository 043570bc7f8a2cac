//! The levels below the expert err, but not where a person would not. `benches/ladder.py` measures the whole ladder.

use super::{Harness, random_move, tables};
use crate::Arena;
use crate::games::bigtwo::BigTwo;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use crate::games::truf::Truf;
use engine::{Detail, Game};
use felt::{Key, Screen};

fn climbs<G: Game>(deals: u64) {
    let wins = |seats: &[&str]| Arena::<G>::new(seats.to_vec()).seed(1).threads(1).run(deals).unwrap().bots;
    for [upper, lower] in [["novice", "random"], ["greedy", "novice"], ["casual", "novice"], ["club", "casual"]] {
        let lead = if G::INFO.usual_seats == 1 {
            wins(&[upper])[0].win_rate - wins(&[lower])[0].win_rate
        } else {
            let bots = wins(&[upper, lower, upper, lower]);
            bots[0].mean_score - bots[1].mean_score
        };
        assert!(lead > 0.0, "at {}, {upper} leads {lower} by {lead}", G::INFO.title);
    }
}

#[test]
fn each_level_beats_the_one_below_and_greedy_beats_the_novice() {
    climbs::<BigTwo>(150);
    climbs::<Truf>(250);
    climbs::<Sevens>(500);
    climbs::<TriPeaks>(600);
}

fn shows_its_working<G: Screen>() {
    for (mut opened, level) in tables::<G>(3).into_iter().rev().zip(engine::testing::LOWER_LEVELS) {
        let (mut deal, dice) = (opened.now().clone(), &mut opened.seed.for_move(0, 0));
        while let Some(next) = random_move(&deal, dice) {
            let working =
                engine::testing::decide(&level.player().to_string(), &deal, 1, Detail::Working).why.working.unwrap();
            for sentence in (0..working.steps()).map(|step| working.sentence(step, &[])) {
                assert!(sentence.written().ends_with('.') && sentence.written().chars().count() <= 150, "{sentence:?}");
            }
            deal.play(next).unwrap();
        }
        for seat in &mut opened.seats {
            seat.player = level.player();
        }
        let mut table = Harness::watching(&opened);
        table.until_thought().press("x").until("How good each move seems");
        for step in 0..7 {
            table.frame(80 + 25 * step, 24 + 7 * step);
            table.key(Key::Right);
        }
    }
}

#[test]
fn each_shows_its_working() {
    shows_its_working::<BigTwo>();
    shows_its_working::<Truf>();
    shows_its_working::<Sevens>();
    shows_its_working::<TriPeaks>();
}
