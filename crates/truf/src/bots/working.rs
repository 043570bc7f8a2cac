//! What greedy counted, and which of its maxims it tried.

use super::points;
use crate::{Bid, Move, View};
use engine::cards::{Card, CardSet, Suit, faces};
use engine::text::{Text, capitalised, count};
use engine::{Part, Seat, Working, text};
use tricks::Maxim;

/// The most tricks that it will bid in a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ceiling {
    pub suit: Suit,
    pub points: usize,
    pub length: usize,
    /// One if partner has bid the suit.
    pub support: usize,
}

impl Ceiling {
    pub fn tricks(self) -> usize {
        (20 + 3 * self.points + 5 * self.length) / 10 + self.support
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Counted(Suit),
    Ranked {
        strongest: Suit,
        longest: Suit,
    },
    Asked(Maxim, bool),
    Limited(Ceiling),
    /// The lowest bid in its suit that is still open.
    Compared(Option<Bid>, Ceiling),
    Chose(Move, &'static str),
}

#[derive(Debug)]
pub struct GreedyWorking {
    pub seat: Seat,
    pub hand: CardSet,
    pub is_bidding: bool,
    pub trumps: Option<Suit>,
    /// A card that this seat cannot see is `None`.
    pub trick: Vec<(Seat, Option<Card>)>,
    /// All that apply to a turn of this kind, in order.
    pub maxims: &'static [Maxim],
    bids_longest: bool,
    pub steps: Vec<Step>,
}

impl GreedyWorking {
    pub fn new(view: &View<'_>, maxims: &'static [Maxim], bids_longest: bool, steps: Vec<Step>) -> Self {
        Self {
            seat: view.seat(),
            hand: view.hand(),
            is_bidding: view.is_bidding(),
            trumps: view.trumps(),
            trick: view.trick().map(|(seat, seen)| (seat, seen.card())).collect(),
            maxims,
            bids_longest,
            steps,
        }
    }

    fn counted(&self, suit: Suit) -> Text {
        let cards = self.hand.in_suit(suit);
        let honours: Vec<Card> = cards.iter().rev().filter(|&card| card_points(card) > 0).collect();
        let terms: Vec<_> = honours.iter().map(|&card| card_points(card).to_string()).collect();
        let sum = match terms.len() {
            0 => "no ace, king, queen or jack, so 0 points".into(),
            1 => text!("{} for {}", count(points(cards), "point"), faces(honours)),
            _ => text!("{} = {} points for {}", Text::join(terms, " + "), points(cards), faces(honours)),
        };
        text!("{}: {}, with {sum}.", capitalised(suit.name()), count(cards.len(), "card"))
    }
}

pub fn card_points(card: Card) -> usize {
    points(CardSet::EMPTY | card)
}

impl Working for GreedyWorking {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, names: &[&str]) -> Text {
        let name = engine::Seating::whom(names[self.seat.index()]);
        match self.steps[step] {
            Step::Start if self.is_bidding => {
                text!("To call for {name}, greedy first counts points: 4 for an ace, 3 a king, 2 a queen and 1 a jack.")
            }
            Step::Start => {
                text!("To play for {name}, greedy tries its maxims in order, and obeys the first that applies.")
            }
            Step::Counted(suit) => self.counted(suit),
            Step::Ranked { strongest, longest } => text!(
                "That is {} in all. Its strongest suit is {} and its longest {}. Now it tries its maxims in order.",
                count(points(self.hand), "point"),
                strongest.name(),
                longest.name()
            ),
            Step::Asked(maxim, answer) => maxim.answered(answer),
            Step::Limited(ceiling) => text!(
                "Its ceiling in {} is (20 + 3 × {} points + 5 × {} cards) / 10, rounded down, + {} for partner's bid = {} tricks.",
                ceiling.suit.name(),
                ceiling.points,
                ceiling.length,
                ceiling.support,
                ceiling.tricks()
            ),
            Step::Compared(None, ceiling) => text!("No bid in {} is still open.", ceiling.suit.name()),
            Step::Compared(Some(bid), ceiling) => {
                let side = if bid.tricks() <= ceiling.tricks() { "within" } else { "above" };
                text!(
                    "The cheapest bid still open in that suit is {}, {side} its ceiling of {}.",
                    bid.face(),
                    ceiling.tricks()
                )
            }
            Step::Chose(Move::Pass, reason) => text!("{reason}. So it passes."),
            Step::Chose(choice @ Move::Play(_), reason) => {
                text!("{reason}: {}.", choice.face())
            }
            Step::Chose(choice, reason) => text!("{reason}. So it bids {}.", choice.face()),
        }
    }

    fn parts(&self) -> Option<[Text; 5]> {
        let suit = if self.bids_longest { "longest" } else { "strongest" };
        Some(if self.is_bidding {
            [
                "the four suits, and a pass".into(),
                text!("partner's suit, or else its {suit}, at the cheapest level"),
                "a bid must beat the last, and stay within its ceiling".into(),
                "its side's bids so far".into(),
                "a contract that its side can make".into(),
            ]
        } else {
            [
                "the cards in hand".into(),
                "the card of the first maxim that applies".into(),
                "a card must follow suit, if any can".into(),
                "the cards played so far".into(),
                "the most tricks for its side".into(),
            ]
        })
    }

    fn part_at(&self, step: usize) -> Option<Part> {
        Some(match self.steps[step] {
            Step::Start | Step::Counted(_) => Part::Candidates,
            Step::Ranked { .. } | Step::Asked(..) => Part::Selection,
            Step::Limited(_) | Step::Compared(..) => Part::Feasibility,
            Step::Chose(..) => Part::Solution,
        })
    }
}
