//! A snapshot of every screen, and what must hold of all of them.

use super::{Harness, ask, open, tables, text_of};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::games::truf::Truf;
use crate::tests::{id, page_of, play_table, replay_table};
use engine::testing::MatchOf;
use engine::{Game, Player};
use felt::{Key, Screen, Theme};

/// A seeded match of one deal or hand, with the textbook bot's moves made until `is_there`.
pub fn match_until<G: Game>(seats: &str, is_there: impl Fn(&MatchOf<G>) -> bool) -> MatchOf<G> {
    let mut game = open::<G>(&format!("(seed: 3, {seats})"));
    while !is_there(&game) && game.now().turn().is_some() {
        game.play(ask(G::OPPONENT, game.now())).unwrap();
    }
    game
}

fn is_humans_choice<G: Game>(game: &MatchOf<G>, after: usize) -> bool {
    game.cursor().moves >= after
        && game.now().forced().is_none()
        && game.now().turn().is_some_and(|seat| *game.player(seat) == Player::Human)
}

pub fn seated<G: Screen>(seats: &str, after: usize) -> Harness {
    Harness::playing(match_until::<G>(seats, |game| is_humans_choice(game, after)))
}

fn snapshot(name: &str, harness: &mut Harness) {
    insta::assert_snapshot!(name, format!("{}\n{}", harness.text(), text_of(&harness.frame(140, 40))));
    for (width, height) in [
        (0, 0),
        (1, 1),
        (40, 8),
        (40, 24),
        (44, 30),
        (79, 24),
        (80, 23),
        (81, 25),
        (99, 33),
        (110, 34),
        (117, 60),
        (200, 24),
        (140, 44),
        (300, 90),
    ] {
        harness.frame(width, height);
    }
    let look = |harness: &mut Harness, theme: &str, ascii| {
        harness.app.context.change_look(|settings| {
            (settings.theme, settings.ascii, settings.text_cards) = (theme.into(), ascii, theme != Theme::USUAL);
        });
        harness.frame(80, 24)
    };
    let plain = look(harness, Theme::COLOURLESS, true);
    let is_colourless = |colour| colour == ratatui::style::Color::Reset;
    assert!(
        text_of(&plain).is_ascii() && plain.content.iter().all(|cell| is_colourless(cell.fg) && is_colourless(cell.bg))
    );
    let marks = |picture| text_of(&picture).matches('?').count();
    assert_eq!(marks(plain), marks(look(harness, Theme::COLOURLESS, false)), "{name} has a symbol with no ASCII form");
    look(harness, Theme::USUAL, false);
}

fn game_screens<G: Screen>() {
    let name = |screen| format!("{}_{screen}", G::INFO.key);
    let mut table = seated::<G>("", if G::INFO.key == "holdem" { 0 } else { 14 });
    snapshot(&name("turn"), &mut table);
    snapshot(&name("help"), table.press("?"));

    let mut sheet = Harness::playing(match_until::<G>("", |_| false));
    snapshot(
        &name("ending"),
        sheet.until(if G::EXPERT.is_some() { "r review" } else { "Score sheet" }).until_thought(),
    );

    let mut watching = Harness::watching(&match_until::<G>("", |game| game.cursor().moves > 0));
    snapshot(&name("watch"), watching.until_thought());
    snapshot(&name("working"), watching.press("x"));
}

#[test]
fn tables_look_as_they_did() {
    each_game!(G => game_screens::<G>());
    snapshot("truf_grid", seated::<Truf>("", 0).key(Key::Up));
    snapshot(
        "holdem_nine_sizing",
        seated::<Holdem>(&format!("seats: {:?}", [&["human"][..], &["greedy"; 8]].concat()), 0).press("rp"),
    );
    snapshot(
        "sevens_eighteen_cards",
        &mut seated::<Sevens>(r#"seats: ["human", "bfs", "bfs"], deals: [(dealer: 2)]"#, 0),
    );
    snapshot("cover", &mut seated::<Sevens>(r#"seats: ["human", "human", "bfs"]"#, 0));
    snapshot("hint", seated::<Sevens>("", 14).press("h").until("Hint:"));
    let mut first_time = Harness::new(|context| {
        context.preferences.settings.introduced.clear();
        let table = play_table(match_until::<Truf>("", |_| true), None, &context.services);
        page_of(table, context)
    });
    snapshot("introduction", &mut first_time);
    let mut replay = Harness::at(|services| replay_table(match_until::<Sevens>("", |_| false), 0, None, services));
    snapshot("replay", replay.until_thought());
    let mut careless = match_until::<Truf>("", |_| true);
    while careless.now().turn().is_some() {
        careless.play(ask("random", careless.now())).unwrap();
    }
    let mut finished = Harness::playing(careless);
    snapshot("review", finished.until("r review").press("r").until("Your costliest decision").until_thought());
    finished.key(Key::Esc).until("Score sheet");
}

#[test]
fn a_review_opens_at_the_costliest_decision_though_the_first_was_a_slip_too() {
    let played = open::<Sevens>(include_str!("../../tests/frozen/2/home/tables/sevens-1.ron"));
    let page = Harness::playing(played).until("r review").press("r").until("Your costliest decision").text();
    assert!(page.contains("Mistake"), "{page}");
}

#[test]
fn the_lobby_looks_as_it_did() {
    let mut lobby = Harness::lobby();
    snapshot("lobby", lobby.until_thought());
    snapshot("form", lobby.key(Key::Enter).key(Key::Down).key(Key::Down));
    snapshot("setups", Harness::lobby().until_thought().key(Key::Up).key(Key::Enter).until("bigtwo-capsa"));
}

#[test]
fn a_spot_is_set_up_solved_walked_and_played() {
    let mut page = Harness::lobby();
    snapshot("solver_form", page.press("v"));
    let rows = [(1, "Ks 9d 7c 4h"), (2, "AA, 33"), (1, "QQ"), (1, "100"), (1, "100")];
    for (down, text) in rows {
        (0..down).for_each(|_| _ = page.key(Key::Down));
        page.key(if down == 2 || text == "QQ" { 't'.into() } else { Key::Enter });
        page.press(text).key(Key::Enter);
    }
    page.press("s").until("Solved");
    let draws_at_every_size = |page: &mut Harness| {
        (0..40).for_each(|step| _ = page.frame(80 + 3 * step, 24 + step));
    };
    for shown in ["value", "equity", "mix"] {
        draws_at_every_size(page.press("v").until(&format!("Big blind: {shown}")));
    }
    assert!(page.text().contains("Overpair      50%"), "{}", page.text());
    draws_at_every_size(page.press("1").until("Button to act").press("1").until("Choose the river"));
    page.key(Key::Enter).until("check › check › A♠ › Big blind to act").key(Key::Enter).until("Your move, with A");
    draws_at_every_size(page.press("1").until("You: check"));
    page.key(Key::Esc).until("Big blind to act").key(Key::Esc).until("set up a spot");
}

#[test]
fn the_solver_opens_from_a_hint_and_not_before() {
    let moves = r#"["call", "check", "check", "check", "check", "check", "bet 37"]"#;
    let game =
        open::<Holdem>(&format!(r#"(seed: 5, seats: ["human", "greedy"], deals: [(dealer: 0, moves: {moves})])"#));
    let mut table = Harness::playing(game);
    assert!(!table.until("call").press("o").until_thought().text().contains("solver"));
    table.wait(5000).press("h").until("o solver").press("o").until("Solved").until("bet 37 › You to act");
    table.key(Key::Esc).until("o solver");
    table.press("c").until("r review").press("r").until("review").until_thought();
    for _ in 0..7 {
        table.key(Key::Right).until_thought();
    }
    assert!(table.text().contains("Pot 77"), "{}", table.text());
    table.press("o").until("Solved").until("bet 37 › You to act");
}

fn every_table_draws_at_every_stage<G: Screen>() {
    for game in super::some_tables::<G>(10) {
        let mut played = game.clone();
        let dice = &mut game.seed.for_move(0, 0);
        while let Some(choice) = super::random_move(played.now(), dice) {
            played.play(choice).unwrap();
        }
        let mut table = Harness::watching(&played);
        for step in 0..40 {
            // The chances take long, so only some frames wait for them and for the bot's reasons.
            if step % 10 == 3 {
                table.until_thought();
            }
            table.key(Key::Right).wait(0);
            table.frame(80 + 7 * (step % 13), 24 + 3 * (step % 10));
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_mix_of_rules_and_seats_draws() {
    each_game!(G => every_table_draws_at_every_stage::<G>());
}

#[test]
fn every_size_from_nothing_up_draws() {
    let mut table = seated::<Holdem>("", 0);
    for (width, height) in (0..84).flat_map(|width| (0..27).map(move |height| (width, height))) {
        table.frame(width, height);
    }
    assert!(text_of(&table.frame(39, 30)).contains("Needs 40x24"));
}

#[test]
fn an_introduction_has_six_lines_that_fit_under_any_rules() {
    each_game!(G => for game in tables::<G>(30) {
        let lines = table::guide::introduction(id::<G>(), game.rules());
        let lines: Vec<String> = lines.iter().map(|row| row.line().written().into()).collect();
        assert!(lines.len() == 6 && lines.iter().all(|line| felt::width(line) <= 76 && !line.contains(['{', '['])), "{lines:#?}");
    });
}
