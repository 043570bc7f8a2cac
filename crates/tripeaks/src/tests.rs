//! The rules and the bots, in positions whose answers are known.

use super::*;
use engine::cards::CardSet;
use engine::testing::*;
use engine::{Deal, Detail, text};

#[test]
fn tripeaks_shapes_wrap_and_scoring() {
    let tiny = |rules: &str, moves: &str| {
        deal::<TriPeaks>(1, &format!("peaks: 1, rows: 2, {rules}"), &format!(r#"layout: "3 2 A K", moves: [{moves}]"#))
    };
    assert_eq!(
        (legal(&tiny("", "")), legal(&tiny("wrap: false", ""))),
        (vec!["take 2".to_owned(), "draw".to_owned()], vec!["draw".to_owned()])
    );
    let all = r#""take 2", "take 1", "take 0""#;
    assert_eq!((scores(&tiny("", all)), scores(&tiny(r#"scoring: "arcade""#, all))), (vec![6 + 30], vec![900 + 5000]));
    assert_eq!(
        [tiny("", ""), tiny("open: true", "")].map(|deal| deal.actor_view().unwrap().card(0).is_some()),
        [false, true]
    );
    for seed in 0..10 {
        let opened =
            open::<TriPeaks>(&format!("(seed: {seed}, rules: (winnable: true, wrap: false, peaks: 2, rows: 5))"));
        assert!(!played_out(opened.now().clone(), "branch-and-bound").outcome().unwrap().winners.is_empty());
    }
}

#[test]
fn greedy_loses_the_shipped_deal_that_branch_and_bound_wins() {
    let opened = open::<TriPeaks>(include_str!("../../../saves/tripeaks-greedy-loses.ron"));
    assert_eq!(
        ["greedy", "branch-and-bound"].map(|bot| played_out(opened.now().clone(), bot)
            .outcome()
            .unwrap()
            .winners
            .len()),
        [0, 1]
    );
}

#[test]
fn moves_are_read_as_people_write_them() {
    let first = deal::<TriPeaks>(1, "", &format!("layout: \"{}\"", CardSet::DECK));
    reads(&first, &["take the nine of diamonds", "9d", "take 9♦", "take 20"], Ok("take 20"));
    reads(&first, &["2c", "ace of spades"], Err("is not face up"));
}

#[test]
fn with_the_cards_face_up_it_wins_every_patience_that_can_be_won() {
    let mut patience = deal::<TriPeaks>(1, "open: true, winnable: true", "");
    while patience.turn().is_some() {
        patience.play(ask("expert", &patience)).unwrap();
    }
    assert!(!patience.outcome().unwrap().winners.is_empty());
}

#[test]
fn at_tri_peaks_each_finds_a_run_in_sight_that_clears_the_peaks() {
    fn clears(deal: &Deal<TriPeaks>, choice: crate::Move) -> bool {
        if choice == crate::Move::Draw {
            return false;
        }
        let next = after(deal, choice);
        match next.actor_view() {
            Some(view) => TriPeaks::legal(&view).into_iter().any(|choice| clears(&next, choice)),
            None => !next.outcome().unwrap().winners.is_empty(),
        }
    }
    never_errs::<TriPeaks>(
        "greedy",
        "",
        100,
        |deal| deal.actor_view().is_some_and(|view| view.left() == view.uncovered()),
        clears,
    );
}

#[test]
fn the_solver_clears_as_many_as_branch_and_bound_on_seeded_deals() {
    use crate::{Goal, Solver};
    for opened in tables::<TriPeaks>(40) {
        let mut deal = opened.now().clone();
        let ranks: Vec<_> = deal.cards.row().iter().flatten().map(|card| card.rank()).collect();
        let solution = Solver(deal.rules).solve(&ranks, Goal::Cards).unwrap();
        while deal.turn().is_some() {
            deal.play(ask("branch-and-bound", &deal)).unwrap();
        }
        assert_eq!(deal.played().iter().filter(|played| played.choice.to_string() != "draw").count(), solution.cleared);
    }
}

#[test]
fn the_last_step_gives_the_move_and_no_cut_could_have_done_better() {
    let mut cuts = 0;
    for seed in 0..12 {
        let table = open::<TriPeaks>(&format!("(seed: {seed}, rules: (peaks: 2, wrap: false))"));
        let deal = table.now();
        let view = deal.actor_view().unwrap();
        for bot in ["greedy", "branch-and-bound"] {
            let decision = decide(bot, deal, 1, Detail::Working);
            let choice = decision.choice.get();
            assert_eq!(choice, ask(bot, deal));
            assert_eq!(TriPeaks::judge(&view, choice), Ok(()));
            let working = decision.why.working.unwrap();
            let ending = match choice {
                Move::Take(place) => text!("Its move: take {}.", view.card(place).unwrap().face()),
                Move::Draw => "Its move: draw.".into(),
            };
            assert!(
                working.sentence(working.steps() - 1, &[]).written().ends_with(ending.written()),
                "{bot}, seed {seed}"
            );
            for step in std::iter::successors(working.next_landmark(0, 0), |&step| working.next_landmark(0, step)) {
                let sentence = working.sentence(step, &[]);
                let figures: Vec<usize> =
                    sentence.written().split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
                assert!(matches!(figures[..], [bound, best] if bound <= best), "{sentence:?}");
                cuts += 1;
            }
        }
    }
    assert!(cuts > 0);
}

const ORDERS: [&str; 4] = ["order=best", "order=depth", "order=breadth", "uncovered=-1:draws=-2:hope=50"];

/// Every order and bound clears as many as the solver, and breadth first wins in as few moves.
fn variants_match_the_solver(rules: &str, seeds: std::ops::Range<u64>, repeats: &str) {
    for seed in seeds {
        let deal = open::<TriPeaks>(&format!("(seed: {seed}, rules: ({rules}))")).now().clone();
        let ranks: Vec<_> = deal.cards.row().iter().flatten().map(|card| card.rank()).collect();
        let solution = Solver(deal.rules).solve(&ranks, Goal::Cards).unwrap();
        for (order, bound) in
            ORDERS.into_iter().flat_map(|order| ["stuck", "none", "tight"].map(|bound| (order, bound)))
        {
            let bot = format!("branch-and-bound:{order}:bound={bound}:repeats={repeats}");
            let played = played_out(deal.clone(), &bot);
            let takes = played.played().iter().filter(|played| played.choice != Move::Draw).count();
            assert_eq!(takes, solution.cleared, "{bot}, seed {seed}, {rules}");
            if order == "order=breadth" && solution.won {
                assert_eq!(played.played().len(), solution.moves.len(), "{bot}, seed {seed}, {rules}");
            }
        }
    }
}

#[test]
fn every_order_and_bound_clears_as_many_as_the_solver() {
    variants_match_the_solver("", 0..4, "drop");
    variants_match_the_solver("peaks: 2, wrap: false", 0..25, "drop");
    variants_match_the_solver("peaks: 1, rows: 5", 0..25, "drop");
    variants_match_the_solver("peaks: 1, rows: 3, wrap: false", 0..25, "keep");
}

#[test]
#[ignore = "takes minutes"]
fn every_order_and_bound_clears_as_many_as_the_solver_on_1000_deals() {
    variants_match_the_solver("", 0..1000, "drop");
}

#[test]
#[ignore = "slow"]
fn no_bound_is_below_what_can_be_cleared_and_the_tight_one_is_the_least() {
    use crate::bots::bound::Bound;
    let mut tighter = 0;
    for mut opened in tables::<TriPeaks>(25) {
        let (layout, dice) =
            (layout::Layout::new(&opened.now().rules, &opened.now().cards), &mut opened.seed.for_move(0, 0));
        while let Some(next) = random_move(opened.now(), dice) {
            let position = *opened.now().actor_view().unwrap().position();
            let takes = solver::shortest(&layout, &position).into_iter().filter(|&choice| choice != Move::Draw).count();
            let bounds = [Bound::Tight, Bound::Stuck, Bound::None].map(|bound| bound.at(&layout, &position));
            assert!(layout.cleared(&position) + takes <= bounds[0] && bounds.is_sorted(), "{position:?}");
            tighter += usize::from(bounds[0] < bounds[1]);
            opened.play(next).unwrap();
        }
    }
    assert!(tighter > 0);
}

#[test]
fn a_search_keeps_its_line_until_the_game_leaves_it() {
    use engine::{AnyDeal, Cancel, Mind, Player, Question};
    let mut deal = open::<TriPeaks>(include_str!("../../../saves/tripeaks-example.ron")).now().clone();
    let (question, cancel) = (Question::to(Player::bot("branch-and-bound")), Cancel::default());
    let think =
        |deal: &Deal<TriPeaks>| deal.decide(&question, Mind::new(Dice::new(0), &cancel, Detail::Working)).unwrap();
    let first = think(&deal);
    deal.play(first.choice.get()).unwrap();
    let second = think(&deal);
    assert!(first.why.working.is_some() && second.why.working.is_none());
    assert!(second.why.summary.written().starts_with("It keeps its line"));
    assert_ne!(second.choice.get::<Move>(), Move::Draw);
    deal.play(Move::Draw).unwrap();
    assert!(think(&deal).why.working.is_some());
}
