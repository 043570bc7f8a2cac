//! Reasons for a card. Most hold only for a seat that wants tricks, or only for one that ducks them.

use crate::turn::{Aim, Turn};
use engine::cards::{Card, CardSet, Suit};
use engine::text::{Text, count};
use engine::{Seat, text};

/// A suit of so many cards is soon gone.
const SHORT: usize = 2;
/// One of so many may outlast the others'.
const LONG: usize = 4;
/// More cards than this are counted instead.
const MOST_NAMED: usize = 3;

/// Why `card` is better than `rival`.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub card: Card,
    pub rival: Card,
    pub point: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// The card can win the trick, and the rival cannot.
    Takes {
        is_sure: bool,
    },
    /// Both are sure to win it, and the card is lower.
    Enough,
    /// Nothing left in its suit beats the card, and these beat the rival.
    Master {
        above: CardSet,
    },
    /// The rival is high, but these unseen cards beat it.
    Saves {
        above: CardSet,
    },
    /// Neither wins this trick, and the rival is likelier to win a later one.
    KeepsBetter,
    /// Without the rival, this card of the seat's would fall under a higher one.
    Guards(Card),
    /// A seat still to play is out of the rival's suit, and may hold a trump.
    MayBeTrumped(Seat),
    /// The card is from a short side suit, of so many cards.
    Shortens {
        held: usize,
        to_trump: bool,
    },
    /// The seat has more trumps than any other is likely to.
    DrawsTrumps {
        held: usize,
        unseen: usize,
    },
    KeepsTrump,
    /// The card is higher in the same suit, and so many unseen cards beat each.
    Higher {
        above: [usize; 2],
    },
    /// The card is lower in the same suit, and neither is likely to win.
    Cheaper,
    /// The rival is the best card left in its suit, and the card is not.
    KeepsWinner,
    /// The card is led from a longer suit, of so many cards.
    LongSuit(usize),

    /// The card is sure to lose the trick, and the rival is not.
    Ducks {
        rival_is_sure: bool,
    },
    /// Both lose, and the card is likelier to win a later trick.
    Sheds,
    /// Both are sure to win, and the card is higher.
    WinsAnyway,
    /// How many unseen cards of its suit each beats. The card beats fewer.
    Lower {
        below: [usize; 2],
    },
    /// The rival is the seat's lowest of the suit, and few unseen cards are lower.
    KeepsExit,
    /// A seat that is out of the rival's suit could throw any card on it.
    LetsThrow(Seat),
    /// The card is the higher, but so many unseen cards still beat it.
    ShedsEarly(usize),
    /// The card may win, though the rival would lose. It is the likelier to win later too.
    TakesNow,
    /// An exact bid needs so many more tricks, and other cards are likely to take them.
    HasEnough(usize),

    /// No unseen card lies between them.
    Equals,
    Aim(Aim),
}

pub fn facts(turn: &Turn, card: Card, rival: Card) -> Vec<Fact> {
    let is_alike = turn.above(card) == turn.above(rival) && turn.loses(card) == turn.loses(rival);
    let points = match turn.aim() {
        _ if card.suit() == rival.suit() && is_alike => vec![Point::Equals],
        Aim::Duck if turn.loses(rival) && !turn.loses(card) => {
            Vec::from_iter((strength(turn, card) > strength(turn, rival)).then_some(Point::TakesNow))
        }
        Aim::Duck => with_aim(for_ducking(turn, card, rival), Point::Aim(Aim::Duck)),
        Aim::Reach(needed) if is_spare(turn, card, rival, needed) => {
            with_aim(for_ducking(turn, card, rival), Point::HasEnough(needed))
        }
        aim => with_aim(for_taking(turn, card, rival), Point::Aim(aim)),
    };
    points.into_iter().map(|point| Fact { card, rival, point }).collect()
}

/// The two most telling, and then what they are for.
fn with_aim(mut points: Vec<Point>, aim: Point) -> Vec<Point> {
    points.truncate(2);
    points.extend((!points.is_empty()).then_some(aim));
    points
}

/// Whether the card gives up a chance of a trick, in a hand that should make its exact bid without it.
fn is_spare(turn: &Turn, card: Card, rival: Card, needed: usize) -> bool {
    let gives_up = match (turn.loses(card), turn.loses(rival)) {
        (true, true) => strength(turn, card) > strength(turn, rival),
        (false, false) => turn.below(card).len() < turn.below(rival).len() && !turn.wins(card),
        (loses, _) => loses,
    };
    gives_up && (turn.likely_winners() - card).len() >= needed
}

/// The greater, the likelier a card is to win a trick.
fn strength(turn: &Turn, card: Card) -> (bool, isize) {
    (turn.is_trump(card), turn.below(card).len() as isize - turn.above(card).len() as isize)
}

fn shortens(turn: &Turn, card: Card, rival: Card, to_trump: bool) -> Option<Point> {
    let [held, others] = [card, rival].map(|card| turn.hand.in_suit(card.suit()).len());
    let has_rounds_left = turn.unseen.in_suit(card.suit()).len() > 3 * held && turn.hand.len() > held + 1;
    (held <= SHORT && held < others && has_rounds_left && !turn.is_trump(card))
        .then_some(Point::Shortens { held, to_trump })
}

fn for_taking(turn: &Turn, card: Card, rival: Card) -> Vec<Point> {
    let (above, is_lead) = (turn.above(rival), turn.trick.led.is_none());
    let (is_same_suit, both_lose) = (card.suit() == rival.suit(), turn.loses(card) && turn.loses(rival));
    let (trumps, unseen_trumps) = (turn.trumps_in(turn.hand).len(), turn.trumps_in(turn.unseen).len());
    let rivals_suit = turn.hand.in_suit(rival.suit());
    let may_win_later = above.len() < rivals_suit.len().min(MOST_NAMED) || turn.is_trump(rival);
    let guarded = rivals_suit.highest().filter(|&top| {
        top != rival
            && !is_same_suit
            && rivals_suit.len() <= MOST_NAMED
            && turn.above(top).len() + 1 == rivals_suit.len()
    });
    let led = turn.trick.led.unwrap_or(rival.suit());
    let trumper = |suit: Suit| turn.later_seats().find(|&seat| turn.can_trump(seat, suit));
    let is_risked = !turn.loses(rival) && !turn.is_trump(rival);
    let escapes = if is_lead { trumper(card.suit()).is_none() } else { turn.loses(card) };
    let is_spared = is_same_suit && card.rank() < rival.rank() && !turn.loses(rival) && !turn.wins(rival);
    let points = [
        (!turn.loses(card) && turn.loses(rival)).then_some(Point::Takes { is_sure: turn.wins(card) }),
        (!is_lead && turn.wins(card) && turn.wins(rival) && card.rank() < rival.rank()).then_some(Point::Enough),
        trumper(led).filter(|_| is_risked && escapes).map(Point::MayBeTrumped),
        (is_lead && turn.is_trump(card) && !turn.is_trump(rival) && unseen_trumps > 0 && 2 * trumps > unseen_trumps)
            .then_some(Point::DrawsTrumps { held: trumps, unseen: unseen_trumps }),
        (!turn.loses(card)
            && !turn.loses(rival)
            && !turn.wins(rival)
            && turn.above(card).is_empty()
            && (turn.is_trump(card) || trumper(turn.trick.led.unwrap_or(card.suit())).is_none())
            && !above.is_empty())
        .then_some(Point::Master { above }),
        (is_spared && !above.is_empty() && may_win_later).then_some(Point::Saves { above }),
        (both_lose && may_win_later && strength(turn, rival) > strength(turn, card)).then_some(Point::KeepsBetter),
        guarded.filter(|_| !turn.above(card).is_empty()).map(Point::Guards),
        shortens(turn, card, rival, true).filter(|_| trumps > 0 && !turn.is_trump(rival)),
        (is_lead && turn.is_trump(rival) && !turn.is_trump(card)).then_some(Point::KeepsTrump),
    ];
    let points = Vec::from_iter(points.into_iter().flatten());
    if points.is_empty() { Vec::from_iter(lesser_point(turn, card, rival)) } else { points }
}

/// For a seat that wants tricks, where nothing else tells the cards apart.
fn lesser_point(turn: &Turn, card: Card, rival: Card) -> Option<Point> {
    let above = [card, rival].map(|card| turn.above(card).len());
    let [held, others] = [card, rival].map(|card| turn.hand.in_suit(card.suit()).len());
    let (is_same_suit, is_lead) = (card.suit() == rival.suit(), turn.trick.led.is_none());
    let is_stronger = strength(turn, card) > strength(turn, rival);
    let is_hopeless = turn.loses(rival) || above[1] >= 2 && !turn.wins(rival);
    let points = [
        (is_same_suit && is_stronger && !turn.loses(rival) && !turn.wins(rival)).then_some(Point::Higher { above }),
        (is_same_suit && !is_stronger && is_hopeless).then_some(Point::Cheaper),
        (is_lead && held >= LONG && held > others).then_some(Point::LongSuit(held)),
        (is_lead && above[0] > 0 && above[1] == 0).then_some(Point::KeepsWinner),
        (turn.loses(card) && turn.loses(rival) && strength(turn, rival) > strength(turn, card))
            .then_some(Point::KeepsBetter),
    ];
    points.into_iter().flatten().next()
}

fn for_ducking(turn: &Turn, card: Card, rival: Card) -> Vec<Point> {
    let below = [card, rival].map(|card| turn.below(card).len());
    let (is_lead, both_may_win) = (turn.trick.led.is_none(), !turn.loses(card) && !turn.loses(rival));
    let is_stronger = strength(turn, card) > strength(turn, rival);
    let thrower = |card: Card| turn.later_seats().find(|&seat| turn.is_void(seat, card.suit()));
    let is_exit = turn.hand.in_suit(rival.suit()).lowest() == Some(rival) && below[1] <= 1 && below[0] > below[1];
    let can_be_beaten = !turn.above(card).is_empty();
    let points = [
        (turn.loses(card) && !turn.loses(rival)).then_some(Point::Ducks { rival_is_sure: turn.wins(rival) }),
        (turn.loses(card) && turn.loses(rival) && is_stronger).then_some(Point::Sheds),
        (!is_lead && turn.wins(card) && turn.wins(rival) && is_stronger).then_some(Point::WinsAnyway),
        (both_may_win && !turn.wins(card) && can_be_beaten && below[0] < below[1]).then_some(Point::Lower { below }),
        thrower(rival).filter(|_| is_lead && thrower(card).is_none()).map(Point::LetsThrow),
        shortens(turn, card, rival, false),
        (is_exit && !turn.above(rival).is_empty() && turn.hand.in_suit(rival.suit()).len() > 1)
            .then_some(Point::KeepsExit),
        (is_lead && is_stronger && turn.above(card).len() >= 2).then_some(Point::ShedsEarly(turn.above(card).len())),
    ];
    points.into_iter().flatten().collect()
}

fn named(cards: CardSet) -> Text {
    if cards.len() > MOST_NAMED {
        count(cards.len(), "unseen card").into()
    } else {
        Text::list(cards.iter().rev().map(Card::face), "or")
    }
}

impl Fact {
    pub fn kind(&self) -> &'static str {
        match self.point {
            Point::Takes { .. } => "takes",
            Point::Enough => "enough",
            Point::Master { .. } => "master",
            Point::Saves { .. } => "saves",
            Point::KeepsBetter => "keeps-better",
            Point::Guards(_) => "guards",
            Point::MayBeTrumped(_) => "may-be-trumped",
            Point::Shortens { .. } => "shortens",
            Point::DrawsTrumps { .. } => "draws-trumps",
            Point::KeepsTrump => "keeps-trump",
            Point::Higher { .. } => "higher",
            Point::Cheaper => "cheaper",
            Point::KeepsWinner => "keeps-winner",
            Point::LongSuit(_) => "long-suit",
            Point::ShedsEarly(_) => "sheds-early",
            Point::TakesNow => "takes-now",
            Point::Equals => "equals",
            Point::Ducks { .. } => "ducks",
            Point::Sheds => "sheds",
            Point::WinsAnyway => "wins-anyway",
            Point::Lower { .. } => "lower",
            Point::KeepsExit => "keeps-exit",
            Point::LetsThrow(_) => "lets-throw",
            Point::Aim(_) | Point::HasEnough(_) => "aim",
        }
    }

    pub fn text(&self, names: &[&str]) -> Text {
        let Self { card, rival, point } = *self;
        let (suit, rivals_suit) = (card.suit().name(), rival.suit().name());
        match point {
            Point::Takes { is_sure: true } => text!("{card} takes the trick, and {rival} cannot."),
            Point::Takes { is_sure: false } => text!("{card} may take the trick, and {rival} cannot."),
            Point::Enough => text!("{card} is enough for the trick, so keep {rival}."),
            Point::Master { above } => {
                text!("No card left in {suit} beats {card}, and {} could beat {rival}.", named(above))
            }
            Point::Saves { above } => text!("{} could beat {rival} now, so keep it for later.", named(above)),
            Point::KeepsBetter => text!("Neither wins this trick, so keep {rival}, the likelier to win a later one."),
            Point::Guards(top) => text!("{rival} guards your {top}, so part with {card}."),
            Point::MayBeTrumped(seat) => text!("{} has no {rivals_suit}, and may trump {rival}.", names[seat.index()]),
            Point::Shortens { held, to_trump } => {
                let gain = if to_trump { "trump them" } else { "throw high cards on them" };
                match held {
                    1 => text!("{card} is the last of your {suit}, and then you can {gain}."),
                    _ => text!("You have only {held} {suit}, and once they are gone you can {gain}."),
                }
            }
            Point::DrawsTrumps { held, unseen } => {
                text!("You have {}, and the others {unseen} between them. {card} draws theirs.", count(held, "trump"))
            }
            Point::KeepsTrump => text!("{rival} is a trump, so keep it for a suit that you cannot follow."),
            Point::Higher { above: [own, others] } => {
                text!(
                    "{} in {suit} could beat {rival}, and only {own} could beat {card}.",
                    count(others, "unseen card")
                )
            }
            Point::Cheaper => text!("Neither is likely to win this trick, so part with {card}, the lower."),
            Point::KeepsWinner => {
                text!("{rival} is the best card left in {rivals_suit}, and can win you the lead later.")
            }
            Point::LongSuit(held) => {
                text!("You have {held} {suit}, and the last may win once the others have run out.")
            }
            Point::ShedsEarly(above) => {
                text!("{above} unseen cards still beat {card}, so be rid of it now, and keep {rival}.")
            }
            Point::Equals => text!("No unseen card lies between {card} and {rival}, so they are equals."),
            Point::Ducks { rival_is_sure: true } => text!("{card} loses the trick, and {rival} would take it."),
            Point::Ducks { rival_is_sure: false } => text!("{card} is sure to lose the trick, and {rival} is not."),
            Point::Sheds => text!("Neither can win this trick, so be rid of {card}, the likelier to win later."),
            Point::WinsAnyway => text!("You take this trick either way, so spend {card} and keep {rival}."),
            Point::Lower { below: [0, others] } => {
                text!("Every unseen card in {suit} beats {card}, and {rival} beats {}.", count(others, "unseen card"))
            }
            Point::Lower { below: [own, others] } => {
                text!("{card} beats only {} of its suit, and {rival} beats {others}.", count(own, "unseen card"))
            }
            Point::KeepsExit => text!("{rival} is your way to duck in {rivals_suit} later, so be rid of {card} now."),
            Point::LetsThrow(seat) => {
                text!("{} has no {rivals_suit}, and could throw a high card on {rival}.", names[seat.index()])
            }
            Point::TakesNow => {
                text!("{card} may take this trick, but would be hard to lose later too. {rival} can duck another.")
            }
            Point::HasEnough(needed) => {
                text!("Your bid needs just {}, and your other cards should be enough.", count(needed, "more trick"))
            }
            Point::Aim(Aim::Take) => "It is a high game, so each trick is a point.".into(),
            Point::Aim(Aim::Duck) => "Each trick that you take now costs you.".into(),
            Point::Aim(Aim::Reach(needed)) => text!("Your bid needs just {}.", count(needed, "more trick")),
        }
    }
}
