//! A player's decision, made on another thread.

use super::{DecisionState, Job, Services};
use engine::{AnyMove, Decision, Detail, Failure, Match, Mind, Player, Question, Seat, Why};

/// What the bot of the seat that has just moved thought.
pub struct LastDecision {
    pub seat: Seat,
    pub why: Why,
    /// False where a recording made another move.
    pub was_followed: bool,
}

pub(super) enum DecisionJob {
    Idle,
    Pending(Job<Result<Decision, Failure>>),
    Failed(Failure),
    Ready(Decision),
}

impl DecisionJob {
    /// Asks the player for the move at the match's cursor.
    pub fn start(player: &Player, position: &Match, detail: Detail, services: &Services) -> Self {
        Self::ask(Question::to(player.clone()), position, detail, services)
    }

    /// Asks the player what it would advise there, with its whole working.
    pub fn advise(player: &Player, position: &Match, asked: Option<AnyMove>, services: &Services) -> Self {
        Self::ask(
            Question { is_for_advice: true, asked, ..Question::to(player.clone()) },
            position,
            Detail::Working,
            services,
        )
    }

    fn ask(mut question: Question, position: &Match, detail: Detail, services: &Services) -> Self {
        question.engines = services.engines.clone();
        question.players = position.seats.iter().map(|seat| seat.player.to_string()).collect();
        let deal = position.now().boxed();
        // Not the cursor's number: a deal under review stands alone, and must keep the dice that it was played with.
        let dice = position.seed.for_move(deal.scoreboard().deals_played as u64, deal.moves_made());
        Self::Pending(Job::spawn(&services.waker, move |cancel| {
            deal.decide(&question, Mind::new(dice, cancel, detail))
        }))
    }

    pub fn state(&self) -> DecisionState<'_> {
        match self {
            Self::Idle => DecisionState::None,
            Self::Pending(_) => DecisionState::Pending,
            Self::Failed(failure) => DecisionState::Failed(failure),
            Self::Ready(decision) => DecisionState::Ready(decision),
        }
    }

    /// Takes in the answer, and says whether it has just come.
    pub fn collect(&mut self) -> bool {
        let Self::Pending(job) = self else { return false };
        let Some(answer) = job.poll() else { return false };
        *self = answer.map_or_else(Self::Failed, Self::Ready);
        true
    }
}
