//! The coach's reasons. Each game's file checks its own facts, on the positions that are made here.

use super::{ask, hasty, tables};
use crate::{
    cards::Seed,
    engine::{Cancel, Deal, Detail, Game, Mind, expert::Counsel},
};

/// What the coach says to the seat to act, from few samples.
pub fn counsel<G: Game>(deal: &Deal<G>) -> Counsel<G::Move> {
    let cancel = Cancel::default();
    let mut mind = Mind::new(Seed(1).for_move(0, deal.moves().len()), &cancel, Detail::Silent).with_effort(5);
    Counsel::of::<G>(&deal.actor_view().unwrap(), None, &mut mind).unwrap()
}

/// Every position with a choice in a deal by this bot, at each preset and number of seats and at seeded mixes of
/// house rules.
pub fn decisions<G: Game>(bot: &str, mixes: u64) -> Vec<Deal<G>> {
    let mut decisions = Vec::new();
    for table in tables::<G>(mixes) {
        let mut deal = table.now().clone();
        while deal.turn().is_some() {
            if deal.forced().is_none() {
                decisions.push(deal.clone());
            }
            deal.play(deal.forced().unwrap_or_else(|| ask(hasty(bot), &deal))).unwrap();
        }
    }
    decisions
}

/// Prints the advice at so many of the positions, for reading with `--nocapture`, and demands a reason for nine in ten.
pub fn nine_hints_in_ten_have_a_reason<G: Game>(decisions: &[Deal<G>], sample: usize) {
    use crate::engine::Notation;
    let names = ["North", "East", "South", "West", "Eka", "Fitri", "Gita", "Hadi", "Indra", "Joko"];
    let sampled: Vec<&Deal<G>> = decisions.iter().step_by((decisions.len() / sample).max(1)).collect();
    let mut reasoned = 0;
    for deal in &sampled {
        let (view, counsel) = (deal.actor_view().unwrap(), counsel(deal));
        let label = |choice| G::Notation::label(&view, choice);
        println!("\n{}", serde_json::Value::from(G::Notation::describe(&view)));
        println!("{} rather than {:?}", label(counsel.best().choice), counsel.rival.map(label));
        for reason in &counsel.reasons {
            println!("  {}: {}", reason.kind(), reason.text(&names[..deal.standing.seats()]));
        }
        reasoned += usize::from(!counsel.reasons.is_empty());
    }
    assert!(10 * reasoned >= 9 * sampled.len(), "{reasoned} of {} hints have a reason", sampled.len());
}
