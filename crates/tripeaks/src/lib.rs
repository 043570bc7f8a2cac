//! Tri-Peaks: clear the peaks by taking cards one rank above or below the waste.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports, reason = "some of it serves only the screen"))]

mod bots;
mod coach;
mod command;
mod layout;
mod moves;
mod rules;
#[cfg(feature = "tui")]
mod screen;
#[cfg(feature = "testing")]
mod secrets;
mod shape;
mod solver;
mod state;
mod study;
#[cfg(test)]
mod tests;
mod unknown_cards;
mod words;

#[doc(hidden)]
pub use command::COMMANDS;
use engine::cards::{Card, CardSet, Dice};
use engine::{Cards, Deal, Eye, Game, Info, Outcome, Played, Refusal, Seat, SeatSet, Standing, TableCards, imagined};
pub use moves::Move;
use rules::Rules;
#[doc(hidden)]
pub use solver::read_layouts;
pub use solver::{Goal, Solution, SolveError, Solver};
use state::State;
pub use state::View;

/// The game of Tri-Peaks.
#[derive(Clone, Copy, Debug)]
pub struct TriPeaks;

table::plugin!(TriPeaks);

impl Game for TriPeaks {
    type Rules = Rules;
    type Carry = ();
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "tripeaks",
        title: "Tri-Peaks",
        aliases: &[],
        seats: 1..=1,
        usual_seats: 1,
        partners: None,
        row: Some(TableCards::Layout),
        blurb: "A patience: clear the peaks, one rank up or down at a time.",
        emblem: "Jd Qc Kh As 2d",
    };

    fn blank(_: &Rules, _: &Standing<Self>) -> Cards {
        Cards::blank(1, |_| 0, 52)
    }

    fn is_fit(rules: &Rules, cards: &Cards) -> bool {
        let can_clear = |layout: layout::Layout| solver::can_clear(&layout, &layout.start());
        !rules.winnable || can_clear(layout::Layout::new(rules, cards))
    }

    fn start(rules: &Rules, _: &Standing<Self>, cards: &Cards) -> State {
        State::new(*rules, cards)
    }

    fn turn(state: &State) -> Option<Seat> {
        (!state.is_over()).then_some(Seat::new(0))
    }

    #[inline]
    fn apply(state: &mut State, choice: Move) {
        state.apply(choice);
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn carry_over(_: &Rules, _: &mut Standing<Self>, _: &Outcome) {}

    fn longest_run(rules: &Rules, moves: &[Played<Move>]) -> Option<usize> {
        let usual = Rules { rounds: rules.rounds, winnable: rules.winnable, ..Rules::default() };
        moves.split(|made| made.choice == Move::Draw).map(<[_]>::len).max().filter(|_| *rules == usual)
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
        moves::legal(view).collect()
    }

    #[inline]
    fn forced(view: &View<'_>) -> Option<Move> {
        let mut legal = moves::legal(view);
        legal.next().filter(|_| legal.next().is_none())
    }

    fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
        moves::judge(view, choice)
    }
}

/// A whole deal that fits one seat's view.
fn imagined_deal(view: &View<'_>, dice: &mut Dice) -> Deal<TriPeaks> {
    let mut known: Vec<Option<Card>> = (0..52).map(|place| view.card(place)).collect();
    for (place, card) in view.waste_pile() {
        known[place] = Some(card);
    }
    for (place, &card) in (52 - view.stock_size()..).zip(view.stock().unwrap_or_default()) {
        known[place] = Some(card);
    }
    let mut unseen: Vec<Card> = (CardSet::DECK - known.iter().flatten().copied().collect::<CardSet>()).iter().collect();
    dice.shuffle(&mut unseen);
    let row: Vec<Card> = known.into_iter().filter_map(|card| card.or_else(|| unseen.pop())).collect();
    imagined(
        *view.rules(),
        Standing::fresh(view.rules(), 1),
        &[],
        &row,
        view.moves().map(|choice| (Seat::new(0), choice)),
    )
}
