//! What happens at the table, and the sentences for it.

use crate::bids::worth;
use crate::rules::Scoring;
use crate::{Contract, Move, TrufSolo, View};
use engine::cards::Card;
use engine::text::{Text, count, signed};
use engine::{Outcome, Seat, text};
use table::{Ending, Events, Pacing, Study, Words};
use tricks::words::TrickEvent;

pub type Scene<'a> = table::SceneOf<'a, TrufSolo>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// With the card, if it may be seen.
    BidLaid(Seat, Option<Card>),
    BidShown(Seat, Card),
    /// `up` or `down`.
    Said(Seat, Move),
    Contracted(Contract),
    Trick(TrickEvent),
    /// With the tricks that the seat now has, and its bid.
    TrickWon {
        seat: Seat,
        tricks: usize,
        bid: i64,
    },
}

impl Events for TrufSolo {
    type Event = Event;

    fn move_events(before: &View<'_>, scene: &Scene<'_>) -> Vec<Event> {
        let view = &scene.view;
        let Some((seat, _)) = view.moves().next_back() else { return Vec::new() };
        match (before.contract(), view.contract()) {
            (_, None) => vec![Event::BidLaid(seat, view.bid_card(seat))],
            (None, Some(contract)) => {
                let shown = scene.all_seats().filter_map(|seat| Some(Event::BidShown(seat, view.bid_card(seat)?)));
                [Event::BidLaid(seat, None)].into_iter().chain(shown).chain([Event::Contracted(contract)]).collect()
            }
            (Some(level), Some(contract)) if level.is_level() => {
                vec![
                    Event::Said(seat, if contract.is_high() { Move::Up } else { Move::Down }),
                    Event::Contracted(contract),
                ]
            }
            (_, Some(contract)) => {
                let (events, taker) = tricks::words::events(before, view);
                let won = |seat: Seat| Event::TrickWon {
                    seat,
                    tricks: view.tricks_won(seat),
                    bid: contract.bids[seat.index()],
                };
                events.into_iter().map(Event::Trick).chain(taker.map(won)).collect()
            }
        }
    }
}

impl Pacing for TrufSolo {
    fn beats(view: &View<'_>, _: bool) -> u32 {
        if view.contract().is_some() && view.suit_led().is_none() { 3 } else { 1 }
    }
}

impl Study for TrufSolo {}

/// A bid, which may be −1.
pub fn bid_text(bid: i64) -> String {
    if bid < 0 { signed(bid) } else { bid.to_string() }
}

/// `no tricks`, `1 trick`.
pub fn tricks_bid_by(card: Card) -> String {
    if worth(card) == 0 { "no tricks".into() } else { count(worth(card) as usize, "trick") }
}

/// What every seat plays for.
pub fn aim(scene: &Scene<'_>, contract: &Contract) -> &'static str {
    match scene.rules.scoring {
        Scoring::Exact => "make your bid",
        Scoring::Difference if contract.is_high() => "take tricks",
        Scoring::Difference => "avoid tricks",
    }
}

pub fn kind_of_game(contract: &Contract) -> &'static str {
    if contract.is_high() { "high game" } else { "low game" }
}

pub fn contract_text(scene: &Scene<'_>, contract: &Contract) -> Text {
    let (trumps, total) = (contract.trumps.name(), contract.total());
    if contract.is_level() {
        return text!(
            "Trumps are {trumps}. The bids add up to 13, so {} must say up or down.",
            scene.whom(contract.top_bidder)
        );
    }
    text!(
        "Trumps are {trumps}. The bids add up to {total}, so it is a {}: {}.",
        kind_of_game(contract),
        aim(scene, contract)
    )
}

fn tricks_against_bids(scene: &Scene<'_>, contract: &Contract) -> Text {
    let figures = |seat: Seat| format!("{} of {}", scene.view.tricks_won(seat), bid_text(contract.bids[seat.index()]));
    text!("Tricks, against the bid: {}.", scene.each_seat(figures))
}

impl Words for TrufSolo {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    fn title(scene: &Scene<'_>) -> Vec<Text> {
        let contract = scene.view.contract().filter(|contract| !contract.is_level());
        vec![scene.deal_of(scene.rules.rounds.0).into(), contract.as_ref().map_or("bids", kind_of_game).into()]
    }

    fn task(scene: &Scene<'_>) -> Text {
        let view = &scene.view;
        match view.contract() {
            None => text!(
                "{}: bid with a card. An ace is 1 trick, 2 to 10 their number, and a picture none.",
                scene.your_turn()
            ),
            Some(contract) if contract.is_level() => {
                text!("{}: up adds 1 to every bid, for a high game. Down takes 1 off.", scene.your_turn())
            }
            Some(_) if view.playable() == view.hand() => tricks::words::task(scene, view, "lead any card"),
            Some(_) => tricks::words::task(scene, view, "lead any card but a trump"),
        }
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> Text {
        match choice {
            Move::Bid(card) => text!("bid {}", scene.card(card)),
            Move::Play(card) => text!("play {}", scene.card(card)),
            Move::Up | Move::Down => text!("go {choice}"),
        }
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> Text {
        match *event {
            Event::BidLaid(seat, None) => text!("{} a bid face down.", scene.says(seat, "lay")),
            Event::BidLaid(seat, Some(card)) => text!("{} {} face down.", scene.says(seat, "lay"), scene.card(card)),
            Event::BidShown(seat, card) => {
                text!("{} {}, with {}.", scene.says(seat, "bid"), tricks_bid_by(card), scene.card(card))
            }
            Event::Said(seat, choice) => text!("{} {choice}.", scene.says(seat, "say")),
            Event::Contracted(contract) => contract_text(scene, &contract),
            Event::Trick(event) => tricks::words::tell(scene, event),
            Event::TrickWon { seat, tricks, bid } => {
                text!("{} the trick: {tricks} taken, on a bid of {}.", scene.says(seat, "take"), bid_text(bid))
            }
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        scene.view.hand_of(seat).map(|hand| scene.view.in_order(hand))
    }

    fn position(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let Some(contract) = view.contract() else {
            let laid = scene.all_seats().filter(|&seat| view.has_bid(seat));
            let lines: Vec<Text> =
                laid.map(|seat| Self::tell(scene, &Event::BidLaid(seat, view.bid_card(seat)))).collect();
            return if lines.is_empty() { vec!["Nobody has bid yet.".into()] } else { lines };
        };
        let tricks = tricks_against_bids(scene, &contract);
        [vec![contract_text(scene, &contract), tricks], tricks::words::this_trick(scene, view)].concat()
    }

    fn details(scene: &Scene<'_>) -> Vec<Text> {
        let shown = |seat| Some(text!("{} bid with {}.", scene.name(seat), scene.card(scene.view.bid_card(seat)?)));
        let bids = scene.all_seats().filter(|_| scene.view.contract().is_some()).filter_map(shown);
        bids.chain(tricks::words::details(scene, &scene.view)).collect()
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let mut sheet = scene.sheet(outcome, |_| Vec::new());
        if let Some(contract) = scene.view.contract() {
            sheet.notes.push(text!("A {}. {}", kind_of_game(&contract), tricks_against_bids(scene, &contract)));
        }
        Ending::naming_winners(scene, outcome, sheet)
    }
}
