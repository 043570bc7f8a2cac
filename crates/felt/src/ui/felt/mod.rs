//! A felt is a list of placed sprites. Those with keys are moved from one felt to the next, so no game writes an
//! animation.

mod art;
mod motion;

use super::widgets::button_places;
use super::{Canvas, CardArt, CardLook, Corners, Hit, Ink, Line, Rect, width};
pub use art::{Art, Chips, Plate};
use engine::Seat;
use engine::cards::{Card, CardSet};
use engine::text::Text;
pub use motion::{Interlude, Motion, Tempo};

/// What stays the same about a sprite from one felt to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteKey {
    /// A card whose face is seen.
    Card(Card),
    /// A card that may be face down, by its seat and slot. Never by the card, or its flight would give it away.
    Held(Seat, usize),
    /// The card that a seat has put in the middle, face up or not.
    Played(Seat, usize),
    /// A place in a layout or on a board.
    Place(usize),
    /// A seat's chips.
    Chips(Seat),
    /// A thing of which a game has one.
    Named(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub area: Rect,
    pub art: Art,
    key: Option<SpriteKey>,
    hit: Option<Hit>,
    /// Where it comes from if the felt before lacks it. A card comes face down.
    origin: Option<Rect>,
    /// Where it goes if the felt after lacks it.
    destination: Option<Rect>,
    /// Sprites that move together set off in the order of their turns.
    turn: u16,
}

impl Sprite {
    pub fn keyed(&mut self, key: SpriteKey) -> &mut Self {
        self.key = Some(key);
        self
    }

    pub fn on_click(&mut self, hit: Hit) -> &mut Self {
        self.hit = Some(hit);
        self
    }

    pub fn comes_from(&mut self, origin: Rect) -> &mut Self {
        self.origin = Some(origin);
        self
    }

    pub fn leaves_for(&mut self, destination: Rect) -> &mut Self {
        self.destination = Some(destination);
        self
    }

    pub fn in_turn(&mut self, turn: usize) -> &mut Self {
        self.turn = turn as u16;
        self
    }

    /// A card of which the next leaves only so many columns in sight.
    pub fn overlapped(&mut self, in_sight: u16) -> &mut Self {
        if let Art::Card(card) = &mut self.art {
            card.in_sight = in_sight;
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Felt {
    /// The rail's outer edge.
    pub table: Rect,
    pub corners: Corners,
    /// Where a new deal's cards come from.
    pub dealer: Rect,
    /// Room for the result of a finished deal, clear of the cards that decided it.
    pub banner: Rect,
    /// The later lie on top.
    pub sprites: Vec<Sprite>,
}

impl Felt {
    pub fn new(table: Rect, corners: Corners) -> Self {
        let middle = super::centred(table, 5, 3);
        Self { table, corners, dealer: middle, banner: Rect::ZERO, sprites: Vec::new() }
    }

    pub fn add(&mut self, area: Rect, art: Art) -> &mut Sprite {
        self.sprites.push_mut(Sprite { area, art, key: None, hit: None, origin: None, destination: None, turn: 0 })
    }

    pub fn remove(&mut self, key: SpriteKey) {
        self.sprites.retain(|sprite| sprite.key != Some(key));
    }

    /// A card face up, keyed by itself.
    pub fn card(&mut self, area: Rect, card: Card, look: CardLook) -> &mut Sprite {
        self.add(area, Art::Card(CardArt::new(Some(card), look))).keyed(SpriteKey::Card(card))
    }

    /// A card that may be face down. It turns over when its face comes to be known.
    pub fn card_at(&mut self, key: SpriteKey, area: Rect, face: Option<Card>, look: CardLook) -> &mut Sprite {
        self.add(area, Art::Card(CardArt::new(face, look))).keyed(key)
    }

    /// Centred in the area, and wrapped if it has the rows.
    pub fn caption(&mut self, area: Rect, line: Line) -> &mut Sprite {
        self.add(area, Art::Caption(line))
    }

    /// A row of buttons, centred across the area. It is one row high, or three.
    pub fn buttons(&mut self, area: Rect, buttons: Vec<(Text, bool, Hit)>) {
        let places = button_places(area, buttons.iter().map(|(label, ..)| label.written()));
        for (place, (label, is_chosen, hit)) in places.into_iter().zip(buttons).filter(|_| !area.is_empty()) {
            self.add(place, Art::Button { label, is_chosen }).on_click(hit);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.table(self.table, self.corners);
        for sprite in &self.sprites {
            sprite.art.draw(canvas, sprite.area);
            if let Some(hit) = &sprite.hit {
                canvas.on_click(sprite.area, hit.clone());
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A reason speaks of it.
    Spoken,
    /// It was played, where another was better.
    Made,
    Better,
    /// It was played, and was good.
    Right,
}

impl Felt {
    /// Tints those of the cards that lie face up, and puts a sign over each, since colour alone is not enough.
    pub fn mark(&mut self, cards: CardSet, mark: Mark) {
        let (look, ink, sign, word) = match mark {
            Mark::Spoken => (CardLook::Info, Ink::Strong, "•", None),
            Mark::Made => (CardLook::Bad, Ink::Bad, "✗", Some("✗ made")),
            Mark::Better => (CardLook::Good, Ink::Good, "✓", Some("✓ better")),
            Mark::Right => (CardLook::Good, Ink::Good, "▸", Some("▸ made")),
        };
        let mut places = Vec::new();
        for sprite in &mut self.sprites {
            if let Art::Card(card) = &mut sprite.art
                && card.face.is_some_and(|face| cards.contains(face))
            {
                // The cursor must stay in sight.
                if mark != Mark::Spoken || card.look != CardLook::Lit {
                    card.look = look;
                }
                places.push(Rect { width: sprite.area.width.min(card.in_sight), ..sprite.area });
            }
        }
        let word = word.filter(|_| places.len() == 1);
        for place in places {
            let x = place.x + u16::from(place.width > 2);
            let above = |text: &str| Rect::new(x, place.y.saturating_sub(1), width(text), 1);
            let is_free = |text: &&str| self.sprites.iter().all(|sprite| !sprite.area.intersects(above(text)));
            if let Some(text) = word.into_iter().chain([sign]).find(is_free) {
                self.add(above(text), Art::Line(Line::new(ink, text)));
            } else if place.height >= 3 {
                self.add(Rect::new(x, place.bottom() - 1, 1, 1), Art::Line(Line::new(Ink::Strong, sign)));
            }
        }
    }
}
