//! What the record holds of a deal, and the sums of it.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use engine::{Match, Player, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub played: u64,
    pub won: u64,
    /// Won with a hint, an undo or a sight of hidden cards. These are not among `won`.
    pub won_with_help: u64,
}

impl Tally {
    /// Without help.
    pub fn share_won(self) -> f32 {
        self.won as f32 / self.played.max(1) as f32
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.played = self.played.saturating_add(more.played);
        self.won = self.won.saturating_add(more.won);
        self.won_with_help = self.won_with_help.saturating_add(more.won_with_help);
    }
}

/// A finished deal that a person took part in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub helped: bool,
    /// Those who were dealt in.
    pub seats: Vec<EntrySeat>,
    /// At a patience under its usual rules, the longest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<usize>,
}

impl Entry {
    pub fn has_result_of(&self, other: &Self) -> bool {
        self.seats.iter().map(|seat| seat.won).eq(other.seats.iter().map(|seat| seat.won))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntrySeat {
    pub name: String,
    pub player: String,
    pub won: bool,
    /// These two are kept only where something is ranked by them: among guests, and beside a run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub won_match: bool,
}

impl EntrySeat {
    pub fn is_human(&self) -> bool {
        self.player == Player::HUMAN
    }

    pub fn is_guest(&self) -> bool {
        self.player == Player::GUEST
    }

    pub fn is_person(&self) -> bool {
        self.is_human() || self.is_guest()
    }
}

/// One match's, by deal number.
pub type Entries = BTreeMap<usize, Entry>;

/// The deals that count for this table, from this one as far as the cursor: just those that its save shows.
pub fn entries_of(current_match: &Match, from: usize) -> Entries {
    let mut entries = Entries::new();
    for (number, deal) in current_match.so_far().enumerate().skip(from) {
        let Some(stamp) = current_match.provenance.own_stamp(number) else { continue };
        let Some(outcome) = deal.outcome() else { continue };
        let (mut seats, run, has_guests) = (Vec::new(), deal.longest_run(), current_match.has_guests());
        let champions = current_match.champions().filter(|_| has_guests && number == current_match.cursor().deal);
        for (seat, (name, player)) in Seat::all(deal.cards().seats()).zip(&stamp.by) {
            if deal.cards().seats() == 1 || !deal.cards().hand_slots(seat).is_empty() {
                seats.push(EntrySeat {
                    name: name.clone(),
                    player: player.clone(),
                    won: outcome.winners.contains(seat),
                    points: (has_guests || run.is_some()).then_some(outcome.scores[seat]),
                    won_match: champions.is_some_and(|champions| champions.contains(seat)),
                });
            }
        }
        if seats.iter().any(EntrySeat::is_person) {
            entries.insert(number, Entry { at: stamp.at, helped: current_match.helped.contains(&number), seats, run });
        }
    }
    entries
}
