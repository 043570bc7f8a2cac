//! Bids by a formula on its points, and plays by the first maxim that applies.

use super::points;
use crate::{
    cards::{Card, CardSet, Suit},
    engine::Mind,
    games::truf::{Move, View, partner, side},
};

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    if view.is_bidding() {
        return call(view, mind);
    }
    let (card, reason) = if view.suit_led().is_none() { lead(view, mind) } else { follow(view, mind)? };
    mind.explain(|why| why.summary = format!("{reason}."));
    mind.trace(|| format!("So it plays {}.", crate::cards::faces(card)));
    card.map(Move::Play)
}

fn partners_suit(view: &View<'_>) -> Option<Suit> {
    let calls = view.calls().iter().rev().filter(|call| call.seat == partner(view.seat()));
    calls.filter_map(|call| if let Move::Bid(bid) = call.choice { bid.trumps() } else { None }).next()
}

/// Asks one of the bot's questions, and notes it for whoever follows the working.
fn ask(mind: &mut Mind<'_>, question: &'static str, answer: bool) -> bool {
    mind.trace(|| format!("{question} {}", if answer { "Yes." } else { "No." }));
    answer
}

fn call(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let (hand, theirs) = (view.hand(), partners_suit(view));
    let measures = Suit::ALL.map(|suit| (points(hand.in_suit(suit)), hand.in_suit(suit).len(), suit));
    let (.., strongest) = measures.into_iter().max()?;
    let (.., longest) = measures.into_iter().max_by_key(|&(points, cards, suit)| (cards, points, suit))?;
    mind.explain(|why| {
        why.row(false, "   points  cards");
        for &(points, cards, suit) in measures.iter().rev() {
            why.row(suit == strongest, format!("{}{points:>8}{cards:>7}", suit.symbol()));
        }
    });
    mind.trace(|| {
        format!(
            "It has {} points. Its strongest suit is {}, and its longest {}.",
            points(hand),
            strongest.name(),
            longest.name()
        )
    });

    let suit = theirs.unwrap_or(strongest);
    let (call, reason) = if ask(mind, "Is it the dealer, who must open?", view.contract().is_none()) {
        (Move::Bid(view.auction().cheapest(Some(strongest))?), "The dealer opens with 7 of the strongest suit")
    } else if ask(mind, "Does its own side hold the last bid?", side(view.contract()?.declarer) == side(view.seat())) {
        (Move::Pass, "Its own side holds the last bid")
    } else if ask(
        mind,
        "Has partner bid a suit that is neither its strongest nor its longest?",
        suit != strongest && suit != longest,
    ) {
        (Move::Pass, "Partner's suit is neither its strongest nor its longest")
    } else {
        let (length, support) = (hand.in_suit(suit).len(), usize::from(theirs.is_some()));
        let limit = (20 + 3 * points(hand) + 5 * length) / 10 + support;
        mind.trace(|| {
            format!(
                "Its limit in {} is (20 + 3 × {} + 5 × {length}) / 10 + {support} = {limit}.",
                suit.name(),
                points(hand)
            )
        });
        mind.explain(|why| why.row(false, format!("Limit in {}: {limit}", suit.symbol())));
        match view.auction().cheapest(Some(suit)).filter(|bid| bid.tricks() <= limit) {
            Some(bid) => (Move::Bid(bid), "The cheapest bid in its suit is within its limit"),
            None => (Move::Pass, "Any bid in its suit would be above its limit"),
        }
    };
    mind.explain(|why| why.summary = format!("{reason}."));
    Some(call)
}

/// The highest card of each suit that has not gone in an earlier trick.
fn master(view: &View<'_>, suit: Suit) -> Option<Card> {
    (CardSet::DECK - view.gone()).in_suit(suit).iter().next_back()
}

fn lead(view: &View<'_>, mind: &mut Mind<'_>) -> (Option<Card>, &'static str) {
    let hand = view.hand();
    let masters = hand & Suit::ALL.into_iter().filter_map(|suit| master(view, suit)).collect();
    if ask(mind, "Does it hold a master, the highest card left in a suit?", !masters.is_empty()) {
        return (masters.highest(), "It leads its highest master, a card that nothing left in the suit beats");
    }
    let in_partners = partners_suit(view).map_or(CardSet::EMPTY, |suit| hand.in_suit(suit));
    if ask(mind, "Does it hold a card of partner's suit?", !in_partners.is_empty()) {
        return (in_partners.lowest(), "With no master, it leads low in partner's suit");
    }
    (hand.lowest(), "With no master and none of partner's suit, it leads its lowest card")
}

fn follow(view: &View<'_>, mind: &mut Mind<'_>) -> Option<(Option<Card>, &'static str)> {
    let (hand, led, place) = (view.hand(), view.suit_led()?, view.trick().len() + 1);
    let (of_suit, trumps) = (hand.in_suit(led), view.trumps().map_or(CardSet::EMPTY, |suit| hand.in_suit(suit)));
    // It treats trumps as face down under either rule.
    let (mut face_up, mut trumps_played, mut partners_card, mut partner_trumped) = (CardSet::EMPTY, 0, None, false);
    for (seat, seen) in view.trick() {
        let is_trump = seen.suit() == view.trumps();
        let card = seen.card().filter(|_| !is_trump);
        trumps_played += usize::from(is_trump);
        face_up = card.into_iter().fold(face_up, |cards, card| cards | card);
        if seat == partner(view.seat()) {
            partners_card = card;
            partner_trumped = is_trump;
        }
    }
    let top = face_up.in_suit(led).iter().next_back();
    let winners = || of_suit.iter().filter(|card| Some(card.rank()) > top.map(Card::rank));
    let partner_holds = match (place, trumps_played) {
        (3, 0) => partners_card == master(view, led),
        (4, 0) => partners_card == top,
        (4, 1) => partner_trumped,
        _ => false,
    };
    let lowest = of_suit.iter().next();

    Some(if ask(mind, "Does partner hold the trick?", partner_holds) {
        (lowest.or((hand - trumps).lowest()).or(hand.lowest()), "Partner holds the trick, so it plays low")
    } else if ask(mind, "Is it out of the suit led?", of_suit.is_empty()) {
        match place {
            _ if trumps.is_empty() => (hand.lowest(), "It can neither follow nor trump, so it throws its lowest card"),
            2 => (trumps.lowest(), "It cannot follow, and in second place it trumps low"),
            _ => (trumps.highest(), "It cannot follow, and late in the trick it trumps high"),
        }
    } else if ask(mind, "Has a plain suit been trumped?", Some(led) != view.trumps() && trumps_played > 0) {
        (lowest, "The trick has been trumped, so it plays low")
    } else if ask(mind, "Is it second, or fourth with trumps led?", place == 2 || place == 4 && trumps_played > 0) {
        let master = master(view, led).filter(|&card| hand.contains(card));
        master.map_or((lowest, "It cannot be sure of winning without the master, so it plays low"), |card| {
            (Some(card), "It holds the suit's master, and plays it")
        })
    } else if ask(mind, "Is it third?", place == 3) {
        winners().next_back().map_or((lowest, "Third, and unable to beat the face-up cards, it plays low"), |card| {
            (Some(card), "Third, it plays its highest, which beats every face-up card")
        })
    } else {
        winners().next().map_or((lowest, "Last, and unable to win, it plays low"), |card| {
            (Some(card), "Last, it wins as cheaply as it can")
        })
    })
}
