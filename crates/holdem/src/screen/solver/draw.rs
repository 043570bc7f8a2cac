//! The solver's page as it is drawn: the table and the line, the grid and the moves, and the panel.

use super::grid::{self, Cell, paint_bands, paint_of};
use super::{Action, MOVE_KEYS, Shown, SolverPage};
use crate::solving::Drill;
use crate::solving::reading::{Reading, Summary, hand_text, likeliest, percent};
use engine::cards::{Card, CardSet, Rank, Suit, faces};
use engine::expert::Grade;
use engine::text;
use engine::text::{Text, as_sentence};
use felt::{
    Canvas, CardArt, CardLook, CardSize, Context, Frame, HELP_AND_BACK, Hit, Ink, KeyMap, Line, Margin, Paint, Rect,
    Surface, centred, graph, width, wrapped,
};
use solver::{Next, Position, Step};

/// The moves' buttons, and a gap under them.
const MOVE_ROWS: u16 = 3;
/// From so many rows, the panel has margins.
const ROOMY: u16 = 33;
/// The columns of one figure in the panel.
const COLUMN: u16 = 4;

pub fn help(keys: KeyMap<Action>) -> Vec<Line> {
    let notes = [
        "A cell's colours are its moves, and a taller cell is more often held. Without colour, 2:7 is move 2, seven times in ten.",
        "Value is the chips that a hand expects of the pot, less its later bets. Equity is its share at a showdown.",
        "Exploitability is what a perfect opponent would gain, as the mean over the two seats.",
    ];
    keys.help().chain([Line::default()]).chain(notes.map(Line::plain)).collect()
}

/// Takes so many rows off the top.
pub fn take(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

pub fn bands(position: &Position, mix: impl IntoIterator<Item = f64>) -> Vec<(Paint, f64)> {
    let moves = position.choice().map_or(&[][..], |(_, moves)| moves);
    mix.into_iter().enumerate().map(|(place, share)| (paint_of(moves, place), share)).collect()
}

fn card_row(canvas: &mut Canvas<'_>, area: Rect, size: CardSize, cards: &[Option<Card>]) {
    for (place, &card) in size.row(area, cards.len(), size.width + 1).into_iter().zip(cards) {
        canvas.card(place, CardArt::new(card, CardLook::Plain));
    }
}

impl SolverPage {
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        let [main, side] = frame.split();
        canvas.backdrop(main);
        canvas.fill(side, Paint::Panel);
        let (mut main, mut side) =
            (main.inner(Margin::new(1, 0)), side.inner(Margin::new(1, u16::from(side.height >= ROOMY))));
        self.paint_progress(canvas, &mut side);
        if let Some((path, position)) = &self.shown {
            self.paint_line(canvas, &mut main, path, position);
            let moves = Rect { y: main.bottom() - MOVE_ROWS, height: MOVE_ROWS - 1, ..main };
            let middle = Rect { height: moves.y - main.y, ..main };
            match (&self.drill, &position.next) {
                (Some(drill), _) => paint_drill(canvas, middle, side, drill),
                (None, Next::Move { .. }) => self.paint_range(canvas, middle, side, Reading::new(position, self.seat)),
                (None, Next::Card) => self.paint_cards_to_come(canvas, main, position),
                (None, _) => {
                    canvas.text_centred(centred(main, main.width, 1), Ink::Plain, self.problem.ending_text(position));
                }
            }
            self.paint_moves(canvas, moves, position);
        }
        let what = match &self.drill {
            Some(_) => "playing a hand".into(),
            None => text!("{}: {}", self.problem.names[self.seat], ["mix", "value", "equity"][self.figure as usize]),
        };
        frame.title(canvas, &["Hold'em".into(), "solver".into(), what], context.warning().as_deref(), HELP_AND_BACK);
        frame.footer(canvas, self.prompt(), &self.keys());
    }

    fn prompt(&self) -> Line {
        let Some((_, position)) = &self.shown else {
            return self.fault.as_ref().map_or(Line::heading("Laying out the tree…"), |fault| {
                Line::new(Ink::Bad, format!("{} Press e to edit it.", as_sentence(fault)))
            });
        };
        let reading = Reading::new(position, self.seat);
        Line::heading(match (&self.drill, self.chosen_hand(reading).and_then(|hand| reading.figures(hand))) {
            (Some(drill), _) if drill.is_over => drill.log.last().map(|(line, _)| line.clone()).unwrap_or_default(),
            _ if self.position().is_none() => "Working it out…".into(),
            (Some(drill), _) => text!("Your move, with {}.", hand_text(drill.hand())),
            _ if position.choice().is_none() => self.problem.ending_text(position).into(),
            (None, Some(figures)) => self.problem.hand_sentence(position, figures),
            (None, None) => text!("{} is not in this range here.", self.cursor),
        })
    }

    /// The board, the pot, and the steps so far, each of which can be clicked to go back there.
    fn paint_line(&self, canvas: &mut Canvas<'_>, main: &mut Rect, path: &[Step], position: &Position) {
        // The board is drawn as cards only where the grid's cells lose no row by it.
        let cell_rows = |head: u16| (main.height - head - MOVE_ROWS) / 13;
        let (unit, is_roomy) = (self.problem.unit, cell_rows(6) == cell_rows(3));
        let mut head = take(main, if is_roomy { 5 } else { 3 }).inner(Margin::new(1, 0));
        let mut chips = Line::faint("Pot ").then(Ink::Strong, unit.grouped(position.pot));
        chips = chips
            .then(Ink::Faint, "  behind ")
            .then(Ink::Strong, unit.grouped(position.stacks[0].min(position.stacks[1])));
        let board = self.drill.as_ref().map_or(&position.board, |drill| &drill.board);
        if is_roomy && self.drill.is_none() {
            take(&mut head, 1);
            let across = board.len() as u16 * (CardSize::SMALL.width + 1);
            card_row(
                canvas,
                Rect { width: across, ..head },
                CardSize::SMALL,
                &Vec::from_iter(board.iter().copied().map(Some)),
            );
            head = Rect { x: head.x + across + 2, width: head.width - across - 2, ..head };
            canvas.line(take(&mut head, 2), &chips);
        } else {
            canvas.line(take(&mut head, 1), &Line::plain(faces(board.iter().copied())).beside(chips));
        }
        let last = match position.choice() {
            Some((seat, _)) if self.drill.is_none() => text!("{} to act", self.problem.names[seat]),
            _ => Text::default(),
        };
        let step = |index: usize| self.problem.steps(&path[index..=index], "").then(" › ");
        let fits = |&first: &usize| {
            (first..path.len()).map(|index| width(&step(index))).sum::<u16>() + width(&last) + 2 <= head.width
        };
        let first = (0..path.len()).find(fits).unwrap_or(path.len());
        let mut row = canvas.text(head, Ink::Faint, if first > 0 { "… " } else { "" });
        for index in first..path.len() {
            let rest = canvas.text(row, Ink::Plain, step(index));
            if self.drill.is_none() {
                canvas.on_click(Rect { width: rest.x - row.x, height: 1, ..row }, Hit::of(Action::BackTo(index)));
            }
            row = rest;
        }
        canvas.text(row, Ink::Accent, last);
    }

    fn paint_moves(&self, canvas: &mut Canvas<'_>, area: Rect, position: &Position) {
        let is_over = self.drill.as_ref().is_some_and(|drill| drill.is_over || self.position().is_none());
        let Some((_, moves)) = position.choice().filter(|_| !is_over) else { return };
        let pitch = (area.width / moves.len() as u16).min(28);
        let row = centred(area, pitch * moves.len() as u16, area.height);
        for ((place, &choice), share) in moves.iter().enumerate().zip(position.mix()) {
            let button = Rect { x: row.x + place as u16 * pitch, width: pitch - 1, ..row };
            let paint = if canvas.has_colour() { paint_of(moves, place) } else { Paint::Button };
            canvas.fill_with(
                button,
                canvas.colour(paint),
                if canvas.has_colour() { Surface::Cloth } else { Surface::Panel },
            );
            let (label, key) = (self.problem.label(position, choice), MOVE_KEYS[place]);
            let amount = choice.amount().map(|total| self.problem.unit.fitted(total, button.width.saturating_sub(2)));
            let label = if width(&label) + 2 <= button.width { label } else { amount.unwrap_or(label) };
            let mut lines = vec![Line::new(Ink::Strong, format!("{key} {label}"))];
            // While a hand is played, the range's shares would give the answer away.
            if self.drill.is_none() {
                lines.push(Line::plain(percent(share) + if button.width >= 18 { " of the range" } else { "" }));
            }
            for (row, line) in centred(button, button.width, lines.len() as u16).rows().zip(&lines) {
                canvas.line_centred(row, line);
            }
            canvas.on_click(button, Hit::of(Action::Take(place)));
        }
    }

    fn paint_cards_to_come(&self, canvas: &mut Canvas<'_>, area: Rect, position: &Position) {
        let size =
            CardSize::largest(|size| 13 * (size.width + 1) <= area.width + 1 && 4 * (size.height + 1) <= area.height);
        let size = if 13 * (size.width + 1) <= area.width + 1 { size } else { CardSize::TILE };
        let whole = centred(area, 13 * (size.width + 1) - 1, 4 * (size.height + 1));
        for card in CardSet::DECK.iter().filter(|card| !position.board.contains(card)) {
            let (column, row) = (Rank::ACE.index() - card.rank().index(), Suit::Spades.index() - card.suit().index());
            let place = size.at(whole.x + column as u16 * (size.width + 1), whole.y + row as u16 * (size.height + 1));
            canvas.card(place, CardArt::new(Some(card), CardLook::lit_if(card == self.card)));
            canvas.on_click(place, Hit::of(Action::Deal(card)));
        }
        let (column, row) =
            (Rank::ACE.index() - self.card.rank().index(), Suit::Spades.index() - self.card.suit().index());
        canvas.put(
            whole.x + column as u16 * (size.width + 1) + size.width / 2,
            whole.y + (row as u16 + 1) * (size.height + 1) - 1,
            Ink::Accent,
            "▲",
        );
    }

    fn paint_range(&self, canvas: &mut Canvas<'_>, area: Rect, mut side: Rect, reading: Reading<'_>) {
        let (position, room) = (reading.position, if area.width >= 80 { 5 } else { 3 });
        let cell = |summary: Summary| {
            let (paints, figure) = match (self.figure, likeliest(&summary.mix)) {
                (Shown::Mix, Some((place, share))) => {
                    let tenths = if share >= 0.95 { String::new() } else { format!(":{:.0}", 10.0 * share) };
                    (bands(position, summary.mix), format!("{}{tenths}", MOVE_KEYS[place]))
                }
                (Shown::Mix, None) => (vec![(Paint::Stay, 1.0)], format!("{:.0}", 100.0 * summary.fullness)),
                (Shown::Value, _) => {
                    let chips = self.problem.unit.fitted(summary.value.max(0.0).round() as u64, room);
                    (vec![(grid::heat(summary.value / position.pot as f64), 1.0)], chips)
                }
                (Shown::Equity, _) => {
                    (vec![(grid::heat(summary.equity), 1.0)], format!("{:.0}", 100.0 * summary.equity))
                }
            };
            Cell { bands: paints, fullness: summary.fullness, figure, is_plain_in_colour: self.figure == Shown::Mix }
        };
        grid::draw(
            canvas,
            area,
            &Vec::from_iter(reading.cells().into_iter().map(|summary| summary.map(cell))),
            Some(self.cursor),
        );

        let is_low = side.height < 24;
        self.paint_hands(canvas, &mut side, reading, if is_low { 4 } else { 12 });
        let kinds = reading.kinds();
        let graph_rows = side.height.saturating_sub(kinds.len() as u16 + 4).min(8);
        paint_kinds(canvas, &mut side, reading, kinds);
        if graph_rows >= 2 {
            canvas.heading(take(&mut side, 1), "Equity, weakest first");
            let rows = graph(&reading.equities(side.width.into()), side.width, graph_rows, Ink::Info);
            canvas.lines(take(&mut side, graph_rows), &rows);
            let (value, equity) = (self.problem.chips(position.value(self.seat)), percent(position.equity(self.seat)));
            canvas.line(side, &Line::faint(format!("mean {equity}")).right(format!("value {value}")));
        }
    }

    /// Those of the cell under the cursor, as many as there are rows for, with the chosen one among them.
    fn paint_hands(&self, canvas: &mut Canvas<'_>, side: &mut Rect, reading: Reading<'_>, most: usize) {
        let (position, chosen) = (reading.position, self.chosen_hand(reading));
        let is_listed = |it: &&solver::Figures| reading.is_held(it) || Some(it.hand) == chosen;
        let hands: Vec<_> = self.cursor.hands().filter_map(|hand| reading.figures(hand)).filter(is_listed).collect();
        let first = hands.iter().position(|it| Some(it.hand) == chosen).unwrap_or(0).saturating_sub(most - 1);
        let mut area = take(side, 3 + if most > 4 { hands.len().max(6) } else { most } as u16);
        canvas.heading(
            take(&mut area, 1),
            text!(
                "{}{}",
                self.cursor,
                if hands.len() > most { format!(" · {} of {}", most, hands.len()) } else { String::new() }
            ),
        );
        let moves = hands.first().map_or(0, |it| it.mix.len()) as u16;
        let room = area.width - 7;
        let (has_mix, has_values) = match (room >= COLUMN * moves + 11, self.figure) {
            (true, _) => (true, true),
            (false, figure) => {
                (figure == Shown::Mix && room >= COLUMN * moves, figure != Shown::Mix || room < COLUMN * moves)
            }
        };
        let row = |mix: Vec<String>, equity: String, value: String| {
            let mix: String = mix.iter().filter(|_| has_mix).map(|figure| format!("{figure:>4}")).collect();
            if has_values { format!("{mix}{equity:>5}{value:>6}") } else { mix }
        };
        let keys = MOVE_KEYS[..moves.into()].iter().map(|key| format!("{key}")).collect();
        canvas.line(
            take(&mut area, 1),
            &Line::faint(if has_mix && moves > 0 { "move" } else { "" }).right(row(keys, "eq.".into(), "value".into())),
        );
        for (place, it) in area.rows().zip(hands.iter().skip(first).take(most)) {
            let mix = it.mix.iter().map(|share| format!("{:.0}", 100.0 * share)).collect();
            let (ink, mark) = if Some(it.hand) == chosen { (Ink::Accent, "▸") } else { (Ink::Plain, " ") };
            let value = if position.pot < 10_000 {
                self.problem.chips(it.value)
            } else {
                self.problem.unit.fitted(it.value.max(0.0) as u64, 5)
            };
            let line = Line::new(ink, mark).then(ink, hand_text(it.hand)).right(row(mix, percent(it.equity), value));
            canvas.line(place, &line.on_click(Hit::of(Action::Pick(it.hand))));
        }
    }

    /// At the foot of the panel, which it takes off the rest.
    fn paint_progress(&self, canvas: &mut Canvas<'_>, side: &mut Rect) {
        let mut area = Rect { y: side.bottom() - 4, height: 4, ..*side };
        side.height -= 4 + u16::from(side.height >= ROOMY - 2);
        let state = match (self.is_solved, self.is_paused) {
            (true, _) => "Solved",
            (false, true) => "Paused",
            (false, false) => "Solving",
        };
        canvas.heading(take(&mut area, 1), state);
        // Exploitability falls about as a power of the rounds, so its root keeps pace with the time.
        let done = self.progress.map_or(0.0, |it| (self.problem.target / it.exploitability).powf(0.6).min(1.0));
        canvas.bar(take(&mut area, 1), done as f32, if self.is_solved { Ink::Good } else { Ink::Accent });
        let measure = self.progress.map_or("?".into(), |it| {
            format!("{:.*}%", if it.exploitability < 10.0 { 2 } else { 0 }, it.exploitability)
        });
        canvas.line(take(&mut area, 1), &Line::plain("Exploitability").right_in(Ink::Strong, measure));
        canvas.line(
            area,
            &Line::faint(format!("round {}", self.rounds)).right(format!("{:.1} s", self.solving.as_secs_f64())),
        );
    }
}

/// The two hands and the board, and in the panel what has happened.
fn paint_drill(canvas: &mut Canvas<'_>, area: Rect, mut side: Rect, drill: &Drill) {
    let size = CardSize::largest(|size| 3 * size.height + 3 <= area.height && 5 * (size.width + 1) <= area.width);
    let mut rows = centred(area, area.width, 3 * size.height + 3);
    let other = drill.other_hand().map_or([None; 2], |hand| hand.cards().map(Some));
    let board = Vec::from_iter(drill.board.iter().copied().map(Some));
    for (cards, label) in [(&other[..], "Opponent"), (&board, ""), (&drill.hand().cards().map(Some), "You")] {
        let row = take(&mut rows, size.height + 1);
        card_row(canvas, row, size, cards);
        let beside = centred(row, 2 * size.width + 1, 1);
        canvas.text_right(
            Rect { x: row.x, width: (beside.x - row.x).saturating_sub(2), y: row.y + size.height / 2, height: 1 },
            Ink::Faint,
            label,
        );
    }
    canvas.heading(take(&mut side, 1), "This hand");
    let line = |(text, grade): &(Text, Option<Grade>)| match grade {
        Some(Grade::Best | Grade::Good) => Line::plain(text).marked(Ink::Good, "✓"),
        Some(Grade::Slip) => Line::plain(text).marked(Ink::Accent, "?"),
        Some(Grade::Mistake) => Line::plain(text).marked(Ink::Bad, "✗"),
        None => Line::faint(text).marked(Ink::Plain, " "),
    };
    let lines = wrapped(drill.log.iter().map(line), side.width);
    canvas.lines(side, &lines[lines.len().saturating_sub(side.height.into())..]);
}

/// Where they do not all fit, the rarest are left out.
pub fn paint_kinds(canvas: &mut Canvas<'_>, side: &mut Rect, reading: Reading<'_>, mut kinds: Vec<(&str, Summary)>) {
    canvas.heading(take(side, 1), "The range holds");
    while kinds.len() > side.height.into()
        && let Some(rarest) =
            (0..kinds.len()).min_by(|&one, &other| kinds[one].1.frequency.total_cmp(&kinds[other].1.frequency))
    {
        kinds.remove(rarest);
    }
    for (name, summary) in kinds {
        let row = take(side, 1);
        let share = if summary.frequency < 0.005 { "<1%".into() } else { percent(summary.frequency) };
        canvas.line(Rect { width: 17, ..row }, &Line::plain(name).right_in(Ink::Faint, share));
        let bar = Rect { x: row.x + 18, width: row.width - 18, ..row };
        match likeliest(&summary.mix) {
            Some((place, share)) if !canvas.has_colour() => {
                let figure = format!("{}:{:.0}", MOVE_KEYS[place], (10.0 * share).min(9.0));
                canvas.text_right(bar, Ink::Plain, figure);
            }
            Some(_) => {
                paint_bands(canvas, bar, &bands(reading.position, summary.mix));
                if canvas.has_blocks() {
                    canvas.stencil(bar, canvas.colour(Paint::Panel), |_, y| y == 0);
                }
            }
            None => canvas.bar(bar, summary.frequency as f32, Ink::Info),
        }
    }
    take(side, 1);
}
