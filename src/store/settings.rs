use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    net::{Ipv4Addr, SocketAddr},
};

use serde::{Deserialize, Serialize};

use super::{Home, write_whole};

const FILE: &str = "settings.ron";

/// What the program remembers. Unknown fields are passed over, so that releases can share the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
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
    pub stacks_in_big_blinds: bool,
    /// At hold'em, the price of a call and the hand's share. It does not count as help.
    pub pot_odds: bool,
    /// From 1, the slowest.
    pub pace: usize,
    /// Where a new table is hosted.
    pub listen: SocketAddr,
    /// The games whose first lines of introduction have been shown.
    pub introduced: BTreeSet<String>,
    /// By game.
    pub forms: BTreeMap<String, FormValues>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FormValues {
    pub players: Vec<String>,
    /// By seat. An empty one has not been chosen.
    pub names: Vec<String>,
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
            stacks_in_big_blinds: false,
            pot_odds: false,
            pace: 3,
            listen: (Ipv4Addr::UNSPECIFIED, 2222).into(),
            introduced: BTreeSet::new(),
            forms: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn load(home: &Home) -> io::Result<Self> {
        home.load(FILE)
    }

    /// Makes the change, and remembers a name that it replaces.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let name = self.name.trim().to_owned();
        change(self);
        if !name.is_empty() && name != self.name.trim() && !self.former_names.contains(&name) {
            self.former_names.push(name);
        }
    }

    /// A damaged file is left as it is.
    pub(super) fn keep(&self, home: &Home) -> io::Result<()> {
        Self::load(home)?;
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new()).map_err(io::Error::other)?;
        write_whole(&home.0.join(FILE), &text)
    }
}
