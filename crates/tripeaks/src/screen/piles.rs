//! The row under the peaks: the score, the stock, the waste and the streak.

use super::controls::Action;
use crate::View;
use engine::text::signed;
use felt::{Art, CardArt, CardLook, CardSize, Felt, Hit, Ink, Line, Rect, SpriteKey, centred};

const DECK: usize = 52;
/// The columns that the score and the streak each need.
const FIGURE_WIDTH: u16 = 10;
const FEWEST_FANNED: usize = 3;
const MOST_FANNED: usize = 5;
const COUNTER_ROWS: u16 = 3;

pub struct Piles {
    /// The cards, and their captions under them.
    pub area: Rect,
    /// The top card.
    pub stock: Rect,
    /// Room for the fan.
    pub waste: Rect,
    size: CardSize,
    /// The cards in which a stock that may be seen is spread out, under the captions.
    spread: Option<CardSize>,
}

fn stock_dealt(view: &View<'_>) -> usize {
    DECK - view.places() - 1
}

fn spread_size(view: &View<'_>, cloth: Rect) -> Option<CardSize> {
    let fits = |size: &CardSize| size.least_width(stock_dealt(view)) <= cloth.width && 9 * size.height <= cloth.height;
    let size = [CardSize::MEDIUM, CardSize::SMALL, CardSize::TINY].into_iter().find(fits);
    view.stock().map(|_| size.unwrap_or(CardSize::STRIP))
}

impl Piles {
    pub fn fit(cloth: Rect, size: CardSize) -> bool {
        size.least_width(FEWEST_FANNED) + FIGURE_WIDTH.min(cloth.width / 5) < cloth.width / 2
    }

    pub fn rows(view: &View<'_>, cloth: Rect, size: CardSize) -> u16 {
        size.height.max(COUNTER_ROWS) + 1 + spread_size(view, cloth).map_or(0, |spread| spread.height)
    }

    pub fn new(view: &View<'_>, cloth: Rect, y: u16, size: CardSize) -> Self {
        let area = Rect { y, height: size.height.max(COUNTER_ROWS) + 1, ..cloth };
        let middle = cloth.x + cloth.width / 2;
        let gap = size.width / 4;
        let fan = size.least_width(FEWEST_FANNED).max(size.least_width(MOST_FANNED).min(cloth.width / 4));
        let waste = Rect::new(middle + gap, y, fan, size.height);
        Self { area, stock: size.at(middle - gap - size.width, y), waste, size, spread: spread_size(view, cloth) }
    }

    /// The most card edges that show beside the stock's top card.
    fn thickness(&self) -> u16 {
        self.size.width * 2 / 3
    }

    fn caption_row(&self, x: u16, width: u16) -> Rect {
        Rect::new(x, self.area.bottom() - 1, width, 1)
    }

    pub fn place_stock(&self, felt: &mut Felt, view: &View<'_>, is_marked: bool) {
        let left = view.stock_size();
        let next = DECK - left;
        let edges = (left.saturating_sub(1) * usize::from(self.thickness())).div_ceil(stock_dealt(view)) as u16;
        if left == 0 {
            felt.add(self.stock, Art::Slot(Line::default())).on_click(Hit::of(Action::Draw));
        } else {
            for edge in (1..=edges).rev() {
                let back = Art::Card(CardArt::new(None, CardLook::Plain));
                felt.add(Rect { x: self.stock.x - edge, ..self.stock }, back).on_click(Hit::of(Action::Draw));
            }
            let face = view.stock().and_then(|stock| stock.first().copied());
            felt.card_at(SpriteKey::Place(next), self.stock, face, CardLook::Dim).on_click(Hit::of(Action::Draw));
        }
        let caption = format!("stock {left}");
        let caption = if is_marked { Line::heading(format!("▲ {caption}")) } else { Line::plain(caption) };
        let across = caption.width().max(self.stock.width);
        felt.caption(self.caption_row(self.stock.right() - across, across), caption).on_click(Hit::of(Action::Draw));
        self.place_spread(felt, view, next);
    }

    /// The cards under the stock's top one, from the left in the order that they come.
    fn place_spread(&self, felt: &mut Felt, view: &View<'_>, top: usize) {
        let (Some(size), Some([_, later @ ..])) = (self.spread, view.stock()) else { return };
        let label = Line::faint("then ");
        let across = size.least_width(later.len());
        let label_width = if later.is_empty() || across + label.width() > self.area.width { 0 } else { label.width() };
        let row = centred(
            Rect { y: self.area.bottom(), height: size.height, ..self.area },
            across + label_width,
            size.height,
        );
        felt.add(Rect { width: label_width, height: 1, ..row }, Art::Line(label));
        for (index, &card) in later.iter().enumerate() {
            let place = size.at(row.x + label_width + index as u16 * size.least_step(), row.y);
            let in_sight = if index + 1 < later.len() { size.least_step() } else { size.width };
            felt.card_at(SpriteKey::Place(top + 1 + index), place, Some(card), CardLook::Plain).overlapped(in_sight);
        }
    }

    /// Its latest cards, with the one to match on top.
    pub fn place_waste(&self, felt: &mut Felt, view: &View<'_>) {
        let step = self.size.least_step();
        let pile = view.waste_pile();
        let fanned = usize::from((self.waste.width - self.size.width) / step) + 1;
        let shown = &pile[pile.len().saturating_sub(fanned)..];
        let dealt_last = if pile.len() == 1 { view.places() } else { 0 };
        let mut place = self.size.at(self.waste.x, self.waste.y);
        for (index, &(origin, card)) in shown.iter().enumerate() {
            let is_top = index + 1 == shown.len();
            place.x = self.waste.x + index as u16 * step;
            felt.card_at(
                SpriteKey::Place(origin),
                place,
                Some(card),
                if is_top { CardLook::Plain } else { CardLook::Dim },
            )
            .overlapped(if is_top { self.size.width } else { step })
            .in_turn(dealt_last);
        }
        felt.caption(self.caption_row(place.x, place.width.max(5)), Line::plain("waste"));
    }

    pub fn place_score(&self, felt: &mut Felt, view: &View<'_>) {
        let width = (self.stock.x - self.thickness()).saturating_sub(self.area.x + 1);
        let gain = match view.gains().last() {
            Some(&gain) if gain != 0 => Line::new(if gain > 0 { Ink::Good } else { Ink::Bad }, signed(gain.into())),
            _ => Line::default(),
        };
        self.place_figure(felt, Rect { width, ..self.area }, "points", view.position().score, gain);
    }

    pub fn place_streak(&self, felt: &mut Felt, view: &View<'_>) {
        let x = self.waste.right() + 1;
        let area = Rect { x, width: self.area.right().saturating_sub(x), ..self.area };
        let streak = view.position().streak;
        let pips = (streak as usize).min(area.width.saturating_sub(4).into());
        self.place_figure(felt, area, "streak", streak, Line::heading("●".repeat(pips)));
    }

    /// A figure, with its name over it and a note under it.
    fn place_figure(&self, felt: &mut Felt, area: Rect, name: &'static str, value: i32, note: Line) {
        let area = centred(Rect { height: area.height - 1, ..area }, area.width, COUNTER_ROWS + 2);
        let digits = Rect { y: area.y + 1, height: area.height - 2, ..area };
        felt.caption(Rect { height: 1, ..area }, Line::faint(name));
        felt.add(digits, Art::Counter { value: value.into(), has_sign: false }).keyed(SpriteKey::Named(name));
        felt.caption(Rect { y: digits.bottom(), height: 1, ..area }, note);
    }
}
