//! The network's thread: it accepts connections, and keeps those that have not logged in from crowding out the rest.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;
use std::{io, thread};

use russh::MethodKind;
use russh::cipher::{AES_128_CTR, AES_128_GCM, AES_192_CTR, AES_256_CTR, AES_256_GCM, CHACHA20_POLY1305};
use russh::keys::{HashAlg, PrivateKey};
use russh::server::{Config, start_stream};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::io::InspectReader;

use super::HostError;
use super::connection::{Connection, Status};
use super::door::Door;
use table::platform;

/// So many connections may have sent no more than a greeting, and so many more may be logging in.
const MOST_IDLE: usize = 32;
const MOST_LOGGING_IN: usize = 128;
/// In bytes. Whoever has sent more has begun the exchange of keys.
const LONGEST_GREETING: usize = 255;
/// Time enough to read a fingerprint, and type yes.
const TIME_TO_LOG_IN: Duration = Duration::from_secs(120);
/// A seated guest's link is dead when so many keepalives in a row go unanswered.
const KEEPALIVE: Duration = Duration::from_secs(5);
const MOST_UNANSWERED: u32 = 4;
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

/// `[::]` is every address of both families, or of IPv4 on a machine that has no other.
fn socket_for(address: SocketAddr) -> io::Result<(TcpSocket, SocketAddr)> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => match TcpSocket::new_v6() {
            Err(_) if address.ip().is_unspecified() => {
                return socket_for((Ipv4Addr::UNSPECIFIED, address.port()).into());
            }
            socket => socket?,
        },
    };
    if address.is_ipv6() {
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    // On Windows that would let another program share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    Ok((socket, address))
}

impl Listener {
    pub fn bind(address: SocketAddr, key: PrivateKey) -> Result<Self, HostError> {
        let bind = || -> io::Result<Self> {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let socket = {
                let _inside = runtime.enter();
                let (socket, address) = socket_for(address)?;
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
        // russh would count them while a guest is still reading the fingerprint, so `watch_over` does.
        config.keepalive_max = 0;
        config.preferred.cipher =
            vec![CHACHA20_POLY1305, AES_256_GCM, AES_128_GCM, AES_256_CTR, AES_192_CTR, AES_128_CTR].into();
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
    let mut strangers = Vec::new();
    loop {
        let accepted = tokio::select! {
            accepted = socket.accept() => accepted,
            _ = &mut stopped => break,
        };
        while connections.try_join_next().is_some() {}
        // A failure is one connection's, or a shortage of the system's that may pass.
        if let Ok((stream, from)) = accepted {
            make_room(&mut strangers);
            let status = Arc::new(Status::default());
            strangers.push(Stranger { from: from.ip(), status: Arc::clone(&status) });
            connections.spawn(converse(stream, Arc::clone(&config), Arc::clone(&door), status));
        }
        sleep(BETWEEN_CONNECTIONS).await;
    }
    drop(socket);
    let _ = timeout(TIME_TO_FLUSH, async { while connections.join_next().await.is_some() {} }).await;
}

/// A connection that has not logged in.
struct Stranger {
    from: IpAddr,
    status: Arc<Status>,
}

/// Idle connections crowd out only each other, and never a guest who is reading the fingerprint. Within each kind
/// the oldest from the busiest address goes.
fn make_room(strangers: &mut Vec<Stranger>) {
    strangers.retain(|it| !it.status.is_seated() && Arc::strong_count(&it.status) > 1);
    for (is_idle, most) in [(true, MOST_IDLE), (false, MOST_LOGGING_IN)] {
        let is_alike = |it: &Stranger| (it.status.bytes_heard() <= LONGEST_GREETING) == is_idle;
        while strangers.iter().filter(|it| is_alike(it)).count() >= most {
            let crowd = |from| strangers.iter().filter(|it| is_alike(it) && it.from == from).count();
            let alike = (0..strangers.len()).rev().filter(|&place| is_alike(&strangers[place]));
            let Some(place) = alike.max_by_key(|&place| crowd(strangers[place].from)) else { break };
            strangers.remove(place).status.hang_up();
        }
    }
}

/// Returns when a stranger has taken too long to log in, or a guest's link has gone dead.
async fn watch_over(status: &Status) {
    // Waits are counted, and not timed, so that a host that has stood still blames no guest for it.
    let (mut waited, mut unanswered) = (Duration::ZERO, 0);
    while if status.is_seated() { unanswered < MOST_UNANSWERED } else { waited < TIME_TO_LOG_IN } {
        let heard = status.bytes_heard();
        sleep(KEEPALIVE).await;
        waited += KEEPALIVE;
        unanswered = if status.is_seated() && status.bytes_heard() == heard { unanswered + 1 } else { 0 };
    }
}

/// However it ends, the guest learns of it by the closing of the link, and there is nobody else to tell.
async fn converse(stream: TcpStream, config: Arc<Config>, door: Arc<Door>, status: Arc<Status>) {
    let session = async {
        stream.set_nodelay(true)?;
        let listener = Arc::clone(&status);
        let stream = InspectReader::new(stream, move |bytes: &[u8]| listener.hear(bytes));
        start_stream(config, stream, Connection::new(door, Arc::clone(&status))).await?.1.await
    };
    tokio::select! {
        _ = session => {}
        () = watch_over(&status) => {}
        () = status.hung_up() => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_takes_in_ipv4_too() {
        // The socket is never bound, so nothing listens.
        let (socket, address) = socket_for("[::]:0".parse().unwrap()).unwrap();
        assert!(address.ip().is_unspecified());
        assert!(address.is_ipv4() || !socket2::SockRef::from(&socket).only_v6().unwrap());
    }

    #[test]
    fn a_crowd_from_one_address_pushes_out_only_its_own() {
        let stranger = |from: [u8; 4], bytes| {
            let status = Arc::new(Status::default());
            status.hear(&vec![0; bytes]);
            (Arc::clone(&status), Stranger { from: from.into(), status })
        };
        let (guest, first) = stranger([127, 0, 0, 2], 2000);
        let (mut strangers, mut held) = (vec![first], Vec::new());
        for bytes in [0, 20, 2000].repeat(200) {
            make_room(&mut strangers);
            let (status, next) = stranger([127, 0, 0, 3], bytes);
            held.push(status);
            strangers.push(next);
        }
        assert!(Arc::ptr_eq(&strangers[0].status, &guest) && strangers.len() <= MOST_IDLE + MOST_LOGGING_IN);
    }
}
