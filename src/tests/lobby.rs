//! The lobby's pages: the front page, the lists, the form, the settings and the help.

use std::fs;

use super::screens::seated;
use super::{Harness, open, text_of};
use crate::catalog::{Catalog, Draft, FormRow};
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::tests::id;
use felt::{Input, Key};
use table::store::{Settings, table_files, write_whole};

const FRIDAY: &str = r#"// Mine.
(game: "holdem", about: "Fridays.", seats: [(name: "Oma", player: "human"), "greedy"], seed: 7,
 deals: [(dealer: 0, hands: ["As Ks"], board: "2d 3d", moves: ["call"])])"#;

fn click_on<'a>(page: &'a mut Harness, label: &str) -> &'a mut Harness {
    let place = page.wait(600).find(label);
    page.click(place).until_thought()
}

fn setups_with_friday() -> Harness {
    let mut lobby = Harness::lobby();
    write_whole(&lobby.store().home.setups().join("friday.ron"), FRIDAY).unwrap();
    click_on(&mut lobby, "Setups").until("Fridays.");
    lobby
}

fn setup(page: &Harness, name: &str) -> String {
    fs::read_to_string(page.store().home.setups().join(format!("{name}.ron"))).unwrap()
}

fn names(draft: &Draft) -> Vec<String> {
    draft.seating().into_iter().map(|seat| seat.name).collect()
}

#[test]
fn every_page_lays_out_at_every_size() {
    let mut pages = seated::<Sevens>("", 0);
    pages.key(Key::Enter).key(Key::Esc).until("Continue");
    let shows = |page: &mut Harness, wanted: &str| {
        for (width, height) in [(80, 24), (81, 70), (250, 24), (99, 33), (120, 36), (160, 43), (200, 50), (250, 70)] {
            let text = text_of(&page.frame(width, height));
            assert!(text.contains(wanted) && !text.contains('…'), "{width}x{height}\n{text}");
        }
    };
    for game in crate::games::all() {
        shows(&mut pages, game.info().title);
    }
    for (button, wanted) in
        [("Setups", "Built in"), ("Your tables", "sevens-1"), ("Settings", "Theme"), ("poker", "Who plays")]
    {
        shows(click_on(&mut pages, button), wanted);
        shows(pages.press("?"), "Keys");
        pages.key(Key::Esc).key(Key::Esc).until_thought();
    }
    shows(pages.key(Key::Enter).key(Key::Right).key(Key::Right).key(Key::Right).key(Key::Right), "Indah");
}

#[test]
fn going_back_keeps_the_cursor() {
    let mut lobby = Harness::lobby();
    let on_truf = lobby.press("jjjk").text();
    assert!(lobby.key(Key::Enter).text().contains("Truf Pass · new table"));
    assert_eq!(lobby.key(Key::Esc).until_thought().text(), on_truf);
    let list = click_on(&mut lobby, "Setups").press("jj").input(Input::Wheel(1)).text();
    assert_eq!(lobby.press("w").key(Key::Esc).until_thought().text(), list);
}

#[test]
fn the_first_reading_stops_at_the_table_to_continue() {
    let mut table = seated::<Sevens>("", 0);
    for name in ["old", "older"] {
        let path = table.store().home.tables().join(format!("{name}.ron"));
        write_whole(&path, FRIDAY).unwrap();
        fs::File::options().write(true).open(path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let catalog = Catalog::latest(table.key(Key::Enter).store());
    assert_eq!((catalog.tables.len(), catalog.latest_unfinished().unwrap().name.as_str()), (1, "sevens-1"));
}

#[test]
fn a_setup_is_edited_with_its_deals_then_renamed_and_deleted() {
    let mut page = setups_with_friday();
    page.press("ejjnOpa").key(Key::Enter).key(Key::Enter).until("friday.ron");
    let (before, after) = (open::<Holdem>(FRIDAY), open::<Holdem>(&setup(&page, "friday")));
    assert_eq!([&after.seats[0].name, &after.seats[1].name, &after.about], ["Oma", "Opa", "Fridays."]);
    assert_eq!(
        (after.seed, after.cursor(), after.now().cards.hands()),
        (before.seed, before.cursor(), before.now().cards.hands())
    );
    assert!(page.app.context.preferences.settings.forms.is_empty());
    page.key(Key::Esc).until("Opa").press("rsunday").key(Key::Enter).until_thought();
    assert!(setup(&page, "sunday").contains("Opa"));
    assert!(table_files(&page.press("dy").store().home.setups()).is_empty());
}

#[test]
fn an_edited_setup_keeps_its_comments_and_what_was_written_by_hand_meanwhile() {
    let mut page = setups_with_friday();
    let path = page.store().home.setups().join("friday.ron");
    let text = "// Ours.\n(\n    game: \"holdem\", /* no limit */\n    seats: [\n        \"human\", // me\n        \
                \"greedy\", // Opa\n    ],\n    rules: (big_blind: 40), // since May\n)\n";
    write_whole(&path, text).unwrap();
    page.press("ejjnOpa").key(Key::Enter);
    write_whole(&path, &text.replace("40", "60")).unwrap();
    page.key(Key::Enter).until("friday.ron");
    let wanted = text.replace("40", "60").replace("\"greedy\"", "(name: \"Opa\", player: \"greedy\")");
    assert_eq!(setup(&page, "friday"), wanted);
}

#[test]
fn every_row_of_the_form_is_written_into_a_setup_as_it_was_changed() {
    fn check<G: engine::Game>(text: &str) {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (folder.path().join("a.ron"), format!("// First.\n{text}\n// Last."));
        let file = shell::TextFile { name: "a".into(), path: path.clone(), text };
        for (row, direction) in Draft::editing(&file).unwrap().rows().into_iter().flat_map(|row| [(row, -1), (row, 1)])
        {
            write_whole(&path, &file.text).unwrap();
            let mut draft = Draft::editing(&file).unwrap();
            draft.change(row, direction);
            let Ok(wanted) = draft.open() else { continue };
            draft.write(&path).unwrap();
            let written = std::fs::read_to_string(&path).unwrap();
            let found = open::<G>(&written);
            assert_eq!((&found.seats, found.rules()), (&wanted.seats, wanted.rules().of()), "{row:?}: {written}");
            assert!(written.starts_with("// First.") && written.ends_with("// Last."), "{written}");
        }
    }
    check::<Holdem>(r#"(game: "holdem")"#);
    check::<Holdem>(FRIDAY);
    check::<Holdem>(r#"(game: "holdem", preset: "cash", seats: ["human", "greedy", "greedy"], rules: (ante: 1))"#);
    check::<crate::games::sevens::Sevens>(r#"(game: "sevens", rules: (), seats: ["human", "bfs", "bfs"] /* three */)"#);
}

#[test]
fn a_change_that_a_setups_deals_cannot_take_is_not_saved() {
    let mut page = setups_with_friday();
    let three_hands = r#"(game: "holdem", seats: ["human", "greedy", "greedy"], deals: [(dealer: 2)])"#;
    write_whole(&page.store().home.setups().join("friday.ron"), three_hands).unwrap();
    page.press("e").key(Key::Left).key(Key::Enter).until("there is no dealer 2");
    assert_eq!(setup(&page, "friday"), three_hands);
}

#[test]
fn a_built_in_setup_is_saved_as_a_copy_and_never_over_another() {
    let mut page = setups_with_friday();
    page.press("je").key(Key::Enter).press("friday").key(Key::Enter).until("already there");
    page.press("2").key(Key::Enter).until("friday2.ron");
    assert!(setup(&page, "friday") == FRIDAY && setup(&page, "friday2").contains("bigtwo"));
}

#[test]
fn an_opened_file_is_kept_as_it_was_written() {
    let mut lobby = Harness::lobby();
    let path = lobby.store().home.0.join("gift.ron");
    fs::write(&path, FRIDAY).unwrap();
    click_on(&mut lobby, "Open a file").input(Input::Paste(path.display().to_string())).key(Key::Enter).until("hand 1");
    lobby.key(Key::Esc).until("s keeps").press("s").key(Key::Enter).until("Saved as");
    assert_eq!(setup(&lobby, "gift"), FRIDAY);
}

#[test]
fn names_stay_with_their_seats_and_are_remembered() {
    let mut settings = Settings::default();
    let mut draft = Draft::load(id::<Holdem>(), &settings);
    draft.rename(5, "Oma").unwrap();
    assert!(draft.rename(1, " Oma ").is_err() && draft.rename(1, &"x".repeat(41)).is_err());
    draft.set(FormRow::Player(0), "greedy").unwrap();
    assert_eq!(names(&draft), ["Joko", "Ayu", "Budi", "Citra", "Dewi", "Oma"]);
    draft.set(FormRow::Player(0), "human").unwrap();
    draft.rename(0, "Sam").unwrap();
    draft.change(FormRow::Seats, -1);
    draft.remember_in(&mut settings);
    let mut draft = Draft::load(id::<Holdem>(), &settings);
    draft.change(FormRow::Seats, 1);
    assert_eq!(names(&draft), ["Sam", "Ayu", "Budi", "Citra", "Dewi", "Oma"]);
    assert_eq!(settings.name, "Sam");
}

#[test]
fn ones_own_name_sits_down_at_a_setup_even_if_a_bot_had_it() {
    let mut lobby = Harness::lobby();
    click_on(&mut lobby, "● You").press("Ayu").key(Key::Enter);
    click_on(&mut lobby, "Setups").key(Key::Enter).press("smine").key(Key::Enter).store().flush();
    let save = fs::read_to_string(lobby.store().home.tables().join("mine.ron")).unwrap();
    assert!(
        save.contains(r#"(name: "Ayu", player: "human")"#) && save.matches(r#"name: "Ayu""#).count() == 1,
        "{save}"
    );
}

#[test]
fn a_setting_is_kept_and_wins_over_the_command_line() {
    let mut page = Harness::lobby();
    page.app.context.overrides.theme = Some("light".into());
    page.app.context.change_look(|_| {});
    click_on(click_on(&mut page, "Settings").press("j"), "›").press("jjj ").store().flush();
    let kept = Settings::load(&page.store().home).unwrap();
    assert!(kept.theme == "mono" && kept.theme_chosen && kept.motion);
    assert!(!page.app.context.look.theme.has_colour() && page.app.context.look.has_motion);
}

#[test]
fn a_damaged_save_is_said_and_left_as_it_is() {
    let mut lobby = Harness::lobby();
    let path = lobby.store().home.tables().join("torn.ron");
    write_whole(&path, "(game: ").unwrap();
    click_on(&mut lobby, "Your tables").until("This file is damaged").key(Key::Enter).until("does not open");
    lobby.key(Key::Esc).until("The save torn is damaged");
    assert_eq!(fs::read_to_string(path).unwrap(), "(game: ");
}

#[test]
fn a_wrong_theme_is_said() {
    let mut lobby = Harness::lobby();
    lobby.app.context.change_look(|settings| settings.theme = "plaid".into());
    assert!(lobby.text().contains("plaid"));
}

#[test]
fn help_opens_on_the_rules_and_has_the_house_rules_in_words() {
    let mut help = Harness::lobby();
    let start = help.press("j?").text();
    assert!(start.contains("Big Two · help") && start.contains("Goal") && start.contains("more below"));
    assert!(!help.key(Key::End).text().contains("more below"));
    assert!(help.key(Key::Tab).text().contains("Keys that work now"));
    assert!(help.key(Key::End).text().contains("any other key skips a wait"));
    assert!(click_on(&mut help, "House rules").text().contains("♦ ♣ ♥ ♠"));
    assert!(help.key(Key::Esc).key(Key::Up).press("?").text().contains("Keys that work now"));
}

#[test]
fn a_games_level_is_changed_in_the_lobby_and_kept() {
    let mut lobby = Harness::lobby();
    assert!(lobby.press("jll").text().contains("●●○○ casual"));
    lobby.store().flush();
    let kept = Settings::load(&lobby.store().home).unwrap();
    assert_eq!(kept.forms["bigtwo"].players, ["human", "casual", "casual", "casual"]);
    assert!(lobby.key(Key::Enter).press("l").text().contains("Big Two against club. Plans most moves"));
    assert!(lobby.press("jj").key(Key::Right).key(Key::Esc).until_thought().text().contains("mixed bots"));
    assert!(!lobby.press("lllll").text().contains("●○"), "after the expert come the textbook bots again");
}

#[test]
fn the_form_offers_the_levels_in_order_and_a_new_seat_has_the_tables() {
    let mut draft = Draft::load(super::id::<Sevens>(), &Default::default());
    draft.set_level("Novice").unwrap();
    draft.change(FormRow::Seats, 1);
    let mut offered = Vec::new();
    for _ in 0..8 {
        offered.push(draft.describe(FormRow::Player(4)).1.written().to_owned());
        draft.change(FormRow::Player(4), 1);
    }
    assert_eq!(offered, ["novice", "casual", "club", "expert", "bfs", "greedy", "random", "human"]);
}
