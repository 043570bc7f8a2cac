//! Outside engines: programs that get a line of JSON for each decision, and answer with one.

pub mod messages;
mod process;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Deal, Failure, Game, Mind, Seat};
use crate::text::{fingerprint, printable, quoted};
use messages::{Answer, Occasion};
pub use process::ErrorLog;
use process::Process;

/// What went wrong with an engine. Each completes a sentence that starts with its name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("could not be started: {0}")]
    Start(String),
    #[error("died without answering ({0})")]
    Died(String),
    #[error("passed the timeout, and gave no answer in {} s", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("sent a line that is too long: the limit is 1 MB")]
    EndlessLine,
    #[error("sent {}, which is not JSON like {{\"id\":1,\"move\":\"pass\"}}: {cause}", quoted(line))]
    Garbled { line: String, cause: String },
    #[error("answered with id {found} to the request with id {asked}")]
    WrongId { asked: u64, found: u64 },
    #[error("was stopped")]
    Cancelled,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{fault}")]
pub struct EngineError {
    pub fault: Fault,
    /// The last lines of its standard error.
    pub last_words: Vec<String>,
}

/// How long an engine has to save and end, once its input has closed at the end of a run.
const TIME_TO_SAVE: Duration = Duration::from_secs(3);
/// An engine's seed fits a JSON number that is read as a float.
const SEEDS: u64 = 1 << 53;

/// A process, once it has been started.
type Slot = Arc<Mutex<Option<Process>>>;

#[derive(Debug)]
pub struct Engine {
    command: Vec<String>,
    timeout: Duration,
    /// There is none where the data folder cannot be written.
    pub error_log: Option<Arc<ErrorLog>>,
    /// By the arena's thread and the copy. Each is started at its first decision.
    processes: Mutex<BTreeMap<(usize, usize), Slot>>,
}

impl Engine {
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.command.join("\0"))
    }
}

/// An engine at one table.
#[derive(Clone)]
pub struct SeatedEngine {
    pub(super) engine: Arc<Engine>,
    pub(super) players: Arc<[String]>,
    pub(super) copy: usize,
}

fn held<T>(lock: &Mutex<T>) -> MutexGuard<'_, T> {
    lock.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The engines that the command line named.
#[derive(Clone, Debug, Default)]
pub struct Engines(BTreeMap<String, Arc<Engine>>);

impl Engines {
    /// False if the name is taken.
    pub fn add(&mut self, name: &str, command: Vec<String>, timeout: Duration, error_log: Option<ErrorLog>) -> bool {
        let error_log = error_log.map(Arc::new);
        self.0
            .insert(name.to_lowercase(), Arc::new(Engine { command, timeout, error_log, processes: Mutex::default() }))
            .is_none()
    }

    pub fn named(&self, name: &str) -> Option<Arc<Engine>> {
        self.0.get(&name.trim().to_lowercase()).cloned()
    }

    /// Ends every process, and waits until each is gone. A decision in progress must have been cancelled.
    pub fn stop(&self) {
        let slots = self.0.values().flat_map(|engine| std::mem::take(&mut *held(&engine.processes)).into_values());
        let mut processes: Vec<Process> = slots.filter_map(|slot| held(&slot).take()).collect();
        // All are told first, so that they save side by side.
        for process in &mut processes {
            process.close_input();
        }
        let deadline = Instant::now() + TIME_TO_SAVE;
        for process in processes.iter_mut().filter(|process| process.has_answered) {
            process.wait_until(deadline);
        }
    }
}

impl SeatedEngine {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self { engine, players: Arc::default(), copy: 0 }
    }

    fn slot(&self) -> Slot {
        let thread = rayon::current_thread_index().unwrap_or(0);
        Arc::clone(held(&self.engine.processes).entry((thread, self.copy)).or_default())
    }

    pub fn has_answered(&self) -> bool {
        held(&self.slot()).as_ref().is_some_and(|process| process.has_answered)
    }

    pub fn tell_result<G: Game>(&self, deal: &Deal<G>, number: u64, seat: Seat) {
        if let Some(process) = held(&self.slot()).as_ref().filter(|process| process.wants_results)
            && let Some(result) = messages::result(deal, number, seat)
        {
            process.send(result);
        }
    }

    /// It is kept out of the arena's inner loop.
    #[inline(never)]
    pub fn ask<G: Game>(&self, deal: &Deal<G>, seat: Seat, mind: &mut Mind<'_>) -> Result<G::Move, Failure> {
        let text = self.exchange(&|occasion| messages::request(deal, seat, occasion), mind)?;
        text.parse().map_err(|cause| Failure::Illegal { text: quoted(&text), cause: Box::new(cause) })
    }

    /// Sends the request, and gives the text of the move that comes back.
    fn exchange(
        &self,
        request: &dyn Fn(&Occasion<'_>) -> serde_json::Result<String>,
        mind: &mut Mind<'_>,
    ) -> Result<String, Failure> {
        let (slot, Engine { command, timeout, error_log, .. }) = (self.slot(), &*self.engine);
        let mut slot = held(&slot);
        let failed = |fault, last_words| Failure::Engine(Box::new(EngineError { fault, last_words }));
        let process = match &mut *slot {
            _ if mind.is_cancelled() => return Err(Failure::Cancelled),
            Some(process) => process,
            none => none.insert(Process::start(command, error_log.clone()).map_err(|fault| failed(fault, Vec::new()))?),
        };
        let (id, dice) = (process.next_id(), mind.dice());
        let occasion = Occasion { id, deal: dice.deal(), players: &self.players, seed: dice.below(SEEDS) };
        let request = request(&occasion).map_err(|cause| failed(Fault::Start(cause.to_string()), Vec::new()))?;
        let answer = match process.exchange(request, *timeout, || mind.is_cancelled()) {
            Ok(answer) => answer,
            Err(Fault::Cancelled) => return Err(Failure::Cancelled),
            Err(fault) => return Err(failed(fault, slot.take().map(Process::last_words).unwrap_or_default())),
        };
        mind.explain(|why| {
            let lines = answer.why.as_array().map_or(std::slice::from_ref(&answer.why), Vec::as_slice);
            let mut lines = lines
                .iter()
                .filter_map(|line| line.as_str())
                .take(200)
                .map(|line| printable(&line.chars().take(500).collect::<String>()));
            why.summary = lines.next().unwrap_or_else(|| "The engine gave no reason.".into()).into();
            why.lines = lines.map(Into::into).collect();
        });
        Ok(answer.text)
    }
}
