//! One running engine. Each of its pipes has a thread, so that nothing it does or fails to do can block the program.

use std::{
    collections::VecDeque,
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Answer, Fault};
use crate::{
    engine::{Json, object},
    platform::Leash,
    text::printable,
};

const LONGEST_LINE: u64 = 1 << 20;
/// Added to the timeout of the first answer.
const TIME_TO_START: Duration = Duration::from_secs(10);
/// How long it has to end by itself once its input is closed.
const TIME_TO_END: Duration = Duration::from_millis(200);
/// How often a wait looks whether it has been cancelled.
const GLANCE: Duration = Duration::from_millis(20);
/// How much of its standard error is kept in the log, and how much of the end of it for a message.
const MOST_LOGGED: usize = 8 << 20;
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
    has_answered: bool,
    _leash: Leash,
}

impl Process {
    pub fn start(words: &[String], error_log: &Path) -> Result<Self, Fault> {
        let (program, arguments) = words.split_first().ok_or_else(|| Fault::Start("the command is empty".into()))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (leash, mut child) =
            Leash::spawn(&mut command).map_err(|cause| Fault::Start(format!("{program}: {cause}")))?;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(Fault::Start("it has no pipes".into()));
        };

        let (requests, outbox) = mpsc::channel::<String>();
        thread::spawn(move || outbox.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (found, lines) = mpsc::sync_channel(4);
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
        let (tail, error_log) = (Arc::clone(&error_tail), error_log.to_owned());
        thread::spawn(move || {
            keep_errors(errors, &tail, &error_log);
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
            _leash: leash,
        })
    }

    pub fn exchange(
        &mut self,
        request: Json,
        timeout: Duration,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Answer, Fault> {
        self.last_id += 1;
        let mut line = object! { "id": self.last_id };
        line.extend(request);
        // If it has closed its input, the missing answer says so.
        let _ = self.requests.as_ref().map(|requests| requests.send(format!("{}\n", serde_json::Value::Object(line))));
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

    /// Closes its input, and says how it exited if it does so in time.
    fn end(&mut self) -> Option<String> {
        self.requests = None;
        let deadline = Instant::now() + TIME_TO_END;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status.to_string());
            }
            thread::sleep(Duration::from_millis(1));
        }
        None
    }

    pub fn last_words(self) -> Vec<String> {
        let _ = self.errors_ended.recv_timeout(TIME_TO_END);
        let mut tail = self.error_tail.lock().unwrap_or_else(PoisonError::into_inner);
        let lines: Vec<String> = String::from_utf8_lossy(tail.make_contiguous()).lines().map(printable).collect();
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
fn keep_errors(mut errors: impl Read, tail: &Mutex<VecDeque<u8>>, log: &Path) {
    let open = || -> io::Result<fs::File> {
        log.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::options().append(true).create(true).open(log)
    };
    let (mut file, mut logged, mut chunk) = (None, 0, [0; 1 << 14]);
    while let Ok(size @ 1..) = errors.read(&mut chunk) {
        if logged < MOST_LOGGED
            && let Ok(file) = file.get_or_insert_with(open)
        {
            logged += file.write_all(&chunk[..size]).map_or(MOST_LOGGED, |()| size);
        }
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(&chunk[..size]);
        let surplus = tail.len().saturating_sub(MOST_QUOTED);
        tail.drain(..surplus);
    }
}
