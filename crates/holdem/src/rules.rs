use super::Chips;
use engine::rules::{Bounds, HouseRules, Number, Preset, RuleError, Setting, Value, house_rules, words_setting};
use engine::text::{Text, grouped, ungrouped};
use engine::{MAX_SEATS, PerSeat, Seat, text};

/// No blind, ante or first stack is greater.
pub const MOST_CHIPS: Chips = 1_000_000_000_000;
const LAST_SEAT: u64 = MAX_SEATS as u64 - 1;

words_setting!(AnteFrom {
    All = "all" => "every seat",
    BigBlind = "big-blind" => "the big blind",
});

house_rules! {
    small_blind: Number<1, MOST_CHIPS> = Number(10), "Small blind",
        "The small blind.";
    big_blind: Number<1, MOST_CHIPS> = Number(20), "Big blind",
        "The big blind, which is also the least bet.";
    ante: Number<0, MOST_CHIPS> = Number(0), "Ante",
        "Paid before each hand. It does not count toward a bet.", zero = "none";
    ante_from: AnteFrom = AnteFrom::All, "Ante paid by",
        "Who pays the ante: every seat, or the big blind alone.";
    stacks: Stacks = Stacks::each(2000), "Starting chips",
        "The chips to start with.";
    min_raise: bool = true, "Minimum raise",
        "Whether a raise must be as large as the last. If not, any amount above the bet is a raise.";
    double_every: Number<0, 1_000_000> = Number(0), "Hands to double",
        "Hands after which the blinds and ante double, or 0 for never.", zero = "never";
    rebuy: bool = false, "Rebuys",
        "Whether a seat with no chips gets its first stack again. The match then has no end.";
    top_up: bool = false, "Top-ups",
        "Whether a shorter stack is brought back to its first size before each hand. The match then has no end.";
    reset: bool = false, "Reset stacks",
        "Whether every stack, long or short, goes back to its first size before each hand.";
    tracker: TrackerSeat = TrackerSeat(None), "Tracker's seat",
        "The seat that the tracker sits at. Auto is the first human's, or else seat 0.";
}

/// One amount for all, or one for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stacks(pub PerSeat<Chips>);

impl Stacks {
    fn each(chips: Chips) -> Self {
        Self(PerSeat::filled(1, chips))
    }

    /// Reads `1,500 each` or `40 / 1,500`.
    fn worded(text: &str) -> Option<PerSeat<Chips>> {
        if let Some(amount) = text.trim().to_lowercase().strip_suffix("each") {
            return Some(PerSeat::filled(1, ungrouped(amount.trim())?));
        }
        let amounts: Vec<Chips> = text.split('/').map(|amount| ungrouped(amount.trim())).collect::<Option<_>>()?;
        PerSeat::from_slice(&amounts).filter(|stacks| stacks.len() > 1)
    }

    pub fn of(&self, seat: Seat) -> Chips {
        self.0[if self.0.len() == 1 { Seat::new(0) } else { seat }]
    }
}

impl Setting for Stacks {
    fn allowed() -> String {
        format!(
            "one amount for all, such as 1500, or one for each seat, such as [40, 300], from 1 to {}, with no comma inside an amount and a space after one between amounts",
            grouped(MOST_CHIPS)
        )
    }

    fn choices() -> Vec<Value> {
        [200, 500, 1000, 1500, 2000, 5000, 10_000].map(|chips| Self::each(chips).to_value()).into()
    }

    fn to_value(&self) -> Value {
        Value::List(self.0.to_vec())
    }

    /// A bare 1,500 could be two stacks, so "each" or a stroke says which is meant.
    fn say(&self) -> Text {
        let amounts: Vec<_> = self.0.iter().map(|&chips| grouped(chips)).collect();
        if let [amount] = amounts.as_slice() { text!("{amount} each") } else { Text::join(amounts, " / ") }
    }

    fn from_value(value: &Value) -> Option<Self> {
        let stacks = match value {
            Value::Number(chips) => PerSeat::filled(1, *chips),
            Value::List(stacks) => PerSeat::from_slice(stacks)?,
            Value::Text(text) => Self::worded(text)?,
            Value::Flag(_) => return None,
        };
        (!stacks.is_empty() && stacks.iter().all(|chips| (1..=MOST_CHIPS).contains(chips))).then_some(Self(stacks))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrackerSeat(pub Option<Seat>);

impl Setting for TrackerSeat {
    fn allowed() -> String {
        format!("a seat from 0 to {LAST_SEAT}, or \"auto\"")
    }

    fn choices() -> Vec<Value> {
        [Self(None).to_value()].into_iter().chain(Number::<0, LAST_SEAT>::choices()).collect()
    }

    fn to_value(&self) -> Value {
        self.0.map_or(Value::Text("auto".into()), |seat| Value::Number(seat.index() as u64))
    }

    fn say(&self) -> Text {
        self.to_value().to_string().into()
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value.as_text() {
            Some(text) => text.eq_ignore_ascii_case("auto").then_some(Self(None)),
            None => Number::<0, LAST_SEAT>::from_value(value).map(|seat| Self(Some(Seat::new(seat.0 as usize)))),
        }
    }
}

impl Rules {
    /// Whether a seat with no chips gets more.
    pub fn refills(&self) -> bool {
        self.rebuy || self.top_up || self.reset
    }
}

impl HouseRules for Rules {
    const PRESETS: &'static [Preset<Self>] = &[
        Preset {
            name: "cash",
            about: "Rebuy when broke, and play as long as you like.",
            change: |rules| rules.rebuy = true,
        },
        Preset {
            name: "sit-and-go",
            about: "1,500 chips each, and the blinds double every ten hands.",
            change: |rules| (rules.stacks, rules.double_every) = (Stacks::each(1500), Number(10)),
        },
        Preset { name: "drill", about: "Every hand starts from the same stacks.", change: |rules| rules.reset = true },
    ];
    const LOBBY: (Option<&'static str>, &'static [(&'static str, &'static str)]) = (Some("cash"), &[]);

    /// A seat loses no more than its stack, nor more than its ante and the deepest other stack.
    fn bounds(&self, seats: usize) -> Bounds {
        let loss = |seat: Seat| {
            let deepest = Seat::all(seats).filter(|&other| other != seat).map(|other| self.stacks.of(other)).max();
            self.stacks.of(seat).min(self.ante.0 + deepest.unwrap_or(0))
        };
        Bounds::zero_sum(Seat::all(seats).map(loss).sum(), seats)
    }

    fn settle(&mut self, seats: usize, first_human: Option<Seat>) -> Result<(), RuleError> {
        let tracker = *self.tracker.0.get_or_insert(first_human.unwrap_or_default());
        let (small, big, stacks) = (self.small_blind.0, self.big_blind.0, self.stacks.0.len());
        let conflict = if small > big {
            format!("small_blind {small} cannot go with big_blind {big}: the small blind is from 1 to the big blind")
        } else if stacks != 1 && stacks != seats {
            format!("stacks has {stacks} amounts for {seats} seats: give one for all, or one for each seat")
        } else if tracker.index() >= seats {
            format!("tracker {tracker} is no seat at this table: it takes 0 to {}", seats - 1)
        } else {
            return Ok(());
        };
        Err(RuleError::Conflict(conflict))
    }
}
