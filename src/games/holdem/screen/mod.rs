mod controls;
mod felt;
mod tracker_panel;

use controls::Controls;
use tracker_panel::TrackerPanel;

use super::{Chips, Holdem, Move, pots::Pot, showdown::hand_name};
use crate::{
    cards::{CardSet, faces},
    engine::{Outcome, Seat},
    table::{self, Afterword, Ending, Panel, Request, Screen, Tabled},
    ui::{Canvas, Key, KeyMap, Line, Rect},
};

type Scene<'a> = table::Scene<'a, Holdem>;

impl Tabled for Holdem {
    type Screen = HoldemScreen;
}

#[derive(Default)]
pub struct HoldemScreen {
    controls: Controls,
    tracker: TrackerPanel,
}

#[derive(Clone, Copy)]
pub enum Action {
    Control(controls::Action),
    Scroll(isize),
}

fn chips(scene: &Scene<'_>, chips: Chips) -> String {
    scene.standing.carry.unit().grouped(chips)
}

/// A seat's cards with the board, where they may be seen.
fn seven_cards(scene: &Scene<'_>, seat: Seat) -> Option<CardSet> {
    let hand = scene.view.hand_of(seat).filter(|hand| hand.len() == 2)?;
    Some(hand | scene.view.board().iter().copied().collect::<CardSet>())
}

/// Who takes a pot, and with what if it was shown.
fn pot_story(scene: &Scene<'_>, pot: &Pot) -> (String, Option<String>) {
    let shown = pot.winners.first().filter(|_| pot.contenders.has_several()).and_then(|seat| seven_cards(scene, seat));
    let verb = if pot.winners.has_several() { "split" } else { "win" };
    (format!("{} {}", scene.they(pot.winners, verb), chips(scene, pot.chips)), shown.map(hand_name))
}

impl Screen<Holdem> for HoldemScreen {
    type Action = Action;

    const GUIDE: &'static str = include_str!("../../../../assets/guides/holdem.txt");
    const AFTERWORD: Option<Afterword<Holdem>> = None;

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.controls = Controls::default();
        self.tracker.arrive(scene);
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        self.controls.select(&scene.view, choice);
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = if scene.is_acting { self.controls.keys(scene).map(Action::Control) } else { KeyMap::default() };
        keys.pair(
            [(Key::PageUp, Action::Scroll(1)), (Key::PageDown, Action::Scroll(-1))],
            "the tracker's earlier hands",
        )
        .help_only();
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Request<Holdem> {
        match action {
            Action::Control(action) => self.controls.act(&scene.view, action),
            Action::Scroll(pages) => {
                self.tracker.scroll(scene, pages);
                Request::Nothing
            }
        }
    }

    fn click(&mut self, scene: &Scene<'_>, spot: usize) -> Request<Holdem> {
        self.controls.click(&scene.view, spot)
    }

    fn title(scene: &Scene<'_>) -> String {
        let [small, big, ante] = scene.standing.carry.forced_bets(scene.rules).map(|amount| chips(scene, amount));
        let ante = if scene.rules.ante.0 > 0 { format!(", ante {ante}") } else { String::new() };
        if scene.view.setup().starts_on_flop {
            return format!("hand {} · bomb pot{ante}", scene.standing.deals_played + 1);
        }
        format!("hand {} · blinds {small}/{big}{ante}", scene.standing.deals_played + 1)
    }

    fn prompt(&self, scene: &Scene<'_>) -> String {
        if let Some(sizing) = self.controls.prompt(scene) {
            return sizing;
        }
        let view = &scene.view;
        let owed = if view.to_call() == 0 { "nothing".into() } else { chips(scene, view.to_call()) };
        let holding = seven_cards(scene, view.seat()).map(hand_name).unwrap_or_default();
        format!("{}: {owed} to call, pot {}. You have {holding}.", scene.your_turn(), chips(scene, view.pot()))
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> String {
        let (betting, seat) = (scene.view.betting(), scene.turn.unwrap_or_default());
        match choice {
            Move::Fold | Move::Check => choice.to_string(),
            Move::Call => format!("call {}", chips(scene, betting.call_cost(seat))),
            Move::Bet(total) | Move::Raise(total) if total == betting.reach(seat) => {
                format!("go all in for {}", chips(scene, total))
            }
            Move::Bet(total) => format!("bet {}", chips(scene, total)),
            Move::Raise(total) => format!("raise to {}", chips(scene, total)),
        }
    }

    fn felt(&self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
        felt::draw(scene, canvas, felt);
        if scene.is_acting {
            self.controls.draw(
                scene,
                canvas,
                Rect { y: felt.bottom() - 1 - u16::from(felt.height > 24), height: 1, ..felt },
            );
        }
    }

    fn panel(&self, scene: &Scene<'_>, room: Rect) -> Panel {
        Panel { title: "Tracker · stacks only".into(), lines: self.tracker.lines(scene, room) }
    }

    fn panel_rows(_: u16) -> u16 {
        14
    }

    fn beats(scene: &Scene<'_>) -> u32 {
        let is_new_street =
            scene.view.history().last().is_some_and(|(before, ..)| before.street != scene.view.street());
        match scene.turn {
            None if scene.view.is_showdown() => 0,
            None => 3,
            Some(_) => 1 + u32::from(is_new_street),
        }
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let main_pot = scene.view.payout().and_then(|payout| payout.pots.first().copied());
        let mut summary = match main_pot.map(|pot| pot_story(scene, &pot)) {
            Some((who, Some(hand))) => format!("{who} with {hand}."),
            Some((who, None)) => format!("{who}; nobody called."),
            None => String::new(),
        };
        let stack_after = |seat| scene.standing.carry.stacks[seat].saturating_add_signed(outcome.scores[seat]);
        let broke = scene
            .humans()
            .iter()
            .filter(|&seat| stack_after(seat) == 0 && outcome.scores[seat] < 0)
            .collect::<crate::engine::SeatSet>();
        if !broke.is_empty() && scene.is_seated && !scene.is_match_over() {
            let choice = if scene.rules.rebuy {
                "Enter rebuys, w watches, Esc leaves"
            } else {
                "Enter watches the rest, Esc leaves"
            };
            summary += &format!(" {} out of chips: {choice}.", scene.they(broke, "run"));
        }
        let sheet = (scene.is_match_over() && scene.standing.carry.recorded.is_none()).then(|| {
            let mut sheet = scene.sheet(outcome, |seat| scene.view.hand_of(seat).unwrap_or_default().iter().collect());
            sheet.columns[0] = "hand";
            sheet.notes.extend(
                [format!("Board: {}", faces(scene.view.board().iter().copied())), summary.clone()].map(Line::plain),
            );
            sheet
        });
        let is_human_in = scene.humans().iter().any(|seat| scene.standing.carry.stacks[seat] > 0);
        Ending { summary, sheet, moves_on: !scene.view.is_showdown(), is_attended: is_human_in }
    }
}
