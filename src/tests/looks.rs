//! What a terminal is taken to be able to do, and the user's own theme and sprites.

use std::fs;

use super::screens::seated;
use super::{Harness, open};
use crate::games::sevens::Sevens;
use crate::tests::play_table;
use felt::parts::short_name;
use felt::{Abilities, Colour, Depth, Display, Look, Overrides, Paint, Theme};
use table::Wording;
use table::store::{Home, Settings};

fn abilities(environment: &str) -> Abilities {
    let value = |name: &str| environment.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    Abilities::detect(|name| value(name).map(str::to_owned))
}

#[test]
fn the_environment_decides_the_colours_and_the_characters() {
    for (environment, depth, wants_colour, has_unicode) in [
        ("TERM=xterm-256color COLORTERM=truecolor LANG=en_US.UTF-8", Depth::Full, true, true),
        ("TERM=tmux-256color LANG=id_ID.utf8", Depth::Of256, true, true),
        ("TERM=xterm-kitty", Depth::Of256, true, true),
        ("TERM=xterm LC_ALL=C LANG=en_US.UTF-8", Depth::Of16, true, false),
        ("TERM=linux LANG=de_DE.ISO-8859-1", Depth::Of16, true, false),
        ("TERM=vt100", Depth::Of16, false, false),
        ("TERM=xterm-256color NO_COLOR=1", Depth::Of256, false, true),
    ] {
        let found = abilities(environment);
        assert_eq!(
            (found.depth, found.wants_colour, found.has_unicode),
            (depth, wants_colour, has_unicode),
            "{environment}"
        );
    }
}

fn look_with(files: &[(&str, &str)], settings: &Settings, environment: &str) -> Look {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("themes")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    Look::new(&crate::ASSETS, abilities(environment), &Overrides::default(), settings, &Home(folder.path().into()))
}

#[test]
fn a_theme_that_was_chosen_wins_over_no_color() {
    let has_colour = |settings| look_with(&[], &settings, "NO_COLOR=1").theme.has_colour();
    assert!(!has_colour(Settings::default()));
    assert!(has_colour(Settings { theme_chosen: true, ..Settings::default() }));
    assert!(has_colour(Settings { theme: "light".into(), ..Settings::default() }));
}

#[test]
fn a_users_theme_is_read_and_a_wrong_one_gives_way_with_its_name_and_place() {
    let mine = Settings { theme: "mine".into(), ..Settings::default() };
    let with = |text| look_with(&[("themes/mine.ron", text)], &mine, "COLORTERM=truecolor");
    let good = with("\u{feff}(colours: {\r\n Cloth: \"#102030\" })");
    assert_eq!((good.theme.colour(Paint::Cloth), good.fault), (Colour::Full([16, 32, 48]), None));
    let usual = look_with(&[], &Settings::default(), "COLORTERM=truecolor").theme.colour(Paint::Cloth);
    for wrong in [
        "(colours: {\n Cloth: \"green\" })",
        "(colours: {\n Clot: \"#102030\" })",
        "(\ncolors: {})",
        "(colours: {\n Cloth: (\"#102030\", 1, 99) })",
    ] {
        let look = with(wrong);
        assert_eq!(look.theme.colour(Paint::Cloth), usual);
        assert!(look.fault.as_ref().unwrap().starts_with("themes/mine.ron: line 2, column"), "{:?}", look.fault);
    }
    assert!(look_with(&[], &mine, "").fault.unwrap().contains("unknown theme \"mine\""));
}

#[test]
fn wrong_sprites_give_way_with_their_name_and_place() {
    let fault = |text| look_with(&[("sprites.ron", text)], &Settings::default(), "").fault;
    assert_eq!(fault(r##"{"small hearts": ["#.#", ".#."]}"##), None);
    for (wrong, message) in [
        ("{\n\"A\": [\"##\", \"#\"]}", "sprites.ron: line 2"),
        ("{\n\"A\": [\"é#\"]}", "sprites.ron: line 2"),
        (r##"{"small harts": ["#"]}"##, "did you mean \"small hearts\""),
        (r##"{"A": ["..........#"]}"##, "\"A\" is larger"),
    ] {
        assert!(fault(wrong).unwrap().contains(message), "{:?}", fault(wrong));
    }
}

#[test]
fn a_terminal_shows_what_was_drawn_and_is_sent_nothing_for_the_same_frame() {
    let mut table = seated::<Sevens>("", 10);
    let (mut display, mut terminal) = (Display::default(), vt100::Parser::default());
    for _ in 0..4 {
        let picture = table.key(felt::Key::Enter).until("Your turn").frame(80, 24);
        terminal.process(display.frame((80, 24), |buffer| table.app.render(buffer)).as_bytes());
        for (cell, index) in picture.content.iter().zip(0..) {
            let shown = terminal.screen().cell(index / 80, index % 80).unwrap();
            let ratatui::style::Color::Rgb(red, green, blue) = cell.bg else { panic!() };
            assert_eq!((shown.contents(), shown.bgcolor()), (cell.symbol(), vt100::Color::Rgb(red, green, blue)));
        }
        assert_eq!(display.frame((80, 24), |buffer| table.app.render(buffer)), "");
    }
}

#[test]
fn long_names_stay_distinct() {
    let names = [
        "Alexandria the First",
        "Alexandria the Second",
        "Alexandria, first of all",
        "山田太郎山田太郎一",
        "山田太郎山田太郎二",
    ];
    let seats = names.map(|name| format!("(name: \"{name}\")")).join(",");
    let mut opened = None;
    let _harness = Harness::new(|context| {
        opened = Some(play_table(open::<Sevens>(&format!("(seats: [{seats}])")), None, &context.services));
        Box::new(crate::app::Lobby::new(context))
    });
    let mut table = opened.unwrap();
    let client = table.join(engine::SeatSet::EMPTY, Wording::Symbols, std::time::Instant::now());
    let scene = table.scene(client);
    for room in 6..20 {
        let short: std::collections::BTreeSet<String> =
            scene.all_seats().map(|seat| short_name(&scene, seat, room)).collect();
        assert!(short.len() == names.len() && short.iter().all(|name| felt::width(name) <= room), "{short:?}");
    }
}

#[test]
fn every_theme_gives_every_paint_and_only_one_is_colourless() {
    for (name, text) in crate::ASSETS.themes {
        let theme = Theme::read(text, crate::ASSETS.themes[0].1, Depth::Full).unwrap();
        assert_eq!(theme.has_colour(), *name != Theme::COLOURLESS);
        assert_eq!(matches!(theme.colour(Paint::Wager4), Colour::Full(_)), theme.has_colour());
    }
}

#[test]
fn a_colour_given_alone_finds_its_own_numbers() {
    let theme = |depth| Theme::read(r##"(colours: {Cloth: "#0000d7"})"##, crate::ASSETS.themes[0].1, depth).unwrap();
    let cloths = [Depth::Of256, Depth::Of16].map(|depth| theme(depth).colour(Paint::Cloth));
    assert_eq!(cloths, [Colour::Of256(20), Colour::Of16(12)]);
}
