//! The least that a game needs: rules, a notation and `random`.

use super::open;
use crate::games::sevens::{Move, Sevens};
use engine::cards::{CardSet, Dice, Seed};
use engine::text::Text;
use engine::{
    Bots, Cancel, Cards, Deal, Erased, Eye, Game, Info, Notation, Outcome, PerSeat, Played, Refusal, Seat, SeatSet,
    Standing, expert, imagined, object, refuse,
};

/// One seat lays its three cards in any order.
#[derive(Clone, Copy, Debug)]
struct Bare;

impl Game for Bare {
    type View<'a> = CardSet;
    type Move = Move;
    type Rules = <Sevens as Game>::Rules;
    type Carry = ();
    type State = CardSet;

    const INFO: &'static Info = &Info {
        key: "bare",
        title: "Bare",
        seats: 1..=1,
        usual_seats: 1,
        partners: None,
        row: None,
        blurb: "",
        emblem: "",
    };

    fn legal(hand: &CardSet) -> Vec<Move> {
        hand.iter().map(Move::Lay).collect()
    }

    fn judge(hand: &CardSet, choice: Move) -> Result<(), Refusal> {
        if !Self::legal(hand).contains(&choice) {
            refuse!("it is not in the hand");
        }
        Ok(())
    }

    fn blank(_: &Self::Rules, _: &Standing<Self>) -> Cards {
        Cards::blank(1, |_| 3, 0)
    }

    fn start(_: &Self::Rules, _: &Standing<Self>, cards: &Cards) -> CardSet {
        cards.known()
    }

    fn turn(hand: &CardSet) -> Option<Seat> {
        (!hand.is_empty()).then_some(Seat::new(0))
    }

    fn apply(hand: &mut CardSet, choice: Move) {
        if let Move::Lay(card) = choice {
            *hand -= card;
        }
    }

    fn outcome(hand: &CardSet) -> Option<Outcome> {
        hand.is_empty().then(|| Outcome { scores: PerSeat::filled(1, 1), winners: SeatSet::all(1) })
    }

    fn champions(_: &Self::Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        standing.leaders_after(1)
    }

    fn view<'a>(hand: &'a CardSet, _: &'a [Played<Move>], _: Eye) -> Self::View<'a> {
        *hand
    }

    fn imagine(hand: &CardSet, _: &mut Dice) -> Deal<Self> {
        let rules = Self::Rules::default();
        imagined(rules, Standing::fresh(&rules, 1), &[*hand], &[], [])
    }

    fn forced(hand: &CardSet) -> Option<Move> {
        hand.single().map(Move::Lay)
    }
}

impl Notation<Self> for Bare {
    fn spell(_: &<Self as Game>::Rules, choice: Move) -> String {
        choice.to_string()
    }

    fn label(_: &CardSet, choice: Move) -> Text {
        choice.to_string().into()
    }

    fn describe(hand: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        object! { "hand": hand }
    }
}

impl Bots<Self> for Bare {}

#[test]
fn a_game_with_no_expert_is_played() {
    let mut deal = open::<Bare>("(seed: 1)").now().clone();
    assert_eq!(Erased::<Bare>::GAME.adviser().to_string(), "random");
    for _ in 0..3 {
        deal.play(super::ask("random", &deal)).unwrap();
    }
    assert!(deal.outcome().is_some());
    assert!(expert::review(&deal, SeatSet::all(1), Seed(1), 0, &Cancel::default()).is_empty());
}
