//! Greedy's steps on the cards: groups lift out of the hand, and each is tried against the play to beat.

use super::LARGEST_PLAY;
use crate::CARDS_DEALT;
use crate::bots::working::{GreedyWorking, Step, Verdict};
use crate::combo::Kind;
use engine::cards::Card;
use felt::parts::{card_row, short_name, table_in};
use felt::{Art, CardLook, CardSize, Diagram, Felt, Ink, Line, Margin, Rect, Room, Section, centred};

/// The play to beat, two of groups, and the hand. Each has a row of words.
const BANDS: u16 = 4;

impl GreedyWorking {
    fn is_lifted(&self, group: usize, step: usize) -> bool {
        let lift = if self.groups[group].kind == Kind::Single { Step::Singles } else { Step::Grouped(group) };
        self.steps[..=step].contains(&lift)
    }

    fn verdict(&self, group: usize, step: usize) -> Option<Verdict> {
        self.steps[..=step].iter().find_map(|step| match *step {
            Step::Tried(tried, Verdict::Best) if tried == group => Some(Verdict::Overtaken),
            Step::Tried(tried, verdict) if tried == group => Some(verdict),
            _ => None,
        })
    }

    fn is_focus(&self, group: usize, step: usize) -> bool {
        match self.steps[step] {
            Step::Grouped(index) | Step::Tried(index, _) => index == group,
            Step::Singles => self.groups[group].kind == Kind::Single,
            Step::Start | Step::Chose(_) => false,
        }
    }

    /// The sets lie in one band and the singles in the next.
    fn group_places(&self, bands: [Rect; 2], size: CardSize) -> Vec<Rect> {
        let sets = self.groups.iter().filter(|group| group.kind != Kind::Single).count();
        let widths = self.groups[..sets].iter().map(|group| size.least_width(group.cards.len()));
        let needed: u16 = widths.clone().sum();
        let gap = (bands[0].width.saturating_sub(needed) / sets.max(1) as u16).min(4);
        let mut x = centred(bands[0], (needed + gap * sets as u16).saturating_sub(gap), 1).x;
        let mut places = Vec::new();
        for width in widths {
            places.push(Rect::new(x, bands[0].y, width, size.height));
            x += width + gap;
        }
        places.extend(size.row(bands[1], self.groups.len() - sets, size.width + 1));
        places
    }

    fn place_groups(&self, felt: &mut Felt, step: usize, bands: [Rect; 2], size: CardSize) {
        let places = self.group_places(bands, size);
        for (index, (group, &place)) in self.groups.iter().zip(&places).enumerate() {
            if !self.is_lifted(index, step) || self.best_at(step) == Some(index) {
                continue;
            }
            let verdict = self.verdict(index, step);
            let look = match verdict {
                _ if self.is_focus(index, step) => CardLook::Lit,
                Some(_) => CardLook::Dim,
                None => CardLook::Plain,
            };
            let next = places.get(index + 1).filter(|next| next.y == place.y);
            let in_sight = next.map_or(place.width, |next| place.width.min(next.x - place.x));
            for (slot, &card) in group.cards.iter().enumerate() {
                let x = place.x + slot as u16 * size.least_step();
                let width = if slot + 1 == group.cards.len() { in_sight } else { size.least_step() };
                felt.card(size.at(x, place.y), card, look).overlapped(width);
            }
            let words = verdict.map_or(group.kind.name(), Verdict::brief);
            let label = match verdict {
                _ if felt::width(words) <= in_sight && group.kind != Kind::Single => words,
                Some(_) => "no",
                None => "",
            };
            felt.caption(Rect::new(place.x, place.bottom(), in_sight, 1), Line::plain(label));
        }
    }

    fn place_contest(&self, felt: &mut Felt, step: usize, band: Rect, size: CardSize) {
        let half = band.width / 2;
        let (left, right) = (Rect { width: half, ..band }, Rect { x: band.x + half, width: half, ..band });
        let mut show = |area: Rect, cards: &[Card], look, words: Line| {
            if cards.is_empty() {
                felt.add(size.row(area, 1, 0)[0], Art::Slot(Line::default()));
            }
            card_row(felt, area, size, cards.iter().map(|&card| (card, look)));
            felt.caption(Rect { y: area.y + size.height, height: 1, ..area }, words);
        };
        match &self.to_beat {
            Some(last) => show(left, &last.cards, CardLook::Plain, Line::plain("to beat")),
            None => show(left, &[], CardLook::Plain, Line::plain("nothing to beat")),
        }
        let best = self.best_at(step).map_or(&[][..], |best| &self.groups[best].cards);
        let words = match self.steps[step] {
            Step::Chose(choice) if choice.cards().is_empty() => "it passes",
            Step::Chose(_) if best.is_empty() => "it opens alone",
            Step::Chose(_) => "it plays",
            _ => "best so far",
        };
        show(right, best, CardLook::Good, Line::heading(words));
    }
}

impl Diagram for GreedyWorking {
    fn felt(&self, step: usize, scene: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let scene = &scene.of::<crate::BigTwo>();
        let mut felt = table_in(room.area);
        let inner = room.area.inner(if room.area.height >= 30 { Margin::new(3, 2) } else { Margin::new(1, 1) });
        let rows = inner.height / BANDS;
        let size = CardSize::largest(|size| {
            let sets = self.groups.iter().filter(|group| group.kind != Kind::Single);
            let sets_width: u16 = sets.map(|group| size.least_width(group.cards.len())).sum();
            size.height < rows
                && sets_width.max(2 * size.least_width(LARGEST_PLAY)).max(size.least_width(CARDS_DEALT)) <= inner.width
        });
        let top = (rows - size.height - 1).div_ceil(2);
        let band = |index: u16| Rect { y: inner.y + index * rows + top, height: size.height + 1, ..inner };
        self.place_contest(&mut felt, step, band(0), size);
        self.place_groups(&mut felt, step, [band(1), band(2)], size);

        let is_held = |card: &Card| {
            let group = self.groups.iter().position(|group| group.cards.contains(card));
            group.is_some_and(|group| !self.is_lifted(group, step))
        };
        let held: Vec<Card> = self.hand.iter().copied().filter(is_held).collect();
        if !held.is_empty() {
            card_row(&mut felt, band(3), size, held.iter().map(|&card| (card, CardLook::Plain)));
            let words = format!("{}: not yet in a group", short_name(scene, self.seat, 16));
            felt.caption(Rect { y: band(3).y + size.height, height: 1, ..inner }, Line::plain(words));
        }
        felt
    }

    fn panel(&self, step: usize, _: &table::Scene<'_>, room: Rect) -> Vec<Section> {
        let lifted = self.groups.iter().enumerate().filter(|&(index, _)| self.is_lifted(index, step));
        let lines = lifted.map(|(index, group)| {
            let mark = if self.is_focus(index, step) { "▸" } else { " " };
            let name = if group.cards.len() == LARGEST_PLAY { group.kind.name().into() } else { group.faces() };
            let line = Line::plain(name).marked(Ink::Accent, mark);
            match self.verdict(index, step) {
                _ if self.best_at(step) == Some(index) => line.right_in(Ink::Good, "best"),
                Some(verdict) if line.width() + felt::width(verdict.brief()) < room.width => {
                    line.right_in(Ink::Faint, verdict.brief())
                }
                Some(_) => line.right_in(Ink::Faint, "no"),
                None => line,
            }
        });
        let idea = "It takes the best group now, and never undoes that choice.";
        vec![Section::new("Greedy", [Line::plain(idea)]), Section::new("Groups", lines)]
    }
}
