use super::{MAX_SEATS, Player};

const NAMES: [&str; MAX_SEATS] = ["Ayu", "Budi", "Citra", "Dewi", "Eko", "Fajar", "Gita", "Hadi", "Indah", "Joko"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub name: String,
    pub player: Player,
}

impl Seating {
    /// The name of a human who plays alone.
    pub const YOU: &str = "You";

    /// Names the seats that have no name. "You" is kept only for a lone human.
    pub fn named(mut seats: Vec<Self>) -> Vec<Self> {
        let humans = seats.iter().filter(|seat| seat.player == Player::Human).count();
        let mut spare: Vec<_> =
            NAMES.into_iter().filter(|name| seats.iter().all(|seat| seat.name != *name)).rev().collect();
        for seat in seats.iter_mut().filter(|seat| seat.name.is_empty() || seat.name == Self::YOU) {
            let alone = humans == 1 && seat.player == Player::Human;
            seat.name = if alone { Self::YOU } else { spare.pop().unwrap_or_default() }.to_owned();
        }
        seats
    }

    /// `Ayu wins`, `You win`.
    pub(crate) fn says(name: &str, verb: &str) -> String {
        format!("{name} {}", Self::verb_for(name, verb))
    }

    /// The form of the verb that agrees with the name.
    pub(crate) fn verb_for(name: &str, verb: &str) -> String {
        match verb {
            _ if name == Self::YOU => verb.into(),
            "have" => "has".into(),
            "are" => "is".into(),
            "pass" | "go" => format!("{verb}es"),
            _ => format!("{verb}s"),
        }
    }

    /// The name in the middle of a sentence.
    pub(crate) fn whom(name: &str) -> &str {
        if name == Self::YOU { "you" } else { name }
    }

    /// `your`, `Ayu's`.
    pub(crate) fn whose(name: &str) -> String {
        if name == Self::YOU { "your".into() } else { format!("{name}'s") }
    }

    /// The names for a sentence that calls the seat to act "you", and so can call no other seat that.
    pub(crate) fn as_others<'a>(names: &[&'a str]) -> Vec<&'a str> {
        names.iter().map(|&name| if name == Self::YOU { "the human" } else { name }).collect()
    }

    /// What guests call it: a host who has given no name cannot be "You" to them.
    pub fn public_name(&self) -> &str {
        if self.name == Self::YOU { "Host" } else { &self.name }
    }

    /// A name for this seat alone, whoever sits in the others. The first seat is usually "You", so it has the last.
    pub fn usual_name(seat: usize) -> &'static str {
        NAMES[(seat + MAX_SEATS - 1) % MAX_SEATS]
    }

    /// Gives "You" the user's own name. A seat that has it as a usual name takes another.
    pub fn with_own_name(mut seats: Vec<Self>, own_name: &str) -> Vec<Self> {
        let own_name = own_name.trim();
        let Some(own_seat) = seats.iter().position(|seat| seat.name == Self::YOU) else { return seats };
        if let Some(namesake) = seats.iter_mut().find(|seat| seat.name == own_name) {
            if !NAMES.contains(&own_name) {
                return seats;
            }
            namesake.name.clear();
        }
        own_name.clone_into(&mut seats[own_seat].name);
        Self::named(seats)
    }
}
