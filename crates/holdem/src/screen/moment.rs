//! The moments of a hand that the felt can show: the present one, and those passed through on the way to it.

use super::Scene;
use crate::Holdem;
use crate::betting::Betting;
use crate::chances::Chances;
use crate::events::Event;
use crate::pots::Payout;
use engine::Seat;
use engine::cards::CardSet;
use engine::text::Text;
use table::Words;

// How long each moment stays, in beats.
const LAST_MOVE_BEATS: f32 = 0.6;
const SHOWN_BEATS: f32 = 1.5;
const RUN_OUT_BEATS: f32 = 2.0;
const PAID_BEATS: f32 = 1.0;

/// In the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Betting,
    /// The move that ended a street has been made, and the bets are about to go in.
    LastMove,
    Gathered,
    /// The pot is on its way to the winners.
    Paying,
    Paid,
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub phase: Phase,
    pub betting: Betting,
    pub cards_out: usize,
    pub chances: Option<Chances>,
}

/// A moment on the way, with its beats and its caption.
pub type Passing = (Moment, f32, Text);

impl Moment {
    pub fn now(scene: &Scene<'_>) -> Self {
        let phase = if scene.turn.is_some() { Phase::Betting } else { Phase::Paid };
        Self { phase, betting: *scene.view.betting(), cards_out: scene.view.board().len(), chances: None }
    }

    pub fn is_showdown(&self, scene: &Scene<'_>) -> bool {
        self.phase >= Phase::Gathered && scene.view.is_showdown()
    }

    /// A seat's cards, if they are face up yet.
    pub fn hand_of(&self, scene: &Scene<'_>, seat: Seat) -> Option<CardSet> {
        scene.view.hand_of(seat).filter(|_| scene.eye.sees(seat) || self.is_showdown(scene))
    }

    pub fn payout(&self, scene: &Scene<'_>) -> Option<Payout> {
        scene.view.payout().filter(|_| self.phase >= Phase::Paying)
    }

    /// With so many cards of the board out, and the hands' chances if there are more to come.
    fn running_out(self, scene: &Scene<'_>, cards_out: usize) -> Self {
        let chances = if cards_out < 5 { Chances::seen_in(&scene.view, cards_out) } else { None };
        Self { cards_out, chances, ..self }
    }
}

/// What is seen between a move and the present, where that move ended a street or the hand.
pub fn on_the_way(scene: &Scene<'_>, events: &[Event]) -> Vec<Passing> {
    let view = &scene.view;
    let streets: Vec<&Event> = events.iter().filter(|event| matches!(event, Event::StreetDealt { .. })).collect();
    if streets.is_empty() && scene.turn.is_some() {
        return Vec::new();
    }
    let (betting, caption) = match (view.history().last(), events.iter().rfind(|event| is_a_move(event))) {
        (Some((mut betting, _, choice)), Some(last_move)) => {
            betting.act(choice);
            (betting, Holdem::tell(scene, last_move))
        }
        (None, _) if scene.turn.is_none() => (*view.betting(), "The forced bets leave nothing to decide.".into()),
        _ => return Vec::new(),
    };
    let cards_out = betting.street.board_size().min(view.board().len());
    let last_move = Moment { phase: Phase::LastMove, betting, cards_out, chances: None };
    let gathered = Moment { phase: Phase::Gathered, ..last_move };
    let mut way = vec![(last_move, LAST_MOVE_BEATS, caption.clone())];
    if !view.is_showdown() {
        way.push((gathered, 0.0, caption));
        return way;
    }

    let caption = if streets.is_empty() { "Showdown." } else { "All in: the hands turn over." };
    way.push((gathered.running_out(scene, cards_out), SHOWN_BEATS, caption.into()));
    for event in streets {
        if let Event::StreetDealt { street, .. } = event {
            way.push((gathered.running_out(scene, street.board_size()), RUN_OUT_BEATS, Holdem::tell(scene, event)));
        }
    }
    if let Some(paid) = events.iter().find(|event| matches!(event, Event::PotPaid { .. })) {
        way.push((Moment { phase: Phase::Paying, ..Moment::now(scene) }, PAID_BEATS, Holdem::tell(scene, paid)));
    }
    way
}

fn is_a_move(event: &Event) -> bool {
    matches!(event, Event::Acted { .. })
}
