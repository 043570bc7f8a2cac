//! One running engine. Each of its pipes has a thread, so that nothing it does or fails to do can block the program.

use std::collections::VecDeque;
use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::{Answer, Fault, held};
use crate::text::printable;

const LONGEST_LINE: u64 = 1 << 20;
const LINES_WAITING: usize = 4;
/// Added to the timeout of the first answer.
const TIME_TO_START: Duration = Duration::from_secs(10);
/// How long one that has failed has to end by itself, once its input is closed.
const TIME_TO_END: Duration = Duration::from_millis(200);
/// How often a wait looks whether it has been cancelled.
const GLANCE: Duration = Duration::from_millis(20);
/// How much of the end of its standard error is kept for a message.
const MOST_QUOTED: usize = 2000;

#[derive(Debug)]
pub struct Process {
    child: Child,
    requests: Option<Sender<String>>,
    lines: Receiver<Vec<u8>>,
    error_tail: Arc<Mutex<VecDeque<u8>>>,
    /// It disconnects when standard error ends.
    errors_ended: Receiver<()>,
    last_id: u64,
    /// Requests that were cancelled, whose answers are still to come.
    abandoned: Vec<u64>,
    pub has_answered: bool,
    pub wants_results: bool,
    _group: ProcessGroup,
}

impl Process {
    pub fn start(words: &[String], error_log: Option<Arc<ErrorLog>>) -> Result<Self, Fault> {
        let (program, arguments) = words.split_first().ok_or_else(|| Fault::Start("the command is empty".into()))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (group, mut child) =
            ProcessGroup::spawn(&mut command).map_err(|cause| Fault::Start(format!("{program}: {cause}")))?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(Fault::Start("it has no pipes".into()));
        };

        let (requests, outbox) = mpsc::channel::<String>();
        thread::spawn(move || outbox.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (found, lines) = mpsc::sync_channel(LINES_WAITING);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                if !matches!(output.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line), Ok(1..))
                    || found.send(line).is_err()
                {
                    return;
                }
            }
        });
        let (error_tail, (ended, errors_ended)) = (Arc::default(), mpsc::channel());
        let tail = Arc::clone(&error_tail);
        thread::spawn(move || {
            keep_errors(errors, &tail, error_log.as_deref());
            drop(ended);
        });
        Ok(Self {
            child,
            requests: Some(requests),
            lines,
            error_tail,
            errors_ended,
            last_id: 0,
            abandoned: Vec::new(),
            has_answered: false,
            wants_results: false,
            _group: group,
        })
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// If it has closed its input, the next missing answer says so.
    pub fn send(&self, line: String) {
        let _ = self.requests.as_ref().map(|requests| requests.send(line + "\n"));
    }

    /// The request has the latest id.
    pub fn exchange(
        &mut self,
        request: String,
        timeout: Duration,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Answer, Fault> {
        self.send(request);
        let allowed = if self.has_answered { timeout } else { timeout + TIME_TO_START };
        let mut deadline = Instant::now() + allowed;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = match self.lines.recv_timeout(left.min(GLANCE)) {
                _ if left.is_zero() => return Err(Fault::Timeout(allowed)),
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Fault::Died(self.end().unwrap_or_else(|| "it closed its output".into())));
                }
                Err(RecvTimeoutError::Timeout) if is_cancelled() => {
                    self.abandoned.push(self.last_id);
                    return Err(Fault::Cancelled);
                }
                // A program that it started may hold its output open after it has died.
                Err(RecvTimeoutError::Timeout) if let Ok(Some(status)) = self.child.try_wait() => {
                    self.lines.recv_timeout(TIME_TO_END).map_err(|_| Fault::Died(status.to_string()))?
                }
                Err(RecvTimeoutError::Timeout) => continue,
            };
            let Some(answer) = read_answer(&line)? else { continue };
            self.has_answered = true;
            self.wants_results |= answer.results == true;
            match self.abandoned.iter().position(|&id| id == answer.id) {
                Some(late) => {
                    self.abandoned.remove(late);
                    deadline = Instant::now() + timeout;
                }
                None if answer.id == self.last_id => return Ok(answer),
                None => return Err(Fault::WrongId { asked: self.last_id, found: answer.id }),
            }
        }
    }

    /// What has been sent still reaches it first.
    pub fn close_input(&mut self) {
        self.requests = None;
    }

    /// Says how it exited, if it does so in time.
    pub fn wait_until(&mut self, deadline: Instant) -> Option<String> {
        loop {
            match self.child.try_wait().ok()? {
                Some(status) => return Some(status.to_string()),
                None if Instant::now() >= deadline => return None,
                // Its last lines are no answers, but it must not block on them.
                None => _ = self.lines.try_iter().take(LINES_WAITING).count(),
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn end(&mut self) -> Option<String> {
        self.close_input();
        self.wait_until(Instant::now() + TIME_TO_END)
    }

    pub fn last_words(self) -> Vec<String> {
        let _ = self.errors_ended.recv_timeout(TIME_TO_END);
        let tail = Vec::from(held(&self.error_tail).clone());
        let lines: Vec<String> = String::from_utf8_lossy(&tail).lines().map(printable).collect();
        lines[lines.len().saturating_sub(10)..].to_vec()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.end().is_none() {
            // Both fail only if it has already gone.
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

/// `None` for a blank line.
fn read_answer(line: &[u8]) -> Result<Option<Answer>, Fault> {
    if line.len() as u64 > LONGEST_LINE {
        return Err(Fault::EndlessLine);
    }
    let (line, _) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    let garbled = |cause: serde_json::Error| Fault::Garbled {
        line: line.trim().to_owned(),
        cause: printable(&cause.to_string().chars().take(200).collect::<String>()),
    };
    (!line.trim().is_empty()).then(|| serde_json::from_str(&line).map_err(garbled)).transpose()
}

/// Reads to the end whatever becomes of the log, so that an engine never blocks on its standard error.
fn keep_errors(mut errors: impl Read, tail: &Mutex<VecDeque<u8>>, log: Option<&ErrorLog>) {
    let mut chunk = [0; 1 << 14];
    while let Ok(size @ 1..) = errors.read(&mut chunk) {
        if let Some(log) = log {
            log.add(&chunk[..size]);
        }
        // It is held only for a moment, so that a flood cannot keep the message waiting.
        let mut tail = held(tail);
        tail.extend(&chunk[size.saturating_sub(MOST_QUOTED)..size]);
        let surplus = tail.len().saturating_sub(MOST_QUOTED);
        tail.drain(..surplus);
    }
}

/// Ends an engine, and on Unix whatever that has started, when it is dropped or this program ends in any way.
///
/// It is a tiny process at the head of the engine's process group, which kills the group once its input closes.
/// The group also keeps a terminal's Ctrl-C from reaching the engine before it reaches this program.
#[derive(Debug)]
struct ProcessGroup(Option<Child>);

impl ProcessGroup {
    #[cfg(unix)]
    fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        use std::os::unix::process::CommandExt;
        let mut keeper = Command::new("/bin/sh");
        keeper.args(["-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]).process_group(0);
        let keeper = keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.process_group(keeper.id() as i32);
        Ok((Self(Some(keeper)), command.spawn()?))
    }

    #[cfg(not(unix))]
    fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        Ok((Self(None), command.spawn()?))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.as_mut().map(Child::wait);
    }
}

/// In bytes, for all of an engine's processes together.
const MOST_LOGGED: usize = 8 << 20;

/// It is locked for as long as the run lasts, so a second run takes another file.
#[derive(Debug)]
pub struct ErrorLog {
    pub path: PathBuf,
    file: File,
    written: AtomicUsize,
    /// Whether the words of the last run have been moved aside, once this one has any.
    is_cleared: OnceLock<bool>,
}

impl ErrorLog {
    /// Takes the first that is free of `NAME.log`, `NAME.2.log` and so on.
    pub fn claim(folder: &Path, name: &str) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (mut path, mut copy) = (folder.join(format!("{name}.log")), 1);
        loop {
            let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Ok(()) => return Ok(Self { path, file, written: AtomicUsize::new(0), is_cleared: OnceLock::new() }),
                Err(TryLockError::Error(cause)) => return Err(cause),
                Err(TryLockError::WouldBlock) => copy += 1,
            }
            path = folder.join(format!("{name}.{copy}.log"));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.is_cleared.get() != Some(&true)
    }

    /// Asking an engine again about a failure must not wipe out what it said then.
    fn clear(&self) -> io::Result<()> {
        let mut file = &self.file;
        if file.metadata()?.len() > 0 {
            io::copy(&mut file, &mut File::create(self.path.with_extension("previous.log"))?)?;
        }
        file.set_len(0)?;
        file.rewind()
    }

    /// A full disk must not stop the engine, and the end of its words is quoted from memory in any case.
    pub fn add(&self, bytes: &[u8]) {
        let is_cleared = *self.is_cleared.get_or_init(|| self.clear().is_ok());
        if is_cleared && self.written.fetch_add(bytes.len(), Ordering::Relaxed) < MOST_LOGGED {
            let _ = (&self.file).write_all(bytes);
        }
    }
}
