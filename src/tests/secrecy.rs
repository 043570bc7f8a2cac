//! Swapping two cards that a seat cannot see changes neither its view, nor its screen, nor its bot's move.

use super::clients::Bench;
use super::{Harness, ask, random_move, some_tables, tables};
use crate::games::each_game;
use crate::tests::page_of;
use engine::testing::{MatchOf, Secrets, twin};
use engine::text::Text;
use engine::{AnyMove, Deal, Eye, Game, Player, Seat, SeatSet, Sight, text};
use felt::Screen;
use table::Command;

fn view_of<G: Game>(deal: &Deal<G>, seat: Seat) -> serde_json::Value {
    super::described::<G>(&deal.view(Eye::of(seat)))
}

fn screen<G: Screen>(opened: &MatchOf<G>, deal: &Deal<G>, seat: Seat) -> felt::Buffer {
    let mut seats = opened.seats.clone();
    seats[seat.index()].player = Player::Human;
    Harness::playing(MatchOf::new(seats, opened.seed, deal.clone())).frame(80, 24)
}

/// All that a second client is given when the deal's last move is made at a table.
fn given_to<G: Screen>(opened: &MatchOf<G>, deal: &Deal<G>, seat: Seat) -> Text {
    let Some(last) = deal.played().last().filter(|last| last.seat != seat) else { return Text::default() };
    let mut seats = opened.seats.clone();
    for human in [seat, last.seat] {
        seats[human.index()].player = Player::Human;
    }
    let before = MatchOf::new(seats, opened.seed, deal.rewound(deal.played().len() - 1));
    let at = before.cursor();
    let is_forced = before.now().forced_pass().is_some();
    let mut bench = Bench::seating(before, &[SeatSet::of(last.seat), SeatSet::of(seat)]);
    if is_forced {
        bench.table.tick(std::time::Instant::now());
    } else {
        bench.send(0, Command::Play { at, choice: AnyMove::new(last.choice) }).unwrap();
    }
    let events = bench.events(1);
    let scene = bench.table.scene(bench.clients[1]);
    assert_eq!(scene.cursor().moves, deal.played().len());
    let scene = scene.of::<G>();
    let hands: Vec<_> = scene.all_seats().map(|holder| G::held(&scene, holder)).collect();
    text!(
        "{events:?} {hands:?} {:?} {}",
        [G::position(&scene), G::details(&scene), G::consequences(&scene)],
        scene.status()
    )
}

/// Every frame of the deal's last move as the seat sees it, or of the dealing where no move has been made.
fn frames<G: Screen>(opened: &MatchOf<G>, deal: &Deal<G>, seat: Seat) -> Vec<felt::Buffer> {
    let mut seats = opened.seats.clone();
    seats[seat.index()].player = Player::Human;
    let mut recorded = MatchOf::new(seats, opened.seed, deal.clone());
    recorded.seek(engine::Cursor { deal: 0, moves: deal.played().len().saturating_sub(1) });
    let mut table = Harness::new(|context| {
        context.overrides.motion = None;
        context.change_look(|_| {});
        let table = table::Table::as_seen(super::id::<G>(), recorded.into(), false, &context.services);
        page_of(table, context)
    });
    let mut frames = super::motion::film(&mut table);
    if !deal.played().is_empty() {
        frames.extend(super::motion::film(table.key(felt::Key::Right)));
    }
    frames
}

/// Gives how many positions it compared.
fn nothing_leaks<G: Secrets + Screen>(tables: Vec<MatchOf<G>>) -> usize {
    let mut compared = 0;
    for opened in tables {
        let (mut deal, dice) = (opened.now().clone(), &mut opened.seed.for_move(0, 0));
        while let Some(choice) = random_move(&deal, dice) {
            let anybody = Seat::new(dice.below(opened.seats.len() as u64) as usize);
            for seat in [deal.turn().unwrap(), anybody] {
                let Some(twin) = twin(&deal, seat, dice) else { continue };
                compared += 1;
                assert_eq!(view_of(&twin, seat), view_of(&deal, seat));
                if compared % 5 == 0 {
                    assert_eq!(given_to(&opened, &twin, seat), given_to(&opened, &deal, seat));
                }
                if compared % 97 == 1 {
                    assert!(frames(&opened, &twin, seat) == frames(&opened, &deal, seat), "a frame of motion differs");
                }
                if compared % 7 == 0 {
                    assert_eq!(screen(&opened, &twin, seat), screen(&opened, &deal, seat));
                }
                for bot in G::BOTS
                    .iter()
                    .filter(|bot| bot.sight == Sight::Own && deal.turn() == Some(seat) && compared % 3 == 0)
                {
                    assert_eq!(ask(super::hasty(bot.name), &twin), ask(super::hasty(bot.name), &deal), "{}", bot.name);
                }
            }
            deal.play(choice).unwrap();
        }
    }
    compared
}

#[test]
fn nothing_depends_on_an_unseen_card_at_a_first_table() {
    each_game!(G => assert!(nothing_leaks::<G>(vec![tables::<G>(0).remove(0)]) > 0, "{}", G::INFO.title));
}

#[test]
#[ignore = "slow"]
fn no_view_screen_or_bot_depends_on_an_unseen_card() {
    each_game!(G => assert!(nothing_leaks::<G>(some_tables::<G>(20)) > 200, "{}", G::INFO.title));
}
