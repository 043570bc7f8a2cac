//! Each fact, checked by separate code, and by playing the trick out with random cards.

use super::cards::Point;
use super::{Fact, bids, cards};
use crate::bids::worth;
use crate::turn::Aim;
use crate::{Move, TrufSolo, View};
use engine::cards::{Card, CardSet, Dice, Suit};
use engine::testing::{check_every_fact, random_move};
use engine::{Deal, Game};

/// Whether the card takes this trick, in each of several deals that fit the view.
fn takes(view: &View<'_>, card: Card) -> impl Iterator<Item = bool> {
    (0..6).map(move |seed| {
        let dice = &mut Dice::new(seed);
        let mut deal = TrufSolo::imagine(view, dice);
        deal.play(Move::Play(card)).unwrap();
        while deal.view(view.seat()).suit_led().is_some() {
            deal.play(random_move(&deal, dice).unwrap()).unwrap();
        }
        deal.view(view.seat()).tricks_won(view.seat()) > view.tricks_won(view.seat())
    })
}

fn is_true(deal: &Deal<TrufSolo>, view: &View<'_>, &cards::Fact { card, rival, point }: &cards::Fact) -> bool {
    let (wins, loses) = (|card| takes(view, card).all(|it| it), |card| takes(view, card).all(|it| !it));
    let above = |card: Card| -> CardSet {
        view.unseen().iter().filter(|it| it.suit() == card.suit() && it.rank() > card.rank()).collect()
    };
    let below = |card: Card| view.unseen().in_suit(card.suit()).len() - above(card).len();
    let held = |suit: Suit| view.hand().in_suit(suit);
    let is_out = |seat| deal.view(seat).hand().in_suit(rival.suit()).is_empty();
    let (contract, trumps) = (view.contract().unwrap(), view.trumps().unwrap());
    let needed = contract.bids[view.seat().index()] - view.tricks_won(view.seat()) as i64;
    match point {
        Point::Takes { is_sure } => loses(rival) && (!is_sure || wins(card)),
        Point::Enough => wins(card) && wins(rival) && card.rank() < rival.rank(),
        Point::Master { above: cards } => above(card).is_empty() && cards == above(rival),
        Point::Saves { above: cards } => cards == above(rival) && card.rank() < rival.rank(),
        Point::KeepsBetter | Point::Sheds => loses(card) && loses(rival),
        Point::Guards(top) => held(rival.suit()).highest() == Some(top) && !above(top).is_empty(),
        Point::MayBeTrumped(seat) | Point::LetsThrow(seat) => is_out(seat),
        Point::Shortens { held: length, to_trump } => {
            held(card.suit()).len() == length && (!to_trump || !held(trumps).is_empty())
        }
        Point::DrawsTrumps { held: own, unseen } => {
            (card.suit(), own, unseen) == (trumps, held(trumps).len(), view.unseen().in_suit(trumps).len())
        }
        Point::Higher { above: counts } => counts == [above(card).len(), above(rival).len()] && counts[0] < counts[1],
        Point::Cheaper => {
            card.suit() == rival.suit() && card.rank() < rival.rank() && (loses(rival) || above(rival).len() >= 2)
        }
        Point::KeepsWinner => above(rival).is_empty(),
        Point::LongSuit(length) => held(card.suit()).len() == length && length > held(rival.suit()).len(),
        Point::ShedsEarly(higher) => above(card).len() == higher,
        Point::Equals => card.suit() == rival.suit() && below(card) == below(rival),
        Point::KeepsTrump => rival.suit() == trumps,
        Point::Ducks { rival_is_sure } => loses(card) && (!rival_is_sure || wins(rival)),
        Point::WinsAnyway => wins(card) && wins(rival) && card.rank() > rival.rank(),
        Point::Lower { below: counts } => counts == [below(card), below(rival)] && counts[0] < counts[1],
        Point::KeepsExit => held(rival.suit()).lowest() == Some(rival) && below(rival) <= 1,
        Point::Aim(Aim::Take) => contract.is_high(),
        Point::Aim(Aim::Duck) => !contract.is_high() || needed <= 0,
        Point::TakesNow => loses(rival),
        Point::Aim(Aim::Reach(tricks)) | Point::HasEnough(tricks) => needed == tricks as i64,
    }
}

fn is_sound(view: &View<'_>, fact: &bids::Fact) -> bool {
    match *fact {
        bids::Fact::Worth { forecast, .. }
        | bids::Fact::OtherNumber { forecast, .. }
        | bids::Fact::EitherGame(forecast) => {
            let [low, high] = [false, true].map(|is_high| forecast.halves_in(is_high));
            (low.min(high)..=low.max(high)).contains(&forecast.halves())
        }
        bids::Fact::OtherSuit { suits, .. } => {
            suits.iter().all(|&(card, length)| view.hand().in_suit(card.suit()).len() == length)
        }
        bids::Fact::NoSuchCard { tricks } => {
            view.hand().iter().all(|card| ![tricks / 2, tricks.div_ceil(2)].contains(&(worth(card) as usize)))
        }
        bids::Fact::UpOrDown([(call, bid, _), (_, other, _)]) => bid - other == if call == Move::Up { 2 } else { -2 },
    }
}

#[test]
#[ignore = "slow"]
fn every_fact_is_true() {
    check_every_fact::<TrufSolo>(2, |deal, contrast| {
        let view = deal.actor_view().unwrap();
        let check = |fact: &Fact| match fact {
            Fact::Bid(fact) => is_sound(&view, fact),
            Fact::Card(fact) => is_true(deal, &view, fact),
        };
        super::facts(&view, contrast).iter().map(|fact| (format!("{fact:?}"), check(fact))).collect()
    });
}
