//! Single cards, at every size.

use super::{Canvas, Colour, Corners, Ink, Margin, Paint, Rect, Surface, centred, width};
use engine::cards::{Card, Rank, words};
use engine::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CardLook {
    #[default]
    Plain,
    /// It takes no part, or no longer does.
    Dim,
    /// Under the cursor, just played, or winning.
    Lit,
    /// In a working: chosen, ruled out, and singled out.
    Good,
    Bad,
    Info,
}

impl CardLook {
    pub fn lit_if(is_lit: bool) -> Self {
        if is_lit { Self::Lit } else { Self::Plain }
    }

    fn paper(self) -> Paint {
        match self {
            Self::Plain => Paint::Paper,
            Self::Dim => Paint::PaperDim,
            Self::Lit => Paint::PaperLit,
            Self::Good => Paint::PaperGood,
            Self::Bad => Paint::PaperBad,
            Self::Info => Paint::PaperInfo,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardArt {
    /// `None` is a back.
    pub face: Option<Card>,
    pub look: CardLook,
    /// How many of its columns the next card leaves in sight. The face is laid out to be read in those.
    pub in_sight: u16,
}

impl CardArt {
    pub fn new(face: Option<Card>, look: CardLook) -> Self {
        Self { face, look, in_sight: u16::MAX }
    }
}

impl Canvas<'_> {
    /// The area may have any size: the face is the largest that fits.
    pub fn card(&mut self, area: Rect, art: CardArt) {
        let Some(card) = art.face else { return self.card_back(area, art.in_sight) };
        let paper = self.colour(art.look.paper());
        if area.as_size() == CardSize::TILE.at(0, 0).as_size() {
            let face = Rect { x: area.x + 1, width: area.width - 1, height: 1, ..area };
            self.stencil(Rect { y: area.y + 1, ..face }, paper, |_, y| y == 0);
            return self.card(face, art);
        }
        self.fill_rounded(area, paper, Surface::Paper);
        if area.height == 1 {
            return self.text_centred(area, Ink::Suit(card.suit()), card.face());
        }
        let in_sight = art.in_sight.min(area.width);
        if in_sight >= 3 {
            self.card_edge(area, paper);
        }
        match (area.width, area.height) {
            _ if !self.has_blocks() => self.text_face(area, card, in_sight),
            (13.., 10..) => self.huge_face(area, card, in_sight),
            (9.., 7..) => self.large_face(area, card, in_sight),
            (7.., 5..) => self.medium_face(area, card, in_sight),
            _ => self.text_face(area, card, in_sight),
        }
        if art.look == CardLook::Dim && self.shades_dim_cards() {
            match area.height {
                3.. => {
                    self.put(
                        area.x + 1,
                        area.bottom() - 1,
                        Ink::Faint,
                        "░".repeat(area.width.saturating_sub(2).into()),
                    );
                }
                _ if in_sight >= 3 => self.put(area.x + 2, area.bottom() - 1, Ink::Faint, "░"),
                _ => {}
            }
        }
    }

    /// It parts a card from one that lies at its left.
    fn card_edge(&mut self, area: Rect, paper: Colour) {
        for row in area.rows() {
            let cell = Rect { width: 1, ..row };
            if !self.is_paper(i32::from(cell.x) - 1, cell.y.into()) {
                continue;
            }
            self.fill_with(cell, paper, Surface::Paper);
            if self.has_blocks() {
                self.stencil(cell, self.colour(Paint::CardEdge), |x, _| x == 0);
            } else {
                self.put(cell.x, cell.y, Ink::Rule, "│");
            }
        }
    }

    fn text_face(&mut self, area: Rect, card: Card, in_sight: u16) {
        let ink = Ink::Suit(card.suit());
        let (rank, suit) = (card.rank().face(), card.suit().symbol().to_string());
        let left = area.x + u16::from(in_sight >= 3);
        // A 10 that touched the next card's rank would read as one number with it.
        if in_sight < 2 || in_sight == 2 && area.width > 2 {
            self.put(left, area.y, ink, card.rank().letter().to_string());
        } else {
            self.put(left, area.y, ink, rank);
        }
        self.put(left, area.y + 1, ink, &suit);
        if area.height >= 5 && in_sight >= area.width.max(7) {
            self.text_centred(centred(area, area.width, 1), ink, &suit);
            self.put(area.right() - 2, area.bottom() - 2, ink, &suit);
            self.put(area.right() - 1 - width(rank), area.bottom() - 1, ink, rank);
        }
    }

    fn medium_face(&mut self, area: Rect, card: Card, in_sight: u16) {
        if is_court(card) && in_sight >= 6 {
            self.picture_on(area, (2, 2), &format!("small court {}", card.rank().face()), card);
        } else {
            let size = match in_sight {
                6.. => "medium",
                5 => "small",
                _ => "narrow",
            };
            self.picture_on(area, (2, 3), &format!("{size} {}", card.suit().name()), card);
        }
        self.put(area.x + 1, area.y, Ink::Suit(card.suit()), card.face());
    }

    fn large_face(&mut self, area: Rect, card: Card, in_sight: u16) {
        let suit = card.suit().name();
        self.picture_on(area, (2, 1), card.rank().face(), card);
        if is_court(card) && in_sight >= 9 {
            self.picture_on(area, (10, 1), &format!("small {suit}"), card);
            self.picture_on(area, (2, 6), &format!("medium court {}", card.rank().face()), card);
        } else if in_sight >= 8 {
            self.picture_on(area, (3, 7), &format!("large {suit}"), card);
            self.put(area.x + 7, area.y + 1, Ink::Suit(card.suit()), card.suit().symbol().to_string());
        } else {
            self.picture_on(area, (2, 8), &format!("medium {suit}"), card);
        }
    }

    fn huge_face(&mut self, area: Rect, card: Card, in_sight: u16) {
        let (rank, suit) = (card.rank().face(), card.suit().name());
        self.picture_on(area, (2, 1), &format!("large {rank}"), card);
        if is_court(card) {
            self.picture_on(area, (2, 8), &format!("small {suit}"), card);
            self.picture_on(area, (10, 5), &format!("large court {rank}"), card);
        } else if in_sight >= 12 {
            self.picture_on(area, (4, 8), &format!("giant {suit}"), card);
            self.put(area.x + 9, area.y + 1, Ink::Suit(card.suit()), &text!("{card:>3}"));
        } else if in_sight >= 10 {
            self.picture_on(area, (2, 8), &format!("giant {suit}"), card);
        } else {
            self.picture_on(area, (3, 10), &format!("large {suit}"), card);
        }
    }

    fn picture_on(&mut self, area: Rect, corner: (i32, i32), name: &str, card: Card) {
        let bitmap = self.look.sprites.get(name).expect("every part of a face has a built-in picture");
        self.bitmap(area, corner, bitmap, self.colour(Paint::of_suit(card.suit())));
    }

    fn card_back(&mut self, area: Rect, in_sight: u16) {
        let [back, pattern, edge] = [Paint::Back, Paint::BackPattern, Paint::BackEdge].map(|paint| self.colour(paint));
        if !self.has_blocks() {
            self.fill_with(area, back, Surface::Cloth);
            for row in area.rows() {
                let rest = self.text(row, Ink::Paint(Paint::BackEdge), "│");
                self.text(rest, Ink::Paint(Paint::BackPattern), "░".repeat(rest.width.into()));
            }
            return;
        }
        let (right, bottom) = (2 * i32::from(area.width) - 1, 2 * i32::from(area.height) - 1);
        if area.height < 4 || area.width < 4 {
            // Too small for a border: its light edge alone lets a fan of them be counted.
            self.fill_with(area, back, Surface::Cloth);
            // A card that lies whole may lie on others, and needs a top edge too.
            let top = i32::from(in_sight >= area.width && area.height >= 3);
            self.stencil(area, pattern, |x, y| x > 1 && y > top && (x / 2 + y) % 2 == 0);
            return self.stencil(area, edge, |x, y| x == 0 || y < top);
        }
        // In a fan, rounded corners would leave nothing of the top and bottom but notches.
        let is_rounded = in_sight >= area.width;
        if is_rounded {
            self.fill_rounded(area, edge, Surface::Cloth);
        } else {
            self.fill_with(area, edge, Surface::Cloth);
        }
        let is_within = |margin: i32, x: i32, y: i32| x.min(right - x) >= margin && y.min(bottom - y) >= margin;
        let is_corner_cell = |x: i32, y: i32| is_rounded && x.min(right - x) < 2 && y.min(bottom - y) < 2;
        self.stencil(area, back, |x, y| is_within(1, x, y) && !is_corner_cell(x, y));
        // Diamonds spread from the middle.
        let from_middle = |x: i32, y: i32| (x / 2 - i32::from(area.width) / 2).abs() + (2 * y - bottom).abs() / 2;
        self.stencil(area, pattern, |x, y| is_within(2, x, y) && from_middle(x, y) % 3 == 0);
    }

    /// Where a card may come to lie.
    pub fn card_slot(&mut self, area: Rect) {
        let cloth = self.ground_at((area.x + area.width / 2).into(), (area.y + area.height / 2).into());
        let colour = if let Colour::Full(_) = cloth { cloth.mixed(self.colour(Paint::Slot), 0.55) } else { cloth };
        self.fill_rounded(area, colour, Surface::Cloth);
        if colour == cloth && area.height >= 3 {
            self.outline(area, Ink::Rule);
        }
    }
}

fn is_court(card: Card) -> bool {
    (Rank::JACK..=Rank::KING).contains(&card.rank())
}

impl Canvas<'_> {
    /// The written cards in an arch, as large as the area allows. Those at the ends go if there is no room for all.
    pub fn fan(&mut self, area: Rect, written: &str, look: CardLook) {
        let face = |word: &str| Some(word.parse().expect("cards for show are written in the program"));
        let cards: Vec<Option<Card>> = words(written).map(face).collect();
        let fitting =
            |cards| CardSize::largest(|size| size.height <= area.height && size.least_width(cards) <= area.width);
        // One card with a picture looks better than two without.
        let size = if fitting(2) < CardSize::MEDIUM { fitting(1).min(CardSize::MEDIUM) } else { fitting(2) };
        self.arch(area, size, &cards, look);
    }

    fn arch(&mut self, area: Rect, size: CardSize, cards: &[Option<Card>], look: CardLook) {
        let shown = (1..=cards.len()).rfind(|&shown| size.least_width(shown) <= area.width).unwrap_or(0);
        let has_rise = area.height > size.height && size.height > 2;
        let row = centred(area, area.width, size.height + u16::from(has_rise));
        let places = size.row(row, shown, size.width + 1);
        for (index, &face) in cards.iter().skip((cards.len() - shown).div_ceil(2)).take(shown).enumerate() {
            let place = places[index];
            let is_low = has_rise && (index + 1 == shown || (index == 0 && shown > 2));
            let in_sight = places.get(index + 1).map_or(u16::MAX, |next| next.x - place.x);
            self.card(
                Rect { y: place.y + u16::from(is_low), ..place },
                CardArt { in_sight, ..CardArt::new(face, look) },
            );
        }
    }

    /// A little table with a fan of cards on it, and if there is room a hand of backs across from them.
    pub fn emblem(&mut self, area: Rect, written: &str, look: CardLook) {
        self.table(area, Corners::Rounded);
        let mut cloth = area.inner(Margin::new(2 + area.width / 40, 1 + area.height / 20));
        let spare = cloth.height.saturating_sub(CardSize::HUGE.height + 2);
        if spare > CardSize::MEDIUM.height {
            let across = Rect { height: cloth.height * 2 / 5, ..cloth };
            let size = CardSize::largest(|size| size.height < across.height && size.least_width(3) <= across.width);
            self.arch(centred(across, size.least_width(5), size.height), size, &[None; 5], CardLook::Plain);
            cloth = Rect { y: across.bottom(), height: cloth.height - across.height, ..cloth };
        }
        self.fan(cloth, written, look);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CardSize {
    pub width: u16,
    pub height: u16,
}

impl CardSize {
    /// `10♠` on one row.
    pub const CHIP: Self = Self { width: 3, height: 1 };
    /// The rank over the suit.
    pub const TINY: Self = Self { width: 3, height: 2 };
    /// A column for each card of a hand that has no more room.
    pub const STRIP: Self = Self { width: 1, height: 2 };
    /// A row and a half high, so that it can lie right above another.
    pub const TILE: Self = Self { width: 4, height: 2 };
    /// As low as a card can be for a finger.
    pub const LOW: Self = Self { width: 5, height: 2 };
    pub const SMALL: Self = Self { width: 5, height: 3 };
    pub const MEDIUM: Self = Self { width: 7, height: 5 };
    pub const LARGE: Self = Self { width: 9, height: 7 };
    pub const HUGE: Self = Self { width: 13, height: 10 };
    const LARGEST_FIRST: [Self; 6] = [Self::HUGE, Self::LARGE, Self::MEDIUM, Self::SMALL, Self::TINY, Self::CHIP];

    /// The largest size for which `fits` holds, or else the smallest.
    pub fn largest(fits: impl Fn(Self) -> bool) -> Self {
        Self::LARGEST_FIRST.into_iter().find(|&size| fits(size)).unwrap_or(Self::CHIP)
    }

    pub fn smaller(self) -> Self {
        Self::largest(|size| size < self)
    }

    /// The columns that must stay in sight for its rank and suit to be read under another card.
    pub fn least_step(self) -> u16 {
        match self.height {
            10.. => 8,
            7.. => 6,
            5.. => 4,
            3.. => 3,
            2 => self.width.min(2),
            _ => 4,
        }
    }

    /// The fewest columns that so many cards can be read in.
    pub fn least_width(self, cards: usize) -> u16 {
        self.width + self.least_step() * cards.saturating_sub(1) as u16
    }

    pub fn at(self, x: u16, y: u16) -> Rect {
        Rect::new(x, y, self.width, self.height)
    }

    /// The places of so many cards, centred on the area's top edge and at most `widest_step` apart.
    pub fn row(self, area: Rect, cards: usize, widest_step: u16) -> Vec<Rect> {
        let gaps = cards.saturating_sub(1) as u16;
        let step = (area.width.saturating_sub(self.width) / gaps.max(1)).clamp(1, widest_step.max(1));
        let left = centred(area, gaps * step + self.width, 1).x;
        (0..cards as u16).map(|index| self.at(left + index * step, area.y)).collect()
    }
}
