//! Truf Solo: each seat bids with a card of its own, and then plays for itself, to take tricks or to duck them.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]
#![cfg_attr(not(feature = "tui"), allow(dead_code, reason = "some of it serves only the screen"))]

mod bids;
mod bots;
mod coach;
mod moves;
mod rules;
#[cfg(feature = "tui")]
mod screen;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod words;

pub use bids::Contract;
#[cfg(feature = "testing")]
use engine::cards::CardSet;
use engine::cards::{Card, Dice, Rank};
use engine::{Cards, Deal, Eye, Game, Info, Outcome, PerSeat, Played, Refusal, Seat, SeatSet, Standing, refuse};
pub use moves::{Move, Seen};
use rules::Rules;
use tricks::{CARDS_DEALT, SEATS, Tricks};
pub use view::View;

/// The game of Truf Solo.
#[derive(Clone, Copy, Debug)]
pub struct TrufSolo;

table::plugin!(TrufSolo);

#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct State {
    rules: Rules,
    dealer: Seat,
    /// By seat.
    bid_cards: [Option<Card>; SEATS],
    /// From when the bids are turned up.
    contract: Option<Contract>,
    tricks: Tricks,
}

impl Game for TrufSolo {
    type Rules = Rules;
    type Carry = ();
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "trufsolo",
        title: "Truf Solo",
        aliases: &["truf biasa"],
        seats: SEATS..=SEATS,
        usual_seats: SEATS,
        partners: None,
        row: None,
        blurb: "Bid with a card, then take tricks or duck them, each for themselves.",
        emblem: "5h Ks 3c Ad",
    };

    fn blank(_: &Rules, _: &Standing<Self>) -> Cards {
        Cards::blank(SEATS, |_| CARDS_DEALT, 0)
    }

    fn is_fit(_: &Rules, cards: &Cards) -> bool {
        cards.hands().iter().all(|hand| (1..CARDS_DEALT).contains(&hand.between(Rank::JACK, Rank::ACE).len()))
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        let (hands, dealer) = (cards.hands(), standing.dealer);
        let tricks = Tricks::new(std::array::from_fn(|seat| hands[Seat::new(seat)]), None, dealer.left(SEATS));
        State { rules: *rules, dealer, bid_cards: [None; SEATS], contract: None, tricks }
    }

    fn turn(state: &State) -> Option<Seat> {
        (!state.tricks.is_over()).then_some(state.tricks.turn)
    }

    fn apply(state: &mut State, choice: Move) {
        match choice {
            Move::Play(card) => state.tricks.play(card),
            Move::Up | Move::Down => state.contract = state.contract.map(|it| it.shifted(choice == Move::Up)),
            Move::Bid(card) => {
                state.bid_cards[state.tricks.turn.index()] = Some(card);
                state.tricks.turn = state.tricks.turn.left(SEATS);
                if let [Some(first), Some(second), Some(third), Some(fourth)] = state.bid_cards {
                    let contract = Contract::of([first, second, third, fourth]);
                    state.tricks = Tricks::new(state.tricks.hands, Some(contract.trumps), contract.top_bidder);
                    state.contract = Some(contract);
                }
            }
        }
    }

    fn outcome(state: &State) -> Option<Outcome> {
        let contract = state.contract.filter(|_| state.tricks.is_over())?;
        let scores =
            PerSeat::from_fn(SEATS, |seat| contract.score(state.rules.scoring, seat, state.tricks.taken_by(seat)));
        Some(Outcome { scores, winners: scores.best() })
    }

    fn carry_over(_: &Rules, standing: &mut Standing<Self>, _: &Outcome) {
        let lowest = standing.totals.iter().copied().min();
        let trailing = standing.totals.seats_where(|total| Some(total) == lowest);
        standing.dealer = trailing.after(standing.dealer).unwrap_or(standing.dealer);
    }

    fn champions(rules: &Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        standing.leaders_after(rules.rounds.0)
    }

    fn view<'a>(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> View<'a> {
        View::new(state, moves, eye)
    }

    fn imagine(view: &View<'_>, dice: &mut Dice) -> Deal<Self> {
        view.imagined_deal(dice)
    }

    fn legal(view: &View<'_>) -> Vec<Move> {
        match view.contract() {
            None => view.hand().iter().map(Move::Bid).collect(),
            Some(contract) if contract.is_level() => vec![Move::Up, Move::Down],
            Some(_) => view.playable().iter().map(Move::Play).collect(),
        }
    }

    fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
        match (view.contract().map(|contract| contract.is_level()), choice) {
            (None, Move::Bid(card)) => view.judge_card(card),
            (None, _) => refuse!("each seat first bids with a card, such as bid 5h"),
            (Some(true), Move::Up | Move::Down) => Ok(()),
            (Some(true), _) => refuse!("the bids add up to 13, so the top bidder says up or down"),
            (Some(false), Move::Play(card)) => {
                view.judge_card(card)?;
                if !view.playable().contains(card) {
                    refuse!("a trump may not be led until one has been played");
                }
                Ok(())
            }
            (Some(false), _) => refuse!("the bids are settled, so the move is a card"),
        }
    }
}

#[cfg(feature = "testing")]
impl engine::testing::Secrets for TrufSolo {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        let bids = deal.played().iter().take(SEATS).flat_map(|bid| engine::testing::cards_in(deal, bid.choice));
        let shown: CardSet = bids.filter(|_| deal.played().len() >= SEATS).collect();
        let hidden: CardSet = CardSet::DECK.iter().filter(|&card| Self::knows_suit(deal, card)).collect();
        (engine::testing::own_and_played(deal, seat) - hidden) | shown | deal.cards.hands()[seat]
    }

    fn knows_suit(deal: &Deal<Self>, card: Card) -> bool {
        let trumps = deal.view(Seat::new(0)).trumps().filter(|_| deal.rules.face_down);
        tricks::face_down_trumps(deal.played(), trumps).contains(card)
    }
}
