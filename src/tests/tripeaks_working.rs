//! How the Tri-Peaks bots show their working.

use super::{Harness, ask, open, text_of};
use crate::{
    cards::Seed,
    engine::{Agent, Cancel, Detail, Game, Player},
    games::tripeaks::{Move, TriPeaks},
    ui::Key,
};

#[test]
fn the_last_step_gives_the_move_and_no_cut_could_have_done_better() {
    let mut cuts = 0;
    for seed in 0..12 {
        let table = open::<TriPeaks>(&format!("(seed: {seed}, rules: (peaks: 2, wrap: false))"));
        let deal = &table.deals()[0];
        let view = deal.actor_view().unwrap();
        for bot in ["greedy", "branch-and-bound"] {
            let agent = Agent::<TriPeaks>::of(&Player::read::<TriPeaks>(bot).unwrap(), &Default::default()).unwrap();
            let decision = agent.decide(deal, Seed(1), 0, &Cancel::default(), Detail::Working).unwrap();
            assert_eq!(decision.choice, ask(bot, deal));
            assert_eq!(TriPeaks::judge(&view, decision.choice), Ok(()));
            let working = decision.why.working.unwrap();
            let ending = match decision.choice {
                Move::Take(place) => format!("Its move: take {}.", view.card(place).unwrap().face()),
                Move::Draw => "Its move: draw.".into(),
            };
            assert!(working.sentence(working.steps() - 1, &[]).ends_with(&ending), "{bot}, seed {seed}");
            for step in std::iter::successors(working.next_landmark(0, 0), |&step| working.next_landmark(0, step)) {
                let sentence = working.sentence(step, &[]);
                let figures: Vec<usize> = sentence.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
                assert!(matches!(figures[..], [bound, best] if bound <= best), "{sentence}");
                cuts += 1;
            }
        }
    }
    assert!(cuts > 0);
}

#[test]
fn steps_are_drawn_at_every_size() {
    for (bot, section) in [("branch-and-bound", "Best line so far"), ("greedy", "Greedy")] {
        for rules in ["()", "(peaks: 1, rows: 2)", "(peaks: 4)", "(peaks: 2, rows: 5)"] {
            let mut table =
                Harness::watching(&open::<TriPeaks>(&format!(r#"(seed: 3, seats: ["{bot}"], rules: {rules})"#)));
            table.until_thought().press("x");
            table.until("Step 1 of");
            for key in [Key::Right, Key::Char('b'), Key::Tab, Key::End] {
                table.key(key);
                for (width, height) in [(80, 24), (80, 70), (250, 24), (140, 40), (250, 70)] {
                    let text = text_of(&table.frame(width, height));
                    assert!(text.contains(section) && text.contains("waste"), "{text}");
                }
            }
        }
    }
}
