//! What holds of every textbook bot's working, and the screens that play it.

use super::screens::seated;
use super::{Harness, id, open, random_move, tables};
use crate::Arena;
use crate::games::bigtwo::BigTwo;
use crate::games::sevens;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use crate::games::truf::Truf;
use engine::{Bots, Detail, Game, Player};
use felt::{Key, Screen};

#[test]
#[ignore = "slow"]
fn every_step_of_each_usual_opponent_draws_at_any_size() {
    let mut workings = 0;
    super::each_coached_game!(G => for position in tables::<G>(3).into_iter().rev().take(3) {
            let mut position = position;
            for seat in &mut position.seats {
                seat.player = Player::read(id::<G>(), G::OPPONENT).unwrap();
            }
            let mut table = Harness::watching(&position);
            for turn in 0..6 {
                table.until_thought().press("x").until_thought();
                for step in 0..14 {
                    let text = super::text_of(&table.frame(80 + 13 * ((step + turn) % 14), 24 + 9 * (step % 6)));
                    assert!(text.contains(G::INFO.title), "{text}");
                    table.key(Key::Right);
                }
                if table.text().contains("back to the game") {
                    assert!(table.key(Key::End).text().contains("Step "));
    workings += 1;
                    table.key(Key::Esc);
                }
                table.key(Key::Right);
            }
        });
    assert!(workings >= 40, "only {workings} workings were shown");
}

fn sevens_example() -> Harness {
    Harness::watching(&open::<sevens::Sevens>(include_str!("../../saves/sevens-example.ron")))
}

#[test]
fn steps_go_both_ways_by_key_and_by_click() {
    let mut table = sevens_example();
    let first = table.until("What to look for").until_thought().press("x").until("Step 1 of").text();
    assert!(table.key(Key::Right).key(Key::Right).text().contains("Step 3 of"));
    assert_eq!(table.key(Key::Left).key(Key::Left).text(), first);
    assert!(table.click((20, 10)).text().contains("Step 2 of"));
    table.press(" ").wait(60_000);
    assert!(table.text().contains("Step 4 of"));
}

#[test]
fn a_followed_table_plays_each_working_before_its_move() {
    let mut table = sevens_example();
    table.until_thought().press("f").until("Step 1 of").until("how Budi");
}

#[test]
fn any_bot_can_be_asked_about_a_watched_position() {
    let mut table = sevens_example();
    let text = table.until_thought().press("a").until_thought().text();
    assert!(sevens::Sevens::BOTS.iter().all(|bot| text.contains(bot.name)), "{text}");
    table.key(Key::Down).key(Key::Enter).until("would think").until("Step 1 of");
}

#[test]
fn a_seated_player_is_shown_only_the_working_of_their_own_hint() {
    let mut table = seated::<sevens::Sevens>("", 14);
    assert!(!table.press("a").wait(2000).press("f").wait(2000).text().contains("Every bot"));
    let text = table.press("h").until("Hint:").press("x").until("Step 1 of").text();
    assert!(text.contains("expert") && !text.contains("all cards shown"), "{text}");
}

#[test]
fn the_lobby_offers_the_five_examples() {
    let mut lobby = Harness::lobby();
    let button = lobby.until_thought().find("How the bots think");
    let text = lobby.click(button).until("Worked examples").text();
    super::each_coached_game!(G => assert!(text.contains(G::INFO.title), "{text}"));
    lobby.key(Key::Enter).until("paused").until("What to look for");
}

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
