//! The textbook bots' steps on the four rows: the wave of a walk, its queue, and each weight as it adds up.

use super::draw::Grid;
use crate::Move;
use crate::bots::weight::Weight;
use crate::bots::working::{Method, Selection, SevensWorking, Step};
use engine::cards::{Card, CardSet, Rank, Suit, faces};
use engine::{Seating, text};
use felt::parts::{short_name, table_in};
use felt::{Art, CardLook, CardSize, Diagram, Felt, Ink, Line, Margin, Paint, Rect, Room, Section, SpriteKey, padded};

/// Where the steps up to one have got to.
#[derive(Default)]
struct Progress {
    /// The card that this step is about.
    focus: Option<Card>,
    /// The card being tried, and what its walk has counted.
    start: Option<Card>,
    walked: CardSet,
    queue: Vec<Card>,
    /// Each card tried, with its weight so far.
    weights: Vec<(Card, Option<Weight>)>,
    best: Option<Card>,
    is_decided: bool,
}

impl Progress {
    fn at(working: &SevensWorking, step: usize) -> Self {
        let mut progress = Self::default();
        for step in &working.steps[..=step] {
            progress.take(step);
        }
        progress
    }

    fn take(&mut self, step: &Step) {
        match *step {
            Step::Start | Step::Chose(Move::Pass) => {}
            Step::Begin { start, ref queue } => {
                self.focus = Some(start);
                self.start = Some(start);
                self.walked = CardSet::EMPTY;
                self.queue.clone_from(queue);
                self.weights.push((start, None));
            }
            Step::Visit { card, ref queue, so_far } => {
                self.focus = Some(card);
                self.walked |= card;
                self.queue.clone_from(queue);
                self.set_weight(so_far);
            }
            Step::Weighed { start, weight } => {
                self.focus = Some(start);
                self.set_weight(weight);
            }
            Step::Compared { card, best_before, selection } => {
                self.focus = Some(card);
                self.best = best_before.into_iter().chain([card]).max_by_key(|&card| selection.rank(card));
                self.weights.push((card, None));
            }
            Step::Cheapest(card) => self.focus = Some(card),
            Step::Chose(Move::Lay(card) | Move::Close(card)) => {
                *self = Self {
                    focus: Some(card),
                    best: Some(card),
                    is_decided: true,
                    weights: std::mem::take(&mut self.weights),
                    ..Self::default()
                };
            }
        }
    }

    fn set_weight(&mut self, weight: Weight) {
        if let Some((_, so_far)) = self.weights.last_mut() {
            *so_far = Some(weight);
        }
    }
}

impl SevensWorking {
    /// What is written under a card.
    fn label(&self, card: Card, progress: &Progress, room: u16) -> Line {
        let tried = progress.weights.iter().find(|(tried, _)| *tried == card);
        if let (Method::BreadthFirst(formula), true) = (self.method, progress.walked.contains(card)) {
            let is_own = self.hand.contains(card);
            let mut worth = if is_own { formula.own_card() } else { formula.other_card() };
            if felt::width(&worth) >= room {
                worth = worth.chars().take(1).collect();
            }
            return if is_own { Line::heading(worth) } else { Line::plain(worth) };
        }
        match tried {
            _ if progress.is_decided && progress.best == Some(card) => Line::heading("▲"),
            _ if progress.best == Some(card) => Line::heading("top"),
            Some(_) if let Method::Greedy(selection) = self.method => Line::plain(selection.figure(card).to_string()),
            _ if progress.start == Some(card) => Line::heading("try"),
            _ if progress.queue.first() == Some(&card) => Line::plain("1st"),
            _ if progress.queue.contains(&card) => Line::plain("2nd"),
            _ if self.playable.contains(card) => Line::new(Ink::Good, "can"),
            _ if self.hand.contains(card) => Line::faint("own"),
            _ => Line::default(),
        }
    }

    /// The latest visits of the walk under way, each with the queue that it left.
    fn walk_so_far(&self, step: usize, rows: usize) -> Section {
        let mut visits = Vec::new();
        for step in self.steps[..=step].iter().rev() {
            let (visited, queue) = match step {
                Step::Visit { card, queue, .. } => (card.face(), queue),
                Step::Begin { queue, .. } => ("start".into(), queue),
                _ => continue,
            };
            visits.push(Line::plain(visited).right(if queue.is_empty() {
                "empty".into()
            } else {
                faces(queue.iter().copied())
            }));
            if matches!(step, Step::Begin { .. }) || visits.len() == rows {
                break;
            }
        }
        Section::new(
            "This walk",
            [Line::faint("taken").right("queue then")].into_iter().chain(visits.into_iter().rev()),
        )
    }

    fn place_card(&self, felt: &mut Felt, card: Card, place: Rect, progress: &Progress) {
        // A tile gives up its lower half, so that its label lies right under it.
        let place = if place.height == CardSize::TILE.height { CardSize::CHIP.at(place.x + 1, place.y) } else { place };
        let is_focus = progress.focus == Some(card);
        if self.laid.contains(card) || self.hand.contains(card) || is_focus || progress.walked.contains(card) {
            let look = match card {
                _ if is_focus => CardLook::Lit,
                _ if self.hand.contains(card) => CardLook::Info,
                _ if self.laid.contains(card) => CardLook::Plain,
                _ => CardLook::Dim,
            };
            felt.card(place, card, look);
        } else {
            let paint = if progress.queue.contains(&card) { Paint::ClothText } else { Paint::ClothFaint };
            felt.add(place, Art::Slot(Line::new(Ink::Paint(paint), card.face())));
        }
        felt.caption(Rect { y: place.bottom(), height: 1, ..place }, self.label(card, progress, place.width));
    }
}

/// An arrow into each card that the walk has reached, from the side of the seven.
fn place_arrows(felt: &mut Felt, grid: &Grid, progress: &Progress) {
    for card in progress.walked.iter().chain(progress.queue.iter().copied()) {
        let place = grid.place(card);
        let goes_down = card.rank().pips() < Rank::SEVEN.pips();
        let (x, arrow) = if goes_down { (place.right(), "◂") } else { (place.x - 1, "▸") };
        felt.caption(Rect::new(x, place.y + place.height / 2, 1, 1), Line::heading(arrow));
    }
}

fn place_queue(felt: &mut Felt, grid: &Grid, progress: &Progress, area: Rect, size: CardSize) {
    let middle = area.y + size.height / 2;
    felt.add(Rect::new(area.x, middle, 14, 1), Art::Line(Line::new(Ink::Strong, "Queue ").then(Ink::Faint, "front ◂")));
    // A walk has two chains, so its queue never holds more than two cards.
    let places = [0, 1].map(|index| size.at(area.x + 14 + index * (size.width + 1), area.y));
    for place in places {
        felt.add(place, Art::Slot(Line::default()));
    }
    for (&card, place) in progress.queue.iter().zip(places) {
        let key = SpriteKey::Place(card.bit().into());
        felt.card_at(key, place, Some(card), CardLook::Plain).comes_from(grid.place(card)).leaves_for(grid.place(card));
    }
    felt.add(Rect::new(places[1].right() + 1, middle, 7, 1), Art::Line(Line::faint("◂ back")));
}

impl Diagram for SevensWorking {
    fn felt(&self, step: usize, scene: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let scene = &scene.of::<crate::Sevens>();
        let progress = Progress::at(self, step);
        let mut felt = table_in(room.area);
        let is_roomy = room.area.height >= 28;
        let inner = room.area.inner(if is_roomy { Margin::new(3, 2) } else { Margin::new(1, 1) });
        let queue_size = if inner.height >= 38 { CardSize::MEDIUM } else { CardSize::SMALL };
        let foot = Rect { y: inner.bottom() - queue_size.height - 1, height: queue_size.height + 1, ..inner };
        let grid = Grid::new(Rect { height: foot.y - inner.y, ..inner }, 1);
        for card in CardSet::DECK {
            self.place_card(&mut felt, card, grid.place(card), &progress);
        }
        if grid.has_gaps() {
            place_arrows(&mut felt, &grid, &progress);
        }
        if let Method::BreadthFirst(_) = self.method {
            let left = grid.place(Card::new(Rank::ACE, Suit::Spades)).x + 1;
            place_queue(&mut felt, &grid, &progress, Rect { x: left, ..foot }, queue_size);
        }
        let swatch = |line: Line, paint, text: String| line.then(Ink::Paint(paint), "■ ").then(Ink::Plain, text);
        let key = swatch(Line::default(), Paint::Paper, "laid  ".into());
        let key = swatch(key, Paint::PaperInfo, format!("{} own  ", Seating::whose(&short_name(scene, self.seat, 12))));
        let key = if let Method::BreadthFirst(formula) = self.method {
            swatch(key, Paint::PaperDim, format!("another's, {}", formula.other_card()))
        } else {
            key
        };
        felt.caption(Rect { y: foot.bottom() - 1, height: 1, ..foot }, key);
        felt
    }

    fn panel(&self, step: usize, _: &table::Scene<'_>, room: Rect) -> Vec<Section> {
        let progress = Progress::at(self, step);
        let marked = progress.start.or(progress.best);
        let line = |card: Card| {
            let tried = progress.weights.iter().find(|(tried, _)| *tried == card).map(|&(_, weight)| weight);
            let (ink, mark) = if marked == Some(card) { (Ink::Accent, "▸") } else { (Ink::Info, " ") };
            let (share, figure) = match tried {
                None => (0.0, "…".to_owned()),
                Some(_) if let Method::Greedy(selection) = self.method => {
                    (f32::from(selection.figure(card)) / 13.0, selection.figure(card).to_string())
                }
                // The bar is half full at nothing, since a weight may be below it.
                Some(None) => (0.5, "0.00".into()),
                Some(Some(weight)) => (0.5 + weight.value() as f32 / 8.0, weight.text()),
            };
            Line::plain(padded(card.face(), 4))
                .marked(ink, mark)
                .bar(share, ink)
                .right_in(Ink::Strong, format!("{figure:>5}"))
        };
        let (title, idea, tally) = match self.method {
            Method::BreadthFirst(formula) => (
                "Breadth-first search",
                format!("A queue holds the cards still to count, nearest first. The weight is {}.", formula.in_words()),
                "Weights",
            ),
            Method::Greedy(selection) => (
                "Greedy",
                format!("It lays the card that {}, and never looks ahead.", selection.words()),
                if selection == Selection::Farthest { "Steps from the seven" } else { "Pips shed" },
            ),
        };
        let mut tally = Section::new(tally, self.playable.iter().map(line));
        if let (Some(start), Some(&(_, Some(weight)))) = (progress.start, progress.weights.last()) {
            tally.lines.push(Line::default());
            tally.lines.push(Line::plain(text!("{start}: {}", weight.sum())).right(format!("= {}", weight.text())));
        }
        let mut sections = vec![Section::new(title, [Line::plain(idea)]), tally];
        if !Section::all_fit(&sections, room) {
            sections.remove(0);
        }
        let rows_left = room.height.saturating_sub(Section::rows(&sections, room.width) + 2);
        if progress.start.is_some() && rows_left >= 3 {
            sections.push(self.walk_so_far(step, rows_left.into()));
        }
        sections
    }
}
