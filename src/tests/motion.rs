//! Motion, on a clock that the test sets.

use super::screens::{match_until, seated};
use super::{Harness, open};
use crate::games::each_game;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use felt::{Buffer, Key, Screen};

const SIZE: (u16, u16) = (120, 36);

/// Every frame from now until nothing moves, at 25 a second.
pub fn film(table: &mut Harness) -> Vec<Buffer> {
    let mut frames = vec![table.frame(SIZE.0, SIZE.1)];
    while table.app.deadline().is_some_and(|due| due <= table.app.context.now + std::time::Duration::from_millis(17)) {
        frames.push(table.wait(40).frame(SIZE.0, SIZE.1));
        assert!(frames.len() < 1000, "it never comes to rest");
    }
    frames
}

/// Steps a watched table with motion beside one without.
fn every_movement_ends_on_the_still_frame<G: Screen>() {
    let played = match_until::<G>("", |_| false);
    let [mut moving, mut still] = [0, 1].map(|_| Harness::watching(&played));
    moving.with_motion().frame(SIZE.0, SIZE.1);
    let mut frames_of_motion = 0;
    for _ in 0..played.cursor().moves.min(14) {
        moving.until_thought().key(Key::Right).until_thought();
        still.until_thought().key(Key::Right).until_thought();
        let frames = film(&mut moving);
        let last = still.frame(SIZE.0, SIZE.1);
        assert!(frames.last() == Some(&last), "{}", G::INFO.title);
        frames_of_motion += frames.iter().filter(|&frame| *frame != last).count();
    }
    assert!(frames_of_motion > 20, "{} hardly moves", G::INFO.title);
}

#[test]
fn motion_ends_on_exactly_the_still_frame() {
    each_game!(G => every_movement_ends_on_the_still_frame::<G>());
}

fn patience() -> Harness {
    let mut table = Harness::playing(open::<TriPeaks>("(seed: 1)"));
    table.with_motion().frame(SIZE.0, SIZE.1);
    table
}

#[test]
fn a_key_finishes_the_motion_and_is_obeyed_and_undo_and_resizing_jump() {
    let mut table = patience();
    assert!(table.press("d").wait(30).app.deadline().is_some());
    assert!(super::text_of(film(table.press("d")).last().unwrap()).contains("stock 21"));
    assert_eq!(table.press("du").app.deadline(), None);
    table.press("d").wait(30).frame(100, 30);
    assert_eq!(table.app.deadline(), None);
}

#[test]
fn a_slow_link_drops_frames_and_a_faster_pace_shortens_them() {
    let mut table = patience();
    assert_eq!(table.press("d").wait(300).app.deadline(), None);
    let usual = film(table.press("d")).len();
    table.press("+++").wait(10_000);
    assert!(film(table.press("d")).len() < usual);
}

#[test]
fn keys_typed_while_the_others_cards_fly_make_no_move() {
    let mut table = seated::<Sevens>("", 10);
    table.with_motion().text();
    table.key(Key::Enter);
    while !table.text().contains("Your turn") {
        table.until_thought().wait(20).key(Key::Enter);
    }
    let arrived = table.wait(100).key(Key::Enter).text();
    assert!(arrived.contains("Your turn"));
    assert_eq!(table.wait(2000).text(), arrived);
}

/// The reason for a backend of our own. `--nocapture` shows the figures.
#[test]
fn a_cards_flight_takes_fewer_bytes_than_through_crossterms_backend() {
    use ratatui::backend::Backend;

    let frames = film(patience().press("d"));
    let (mut display, mut ours) = (felt::Display::default(), 0);
    display.frame(SIZE, |buffer| buffer.clone_from(&frames[0]));
    let mut theirs = Vec::new();
    for pair in frames.windows(2) {
        ours += display.frame(SIZE, |buffer| buffer.clone_from(&pair[1])).len();
        ratatui::backend::CrosstermBackend::new(&mut theirs).draw(pair[0].diff(&pair[1]).into_iter()).unwrap();
    }
    println!("{ours} bytes, for crossterm's {}", theirs.len());
    assert!(ours > 0 && ours < theirs.len());
}
