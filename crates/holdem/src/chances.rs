//! Each hand's share of the pot at a showdown, over the cards that are still to come.

use crate::View;
use crate::showdown::Holding;
use engine::cards::{Card, CardSet, Seed};
use engine::{PerSeat, Seat};

/// Boards tried before the flop, where there are too many to try them all. It leaves an error of about a point.
const SAMPLES: usize = 3000;

#[derive(Clone, Copy, Debug)]
pub struct Chances {
    /// From 0 to 1. A tie counts for its part of the pot.
    pub shares: PerSeat<f64>,
    is_exact: bool,
}

impl Chances {
    /// With so many cards of the board out. `None` unless the view shows every hand that is still in.
    pub fn seen_in(view: &View<'_>, cards_out: usize) -> Option<Self> {
        let hand = |seat| view.hand_of(seat).filter(|_| view.is_in_hand(seat)).unwrap_or_default();
        let hands = PerSeat::from_fn(view.stacks().len(), hand);
        let are_known = view.betting().live.iter().all(|seat| hands[seat].len() == 2);
        are_known.then(|| Self::of(hands, &view.board()[..cards_out]))
    }

    /// A seat that is out of the hand has no cards.
    pub fn of(hands: PerSeat<CardSet>, board: &[Card]) -> Self {
        let seen = hands.iter().copied().collect::<CardSet>() | board.iter().copied().collect::<CardSet>();
        let mut unseen: Vec<Card> = (CardSet::DECK - seen).iter().collect();
        let shown = Holding::of(board.iter().copied());
        let (mut shares, mut boards) = (PerSeat::filled(hands.len(), 0.0), 0.0);
        let mut run_out = |cards: &[Card]| {
            let board = shown.with(cards.iter().copied());
            let strength = |seat: Seat| (!hands[seat].is_empty()).then(|| board.with(hands[seat]).strength());
            let winners = PerSeat::from_fn(hands.len(), strength).best();
            for seat in winners.iter() {
                shares[seat] += 1.0 / winners.len() as f64;
            }
            boards += 1.0;
        };
        let to_come = 5 - board.len();
        match to_come {
            0 => run_out(&[]),
            1 => {
                for &river in &unseen {
                    run_out(&[river]);
                }
            }
            2 => {
                for (index, &river) in unseen.iter().enumerate() {
                    for &turn in &unseen[..index] {
                        run_out(&[turn, river]);
                    }
                }
            }
            _ => {
                let mut dice = Seed(0).for_cards(0);
                for _ in 0..SAMPLES {
                    run_out(dice.draw(&mut unseen, to_come));
                }
            }
        }
        Self { shares: PerSeat::from_fn(hands.len(), |seat| shares[seat] / boards), is_exact: to_come <= 2 }
    }

    /// Only a certainty is written as 0% or 100%.
    #[cfg(any(test, feature = "tui"))]
    pub fn text(&self, seat: Seat) -> String {
        let share = self.shares[seat];
        let is_certain = self.is_exact && (share == 0.0 || share == 1.0);
        let percent = if is_certain { 100.0 * share } else { (100.0 * share).clamp(1.0, 99.0) };
        format!("{}{percent:.0}%", if self.is_exact { "" } else { "about " })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chances(board: &str) -> Chances {
        let hands = PerSeat::from_slice(&["As Ah", "Kd Kc"].map(|hand| hand.parse().unwrap())).unwrap();
        Chances::of(hands, &board.split_whitespace().map(|card| card.parse().unwrap()).collect::<Vec<Card>>())
    }

    #[test]
    fn kings_against_aces_have_their_known_chances() {
        let kings = Seat::new(1);
        assert_eq!(chances("2c 7d 9h 3s").shares[kings], 2.0 / 44.0);
        // Either king with any of the 41 cards that are no ace or king, or both kings.
        assert_eq!(chances("2c 7d 9h").shares[kings], 83.0 / 990.0);
        assert_eq!(chances("2c 7d Ad Ac").text(kings), "0%");
        assert!((chances("").shares[kings] - 0.187).abs() < 0.02 && chances("").text(kings).starts_with("about"));
    }

    #[test]
    fn on_the_river_the_best_hand_is_certain() {
        assert_eq!(*chances("2c 7d 9h 3s 4d").shares, [1.0, 0.0]);
        assert_eq!(*chances("2c 7d 9h 3s Kh").shares, [0.0, 1.0]);
        assert_eq!(*chances("5c 6d 7h 8s 9d").shares, [0.5, 0.5]);
    }
}
