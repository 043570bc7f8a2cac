//! Work on another thread, such as a player's decision.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use crate::{DecisionState, Services};
use engine::{
    AnyMove, Cancel, Decision, Detail, Failure, Match, Mind, Notebook, Player, Question, Seat, THINKING_STACK, Why,
};

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    jobs: Arc<JobCounts>,
}

/// By these a test knows that all work is done.
#[derive(Default)]
struct JobCounts {
    started: AtomicUsize,
    finished: AtomicUsize,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), jobs: Arc::default() }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    pub fn jobs_running(&self) -> usize {
        let finished = self.jobs.finished.load(Ordering::SeqCst);
        self.jobs_spawned() - finished
    }

    pub fn jobs_spawned(&self) -> usize {
        self.jobs.started.load(Ordering::SeqCst)
    }
}

/// Work on a thread of its own. Dropping it cancels the work.
pub struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    done: mpsc::Receiver<()>,
    cancel: Cancel,
}

/// It is apart from [`Job`], so that threads and channels are compiled once and not for each kind of work.
fn start_thread(waker: Waker, work: Box<dyn FnOnce() + Send>) -> mpsc::Receiver<()> {
    let (tell, done) = mpsc::channel();
    waker.jobs.started.fetch_add(1, Ordering::SeqCst);
    // If the system has no thread to give, the job stays pending and the table can still be left.
    let _ = thread::Builder::new().stack_size(THINKING_STACK).spawn(move || {
        work();
        let is_awaited = tell.send(()).is_ok();
        waker.jobs.finished.fetch_add(1, Ordering::SeqCst);
        if is_awaited {
            waker.wake();
        }
    });
    done
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let (result, cancel) = (Arc::new(Mutex::new(None)), Cancel::default());
        let (slot, flag) = (Arc::clone(&result), cancel.clone());
        let work = move || {
            let answer = work(&flag);
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
        };
        Self { result, done: start_thread(waker.clone(), Box::new(work)), cancel }
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    pub fn wait(&self, at_most: Duration) -> Option<T> {
        self.done.recv_timeout(at_most).ok()?;
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}

/// What the bot of the seat that has just moved thought.
pub struct LastDecision {
    pub seat: Seat,
    pub why: Why,
    /// False where a recording made another move.
    pub was_followed: bool,
}

#[expect(clippy::large_enum_variant, reason = "a table has only a few, and they are not moved about")]
pub(super) enum DecisionJob {
    Idle,
    Pending(Job<Result<Decision, Failure>>),
    Failed(Failure),
    Ready(Decision),
}

impl DecisionJob {
    /// Asks the player for the move at the match's cursor.
    pub fn start(
        player: &Player,
        position: &Match,
        detail: Detail,
        notebook: &Arc<Notebook>,
        services: &Services,
    ) -> Self {
        notebook.note_positions(0);
        Self::ask(
            Question { notebook: Arc::clone(notebook), ..Question::to(player.clone()) },
            position,
            detail,
            services,
        )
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
        // Not the cursor's number: a deal that stands alone must keep the dice that it was played with.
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
