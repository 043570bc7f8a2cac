//! Outside engines: programs that get a line of JSON for each decision, and answer with one.

mod process;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use process::Process;
use serde::Deserialize;

use super::{Carry, Deal, Eye, Failure, Game, Json, Mind, Notation, Seat, object, rules::HouseRules};
use crate::text::{printable, quoted};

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

#[derive(Deserialize)]
struct Answer {
    id: u64,
    #[serde(rename = "move")]
    text: String,
    #[serde(default)]
    why: serde_json::Value,
}

#[derive(Debug)]
pub struct Engine {
    command: Vec<String>,
    timeout: Duration,
    /// Where its standard error is kept.
    pub error_log: PathBuf,
    /// One for each thread of the arena, started at its first decision.
    processes: Mutex<BTreeMap<usize, Arc<Mutex<Option<Process>>>>>,
}

/// The engines that the command line named.
#[derive(Clone, Debug, Default)]
pub struct Engines(BTreeMap<String, Arc<Engine>>);

impl Engines {
    /// False if the name is taken.
    pub fn add(&mut self, name: &str, command: Vec<String>, timeout: Duration, error_log: PathBuf) -> bool {
        self.0
            .insert(name.to_lowercase(), Arc::new(Engine { command, timeout, error_log, processes: Mutex::default() }))
            .is_none()
    }

    pub fn named(&self, name: &str) -> Option<Arc<Engine>> {
        self.0.get(&name.trim().to_lowercase()).cloned()
    }

    /// Ends every process, and waits until each is gone. A decision in progress must have been cancelled.
    pub fn stop(&self) {
        for engine in self.0.values() {
            let processes = std::mem::take(&mut *engine.processes.lock().unwrap_or_else(PoisonError::into_inner));
            for process in processes.values() {
                *process.lock().unwrap_or_else(PoisonError::into_inner) = None;
            }
        }
    }
}

/// All but the id.
pub fn request<G: Game>(deal: &Deal<G>, seat: Seat) -> Json {
    let view = deal.view(Eye::of(seat));
    let mut seen = deal.standing.carry.to_json();
    seen.extend(object! { "dealer": deal.standing.dealer, "totals": deal.standing.totals });
    seen.extend(G::Notation::describe(&view));
    let legal: Vec<String> =
        G::legal(&view).into_iter().map(|choice| G::Notation::spell(&deal.rules, choice)).collect();
    object! { "game": G::INFO.key, "seat": seat, "rules": deal.rules.to_json(), "view": seen, "legal": legal }
}

impl Engine {
    pub fn ask<G: Game>(&self, deal: &Deal<G>, seat: Seat, mind: &mut Mind<'_>) -> Result<G::Move, Failure> {
        let thread = rayon::current_thread_index().unwrap_or(0);
        let slot = Arc::clone(self.processes.lock().unwrap_or_else(PoisonError::into_inner).entry(thread).or_default());
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let failed = |fault, last_words| Failure::Engine(Box::new(EngineError { fault, last_words }));
        let process = match &mut *slot {
            _ if mind.is_cancelled() => return Err(Failure::Cancelled),
            Some(process) => process,
            none => {
                none.insert(Process::start(&self.command, &self.error_log).map_err(|fault| failed(fault, Vec::new()))?)
            }
        };
        let answer = match process.exchange(request(deal, seat), self.timeout, || mind.is_cancelled()) {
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
            why.summary = lines.next().unwrap_or_else(|| "The engine gave no reason.".into());
            why.lines = lines.collect();
        });
        answer.text.parse().map_err(|cause| Failure::Illegal { text: quoted(&answer.text), cause })
    }
}
