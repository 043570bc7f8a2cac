//! At every size and with every number of seats, nothing leaves the felt, and no word lies under anything else.

use std::collections::BTreeSet;

use super::clients::Bench;
use super::{random_move, tables};
use crate::games::each_game;
use engine::Player;
use engine::testing::MatchOf;
use felt::{Art, Controls, Felt, Rect, Room, Screen, Sprite, wrapped};
use table::store::Settings;
use table::{Stage, Wording};

/// The felts of terminals from 40×24 to 250×70, wide and low or narrow and tall among them.
const SIZES: [(u16, u16); 19] = [
    (40, 19),
    (41, 22),
    (44, 24),
    (48, 31),
    (55, 19),
    (55, 27),
    (40, 64),
    (56, 21),
    (57, 22),
    (73, 27),
    (81, 30),
    (90, 33),
    (106, 37),
    (123, 41),
    (156, 47),
    (198, 67),
    (198, 21),
    (56, 67),
    (65, 40),
];

fn describe(sprite: &Sprite) -> String {
    match &sprite.art {
        Art::Caption(line) | Art::Line(line) => format!("{line:?}"),
        art => kind(art).into(),
    }
}

fn kind(art: &Art) -> &'static str {
    match art {
        Art::Card(_) => "a card",
        Art::Plate(_) => "a plate",
        Art::Button { .. } => "a button",
        Art::Chips(_) => "chips",
        Art::Dealer => "the dealer's button",
        Art::Counter { .. } => "a counter",
        // A single mark, such as the star on a card that counts, is meant to lie on something.
        Art::Caption(line) | Art::Line(line) if line.width() > 1 => "words",
        _ => "",
    }
}

/// The cells that it really writes on.
fn inked(sprite: &Sprite) -> Rect {
    match &sprite.art {
        Art::Caption(line) if line.width() <= sprite.area.width => {
            felt::centred(Rect { height: 1, ..sprite.area }, line.width(), 1)
        }
        _ => sprite.area,
    }
}

fn is_cut(sprite: &Sprite) -> bool {
    match &sprite.art {
        Art::Caption(line) if sprite.area.height > 1 => {
            wrapped([line.clone()], sprite.area.width).len() > sprite.area.height.into()
        }
        Art::Caption(line) | Art::Line(line) => line.width() > sprite.area.width,
        _ => false,
    }
}

pub fn faults(felt: &Felt, area: Rect, shows_banner: bool) -> Vec<String> {
    let solid: Vec<&Sprite> = felt.sprites.iter().filter(|sprite| !kind(&sprite.art).is_empty()).collect();
    let mut faults = Vec::new();
    for (index, sprite) in solid.iter().enumerate() {
        let name = describe(sprite);
        if area.intersection(inked(sprite)) != inked(sprite) {
            faults.push(format!("{name} leaves the felt"));
        }
        if is_cut(sprite) {
            faults.push(format!("{name} is cut"));
        }
        if shows_banner && name == "a card" && sprite.area.intersects(felt.banner) {
            faults.push("the result covers a card".into());
        }
        for other in solid[..index].iter().filter(|other| inked(other).intersects(inked(sprite))) {
            if [&name, kind(&other.art)] != ["a card"; 2] {
                faults.push(format!("{name} lies on {}", describe(other)));
            }
        }
    }
    faults
}

fn check<G: Screen>(position: &MatchOf<G>, is_watched: bool, found: &mut BTreeSet<String>) {
    let mut position = position.clone();
    let human = position.now().turn().unwrap_or_default();
    if !is_watched {
        position.seats[human.index()].player = Player::Human;
    }
    let humans = position.humans();
    let mut bench = Bench::seating(position, &[humans]);
    if bench.table.scene(bench.clients[0]).turn.is_none() {
        bench.table.tick(std::time::Instant::now());
    }
    let mut scene = bench.table.scene(bench.clients[0]);
    scene.wording = Wording::Symbols;
    let scene = scene.of::<G>();
    let mut controls = G::Controls::default();
    controls.arrive(&scene);
    for (width, height) in SIZES {
        let area = Rect::new(0, 1, width, height);
        let felt = G::felt(&controls, &scene, Room { area, settings: &Settings::default() });
        for fault in faults(&felt, area, scene.stage == Stage::Sheet) {
            found.insert(format!("{} at {width}x{height}, {} seats: {fault}", G::INFO.key, scene.seats()));
        }
    }
}

#[test]
#[ignore = "slow"]
fn nothing_overlaps_or_leaves_the_felt() {
    let mut found = BTreeSet::new();
    each_game!(G => for mut position in tables::<G>(6) {
        let dice = &mut position.seed.for_move(0, 0);
        loop {
            let choice = random_move(position.now(), dice);
            if choice.is_none() || dice.below(12) == 0 {
                check(&position, false, &mut found);
                check(&position, true, &mut found);
            }
            let Some(choice) = choice else { break };
            position.play(choice).unwrap();
        }
    });
    assert!(found.is_empty(), "{found:#?}");
}
