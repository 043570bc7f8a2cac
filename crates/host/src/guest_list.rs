//! The files in `hosted/`, which let the same guests back into a match. They are kept apart from the table files.

use std::collections::HashSet;
use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::HostError;
use super::secrets::{Codes, Role, SIZE_LIMIT};
use engine::text::read_file;
use engine::{Match, MatchId, Player, file};
use table::Terms;
use table::store::{Home, Lock, Name, Store, table_files, write_private};

/// Starts the name of a list whose table has not dealt yet, and so has no save.
const WAITING: &str = "waiting-";
/// A host who opens such a table again after this has other friends in mind. A server has the same ones.
const EVENING: Duration = Duration::from_secs(12 * 3600);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GuestList {
    pub address: SocketAddr,
    pub terms: Terms,
    pub codes: Codes,
    /// The first match that these codes opened. Its rematches and copies share them, and are hosted one at a time.
    #[serde(default)]
    pub party: Option<MatchId>,
}

fn folder(home: &Home) -> PathBuf {
    home.0.join("hosted")
}

/// `None` for an id that somebody has edited into what cannot be a file's name.
fn path_of_match(home: &Home, id: &MatchId) -> Option<PathBuf> {
    Some(id.to_string().parse::<Name>().ok()?.path_in(&folder(home)))
}

/// The same command finds it again, by the game and by who has each seat.
pub fn path_before_the_deal(home: &Home, opened: &Match) -> PathBuf {
    let letter = |player: &Player| match player {
        Player::Human => 'h',
        Player::Guest => 'g',
        Player::Bot { .. } | Player::Engine(_) => 'b',
    };
    let seats: String = opened.seats.iter().map(|seat| letter(&seat.player)).collect();
    folder(home).join(format!("{WAITING}{}-{seats}.ron", opened.game().info().key))
}

/// Keeps other copies of the program from hosting these guests. `None` if one is doing so.
pub fn hold_party(home: &Home, party: &MatchId) -> Result<Option<Lock>, HostError> {
    let plain: String = party.to_string().chars().filter(char::is_ascii_alphanumeric).take(40).collect();
    // No table's name starts with a dot.
    let path = home.locks().join(format!(".party-{plain}.lock"));
    Lock::try_take(path.clone()).map_err(|cause| HostError::File { path, cause: cause.to_string() })
}

impl GuestList {
    pub fn of_match(home: &Home, id: &MatchId) -> Result<Option<Self>, HostError> {
        path_of_match(home, id).filter(|path| path.exists()).map(|path| Self::read(&path)).transpose()
    }

    /// The guest list of a table that was closed before its first deal.
    pub fn left_waiting(path: &Path, is_attended: bool) -> Result<Option<Self>, HostError> {
        let Ok(written) = path.metadata().and_then(|facts| facts.modified()) else { return Ok(None) };
        let is_stale = is_attended && written.elapsed().is_ok_and(|age| age > EVENING);
        if is_stale { Ok(None) } else { Self::read(path).map(Some) }
    }

    fn read(path: &Path) -> Result<Self, HostError> {
        let fault = |cause: String| HostError::File {
            path: path.to_owned(),
            cause: format!("{cause}; delete it, and the guests get new codes"),
        };
        let text = read_file(path, SIZE_LIMIT).map_err(|cause| fault(format!("it {cause}")))?;
        file::parse(&text).map_err(|cause| fault(cause.to_string()))
    }

    pub fn write(&self, path: &Path) -> Result<(), HostError> {
        let fault = |cause: String| HostError::File { path: path.to_owned(), cause };
        let text = ron::to_string(self).map_err(|cause| fault(cause.to_string()))?;
        write_private(path, &text).map_err(|cause| fault(cause.to_string()))
    }
}

/// Puts the new code in every list that has the old, so that the old opens no earlier match either.
pub fn replace_code(home: &Home, role: Role, old: &str, new: &str) -> Result<(), HostError> {
    for path in table_files(&folder(home)) {
        // A list that cannot be read lets nobody in.
        if let Ok(mut list) = GuestList::read(&path)
            && list.codes.of(role) == Some(old)
        {
            list.codes.set(role, new);
            list.write(&path)?;
        }
    }
    Ok(())
}

/// Removes the lists of matches that have no save here any more. Whatever resists is tried the next time.
pub fn tidy(home: &Home) {
    let lists = table_files(&folder(home));
    let Some(saved) = (!lists.is_empty()).then(|| saved_matches(home)).flatten() else { return };
    for path in lists {
        let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if id.starts_with(WAITING) || saved.contains(&id) {
            continue;
        }
        // A table that is being hosted may not have written its save yet.
        let party = GuestList::read(&path).ok().and_then(|list| list.party);
        if party.is_none_or(|party| matches!(hold_party(home, &party), Ok(Some(_)))) {
            let _ = fs::remove_file(&path);
        }
    }
}

/// `None` if a save cannot be read, since it may be any list's.
fn saved_matches(home: &Home) -> Option<HashSet<String>> {
    #[derive(Deserialize)]
    struct Head {
        id: Option<MatchId>,
    }
    let mut ids = HashSet::new();
    for path in table_files(&home.tables()) {
        let text = read_file(&path, file::SIZE_LIMIT).ok()?;
        if text.contains(Player::GUEST) {
            ids.extend(file::parse::<Head>(&text).ok()?.id.map(|id| id.to_string()));
        }
    }
    Some(ids)
}

/// Writes a running table's list whenever it changes.
pub struct ListKeeper {
    store: Store,
    latest: GuestList,
    /// The match whose file has the list.
    kept_for: Option<MatchId>,
    /// The file that has it until the first deal.
    waiting: Option<PathBuf>,
}

impl ListKeeper {
    pub fn new(store: Store, list: GuestList, waiting: Option<PathBuf>) -> Self {
        Self { store, latest: list, kept_for: None, waiting }
    }

    pub fn keep(&mut self, id: MatchId, terms: Terms, codes: Codes) {
        let list = GuestList { terms, codes, ..self.latest.clone() };
        if self.kept_for.as_ref() == Some(&id) && list == self.latest {
            return;
        }
        if let Some(path) = path_of_match(&self.store.home, &id) {
            let (list, waiting) = (list.clone(), self.waiting.take());
            self.store.keep_codes(move || {
                list.write(&path).map_err(std::io::Error::other)?;
                waiting.iter().filter(|path| path.exists()).try_for_each(fs::remove_file)
            });
        }
        self.latest = list;
        self.kept_for = Some(id);
    }
}
