use engine::Game;
use engine::Outcome;
use engine::Played;
use engine::Seat;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::Suit;
use engine::text::capitalised;
use engine::text::count;
use engine::text::list;
use engine::text::signed;
use table::Ending;
use table::Sheet;
use table::SheetRow;
use table::Wording;
use table::Words;

use super::Bid;
use super::Contract;
use super::Move;
use super::SEATS;
use super::Truf;
use super::View;
use super::events::Event;
use super::partner;
use super::side;
use super::side_of;

type Scene<'a> = table::SceneOf<'a, Truf>;

/// Trumps come first, and the colours alternate.
pub fn in_order(view: &View<'_>, cards: CardSet) -> Vec<Card> {
    let mut suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    if let Some(trumps_at) = suits.iter().position(|&suit| Some(suit) == view.trumps()) {
        suits.rotate_left(trumps_at);
    }
    suits.into_iter().flat_map(|suit| cards.in_suit(suit).iter().rev()).collect()
}

fn bid_name(scene: &Scene<'_>, bid: Bid) -> String {
    match scene.wording {
        Wording::Symbols => bid.face(),
        Wording::Spoken => format!("{} {}", bid.tricks(), bid.trumps().map_or("no trump", Suit::name)),
    }
}

fn contract_text(scene: &Scene<'_>, contract: &Contract) -> String {
    let stake = match contract.stake {
        1 => "",
        2 => ", doubled",
        _ => ", redoubled",
    };
    format!("{} by {}{stake}", bid_name(scene, contract.bid), scene.whom(contract.declarer))
}

/// `You and Budi`.
fn side_name(scene: &Scene<'_>, seat: Seat) -> String {
    let first = if scene.is_you(partner(seat)) { partner(seat) } else { seat };
    format!("{} and {}", scene.name(first), scene.name(partner(first)))
}

fn card_or_trump(scene: &Scene<'_>, card: Option<Card>) -> String {
    card.map_or("a trump, face down".into(), |card| scene.card(card))
}

fn standing(scene: &Scene<'_>) -> String {
    let points = scene.latest_standing().carry;
    let us = side(scene.viewer());
    let to = if scene.wording == Wording::Spoken { " to " } else { "–" };
    let pair = |points: [u64; 2]| format!("{}{to}{}", points[us], points[1 - us]);
    format!("Big points {}, small points {}.", pair(points.big), pair(points.small))
}

impl Words for Truf {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    fn title(scene: &Scene<'_>) -> String {
        let deal = scene.deal_of(scene.rules.rounds.0);
        match scene.view.contract() {
            _ if scene.wording == Wording::Spoken => deal,
            Some(contract) if !scene.view.is_bidding() => format!("{deal} · {}", contract_text(scene, &contract)),
            _ => format!("{deal} · auction"),
        }
    }

    fn task(scene: &Scene<'_>) -> String {
        let view = &scene.view;
        let task = match (view.contract(), view.suit_led()) {
            (None, _) => "open with a bid of 7, in a suit or no trump".into(),
            (Some(contract), _) if view.is_bidding() => {
                let others =
                    view.auction().calls().filter(|call| !matches!(call, Move::Bid(_))).map(|call| call.to_string());
                let higher =
                    view.auction().cheapest(None).map(|_| format!("bid above {}", bid_name(scene, contract.bid)));
                list(higher.into_iter().chain(others), "or")
            }
            (_, None) => "lead any card".into(),
            (_, Some(suit)) if view.hand().in_suit(suit).is_empty() => {
                format!("you have no {}, so play any card", suit.name())
            }
            (_, Some(suit)) if scene.wording == Wording::Spoken => {
                let ranks = view.playable().iter().rev().map(|card| card.rank().name());
                format!("follow {} with the {}", suit.name(), list(ranks, "or"))
            }
            (_, Some(suit)) => format!("follow {}", suit.name()),
        };
        match view.trumps() {
            Some(suit) => format!("{}: {task}. Trumps are {}.", scene.your_turn(), suit.name()),
            None => format!("{}: {task}.", scene.your_turn()),
        }
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> String {
        match choice {
            Move::Bid(bid) => format!("bid {}", bid_name(scene, bid)),
            Move::Play(card) => format!("play {}", scene.card(card)),
            call => call.to_string(),
        }
    }

    /// Of the bids, only the cheapest in each suit, as there may be 34.
    fn options(scene: &Scene<'_>) -> Vec<String> {
        let is_worth_saying = |choice: &Move| match *choice {
            Move::Bid(bid) => scene.view.auction().cheapest(bid.trumps()) == Some(bid),
            _ => true,
        };
        Self::legal(&scene.view).into_iter().filter(is_worth_saying).map(|choice| Self::phrase(scene, choice)).collect()
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> String {
        match *event {
            Event::Called(seat, Move::Bid(bid)) => format!("{} {}.", scene.says(seat, "bid"), bid_name(scene, bid)),
            Event::Called(seat, call) => format!("{}.", scene.says(seat, &call.to_string())),
            Event::Contracted(contract) => {
                let defender = contract.declarer.left(SEATS);
                format!(
                    "The contract is {}. {} need {} tricks, and the others {}.",
                    contract_text(scene, &contract),
                    side_name(scene, contract.declarer),
                    contract.needs(contract.declarer),
                    contract.needs(defender)
                )
            }
            Event::Led(seat, card) => format!("{} {}.", scene.says(seat, "lead"), card_or_trump(scene, card)),
            Event::Followed(seat, card) => format!("{} {}.", scene.says(seat, "play"), card_or_trump(scene, card)),
            Event::TurnedUp(seat, card) => {
                format!("{} trump was {}.", capitalised(&scene.whose(seat)), scene.card(card))
            }
            Event::TrickWon { seat, tricks, needs } => {
                format!(
                    "{} the trick. {} have {tricks}, and need {needs}.",
                    scene.says(seat, "take"),
                    side_name(scene, seat)
                )
            }
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        scene.view.hand_of(seat).map(|hand| in_order(&scene.view, hand))
    }

    fn position(scene: &Scene<'_>) -> Vec<String> {
        let view = &scene.view;
        let sides = [scene.viewer(), scene.viewer().left(SEATS)];
        let mut lines = vec![format!("{} play against {}.", side_name(scene, sides[0]), side_name(scene, sides[1]))];
        match view.contract() {
            None => lines.push("Nobody has bid yet.".into()),
            Some(contract) if view.is_bidding() => {
                lines.push(format!("The last bid is {}.", contract_text(scene, &contract)));
            }
            Some(contract) => {
                lines.push(format!("The contract is {}.", contract_text(scene, &contract)));
                for seat in sides {
                    let tricks = count(view.tricks_won(seat), "trick");
                    lines.push(format!("{} have {tricks}, and need {}.", side_name(scene, seat), contract.needs(seat)));
                }
                for (seat, seen) in view.trick() {
                    lines.push(format!("{} played {}.", scene.name(seat), card_or_trump(scene, seen.card())));
                }
            }
        }
        lines
    }

    fn details(scene: &Scene<'_>) -> Vec<String> {
        let view = &scene.view;
        let each = |moves: &[Played<Move>]| {
            let told = |made: &Played<Move>| match made.choice {
                Move::Play(card) => format!("{}, {}", scene.name(made.seat), scene.card(card)),
                call => format!("{}, {}", scene.name(made.seat), Self::phrase(scene, call)),
            };
            moves.iter().map(told).collect::<Vec<_>>().join("; ")
        };
        let mut lines = Vec::new();
        if !view.calls().is_empty() {
            lines.push(format!("The auction: {}.", each(view.calls())));
        }
        if let Some((trick, taker)) = view.finished_tricks().last().zip(view.last_taker()) {
            lines.push(format!("The last trick: {}. {} took it.", each(trick), scene.name(taker)));
        }
        for suit in Suit::ALL.into_iter().rev().filter(|&suit| !view.gone().in_suit(suit).is_empty()) {
            let ranks = view.gone().in_suit(suit).iter().rev().map(|card| card.rank().name());
            lines.push(format!("{} gone: {}.", capitalised(suit.name()), list(ranks, "and")));
        }
        lines
    }

    fn score(scene: &Scene<'_>) -> String {
        format!("{} against the others. {}", side_name(scene, scene.viewer()), standing(scene))
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let view = &scene.view;
        let row = |seat: Seat| SheetRow {
            seats: side_of(seat),
            cards: Vec::new(),
            figures: [view.tricks_won(seat).to_string(), signed(outcome.scores[seat])],
        };
        let result = view.contract().map(|contract| {
            let verdict = if outcome.winners.contains(contract.declarer) { "made" } else { "defeated" };
            let tricks = count(view.tricks_won(contract.declarer), "trick");
            format!("{}: {verdict}, with {tricks}.", contract_text(scene, &contract))
        });
        let sheet = Sheet {
            columns: ["tricks", "score"],
            rows: vec![row(scene.viewer()), row(scene.viewer().left(SEATS))],
            notes: result.into_iter().chain([standing(scene)]).collect(),
        };
        Ending { summary: format!("{} the deal.", scene.they(outcome.winners, "win")), sheet: Some(sheet) }
    }
}
