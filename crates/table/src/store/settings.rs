//! The settings, and their file, which the user may edit while the program runs.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::edit::edited;
use super::{Home, lock, write_whole};
use engine::file;
use engine::text::{are_alike, quoted};

const FILE: &str = "settings.ron";
const EVERY_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V6(Ipv6Addr::UNSPECIFIED), 2222);
/// Format 2 wrote this into every file as its default, so it is no choice of the user's.
const UNCHOSEN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 2222);

/// What the program remembers. The file holds only what was chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The user's own, for the lone human of a new table. It may be empty.
    pub name: String,
    /// The names that the user had before, the oldest first. The record needs them to tell who "You" was.
    pub former_names: Vec<String>,
    /// Deals played under a name on the left count for the one on the right.
    pub renamed: BTreeMap<String, String>,
    pub theme: String,
    /// Whether the user chose the theme, which then wins over `NO_COLOR`.
    pub theme_chosen: bool,
    pub ascii: bool,
    /// For fonts that lack the block characters.
    pub text_cards: bool,
    pub motion: bool,
    pub dim_unplayable: bool,
    /// A turn with one legal card plays itself.
    pub play_only_card: bool,
    pub stacks_in_big_blinds: bool,
    /// At hold'em, the price of a call and the hand's share. It does not count as help.
    pub pot_odds: bool,
    /// From 1, the slowest.
    #[serde(deserialize_with = "pace")]
    pub pace: usize,
    /// Where a new table is hosted. Ask [`Settings::listen_address`], since settings in use may be a stand-in.
    #[serde(deserialize_with = "address")]
    pub listen: SocketAddr,
    /// The games whose first lines of introduction have been shown.
    pub introduced: BTreeSet<String>,
    /// By game.
    pub forms: BTreeMap<String, FormValues>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FormValues {
    /// Empty for the usual ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// By seat. An empty one has not been chosen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// Those that differ from the lobby's.
    pub rules: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            former_names: Vec::new(),
            renamed: BTreeMap::new(),
            theme: "felt".into(),
            theme_chosen: false,
            ascii: false,
            text_cards: false,
            motion: true,
            dim_unplayable: false,
            play_only_card: false,
            stacks_in_big_blinds: false,
            pot_odds: false,
            pace: 3,
            listen: EVERY_ADDRESS,
            introduced: BTreeSet::new(),
            forms: BTreeMap::new(),
        }
    }
}

fn pace<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    match usize::deserialize(deserializer)? {
        pace @ 1..=Settings::FASTEST_PACE => Ok(pace),
        pace => Err(de::Error::custom(format!("pace is from 1 to {}, not {pace}", Settings::FASTEST_PACE))),
    }
}

fn address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SocketAddr, D::Error> {
    let text = String::deserialize(deserializer)?;
    let refusal = format!("listen takes an address and a port, such as \"127.0.0.1:2222\", not {}", quoted(&text));
    let address = text.trim().parse().map_err(|_| de::Error::custom(refusal))?;
    Ok(if address == UNCHOSEN_ADDRESS { EVERY_ADDRESS } else { address })
}

impl Settings {
    pub const FASTEST_PACE: usize = 7;

    pub fn load(home: &Home) -> io::Result<Self> {
        home.load(FILE)
    }

    /// Where the file says to host, as it stands now. It fails if any of the file cannot be read.
    pub fn listen_address(home: &Home) -> io::Result<SocketAddr> {
        Ok(Self::load(home)?.listen)
    }

    /// The name whose record has the deals that were played under this one.
    pub fn record_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.renamed.iter().find(|(old, _)| are_alike(old, name)).map_or(name, |(_, new)| new)
    }

    /// Makes the change, and remembers a name that it replaces.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let name = self.name.trim().to_owned();
        change(self);
        if !name.is_empty() && name != self.name.trim() && !self.former_names.contains(&name) {
            self.former_names.push(name);
        }
    }

    /// Writes what differs from `before`. The rest of the file stays as it is, and so does all of a damaged one.
    pub(super) fn keep(&self, before: &Self, home: &Home) -> io::Result<()> {
        let _lock = lock::wait_for(&home.locks().join("settings"))?;
        let text = home.text_of(FILE)?.unwrap_or_else(|| "(\n)\n".into());
        let stored: Self = Home::parse(FILE, &text)?;
        // Another copy may have added to these lists, so they only grow.
        let (mut old, mut new) = (before.clone(), self.clone());
        (old.introduced, old.former_names) = (stored.introduced.clone(), stored.former_names.clone());
        (new.introduced, new.former_names) = (stored.introduced, stored.former_names);
        new.introduced.extend(self.introduced.difference(&before.introduced).cloned());
        let is_added = |name: &&String| !before.former_names.contains(name) && !old.former_names.contains(name);
        new.former_names.extend(self.former_names.iter().filter(is_added).cloned());

        let layout = ron::ser::PrettyConfig::new().new_line("\n").compact_arrays(true);
        let written = |settings| ron::ser::to_string_pretty(settings, layout.clone()).map_err(io::Error::other);
        let text = edited(&text, &written(&old)?, &written(&new)?);
        file::parse::<Self>(&text).map_err(io::Error::other)?;
        write_whole(&home.0.join(FILE), &text)
    }
}
