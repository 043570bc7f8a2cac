mod diagram;
mod draw;

use crate::rules::Stuck;
use crate::words::{SUITS, in_order, score_name};
use crate::{Move, Seen, Sevens, View, tree};
use engine::cards::{Card, CardSet, Rank, faces};
use engine::text::Text;
use engine::{Working, text};
use felt::parts::sections::DeckChart;
use felt::parts::{HandCursor, short_name, totals};
use felt::{Controls, Diagram, Felt, Ink, Key, KeyMap, Line, Reply, Room, Screen, Section};

type Scene<'a> = table::SceneOf<'a, Sevens>;

fn seen_text(seen: Seen) -> Text {
    match seen {
        Seen::Move(Move::Lay(card)) => card.face(),
        Seen::Move(Move::Close(card)) => text!("closed {card}"),
        Seen::Move(Move::Pass) => "passed".into(),
        Seen::Closed => "closed".into(),
    }
}

/// With so many rows besides one for each card of a hand, the panel has more than the score and the moves.
const ROOMY: usize = 30;

/// The cards that others must lay before this one can be.
fn awaited(scene: &Scene<'_>, card: Card) -> CardSet {
    let way: CardSet = std::iter::successors(tree::parent(card), |&card| tree::parent(card)).collect();
    way - scene.view.laid() - scene.view.hand()
}

fn waits(scene: &Scene<'_>) -> Section {
    let line = |card: Card| {
        let name = Line::new(Ink::Suit(card.suit()), card.face());
        match awaited(scene, card) {
            _ if scene.view.playable().contains(card) => name.right_in(Ink::Good, "can be laid"),
            CardSet::EMPTY => name.right_in(Ink::Faint, "only your own"),
            cards => name.right(faces(in_order(cards))),
        }
    };
    Section::new("What each card waits for", in_order(scene.view.hand()).into_iter().map(line))
}

fn cards_laid(scene: &Scene<'_>, across: u16) -> Section {
    let ranks = Rank::all().cycle().skip(Rank::ACE.index()).take(13).collect();
    let chart =
        DeckChart { suits: SUITS, ranks, gone: scene.view.laid(), hand: scene.view.hand(), others: "still out" };
    Section::new("Cards laid", chart.lines(across))
}

impl Screen for Sevens {
    type Controls = SevensControls;

    fn felt(controls: &SevensControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        draw::lay_out(controls, scene, room)
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        Some(working.as_type::<super::bots::working::SevensWorking>()?)
    }

    fn panel(_: &SevensControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        let across = room.area.width;
        let mut score = totals(scene, across);
        score.extend(scene.view.pot().map(|pot| Line::faint("In the pot").right(pot.to_string())));
        let score = Section::new(score_name(scene), score);
        let latest = scene.view.moves().rev().take(room.area.height.into()).map(|(seat, seen)| {
            let ink = if matches!(seen, Seen::Move(Move::Lay(_))) { Ink::Plain } else { Ink::Faint };
            Line::new(ink, short_name(scene, seat, across - 11)).right(seen_text(seen))
        });
        let latest = Section::new("Latest moves", latest);
        if usize::from(room.area.height) >= ROOMY + 52 / scene.seats() {
            return vec![score, cards_laid(scene, across), waits(scene), latest];
        }
        // A watcher follows the moves, so where only one fits, they do.
        let has_room_for_both = score.height(across) + 3 <= room.area.height;
        if has_room_for_both || scene.is_seated() { vec![score, latest] } else { vec![latest] }
    }
}

#[derive(Clone, Default)]
pub struct SevensControls {
    cursor: HandCursor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(isize),
    Play,
    Pass,
    Card(Card),
    /// An open place on the table, by the card that belongs there.
    Place(Card),
}

fn must_close(view: &View<'_>) -> bool {
    view.playable().is_empty() && view.rules().stuck == Stuck::Close
}

/// The cards that the cursor may rest on: any of them, when one must be closed.
pub fn choices(view: &View<'_>) -> CardSet {
    if must_close(view) { view.hand() } else { view.playable() }
}

fn move_with(view: &View<'_>, card: Card) -> Move {
    if must_close(view) { Move::Close(card) } else { Move::Lay(card) }
}

impl Controls<Sevens> for SevensControls {
    type Action = Action;

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.cursor.settle(&in_order(scene.view.hand()), choices(&scene.view));
    }

    fn readied(&self, scene: &Scene<'_>) -> Option<Move> {
        self.cursor.card().map(|card| move_with(&scene.view, card))
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        if let Some(card) = choice.card() {
            self.cursor.go_to(&in_order(scene.view.hand()), card);
        }
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move").keyboard_only();
            keys.bind(Key::Enter, Action::Play, if must_close(&scene.view) { "close" } else { "lay" });
            keys.unlisted('p', Action::Pass);
        }
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        match (action, self.cursor.card()) {
            _ if !scene.is_acting() => Reply::Nothing,
            (Action::Place(card), _) => Reply::Play(Move::Lay(card)),
            (Action::Step(direction), _) => {
                self.cursor.step(&in_order(scene.view.hand()), choices(&scene.view), direction);
                Reply::Nothing
            }
            (Action::Card(card), _) | (Action::Play, Some(card)) => Reply::Play(move_with(&scene.view, card)),
            (Action::Play | Action::Pass, _) => Reply::Play(Move::Pass),
        }
    }
}
