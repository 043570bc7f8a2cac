//! How poker hands compare, and what they are called.

use engine::cards::{CardSet, Rank};
use engine::lists::SortFew;
pub use solver::{Holding, Kind};

/// The five cards that play, or all of them where there are no more.
pub fn best_five(mut cards: CardSet) -> CardSet {
    let strength = Holding::of(cards).strength();
    while cards.len() > 5
        && let Some(idle) = cards.iter().find(|&card| Holding::of(cards - card).strength() == strength)
    {
        cards -= idle;
    }
    cards
}

/// The ranks of five cards, in the order in which they count.
fn ranks_by_weight(five: CardSet) -> Vec<Rank> {
    let mut ranks: Vec<Rank> = Rank::all().rev().filter(|&rank| !five.of_rank(rank).is_empty()).collect();
    ranks.sort_few_by_key(|&rank| std::cmp::Reverse(five.of_rank(rank).len()));
    ranks
}

/// The card by which a hand beats one of the same name.
pub fn kicker(winner: CardSet, loser: CardSet) -> Option<Rank> {
    let [ours, theirs] = [winner, loser].map(|cards| ranks_by_weight(best_five(cards)));
    let (rank, _) = ours.into_iter().zip(theirs).find(|(ours, theirs)| ours != theirs)?;
    (hand_name(winner) == hand_name(loser)).then_some(rank)
}

/// `a pair of kings`, `a flush, ace high`.
pub fn hand_name(cards: CardSet) -> String {
    let five = best_five(cards);
    let ranks = ranks_by_weight(five);
    let Some(&first) = ranks.first() else { return "no cards".into() };
    let second = ranks.get(1).copied().unwrap_or(first);
    let run_top = if first == Rank::ACE && second != Rank::KING { second } else { first }.name();
    match Holding::of(five).kind() {
        Kind::Pair => format!("a pair of {}", first.plural()),
        Kind::TwoPair => format!("two pair, {} and {}", first.plural(), second.plural()),
        Kind::ThreeOfAKind => format!("three {}", first.plural()),
        Kind::Straight => format!("a straight, {run_top} high"),
        Kind::Flush => format!("a flush, {} high", first.name()),
        Kind::FullHouse => format!("a full house, {} over {}", first.plural(), second.plural()),
        Kind::FourOfAKind => format!("four {}", first.plural()),
        Kind::StraightFlush => format!("a straight flush, {run_top} high"),
        Kind::RoyalFlush => "a royal flush".into(),
        _ => format!("{} high", first.name()),
    }
}

/// `two pair`, `a flush`: the name without its second half.
pub fn brief_hand_name(cards: CardSet) -> String {
    let mut name = hand_name(cards);
    name.truncate(name.find(',').unwrap_or(name.len()));
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kicker_is_named_only_where_it_decides() {
        for (board, winner, loser, rank) in [
            ("As 7h 2c 4d Jc", "Ac Qd", "Ah 9d", Some("queen")),
            ("As Kh 2c 4d 7c", "Ac Td", "Ah 9d", Some("ten")),
            ("As Ah 8c 8d 2c", "Kc 3d", "Qh Jd", Some("king")),
            ("As 9s 5s 2s 7c", "Ks 3d", "Qs Jd", Some("king")),
            ("As Kh Qc 9d 7c", "Ac 3d", "Ah 2d", None),
            ("As 7h 2c 4d Jc", "Ac Qd", "Jh Kd", None),
        ] {
            let [winner, loser] = [winner, loser].map(|hand| format!("{board} {hand}").parse().unwrap());
            assert_eq!(kicker(winner, loser).map(Rank::name), rank, "{board}");
        }
    }

    #[test]
    fn hands_have_the_names_that_players_give_them() {
        for (cards, name) in [
            ("As 2d 3c 4h 5s 9d Kc", "a straight, five high"),
            ("Kh Kd 3c 4h 5s 9d Kc", "three kings"),
            ("6h 6d 3c 3h 9s 9d Ac", "two pair, nines and sixes"),
            ("2h 2d 2c Kh Ks Kd Ac", "a full house, kings over twos"),
            ("As Ks Qs Js Ts 9s", "a royal flush"),
            ("Qh 7d", "queen high"),
        ] {
            assert_eq!(hand_name(cards.parse().unwrap()), name);
        }
    }
}
