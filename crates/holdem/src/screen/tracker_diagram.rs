//! The tracker's working: two looks side by side, each stack's fall, and the chips explained seat by seat.

use super::Scene;
use super::draw::piles;
use super::layout::inside_rail;
use super::log_lines::step_words;
use crate::Chips;
use crate::tracker::{Action, Inference, Look, Note, Stage, Step};
use crate::words::chips_in;
use engine::Seat;
use felt::parts::sections::lines_left;
use felt::parts::{short_name, table_in};
use felt::{Art, Diagram, Felt, Ink, Line, Margin, Paint, Rect, Room, Section, SpriteKey, centred, width};

/// The widths of the columns on the smallest felt, each with the gap after it. They grow in proportion.
const COLUMNS: [u16; 6] = [11, 9, 9, 7, 9, 7];
const WIDEST: u16 = 130;
const HEAD_ROWS: u16 = 2;
/// A gap, the pot and the bar of what is explained.
const FOOT_ROWS: u16 = 4;
const TALLEST_ROW: u16 = 6;
/// A seat with so many rows has a bar under each of its stacks.
const ROWS_FOR_BARS: u16 = 4;

/// What a fall means beside what is owed, in the order of [`rule_of`].
const RULES: [(&str, &str); 6] = [
    ("0, owing 0", "check"),
    ("0, owing some", "fold"),
    ("some, owing 0", "bet"),
    ("what it owes", "call"),
    ("more", "raise"),
    ("spent later", "waits"),
];

fn rule_of(action: Action, unexplained: Chips) -> usize {
    match action {
        _ if unexplained > 0 => 5,
        Action::Checks => 0,
        Action::Folds => 1,
        Action::Calls(_) => 3,
        Action::Bets(_) => 2,
        Action::Raises { .. } => 4,
    }
}

fn cells(row: Rect) -> [Rect; 6] {
    let whole: u16 = COLUMNS.iter().sum();
    let mut x = row.x;
    COLUMNS.map(|share| {
        let across = share * row.width / whole;
        x += across;
        Rect { x: x - across, width: across - 1, ..row }
    })
}

fn middle_row(area: Rect) -> Rect {
    Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }
}

fn place_heads(felt: &mut Felt, stage: &Stage, row: Rect) {
    let title = |number| if number == 0 { "Start".to_owned() } else { format!("Look {number}") };
    let later = if stage.number == 0 { "to come" } else { stage.look.street.name() };
    let heads = [
        (title(stage.number.saturating_sub(1)), stage.earlier.street.name()),
        (title(stage.number.max(1)), later),
        ("Fell".into(), "by"),
        ("Left to".into(), "explain"),
        ("So the".into(), "seat"),
    ];
    for (cell, (upper, lower)) in cells(row).into_iter().skip(1).zip(heads) {
        felt.caption(Rect { height: 1, ..cell }, Line::new(Ink::Strong, upper));
        felt.caption(Rect { y: cell.y + 1, height: 1, ..cell }, Line::new(Ink::Strong, lower));
    }
}

/// A stack as a bar under its figure, beside the greatest at the table.
fn place_height(felt: &mut Felt, stage: &Stage, stack: Chips, tile: Rect, paint: Paint) {
    let greatest = stage.earlier.stacks.iter().copied().fold(1, Chips::max);
    let row = Rect { y: middle_row(tile).bottom(), height: 1, ..tile.inner(Margin::new(1, 0)) };
    felt.add(row, Art::Line(Line::default().bar(stack as f32 / greatest as f32, Ink::Paint(paint))));
}

impl Inference {
    /// The seat's latest action within this step's look.
    fn latest_action(&self, step: usize, seat: Seat) -> Option<Action> {
        let mut this_look =
            self.stages[..=step].iter().rev().take_while(|stage| !matches!(stage.note, Note::Looked(_)));
        this_look.find_map(|stage| match stage.note {
            Note::Inferred(Step::Act { seat: actor, action, .. }) if actor == seat => Some(action),
            _ => None,
        })
    }

    fn place_seat(&self, felt: &mut Felt, step: usize, scene: &Scene<'_>, seat: Seat, [row, pot]: [Rect; 2]) {
        let stage = &self.stages[step];
        let [name, earlier, now, fall, left, deed] = cells(row);
        let is_focus = matches!(stage.note, Note::Inferred(Step::Act { seat: actor, .. }) if actor == seat);
        let action = self.latest_action(step, seat);
        let is_out = !stage.live.contains(seat) && action.is_none();
        let (ink, paint) =
            (if is_out { Ink::Faint } else { Ink::Strong }, if is_focus { Paint::Lit } else { Paint::Plate });
        let label = format!("{}{}", if is_focus { "▸ " } else { "" }, short_name(scene, seat, name.width - 2));
        felt.add(name, Art::Tile { label: Line::new(ink, label), paint });
        let stack = |look: Look| match scene.standing.carry.is_stack_known(seat) {
            true => Line::new(ink, chips_in(scene, look.stacks[seat], now.width - 1)),
            false => Line::new(ink, "?"),
        };
        felt.add(earlier, Art::Tile { label: stack(stage.earlier), paint });
        if stage.number == 0 {
            felt.add(now, Art::Tile { label: Line::faint("?"), paint });
            return;
        }
        felt.add(now, Art::Tile { label: stack(stage.look), paint });
        if row.height >= ROWS_FOR_BARS && scene.all_seats().all(|seat| scene.standing.carry.is_stack_known(seat)) {
            let paint = if is_focus { Paint::Black } else { Paint::Info };
            place_height(felt, stage, stage.earlier.stacks[seat], earlier, paint);
            place_height(felt, stage, stage.look.stacks[seat], now, paint);
        }
        let fallen = Line::new(ink, chips_in(scene, stage.fall(seat), fall.width));
        felt.caption(middle_row(fall), fallen);
        match stage.unexplained(seat) {
            0 if stage.fall(seat) == 0 => {}
            0 => _ = felt.caption(middle_row(left), Line::new(Ink::Good, "✓ 0")),
            chips => {
                let pile = Rect { height: middle_row(left).bottom() - left.y, ..left };
                let art = piles(scene, chips, chips_in(scene, chips, left.width - 3));
                felt.add(pile, art).keyed(SpriteKey::Chips(seat)).comes_from(now).leaves_for(pot);
            }
        }
        let words = match action {
            Some(action) => {
                let in_full = format!("{}s{}", action.verb(), action.amounts(|chips| self.unit.grouped(chips)));
                if width(&in_full) <= deed.width { in_full } else { format!("{}s", action.verb()) }
            }
            None if is_out => "is out".into(),
            None => String::new(),
        };
        felt.caption(middle_row(deed), Line::new(if is_focus { Ink::Accent } else { ink }, words));
    }
}

impl Diagram for Inference {
    fn felt(&self, step: usize, scene: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let scene = &scene.of::<crate::Holdem>();
        let stage = &self.stages[step];
        let mut felt = table_in(room.area);
        let inner = inside_rail(room.area);
        let seats = scene.seats() as u16;
        let row_height = ((inner.height - HEAD_ROWS - FOOT_ROWS) / seats).clamp(1, TALLEST_ROW);
        let sheet = centred(inner, inner.width.min(WIDEST), HEAD_ROWS + seats * row_height + FOOT_ROWS);
        place_heads(&mut felt, stage, sheet);
        let pot = centred(Rect { y: sheet.bottom() - 3, height: 2, ..sheet }, sheet.width / 2, 2);
        for seat in scene.all_seats() {
            let row = Rect { y: sheet.y + HEAD_ROWS + seat.index() as u16 * row_height, height: row_height, ..sheet };
            self.place_seat(&mut felt, step, scene, seat, [row, pot]);
        }
        felt.add(pot, piles(scene, stage.pot, format!("Pot {}", chips_in(scene, stage.pot, pot.width / 2))));
        let fallen = stage.all_fallen();
        if fallen > 0 {
            let explained = fallen - stage.all_unexplained();
            let [part, whole] = [explained, fallen].map(|chips| chips_in(scene, chips, sheet.width / 5));
            let bar = Line::plain("Explained ").bar(explained as f32 / fallen as f32, Ink::Good);
            let row = Rect { y: pot.bottom(), height: 1, ..sheet.inner(Margin::new(2, 0)) };
            felt.add(row, Art::Line(bar.right_in(Ink::Strong, format!("{part} of {whole}"))));
        }
        felt
    }

    fn panel(&self, step: usize, scene: &table::Scene<'_>, room: Rect) -> Vec<Section> {
        let scene = &scene.of::<crate::Holdem>();
        let lit = match self.stages[step].note {
            Note::Inferred(Step::Act { seat, action, .. }) => {
                Some(rule_of(action, self.stages[step].unexplained(seat)))
            }
            _ => None,
        };
        let marked = |line: Line, is_lit| {
            if is_lit { line.inked(Ink::Accent).marked(Ink::Accent, "▸") } else { line.marked(Ink::Plain, " ") }
        };
        let rule = |(index, (fall, verb))| marked(Line::plain(fall).right(verb), lit == Some(index));
        let mut sections = vec![Section::new("If its fall is", RULES.into_iter().enumerate().map(rule))];
        if room.height >= 26 {
            let idea = "It sees only stacks. Each seat in turn puts in all that its stack has lost, and no guess is ever taken back.";
            sections.insert(0, Section::new("Greedy inference", [Line::plain(idea)]));
        }
        let mut log = vec![Line::faint(self.stages[0].look.street.name())];
        for (index, line) in self.lines().take_while(|&(index, _)| index <= step) {
            log.push(match line {
                Step::Deal(street) => Line::faint(street.name()),
                Step::Act { seat, action, paid, .. } => {
                    marked(step_words(scene, seat, action, paid, Ink::Plain, room.width), index == step)
                }
            });
        }
        let rows = lines_left(&sections, room);
        log.drain(..log.len().saturating_sub(rows.into()));
        sections.push(Section::new("Its log so far", log));
        sections
    }
}
