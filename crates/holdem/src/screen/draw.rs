//! One moment of a hand, laid out on the oval: the board, and each seat's cards and chips.

use super::layout::{Chair, Layout};
use super::ledger::PreflopCounts;
use super::moment::{Moment, Phase};
use super::{Scene, plates, pot};
use crate::Chips;
use crate::events::seven_cards;
use crate::showdown::{best_five, brief_hand_name, hand_name};
use crate::words::{SHORT, by_rank, chips_in};
use engine::cards::{Card, CardSet};
use engine::{Seat, SeatSet};
use felt::{
    Art, CardLook, Felt, Ink, Line, Rect, SpriteKey, centred, width, wrapped, {self},
};

/// The columns that a bet's amount leaves for its chips.
const PILE: u16 = 3;

struct Painter<'a, 'table> {
    scene: &'a Scene<'table>,
    moment: &'a Moment,
    layout: &'a Layout,
    /// At a showdown that is decided, the five cards of each hand that takes the main pot.
    counting: CardSet,
    winners: SeatSet,
    felt: Felt,
}

pub fn lay_out(scene: &Scene<'_>, moment: &Moment, counts: &[PreflopCounts], layout: &Layout) -> Felt {
    let payout = moment.payout(scene);
    let main_pot = payout.as_ref().and_then(|payout| payout.pots.first()).filter(|_| moment.is_showdown(scene));
    let best_hands =
        main_pot.iter().flat_map(|pot| pot.winners.iter()).filter_map(|seat| seven_cards(&scene.view, seat));
    let mut painter = Painter {
        scene,
        moment,
        layout,
        counting: best_hands.map(best_five).collect(),
        winners: payout.as_ref().map_or(SeatSet::EMPTY, |payout| payout.won.seats_where(|won| won > 0)),
        felt: Felt { banner: layout.controls, ..Felt::new(layout.table, layout.corners) },
    };
    painter.felt.dealer = centred(layout.board[2], 3, 2);
    painter.board();
    pot::place(&mut painter.felt, scene, moment, layout);
    for seat in scene.all_seats() {
        let chair = layout.chairs[scene.viewer().steps_to(seat, scene.seats())];
        painter.hand(seat, chair);
        painter.felt.add(chair.plate, plates::plate(scene, moment, seat, chair.plate, counts.get(seat.index())).into());
        painter.before_seat(seat, chair, payout.as_ref().map_or(0, |payout| payout.won[seat]));
    }
    painter.felt
}

/// The smallest chip is worth a small blind, so that piles look alike at any stakes.
pub fn piles(scene: &Scene<'_>, amount: Chips, label: String) -> Art {
    Art::Chips(felt::Chips { count: amount.div_ceil((scene.view.setup().least_bet / 2).max(1)), label })
}

impl Painter<'_, '_> {
    fn look(&self, card: Card) -> CardLook {
        match self.counting {
            counting if counting.is_empty() => CardLook::Plain,
            counting if counting.contains(card) => CardLook::Lit,
            _ => CardLook::Dim,
        }
    }

    fn star_if_it_counts(&mut self, card: Card, place: Rect) {
        if self.counting.contains(card) {
            let x = place.right() - if place.width > 3 { 2 } else { 1 };
            self.felt.caption(Rect::new(x, place.bottom() - 1, 1, 1), Line::new(Ink::Strong, "★"));
        }
    }

    fn board(&mut self) {
        let (places, deck) = (&self.layout.board, self.layout.board[4]);
        // Places that touch would read as one.
        let gap = u16::from(places[0].right() == places[1].x);
        for &place in places {
            self.felt.add(Rect { x: place.x + gap, width: place.width - gap, ..place }, Art::Slot(Line::default()));
        }
        for (index, &card) in self.scene.view.board()[..self.moment.cards_out].iter().enumerate() {
            let look = self.look(card);
            let origin = Rect { x: deck.x + deck.width / 2, y: deck.y.saturating_sub(3), ..deck };
            self.felt
                .card_at(SpriteKey::Place(index), places[index], Some(card), look)
                .comes_from(origin)
                .in_turn(2 * index);
            self.star_if_it_counts(card, places[index]);
        }
    }

    /// Folded cards have gone, but for the viewer's own.
    fn hand(&mut self, seat: Seat, chair: Chair) {
        let (scene, muck) = (self.scene, self.felt.dealer);
        let is_in = self.moment.betting.live.contains(seat);
        let faces = self.moment.hand_of(scene, seat).map(by_rank).unwrap_or_default();
        if !is_in && (seat != scene.viewer() || faces.is_empty()) {
            return;
        }
        let places = if faces.is_empty() { chair.backs } else { chair.faces };
        let order = scene.view.dealer().left(scene.seats()).steps_to(seat, scene.seats());
        for (slot, place) in places.into_iter().enumerate() {
            let face = faces.get(slot).copied();
            let look = match face.map(|card| self.look(card)) {
                _ if !is_in => CardLook::Dim,
                Some(CardLook::Dim) if self.winners.contains(seat) => CardLook::Plain,
                look => look.unwrap_or_default(),
            };
            let key = SpriteKey::Held(seat, slot);
            self.felt.card_at(key, place, face, look).leaves_for(muck).in_turn(slot * scene.seats() + order);
            if let Some(card) = face {
                self.star_if_it_counts(card, place);
            }
        }
    }

    /// The seat's bet or its winnings with the button, or else a word on its shown hand.
    fn before_seat(&mut self, seat: Seat, chair: Chair, won: Chips) {
        let (scene, moment) = (self.scene, self.moment);
        let pot = centred(Rect { height: chair.bet.height, ..self.layout.pot }, chair.bet.width, chair.bet.height);
        let home = centred(chair.plate, chair.bet.width, chair.bet.height);
        let chips = |amount| piles(scene, amount, chips_in(scene, amount, (chair.bet.width - PILE).max(SHORT)));
        let bet = moment.betting.bets[seat];
        if bet > 0 && moment.phase <= Phase::LastMove {
            // A greater bet is another sprite, so that it too slides out from the seat.
            let sprite =
                self.felt.add(chair.bet, chips(bet)).keyed(SpriteKey::Played(seat, bet as usize)).comes_from(home);
            if moment.phase == Phase::LastMove {
                sprite.leaves_for(pot);
            }
        } else if won > 0 && (moment.phase == Phase::Paying || !moment.is_showdown(scene)) {
            self.felt.add(chair.bet, chips(won)).keyed(SpriteKey::Chips(seat)).comes_from(pot).leaves_for(home);
        } else if let Some(note) = self.note(seat, chair.note) {
            let rows = wrapped([note.clone()], chair.note.width).len() as u16;
            self.felt.caption(centred(chair.note, chair.note.width, rows), note);
            return;
        }
        let is_covered = self.felt.sprites.iter().any(|sprite| sprite.area.intersects(chair.button));
        if seat == scene.view.dealer() && !is_covered {
            self.felt.add(chair.button, Art::Dealer).keyed(SpriteKey::Named("button"));
        }
    }

    /// A shown hand's chance, or its name in the most words that fit.
    fn note(&self, seat: Seat, area: Rect) -> Option<Line> {
        if !self.moment.is_showdown(self.scene) || !self.moment.betting.live.contains(seat) {
            return None;
        }
        if let Some(chances) = self.moment.chances {
            return Some(Line::heading(chances.text(seat)));
        }
        let cards = seven_cards(&self.scene.view, seat).filter(|_| self.moment.cards_out == 5)?;
        let ink = if self.winners.contains(seat) { Ink::Accent } else { Ink::Plain };
        let names = [hand_name(cards), brief_hand_name(cards)].map(|name| name.trim_start_matches("a ").to_owned());
        let fits = |name: &&String| {
            name.split(' ').all(|word| width(word) <= area.width)
                && wrapped([Line::plain(*name)], area.width).len() <= area.height.into()
        };
        Some(Line::new(ink, names.iter().find(fits)?))
    }
}
