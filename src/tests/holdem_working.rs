//! The workings of the tracker and of hold'em's `greedy`: their sums, their diagrams, and the ways into them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::clients::Bench;
use super::layouts::faults;
use super::{Harness, ask, open, random_move, tables};
use crate::games::holdem::bots::working::{Estimate, Step};
use crate::games::holdem::tracker::{Audit, Inference, Note};
use crate::games::holdem::{Holdem, Move, tracker};
use engine::cards::CardSet;
use engine::testing::MatchOf;
use engine::{Deal, Detail, Eye, Seat, Working};
use felt::{Key, Line, Rect, Room, Screen, wrapped};
use table::Wording;
use table::store::Settings;

const EXAMPLE: &str = include_str!("../../saves/holdem-example.ron");
/// The viewer is to act, after a raise and a call.
const RAISED: &str =
    r#"(seats: ["human", "greedy", "greedy"], seed: 3, deals: [(dealer: 1, moves: ["raise 60", "call"])])"#;

fn greedy_working(deal: &Deal<Holdem>) -> (Move, Arc<dyn Working>) {
    let decision = engine::testing::decide("greedy", deal, 1, Detail::Working);
    (decision.choice.get(), decision.why.working.unwrap())
}

fn tracked(deal: &Deal<Holdem>, seat: Seat) -> (Audit, Inference) {
    let view = deal.view(Eye::of(seat));
    let moves = || view.moves().map(|(_, choice)| choice);
    (Audit::of(view.setup(), moves(), seat), Audit::working(view.setup(), moves(), seat, view.unit()))
}

/// Every position of one hand at each kind of table. Half the moves are random, so that all kinds come up.
fn positions(mixes: u64) -> Vec<MatchOf<Holdem>> {
    let mut positions = Vec::new();
    for mut position in tables::<Holdem>(mixes) {
        let dice = &mut position.seed.for_move(0, 0);
        while let Some(choice) = random_move(position.now(), dice) {
            positions.push(position.clone());
            position.play(if dice.below(4) == 0 { choice } else { ask("greedy", position.now()) }).unwrap();
        }
        positions.push(position);
    }
    positions
}

#[test]
fn greedy_plays_the_move_that_its_samples_and_answers_lead_to() {
    for position in positions(6).iter().filter(|position| position.now().turn().is_some()) {
        let (choice, working) = greedy_working(position.now());
        let estimate = working.as_type::<Estimate>().unwrap();
        assert_eq!(choice, ask("greedy", position.now()));
        assert_eq!(estimate.steps.last(), Some(&Step::Chose(choice)));
        let mut total = 0;
        for sample in &estimate.samples {
            total += sample.won;
            assert_eq!(sample.total, total);
            let dealt = estimate.seven(sample, estimate.hand) | sample.holes.iter().copied().collect::<CardSet>();
            assert_eq!(dealt.len(), 7 + 2 * estimate.rivals);
        }
        let share = estimate.share(estimate.samples.len()) + 1e-9;
        assert_eq!(estimate.answers.is_strong, share >= estimate.bar());
        assert_eq!(estimate.answers.is_priced_in, share >= estimate.price());
    }
}

#[test]
fn greedy_shows_the_same_working_whatever_the_unseen_cards_are() {
    let told = |theirs: &str, board: &str| {
        let deal = format!(
            r#"(seats: ["human", "greedy"], deals: [(dealer: 0, hands: ["As 9h", "{theirs}"], board: "{board}")])"#
        );
        format!("{:?}", greedy_working(open::<Holdem>(&deal).now()).1)
    };
    assert_eq!(told("Kd Kc", "2c 7d 9c 3s Ks"), told("7c 2d", "Ah Ad 9c 4s 5s"));
}

#[test]
fn the_trackers_steps_are_its_log_and_explain_every_chip() {
    for position in positions(20).iter().filter(|position| position.now().turn().is_none()) {
        for seat in Seat::all(position.seats.len()) {
            let (audit, inference) = tracked(position.now(), seat);
            assert_eq!(inference.lines().map(|(_, line)| line).collect::<Vec<_>>(), audit.inferred);
            let mut left = 0;
            for stage in &inference.stages {
                match stage.note {
                    Note::Looked(_) => left = stage.all_fallen(),
                    Note::Inferred(tracker::Step::Act { paid, .. }) => left -= paid,
                    Note::Settled => assert_eq!(left, 0),
                    _ => {}
                }
                assert_eq!(stage.all_unexplained(), left);
            }
            assert_eq!(inference.stages.last().unwrap().note, Note::Settled);
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_step_lays_out_and_its_sentence_fits_two_rows() {
    let mut found = BTreeSet::new();
    let large = open(include_str!("../../tests/faults/large-amounts.ron"));
    let chosen = positions(2)
        .into_iter()
        .enumerate()
        .filter(|(index, position)| index % 7 == 0 || position.now().turn().is_none());
    for position in chosen.map(|(_, position)| position).chain([large]) {
        let working: Arc<dyn Working> = match position.now().turn() {
            Some(_) => greedy_working(position.now()).1,
            None => Arc::new(tracked(position.now(), Seat::new(0)).1),
        };
        let humans = position.humans();
        let bench = Bench::seating(position, &[humans]);
        let mut scene = bench.table.scene(bench.clients[0]);
        scene.wording = Wording::Symbols;
        let diagram = Holdem::diagram(working.as_ref()).unwrap();
        for step in 0..working.steps() {
            let sentence = working.sentence(step, &scene.names());
            assert!(wrapped([Line::plain(&sentence)], 78).len() <= 2, "{sentence:?}");
            for (width, height) in [(56, 19), (73, 25), (70, 28), (106, 35), (198, 65), (198, 19), (56, 65)] {
                let area = Rect::new(0, 1, width, height);
                let felt = diagram.felt(step, &scene, Room { area, settings: &Settings::default() });
                found.extend(faults(&felt, area, false).into_iter().map(|fault| format!("{width}x{height}: {fault}")));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_line_of_the_log_opens_at_its_own_step_by_click_and_by_key() {
    let mut table = Harness::playing(open::<Holdem>(RAISED));
    let line = table.until("Your turn").find("✓ Ayu");
    let by_click = table.click(line).text();
    assert!(by_click.contains("Ayu's stack has 60 to explain, which is 40 more than is owed"), "{by_click}");
    assert_eq!(table.key(Key::Esc).press("t").key(Key::Up).key(Key::Enter).text(), by_click);
    assert!(table.key(Key::Esc).press("tt").text().contains("has 50 to explain, which is just what is owed"));
    assert!(table.key(Key::Esc).press("t").key(Key::Esc).text().contains("Your turn"));
}

#[test]
fn the_example_ends_with_no_chip_left() {
    let (_, inference) = tracked(open::<Holdem>(EXAMPLE).now(), Seat::new(4));
    let told = (&inference as &dyn Working).told(&["Ali", "Surya", "Doni", "Phil", "Rika"]);
    assert!(
        told.iter()
            .any(|line| line.written().contains("Phil's stack has 325 to explain") && line.written().contains("a bet")),
        "{told:#?}"
    );
    assert!(told.last().unwrap().written().contains("No chip is left"));
}

#[test]
fn a_look_that_no_story_fits_says_so_and_adds_no_line() {
    let heads_up = open::<Holdem>(r#"(seats: ["human", "greedy"], deals: [(dealer: 0)])"#);
    let view = heads_up.now().view(Eye::of(Seat::new(0)));
    // A hand history may hold a fold where a check was free.
    let inference = Audit::working(view.setup(), [Move::Call, Move::Fold], Seat::new(0), view.unit());
    assert_eq!(inference.lines().count(), 0);
    assert!(inference.sentence(inference.steps() - 1, &["You", "Ayu"]).written().starts_with("No story fits"));
}
