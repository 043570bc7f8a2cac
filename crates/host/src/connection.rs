//! One ssh connection. It gets one shell, which is its seat, and everything else that it asks for is refused.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Session};
use russh::{Channel, ChannelId, ChannelWriteHalf, Error, Pty};
use tokio::sync::{Notify, mpsc};
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};

use super::door::{Door, Terminal};
use super::wire::Wire;

/// A guest who takes in nothing for so long is dropped.
const TIME_TO_READ: Duration = Duration::from_secs(30);
/// For the client to close the link itself, once its session has ended.
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
/// A connection whose input has overflowed is not read for so long.
const FLOOD_PAUSE: Duration = Duration::from_millis(50);
/// All that is taken of a guest's environment, and how many bytes of each.
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"];
const LONGEST_VALUE: usize = 64;
const STANDARD_ERROR: u32 = 1;

/// What the server's loop knows of a connection.
#[derive(Default)]
pub struct Status {
    is_seated: AtomicBool,
    bytes_heard: AtomicUsize,
    ending: Notify,
}

impl Status {
    pub fn is_seated(&self) -> bool {
        self.is_seated.load(Ordering::Relaxed)
    }

    pub fn bytes_heard(&self) -> usize {
        self.bytes_heard.load(Ordering::Relaxed)
    }

    pub fn hear(&self, bytes: &[u8]) {
        self.bytes_heard.fetch_add(bytes.len(), Ordering::Relaxed);
    }

    pub fn hang_up(&self) {
        self.ending.notify_one();
    }

    pub async fn hung_up(&self) {
        self.ending.notified().await;
    }
}

pub struct Connection {
    door: Arc<Door>,
    status: Arc<Status>,
    code: String,
    variables: HashMap<String, String>,
    has_terminal: bool,
    wants_echo: bool,
    wire: Arc<Wire>,
    /// Both are taken when the shell starts.
    written: Option<mpsc::Receiver<Vec<u8>>>,
    channel: Option<ChannelWriteHalf<Msg>>,
    sending: Option<AbortHandle>,
}

impl Connection {
    pub fn new(door: Arc<Door>, status: Arc<Status>) -> Self {
        let (wire, written) = Wire::new();
        Self {
            door,
            status,
            code: String::new(),
            variables: HashMap::new(),
            has_terminal: false,
            wants_echo: true,
            wire,
            written: Some(written),
            channel: None,
            sending: None,
        }
    }

    fn note_variable(&mut self, name: &str, value: &str) {
        if VARIABLES.contains(&name) && value.len() <= LONGEST_VALUE {
            self.variables.insert(name.to_owned(), value.to_owned());
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.wire.send_away("");
        if let Some(sending) = &self.sending {
            sending.abort();
        }
    }
}

/// Sends what the guest's thread writes, and ends the session when that has finished.
async fn send(mut written: mpsc::Receiver<Vec<u8>>, channel: ChannelWriteHalf<Msg>, status: Arc<Status>) {
    while let Some(bytes) = written.recv().await {
        if !matches!(timeout(TIME_TO_READ, channel.data_bytes(bytes)).await, Ok(Ok(()))) {
            return status.hang_up();
        }
    }
    let close = async {
        channel.exit_status(0).await?;
        channel.eof().await?;
        channel.close().await?;
        std::future::pending::<Result<(), Error>>().await
    };
    // It ends only by failing, or by the time running out.
    let _ = timeout(TIME_TO_CLOSE, close).await;
    status.hang_up();
}

fn refuse(channel: ChannelId, reason: &str, session: &mut Session) -> Result<(), Error> {
    session.channel_success(channel)?;
    session.extended_data(channel, STANDARD_ERROR, format!("{reason}\r\n"))?;
    session.exit_status_request(channel, 1)?;
    session.close(channel)
}

impl Handler for Connection {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        if self.door.codes().role_of(user).is_none() {
            return Ok(Auth::reject());
        }
        user.clone_into(&mut self.code);
        Ok(Auth::Accept)
    }

    async fn auth_publickey_offered(&mut self, _: &str, _: russh::server::PublicKeyOffer<'_>) -> Result<Auth, Error> {
        Ok(Auth::reject())
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.written.is_some() && self.channel.is_none() {
            self.channel = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.has_terminal = true;
        self.wants_echo = !modes.contains(&(Pty::ECHO, 0));
        self.note_variable("TERM", term);
        self.wire.resize(columns, rows);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.note_variable(name, value);
        session.channel_success(channel)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.wire.resize(columns, rows);
        Ok(())
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let (Some(channel), Some(written)) = (self.channel.take(), self.written.take()) else {
            return session.channel_failure(id);
        };
        let terminal = match self.variables.get("TERM") {
            _ if !self.has_terminal => Terminal::None,
            Some(name) if name == "dumb" => Terminal::Dumb { wants_echo: self.wants_echo },
            _ => Terminal::Screen(std::mem::take(&mut self.variables)),
        };
        if let Err(reason) = self.door.enter(&self.code, terminal, &self.wire) {
            return refuse(id, reason, session);
        }
        self.status.is_seated.store(true, Ordering::Relaxed);
        self.sending = Some(tokio::spawn(send(written, channel, Arc::clone(&self.status))).abort_handle());
        session.channel_success(id)
    }

    async fn exec_request(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Error> {
        refuse(channel, "This is a card table, and runs no command. Leave the command out.", session)
    }

    async fn subsystem_request(&mut self, channel: ChannelId, _: &str, session: &mut Session) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        if !self.wire.receive(bytes) {
            sleep(FLOOD_PAUSE).await;
        }
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.wire.end_input();
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.wire.send_away("");
        Ok(())
    }
}
