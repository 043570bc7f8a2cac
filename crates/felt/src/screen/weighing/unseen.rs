//! Where an expert's guesses put the unseen cards.

use crate::screen::parts::short_name;
use crate::ui::{Art, CardLook, CardSize, Felt, Ink, Line, Paint, Rect, centred, width};
use engine::cards::{Card, Rank, Suit};
use engine::expert::{Belief, Step, Subject};
use engine::text::grouped;
use table::Scene;

const NAME_ROOM: u16 = 10;
const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

pub struct Unseen<'a> {
    subject: Subject,
    belief: &'a Belief,
    step: Step,
    /// Of each seat's place.
    names: Vec<String>,
}

/// Thirteen columns across the area, one for each rank.
fn column(area: Rect, rank: Rank, y: u16) -> Rect {
    let step = area.width / 13;
    Rect::new(centred(area, 13 * step, 1).x + rank.index() as u16 * step, y, step, 1)
}

/// The largest cards of which four rows fit, with so many other rows among them.
fn card_size(area: Rect, other_rows: u16) -> CardSize {
    let fits = |size: &CardSize| size.width < area.width / 13 && 4 * size.height + other_rows <= area.height;
    [CardSize::LARGE, CardSize::MEDIUM, CardSize::SMALL].into_iter().find(fits).unwrap_or(CardSize::CHIP)
}

/// From one row of cards to the next. Only chips may touch.
fn pitch(size: CardSize) -> u16 {
    size.height + u16::from(size != CardSize::CHIP)
}

impl<'a> Unseen<'a> {
    pub fn new(subject: Subject, belief: &'a Belief, step: Step, scene: &Scene<'_>) -> Self {
        let mut names: Vec<String> = scene.all_seats().map(|seat| short_name(scene, seat, NAME_ROOM)).collect();
        if let Subject::Cards { thinker, aside } = subject {
            names[thinker.index()] = aside.into();
        }
        Self { subject, belief, step, names }
    }

    /// One letter for a place: its initial, or one in the seats' order where initials do not tell the places apart.
    fn mark(&self, place: usize) -> String {
        let initial = |place: usize| self.names[place].chars().next().filter(char::is_ascii_alphabetic);
        let is_own = |one| {
            initial(one).is_some() && self.belief.places().all(|other| other == one || initial(other) != initial(one))
        };
        match initial(place) {
            Some(initial) if self.belief.places().all(is_own) => initial.into(),
            _ => char::from(b'A' + place as u8).into(),
        }
    }

    fn has_shares(&self) -> bool {
        self.belief.guesses > 1
    }

    /// What the side panel says of the picture.
    pub fn key(&self) -> Vec<Line> {
        match self.subject {
            Subject::Cards { .. } => {
                let holder = |place| Line::plain(&self.names[place]).marked(Ink::Seat(place), self.mark(place));
                let about = Line::faint("Under each: who held it most often, and in what % of the guesses.");
                std::iter::once(about).chain(self.belief.places().map(holder)).collect()
            }
            Subject::Ranks => {
                vec![Line::faint("Each lies face down in the peaks or in the stock. A figure is a % of the guesses.")]
            }
        }
    }

    /// Returns the rows used.
    pub fn place(&self, felt: &mut Felt, area: Rect) -> u16 {
        let progress = match self.step {
            Step::Idea => "no guess yet".into(),
            _ if self.has_shares() => format!("{} guesses", grouped(self.belief.guesses as u64)),
            _ => "one guess".into(),
        };
        felt.add(
            Rect { height: 1, ..area },
            Art::Line(Line::heading("The cards that it cannot see").right_in(Ink::Strong, progress)),
        );
        let body = Rect { y: area.y + 1, height: area.height - 1, ..area };
        1 + match self.subject {
            Subject::Cards { .. } => self.place_cards(felt, body),
            Subject::Ranks => self.place_ranks(felt, body),
        }
    }

    fn place_card(&self, felt: &mut Felt, card: Card, size: CardSize, cell: Rect, look: CardLook) {
        let place = size.at(centred(cell, size.width, 1).x, cell.y);
        if self.belief.unseen().contains(card) {
            felt.card(place, card, look);
        } else {
            felt.caption(Rect { y: place.y + size.height / 2, height: 1, ..place }, Line::faint("·"));
        }
    }

    fn whereabouts(&self, card: Card, room: u16) -> Line {
        let (place, percent) = self.belief.likeliest(card);
        let share = match percent {
            _ if self.step == Step::Idea => return Line::faint("?"),
            _ if !self.has_shares() => String::new(),
            100 if room < 6 => "✓".into(),
            _ if room < 6 => percent.to_string(),
            100 => " all".into(),
            _ => format!(" {percent}%"),
        };
        let fits = |place: usize| width(&self.names[place]) + width(&share) < room;
        let holder = if self.belief.places().all(fits) { self.names[place].clone() } else { self.mark(place) };
        Line::new(Ink::Paint(Paint::SEATS[place % Paint::SEATS.len()]), holder)
            .then(if percent >= 50 { Ink::Strong } else { Ink::Faint }, share)
    }

    fn place_cards(&self, felt: &mut Felt, area: Rect) -> u16 {
        let size = card_size(area, 4);
        let spoken_of = self.belief.clearest().filter(|_| self.step == Step::Beliefs);
        for (suit, row) in SUITS.into_iter().zip(0..) {
            for card in Rank::all().map(|rank| Card::new(rank, suit)) {
                let cell = column(area, card.rank(), area.y + row * (size.height + 1));
                self.place_card(felt, card, size, cell, CardLook::lit_if(spoken_of == Some(card)));
                if self.belief.unseen().contains(card) {
                    felt.caption(Rect { y: cell.y + size.height, ..cell }, self.whereabouts(card, cell.width));
                }
            }
        }
        4 * (size.height + 1)
    }

    fn place_ranks(&self, felt: &mut Felt, area: Rect) -> u16 {
        let size = card_size(area, 8);
        for (suit, row) in SUITS.into_iter().zip(0..) {
            for rank in Rank::all() {
                let cell = column(area, rank, area.y + row * pitch(size));
                self.place_card(felt, Card::new(rank, suit), size, cell, CardLook::Plain);
            }
        }
        let mut y = area.y + 4 * pitch(size);
        for (place, title) in [
            (Subject::FACE_DOWN, "How often the rank lay face down in the peaks"),
            (Subject::NEXT_DRAW, "How often it came next from the stock"),
        ] {
            felt.add(Rect { y, height: 1, ..area }, Art::Line(Line::faint(title)));
            for rank in Rank::all() {
                let text = match self.belief.percent(place, rank.index()) {
                    _ if self.step == Step::Idea => "?".into(),
                    0 => "·".into(),
                    100 => if self.has_shares() { "all" } else { "yes" }.into(),
                    percent => format!("{percent}%"),
                };
                felt.caption(column(area, rank, y + 1), Line::new(Ink::Strong, text));
            }
            y += 2;
        }
        y - area.y
    }
}
