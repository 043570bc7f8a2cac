//! Questions that need every card. They go through the table, which marks the deal as helped.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::{ClientId, Denial, Event, Job, News, Table};
use engine::text::Text;
use engine::{AnyDeal, Cursor};

/// A search that cannot be cancelled is not started for a score sheet that will be gone sooner than this.
const WORTH_STARTING: Duration = Duration::from_millis(900);

/// What a solver makes of a deal.
pub type Search<Answer> = fn(&dyn AnyDeal) -> Option<Answer>;

pub struct Finding {
    pub text: Text,
    /// A number of moves to go back to, in this deal.
    pub back_to: Option<usize>,
}

/// A finished deal beside the best that its cards allowed.
pub struct Comparison {
    /// It says that hidden cards were seen.
    pub heading: String,
    /// What is compared, its value as played, and at best.
    pub rows: Vec<(&'static str, String, String)>,
}

#[derive(Default)]
pub(super) struct Studies {
    outlook: Option<Job<Option<Finding>>>,
    hindsight: Option<Job<Option<Comparison>>>,
    pub comparison: Option<Comparison>,
    /// Held by the search that is running. A search cannot be cancelled and needs much memory, so they take turns.
    solver: Arc<Mutex<()>>,
}

impl Studies {
    pub fn forget(&mut self) {
        self.outlook = None;
        self.hindsight = None;
        self.comparison = None;
    }
}

impl Table {
    fn search<Answer: Send + 'static>(&self, search: Search<Answer>) -> Job<Option<Answer>> {
        let deal = self.current_match.now().boxed();
        let solver = Arc::clone(&self.studies.solver);
        Job::spawn(&self.services.waker, move |cancel| {
            let _turn = solver.lock().unwrap_or_else(PoisonError::into_inner);
            if cancel.is_raised() { None } else { search(&*deal) }
        })
    }

    pub(super) fn ask_solver(&mut self) -> Result<(), Denial> {
        let outlook = self.game.outlook().ok_or(Denial::NotNow)?;
        if self.current_match.now().turn().is_some() {
            self.mark_helped(self.current_match.cursor().deal);
        }
        if self.studies.outlook.is_none() {
            self.studies.outlook = Some(self.search(outlook));
        }
        Ok(())
    }

    pub(super) fn start_comparison(&mut self) {
        let stays = self.clock.is_stopped() || self.clock.due.is_none_or(|due| due >= self.clock.now + WORTH_STARTING);
        if let Some(hindsight) = self.game.hindsight().filter(|_| stays) {
            self.studies.hindsight = Some(self.search(hindsight));
        }
    }

    /// Whether an answer of the solver's is still to come.
    pub fn is_studying(&self) -> bool {
        self.studies.outlook.is_some() || self.studies.hindsight.is_some() || self.awaits_par()
    }

    pub(super) fn collect_studies(&mut self) {
        if let Some(comparison) = self.studies.hindsight.as_ref().and_then(Job::poll) {
            self.studies.hindsight = None;
            self.studies.comparison = comparison;
            self.tell_all(&Event::Compared);
        }
        if let Some(Finding { text, back_to }) = self.studies.outlook.as_ref().and_then(Job::poll).flatten() {
            self.studies.outlook = None;
            if let Some(moves) = back_to {
                self.go_back_to(Cursor { moves, ..self.current_match.cursor() });
            }
            self.tell(ClientId::OWNER, Event::News(News::Found(text)));
        }
    }
}
