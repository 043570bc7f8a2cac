//! Setting up a spot, a row at a time.

use super::{Problem, as_range, read_cards};
use crate::Holdem;
use crate::bots::History;
use engine::cards::{CardSet, Dice, faces};
use engine::text::{Text, count, quoted};
use engine::{Cancel, Deal, Seat};
use solver::{Hand, Spot, SpotError, memory_text};

/// A pot of two at a table with 100 big blinds: its name, its seats, the players from the first to act, and the moves.
const PRESETS: [(&str, usize, [&str; 2], &str); 7] = [
    ("BTN v BB", 6, ["Big blind", "Button"], "fold,fold,fold,raise 50,fold,call"),
    ("CO v BB", 6, ["Big blind", "Cut-off"], "fold,fold,raise 50,fold,fold,call"),
    ("UTG v BB", 6, ["Big blind", "First seat"], "raise 50,fold,fold,fold,fold,call"),
    ("UTG v BTN", 6, ["First seat", "Button"], "raise 50,fold,fold,call,fold,fold"),
    ("SB v BB", 6, ["Small blind", "Big blind"], "fold,fold,fold,fold,raise 60,call"),
    ("3-bet pot", 6, ["Big blind", "Button"], "fold,fold,fold,raise 50,fold,raise 220,call"),
    ("heads-up", 2, ["Big blind", "Button"], "raise 50,call"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Board,
    /// The expert's ranges for a usual pot, with its pot and stack.
    Preset,
    Range(usize),
    Pot,
    Stack,
    Bets,
    Raises,
}

impl Row {
    pub const ALL: [Self; 8] =
        [Self::Board, Self::Preset, Self::Range(0), Self::Range(1), Self::Pot, Self::Stack, Self::Bets, Self::Raises];

    /// Its label, which sets it in the line mode too.
    pub fn word(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Preset => "expert",
            Self::Range(0) => "oop",
            Self::Range(_) => "ip",
            Self::Pot => "pot",
            Self::Stack => "stack",
            Self::Bets => "bets",
            Self::Raises => "raises",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Board => "Three, four or five cards, such as Qs 9h 4c",
            Self::Preset => "The expert's two ranges before the flop, at 100 big blinds of 20",
            Self::Range(0) => "The range out of position, which acts first",
            Self::Range(_) => "The range in position, which acts last",
            Self::Pot => "The chips in the pot",
            Self::Stack => "The chips that each has behind",
            Self::Bets => "Shares of the pot, such as 0.33 0.75. All in is always there",
            Self::Raises => "Multiples of the bet, such as 3. All in is always there",
        }
    }
}

pub struct Form {
    pub problem: Problem,
    /// Until a range is changed.
    preset: Option<usize>,
    /// Until the user gives sizes, they are chosen to suit the spot.
    has_own_sizes: bool,
}

/// A share may be written as a percentage, and a multiple with an x.
fn read_size(text: &str) -> Result<f64, String> {
    let size = match text.trim().strip_suffix('%') {
        Some(percent) => percent.parse::<f64>().map(|percent| percent / 100.0),
        None => text.trim().trim_end_matches(['x', 'X', '×']).parse(),
    };
    size.map_err(|_| format!("{} is no number", quoted(text)))
}

/// Sizes with commas or spaces between them, or `none`.
pub fn read_sizes(text: &str) -> Result<Vec<f64>, String> {
    engine::cards::words(text).filter(|word| !word.eq_ignore_ascii_case("none")).map(read_size).collect()
}

pub fn sizes_text(sizes: &[f64]) -> String {
    if sizes.is_empty() { "none".into() } else { Vec::from_iter(sizes.iter().map(f64::to_string)).join(" ") }
}

impl Default for Form {
    fn default() -> Self {
        let board = read_cards("Qs 9h 4c 2d").expect("they are cards");
        let spot = Spot {
            board,
            ranges: Default::default(),
            pot: 0,
            stack: 0,
            bets: Vec::new(),
            raises: Vec::new(),
            line: Vec::new(),
        };
        let mut form = Self { problem: Problem::new(spot), preset: None, has_own_sizes: false };
        form.take_preset(0);
        form
    }
}

impl Form {
    pub fn of(problem: Problem) -> Self {
        Self { problem, preset: None, has_own_sizes: true }
    }

    fn take_preset(&mut self, preset: usize) {
        const LEGAL: &str = "a test plays every preset";
        let (_, seats, names, moves) = PRESETS[preset];
        let mut deal = Deal::<Holdem>::new(seats, 0).expect(LEGAL);
        for choice in moves.split(',') {
            deal.play_written(choice).expect(LEGAL);
        }
        let (first, before) = (deal.turn().expect(LEGAL), deal.view(Seat::new(0)));
        let second = before.betting().live.without(first).first().expect(LEGAL);
        let spot = &mut self.problem.spot;
        let ranges = History::of(&before).and_then(|history| history.ranges(100, &Cancel::default())).expect(LEGAL);
        // This deal's own flop has no part in it, and leaves a hand of every class.
        let of_class = |seat, hand: Hand| {
            hand.class().hands().map(|alike| ranges.weights(seat)[alike.index()]).fold(0.0, f32::max)
        };
        spot.ranges = [first, second].map(|seat| as_range(|hand| of_class(seat, hand)));
        (spot.pot, spot.stack) = (before.pot(), before.stacks()[first.index()]);
        (self.problem.names, self.problem.unit, self.preset) =
            (names.map(str::to_owned), engine::Unit::WHOLE, Some(preset));
        self.changed();
    }

    /// The line and the hand of a real position do not hold for another spot.
    pub fn changed(&mut self) {
        self.problem.spot.line.clear();
        self.problem.own = None;
        if !self.has_own_sizes {
            self.problem.choose_sizes();
        }
    }

    pub fn range_changed(&mut self) {
        self.preset = None;
        self.changed();
    }

    /// To the next preset, to another board, or by a tenth.
    pub fn step(&mut self, row: Row, direction: isize) {
        let stepped =
            |chips: u64| chips.saturating_add_signed(direction as i64 * (chips as i64 / 100 * 10).max(10)).max(1);
        let spot = &mut self.problem.spot;
        match row {
            Row::Preset => {
                let next = self.preset.map_or(0, |now| engine::lists::step_round(now, direction, PRESETS.len()));
                return self.take_preset(next);
            }
            Row::Board => {
                spot.board = Dice::unforeseeable().draw(&mut Vec::from_iter(CardSet::DECK), spot.board.len()).to_vec();
            }
            Row::Pot => spot.pot = stepped(spot.pot),
            Row::Stack => spot.stack = stepped(spot.stack),
            Row::Range(_) | Row::Bets | Row::Raises => return,
        }
        self.changed();
    }

    /// Nothing is changed if the text is wrong.
    pub fn set(&mut self, row: Row, text: &str) -> Result<(), String> {
        let (mut spot, unit) = (self.problem.spot.clone(), self.problem.unit);
        let chips = || match text.trim().replace(',', "").parse::<f64>().map(|amount| amount / unit.worth()) {
            Ok(chips) if chips >= 1.0 && (chips - chips.round()).abs() < 1e-6 => Ok(chips.round() as u64),
            _ => Err(format!("{} is no whole number of chips above 0", quoted(text))),
        };
        match row {
            Row::Preset => {
                let names = PRESETS.iter().map(|preset| preset.0);
                let found = names.clone().position(|name| {
                    !text.trim().is_empty() && name.to_lowercase().starts_with(&text.trim().to_lowercase())
                });
                self.take_preset(found.ok_or_else(|| engine::text::UnknownName::new("pot", text, names).to_string())?);
                return Ok(());
            }
            Row::Board => spot.board = read_cards(text).map_err(|cause| cause.to_string())?,
            Row::Range(seat) => {
                spot.ranges[seat] = text.parse().map_err(|cause: solver::RangeError| cause.to_string())?;
            }
            Row::Pot => spot.pot = chips()?,
            Row::Stack => spot.stack = chips()?,
            Row::Bets => spot.bets = read_sizes(text)?,
            Row::Raises => spot.raises = read_sizes(text)?,
        }
        // What is wrong only beside another row may be mended there.
        if let Err(
            cause @ (SpotError::BoardSize(_)
            | SpotError::RepeatedCard(_)
            | SpotError::Chips
            | SpotError::Bet(_)
            | SpotError::Raise(_)
            | SpotError::Sizes),
        ) = spot.memory()
        {
            return Err(cause.to_string());
        }
        self.problem.spot = spot;
        self.has_own_sizes |= matches!(row, Row::Bets | Row::Raises);
        self.preset = self.preset.filter(|_| !matches!(row, Row::Range(_)));
        self.changed();
        Ok(())
    }

    pub fn value(&self, row: Row) -> Text {
        let (spot, unit) = (&self.problem.spot, self.problem.unit);
        match row {
            Row::Board => faces(spot.board.iter().copied()),
            Row::Preset => self.preset.map_or("your own", |preset| PRESETS[preset].0).into(),
            Row::Range(seat) => {
                count(spot.ranges[seat].hands(spot.board.iter().copied().collect()).len(), "hand").into()
            }
            Row::Pot => unit.grouped(spot.pot).into(),
            Row::Stack => unit.grouped(spot.stack).into(),
            Row::Bets => sizes_text(&spot.bets).into(),
            Row::Raises => sizes_text(&spot.raises).into(),
        }
    }

    /// The memory that it needs, in words, or why it cannot be solved.
    pub fn size(&self) -> Result<String, SpotError> {
        match self.problem.spot.memory()? {
            needed if needed > self.problem.limits.memory => {
                Err(SpotError::TooLarge(needed, self.problem.limits.memory))
            }
            needed => Ok(memory_text(needed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_can_be_solved_and_takes_no_card_from_its_ranges() {
        let mut form = Form::default();
        for _ in PRESETS {
            form.step(Row::Preset, 1);
            assert!(form.size().is_ok(), "{:?}", form.value(Row::Preset));
            for range in &form.problem.spot.ranges {
                let is_even = |class: solver::Class| {
                    class
                        .hands()
                        .all(|hand| Some(range.weight(hand)) == class.hands().next().map(|first| range.weight(first)))
                };
                assert!(solver::Class::all().all(is_even) && range.hands(CardSet::EMPTY).len() > 30, "{range}");
            }
        }
    }
}
