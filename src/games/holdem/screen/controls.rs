//! The buttons under the viewer's cards, and sizing a bet.

use super::{Scene, chips};
use crate::{
    games::holdem::{Chips, Holdem, Move, View},
    screen::Request,
    ui::{Canvas, Hit, Key, KeyMap, Rect},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Button {
    Fold,
    #[default]
    Call,
    Raise,
    AllIn,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Press(Button),
    Enter,
    Digit(u8),
    Erase,
    Nudge(i64),
    /// So many halves of the pot as it stands after calling.
    HalfPots(Chips),
    Cancel,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    cursor: Button,
    /// The total being sized, which waits for Enter.
    amount: Option<Chips>,
    /// Whether the next digit adds to the amount or starts it afresh.
    is_typing: bool,
}

fn buttons(view: &View<'_>) -> Vec<Button> {
    let range = view.raise_range();
    let offered =
        [view.to_call() > 0, true, range.as_ref().is_some_and(|range| range.start() < range.end()), range.is_some()];
    [Button::Fold, Button::Call, Button::Raise, Button::AllIn]
        .into_iter()
        .zip(offered)
        .filter_map(|(button, offered)| offered.then_some(button))
        .collect()
}

fn wager_word(view: &View<'_>) -> &'static str {
    if let Move::Bet(_) = view.betting().wager(0) { "bet" } else { "raise" }
}

impl Controls {
    pub fn select(&mut self, view: &View<'_>, choice: Move) {
        let cursor = match choice {
            Move::Fold => Button::Fold,
            Move::Check | Move::Call => Button::Call,
            _ if choice.amount() == Some(view.betting().reach(view.seat())) => Button::AllIn,
            _ => Button::Raise,
        };
        *self = Self { cursor, amount: choice.amount(), is_typing: false };
    }

    pub fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let (view, mut keys) = (&scene.view, KeyMap::default());
        let may_raise = view.raise_range().is_some();
        if self.amount.is_some() {
            keys.bind(Key::Enter, Action::Enter, wager_word(view));
            keys.pair([(Key::Left, Action::Nudge(-1)), (Key::Right, Action::Nudge(1))], "size");
            keys.bind('/', Action::HalfPots(1), "half pot");
            keys.bind('p', Action::HalfPots(2), "pot");
            keys.bind('a', Action::Press(Button::AllIn), "all in");
            keys.bind(Key::Esc, Action::Cancel, "back");
            keys.unlisted(Key::Backspace, Action::Erase);
            keys.unlisted('f', Action::Press(Button::Fold));
            keys.unlisted('c', Action::Press(Button::Call));
        }
        if view.to_call() > 0 {
            keys.bind('f', Action::Press(Button::Fold), "fold");
            keys.bind('c', Action::Press(Button::Call), format!("call {}", chips(scene, view.to_call())));
        }
        keys.bind('c', Action::Press(Button::Call), "check");
        if may_raise {
            keys.bind('r', Action::Press(Button::Raise), wager_word(view));
            keys.bind('a', Action::Press(Button::AllIn), "all in");
            keys.pair([(Key::Down, Action::Nudge(-1)), (Key::Up, Action::Nudge(1))], "size a bet; digits type it")
                .help_only();
            (0..10).for_each(|digit| keys.unlisted(char::from(b'0' + digit), Action::Digit(digit)));
        }
        // Where they are not offered, they say why.
        [('f', Button::Fold), ('r', Button::Raise), ('a', Button::AllIn)]
            .into_iter()
            .for_each(|(key, button)| keys.unlisted(key, Action::Press(button)));
        keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move along the buttons").help_only();
        keys.bind(Key::Enter, Action::Enter, "press the button").help_only();
        keys
    }

    pub fn act(&mut self, view: &View<'_>, action: Action) -> Request<Holdem> {
        let (betting, seat) = (view.betting(), view.seat());
        let (least, most) = view.raise_range().map_or((0, 0), std::ops::RangeInclusive::into_inner);
        let sized = |cursor, total: Chips| Self { cursor, amount: Some(total.clamp(least, most)), is_typing: false };
        let typed = |total: Chips| Self { cursor: Button::Raise, amount: Some(total), is_typing: true };
        *self = match (action, self.amount) {
            (Action::Enter, Some(total)) => return Request::Play(betting.wager(total)),
            (Action::Enter, None) => return self.act(view, Action::Press(self.cursor)),
            (Action::Press(Button::Fold), _) => return Request::Play(Move::Fold),
            (Action::Press(Button::Call), _) => return Request::Play(betting.check_or_call(seat)),
            // A seat that is too short to raise goes all in by calling.
            (Action::Press(Button::AllIn), _) if view.to_call() == betting.stacks[seat] => Self::default(),
            (Action::Press(_), _) if let Err(reason) = betting.raise_range(seat) => {
                return Request::Refuse(reason.into());
            }
            (Action::Press(Button::AllIn), _) => sized(Button::AllIn, most),
            (Action::Press(Button::Raise), _) | (Action::Nudge(_), None) => sized(Button::Raise, least),
            (Action::Nudge(blinds), Some(total)) => {
                sized(Button::Raise, total.saturating_add_signed(blinds * betting.least_bet as i64))
            }
            (Action::HalfPots(halves), _) => {
                sized(Button::Raise, betting.high + halves * (view.pot() + view.to_call()) / 2)
            }
            (Action::Digit(digit), Some(total)) if self.is_typing => {
                typed(if total > most { total } else { total * 10 + Chips::from(digit) })
            }
            (Action::Digit(digit), _) => typed(digit.into()),
            (Action::Erase, total) => typed(total.unwrap_or(0) / 10),
            (Action::Cancel, _) => Self::default(),
            (Action::Step(direction), _) => {
                let buttons = buttons(view);
                let at = buttons.iter().position(|&button| button == self.cursor).unwrap_or(0);
                Self { cursor: buttons[at.saturating_add_signed(direction).min(buttons.len() - 1)], ..Self::default() }
            }
        };
        Request::Nothing
    }

    pub fn click(&mut self, view: &View<'_>, spot: usize) -> Request<Holdem> {
        buttons(view).get(spot).map_or(Request::Nothing, |&button| self.act(view, Action::Press(button)))
    }

    pub fn prompt(&self, scene: &Scene<'_>) -> Option<String> {
        let (total, range) = (self.amount?, scene.view.raise_range()?);
        let [total, least, most] = [total, *range.start(), *range.end()].map(|amount| chips(scene, amount));
        let verb = if wager_word(&scene.view) == "bet" { "Bet" } else { "Raise to" };
        Some(if total == most {
            format!("All in for {most}? Enter does it.")
        } else {
            format!("{verb} {total}? Type any amount from {least} to {most}.")
        })
    }

    pub fn draw(&self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, row: Rect) {
        let view = &scene.view;
        let word = crate::text::capitalised(wager_word(view));
        let row_of_buttons: Vec<_> = match self.amount {
            Some(total) => {
                [("−", Key::Left), ("+", Key::Right), ("Half", '/'.into()), ("Pot", 'p'.into()), ("All", 'a'.into())]
                    .map(|(label, key)| (label.to_owned(), key))
                    .into_iter()
                    .chain([(format!("{word} {}", chips(scene, total)), Key::Enter), ("Back".into(), Key::Esc)])
                    .map(|(label, key)| (label, key == Key::Enter, Hit::Key(key)))
                    .collect()
            }
            None => {
                let label = |button| match button {
                    Button::Fold => "Fold".into(),
                    Button::Call if view.to_call() == 0 => "Check".into(),
                    Button::Call => format!("Call {}", chips(scene, view.to_call())),
                    Button::Raise => word.clone(),
                    Button::AllIn => "All in".into(),
                };
                buttons(view)
                    .into_iter()
                    .zip(0..)
                    .map(|(button, spot)| (label(button), button == self.cursor, Hit::Spot(spot)))
                    .collect()
            }
        };
        canvas.buttons(row, &row_of_buttons);
    }
}
