//! The middle of the table under the board: the pot and its side pots, and then who took them.

use super::Scene;
use super::draw::piles;
use super::layout::Layout;
use super::moment::{Moment, Phase};
use crate::Chips;
use crate::betting::Betting;
use crate::pots::{Payout, Pot};
use crate::words::{SHORT, chips_in, pot_taken};
use engine::text::count;
use felt::parts::short_name;
use felt::{Felt, Line, Rect, width, wrapped};

pub fn place(felt: &mut Felt, scene: &Scene<'_>, moment: &Moment, layout: &Layout) {
    let area = layout.pot;
    if let Some(payout) = moment.payout(scene) {
        // After a showdown the viewer has no chips out, and their rows are free.
        let is_free = moment.phase == Phase::Paid && moment.is_showdown(scene);
        let area = Rect { height: area.height + if is_free { layout.rows_under_pot } else { 0 }, ..area };
        for (row, line) in area.rows().zip(takings(scene, &payout, area)) {
            felt.caption(row, line);
        }
        return;
    }
    let betting = &moment.betting;
    let still_out: Chips = if moment.phase <= Phase::LastMove { betting.bets.iter().sum() } else { 0 };
    let label = format!("Pot {}", chips_in(scene, betting.pot(), area.width / 2));
    let chips = Rect { height: layout.scale.chip_rows, ..area };
    felt.add(chips, piles(scene, betting.pot() - still_out, label));
    let below = Rect { y: chips.bottom(), height: area.height.saturating_sub(chips.height), ..area };
    if let Some(line) = side_pots(scene, &pots(betting), below) {
        felt.caption(below, line);
    }
}

/// The main pot, and a side pot above each seat that is all in, as the chips lie now.
fn pots(betting: &Betting) -> Vec<Chips> {
    let all_in = betting.live.iter().filter(|&seat| betting.stacks[seat] == 0);
    let mut levels: Vec<Chips> = all_in.map(|seat| betting.paid[seat]).collect();
    levels.sort_unstable();
    // Once the betting stops, what nobody matched goes back, and is no pot.
    let mut paid = betting.paid.to_vec();
    paid.sort_unstable();
    let top = if betting.turn().is_some() { Chips::MAX } else { paid[paid.len() - 2] };
    levels.retain(|&level| level < top);
    levels.push(top);
    let up_to = |level: Chips| betting.dead + paid.iter().map(|&paid| paid.min(level)).sum::<Chips>();
    let (mut pots, mut below) = (Vec::new(), 0);
    for total in levels.into_iter().map(up_to) {
        if total > below {
            pots.push(total - below);
        }
        below = total;
    }
    pots
}

fn side_pots(scene: &Scene<'_>, pots: &[Chips], area: Rect) -> Option<Line> {
    let (&main, sides) = pots.split_first().filter(|(_, sides)| !sides.is_empty())?;
    let each = |room| {
        let sides: Vec<String> = sides.iter().map(|&chips| chips_in(scene, chips, room)).collect();
        Line::plain(format!("main {} · side {}", chips_in(scene, main, room), sides.join(", ")))
    };
    let fits = |line: &Line| wrapped([line.clone()], area.width).len() <= area.height.into();
    let together = || {
        let [main, rest] = [main, sides.iter().sum()].map(|chips| chips_in(scene, chips, SHORT));
        Line::plain(format!("main {main} · sides {rest}"))
    };
    Some([u16::MAX, SHORT].into_iter().map(each).find(fits).unwrap_or_else(together))
}

/// A line for each pot, as far as there are rows. The plates have each seat's whole winnings.
fn takings(scene: &Scene<'_>, payout: &Payout, area: Rect) -> Vec<Line> {
    let rows = usize::from(area.height);
    let told = if payout.pots.len() > rows { rows.saturating_sub(1) } else { payout.pots.len() };
    let mut lines = Vec::new();
    for (index, pot) in payout.pots[..told].iter().enumerate() {
        lines.push(if index == 0 {
            Line::heading(taking(scene, pot, area.width))
        } else {
            Line::plain(format!("Side: {}", taking(scene, pot, area.width - 6)))
        });
    }
    if told < payout.pots.len() {
        lines.push(Line::plain(format!("and {}", count(payout.pots.len() - told, "more side pot"))));
    }
    lines
}

/// `Ayu wins 120`, in so many columns.
pub fn taking(scene: &Scene<'_>, pot: &Pot, room: u16) -> String {
    let amount_room = (room / 3).max(SHORT);
    let (amount, whole) = (chips_in(scene, pot.chips, amount_room), pot_taken(scene, pot, amount_room));
    match pot.winners.first() {
        _ if width(&whole) <= room => whole,
        Some(seat) if !pot.winners.has_several() => {
            let name = short_name(scene, seat, room.saturating_sub(width(&amount) + 6));
            format!("{name} {} {amount}", scene.verb_for(seat, "win"))
        }
        _ => format!("{} split {amount}", count(pot.winners.len(), "seat")),
    }
}
