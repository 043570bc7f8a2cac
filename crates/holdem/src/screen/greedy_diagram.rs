//! The working of `greedy`: a sampled showdown on the cards, its share as a graph, and the questions that follow.

use std::cmp::Ordering;

use super::Scene;
use super::layout::{inside_rail, is_roomy};
use crate::Move;
use crate::bots::working::{Estimate, Question, Sample, Step};
use crate::showdown::Holding;
use crate::words::{by_rank, chips_in};
use engine::text::{capitalised, count};
use felt::parts::{short_name, table_in};
use felt::{
    Art, CardLook, CardSize, Diagram, Felt, Ink, Line, Margin, Rect, Room, Section, SpriteKey, centred, column_part,
    padded,
};

/// In percent: how much of the height the cards and their labels may take. The graph has the rest.
const CARDS_HEIGHT: u16 = 62;
const WIDEST: u16 = 140;
const BOARD: usize = 5;

/// The columns of two cards and the gap after them.
fn pair_width(size: CardSize) -> u16 {
    2 * size.width + 3
}

fn row_at(area: Rect, y: u16) -> Rect {
    Rect { y, height: 1, ..area }
}

impl Estimate {
    /// The made-up hands, each with how it fares against the bot's. Too many for one row take two.
    fn place_rivals(&self, felt: &mut Felt, sample: Option<&Sample>, area: Rect) {
        let rivals = self.rivals as u16;
        let fits = |size: CardSize| size.height < area.height && rivals * pair_width(size) <= area.width + 2;
        let size = CardSize::largest(fits);
        let in_a_row = if fits(size) { rivals } else { rivals.div_ceil(2) };
        // Spare room parts the pairs.
        let stride = ((area.width + 2) / in_a_row).clamp(pair_width(size), pair_width(size) + size.width / 2);
        let block = centred(
            area,
            (in_a_row - 1) * stride + pair_width(size) - 2,
            rivals.div_ceil(in_a_row) * (size.height + 1),
        );
        for rival in 0..rivals {
            let x = block.x + rival % in_a_row * stride;
            let y = block.y + rival / in_a_row * (size.height + 1);
            let first = 2 * usize::from(rival);
            let hole = sample.map(|sample| &sample.holes[first..first + 2]);
            let order = sample.zip(hole).map(|(sample, hole)| {
                let theirs = Holding::of(self.seven(sample, hole.iter().copied())).strength();
                theirs.cmp(&Holding::of(self.seven(sample, self.hand)).strength())
            });
            let (look, verdict) = match order {
                Some(Ordering::Greater) => (CardLook::Bad, Line::new(Ink::Bad, "better")),
                Some(Ordering::Equal) => (CardLook::Info, Line::heading("equal")),
                Some(Ordering::Less) => (CardLook::Info, Line::faint("worse")),
                None => (CardLook::Plain, Line::default()),
            };
            for slot in 0..2 {
                let place = size.at(x + slot as u16 * (size.width + 1), y);
                felt.card_at(SpriteKey::Place(BOARD + first + slot), place, hole.map(|hole| hole[slot]), look);
            }
            felt.caption(Rect::new(x, y + size.height, pair_width(size) - 2, 1), verdict);
        }
    }

    /// The bot's two cards, and beside them the board, with a label under each.
    fn place_own(&self, felt: &mut Felt, sample: Option<&Sample>, scene: &Scene<'_>, area: Rect, size: CardSize) {
        let step = size.width + 1;
        let left = centred(area, 8 * step - 1, 1).x;
        let label = |x, cards: u16| Rect::new(x, area.y + size.height, cards * step - 1, 1);
        for (card, slot) in by_rank(self.hand).into_iter().zip(0..) {
            felt.card(size.at(left + slot * step, area.y), card, CardLook::Plain);
        }
        felt.caption(label(left, 2), Line::heading(short_name(scene, self.seat, 2 * step - 1)));
        let left = left + 3 * step;
        for slot in 0..BOARD {
            let (face, look) = match self.board.get(slot) {
                Some(&card) => (Some(card), CardLook::Plain),
                None => (sample.map(|sample| sample.runout[slot - self.board.len()]), CardLook::Info),
            };
            felt.card_at(SpriteKey::Place(slot), size.at(left + slot as u16 * step, area.y), face, look);
        }
        let real = self.board.len() as u16;
        if real > 0 {
            felt.caption(label(left, real), Line::plain("the board"));
        }
        let unseen = BOARD as u16 - real;
        let words = match (unseen, sample) {
            (0, _) => return,
            (1, _) => "guess",
            (_, None) => "to come",
            (_, Some(_)) => "made up",
        };
        felt.caption(label(left + real * step, unseen), Line::plain(words));
    }

    fn questions(&self, step: usize, scene: &Scene<'_>, across: u16) -> Section {
        let is_past = matches!(self.steps[step], Step::Chose(_) | Step::Asked(Question::IsPricedIn, _));
        let line = |(question, words)| {
            let answer =
                [true, false].into_iter().find(|&yes| self.steps[..=step].contains(&Step::Asked(question, yes)));
            let is_now = matches!(self.steps[step], Step::Asked(asked, _) if asked == question);
            let line = match answer {
                Some(true) => Line::plain(words).right_in(Ink::Good, "yes"),
                Some(false) => Line::plain(words).right_in(Ink::Bad, "no"),
                None => Line::faint(words).right(if is_past { "−" } else { "…" }),
            };
            line.marked(Ink::Accent, if is_now { "▸" } else { " " })
        };
        let questions = [
            (Question::IsStrong, "Enough to bet?"),
            (Question::MayRaise, "May it raise?"),
            (Question::IsPricedIn, "Worth the price?"),
        ];
        let mut section = Section::new("It asks", questions.map(line));
        if let Step::Chose(choice) = self.steps[step] {
            let amount = |chips| chips_in(scene, chips, across / 2);
            let words = match choice {
                Move::Fold | Move::Check => choice.to_string(),
                Move::Call => format!("call {}", amount(self.call)),
                Move::Bet(total) => format!("bet {}", amount(total)),
                Move::Raise(total) => format!("raise to {}", amount(total)),
            };
            section.lines.push(Line::heading(capitalised(&words)).marked(Ink::Accent, "▸"));
        }
        section
    }
}

impl Diagram for Estimate {
    fn felt(&self, step: usize, scene: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let scene = &scene.of::<crate::Holdem>();
        let mut felt = table_in(room.area);
        let inner = inside_rail(room.area);
        let inner = centred(inner, inner.width.min(WIDEST), inner.height);
        let size = CardSize::largest(|size| {
            8 * (size.width + 1) <= inner.width && 100 * (2 * size.height + 4) <= CARDS_HEIGHT * inner.height
        });
        let taken = self.taken(step);
        let sample = self.samples[..taken].last();
        let title = match sample {
            Some(_) => format!("Sample {taken}: {}", count(self.rivals, "made-up hand")),
            None => count(self.rivals, "unseen hand"),
        };
        felt.caption(row_at(inner, inner.y), Line::new(Ink::Strong, title));
        let rivals = Rect { y: inner.y + 1, height: size.height + 1, ..inner };
        self.place_rivals(&mut felt, sample, rivals);
        let gap = u16::from(is_roomy(room.area));
        let own = Rect { y: rivals.bottom() + gap, ..rivals };
        self.place_own(&mut felt, sample, scene, own, size);
        let head = row_at(inner.inner(Margin::new(1, 0)), own.bottom() + gap);
        let share = if taken == 0 { "?".into() } else { format!("{:.1}%", self.share(taken)) };
        felt.add(head, Art::Line(Line::new(Ink::Strong, "Its share of the pot: ").then(Ink::Accent, share)));
        place(&mut felt, self, taken, Rect { y: head.bottom(), height: inner.bottom() - head.bottom(), ..head });
        felt
    }

    fn panel(&self, step: usize, scene: &table::Scene<'_>, room: Rect) -> Vec<Section> {
        let scene = &scene.of::<crate::Holdem>();
        let taken = self.taken(step);
        let meter = |name: &str, percent: Option<f64>, ink| {
            let figure = percent.map_or("?".into(), |percent| format!("{percent:.1}%"));
            Line::plain(padded(name, 6))
                .bar(percent.unwrap_or(0.0) as f32 / 100.0, ink)
                .right_in(Ink::Strong, format!("{figure:>6}"))
        };
        let meters = [
            meter("Share", (taken > 0).then(|| self.share(taken)), Ink::Good),
            meter("Price", Some(self.price()), Ink::Info),
            meter("Bets", Some(self.bar()), Ink::Accent),
        ];
        let idea =
            "It calls if its share covers the price, and bets if it is well above even. It never reads the betting.";
        vec![
            Section::new("Greedy", [Line::plain(idea)]),
            Section::new("Of the pot", meters),
            self.questions(step, scene, room.width),
        ]
    }
}

/// The columns of `100% `, and of ` ◂ price 100%`.
const SCALE: u16 = 5;
const MARKS: u16 = 13;
/// The swings of the first samples may run off the top, or they would flatten the rest.
const FIRST_TO_FIT: usize = 10;

/// The percentage at the top.
fn ceiling(estimate: &Estimate) -> f64 {
    let shares = (FIRST_TO_FIT..=estimate.samples.len()).map(|taken| estimate.share(taken));
    let highest = shares.fold(estimate.bar().max(estimate.price()), f64::max);
    ((highest / 10.0).floor() * 10.0 + 10.0).min(100.0)
}

/// The rows of the bar and of the price, from the bottom. They never share one, and the greater is the higher.
fn mark_rows(estimate: &Estimate, top: f64, rows: u16) -> [u16; 2] {
    let [bar, price] =
        [estimate.bar(), estimate.price()].map(|mark| ((mark / top * f64::from(rows)) as u16).min(rows - 1));
    let lower = bar.saturating_sub(1);
    match bar == price {
        false => [bar, price],
        true if estimate.bar() >= estimate.price() => [lower + 1, lower],
        true => [lower, lower + 1],
    }
}

pub fn place(felt: &mut Felt, estimate: &Estimate, taken: usize, area: Rect) {
    let (rows, columns) = (area.height - 1, area.width - SCALE - MARKS);
    let (top, all) = (ceiling(estimate), estimate.samples.len());
    // The axis is stretched at its start, where the share moves most.
    let sample_at = |column: u16| 1 + (all - 1) * usize::from(column).pow(2) / usize::from(columns - 1).pow(2);
    let [bar_row, price_row] = mark_rows(estimate, top, rows);
    // A share of nothing must differ from a sample that is still to come.
    let sliver = 1.0 / f64::from(8 * rows);
    let runs_off_the_top = (1..=taken).any(|sample| estimate.share(sample) > top);
    for row in 0..rows {
        let (ink, rule, mark) = if row == bar_row {
            (Ink::Accent, '─', format!(" ◂ bets {:.0}%", estimate.bar()))
        } else if row == price_row && estimate.call > 0 {
            (Ink::Strong, '─', format!(" ◂ price {:.0}%", estimate.price()))
        } else {
            (Ink::Faint, ' ', String::new())
        };
        let scale = match row {
            0 => "0%".into(),
            _ if row == rows - 1 => format!("{top}%{}", if runs_off_the_top { "+" } else { "" }),
            _ => String::new(),
        };
        let mut line = Line::faint(format!("{scale:>4}│"));
        for sample in (0..columns).map(sample_at) {
            let share = if sample <= taken { (estimate.share(sample) / top).max(sliver) } else { 0.0 };
            line = match column_part(share as f32, row, rows) {
                ' ' => line.then(ink, rule),
                part => line.then(Ink::Good, part),
            };
        }
        felt.add(Rect { y: area.y + rows - 1 - row, height: 1, ..area }, Art::Line(line.then(ink, mark)));
    }
    let (half, middle) = (usize::from(columns / 2), sample_at(columns / 2));
    let rest = usize::from(columns) - half - 3;
    let axis = format!("{:<half$}{middle:<rest$}{all} samples", 1);
    felt.add(Rect::new(area.x + SCALE, area.y + rows, area.width - SCALE, 1), Art::Line(Line::faint(axis)));
}
