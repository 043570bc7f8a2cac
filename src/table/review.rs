//! A finished deal to step through, and the decisions in it that cost most.

use super::{ClientId, Job, Mode, Saving, Scene, Table, Tabled, Takeover};
use crate::{
    engine::{
        Cursor, Match,
        expert::{self, Judgement},
    },
    text::count,
};

pub struct Review<G: Tabled> {
    /// It has that deal alone, so that stepping on cannot show the cards of one still being played.
    pub table: Table<G>,
    job: Option<Job<Vec<Judgement<G::Move>>>>,
    decisions: usize,
    /// The costliest first.
    mistakes: Vec<Judgement<G::Move>>,
    shown: usize,
}

impl<G: Tabled> Table<G> {
    /// A paused replay through the eyes of the match's first human.
    pub fn as_seen(recorded: Match<G>, services: &super::Services) -> Self {
        Self { takeover: Takeover::Impossible, ..Self::new(recorded, Mode::Review, Saving::Watched(None), services) }
            .paused()
    }

    pub(super) fn review(&self, client: ClientId) -> Option<Review<G>> {
        let number = self.scene(client).deal_to_review()?;
        let deal = self.current_match.so_far().nth(number)?.clone();
        let seed = self.current_match.seed;
        let alone = Match::new(self.current_match.seats.clone(), seed, deal.clone());
        let table = Self::as_seen(alone, &self.services);
        let viewpoint = self.viewpoint(client);
        let seats = viewpoint.seats.with(viewpoint.seat);
        let dice = deal.standing.deals_played as u64;
        let job = Job::spawn(&self.services.waker, move |cancel| expert::review(&deal, seats, seed, dice, cancel));
        Some(Review { table, job: Some(job), decisions: 0, mistakes: Vec::new(), shown: 0 })
    }
}

impl<G: Tabled> Review<G> {
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    pub fn mistakes(&self) -> usize {
        self.mistakes.len()
    }

    /// Takes in the expert's work if it is done, and goes to the costliest mistake.
    pub fn collect(&mut self) {
        let Some(judgements) = self.job.as_ref().and_then(Job::poll) else { return };
        self.job = None;
        self.decisions = judgements.len();
        self.mistakes = judgements.into_iter().filter(Judgement::is_mistake).collect();
        self.mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.go_to_mistake(0);
    }

    /// So many mistakes on from the one last shown, round the ends.
    pub fn go_to_mistake(&mut self, steps: isize) {
        if self.mistakes.is_empty() {
            return;
        }
        self.shown = (self.shown as isize + steps).rem_euclid(self.mistakes.len() as isize) as usize;
        let mistake = &self.mistakes[self.shown];
        self.table.viewpoint_mut(ClientId::OWNER).seat = mistake.played.seat;
        self.table.current_match.seek(Cursor { deal: 0, moves: mistake.index });
        self.table.jump();
    }

    /// The mistake at the cursor, and its place among them from 1.
    pub fn mistake_here(&self) -> Option<(usize, &Judgement<G::Move>)> {
        let moves = self.table.current_match.cursor().moves;
        (1..).zip(&self.mistakes).find(|(_, mistake)| mistake.index == moves)
    }

    /// What the review has to say at this position.
    pub fn remark(&self, scene: &Scene<'_, G>) -> Option<String> {
        if self.is_pending() {
            return Some("The expert is going over your moves…".into());
        }
        if let Some((_, mistake)) = self.mistake_here() {
            let chosen = G::phrase(scene, mistake.played.choice);
            let best = G::phrase(scene, mistake.best);
            return Some(format!("{} chose to {chosen}. The expert would {best}.", scene.name(mistake.played.seat)));
        }
        let is_clean = self.mistakes.is_empty() && scene.turn.is_none();
        is_clean.then(|| format!("No clear mistake in {}. Well played.", count(self.decisions, "decision")))
    }
}
