//! How each site's text differs from the others'.

use crate::phh::{Skip, skip};
use engine::text::list;

#[derive(Debug)]
pub struct Site {
    pub name: &'static str,
    begins_hand: fn(&str) -> bool,
    /// In the heading, the hand's number follows this.
    before_number: &'static str,
    /// `Ann: folds`. Where moves have no colon, a line with one is chat.
    pub has_colon: bool,
    /// Whether a call is written as the seat's total for the street, and not as what it adds.
    pub calls_to_a_total: bool,
    /// Whether a small blind that is posted out of turn is dead, though its line does not say so.
    pub has_dead_small_blinds: bool,
    pub unmatched: Unmatched,
    pub pot: StatedPot,
}

/// What a site does with chips that nobody matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmatched {
    Returned,
    /// They count in the pot, and among the winnings.
    Won,
    /// Either of those, and only its payouts show which.
    Either,
}

/// What a site says of the whole pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedPot {
    BeforeRake,
    AfterRake,
    /// The rake is whatever was not paid out.
    Never,
    /// It takes no rake.
    AllPaidOut,
}

const POKER_STARS: Site = Site {
    name: "PokerStars",
    begins_hand: |line| {
        let is_numbered = || line.contains(" Hand #") || line.contains(" Game #");
        (line.starts_with("PokerStars ") || line.starts_with("PPPoker ")) && is_numbered()
    },
    before_number: "#",
    has_colon: true,
    calls_to_a_total: false,
    has_dead_small_blinds: true,
    unmatched: Unmatched::Returned,
    pot: StatedPot::BeforeRake,
};

const PARTY_POKER: Site = Site {
    name: "partypoker",
    begins_hand: |line| line.starts_with("***** Hand History "),
    before_number: "Game ",
    has_colon: false,
    has_dead_small_blinds: false,
    unmatched: Unmatched::Won,
    pot: StatedPot::Never,
    ..POKER_STARS
};

/// Its log is first rewritten as lines like the others'.
pub static POKER_NOW: Site = Site {
    name: "PokerNow",
    begins_hand: |_| false,
    calls_to_a_total: true,
    pot: StatedPot::AllPaidOut,
    ..POKER_STARS
};

static SITES: [&Site; 6] = [
    &POKER_STARS,
    &Site { name: "GGPoker", begins_hand: |line| line.starts_with("Poker Hand #"), ..POKER_STARS },
    &PARTY_POKER,
    // Its heading names one of its many brands.
    &Site {
        name: "888poker",
        begins_hand: |line| line.starts_with("***** ") && line.contains(" Hand History for Game "),
        unmatched: Unmatched::Either,
        ..PARTY_POKER
    },
    &Site {
        name: "Winamax",
        begins_hand: |line| line.starts_with("Winamax Poker - ") && line.contains("HandId: #"),
        before_number: "HandId: #",
        pot: StatedPot::AfterRake,
        ..PARTY_POKER
    },
    &POKER_NOW,
];

/// How a hand of theirs starts.
const OTHER_SITES: [(&str, &str); 9] = [
    ("Full Tilt Poker Game #", "Full Tilt"),
    ("FullTiltPoker Game #", "Full Tilt"),
    ("Game started at:", "the Winning Poker Network"),
    ("***** History for hand", "Ongame"),
    ("Stage #", "Absolute Poker"),
    ("<session", "iPoker"),
    ("Ignition Hand #", "Ignition"),
    ("Bovada Hand #", "Bovada"),
    ("CoinPoker Hand #", "CoinPoker"),
];

/// What the first line of a hand says that it is.
#[derive(Clone, Copy, Debug)]
pub enum Heading {
    Of(&'static Site),
    OtherSite(&'static str),
    TournamentSummary,
    Missing,
}

impl Heading {
    pub fn of(line: &str) -> Option<Self> {
        if let Some(site) = SITES.iter().find(|site| (site.begins_hand)(line)) {
            return Some(Self::Of(site));
        }
        let is_summary = line.starts_with("***** ") && line.contains("Tournament Summary")
            || ["PokerStars Tournament #", "Winamax Poker - Tournament summary"].iter().any(|it| line.starts_with(it));
        let other = OTHER_SITES.iter().find(|(start, _)| line.starts_with(start));
        other.map(|&(_, name)| Self::OtherSite(name)).or(is_summary.then_some(Self::TournamentSummary))
    }

    pub fn site(self) -> Result<&'static Site, Skip> {
        let known = || list(SITES.iter().map(|site| site.name), "and");
        match self {
            Self::Of(site) => Ok(site),
            Self::OtherSite(name) => skip!("it is from {name}, and the sites that are read are {}", known()),
            Self::TournamentSummary => skip!("it is a tournament's summary, which has no play in it"),
            Self::Missing => skip!("it has no heading of a site that is read: {}, in English", known()),
        }
    }
}

impl Site {
    pub fn number_in<'a>(&self, heading: &'a str) -> Option<&'a str> {
        let (_, rest) = heading.split_once(self.before_number)?;
        rest.split([':', ' ']).next().filter(|number| !number.is_empty())
    }
}
