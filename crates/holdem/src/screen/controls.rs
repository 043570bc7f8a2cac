//! What the keys and clicks do on the viewer's turn: choosing a button, and sizing a bet.

use super::Scene;
use super::buttons::Size;
use crate::moves::chips;
use crate::words::{SHORT, chips_in};
use crate::{Chips, Move, View};
use engine::text;
use engine::text::{Text, as_sentence};
use felt::{Intercepted, Key, KeyMap, Reply};

/// The columns for an amount in the key line and on a button.
pub const AMOUNT: u16 = 10;
/// The columns for each of the three amounts in the prompt.
const PROMPTED_AMOUNT: u16 = 13;
/// In characters. It is more than any stack has.
const LONGEST_TYPED: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Button {
    Fold,
    #[default]
    Call,
    Raise,
    AllIn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(isize),
    Press(Button),
    Enter,
    Erase,
    Nudge(i64),
    Size(Size),
    /// The next of the usual sizes above the amount, round the end.
    NextSize,
    Slide(usize),
    Cancel,
}

#[derive(Clone, Debug, Default)]
pub struct BetControls {
    pub cursor: Button,
    /// The total being sized, which waits for Enter.
    pub amount: Option<Chips>,
    /// The amount as it is being typed. It keeps every character, so that `7.5` is refused and is never 75.
    typed: Option<String>,
    /// The all-in key has asked whether that is meant.
    asks_all_in: bool,
    /// The big blind, where what is typed counts in those.
    typed_in: Option<Chips>,
}

pub fn buttons(view: &View<'_>) -> Vec<Button> {
    let mut buttons = if view.to_call() > 0 { vec![Button::Fold, Button::Call] } else { vec![Button::Call] };
    if let Some(range) = view.raise_range() {
        if range.start() < range.end() {
            buttons.push(Button::Raise);
        }
        buttons.push(Button::AllIn);
    }
    buttons
}

pub fn wager_word(view: &View<'_>) -> &'static str {
    if let Move::Bet(_) = view.betting().wager(0) { "bet" } else { "raise" }
}

/// In chips, or in big blinds of this size.
fn read_amount(typed: &str, big_blind: Option<Chips>) -> Option<Chips> {
    let Some(big_blind) = big_blind else { return chips(typed).ok() };
    let is_plain = typed.chars().all(|letter| letter.is_ascii_digit() || letter == '.');
    typed.parse::<f64>().ok().filter(|_| is_plain).map(|blinds| (blinds * big_blind as f64).round() as Chips)
}

fn as_typed(scene: &Scene<'_>, total: Chips) -> String {
    chips_in(scene, total, u16::MAX).replace([',', ' ', 'B'], "")
}

impl BetControls {
    pub fn select(&mut self, view: &View<'_>, choice: Move) {
        let cursor = match choice {
            Move::Fold => Button::Fold,
            Move::Check | Move::Call => Button::Call,
            _ if choice.amount() == Some(view.betting().reach(view.seat())) => Button::AllIn,
            _ => Button::Raise,
        };
        *self = Self { cursor, amount: choice.amount(), ..Self::default() };
    }

    /// Why what has been typed is no amount.
    pub fn fault(&self) -> Option<String> {
        let typed = self.typed.as_deref()?;
        let is_amount = !typed.starts_with('+') && read_amount(typed, self.typed_in).is_some();
        let wanted =
            if self.typed_in.is_some() { "big blinds, such as 3 or 2.5" } else { "whole chips, such as 60 or 1,000" };
        let fault = if typed.is_empty() { String::new() } else { format!("\"{typed}\" is no amount: ") };
        (!is_amount).then(|| format!("{fault}type {wanted}"))
    }

    fn retype(&mut self, scene: &Scene<'_>, typed: String) {
        let typed_in = scene.counts_in_big_blinds.then(|| scene.view.setup().least_bet);
        let amount = Some(read_amount(&typed, typed_in).unwrap_or(0));
        *self = Self { cursor: Button::Raise, amount, typed: Some(typed), asks_all_in: false, typed_in };
    }

    pub fn intercept(&mut self, scene: &Scene<'_>, key: Key) -> Intercepted {
        let view = &scene.view;
        let letter = match key {
            Key::Enter | Key::Esc | Key::Left | Key::Down | Key::Char('a' | 'A') if self.asks_all_in => {
                return Intercepted::No;
            }
            _ if self.asks_all_in => return Intercepted::Stray,
            Key::Char(' ') if self.amount.is_some() && self.typed.is_none() => return Intercepted::Stray,
            Key::Char(letter) if view.raise_range().is_some() && !"w?q\"".contains(letter) => letter,
            _ => return Intercepted::No,
        };
        let starts_amount = letter.is_ascii_digit() || self.amount.is_some() && ".,+-".contains(letter);
        if self.typed.is_none() && !starts_amount {
            return Intercepted::No;
        }
        let typed = self.typed.take().unwrap_or_default();
        self.retype(scene, typed.chars().chain([letter]).take(LONGEST_TYPED).collect());
        Intercepted::Typed
    }

    pub fn readied(&self, view: &View<'_>) -> Move {
        let (betting, (least, most)) = (view.betting(), super::buttons::limits(view));
        match (self.amount, self.cursor) {
            (Some(total), _) => betting.wager(total),
            (None, Button::Fold) => Move::Fold,
            (None, Button::Call) => betting.check_or_call(view.seat()),
            (None, Button::Raise) => betting.wager(least),
            (None, Button::AllIn) => betting.wager(most),
        }
    }

    pub fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let (view, mut keys) = (&scene.view, KeyMap::default());
        let may_raise = view.raise_range().is_some();
        if self.asks_all_in {
            keys.bind(Key::Enter, Action::Enter, "all in");
            keys.bind(Key::Left, Action::Nudge(-1), "less");
            keys.bind(Key::Esc, Action::Cancel, "back");
            keys.unlisted(Key::Down, Action::Nudge(-1));
            keys.unlisted('a', Action::Press(Button::AllIn));
            return keys;
        }
        if self.amount.is_some() {
            let total = chips_in(scene, self.amount.unwrap_or(0), SHORT);
            keys.bind(Key::Enter, Action::Enter, wager_word(view)).on_the_bar(text!("{} {total}", wager_word(view)));
            keys.pair([(Key::Left, Action::Nudge(-1)), (Key::Right, Action::Nudge(1))], "size").on_the_bar("");
            keys.bind(Key::Tab, Action::NextSize, "usual sizes").keyboard_only();
            if self.typed.is_some() {
                keys.bind(Key::Backspace, Action::Erase, "erase");
                keys.bind(Key::Esc, Action::Cancel, "back");
                return keys;
            }
            keys.bind('/', Action::Size(Size::HalfPot), "half pot").keyboard_only();
            keys.bind('p', Action::Size(Size::Pot), "pot").keyboard_only();
            keys.bind('a', Action::Press(Button::AllIn), "all in").keyboard_only();
            keys.bind(Key::Esc, Action::Cancel, "back");
            keys.unlisted(Key::Backspace, Action::Erase);
            keys.unlisted('f', Action::Press(Button::Fold));
            keys.unlisted('c', Action::Press(Button::Call));
        }
        if view.to_call() > 0 {
            keys.bind('f', Action::Press(Button::Fold), "fold");
            keys.bind('c', Action::Press(Button::Call), format!("call {}", chips_in(scene, view.to_call(), AMOUNT)));
        }
        keys.bind('c', Action::Press(Button::Call), "check");
        if may_raise {
            let raise = keys.bind('r', Action::Press(Button::Raise), wager_word(view));
            if self.amount.is_some() {
                raise.keyboard_only();
            }
            keys.bind('a', Action::Press(Button::AllIn), "all in");
            keys.pair([(Key::Down, Action::Nudge(-1)), (Key::Up, Action::Nudge(1))], "size a bet; digits type it")
                .keyboard_only()
                .help_only();
        }
        // Where they are not offered, they say why.
        for (key, button) in [('f', Button::Fold), ('r', Button::Raise), ('a', Button::AllIn)] {
            keys.unlisted(key, Action::Press(button));
        }
        keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move along the buttons")
            .keyboard_only()
            .help_only();
        keys.bind(Key::Enter, Action::Enter, "press the button").keyboard_only().help_only();
        keys
    }

    pub fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        let view = &scene.view;
        let (betting, seat) = (view.betting(), view.seat());
        let (least, most) = super::buttons::limits(view);
        let sized = |cursor, total: Chips| Self { cursor, amount: Some(total.clamp(least, most)), ..Self::default() };
        *self = match (action, self.amount) {
            (Action::Enter, _) if let Some(fault) = self.fault() => return Reply::Refuse(fault.into()),
            (Action::Enter, Some(total)) if self.typed_in.is_some() && !(least..=most).contains(&total) => {
                // The limits are shown rounded, so an amount that reads the same as one of them is that limit.
                let limit = total.clamp(least, most);
                if as_typed(scene, limit) == as_typed(scene, total) {
                    return Reply::Play(betting.wager(limit));
                }
                return Reply::Refuse(text!(
                    "type from {} to {} big blinds",
                    as_typed(scene, least),
                    as_typed(scene, most)
                ));
            }
            (Action::Enter, Some(total)) => return Reply::Play(betting.wager(total)),
            (Action::Enter, None) => return self.act(scene, Action::Press(self.cursor)),
            (Action::Press(Button::Fold), _) => return Reply::Play(Move::Fold),
            (Action::Press(Button::Call), _) => return Reply::Play(betting.check_or_call(seat)),
            // A seat that is too short to raise goes all in by calling.
            (Action::Press(Button::AllIn), _) if view.to_call() == betting.stacks[seat] => Self::default(),
            (Action::Press(_), _) if let Err(reason) = betting.raise_range(seat) => {
                return Reply::Refuse(reason.into());
            }
            (Action::Press(Button::AllIn), _) => Self { asks_all_in: true, ..sized(Button::AllIn, most) },
            (Action::Press(Button::Raise), _) | (Action::Nudge(_), None) => sized(Button::Raise, least),
            (Action::Nudge(blinds), Some(total)) => {
                sized(Button::Raise, total.saturating_add_signed(blinds * betting.least_bet as i64))
            }
            (Action::Size(size), _) => sized(Button::Raise, size.total(view)),
            (Action::NextSize, total) => {
                let usual = || Size::offered(view).into_iter().map(|size| size.total(view));
                let next = usual().filter(|&size| Some(size) > total).min().or(usual().min());
                sized(Button::Raise, next.unwrap_or(least))
            }
            (Action::Slide(position), _) => sized(Button::Raise, super::buttons::slid_to(view, position)),
            (Action::Erase, total) => {
                let mut typed = self.typed.take().unwrap_or_else(|| as_typed(scene, total.unwrap_or(0)));
                typed.pop();
                self.retype(scene, typed);
                return Reply::Nothing;
            }
            (Action::Cancel, _) => Self::default(),
            (Action::Step(direction), _) => {
                let buttons = buttons(view);
                let at = buttons.iter().position(|&button| button == self.cursor).unwrap_or(0);
                Self { cursor: buttons[at.saturating_add_signed(direction).min(buttons.len() - 1)], ..Self::default() }
            }
        };
        Reply::Nothing
    }

    pub fn prompt(&self, scene: &Scene<'_>) -> Option<Text> {
        if let Some(fault) = self.fault() {
            return Some(as_sentence(fault).into());
        }
        let (total, range) = (self.amount?, scene.view.raise_range()?);
        let is_all_in = total == *range.end();
        // The amount that will be bet is always exact.
        let total = chips_in(scene, total, u16::MAX);
        let room = if total.len() > PROMPTED_AMOUNT.into() { AMOUNT } else { PROMPTED_AMOUNT };
        let [least, most] = [*range.start(), *range.end()].map(|amount| chips_in(scene, amount, room));
        let verb = if wager_word(&scene.view) == "bet" { "Bet" } else { "Raise to" };
        Some(if is_all_in {
            text!("All in for {total}? Enter does it.")
        } else {
            text!("{verb} {total}? Type any amount from {least} to {most}.")
        })
    }
}
