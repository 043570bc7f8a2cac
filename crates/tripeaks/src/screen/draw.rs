//! The peaks, and how they share the table with the piles.

use super::piles::Piles;
use super::tableau::Peaks;
use super::{Scene, TriPeaksControls};
use crate::shape::{contains, each};
use crate::{Move, View};
use felt::parts::table_in;
use felt::{Art, CardLook, CardSize, FINGER, Felt, Hit, Line, Margin, Rect, SpriteKey, WIDE, centred, is_narrow};
use table::{Mode, Stage};

/// Under the cards that are left, a result needs so many rows.
const BANNER_ROWS: u16 = 4;

pub fn lay_out(controls: &TriPeaksControls, scene: &Scene<'_>, area: Rect) -> Felt {
    let view = &scene.view;
    let mut felt = table_in(area);
    let columns = FINGER.0 * view.shape().width() as u16;
    if is_narrow(area) && columns > area.width {
        let columns = if is_narrow(Rect { width: columns, ..area }) { columns } else { WIDE };
        felt.caption(centred(area, area.width, 1), Line::heading(format!("These peaks need {columns} columns.")));
        return felt;
    }
    let margin = if is_narrow(area) { 0 } else { 1 + 2 * u16::from(area.height >= 30) };
    let cloth = felt.table.inner(Margin::new(margin, 1)).intersection(area);
    let (peaks, piles) = share(view, cloth);
    felt.dealer = piles.stock;

    // A review is about the move to come. Nothing else gives it away.
    let marked = controls.cursor.filter(|_| scene.is_acting()).or(scene.intent.filter(|_| scene.mode == Mode::Review));
    for summit in (0..view.shape().peaks).filter(|&summit| view.is_taken(summit) && view.left() != 0) {
        felt.add(peaks.place(summit), Art::Slot(Line::heading("★")));
    }
    place_peaks(&mut felt, view, &peaks, marked);

    let lowest = each(view.left()).map(|place| peaks.place(place).bottom()).max().unwrap_or(cloth.y);
    felt.banner = Rect { y: lowest, height: piles.area.y.saturating_sub(lowest), ..cloth };
    // A deal that ends with cards left has no stock, so the result can have its place.
    if scene.stage == Stage::Sheet && felt.banner.height < BANNER_ROWS {
        felt.banner = Rect { x: area.x, width: piles.waste.x - area.x - 1, ..piles.area };
    } else {
        piles.place_stock(&mut felt, view, marked == Some(Move::Draw));
        piles.place_score(&mut felt, view);
    }
    piles.place_waste(&mut felt, view);
    piles.place_streak(&mut felt, view);
    felt
}

/// The peaks have the largest cards that they can, and the piles match them unless those are small.
fn share(view: &View<'_>, cloth: Rect) -> (Peaks, Piles) {
    // The cursor has a row between the two.
    let peaks_over = |size| {
        let height = cloth.height.saturating_sub(Piles::rows(view, cloth, size) + 1);
        Peaks::new(view.shape(), Rect { height, ..cloth })
    };
    let fits_under = |size, least: CardSize| Piles::fit(cloth, size) && peaks_over(size).size >= least;
    let best = peaks_over(CardSize::largest(|size| fits_under(size.smaller(), size)).smaller()).size;
    let size = CardSize::largest(|size| size <= best.max(CardSize::MEDIUM) && fits_under(size, best));
    let rows = Piles::rows(view, cloth, size);
    let peak_rows = peaks_over(size).area.height;
    let gap = 1 + cloth.height.saturating_sub(peak_rows + rows + 1) / 3;
    let whole = centred(cloth, cloth.width, peak_rows + gap + rows);
    let peaks = Peaks::new(view.shape(), Rect { height: peak_rows, ..whole });
    (peaks, Piles::new(view, cloth, whole.bottom() - rows, size))
}

fn place_peaks(felt: &mut Felt, view: &View<'_>, peaks: &Peaks, marked: Option<Move>) {
    for place in each(view.left()) {
        // Where covered cards lie face up, their shade parts them from the cards that lie on them.
        let is_covered = !contains(view.uncovered(), place);
        let look = if is_covered { CardLook::Dim } else { CardLook::lit_if(marked == Some(Move::Take(place))) };
        let card = felt.card_at(SpriteKey::Place(place), peaks.place(place), view.card(place), look);
        card.in_turn(place_in_queue(view, place)).on_click(Hit::of(super::controls::Action::Take(place)));
    }
    if let Some(Move::Take(place)) = marked {
        let card = peaks.place(place);
        felt.caption(Rect { y: card.bottom(), height: 1, ..card }, Line::heading("▲"));
    }
}

/// The cards are dealt one by one. Later, those that are uncovered turn once the card that was taken has set off.
fn place_in_queue(view: &View<'_>, place: usize) -> usize {
    if view.moves().next().is_none() { place } else { 1 }
}
