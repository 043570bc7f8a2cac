//! The network's thread: it accepts connections, and keeps those that have not logged in from crowding out the rest.

use std::{
    collections::VecDeque,
    io,
    net::SocketAddr,
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use russh::{
    MethodKind,
    keys::{HashAlg, PrivateKey},
    server::{Config, start_stream},
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::Runtime,
    sync::oneshot,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    HostError,
    connection::{Connection, Status},
    door::Door,
};
use crate::platform;

/// Past so many connections that have not logged in, the oldest is dropped.
const MOST_STRANGERS: usize = 32;
/// Time enough to read a fingerprint, and type yes.
const TIME_TO_LOG_IN: Duration = Duration::from_secs(120);
/// A link is dead when three of these go unanswered.
const KEEPALIVE: Duration = Duration::from_secs(5);
/// A small one makes a slow link skip frames, and not fall behind.
const SEND_BUFFER: u32 = 1 << 16;
const BACKLOG: u32 = 128;
/// Each connection costs a key exchange, so they are taken no faster than this.
const BETWEEN_CONNECTIONS: Duration = Duration::from_millis(5);
const TIME_TO_FLUSH: Duration = Duration::from_millis(300);

pub struct Listener {
    pub address: SocketAddr,
    pub fingerprint: String,
    key: PrivateKey,
    socket: TcpListener,
    runtime: Runtime,
}

pub struct Server {
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Listener {
    pub fn bind(address: SocketAddr, key: PrivateKey) -> Result<Self, HostError> {
        let bind = || -> io::Result<Self> {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let socket = {
                let _inside = runtime.enter();
                let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
                // On Windows that would let another program share the port.
                socket.set_reuseaddr(cfg!(unix))?;
                socket.set_send_buffer_size(SEND_BUFFER)?;
                socket.bind(address)?;
                socket.listen(BACKLOG)?
            };
            let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
            Ok(Self { address: socket.local_addr()?, fingerprint, key, socket, runtime })
        };
        bind().map_err(|cause| HostError::Listen { address, cause })
    }

    pub fn serve(self, door: Arc<Door>) -> Server {
        let mut config = Config::default();
        // The code is the user's name. A method that is offered and then refused spares a wrong one the password prompt.
        config.methods = [MethodKind::KeyboardInteractive][..].into();
        config.auth_rejection_time = Duration::from_millis(200);
        config.max_auth_attempts = 4;
        config.keys = vec![self.key];
        config.max_channels = 1;
        config.window_size = 1 << 16;
        config.event_buffer_size = 2;
        config.inactivity_timeout = None;
        config.keepalive_interval = Some(KEEPALIVE);
        let config = Arc::new(config);
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            platform::contain_panics();
            self.runtime.block_on(accept(self.socket, config, door, stopped));
        });
        Server { stop, thread }
    }
}

impl Server {
    pub fn stop(self) {
        drop(self.stop);
        // A panic there has ended the serving already.
        let _ = self.thread.join();
    }
}

async fn accept(socket: TcpListener, config: Arc<Config>, door: Arc<Door>, mut stopped: oneshot::Receiver<()>) {
    let mut connections = JoinSet::new();
    let mut strangers: VecDeque<Arc<Status>> = VecDeque::new();
    loop {
        let accepted = tokio::select! {
            accepted = socket.accept() => accepted,
            _ = &mut stopped => break,
        };
        while connections.try_join_next().is_some() {}
        // A failure is one connection's, or a shortage of the system's that may pass.
        if let Ok((stream, _)) = accepted {
            strangers.retain(|status| !status.is_seated() && Arc::strong_count(status) > 1);
            if strangers.len() >= MOST_STRANGERS
                && let Some(oldest) = strangers.pop_front()
            {
                oldest.hang_up();
            }
            let status = Arc::new(Status::default());
            strangers.push_back(Arc::clone(&status));
            connections.spawn(converse(stream, Arc::clone(&config), Arc::clone(&door), status));
        }
        sleep(BETWEEN_CONNECTIONS).await;
    }
    drop(socket);
    let _ = timeout(TIME_TO_FLUSH, async { while connections.join_next().await.is_some() {} }).await;
}

/// However it ends, the guest learns of it by the closing of the link, and there is nobody else to tell.
async fn converse(stream: TcpStream, config: Arc<Config>, door: Arc<Door>, status: Arc<Status>) {
    let session = async {
        stream.set_nodelay(true)?;
        start_stream(config, stream, Connection::new(door, Arc::clone(&status))).await?.1.await
    };
    let dawdling = async {
        sleep(TIME_TO_LOG_IN).await;
        if status.is_seated() {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        _ = session => {}
        () = dawdling => {}
        () = status.hung_up() => {}
    }
}
