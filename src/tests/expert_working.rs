//! The expert's working tells its real thought, fits every size, and holds only what its seat may know.

use super::clients::Bench;
use super::layouts::faults;
use super::{Harness, ask, open, random_move, tables, text_of};
use crate::games::sevens::Sevens;
use crate::tests::id;
use engine::cards::Seed;
use engine::expert::{Subject, Weighing};
use engine::testing::{MatchOf, Secrets, twin};
use engine::{AnyDeal, Cancel, Deal, Decision, Detail, Failure, Game, Mind, Player, Question, SeatSet, text};
use felt::{Buffer, Diagram, Key, Rect, Room, Screen, width};
use table::store::Settings;

/// What a working has of terminals from 80×24 to 250×70.
const SIZES: [(u16, u16); 7] = [(56, 19), (73, 25), (90, 31), (106, 35), (198, 65), (198, 19), (56, 65)];
const QUICK_EXPERT: &str = "expert:5";
const POSITIONS: usize = 10;

fn think<G: Game>(deal: &Deal<G>) -> Decision {
    engine::testing::decide(QUICK_EXPERT, deal, 1, Detail::Working)
}

/// A few, from early and late in deals under various rules.
fn positions<G: Game>() -> Vec<MatchOf<G>> {
    let mut positions = Vec::new();
    for mut position in tables::<G>(3) {
        let dice = &mut position.seed.for_move(0, 0);
        while let Some(choice) = random_move(position.now(), dice) {
            if position.cursor().moves == 0 || dice.below(16) == 0 {
                positions.push(position.clone());
            }
            position.play(choice).unwrap();
        }
    }
    let stride = positions.len().div_ceil(POSITIONS);
    positions.into_iter().rev().step_by(stride).collect()
}

fn check_shares(weighing: &Weighing) {
    let Some(guessing) = weighing.guessing else { return };
    for round in &weighing.rounds {
        let belief = round.belief.as_ref().unwrap();
        assert_eq!(belief.guesses, round.guesses);
        let totals: Vec<usize> = match guessing.subject {
            Subject::Cards { .. } => {
                let total = |bit: u8| belief.places().map(|place| belief.percent(place, bit.into())).sum();
                belief.unseen().iter().map(|card| total(card.bit())).collect()
            }
            Subject::Ranks => {
                let next = belief.places().filter(|&place| place == Subject::NEXT_DRAW);
                next.map(|place| (0..13).map(|rank| belief.percent(place, rank)).sum()).collect()
            }
        };
        // Each share is rounded by itself.
        assert!(totals.iter().all(|total| total.abs_diff(100) <= 6), "{totals:?}");
    }
}

fn tells_its_move<G: Screen>() {
    for position in positions::<G>() {
        let deal = position.now();
        let decision = think(deal);
        assert_eq!(decision.choice.get::<G::Move>(), ask(QUICK_EXPERT, deal));
        let working = decision.why.working.unwrap();
        let weighing = working.as_type::<Weighing>().inspect(|weighing| check_shares(weighing));
        let diagram = weighing.map_or_else(|| G::diagram(&*working).unwrap(), |weighing| weighing as &dyn Diagram);

        let bench = Bench::seating(position.clone(), &[SeatSet::of(deal.turn().unwrap())]);
        let scene = bench.table.scene(bench.clients[0]);
        let label = G::label(&deal.actor_view().unwrap(), decision.choice.get());
        assert!(
            working
                .sentence(working.steps() - 1, &scene.names())
                .written()
                .ends_with(text!("Its move: {label}.").written())
        );
        for step in 0..working.steps() {
            let sentence = working.sentence(step, &scene.names());
            assert!(width(&sentence) <= 150, "{sentence:?}");
            for (across, down) in SIZES {
                let area = Rect::new(0, 1, across, down);
                let felt = diagram.felt(step, &scene, Room { area, settings: &Settings::default() });
                assert_eq!(faults(&felt, area, false), [""; 0], "{} at {across}x{down}", G::INFO.key);
            }
        }
    }
}

#[test]
fn the_working_ends_on_the_move_and_fits() {
    super::each_coached_game!(G => tells_its_move::<G>());
}

/// Every step that a seated player's `x` shows.
fn frames<G: Screen>(position: &MatchOf<G>, deal: &Deal<G>) -> Vec<Buffer> {
    let mut seats = position.seats.clone();
    seats[deal.turn().unwrap().index()].player = Player::Human;
    let mut table = Harness::playing(MatchOf::new(seats, position.seed, deal.clone()));
    table.until_thought().press("x").until("Step 1 of");
    let mut frames = vec![table.frame(80, 24)];
    while !table.text().contains("move:") {
        frames.push(table.key(Key::Right).frame(80, 24));
    }
    frames.push(table.frame(140, 40));
    frames
}

fn keeps_secrets<G: Secrets + Screen>() {
    let mut compared = 0;
    for position in positions::<G>() {
        let deal = position.now();
        let Some(twin) = twin(deal, deal.turn().unwrap(), &mut position.seed.for_move(1, 0)) else { continue };
        let names: Vec<&str> = position.seats.iter().map(|seat| seat.name.as_str()).collect();
        let [one, other] = [deal, &twin].map(|deal| think(deal).why.working.unwrap());
        assert_eq!(one.told(&names), other.told(&names));
        assert_eq!(format!("{one:?}"), format!("{other:?}"));
        if deal.forced().is_none() {
            if compared == 1 {
                assert!(frames(&position, deal) == frames(&position, &twin), "a frame of {} differs", G::INFO.title);
            }
            compared += 1;
        }
    }
    assert!(compared >= 3, "only {compared} positions of {} were compared", G::INFO.title);
}

#[test]
fn swapping_unseen_cards_changes_no_sentence_or_frame() {
    super::each_coached_game!(G => keeps_secrets::<G>());
}

#[test]
fn every_bot_has_something_to_show_for_a_forced_move_and_a_free_one() {
    // Only the seven of spades may open, and the next seat has a choice.
    for (moves, is_forced) in [("", true), (r#""7s""#, false)] {
        let mut position = open::<Sevens>(&format!(
            r#"(seats: ["random", "random", "random"], seed: 1, deals: [(hands: ["7s", "7h 7d 8s 6s", ""], moves: [{moves}])])"#
        ));
        assert_eq!(position.now().forced().is_some(), is_forced);
        for (bot, wanted) in [("random", "at random"), (QUICK_EXPERT, "Step 1 of")] {
            let seat = position.now().turn().unwrap();
            position.seats[seat.index()].player = Player::read(id::<Sevens>(), bot).unwrap();
            let mut table = Harness::watching(&position);
            for _ in position.now().played() {
                table.until_thought().key(Key::Right);
            }
            let text = text_of(&table.until_thought().press("x").until_thought().frame(140, 40));
            assert!(text.contains(wanted), "{text}");
        }
    }
}

fn stops_when_cancelled<G: Game>() {
    let (cancel, opened) = (Cancel::default(), &tables::<G>(0)[0]);
    cancel.raise();
    let question = Question::to(Player::read(id::<G>(), "expert:10000").unwrap());
    let mind = Mind::new(Seed(1).for_move(0, 0), &cancel, Detail::Silent);
    assert!(matches!(AnyDeal::decide(opened.now(), &question, mind), Err(Failure::Cancelled)));
}

#[test]
fn the_expert_can_be_cancelled() {
    super::each_coached_game!(G => stops_when_cancelled::<G>());
}
