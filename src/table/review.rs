//! After a deal: its replay, opened at the decisions that cost most.

use super::{Desk, Job, Mode, Panel, Playable, Screen, Table, Tabled};
use crate::{
    engine::{
        Cursor, Match, Notation,
        expert::{self, Judgement},
    },
    text::count,
    ui::{Ink, Line},
};

pub struct Review<Move> {
    job: Option<Job<Vec<Judgement<Move>>>>,
    decisions: usize,
    /// The costliest first.
    pub mistakes: Vec<Judgement<Move>>,
    shown: usize,
}

impl<G: Tabled> Table<G> {
    /// The deal just finished. Hold'em may already have moved on from it.
    pub(super) fn deal_to_review(&self) -> Option<usize> {
        let deal = self.game.cursor().deal;
        if self.game.now().turn().is_none() { Some(deal) } else { deal.checked_sub(1) }
    }

    /// The review has that deal alone, so that stepping on cannot show the cards of one still being played.
    pub(super) fn open_review(&mut self, desk: &mut Desk) {
        let Some(deal) = self.deal_to_review().and_then(|number| self.game.so_far().nth(number)).cloned() else {
            return;
        };
        let (humans, seed) = (self.game.humans(), self.game.seed);
        let game = Match::new(self.game.seats.clone(), seed, deal.clone());
        let job = Job::spawn(&desk.waker, move |cancel| expert::review(&deal, humans, seed, 0, cancel));
        let review = Some(Review { job: Some(job), decisions: 0, mistakes: Vec::new(), shown: 0 });
        let table = Self {
            review,
            is_paused: true,
            shows_hands: false,
            playable: Playable::No,
            ..Self::new(game, Mode::Replay)
        };
        self.inner = Some(Box::new(table.opened(desk)));
    }

    pub(super) fn collect_review(&mut self, desk: &Desk) {
        let Some(review) = &mut self.review else { return };
        let Some(judgements) = review.job.as_ref().and_then(Job::poll) else { return };
        (review.job, review.decisions) = (None, judgements.len());
        review.mistakes = judgements.into_iter().filter(Judgement::is_mistake).collect();
        review.mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.go_to_mistake(0, desk);
    }

    pub(super) fn go_to_mistake(&mut self, steps: isize, desk: &Desk) {
        let Some(review) = self.review.as_mut().filter(|review| !review.mistakes.is_empty()) else { return };
        review.shown = (review.shown as isize + steps).rem_euclid(review.mistakes.len() as isize) as usize;
        let mistake = review.mistakes[review.shown];
        self.viewer = mistake.played.seat;
        self.game.seek(Cursor { deal: 0, moves: mistake.index });
        self.arrive(desk);
    }

    fn mistake_here(&self) -> Option<(usize, &Judgement<G::Move>)> {
        self.review.as_ref()?.mistakes.iter().enumerate().find(|(_, mistake)| mistake.index == self.game.cursor().moves)
    }

    pub(super) fn review_prompt(&self) -> Option<Line> {
        let review = self.review.as_ref()?;
        let phrase = |choice| G::Screen::phrase(&self.scene(), choice);
        match self.mistake_here() {
            _ if review.job.is_some() => Some(Line::heading("The expert is going over your moves…")),
            Some((_, it)) => Some(Line::heading(format!(
                "You chose to {}. The expert would {}.",
                phrase(it.played.choice),
                phrase(it.best)
            ))),
            None if review.mistakes.is_empty() && self.game.now().turn().is_none() => Some(Line::heading(format!(
                "No clear mistake in {}. Well played.",
                count(review.decisions, "decision")
            ))),
            None => None,
        }
    }

    pub(super) fn review_panel(&self) -> Option<Panel> {
        let ((place, mistake), review) = (self.mistake_here()?, self.review.as_ref()?);
        let label = |choice| G::Notation::label(&self.scene().view, choice);
        let lines = vec![
            Line::plain("You").right(label(mistake.played.choice)),
            Line::new(Ink::Good, "Expert").right(label(mistake.best)),
            Line::new(Ink::Bad, "It cost").right(format!("about {:.1}", mistake.cost)),
            Line::faint(format!("In {}, judged only on what you could see.", mistake.unit)),
        ];
        Some(Panel { title: format!("Mistake {} of {}", place + 1, review.mistakes.len()), lines })
    }
}
