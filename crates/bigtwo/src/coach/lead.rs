//! Facts about who gets the lead, and about a seat that is about to go out.

use super::fact::Fact;
use super::situation::{Choice, Situation};
use crate::Move;
use crate::combo::Combo;
use crate::plays::all_plays;
use engine::{Seat, SeatSet};

/// A seat with no more cards than this may go out in one play.
const FEW_CARDS: usize = 5;

/// The plays with which this seat might go out, on what stands after the move.
fn ways_out(choice: &Choice<'_>, situation: &Situation, seat: Seat) -> usize {
    let standing = situation.round.last_play().filter(|_| choice.answerers(situation).contains(seat));
    let answers = standing.map_or(Vec::new(), |play| choice.answers(play, SeatSet::of(seat)));
    answers.iter().filter(|answer| answer.kind.size() == choice.view.hand_size(seat)).count()
}

/// Five cards are seldom one play, so only shorter hands count.
pub fn blocks(choice: &Choice<'_>) -> Option<Fact> {
    let (play, rival) = (choice.better.play?, *choice.worse.round.last_play()?);
    let held = rival.kind.size();
    if held >= FEW_CARDS {
        return None;
    }
    let block = |seat| {
        let (ways, against) = (ways_out(choice, &choice.better, seat), ways_out(choice, &choice.worse, seat));
        (ways < against).then(|| Fact::Blocks {
            seat,
            play: choice.named(play),
            ways,
            rival: choice.named(rival),
            against,
        })
    };
    let seats = choice.view.seat().round(choice.view.seats());
    seats.filter(|&seat| choice.view.hand_size(seat) == held).find_map(block)
}

pub fn denies_lead(choice: &Choice<'_>) -> Option<Fact> {
    let (seat, _) = choice.view.round().last.filter(|_| choice.worse.play.is_none())?;
    let held = choice.view.hand_size(seat);
    (held <= FEW_CARDS).then_some(Fact::DeniesLead { seat, held, is_sure: choice.worse.round.last.is_none() })
}

/// The fact that nothing, or little, can beat the better play.
pub fn strength(choice: &Choice<'_>) -> Option<Fact> {
    let play = choice.better.play.filter(|_| !choice.takes_lead(&choice.worse))?;
    if choice.takes_lead(&choice.better) {
        return Some(Fact::TakesLead { play: choice.named(play) });
    }
    if !choice.is_hard_to_beat(&play) || choice.worse.play.is_some_and(|rival| choice.is_hard_to_beat(&rival)) {
        return None;
    }
    let answers = choice.answers(&play, choice.answerers(&choice.better));
    let or_bomb = answers.iter().any(|answer| answer.kind.size() != play.kind.size());
    Some(Fact::HardToBeat { play: choice.named(play), answers: choice.summed_up(&play, &answers), or_bomb })
}

/// Any other plan for the lead might not be the one that the next hint has.
pub fn goes_out_next(choice: &Choice<'_>) -> Option<Fact> {
    let [last] = choice.better.split[..] else { return None };
    Some(Fact::GoesOutNext { next: choice.named(last) })
}

pub fn wins_back(choice: &Choice<'_>) -> Option<Fact> {
    let reserve = |situation: &Situation| {
        let play = situation.play?;
        let higher = all_plays(choice.rules, situation.left, Some(&play)).into_iter();
        let spare = higher.filter(|it| it.kind.size() == play.kind.size() && situation.split.contains(it));
        spare.max().filter(|it| choice.is_hard_to_beat(it))
    };
    let play = choice.better.play.filter(|play| choice.is_lead() && !choice.is_hard_to_beat(play))?;
    let is_another_size = choice.worse.play.is_some_and(|rival| rival.kind.size() != play.kind.size());
    let reserve = reserve(&choice.better).filter(|_| is_another_size && reserve(&choice.worse).is_none())?;
    Some(Fact::WinsBack { play: choice.named(play), reserve: choice.named(reserve) })
}

/// Whether each of the others has passed on a play of this size that this one beats.
fn have_all_passed_below(choice: &Choice<'_>, play: &Combo) -> bool {
    let (mut standing, mut passed) = (None, SeatSet::EMPTY);
    for (seat, made) in choice.view.moves() {
        match made {
            Move::Play(cards) => standing = Combo::of(choice.rules, choice.rules.suits.bits(cards)).ok(),
            Move::Pass => {
                if standing.is_some_and(|it: Combo| it.kind.size() == play.kind.size() && play.beats(choice.rules, &it))
                {
                    passed = passed.with(seat);
                }
            }
        }
    }
    passed.without(choice.view.seat()) == choice.others()
}

pub fn passed_before(choice: &Choice<'_>) -> Option<Fact> {
    let play = choice.better.play.filter(|play| have_all_passed_below(choice, play))?;
    let is_as_safe = choice.worse.play.is_some_and(|rival| have_all_passed_below(choice, &rival));
    let is_moot = choice.takes_lead(&choice.better) || choice.takes_lead(&choice.worse);
    (!is_as_safe && !is_moot).then(|| Fact::PassedBefore { play: choice.named(play) })
}

pub fn shuts_out(choice: &Choice<'_>) -> Option<Fact> {
    let (play, rival) = (choice.better.play?, *choice.worse.round.last_play()?);
    if !play.beats(choice.rules, &rival) || play.kind.size() != rival.kind.size() {
        return None;
    }
    let mut answers = choice.answers(&rival, choice.answerers(&choice.worse));
    answers.retain(|answer| !answer.beats(choice.rules, &play));
    let answers = choice.summed_up(&rival, &answers)?;
    Some(Fact::ShutsOut { play: choice.named(play), rival: choice.named(rival), answers })
}
