//! The coach's reasons at Big Two: what each of two moves leaves in the hand, and what could answer it.

mod fact;
mod hand;
mod lead;
mod sentences;
mod situation;
#[cfg(all(test, feature = "tui"))]
mod truth;

use super::{Move, View};
use engine::Contrast;
pub use fact::Fact;
use situation::Choice;

/// The penalty for one card.
pub const SMALL_CHANGE: f64 = 1.0;

/// The most telling first.
pub fn facts(view: &View<'_>, contrast: Contrast<Move>) -> Vec<Fact> {
    let choice = Choice::new(view, contrast);
    if let Some(play) = choice.better.play.filter(|_| choice.better.left == 0) {
        return vec![Fact::GoesOut { play: choice.named(play) }];
    }
    match (choice.sure_finish(&choice.better), choice.sure_finish(&choice.worse)) {
        (Some(plays), None) => return vec![Fact::SureFinish { plays }],
        // Where the other move wins for certain, nothing about the cards speaks against it.
        (_, Some(_)) => return Vec::new(),
        (None, None) => {}
    }

    let (block, strength) = (lead::blocks(&choice), lead::strength(&choice));
    let (broken, saved) = (hand::breaks_group(&choice), hand::saves_winner(&choice));
    let (fewer, loose) = (hand::fewer_plays(&choice), hand::loose_card(&choice));
    let next_lead = strength.as_ref().and_then(|_| lead::goes_out_next(&choice));
    let shape = match broken {
        Some(_) => [broken, fewer.filter(|_| choice.better.play.is_some())],
        None if choice.worse.play.is_none() => [loose.clone().or(fewer), None],
        None => [fewer, hand::strands(&choice)],
    };
    let is_blocking = block.is_some();
    let mut facts: Vec<Fact> =
        [block, lead::denies_lead(&choice), hand::penalty_step(&choice)].into_iter().flatten().collect();
    // A block has already said what could beat the play.
    let strength = strength.filter(|fact| !is_blocking || matches!(fact, Fact::TakesLead { .. }));
    let control = [strength, next_lead];
    // Against a pass the point of a high play is the lead. Against another play it is first what each leaves.
    let in_order = if choice.worse.play.is_none() { [control, shape] } else { [shape, control] };
    facts.extend(in_order.into_iter().flatten().flatten());
    let is_saving = saved.is_some();
    facts.extend([hand::leads_low(&choice), saved, lead::wins_back(&choice)].into_iter().flatten());

    let lesser = [
        hand::keeps_higher(&choice).filter(|_| !is_saving),
        lead::passed_before(&choice),
        hand::sheds_more(&choice).filter(|_| facts.is_empty()),
        lead::shuts_out(&choice).filter(|_| facts.is_empty()),
        loose.filter(|_| facts.is_empty()),
    ];
    if facts.len() < 2 {
        facts.extend(lesser.into_iter().flatten().take(2 - facts.len()));
    }
    // What the move costs must not be left unsaid, or come so late that it is cut.
    if let Some(cost) = hand::worth_breaking(&choice) {
        facts.insert(facts.len().min(1), cost);
    }
    facts
}
