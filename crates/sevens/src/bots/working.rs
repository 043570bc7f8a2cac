//! The steps of the textbook bots, and their sentences.

use super::by_pips;
use super::walk_tree::WalkTree;
use super::weight::{Formula, Weight};
use crate::{Move, View, tree};
use engine::cards::{Card, CardSet, Suit};
use engine::search::Search;
use engine::text::{Text, count};
use engine::{Landmark, Part, Seat, Seating, Working, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Most,
    Fewest,
    Farthest,
}

impl Selection {
    /// The greatest is laid.
    pub fn rank(self, card: Card) -> (u8, (u8, Suit)) {
        let pips = card.rank().pips();
        (if self == Self::Fewest { u8::MAX - pips } else { self.figure(card) }, by_pips(card))
    }

    /// Its pips, or its steps from the seven.
    pub fn figure(self, card: Card) -> u8 {
        if self == Self::Farthest { card.rank().pips().abs_diff(7) } else { card.rank().pips() }
    }

    /// Completes "the card that …".
    pub fn words(self) -> &'static str {
        match self {
            Self::Most => "has the most pips",
            Self::Fewest => "has the fewest pips",
            Self::Farthest => "lies farthest from its seven",
        }
    }

    fn compared(self, card: Card, best_before: Option<Card>) -> Text {
        let figure = self.figure(card);
        let fact = match self {
            Self::Farthest => text!("{card} lies {} from its seven", count(figure.into(), "step")),
            Self::Most | Self::Fewest => text!("{card} sheds {}", count(figure.into(), "pip")),
        };
        let Some(best) = best_before else { return text!("{fact}. It is the first tried, and so the best so far.") };
        let winner = if self.rank(card) > self.rank(best) { card } else { best };
        let more = if figure > self.figure(best) { "more" } else { "fewer" };
        if figure == self.figure(best) {
            text!("{fact}, as {best} does. A tie goes to more pips, then to ♠ ♥ ♦ ♣, so {winner} is the best so far.")
        } else if winner == card {
            text!("{fact}, {more} than {best} does. It is the best so far.")
        } else {
            text!("{fact}, {more} than {best} does, which stays the best so far.")
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    BreadthFirst(Formula),
    Greedy(Selection),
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
        selection: Selection,
    },
    /// Nothing can be laid, and this card would cost least to close.
    Cheapest(Card),
    Chose(Move),
}

#[derive(Debug)]
pub struct SevensWorking {
    pub method: Method,
    pub seat: Seat,
    pub hand: CardSet,
    pub laid: CardSet,
    pub playable: CardSet,
    pub steps: Vec<Step>,
    tree: WalkTree,
}

impl SevensWorking {
    pub fn new(method: Method, view: &View<'_>, steps: Vec<Step>) -> Self {
        Self {
            method,
            seat: view.seat(),
            tree: WalkTree::new(view.playable(), &steps),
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
            Method::BreadthFirst(_) => text!(
                "{name} can lay {choices}. Each opens the way to the cards behind it, so bfs walks those and weighs them."
            ),
            Method::Greedy(selection) => {
                text!("{name} can lay {choices}. Greedy lays the one that {}, and looks no further.", selection.words())
            }
        }
    }

    fn visit(&self, card: Card, formula: Formula, name: &str) -> Text {
        let owner = if self.hand.contains(card) {
            text!("{} own: {}", Seating::whose(name), formula.own_card())
        } else {
            text!("another's: {}", formula.other_card())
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
        text!("{card} is the heaviest, at {}. {name} {lays} it.", weight.text())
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
            Step::Visit { card, so_far, .. } => self.visit(card, so_far.formula, name),
            Step::Weighed { start, weight } => {
                text!("The queue is empty, so all behind {start} is counted: {} = {}.", weight.sum(), weight.text())
            }
            Step::Compared { card, best_before, selection } => selection.compared(card, best_before),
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
        if self.search().is_some() { &[Landmark { name: "walk", is_turning_point: true }] } else { &[] }
    }

    fn next_landmark(&self, _: usize, after: usize) -> Option<usize> {
        (after + 1..self.steps.len()).find(|&step| matches!(self.steps[step], Step::Begin { .. }))
    }

    fn search(&self) -> Option<&dyn Search> {
        matches!(self.method, Method::BreadthFirst(_)).then_some(&self.tree)
    }

    fn parts(&self) -> Option<[Text; 5]> {
        let Method::Greedy(selection) = self.method else { return None };
        Some([
            "the cards in hand".into(),
            text!("the card that {}", selection.words()),
            "a card must be a seven, or next to one that is down".into(),
            "the cards laid so far".into(),
            "be left with the fewest pips".into(),
        ])
    }

    fn part_at(&self, step: usize) -> Option<Part> {
        self.search().is_none().then(|| match self.steps[step] {
            Step::Start => Part::Feasibility,
            Step::Chose(_) => Part::Solution,
            _ => Part::Selection,
        })
    }

    fn method(&self) -> Option<Text> {
        Some(match self.method {
            Method::BreadthFirst(formula) => text!("the greatest of {}", formula.in_words()),
            Method::Greedy(selection) => text!("the card that {}", selection.words()),
        })
    }
}
