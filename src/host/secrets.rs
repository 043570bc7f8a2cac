//! The host's key and the guests' codes, kept apart from the table files and readable only by their owner.

use std::{net::SocketAddr, path::PathBuf};

use rand::{TryRng, rngs::SysRng};
use russh::keys::{
    PrivateKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::HostError;
use crate::{
    engine::{MatchId, Seat, file},
    store::{Home, Name, Store, write_private},
    table::Terms,
    text::read_file,
};

/// Five bits each, with no letter that reads as a figure.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CODE_LENGTH: usize = 12;
const SIZE_LIMIT: u64 = 1 << 16;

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

/// What the same guests need to get back into a match.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hosting {
    pub address: SocketAddr,
    pub terms: Terms,
    pub codes: Codes,
}

/// `None` for an id that somebody has edited into what cannot be a file's name.
fn path_for(home: &Home, id: &MatchId) -> Option<PathBuf> {
    Some(id.to_string().parse::<Name>().ok()?.path_in(&home.0.join("hosted")))
}

pub fn recall(home: &Home, id: &MatchId) -> Result<Option<Hosting>, HostError> {
    let Some(path) = path_for(home, id).filter(|path| path.exists()) else { return Ok(None) };
    let fault = |cause: String| HostError::File {
        path: path.clone(),
        cause: format!("{cause}; delete it, and the guests get new codes"),
    };
    let text = read_file(&path, SIZE_LIMIT).map_err(|cause| fault(format!("it {cause}")))?;
    file::parse(&text).map(Some).map_err(|cause| fault(cause.to_string()))
}

/// Writes that file whenever it changes.
pub struct HostingFile {
    address: SocketAddr,
    store: Store,
    kept: Option<(MatchId, Hosting)>,
}

impl HostingFile {
    pub fn new(address: SocketAddr, store: Store) -> Self {
        Self { address, store, kept: None }
    }

    pub fn keep(&mut self, (id, terms): (MatchId, Terms), codes: Codes) {
        let latest = (id, Hosting { address: self.address, terms, codes });
        if self.kept.as_ref() == Some(&latest) {
            return;
        }
        if let (Some(path), Ok(text)) = (path_for(&self.store.home, &latest.0), ron::to_string(&latest.1)) {
            self.store.keep_codes(path, text);
        }
        self.kept = Some(latest);
    }
}
