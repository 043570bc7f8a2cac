//! The steps of the textbook bots, and their sentences.

use super::by_pips;
use crate::{Move, View, tree};
use engine::cards::{Card, CardSet};
use engine::text::{Text, count, sign};
use engine::{Landmark, Seat, Seating, Working, text};

/// What lies behind a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    pub mine: i32,
    pub others: i32,
    pub seats: i32,
}

impl Weight {
    /// The weight times the number of seats, which compares exactly.
    pub fn scaled(self) -> i32 {
        self.mine * self.seats - self.others
    }

    pub fn text(self) -> String {
        format!("{}{:.2}", sign(self.scaled().into()), f64::from(self.scaled().abs()) / f64::from(self.seats))
    }

    /// `2 − 3/4`.
    pub fn sum(self) -> String {
        format!("{} − {}/{}", self.mine, self.others, self.seats)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    BreadthFirst,
    Greedy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    /// A walk begins behind a card that could be laid. A queue is given from its front.
    Begin {
        start: Card,
        queue: Vec<Card>,
    },
    Visit {
        card: Card,
        queue: Vec<Card>,
        so_far: Weight,
    },
    Weighed {
        start: Card,
        weight: Weight,
    },
    Compared {
        card: Card,
        best_before: Option<Card>,
    },
    /// Nothing can be laid, and this card would cost least to close.
    Cheapest(Card),
    Chose(Move),
}

#[derive(Debug)]
pub struct SevensWorking {
    pub method: Method,
    pub seat: Seat,
    pub seats: usize,
    pub hand: CardSet,
    pub laid: CardSet,
    pub playable: CardSet,
    pub steps: Vec<Step>,
}

impl SevensWorking {
    pub fn new(method: Method, view: &View<'_>, steps: Vec<Step>) -> Self {
        Self {
            method,
            seat: view.seat(),
            seats: view.seats(),
            hand: view.hand(),
            laid: view.laid(),
            playable: view.playable(),
            steps,
        }
    }

    fn start(&self, name: &str) -> Text {
        let choices = Text::list(self.playable.iter().map(Card::face), "or");
        match self.method {
            _ if self.playable.is_empty() => {
                text!("{} no seven, and no card next to one that is down.", Seating::says(name, "have"))
            }
            Method::BreadthFirst => text!(
                "{name} can lay {choices}. Each opens the way to the cards behind it, so bfs walks those and weighs them."
            ),
            Method::Greedy => text!(
                "{name} can lay {choices}. Pips left in the hand are the penalty, so greedy sheds the most that it can now."
            ),
        }
    }

    fn visit(&self, card: Card, name: &str) -> Text {
        let owner = if self.hand.contains(card) {
            text!("{} own: +1", Seating::whose(name))
        } else {
            text!("another's: −1/{}", self.seats)
        };
        let next = match tree::children(card.into()).single() {
            Some(opened) => text!("It opens {opened}, which joins the back."),
            None => "It ends its row, so nothing joins.".into(),
        };
        text!("{card} leaves the front of the queue. It is {owner}. {next}")
    }

    fn laid_card(&self, card: Card, name: &str) -> Text {
        let (lays, whom) = (Seating::verb_for(name, "lay"), Seating::whom(name));
        let weights = || {
            self.steps.iter().filter_map(|step| {
                if let Step::Weighed { start, weight } = *step { Some((start, weight)) } else { None }
            })
        };
        let Some((_, weight)) = weights().find(|&(start, _)| start == card) else {
            return text!("{name} {lays} {card}. Greedy never asks what that opens for the others.");
        };
        if weights().any(|(other, rival)| other != card && rival.scaled() == weight.scaled()) {
            return text!(
                "The heaviest tie at {}. A tie goes to more pips, then to ♠ ♥ ♦ ♣, so {whom} {lays} {card}.",
                weight.text()
            );
        }
        text!(
            "{card} is the heaviest, at {}: it frees most for {whom} and least for the others. {name} {lays} it.",
            weight.text()
        )
    }
}

fn compared(card: Card, best_before: Option<Card>) -> Text {
    let sheds = text!("{card} sheds {}", count(card.rank().pips().into(), "pip"));
    match best_before {
        None => text!("{sheds}. It is the first tried, and so the best so far."),
        Some(best) if card.rank() == best.rank() => {
            let winner = if by_pips(card) > by_pips(best) { card } else { best };
            text!("{sheds}, as {best} does. A tie goes to ♠ ♥ ♦ ♣ in that order, so {winner} is the best so far.")
        }
        Some(best) if by_pips(card) > by_pips(best) => {
            text!("{sheds}, more than {best} does. It is the best so far.")
        }
        Some(best) => {
            text!("{sheds}, fewer than {best} does, which stays the best so far.")
        }
    }
}

impl Working for SevensWorking {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, names: &[&str]) -> Text {
        let name = names[self.seat.index()];
        match self.steps[step] {
            Step::Start => self.start(name),
            Step::Begin { start, ref queue } => match queue[..] {
                [] => text!("Try {start}. It ends its row, so nothing lies behind it and the queue starts empty."),
                [only] => {
                    text!("Try {start}. It opens {only}, which joins the queue: the cards found but not yet counted.")
                }
                [low, high, ..] => {
                    text!(
                        "Try {start}. It opens {low} and {high}, and both join the queue. First in is first out, so the walk spreads evenly both ways."
                    )
                }
            },
            Step::Visit { card, .. } => self.visit(card, name),
            Step::Weighed { start, weight } => {
                text!(
                    "The queue is empty, so all behind {start} is counted. It weighs {} = {}.",
                    weight.sum(),
                    weight.text()
                )
            }
            Step::Compared { card, best_before } => compared(card, best_before),
            Step::Cheapest(card) => {
                text!("A card must be closed, and counts as left. {card} has the fewest pips.")
            }
            Step::Chose(Move::Lay(card)) => self.laid_card(card, name),
            Step::Chose(Move::Close(card)) => {
                text!("{} {card}.", Seating::says(name, "close"))
            }
            Step::Chose(Move::Pass) => text!("{}.", Seating::says(name, "pass")),
        }
    }

    fn landmarks(&self) -> &'static [Landmark] {
        if self.method == Method::BreadthFirst { &[Landmark { name: "walk", is_turning_point: true }] } else { &[] }
    }

    fn next_landmark(&self, _: usize, after: usize) -> Option<usize> {
        (after + 1..self.steps.len()).find(|&step| matches!(self.steps[step], Step::Begin { .. }))
    }
}
