//! Work that looks at the whole deal, hidden cards too, and so is done apart from the screen and says what it saw.

use std::time::Duration;

use super::{Desk, Job, Screen, Table, Tabled};
use crate::{
    engine::{Cursor, Deal},
    ui::Line,
};

/// A search that cannot be cancelled is not started for a score sheet that will be gone sooner than this.
const WORTH_STARTING: Duration = Duration::from_millis(900);

/// The answer to something that the player asked.
pub struct Finding {
    pub text: String,
    /// A number of moves to go back to, in this deal.
    pub back_to: Option<usize>,
}

pub type Question<G> = fn(&Deal<G>) -> Finding;
/// Rows for the score sheet: text for the left edge and for the right.
pub type Afterword<G> = fn(&Deal<G>) -> Vec<[String; 2]>;

#[derive(Default)]
pub struct Studies {
    question: Option<Job<Finding>>,
    afterword: Option<Job<Vec<[String; 2]>>>,
    pub sheet_notes: Vec<Line>,
}

impl<G: Tabled> Table<G> {
    pub(super) fn ask(&mut self, question: Question<G>, desk: &Desk) {
        let deal = self.game.now().clone();
        self.studies.question = Some(Job::spawn(&desk.waker, move |_| question(&deal)));
    }

    pub(super) fn start_afterword(&mut self, desk: &Desk) {
        let stays = self.is_paused || self.due.is_none_or(|due| due >= desk.now + WORTH_STARTING);
        if let Some(afterword) = G::Screen::AFTERWORD.filter(|_| stays) {
            let deal = self.game.now().clone();
            self.studies.afterword = Some(Job::spawn(&desk.waker, move |_| afterword(&deal)));
        }
    }

    pub(super) fn collect_studies(&mut self, desk: &Desk) {
        if let Some(rows) = self.studies.afterword.as_ref().and_then(Job::poll) {
            self.studies.sheet_notes = rows.into_iter().map(|[left, right]| Line::faint(left).right(right)).collect();
        }
        if let Some(Finding { text, back_to }) = self.studies.question.as_ref().and_then(Job::poll) {
            match back_to {
                Some(moves) => self.jump(Cursor { moves, ..self.game.cursor() }, desk),
                None if self.game.now().turn().is_some() => self.note_help(desk),
                None => {}
            }
            self.notice = Some(Line::heading(text));
        }
    }
}
