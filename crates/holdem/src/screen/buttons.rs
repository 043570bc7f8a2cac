//! What lies under the table: the buttons, the slider, and word of the sitting.

use super::Scene;
use super::controls::{AMOUNT, Action, BetControls, Button, buttons, wager_word};
use crate::betting::Betting;
use crate::coach::Odds;
use crate::events::{Event, news};
use crate::strategy::{self, Story};
use crate::words::{SHORT, chips_in};
use crate::{Chips, Holdem, Street, View};
use engine::text;
use engine::text::{Text, capitalised, count};
use felt::{Art, Felt, Hit, Ink, Key, Line, Rect, centred, is_narrow, width};
use table::Words;

const WIDEST_SLIDER: u16 = 64;
/// The columns at each end of the slider, for its least and its most.
const SLIDER_LABEL: u16 = 7;
/// So many buttons of sizes fit a narrow felt.
const NARROW_SIZES: usize = 6;

fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }
}

/// The last row is the buttons', or the last three where there are five.
fn button_rows(area: Rect) -> u16 {
    if area.height >= 5 { 3 } else { 1 }
}

/// The viewer's turn.
pub fn place(felt: &mut Felt, scene: &Scene<'_>, controls: &BetControls, area: Rect) {
    let view = &scene.view;
    // A narrow page has the other buttons on its bar.
    if is_narrow(area) {
        let sizes = controls.amount.map_or_else(Vec::new, |total| size_buttons(view, total));
        return felt.buttons(area, sizes[sizes.len().saturating_sub(NARROW_SIZES)..].to_vec());
    }
    let rows = button_rows(area);
    let bottom = Rect { y: area.bottom() - rows, height: rows, ..area };
    let wager = capitalised(wager_word(view));
    let Some(total) = controls.amount else {
        let label = |button| match button {
            Button::Fold => "Fold".into(),
            Button::Call if view.to_call() == 0 => "Check".into(),
            Button::Call => text!("Call {}", chips_in(scene, view.to_call(), AMOUNT)),
            Button::Raise => wager.clone().into(),
            Button::AllIn => "All in".into(),
        };
        felt.buttons(
            bottom,
            buttons(view)
                .into_iter()
                .map(|button| (label(button), button == controls.cursor, click(Action::Press(button))))
                .collect(),
        );
        return;
    };

    slider(felt, scene, total, row(area, (area.height - rows - 2) / 2));
    felt.buttons(row(area, area.height - rows - 1), size_buttons(view, total));
    let amount = if controls.fault().is_some() { "?".into() } else { chips_in(scene, total, 2 * AMOUNT) };
    let confirm = format!("{wager} {amount}");
    let keys = [("−", Key::Left), ("+", Key::Right), (&confirm, Key::Enter), ("Back", Key::Esc)];
    felt.buttons(bottom, keys.map(|(label, key)| (label.into(), key == Key::Enter, Hit::Key(key))).into());
}

fn size_buttons(view: &View<'_>, total: Chips) -> Vec<(Text, bool, Hit)> {
    let is_all_in = total == limits(view).1;
    // Several sizes may come to the least raise, and only the last of them is lit.
    let chosen = Size::offered(view).iter().rposition(|size| size.total(view) == total).filter(|_| !is_all_in);
    let size = |(index, size): (usize, &Size)| (size.label().into(), Some(index) == chosen, click(Action::Size(*size)));
    let mut sizes: Vec<_> = Size::offered(view).iter().enumerate().map(size).collect();
    sizes.push(("All".into(), is_all_in, Hit::Key('a'.into())));
    sizes
}

/// Just above the buttons, where the sizes go while a bet is sized.
pub fn place_odds(felt: &mut Felt, scene: &Scene<'_>, odds: &Odds, area: Rect) {
    if let Some(words) = odds.wordings(&scene.names()).find(|words| width(words) + 2 <= area.width) {
        let last = area.height - 1;
        felt.caption(row(area, if is_narrow(area) { last } else { last - button_rows(area) }), Line::plain(words));
    }
}

fn slider(felt: &mut Felt, scene: &Scene<'_>, total: Chips, row: Rect) {
    let row = centred(row, WIDEST_SLIDER.min(row.width - 2), 1);
    let (least, most) = limits(&scene.view);
    let [least, most] = [least, most].map(|amount| chips_in(scene, amount, SLIDER_LABEL - 1));
    felt.add(Rect { width: SLIDER_LABEL - 1, ..row }, Art::Line(Line::default().right_in(Ink::Faint, least)));
    felt.add(Rect { x: row.right() - SLIDER_LABEL + 1, width: SLIDER_LABEL - 1, ..row }, Art::Line(Line::faint(most)));

    let last = row.width - 2 * SLIDER_LABEL - 1;
    let position = |cell: u16| usize::from(cell) * SLIDER_END / usize::from(last);
    let knob = (0..=last).rfind(|&cell| slid_to(&scene.view, position(cell)) <= total).unwrap_or(0);
    for cell in 0..=last {
        let line = match cell.cmp(&knob) {
            std::cmp::Ordering::Less => Line::heading("━"),
            std::cmp::Ordering::Equal => Line::new(Ink::Strong, "●"),
            std::cmp::Ordering::Greater => Line::faint("─"),
        };
        let place = Rect { x: row.x + SLIDER_LABEL + cell, width: 1, ..row };
        felt.add(place, Art::Line(line)).on_click(click(Action::Slide(position(cell))));
    }
}

/// It has a row that no button of a turn has, so that a click that was late for one does not fall on it.
pub fn place_ahead(felt: &mut Felt, is_chosen: bool, key: Key, area: Rect) {
    let label = if is_chosen { "✓ Check or fold when it is my turn" } else { "○ Check or fold when it is my turn" };
    if is_narrow(area) {
        felt.caption(row(area, 1), Line::plain(if is_chosen { label } else { "" }));
    } else {
        felt.buttons(row(area, 1), vec![(label.into(), is_chosen, Hit::Key(key))]);
    }
}

/// Until the flop, what has changed since the last hand. Otherwise, when the blinds next rise.
pub fn place_news(felt: &mut Felt, scene: &Scene<'_>, area: Rect) {
    let news = if scene.view.street() == Street::Preflop { news(scene) } else { Vec::new() };
    if !news.is_empty() {
        felt.caption(row(area, 0), Line::heading(news_in(scene, &news, area.width)));
    } else if let Some(words) = next_rise(scene) {
        felt.caption(row(area, 0), Line::faint(words));
    }
}

fn news_in(scene: &Scene<'_>, news: &[Event], room: u16) -> Text {
    let whole = Text::join(news.iter().map(|event| Holdem::tell(scene, event)), " ");
    if width(&whole) <= room {
        return whole;
    }
    let rebuys = news.iter().filter(|event| matches!(event, Event::Rebought(..))).count();
    let rise = if rebuys < news.len() { "The blinds have doubled. " } else { "" };
    text!("{rise}{} rebought.", count(rebuys, "seat"))
}

fn next_rise(scene: &Scene<'_>) -> Option<String> {
    let every = scene.rules.double_every.0;
    let hands_left = every - (scene.standing.deals_played as u64).checked_rem(every)?;
    let mut later = scene.standing.carry.clone();
    later.doublings += 1;
    let next = later.forced_bets(scene.rules);
    if next == scene.standing.carry.forced_bets(scene.rules) {
        return None;
    }
    let [small, big, _] = next.map(|chips| scene.view.unit().fitted(chips, SHORT + 1));
    let when = if hands_left == 1 { "after this hand".into() } else { format!("in {hands_left} hands") };
    Some(format!("Blinds rise to {small}/{big} {when}"))
}

fn click(action: Action) -> Hit {
    Hit::of(super::Action::Bet(action))
}

/// The slider's positions are counted from 0 to this.
pub const SLIDER_END: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    ThirdOfPot,
    HalfPot,
    ThreeQuartersOfPot,
    Pot,
    PotAndAHalf,
    TwoAndAHalfBets,
    ThreeBets,
    /// The expert's raise here, whatever its cards.
    Expert,
}

impl Size {
    /// The expert bets a third, three quarters, and one and a half pots, and has one raise.
    pub fn offered(view: &View<'_>) -> Vec<Self> {
        match view.betting().high {
            0 => vec![Self::ThirdOfPot, Self::HalfPot, Self::ThreeQuartersOfPot, Self::Pot, Self::PotAndAHalf],
            _ => vec![Self::HalfPot, Self::Pot, Self::TwoAndAHalfBets, Self::ThreeBets, Self::Expert],
        }
    }

    pub fn label(self) -> &'static str {
        ["1/3", "1/2", "3/4", "Pot", "3/2", "2.5x", "3x", "Expert"][self as usize]
    }

    /// The total to bet or raise to, within what is allowed. The pot is counted as it stands after calling.
    pub fn total(self, view: &View<'_>) -> Chips {
        let (bet, pot) = (view.betting().high, view.pot() + view.to_call());
        let total = match self {
            Self::ThirdOfPot => bet + pot / 3,
            Self::HalfPot => bet + pot / 2,
            Self::ThreeQuartersOfPot => bet + 3 * pot / 4,
            Self::PotAndAHalf => bet + 3 * pot / 2,
            Self::Expert => experts_raise(view).unwrap_or(0),
            Self::Pot => bet + pot,
            Self::TwoAndAHalfBets => 5 * bet / 2,
            Self::ThreeBets => 3 * bet,
        };
        let (least, most) = limits(view);
        total.clamp(least, most)
    }
}

fn experts_raise(view: &View<'_>) -> Option<Chips> {
    let (mut betting, mut story) = (Betting::new(view.setup()), Story::default());
    for (_, choice) in view.moves() {
        story.play(&mut betting, choice);
    }
    strategy::Action::Raise.to_move(&betting, &story, betting.turn()?, 1.0).amount()
}

/// The least and the most that the viewer may bet or raise to.
pub fn limits(view: &View<'_>) -> (Chips, Chips) {
    view.raise_range().map_or((0, 0), std::ops::RangeInclusive::into_inner)
}

/// Each step along the slider multiplies the bet, so that the small sizes, which are most used, have most of it.
pub fn slid_to(view: &View<'_>, position: usize) -> Chips {
    let (least, most) = limits(view);
    match position {
        0 => least,
        SLIDER_END.. => most,
        _ => {
            let total = least as f64 * (most as f64 / least as f64).powf(position as f64 / SLIDER_END as f64);
            let step = (view.betting().least_bet / 2).max(1);
            ((total / step as f64).round() as Chips * step).clamp(least, most)
        }
    }
}
