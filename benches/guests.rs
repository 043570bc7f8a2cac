//! What nine guests cost each other, through OpenSSH's client on 127.0.0.1. Run with `cargo bench --bench guests`.

#[cfg(unix)]
#[path = "../tests/program/server.rs"]
mod server;
#[cfg(unix)]
#[path = "../tests/program/terminal.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod terminal;

fn main() {
    #[cfg(unix)]
    measures::run();
}

#[cfg(unix)]
mod measures {
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use rustix::process::Signal;

    use super::server::Server;
    use super::terminal::Terminal;

    const GUESTS: usize = 9;
    const SIZE: (u16, u16) = (120, 36);
    const KEYS: usize = 200;
    const BETWEEN_KEYS: Duration = Duration::from_millis(100);

    fn kilobytes(server: &Server) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", server.child.id())).ok()?;
        status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?.trim_end_matches("kB").trim().parse().ok()
    }

    /// Types into the line of chat, and times each key until the frame that shows it.
    fn type_along(guest: &mut Terminal) -> Vec<Duration> {
        let mut times = Vec::new();
        for (key, shown) in [("z", "Say: z█"), ("\x7f", "Say: █")].into_iter().cycle().take(KEYS) {
            let rest = Instant::now() + BETWEEN_KEYS;
            while guest.read_frame(rest.saturating_duration_since(Instant::now())).is_some() {}
            let start = Instant::now();
            guest.send(key);
            loop {
                let arrival = guest.read_frame(Duration::from_secs(10)).expect("the key changes the screen");
                if guest.text().contains(shown) {
                    times.push(arrival - start);
                    break;
                }
            }
        }
        times
    }

    fn report(what: &str, guests: &mut [Terminal]) {
        let mut times: Vec<Duration> = thread::scope(|scope| {
            let typists: Vec<_> = guests.iter_mut().map(|guest| scope.spawn(|| type_along(guest))).collect();
            typists.into_iter().flat_map(|typist| typist.join().expect("it types to the end")).collect()
        });
        times.sort();
        let at = |percent: usize| times[(times.len() - 1) * percent / 100];
        println!("{what:<28}median {:.1?}   95% {:.1?}   worst {:.1?}", at(50), at(95), at(100));
    }

    pub fn run() {
        let home = tempfile::tempdir().expect("there is a temporary folder");
        // The clock folds for each guest after a second, so cards and chips move all the while.
        let server = Server::start(home.path(), &format!("holdem --seats {} --clock 1", ["guest"; GUESTS].join(",")));
        thread::sleep(Duration::from_millis(200));
        let empty = kilobytes(&server);
        let mut guests: Vec<Terminal> = (0..GUESTS).map(|seat| server.screen(server.code(seat), SIZE)).collect();
        for guest in &mut guests {
            guest.expect("New to").send("\"").expect("Say:");
        }
        report("nine guests", &mut guests);
        let (stopped, reading) = guests.split_at_mut(3);
        for guest in stopped {
            guest.signal(Signal::STOP);
        }
        report("three have stopped reading", reading);
        if let Some((empty, full)) = empty.zip(kilobytes(&server)) {
            println!("{:<28}{:.0} kB", "memory for each guest", (full - empty) / GUESTS as f64);
        }
    }
}
