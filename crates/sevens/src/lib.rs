//! Sevens, or Fan Tan: build each suit outward from its seven, and be first out of cards.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports, reason = "some of it serves only the screen"))]

#[doc(hidden)]
pub mod bots;
mod coach;
mod moves;
mod rules;
#[cfg(feature = "tui")]
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use engine::cards::{Card, CardSet, Dice};
use engine::expert::HiddenPile;
use engine::{
    Cards, Deal, Eye, Game, Info, Outcome, PerSeat, Played, Refusal, Seat, SeatSet, Standing, deal_unseen, imagined,
};
pub use moves::Move;
use rules::Rules;
use state::State;
pub use state::{Seen, View};

/// The game of Sevens.
#[derive(Clone, Copy, Debug)]
pub struct Sevens;

table::plugin!(Sevens);

impl Game for Sevens {
    type Rules = Rules;
    type Carry = ();
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "sevens",
        title: "Sevens",
        aliases: &["tujuh"],
        seats: 3..=8,
        usual_seats: 4,
        partners: None,
        row: None,
        blurb: "Build the suits out from the sevens, and hold back what the others need.",
        emblem: "5h 6h 7h 8h 9h",
    };
    const PASS: Option<Move> = Some(Move::Pass);

    fn blank(_: &Rules, standing: &Standing<Self>) -> Cards {
        let seats = standing.seats();
        let first = standing.dealer.left(seats);
        Cards::blank(seats, |seat| (52 - first.steps_to(seat, seats)).div_ceil(seats), 0)
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        State::new(*rules, standing.dealer, cards.hands())
    }

    fn turn(state: &State) -> Option<Seat> {
        state.turn()
    }

    #[inline]
    fn apply(state: &mut State, choice: Move) {
        state.apply(choice);
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn champions(rules: &Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        standing.leaders_after(rules.rounds.0)
    }

    fn view<'a>(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> View<'a> {
        View::new(state, moves, eye)
    }

    fn imagine(view: &View<'_>, dice: &mut engine::cards::Dice) -> engine::Deal<Self> {
        imagined_deal(view, dice)
    }

    fn legal(view: &View<'_>) -> Vec<Move> {
        moves::legal(view)
    }

    #[inline]
    fn forced(view: &View<'_>) -> Option<Move> {
        moves::forced(view)
    }

    fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
        moves::judge(view, choice)
    }
}

fn pips(cards: impl IntoIterator<Item = Card>) -> i64 {
    cards.into_iter().map(|card| i64::from(card.rank().pips())).sum()
}

#[cfg(feature = "testing")]
impl engine::testing::Secrets for Sevens {}

/// A whole deal that fits one seat's view.
fn imagined_deal(view: &View<'_>, dice: &mut Dice) -> Deal<Sevens> {
    let (rules, seats) = (*view.rules(), view.seats());
    let mut hands = PerSeat::from_fn(seats, |seat| view.hand_of(seat).unwrap_or_default());
    let mut may_hold = PerSeat::filled(seats, CardSet::DECK);
    let (mut laid, mut closed) = (CardSet::EMPTY, Vec::new());
    for (seat, seen) in view.moves() {
        match seen {
            Seen::Move(Move::Lay(card)) => {
                hands[seat] |= card;
                laid |= card;
            }
            Seen::Move(Move::Close(card)) => hands[seat] |= card,
            // A seat that is stuck holds no card that it could lay.
            Seen::Move(Move::Pass) | Seen::Closed => may_hold[seat] -= rules.open_cards(laid),
        }
        if seen == Seen::Closed {
            closed.push(HiddenPile { size: 1, may_hold: may_hold[seat] });
        }
    }
    let first = view.moves().next().map_or(view.turn().unwrap_or_default(), |(seat, _)| seat);
    if let Some(opener) = rules.opener.card() {
        for other in Seat::all(seats).filter(|&seat| seat != first) {
            may_hold[other] -= opener;
        }
    }
    let hidden_size = |seat| if view.hand_of(seat).is_some() { 0 } else { view.hand_size(seat) };
    let piles = Seat::all(seats).map(|seat| HiddenPile { size: hidden_size(seat), may_hold: may_hold[seat] });
    let mut dealt = deal_unseen(CardSet::DECK - hands.iter().copied().collect::<CardSet>(), piles.chain(closed), dice);
    let mut closed = dealt.split_off(seats).into_iter().flatten();
    let mut moves = Vec::new();
    for (seat, seen) in view.moves() {
        match seen {
            Seen::Move(choice) => moves.push((seat, choice)),
            Seen::Closed => {
                let card = closed.next().expect("each closed card has a pile of its own");
                hands[seat] |= card;
                moves.push((seat, Move::Close(card)));
            }
        }
    }
    let hands = PerSeat::from_fn(seats, |seat| hands[seat] | dealt[seat.index()]);
    imagined(rules, Standing { dealer: view.dealer(), ..Standing::fresh(&rules, seats) }, &hands, &[], moves)
}
