mod felt;
mod grid;
mod panel;

use super::{Contract, Move, Truf, View, side, side_of};
use crate::{
    cards::{Card, CardSet, Suit},
    engine::{Outcome, Seat},
    table::{self, Afterword, Ending, Panel, Request, Screen, Sheet, SheetRow, Tabled},
    text::{count, list, signed},
    ui::{Canvas, Fan, HandCursor, Key, KeyMap, Line, Rect},
};

type Scene<'a> = table::Scene<'a, Truf>;

impl Tabled for Truf {
    type Screen = TrufScreen;
}

#[derive(Default)]
pub struct TrufScreen {
    cursor: HandCursor,
    /// The call under the grid's cursor.
    call: Option<Move>,
    shows_last_trick: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize, isize),
    Play,
    Call(Move),
    LastTrick,
}

/// Trumps come first, and the colours alternate.
fn in_order(view: &View<'_>, cards: CardSet) -> Vec<Card> {
    let mut suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let trumps_at = suits.iter().position(|&suit| Some(suit) == view.trumps());
    suits.rotate_left(trumps_at.unwrap_or(0));
    suits.into_iter().flat_map(|suit| cards.in_suit(suit).iter().rev()).collect()
}

fn contract_text(scene: &Scene<'_>, contract: &Contract) -> String {
    let stake = ["", ", doubled", ", redoubled"][contract.stake.ilog2() as usize];
    format!("{} by {}{stake}", contract.bid.face(), scene.name(contract.declarer).replace("You", "you"))
}

/// What a call promises.
fn meaning(view: &View<'_>, call: Move) -> String {
    match call {
        Move::Bid(bid) => {
            let trumps = bid.trumps().map_or("nothing is trumps".into(), |suit| format!("{} are trumps", suit.name()));
            format!("{}: your side takes {} of 13, {trumps}", bid.face(), bid.tricks())
        }
        Move::Double => "double: whoever wins the deal scores twice over".into(),
        Move::Redouble => "redouble: whoever wins the deal scores four times over".into(),
        _ if view.auction().passes == 2 => "pass, which ends the auction; or pick a bid".into(),
        _ => "pass, or pick a bid. You may call again later".into(),
    }
}

impl Screen<Truf> for TrufScreen {
    type Action = Action;

    const GUIDE: &'static str = include_str!("../../../../assets/guides/truf.txt");
    const AFTERWORD: Option<Afterword<Truf>> = Some(super::open_cards::contract_result);

    fn arrive(&mut self, scene: &Scene<'_>) {
        let view = &scene.view;
        self.cursor.settle(&in_order(view, view.hand()), view.playable());
        self.call = view
            .is_bidding()
            .then(|| view.auction().calls().find(|&call| call == Move::Pass).or(view.auction().calls().next()))
            .flatten();
        self.shows_last_trick = false;
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        match choice {
            Move::Play(card) => self.cursor.go_to(&in_order(&scene.view, scene.view.hand()), card),
            call => self.call = Some(call),
        }
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let (mut keys, auction) = (KeyMap::default(), scene.view.auction());
        if scene.is_acting {
            keys.pair(
                [(Key::Left, Action::Step(-1, 0)), (Key::Right, Action::Step(1, 0))],
                if self.call.is_some() { "suit" } else { "move" },
            );
            if self.call.is_some() && auction.contract.is_some() {
                keys.pair([(Key::Up, Action::Step(0, -1)), (Key::Down, Action::Step(0, 1))], "tricks");
            }
            keys.bind(Key::Enter, Action::Play, if self.call.is_some() { "call" } else { "play" });
            for (key, call) in [('p', Move::Pass), ('d', Move::Double), ('d', Move::Redouble)] {
                if self.call.is_some() && auction.judge(call).is_ok() {
                    keys.bind(key, Action::Call(call), call.to_string());
                }
            }
            keys.unlisted('p', Action::Call(Move::Pass));
        }
        if self.shows_last_trick {
            keys.unlisted(Key::Esc, Action::LastTrick);
        }
        if scene.view.last_taker().is_some() {
            keys.bind('t', Action::LastTrick, if self.shows_last_trick { "this trick" } else { "last trick" });
        }
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Request<Truf> {
        let view = &scene.view;
        match (action, self.call) {
            (Action::Call(call), _) | (Action::Play, Some(call)) => return Request::Play(call),
            (Action::Play, None) => {
                return self.cursor.card().map_or(Request::Nothing, |card| Request::Play(Move::Play(card)));
            }
            (Action::Step(across, down), Some(call)) => {
                self.call = Some(grid::step(view.auction(), call, across, down))
            }
            (Action::Step(across, _), None) => self.cursor.step(&in_order(view, view.hand()), view.playable(), across),
            (Action::LastTrick, _) => self.shows_last_trick = !self.shows_last_trick,
        }
        Request::Nothing
    }

    fn click(&mut self, _: &Scene<'_>, spot: usize) -> Request<Truf> {
        match grid::call_at(spot) {
            // The first click on a bid shows what it promises.
            Some(call @ Move::Bid(_)) if self.call != Some(call) => {
                self.call = Some(call);
                Request::Nothing
            }
            call => call.or(Fan::card_at(spot).map(Move::Play)).map_or(Request::Nothing, Request::Play),
        }
    }

    fn title(scene: &Scene<'_>) -> String {
        let stage = scene
            .view
            .contract()
            .filter(|_| !scene.view.is_bidding())
            .map_or("auction".into(), |contract| contract_text(scene, &contract));
        format!("{} · {stage}", scene.deal_of(scene.rules.rounds.0))
    }

    fn prompt(&self, scene: &Scene<'_>) -> String {
        let view = &scene.view;
        let task = match (self.call, view.suit_led()) {
            (Some(call @ Move::Bid(_)), _) => {
                let duty = if view.contract().is_none() { " to open" } else { "" };
                return format!("{}{duty}. {}.", scene.your_turn(), meaning(view, call));
            }
            (Some(call), _) => meaning(view, call),
            (None, None) => "lead any card".into(),
            (None, Some(suit)) if view.hand().in_suit(suit).is_empty() => {
                format!("you have no {}, so play any card", suit.name())
            }
            (None, Some(suit)) => format!("follow {}", suit.name()),
        };
        let trumps = view.trumps().map(|suit| format!(" Trumps are {}.", suit.name()));
        format!("{}: {task}.{}", scene.your_turn(), trumps.unwrap_or_default())
    }

    fn phrase(_: &Scene<'_>, choice: Move) -> String {
        match choice {
            Move::Bid(_) => format!("bid {}", choice.face()),
            Move::Play(_) => format!("play {}", choice.face()),
            call => call.face(),
        }
    }

    fn felt(&self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
        felt::draw(self, scene, canvas, felt);
    }

    fn panel(&self, scene: &Scene<'_>, room: Rect) -> Panel {
        panel::panel(scene, room)
    }

    fn panel_rows(_: u16) -> u16 {
        11
    }

    fn beats(scene: &Scene<'_>) -> u32 {
        if !scene.view.is_bidding() && scene.view.suit_led().is_none() { 3 } else { 1 }
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let (view, points) = (&scene.view, scene.latest_standing().carry);
        let sides = [scene.viewer(), scene.viewer().left(4)];
        let row = |seat: Seat| SheetRow {
            name: list(side_of(seat).iter().map(|seat| scene.name(seat)), "and"),
            cards: Vec::new(),
            figures: [view.tricks_won(seat).to_string(), signed(outcome.scores[seat])],
            has_won: outcome.winners.contains(seat),
        };
        let result = view.contract().map(|contract| {
            let verdict = if outcome.winners.contains(contract.declarer) { "made" } else { "defeated" };
            Line::plain(format!(
                "{}: {verdict}, with {}.",
                contract_text(scene, &contract),
                count(view.tricks_won(contract.declarer), "trick")
            ))
        });
        let [us, them] = sides.map(side);
        let standing = format!(
            "Big points {}–{}, small points {}–{}.",
            points.big[us], points.big[them], points.small[us], points.small[them]
        );
        let sheet = Sheet {
            columns: ["tricks", "score"],
            rows: sides.map(row).into(),
            notes: result.into_iter().chain([Line::plain(standing)]).collect(),
        };
        Ending::on_sheet(format!("{} the deal.", scene.they(outcome.winners, "win")), sheet)
    }
}
