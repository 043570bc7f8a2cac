//! The felt, the panel and the keys.

mod diagram;

use crate::bots::working::GreedyWorking;
use crate::words::{Event, Scene, aim, bid_text, contract_text, kind_of_game, tricks_bid_by};
use crate::{Contract, Move, TrufSolo};
use engine::cards::Card;
use engine::text::{Text, capitalised, signed};
use engine::{Game, Notation, Seat, Working, text};
use felt::parts::sections::lines_left;
use felt::parts::{HandCursor, OwnHand, Ring, other_hand, plate, short_name, totals};
use felt::{Controls, Diagram, Felt, Hit, Ink, Interlude, Key, KeyMap, Line, Rect, Reply, Room, Screen, Section};
use table::{Mode, Stage};
use tricks::screen::{
    Boards, Cross, Moment, bind_last_trick, board, cards_gone, earlier_tricks, last_trick, part_in_trick, place_dealer,
    place_trick, seat_round,
};

/// How long the bids lie face up before they go back to their hands.
const BIDS_SHOWN_BEATS: f32 = 2.5;

#[derive(Clone, Default)]
pub struct SoloControls {
    cursor: HandCursor,
    is_on_down: bool,
    shows_last_trick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(isize),
    Confirm,
    Card(Card),
    Say(Move),
    LastTrick,
}

fn awaits_up_or_down(scene: &Scene<'_>) -> bool {
    scene.view.contract().is_some_and(|contract| contract.is_level())
}

fn move_with(scene: &Scene<'_>, card: Card) -> Move {
    if scene.view.contract().is_none() { Move::Bid(card) } else { Move::Play(card) }
}

impl Controls<TrufSolo> for SoloControls {
    type Action = Action;

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.cursor.settle(&scene.view.in_order(scene.view.hand()), scene.view.playable());
        self.shows_last_trick = false;
    }

    fn readied(&self, scene: &Scene<'_>) -> Option<Move> {
        if awaits_up_or_down(scene) {
            return Some(if self.is_on_down { Move::Down } else { Move::Up });
        }
        self.cursor.card().map(|card| move_with(scene, card))
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        match choice {
            Move::Bid(card) | Move::Play(card) => self.cursor.go_to(&scene.view.in_order(scene.view.hand()), card),
            Move::Up | Move::Down => self.is_on_down = choice == Move::Down,
        }
    }

    fn prompt(&self, scene: &Scene<'_>) -> Option<Text> {
        let Move::Bid(card) = self.readied(scene).filter(|_| scene.is_acting())? else { return None };
        let (tricks, trumps) = (tricks_bid_by(card), card.suit().name());
        Some(text!("{}: {card} bids {tricks}. As the top bid, it makes {trumps} trumps.", scene.your_turn()))
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move").keyboard_only();
            if awaits_up_or_down(scene) {
                keys.bind(Key::Enter, Action::Confirm, "say it").keyboard_only();
                keys.bind(Key::Up, Action::Say(Move::Up), "up");
                keys.bind(Key::Down, Action::Say(Move::Down), "down");
            } else {
                keys.bind(Key::Enter, Action::Confirm, if scene.view.is_bidding() { "bid" } else { "play" });
            }
        }
        bind_last_trick(&mut keys, Action::LastTrick, &scene.view, self.shows_last_trick);
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        let view = &scene.view;
        match action {
            Action::LastTrick => self.shows_last_trick = !self.shows_last_trick,
            _ if !scene.is_acting() => {}
            Action::Step(_) if awaits_up_or_down(scene) => self.is_on_down = !self.is_on_down,
            Action::Step(direction) => self.cursor.step(&view.in_order(view.hand()), view.playable(), direction),
            Action::Confirm => return self.readied(scene).map_or(Reply::Nothing, Reply::Play),
            // The first click on a bid shows what it promises.
            Action::Card(card) if view.contract().is_none() && self.cursor.card() != Some(card) => {
                self.select(scene, Move::Bid(card));
            }
            Action::Card(card) => return Reply::Play(move_with(scene, card)),
            Action::Say(choice) => return Reply::Play(choice),
        }
        Reply::Nothing
    }

    fn click_again(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        if scene.view.contract().is_none() { self.act(scene, action) } else { Reply::Nothing }
    }
}

impl Screen for TrufSolo {
    type Controls = SoloControls;

    fn felt(controls: &SoloControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        let moment = Moment::at_rest(&scene.view, controls.shows_last_trick);
        lay_out(controls, scene, room, moment, scene.view.is_bidding())
    }

    fn interludes(controls: &SoloControls, scene: &Scene<'_>, room: Room<'_>, events: &[Event]) -> Vec<Interlude> {
        match events {
            [Event::BidLaid(..), .., Event::Contracted(contract)] if !contract.is_level() => {
                let felt = lay_out(controls, scene, room, Moment::TurnedUp, true);
                vec![Interlude { felt, beats: BIDS_SHOWN_BEATS, caption: Some(contract_text(scene, contract)) }]
            }
            &[.., Event::TrickWon { seat, .. }] => tricks::screen::interludes(scene, &scene.view, seat, |moment| {
                lay_out(controls, scene, room, moment, false)
            }),
            _ => Vec::new(),
        }
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        Some(working.as_type::<GreedyWorking>()?)
    }

    fn panel(_: &SoloControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        let (view, across) = (&scene.view, room.area.width);
        let mut wanted = vec![Section::new("Score", totals(scene, across)), bids(scene, across)];
        wanted.extend(view.last_taker().map(|_| last_trick(scene, view, across)));
        wanted.extend((!view.is_bidding()).then(|| cards_gone(view, across)));
        let mut sections = Vec::new();
        for section in wanted {
            if usize::from(lines_left(&sections, room.area)) >= section.lines.len() {
                sections.push(section);
            }
        }
        sections.extend(earlier_tricks(scene, view, across, lines_left(&sections, room.area).into()));
        sections
    }
}

/// Each seat's card once they are turned up, and until then what a card bids.
fn bids(scene: &Scene<'_>, across: u16) -> Section {
    let Some(contract) = scene.view.contract() else {
        let crib = [
            ("Ace", "1 trick"),
            ("2 to 10", "their number"),
            ("J, Q, K", "none"),
            ("Sum over 13", "high game"),
            ("Under 13", "low game"),
        ];
        return Section::new("What a card bids", crib.map(|(card, bid)| Line::plain(card).right_in(Ink::Faint, bid)));
    };
    let line = |seat: Seat| {
        let (ink, mark) =
            if seat == contract.top_bidder { (Ink::Accent, "★") } else { (Ink::Seat(seat.index()), "●") };
        let card = engine::cards::faces(scene.view.bid_card(seat));
        let figures = text!("{card:>3}{:>4}", bid_text(contract.bids[seat.index()]));
        Line::plain(short_name(scene, seat, across.saturating_sub(10))).marked(ink, mark).right(figures)
    };
    Section::new(format!("Bids · {} in all", contract.total()), scene.all_seats().map(line))
}

fn lay_out(controls: &SoloControls, scene: &Scene<'_>, room: Room<'_>, moment: Moment, shows_bids: bool) -> Felt {
    let view = &scene.view;
    let (ring, boards) = seat_round(scene, room.area);
    let mut felt = ring.felt(scene.standing.dealer);
    for seat in scene.all_seats() {
        let chair = ring.chair(seat);
        let mut plate = plate(scene, seat, chair.plate, plate_lines(scene, seat, chair.plate, moment));
        plate.is_acting &= !moment.is_passing();
        felt.add(chair.plate, plate.into());
        if seat != scene.viewer() {
            other_hand(
                &mut felt,
                scene,
                seat,
                view.hand_size(seat) - usize::from(shows_bids && view.has_bid(seat)),
                chair.hand,
            );
        }
    }
    place_dealer(&mut felt, scene, &ring);
    if let Some(contract) = view.contract() {
        place_boards(&mut felt, scene, &contract, boards);
    }

    let is_choosing = scene.is_acting() && !moment.is_passing();
    let readied =
        controls.readied(scene).filter(|_| is_choosing).or(scene.intent.filter(|_| scene.mode == Mode::Review));
    let mut hand = OwnHand::of(scene, view.hand_size(scene.viewer()));
    hand.playable = (is_choosing && !view.is_bidding()).then(|| view.playable());
    hand.picked = readied.map(|choice| TrufSolo::cards(view, choice)).unwrap_or_default();
    hand.cursor = hand.picked.single();
    hand.place(&mut felt, scene, room, ring.hand_size, |card| Hit::of(Action::Card(card)));
    if shows_bids {
        place_bids(&mut felt, scene, &ring, readied.filter(|_| is_choosing && awaits_up_or_down(scene)));
    } else {
        place_trick(&mut felt, scene, view, &ring, moment, boards.pile());
    }
    felt.banner = ring.banner(view.hand_size(scene.viewer()));
    felt
}

/// Each leaves a gap in its hand, to which it goes back. `readied` is the viewer's `up` or `down`.
fn place_bids(felt: &mut Felt, scene: &Scene<'_>, ring: &Ring, readied: Option<Move>) {
    let cross =
        Cross::new(felt, scene, ring, if readied.is_some() { ring.centre } else { tricks::screen::middle(ring) });
    for seat in scene.all_seats().filter(|&seat| scene.view.has_bid(seat)) {
        let card = scene.view.bid_card(seat);
        let key = tricks::screen::key(scene, seat, card, 0);
        felt.remove(key);
        match scene.view.contract().zip(card) {
            Some((contract, card)) => cross.lay_face_up(felt, key, seat, card, seat == contract.top_bidder),
            None => cross.lay_face_down(felt, key, seat, card),
        }
    }
    if readied.is_some() {
        let button =
            |choice: Move| (text!("{choice}").capitalised(), readied == Some(choice), Hit::of(Action::Say(choice)));
        felt.buttons(ring.buttons, TrufSolo::legal(&scene.view).into_iter().map(button).collect());
    }
}

fn place_boards(felt: &mut Felt, scene: &Scene<'_>, contract: &Contract, boards: Boards) {
    let trumps = Line::plain(text!("{} are trumps", contract.trumps));
    let bidder =
        Line::faint("by ").then(Ink::Plain, short_name(scene, contract.top_bidder, boards.room.saturating_sub(3)));
    board(felt, boards.left, "Top bid", [trumps, bidder]);
    let lines = match contract.is_level() {
        true => [Line::new(Ink::Strong, "13 bid"), Line::plain("up or down?")],
        false => [Line::new(Ink::Strong, capitalised(kind_of_game(contract))), Line::heading(aim(scene, contract))],
    };
    board(felt, boards.right, "The game", lines);
}

/// The seat's tricks against its bid, and what it is doing.
fn plate_lines(scene: &Scene<'_>, seat: Seat, area: Rect, moment: Moment) -> Vec<Line> {
    let view = &scene.view;
    let Some(contract) = view.contract() else {
        let status = if scene.turn == Some(seat) {
            "to bid"
        } else if view.has_bid(seat) {
            "has bid"
        } else {
            ""
        };
        return vec![Line::plain(status)];
    };
    let taken = view.tricks_won(seat) - usize::from(moment.is_passing() && view.last_taker() == Some(seat));
    let ink = match contract.score(scene.rules.scoring, seat, taken) {
        _ if contract.is_level() => Ink::Strong,
        1.. => Ink::Good,
        0 => Ink::Strong,
        _ if contract.is_high() && scene.turn.is_some() => Ink::Strong,
        _ => Ink::Bad,
    };
    let tricks = Line::new(ink, format!("{taken} of {}", bid_text(contract.bids[seat.index()])));
    let status = match scene.outcome().filter(|_| scene.stage == Stage::Sheet) {
        Some(outcome) => Line::new(ink, signed(outcome.scores[seat])),
        None if contract.is_level() => Line::default(),
        None => part_in_trick(scene, view, seat, moment),
    };
    if area.height > 2 { vec![tricks, status] } else { vec![tricks] }
}
