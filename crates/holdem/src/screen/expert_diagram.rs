//! The expert's working: the grid of each range that it reads, and then of its own moves.

use std::sync::Arc;

use super::solver::grid::paint_of;
use crate::bots::thought::{Step, Thought};
use crate::solving::grids::Grids;
use crate::solving::reading::{Reading, hand_text, likeliest, percent};
use engine::{Seat, Seating, text};
use felt::parts::table_in;
use felt::{Art, Diagram, Felt, Ink, Line, Margin, Paint, Rect, Room, Section, centred};
use solver::Class;
use table::Scene;

/// Of another seat's range, a cell that is less full than this, beside the fullest, is drawn as half held.
const MOSTLY_HELD: f32 = 0.5;

impl Thought {
    fn grids(&self, scene: &Scene<'_>) -> Grids {
        let names = scene.names().into_iter().map(str::to_owned).collect();
        Grids { ranges: Arc::clone(&self.ranges), names, unit: self.unit, own: Some(self.hand) }
    }

    fn seat_at(&self, step: usize) -> Seat {
        if let Step::Reads(seat) = self.all_steps()[step] { seat } else { self.ranges.seat() }
    }
}

impl Diagram for Thought {
    fn felt(&self, step: usize, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        let (mut felt, seat) = (table_in(room.area), self.seat_at(step));
        let (grids, inner) = (self.grids(scene), room.area.inner(Margin::new(1, 1)));
        let (height, position) = ((inner.height.saturating_sub(1) / 13).clamp(1, 3), grids.position(seat));
        let width = (inner.width / 13).clamp(4, 4 * height + 2);
        let whole = centred(inner, 13 * width, 13 * height + 1);
        let title = match self.all_steps()[step] {
            Step::Reads(_) => text!("What it takes {} to hold", Seating::whom(&grids.names[seat.index()])),
            _ => "Its likeliest move with each hand".into(),
        };
        felt.caption(Rect { height: 1, ..whole }, Line::heading(title));
        felt.add(Rect { y: whole.y + 1, height: whole.height - 1, ..whole }, Art::Box(Paint::Panel));
        let moves = position.choice().map_or(&[][..], |(_, moves)| moves);
        let cells = Reading::new(&position, 0).cells();
        let fullest = cells.iter().flatten().map(|cell| cell.fullness).fold(0.0, f32::max);
        for (class, cell) in Class::all().zip(cells) {
            let place = Rect::new(
                whole.x + class.column as u16 * width,
                whole.y + 1 + class.row as u16 * height,
                width - 1,
                height,
            );
            let paint = match cell.map(|cell| (likeliest(&cell.mix), cell.fullness)) {
                _ if self.all_steps()[step] == Step::Chooses && class == self.hand.class() => Paint::Lit,
                Some((Some((place, _)), _)) => paint_of(moves, place),
                Some((None, fullness)) if fullness >= MOSTLY_HELD * fullest => Paint::Stay,
                Some((None, _)) => Paint::Button,
                None => {
                    felt.caption(Rect { height: 1, ..place }, Line::faint("·"));
                    continue;
                }
            };
            felt.add(place, Art::Tile { label: Line::plain(class.to_string()), paint });
        }
        felt
    }

    fn panel(&self, step: usize, scene: &Scene<'_>, _: Rect) -> Vec<Section> {
        let (grids, seat, plan) = (self.grids(scene), self.seat_at(step), self.plan());
        let position = grids.position(seat);
        let Some((_, moves)) = position.choice().filter(|_| seat == self.ranges.seat()) else {
            let kinds = if position.board.is_empty() { Vec::new() } else { Reading::new(&position, 0).kinds() };
            let kinds = kinds.into_iter().filter(|(_, it)| it.frequency >= 0.005);
            let lines =
                Vec::from_iter(kinds.map(|(name, it)| Line::plain(name).right_in(Ink::Faint, percent(it.frequency))));
            let key = [("mostly held", Paint::Stay), ("sometimes held", Paint::Button)];
            let key =
                Section::new("The grid", key.map(|(what, paint)| Line::plain(what).marked(Ink::Paint(paint), "■")));
            return [key]
                .into_iter()
                .chain((!lines.is_empty()).then(|| Section::new("The range holds", lines)))
                .collect();
        };
        let row = |place: usize, figures: String| {
            Line::plain(grids.label(plan.moves[place])).marked(Ink::Paint(paint_of(moves, place)), "■").right(figures)
        };
        let shares = grids.frequencies().into_iter().enumerate();
        let mut sections =
            vec![Section::new("Its whole range", shares.map(|(place, share)| row(place, percent(share.into()))))];
        if self.all_steps()[step] == Step::Chooses {
            let own = (0..moves.len()).map(|place| {
                let (share, value) = (plan.shares(self.hand)[place], plan.values(self.hand)[place]);
                row(place, format!("{} {:>5}", percent(share.into()), grids.value_text(value)))
            });
            let note = Line::faint("How often, and the chips gained from here on.");
            sections.push(Section::new(hand_text(self.hand).written(), own.chain([note])));
        }
        sections
    }
}
