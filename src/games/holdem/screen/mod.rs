mod controls;
mod tracker_panel;

use controls::Controls;
use tracker_panel::TrackerPanel;

use super::{Holdem, Move, pots::Pot, showdown::hand_name};
use crate::{
    cards::CardSet,
    engine::Seat,
    screen::{Request, Screen},
    table,
    ui::{Key, KeyMap},
};

use super::words::chips;

fn seven_cards(scene: &Scene<'_>, seat: Seat) -> Option<CardSet> {
    super::events::seven_cards(&scene.view, seat)
}

fn pot_story(scene: &Scene<'_>, pot: &Pot) -> (String, Option<String>) {
    (super::words::pot_taken(scene, pot), super::events::winning_hand(&scene.view, pot).map(hand_name))
}

type Scene<'a> = table::Scene<'a, Holdem>;

#[derive(Default)]
pub struct HoldemControls {
    controls: Controls,
    tracker: TrackerPanel,
}

#[derive(Clone, Copy)]
pub enum Action {
    Control(controls::Action),
    Scroll(isize),
}

impl Screen for Holdem {
    type Controls = HoldemControls;

    const PANEL_ROWS: u16 = 10;

    fn felt(_: &HoldemControls, _: &Scene<'_>, room: crate::screen::Room<'_>) -> crate::ui::Felt {
        crate::screen::parts::table_in(room.area)
    }

    fn panel(_: &HoldemControls, _: &Scene<'_>, _: crate::screen::Room<'_>) -> Vec<crate::screen::Section> {
        Vec::new()
    }
}

impl crate::screen::Controls<Holdem> for HoldemControls {
    type Action = Action;

    fn prompt(&self, scene: &Scene<'_>) -> Option<String> {
        if super::words::broke_humans(scene).is_empty() {
            return self.controls.prompt(scene);
        }
        let choice = if scene.rules.rebuy { "Enter rebuys, w watches" } else { "Enter watches the rest" };
        Some(format!("{} {choice}, Esc leaves.", scene.status()))
    }

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.controls = Controls::default();
        self.tracker.arrive(scene);
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        self.controls.select(&scene.view, choice);
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys =
            if scene.is_acting() { self.controls.keys(scene).map(Action::Control) } else { KeyMap::default() };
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
}
