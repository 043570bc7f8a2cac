//! What happens at the table, and the sentences for it.

use crate::{Contract, Move, SEATS, Truf, View, open_cards, partner, side, side_of};
use engine::cards::Card;
use engine::text::{Text, count, signed};
use engine::{Deal, Game, Outcome, Played, Seat, text};
use table::{Comparison, Ending, Events, FindSlip, Pacing, SceneOf, Sheet, SheetRow, Study, Wording, Words};
use tricks::words::TrickEvent;

type Scene<'a> = table::SceneOf<'a, Truf>;

fn contract_text(scene: &Scene<'_>, contract: &Contract) -> Text {
    let stake = match contract.stake {
        1 => "",
        2 => ", doubled",
        _ => ", redoubled",
    };
    text!("{} by {}{stake}", contract.bid.face(), scene.whom(contract.declarer))
}

/// `You and Budi`.
fn side_name(scene: &Scene<'_>, seat: Seat) -> String {
    let first = if scene.is_you(partner(seat)) { partner(seat) } else { seat };
    format!("{} and {}", scene.name(first), scene.name(partner(first)))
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

    fn title(scene: &Scene<'_>) -> Vec<Text> {
        let deal = scene.deal_of(scene.rules.rounds.0).into();
        match scene.view.contract() {
            _ if scene.wording == Wording::Spoken => vec![deal],
            Some(contract) if !scene.view.is_bidding() => vec![deal, contract_text(scene, &contract)],
            _ => vec![deal, "auction".into()],
        }
    }

    fn task(scene: &Scene<'_>) -> Text {
        let view = &scene.view;
        let task = match view.contract() {
            _ if !view.is_bidding() => return tricks::words::task(scene, view, "lead any card"),
            None => "open with a bid of 7, in a suit or no trump".into(),
            Some(contract) => {
                let others =
                    view.auction().calls().filter(|call| !matches!(call, Move::Bid(_))).map(|call| text!("{call}"));
                let higher = view.auction().cheapest(None).map(|_| text!("bid above {}", contract.bid.face()));
                Text::list(higher.into_iter().chain(others), "or")
            }
        };
        text!("{}: {task}.", scene.your_turn())
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> Text {
        match choice {
            Move::Bid(bid) => text!("bid {}", bid.face()),
            Move::Play(card) => text!("play {}", scene.card(card)),
            call => call.to_string().into(),
        }
    }

    /// Of the bids, only the cheapest in each suit, as there may be 34.
    fn options(scene: &Scene<'_>) -> Vec<Text> {
        let is_worth_saying = |choice: &Move| match *choice {
            Move::Bid(bid) => scene.view.auction().cheapest(bid.trumps()) == Some(bid),
            _ => true,
        };
        Self::legal(&scene.view).into_iter().filter(is_worth_saying).map(|choice| Self::phrase(scene, choice)).collect()
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> Text {
        match *event {
            Event::Called(seat, Move::Bid(bid)) => text!("{} {}.", scene.says(seat, "bid"), bid.face()),
            Event::Called(seat, call) => text!("{}.", scene.says(seat, &call.to_string())),
            Event::Contracted(contract) => {
                let defender = contract.declarer.left(SEATS);
                text!(
                    "The contract is {}. {} need {} tricks, and the others {}.",
                    contract_text(scene, &contract),
                    side_name(scene, contract.declarer),
                    contract.needs(contract.declarer),
                    contract.needs(defender)
                )
            }
            Event::Trick(event) => tricks::words::tell(scene, event),
            Event::TrickWon { seat, tricks, needs } => {
                text!(
                    "{} the trick. {} have {tricks}, and need {needs}.",
                    scene.says(seat, "take"),
                    side_name(scene, seat)
                )
            }
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        scene.view.hand_of(seat).map(|hand| scene.view.in_order(hand))
    }

    fn position(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let sides = [scene.viewer(), scene.viewer().left(SEATS)];
        let mut lines = vec![text!("{} play against {}.", side_name(scene, sides[0]), side_name(scene, sides[1]))];
        match view.contract() {
            None => lines.push("Nobody has bid yet.".into()),
            Some(contract) if view.is_bidding() => {
                lines.push(text!("The last bid is {}.", contract_text(scene, &contract)));
            }
            Some(contract) => {
                lines.push(text!("The contract is {}.", contract_text(scene, &contract)));
                for seat in sides {
                    let tricks = count(view.tricks_won(seat), "trick");
                    lines.push(text!("{} have {tricks}, and need {}.", side_name(scene, seat), contract.needs(seat)));
                }
                lines.extend(tricks::words::this_trick(scene, view));
            }
        }
        lines
    }

    fn details(scene: &Scene<'_>) -> Vec<Text> {
        let calls = scene.view.calls();
        let told = |call: &Played<Move>| text!("{}, {}", scene.name(call.seat), Self::phrase(scene, call.choice));
        let auction = (!calls.is_empty()).then(|| text!("The auction: {}.", Text::join(calls.iter().map(told), "; ")));
        auction.into_iter().chain(tricks::words::details(scene, &scene.view)).collect()
    }

    fn score(scene: &Scene<'_>) -> Text {
        text!("{} against the others. {}", side_name(scene, scene.viewer()), standing(scene))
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
            text!("{}: {verdict}, with {tricks}.", contract_text(scene, &contract))
        });
        let sheet = Sheet {
            columns: ["tricks", "score"],
            rows: vec![row(scene.viewer()), row(scene.viewer().left(SEATS))],
            notes: result.into_iter().chain([standing(scene).into()]).collect(),
        };
        Ending::naming_winners(scene, outcome, sheet)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Called(Seat, Move),
    Contracted(Contract),
    Trick(TrickEvent),
    /// With the tricks that its side now has, and those that it needs.
    TrickWon {
        seat: Seat,
        tricks: usize,
        needs: usize,
    },
}

impl Events for Truf {
    type Event = Event;

    fn move_events(before: &View<'_>, scene: &SceneOf<'_, Self>) -> Vec<Event> {
        let view = &scene.view;
        let Some(contract) = view.contract() else { return Vec::new() };
        if let Some(call) = view.calls().last().filter(|_| before.is_bidding()) {
            let contracted = (!view.is_bidding()).then_some(Event::Contracted(contract));
            return [Event::Called(call.seat, call.choice)].into_iter().chain(contracted).collect();
        }
        let (events, taker) = tricks::words::events(before, view);
        let won =
            taker.map(|seat| Event::TrickWon { seat, tricks: view.tricks_won(seat), needs: contract.needs(seat) });
        events.into_iter().map(Event::Trick).chain(won).collect()
    }
}

impl Pacing for Truf {
    fn beats(view: &View<'_>, _: bool) -> u32 {
        if !view.is_bidding() && view.suit_led().is_none() { 3 } else { 1 }
    }
}

impl Study for Truf {
    const HINDSIGHT: Option<fn(&Deal<Self>) -> Comparison> =
        Some(|deal| Comparison { heading: open_cards::contract_result(deal), rows: Vec::new() });
    const SLIP: Option<FindSlip<Self>> = Some(open_cards::greatest_slip);
}
