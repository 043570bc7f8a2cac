//! Big Two, or Capsa Banting: beat the last play or pass, and be first out of cards.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports, reason = "some of it serves only the screen"))]

#[doc(hidden)]
pub mod bots;
mod coach;
#[doc(hidden)]
pub mod combo;
mod moves;
mod order;
#[doc(hidden)]
pub mod plays;
mod round;
mod rules;
#[cfg(feature = "tui")]
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod words;

use engine::cards::{CardSet, Dice};
use engine::expert::HiddenPile;
use engine::{
    Cards, Carry, Deal, Eye, Game, Info, Json, Outcome, PerSeat, Played, Refusal, Seat, SeatSet, Standing, deal_unseen,
    imagined, object, refuse,
};
pub use moves::Move;
use rules::Rules;
use state::State;
pub use state::View;

const CARDS_DEALT: usize = 13;

/// The game of Big Two.
#[derive(Clone, Copy, Debug)]
pub struct BigTwo;

table::plugin!(BigTwo);

impl Game for BigTwo {
    type Rules = Rules;
    type Carry = Leader;
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "bigtwo",
        title: "Big Two",
        aliases: &["capsa", "capsa banting"],
        seats: 2..=4,
        usual_seats: 4,
        partners: None,
        row: None,
        blurb: "Shed singles, pairs and poker hands, each higher than the last. Twos are high.",
        emblem: "2d 2c 2h 2s",
    };
    const PASS: Option<Move> = Some(Move::Pass);

    fn blank(_: &Rules, standing: &Standing<Self>) -> Cards {
        Cards::blank(standing.seats(), |_| CARDS_DEALT, 0)
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        State::new(*rules, cards.hands(), standing.carry.0)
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

    fn carry_over(rules: &Rules, standing: &mut Standing<Self>, outcome: &Outcome) {
        standing.pass_the_deal();
        standing.carry = Leader(outcome.winners.first().filter(|_| rules.winner_leads));
    }

    fn champions(rules: &Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        if rules.to.0 == 0 {
            return standing.leaders_after(rules.rounds.0);
        }
        let is_reached = standing.totals.iter().any(|&total| total <= -(rules.to.0 as i64));
        is_reached.then(|| standing.totals.best())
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
        moves::judge(view, choice).map(drop)
    }
}

/// The last deal's winner, where the house lets it open the next.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Leader(pub(crate) Option<Seat>);

impl Carry<Rules> for Leader {
    fn fresh(_: &Rules, _: usize) -> Self {
        Self(None)
    }

    fn to_json(&self) -> Json {
        self.0.map(|seat| object! { "leader": seat }).unwrap_or_default()
    }

    fn read_json(&mut self, record: &Json, seats: usize) -> Result<(), Refusal> {
        match record.get("leader").map(serde_json::Value::as_u64) {
            Some(Some(seat)) if seat < seats as u64 => self.0 = Some(Seat::new(seat as usize)),
            Some(_) => refuse!("leader must be one of the seats"),
            None => {}
        }
        Ok(())
    }
}

#[cfg(feature = "testing")]
impl engine::testing::Secrets for BigTwo {}

/// Before the first play, the seat to act is known to hold the lowest card that was dealt, whichever that is.
/// A whole deal that fits one seat's view.
fn imagined_deal(view: &View<'_>, dice: &mut Dice) -> Deal<BigTwo> {
    loop {
        let deal = any_deal(view, dice);
        if deal.turn().is_none_or(|seat| seat == view.round().turn) {
            return deal;
        }
    }
}

fn any_deal(view: &View<'_>, dice: &mut Dice) -> Deal<BigTwo> {
    let (rules, seats) = (*view.rules(), view.seats());
    let mut known = PerSeat::from_fn(seats, |seat| rules.suits.set(view.bits_of(seat).unwrap_or(0)));
    for (seat, choice) in view.moves() {
        known[seat] |= choice.cards();
    }
    let unseen = CardSet::DECK - known.iter().copied().collect::<CardSet>();
    let too_low = view.lowest_dealt().saturating_sub(1);
    let piles = Seat::all(seats)
        .map(|seat| HiddenPile { size: CARDS_DEALT - known[seat].len(), may_hold: unseen - rules.suits.set(too_low) });
    let undealt = HiddenPile { size: 52 - CARDS_DEALT * seats, may_hold: unseen };
    let dealt = deal_unseen(unseen, piles.chain([undealt]), dice);
    let hands = PerSeat::from_fn(seats, |seat| known[seat] | dealt[seat.index()]);
    imagined(
        rules,
        Standing { carry: Leader(view.leader()), ..Standing::fresh(&rules, seats) },
        &hands,
        &[],
        view.moves(),
    )
}
