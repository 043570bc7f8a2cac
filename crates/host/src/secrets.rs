//! The host's key and the guests' codes.

use rand::TryRng;
use rand::rngs::SysRng;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::HostError;
use engine::Seat;
use engine::text::read_file;
use table::store::{Home, write_private};

/// Five bits each, with no letter that reads as a figure.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CODE_LENGTH: usize = 12;
pub const SIZE_LIMIT: u64 = 1 << 16;

fn random_bytes<const COUNT: usize>() -> Result<[u8; COUNT], HostError> {
    let mut bytes = [0; COUNT];
    SysRng.try_fill_bytes(&mut bytes).map_err(|cause| HostError::Random(cause.to_string()))?;
    Ok(bytes)
}

pub fn fresh_code() -> Result<String, HostError> {
    Ok(random_bytes::<CODE_LENGTH>()?
        .iter()
        .map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()]))
        .collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(Seat),
    Spectator,
}

impl Role {
    pub fn seat(self) -> Option<Seat> {
        if let Self::Player(seat) = self { Some(seat) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codes {
    /// Only a guest's seat has one.
    pub seats: Vec<Option<String>>,
    pub spectator: String,
}

impl Codes {
    /// Each keeps the code that it had.
    pub fn for_seats(are_guests: impl Iterator<Item = bool>, earlier: Option<Self>) -> Result<Self, HostError> {
        let kept =
            |code: Option<&String>| code.filter(|code| code.len() == CODE_LENGTH).cloned().map_or_else(fresh_code, Ok);
        let mut seats = Vec::new();
        for (seat, is_guest) in are_guests.enumerate() {
            let old = earlier.as_ref().and_then(|earlier| earlier.seats.get(seat)?.as_ref());
            seats.push(is_guest.then(|| kept(old)).transpose()?);
        }
        Ok(Self { seats, spectator: kept(earlier.as_ref().map(|earlier| &earlier.spectator))? })
    }

    pub fn of(&self, role: Role) -> Option<&str> {
        role.seat().map_or(Some(&self.spectator), |seat| self.seats.get(seat.index())?.as_ref()).map(String::as_str)
    }

    pub fn set(&mut self, role: Role, code: &str) {
        match role {
            Role::Player(seat) => self.seats[seat.index()] = Some(code.to_owned()),
            Role::Spectator => code.clone_into(&mut self.spectator),
        }
    }

    /// Its time does not tell how much of a guess was right.
    pub fn role_of(&self, offered: &str) -> Option<Role> {
        let offered = offered.to_ascii_lowercase();
        let players = Seat::all(self.seats.len()).zip(&self.seats);
        let players = players.filter_map(|(seat, code)| Some((Role::Player(seat), code.as_ref()?)));
        let mut found = None;
        for (role, code) in players.chain([(Role::Spectator, &self.spectator)]) {
            if code.as_bytes().ct_eq(offered.as_bytes()).into() {
                found = Some(role);
            }
        }
        found
    }
}

/// It is made the first time, and kept, so that a guest's ssh knows the host again.
pub fn host_key(home: &Home) -> Result<PrivateKey, HostError> {
    let path = home.0.join("host-key");
    let fault = |cause: &dyn std::fmt::Display| HostError::File { path: path.clone(), cause: cause.to_string() };
    if path.exists() {
        let text = read_file(&path, SIZE_LIMIT).map_err(|cause| fault(&format!("it {cause}")))?;
        let unreadable = |cause| fault(&format!("it is no ssh key ({cause}); delete it, and a new one is made"));
        return PrivateKey::from_openssh(text.trim()).map_err(unreadable);
    }
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&random_bytes()?));
    let text = key.to_openssh(LineEnding::LF).map_err(|cause| fault(&cause))?;
    write_private(&path, &text).map_err(|cause| fault(&cause))?;
    Ok(key)
}
