//! A player's decision, made on another thread.

use super::{Advice, Job, Services};
use crate::cards::Seed;
use crate::engine::{Agent, Cancel, Deal, Decision, Detail, Failure, Game, Match, Mind, Player, Seat, Why};

/// What the bot of the seat that has just moved thought.
pub struct LastDecision {
    pub seat: Seat,
    pub why: Why,
    /// False where a recording made another move.
    pub was_followed: bool,
}

pub(super) enum Thinking<Move> {
    Idle,
    Pending(Job<Result<Decision<Move>, Failure>>),
    Failed(Failure),
    Ready(Decision<Move>),
}

impl<Move: Copy + Send + Sync + 'static> Thinking<Move> {
    /// Asks the player for the move at the match's cursor.
    pub fn start<G: Game<Move = Move>>(
        player: &Player,
        position: &Match<G>,
        detail: Detail,
        services: &Services,
    ) -> Self {
        Self::ask(player, position, services, move |agent, deal, seed, number, cancel| {
            agent.decide(deal, seed, number, cancel, detail)
        })
    }

    /// Asks the player what it would advise there, with its whole working.
    pub fn advise<G: Game<Move = Move>>(
        player: &Player,
        position: &Match<G>,
        asked: Option<Move>,
        services: &Services,
    ) -> Self {
        Self::ask(player, position, services, move |agent, deal, seed, number, cancel| {
            agent.advise(deal, asked, Mind::new(seed.for_move(number, deal.moves().len()), cancel, Detail::Working))
        })
    }

    fn ask<G: Game<Move = Move>>(
        player: &Player,
        position: &Match<G>,
        services: &Services,
        question: impl FnOnce(&Agent<G>, &Deal<G>, Seed, u64, &Cancel) -> Result<Decision<Move>, Failure> + Send + 'static,
    ) -> Self {
        let agent = match Agent::<G>::of(player, &services.engines) {
            Ok(agent) => agent.among(position.seats.iter().map(|seat| &seat.player), 0),
            Err(failure) => return Self::Failed(failure),
        };
        let deal = position.now().clone();
        let seed = position.seed;
        // Not the cursor's number: a deal under review stands alone, and must keep the dice that it was played with.
        let number = deal.standing.deals_played as u64;
        Self::Pending(Job::spawn(&services.waker, move |cancel| question(&agent, &deal, seed, number, cancel)))
    }

    pub fn as_advice(&self) -> Advice<'_, Move> {
        match self {
            Self::Idle => Advice::None,
            Self::Pending(_) => Advice::Pending,
            Self::Failed(failure) => Advice::Failed(failure),
            Self::Ready(decision) => Advice::Ready(decision),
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
