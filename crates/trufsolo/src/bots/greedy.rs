//! Bids what its hand counts, and plays by the first maxim that applies.

use super::count::{halves, nearest_bid};
use super::working::{GreedyWorking, Step};
use crate::bids::worth;
use crate::turn::{Aim, Turn};
use crate::{Move, View};
use engine::cards::{Card, CardSet, Suit};
use engine::{BotOption, Mind, Recorder, text};
use tricks::{Maxim, maxim};

const BID: BotOption = BotOption::words(
    "bid",
    "Which card it bids with, where none bids just what it counts: the nearest, or the nearest under or over.",
    &["nearest", "under", "over"],
);
pub const OPTIONS: &[BotOption] = &[BID];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Nearest,
    Under,
    Over,
}

/// A maxim, with the move that it gives if it applies.
type Case = (Maxim, Option<Move>);

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let rounding = mind.options().meaning(&BID, [Rounding::Nearest, Rounding::Under, Rounding::Over]);
    let mut steps = mind.recorder();
    let cases = cases(&Turn::of(view), rounding);
    steps.note(|| Step::Start);
    for suit in Suit::ALL.into_iter().filter(|_| view.is_bidding()) {
        steps.note(|| Step::Counted(suit));
    }
    let (obeyed, choice) = first_that_applies(&cases, &mut steps)?;
    mind.explain(|why| {
        let count = super::count::tricks_text(halves(view.hand()));
        let premise = if view.is_bidding() { text!("It counts {count}. ") } else { text!("") };
        why.summary = text!("{premise}{} Yes, so it will {}.", obeyed.question, obeyed.deed);
    });
    steps.note(|| Step::Chose(choice));
    mind.keep_working(steps, |steps| GreedyWorking::new(view, cases.iter().map(|case| case.0).collect(), steps));
    Some(choice)
}

/// Its move with no options.
pub fn plain_move(turn: &Turn) -> Option<Move> {
    first_that_applies(&cases(turn, Rounding::Nearest), &mut Recorder::off()).map(|(_, choice)| choice)
}

fn first_that_applies(cases: &[Case], steps: &mut Recorder<Step>) -> Option<(Maxim, Move)> {
    cases.iter().find_map(|&(maxim, choice)| {
        steps.note(|| Step::Asked(maxim, choice.is_some()));
        Some((maxim, choice?))
    })
}

fn cases(turn: &Turn, rounding: Rounding) -> Vec<Case> {
    let cards = match (turn.contract, turn.aim(), turn.trick.led) {
        (None, ..) => return bids(turn.hand, rounding),
        (Some(contract), ..) if contract.is_level() => {
            let is_worth_it = halves(turn.hand) as i64 >= 2 * turn.bid();
            return vec![(IS_WORTH_ITS_BID, is_worth_it.then_some(Move::Up)), (IS_WORTH_LESS, Some(Move::Down))];
        }
        (_, Aim::Duck, None) => leads_to_lose(turn),
        (_, Aim::Duck, Some(_)) => follows_to_lose(turn),
        (_, _, None) => leads_to_win(turn),
        (_, _, Some(led)) => follows_to_win(turn, led),
    };
    cards.into_iter().map(|(maxim, card)| (maxim, card.map(Move::Play))).collect()
}

fn bids(hand: CardSet, rounding: Rounding) -> Vec<Case> {
    let halves = halves(hand);
    let among = |fits: fn(i64) -> bool| {
        let cards = hand.iter().filter(|&card| fits(2 * worth(card) - halves as i64)).collect();
        nearest_bid(cards, hand, halves).map(Move::Bid)
    };
    let rounded = match rounding {
        Rounding::Nearest => None,
        Rounding::Under => Some((HAS_BID_UNDER, among(|gap| gap < 0))),
        Rounding::Over => Some((HAS_BID_OVER, among(|gap| gap > 0))),
    };
    [(HAS_BID, among(|gap| gap == 0))].into_iter().chain(rounded).chain([(LACKS_BID, among(|_| true))]).collect()
}

fn masters(turn: &Turn, cards: CardSet) -> CardSet {
    cards.iter().filter(|&card| turn.above(card).is_empty()).collect()
}

fn leads_to_win(turn: &Turn) -> Vec<(Maxim, Option<Card>)> {
    let longest = Suit::ALL.map(|suit| turn.playable.in_suit(suit)).into_iter().max_by_key(|cards| cards.len());
    vec![(HAS_MASTER, masters(turn, turn.playable).highest()), (HAS_NO_MASTER, longest.and_then(CardSet::lowest))]
}

fn leads_to_lose(turn: &Turn) -> Vec<(Maxim, Option<Card>)> {
    let beatable = turn.playable - masters(turn, turn.playable);
    vec![(HAS_BEATABLE, beatable.lowest()), (HAS_ONLY_MASTERS, turn.playable.lowest())]
}

fn follows_to_win(turn: &Turn, led: Suit) -> Vec<(Maxim, Option<Card>)> {
    let hopes = turn.playable - turn.losers();
    let lowest = (turn.playable - turn.trumps_in(turn.hand)).lowest().or(turn.playable.lowest());
    vec![
        (CANNOT_WIN, lowest.filter(|_| hopes.is_empty())),
        (CAN_TRUMP, hopes.lowest().filter(|_| turn.hand.in_suit(led).is_empty())),
        (IS_LAST, hopes.lowest().filter(|_| turn.is_last())),
        (HOLDS_MASTER, masters(turn, hopes).lowest()),
        (IS_UNSURE, lowest),
    ]
}

fn follows_to_lose(turn: &Turn) -> Vec<(Maxim, Option<Card>)> {
    vec![
        (CAN_LOSE, turn.losers().highest()),
        (MUST_WIN, turn.playable.highest().filter(|_| turn.is_last())),
        (MAY_BE_BEATEN, turn.playable.lowest()),
    ]
}

const HAS_BID: Maxim = maxim("Has it a card that bids just that?", "A card for just that?", "bid with it");
const HAS_BID_UNDER: Maxim = maxim("Has it a card that bids less?", "A card for less?", "bid the nearest under");
const HAS_BID_OVER: Maxim = maxim("Has it a card that bids more?", "A card for more?", "bid the nearest over");
const LACKS_BID: Maxim = maxim("Must it bid another number?", "Otherwise", "bid the nearest");

const IS_WORTH_ITS_BID: Maxim = maxim("Is that as much as it bid?", "Worth its bid?", "say up");
const IS_WORTH_LESS: Maxim = maxim("Is that less than it bid?", "Otherwise", "say down");

const HAS_MASTER: Maxim =
    maxim("Has it a master, the highest card left in a suit?", "Has it a master?", "lead the highest");
const HAS_NO_MASTER: Maxim = maxim("Has it no sure winner?", "Otherwise", "lead low in a long suit");
const HAS_BEATABLE: Maxim = maxim("Has it a card that an unseen one beats?", "A card to be beaten?", "lead the lowest");
const HAS_ONLY_MASTERS: Maxim = maxim("Has it only masters to lead?", "Otherwise", "lead its lowest");

const CANNOT_WIN: Maxim = maxim("Is the trick beyond its cards?", "Is the trick lost?", "throw its lowest");
const CAN_TRUMP: Maxim = maxim("Is it out of the suit led?", "Is it out of the suit?", "trump low");
const IS_LAST: Maxim = maxim("Is it the last to play?", "Is it last?", "win cheaply");
const HOLDS_MASTER: Maxim = maxim("Has it the highest card left in the suit?", "Has it the master?", "play it");
const IS_UNSURE: Maxim = maxim("Could each of its cards be beaten?", "Otherwise", "play low");

const CAN_LOSE: Maxim = maxim("Has it a card that is sure to lose?", "A sure loser?", "play the highest loser");
const MUST_WIN: Maxim = maxim("Is it last, with no way to duck?", "Is it last?", "play its highest");
const MAY_BE_BEATEN: Maxim = maxim("Might a later seat still beat it?", "Otherwise", "play its lowest");
