//! All that a report needs of one hand, and the means to read the rest again.

use std::sync::Arc;

use arrayvec::ArrayVec;
use jiff::civil::DateTime;

use crate::chances::Chances;
use crate::figures::{Figures, big_blind};
use crate::history::Entry;
use crate::phh::{Hand, Unit, hand_text};
use crate::position::Position;
use crate::pots::{Payout, staked};
use crate::totals::Stake;
use crate::{Chips, Street, View};
use engine::cards::{Card, CardSet};
use engine::text::fingerprint;
use engine::{PerSeat, Player, Seat, Seating};
use shell::TextFile;

pub enum Kept {
    /// It takes a fraction of the room of a hand that has been read.
    Text(Arc<TextFile>, Entry),
    Whole(Box<Hand>),
}

pub struct OwnHand {
    /// The same in every copy of the hand.
    pub key: String,
    /// Two hands with no number may be alike by chance, and both count.
    pub is_numbered: bool,
    pub seat: Seat,
    pub position: Position,
    pub stake: Stake,
    pub time: Option<DateTime>,
    pub site: Option<&'static str>,
    pub figures: Figures,
    /// In big blinds, the result with an all-in paid at its odds.
    pub at_odds: f64,
    /// In big blinds, as the player last left it.
    pub pot: f64,
    pub hole: CardSet,
    pub board: ArrayVec<Card, 5>,
    /// Whether its mistakes belong in Practice, where those of a table here already are.
    pub is_for_practice: bool,
    kept: Kept,
}

impl OwnHand {
    /// `None` if it is unfinished, or the seat was not dealt in.
    pub fn of(hand: &Hand, seat: Seat, kept: Kept) -> Option<Self> {
        let figures = Some(Figures::of(hand)?[seat]).filter(|figures| figures.hands > 0)?;
        let (view, big_blind) = (hand.deal.view(seat), big_blind(hand) as f64);
        let last_seen = view.history().filter(|&(_, actor, _)| actor == seat).last();
        let pot = if view.is_in_hand(seat) { view.pot() } else { last_seen.map_or(0, |(before, ..)| before.pot()) };
        let id = hand.id.clone().unwrap_or_else(|| fingerprint(&hand_text(hand)));
        Some(Self {
            key: format!("{id}-{}", fingerprint(&hand.names[seat.index()])),
            is_numbered: hand.id.is_some(),
            seat,
            position: Position::of(view.setup(), seat),
            stake: Stake::of(hand),
            time: hand.source.time,
            site: hand.source.site,
            at_odds: net_at_odds(hand, &view).map_or(figures.big_blinds_won, |chips| chips / big_blind),
            figures,
            pot: pot as f64 / big_blind,
            hole: view.hand(),
            board: view.board().iter().copied().collect(),
            is_for_practice: matches!(kept, Kept::Text(..)) && hand.source.hero == Some(seat),
            kept,
        })
    }

    pub fn read(&self) -> Option<Hand> {
        match &self.kept {
            Kept::Text(file, entry) => entry.read(&file.text, Unit::WHOLE).ok(),
            Kept::Whole(hand) => Some(Hand::clone(hand)),
        }
    }

    /// With the player as "You".
    pub fn seating(&self, hand: &Hand) -> Vec<Seating> {
        let mut seats = hand.seated(&Player::Guest);
        seats[self.seat.index()] = Seating { name: Seating::YOU.into(), player: Player::Human };
        seats
    }
}

/// What the seat stood to gain when the betting ended with cards to come, at the rake that was really taken.
/// `None` unless it was in such a showdown, with every hand shown.
fn net_at_odds(hand: &Hand, view: &View<'_>) -> Option<f64> {
    let (betting, seat) = (view.betting(), view.seat());
    let board = view.board().get(..betting.street.board_size())?;
    let hole = |seat| view.hand_of(seat).unwrap_or_default();
    let is_all_in = view.is_showdown() && betting.street != Street::River && view.is_in_hand(seat);
    if !is_all_in || betting.live.iter().any(|seat| hole(seat).len() < 2) {
        return None;
    }
    let pots = Payout::new(betting, Some)?.pots;
    let share_of =
        |contenders: engine::SeatSet| {
            let holes = PerSeat::from_fn(view.stacks().len(), |it| {
                if contenders.contains(it) { hole(it) } else { CardSet::default() }
            });
            Chances::of(holes, board).shares[seat]
        };
    let own_pots = pots.iter().filter(|pot| pot.contenders.contains(seat));
    let expected: f64 = own_pots.map(|pot| pot.chips as f64 * share_of(pot.contenders)).sum();
    let whole = pots.iter().map(|pot| pot.chips).sum::<Chips>() as f64;
    let after_rake = hand.collected.map_or(1.0, |collected| collected.iter().sum::<f64>() / whole);
    Some(expected * after_rake - staked(view.setup(), betting)[seat] as f64)
}
