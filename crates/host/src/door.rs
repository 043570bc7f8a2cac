//! Who is let in, and who is inside.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::secrets::{Codes, Role};
use super::wire::Wire;
use table::platform;

const MOST_SPECTATORS: usize = 16;
/// For the guests' terminals to be put back as they were, when the host stops.
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);

pub enum Terminal {
    /// As with `ssh -T`. Whole lines come in.
    None,
    /// It cannot draw, and sends each key as it is pressed.
    Dumb { wants_echo: bool },
    /// With `TERM`, and what else the client sent of its terminal's variables.
    Screen(HashMap<String, String>),
}

/// One guest's stay.
pub struct Visit {
    pub role: Role,
    pub terminal: Terminal,
    pub wire: Arc<Wire>,
}

struct Inside {
    codes: Codes,
    visits: Vec<(Role, Arc<Wire>)>,
    is_closed: bool,
}

pub struct Door {
    inside: Mutex<Inside>,
    somebody_left: Condvar,
    serve: Box<dyn Fn(Visit) + Send + Sync>,
}

/// It is dropped when the guest's thread ends, even by a panic.
struct Stay(Arc<Door>, Arc<Wire>);

impl Drop for Stay {
    fn drop(&mut self) {
        self.1.finish();
        self.0.inside().visits.retain(|(_, wire)| !Arc::ptr_eq(wire, &self.1));
        self.0.somebody_left.notify_all();
    }
}

impl Door {
    /// `serve` runs on a thread of its own for each guest.
    pub fn new(codes: Codes, serve: impl Fn(Visit) + Send + Sync + 'static) -> Arc<Self> {
        let inside = Mutex::new(Inside { codes, visits: Vec::new(), is_closed: false });
        Arc::new(Self { inside, somebody_left: Condvar::new(), serve: Box::new(serve) })
    }

    fn inside(&self) -> MutexGuard<'_, Inside> {
        self.inside.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn codes(&self) -> Codes {
        self.inside().codes.clone()
    }

    /// A seat's newest link wins, since its last may be dead without anybody knowing yet.
    ///
    /// # Errors
    /// A sentence for the guest.
    pub fn enter(self: &Arc<Self>, code: &str, terminal: Terminal, wire: &Arc<Wire>) -> Result<(), &'static str> {
        let mut inside = self.inside();
        let role =
            inside.codes.role_of(code).filter(|_| !inside.is_closed).ok_or("That code no longer opens this table.")?;
        let alike = inside.visits.iter().filter(|(other, _)| *other == role);
        match role {
            Role::Spectator if alike.clone().count() >= MOST_SPECTATORS => {
                return Err("There is no room for more spectators.");
            }
            Role::Spectator => {}
            Role::Player(_) => {
                for (_, earlier) in alike {
                    earlier.send_away("Your seat has been taken up from another terminal.");
                }
            }
        }
        inside.visits.push((role, Arc::clone(wire)));
        drop(inside);
        let (stay, visit) =
            (Stay(Arc::clone(self), Arc::clone(wire)), Visit { role, terminal, wire: Arc::clone(wire) });
        let serve = move || {
            platform::contain_panics();
            (stay.0.serve)(visit);
            drop(stay);
        };
        thread::Builder::new().spawn(serve).map(drop).map_err(|_| "The host's machine is too busy.")
    }

    /// Whoever came with the old code is sent away.
    pub fn change_code(&self, role: Role, code: &str) {
        let mut inside = self.inside();
        inside.codes.set(role, code);
        for (_, wire) in inside.visits.iter().filter(|(other, _)| *other == role) {
            wire.send_away("The host has changed the code that you came with.");
        }
    }

    pub fn close(&self) {
        let mut inside = self.inside();
        inside.is_closed = true;
        for (_, wire) in &inside.visits {
            wire.send_away("The host has closed the table. If it is hosted again, your line still works.");
        }
        // One who has stopped reading is cut off when the server stops.
        drop(self.somebody_left.wait_timeout_while(inside, TIME_TO_LEAVE, |inside| !inside.visits.is_empty()));
    }
}
