//! Bids by a formula on its points, and plays by the first maxim that applies.

use super::points;
use super::working::{Ceiling, GreedyWorking, Step};
use crate::{Move, View, partner, side};
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::{BotOption, Mind, Recorder, text};
use tricks::{Maxim, maxim};

const SUIT: BotOption = BotOption::words(
    "suit",
    "Which suit it bids, unless it supports partner's: the one with most points, or with most cards.",
    &["strongest", "longest"],
);
const FOURTH: BotOption = BotOption::words(
    "fourth",
    "How it wins a trick as the last to play: as the paper's prose says, or as its pseudocode does.",
    &["cheapest", "highest"],
);
pub const OPTIONS: &[BotOption] = &[SUIT, FOURTH];

type Steps = Recorder<Step>;

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let mut steps = mind.recorder();
    steps.note(|| Step::Start);
    let bids_longest = mind.options().meaning(&SUIT, [false, true]);
    let wins_high = mind.options().meaning(&FOURTH, [false, true]);
    let (choice, reason, maxims) = if view.is_bidding() {
        let (call, reason) = call(view, bids_longest, mind, &mut steps)?;
        (call, reason, if bids_longest { BIDDING_LONGEST } else { BIDDING })
    } else if view.suit_led().is_none() {
        let (card, reason) = lead(view, &mut steps);
        (Move::Play(card?), reason, LEADING)
    } else {
        let (card, reason) = follow(view, wins_high, &mut steps)?;
        (Move::Play(card?), reason, if wins_high { FOLLOWING_HIGH } else { FOLLOWING })
    };
    mind.explain(|why| why.summary = text!("{reason}."));
    steps.note(|| Step::Chose(choice, reason));
    mind.keep_working(steps, |steps| GreedyWorking::new(view, maxims, bids_longest, steps));
    Some(choice)
}

fn partners_suit(view: &View<'_>) -> Option<Suit> {
    let calls = view.calls().iter().rev().filter(|call| call.seat == partner(view.seat()));
    calls.filter_map(|call| if let Move::Bid(bid) = call.choice { bid.trumps() } else { None }).next()
}

/// Asks one of the bot's questions, and notes it for whoever follows the working.
fn ask(steps: &mut Steps, maxim: Maxim, answer: bool) -> bool {
    steps.note(|| Step::Asked(maxim, answer));
    answer
}

fn call(view: &View<'_>, bids_longest: bool, mind: &mut Mind<'_>, steps: &mut Steps) -> Option<(Move, &'static str)> {
    let (hand, theirs) = (view.hand(), partners_suit(view));
    let measures = Suit::ALL.map(|suit| (points(hand.in_suit(suit)), hand.in_suit(suit).len(), suit));
    // Both are below 16, and a tie goes to the higher suit, which is the later.
    let (.., strongest) = measures.into_iter().max_by_key(|&(points, cards, _)| 16 * points + cards)?;
    let (.., longest) = measures.into_iter().max_by_key(|&(points, cards, _)| 16 * cards + points)?;
    let (own, must_open, opening) = match bids_longest {
        true => (longest, MUST_OPEN_LONGEST, "The dealer opens with 7 of the longest suit"),
        false => (strongest, MUST_OPEN, "The dealer opens with 7 of the strongest suit"),
    };
    mind.explain(|why| {
        why.row(false, "   points  cards");
        for &(points, cards, suit) in measures.iter().rev() {
            why.row(suit == own, text!("{suit}{points:>8}{cards:>7}"));
        }
    });
    for suit in Suit::ALL {
        steps.note(|| Step::Counted(suit));
    }
    steps.note(|| Step::Ranked { strongest, longest });

    if ask(steps, must_open, view.contract().is_none()) {
        let bid = view.auction().cheapest(Some(own))?;
        return Some((Move::Bid(bid), opening));
    }
    if ask(steps, HOLDS_BID, side(view.contract()?.declarer) == side(view.seat())) {
        return Some((Move::Pass, "Its own side holds the last bid"));
    }
    let suit = theirs.unwrap_or(own);
    if ask(steps, CANNOT_SUPPORT, suit != strongest && suit != longest) {
        return Some((Move::Pass, "Partner's suit is neither its strongest nor its longest"));
    }
    steps.note(|| Step::Asked(MAY_BID, true));
    let ceiling =
        Ceiling { suit, points: points(hand), length: hand.in_suit(suit).len(), support: theirs.is_some().into() };
    let cheapest = view.auction().cheapest(Some(suit));
    steps.note(|| Step::Limited(ceiling));
    steps.note(|| Step::Compared(cheapest, ceiling));
    mind.explain(|why| why.row(false, text!("Ceiling in {suit}: {}", ceiling.tricks())));
    Some(match cheapest.filter(|bid| bid.tricks() <= ceiling.tricks()) {
        Some(bid) => (Move::Bid(bid), "The cheapest bid in its suit is within its ceiling"),
        None => (Move::Pass, "Any bid in its suit would be above its ceiling"),
    })
}

/// The highest card of each suit that has not gone in an earlier trick.
fn master(view: &View<'_>, suit: Suit) -> Option<Card> {
    (CardSet::DECK - view.gone()).in_suit(suit).iter().next_back()
}

fn lead(view: &View<'_>, steps: &mut Steps) -> (Option<Card>, &'static str) {
    let hand = view.hand();
    let masters = hand & Suit::ALL.into_iter().filter_map(|suit| master(view, suit)).collect();
    if ask(steps, HAS_MASTER, !masters.is_empty()) {
        return (masters.highest(), "It leads its highest master, a card that nothing left in the suit beats");
    }
    let in_partners = partners_suit(view).map_or(CardSet::EMPTY, |suit| hand.in_suit(suit));
    if ask(steps, HAS_PARTNERS_SUIT, !in_partners.is_empty()) {
        return (in_partners.lowest(), "With no master, it leads low in partner's suit");
    }
    steps.note(|| Step::Asked(HAS_NEITHER, true));
    (hand.lowest(), "With no master and none of partner's suit, it leads its lowest card")
}

fn follow(view: &View<'_>, wins_high: bool, steps: &mut Steps) -> Option<(Option<Card>, &'static str)> {
    let (hand, led, place) = (view.hand(), view.suit_led()?, view.trick().len() + 1);
    let (of_suit, trumps) = (hand.in_suit(led), view.trumps_in(hand));
    // It treats trumps as face down under either rule.
    let face_up = view.plain_in_trick();
    let trumps_played = view.trumps_in_trick();
    let partners = view.in_trick().nth_back(1);
    let top = face_up.in_suit(led).iter().next_back();
    let winners = || top.map_or(of_suit, |top| of_suit.between(top.rank(), Rank::ACE)).iter();
    let partner_holds = partners.is_some_and(|partners| match (place, trumps_played) {
        (3, 0) => partners.card == master(view, led),
        (4, 0) => partners.card == top,
        (4, 1) => Some(partners.suit) == view.trumps(),
        _ => false,
    });
    let lowest = of_suit.iter().next();

    Some(if ask(steps, PARTNER_HOLDS, partner_holds) {
        (lowest.or((hand - trumps).lowest()).or(hand.lowest()), "Partner holds the trick, so it plays low")
    } else if ask(steps, IS_VOID, of_suit.is_empty()) {
        match place {
            _ if trumps.is_empty() => (hand.lowest(), "It can neither follow nor trump, so it throws its lowest card"),
            2 => (trumps.lowest(), "It cannot follow, and in second place it trumps low"),
            _ => (trumps.highest(), "It cannot follow, and late in the trick it trumps high"),
        }
    } else if ask(steps, IS_TRUMPED, Some(led) != view.trumps() && trumps_played > 0) {
        (lowest, "The trick has been trumped, so it plays low")
    } else if ask(steps, IS_UNSURE, place == 2 || place == 4 && trumps_played > 0) {
        match master(view, led).filter(|&card| hand.contains(card)) {
            None => (lowest, "It cannot be sure of winning without the master, so it plays low"),
            master => (master, "It holds the suit's master, and plays it"),
        }
    } else if ask(steps, IS_THIRD, place == 3) {
        match winners().next_back() {
            None => (lowest, "Third, and unable to beat the face-up cards, it plays low"),
            highest => (highest, "Third, it plays its highest, which beats every face-up card"),
        }
    } else {
        steps.note(|| Step::Asked(if wins_high { IS_LAST_HIGH } else { IS_LAST }, true));
        match winners().next() {
            None => (lowest, "Last, and unable to win, it plays low"),
            Some(_) if wins_high => (winners().next_back(), "Last, it wins with its highest"),
            cheapest => (cheapest, "Last, it wins as cheaply as it can"),
        }
    })
}

pub const MUST_OPEN: Maxim = maxim("Is it the dealer, who must open?", "Must it open?", "bid its strongest suit");
pub const HOLDS_BID: Maxim = maxim("Does its own side hold the last bid?", "Is the last bid its side's?", "pass");
pub const CANNOT_SUPPORT: Maxim = maxim(
    "Has partner bid a suit that is neither its strongest nor its longest?",
    "Is partner's suit poor here?",
    "pass",
);
pub const MAY_BID: Maxim = maxim("Is it free to bid, then?", "Otherwise", "bid up to its ceiling");
pub const BIDDING: &[Maxim] = &[MUST_OPEN, HOLDS_BID, CANNOT_SUPPORT, MAY_BID];
const MUST_OPEN_LONGEST: Maxim = Maxim { deed: "bid its longest suit", ..MUST_OPEN };
const BIDDING_LONGEST: &[Maxim] = &[MUST_OPEN_LONGEST, HOLDS_BID, CANNOT_SUPPORT, MAY_BID];

pub const HAS_MASTER: Maxim =
    maxim("Does it hold a master, the highest card left in a suit?", "Has it a master?", "lead the highest");
pub const HAS_PARTNERS_SUIT: Maxim =
    maxim("Does it hold a card of the suit that partner bid?", "Has it partner's suit?", "lead low in it");
pub const HAS_NEITHER: Maxim = maxim("Has it neither, then?", "Otherwise", "lead its lowest card");
pub const LEADING: &[Maxim] = &[HAS_MASTER, HAS_PARTNERS_SUIT, HAS_NEITHER];

pub const PARTNER_HOLDS: Maxim = maxim("Is partner sure of the trick?", "Is partner sure of it?", "play low");
pub const IS_VOID: Maxim = maxim("Is it out of the suit led?", "Is it out of the suit?", "trump if it can");
pub const IS_TRUMPED: Maxim = maxim("Has a plain suit been trumped?", "Has it been trumped?", "play low");
pub const IS_UNSURE: Maxim =
    maxim("Is it second, or fourth with trumps led?", "Second, or trumps led?", "play a master, or low");
pub const IS_THIRD: Maxim = maxim("Is it third?", "Is it third?", "go high if that wins");
pub const IS_LAST: Maxim = maxim("Is it last, then?", "Otherwise", "win cheaply if it can");
pub const FOLLOWING: &[Maxim] = &[PARTNER_HOLDS, IS_VOID, IS_TRUMPED, IS_UNSURE, IS_THIRD, IS_LAST];
const IS_LAST_HIGH: Maxim = Maxim { deed: "go high if that wins", ..IS_LAST };
const FOLLOWING_HIGH: &[Maxim] = &[PARTNER_HOLDS, IS_VOID, IS_TRUMPED, IS_UNSURE, IS_THIRD, IS_LAST_HIGH];
