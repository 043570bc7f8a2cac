//! A few cards for show, on pages that are no table.

use engine::cards::Card;
use engine::cards::words;

use super::Canvas;
use super::CardArt;
use super::CardLook;
use super::CardSize;
use super::Corners;
use super::Margin;
use super::Rect;
use super::centred;

impl Canvas<'_> {
    /// The written cards in an arch, as large as the area allows. Those at the ends go if there is no room for all.
    pub fn fan(&mut self, area: Rect, written: &str, look: CardLook) {
        let face = |word: &str| Some(word.parse().expect("cards for show are written in the program"));
        let cards: Vec<Option<Card>> = words(written).map(face).collect();
        let size = CardSize::largest(|size| size.height <= area.height && size.least_width(2) <= area.width);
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
