//! The rules and the bots, in positions whose answers are known.

use super::*;
use engine::cards::CardSet;
use engine::testing::*;
use engine::{Cancel, Deal, expert};

#[test]
fn sevens_openers_chips_and_closed_cards() {
    assert_eq!(legal(&deal::<Sevens>(4, r#"opener: "7h""#, "")), ["7h"]);
    assert_eq!(legal(&deal::<Sevens>(4, r#"opener: "any""#, r#"hands: ["7s 7h", "7d 7c"]"#)), ["7c", "7d"]);

    let [cards, chips] =
        ["cards", "chips"].map(|scoring| played_out(deal::<Sevens>(4, &format!("scoring: {scoring:?}"), ""), "bfs"));
    let passes = |seat: usize| {
        chips
            .played()
            .iter()
            .filter(|played| played.seat.index() == seat && played.choice.to_string() == "pass")
            .count() as i64
    };
    for (seat, left) in scores(&cards).into_iter().enumerate().filter(|&(_, left)| left < 0) {
        assert_eq!(scores(&chips)[seat], left - 1 - passes(seat));
    }

    let closing =
        played_out(deal::<Sevens>(4, r#"stuck: "close", opener: "any""#, r#"hands: ["7s 7h 7d 7c", "Ac"]"#), "greedy");
    assert_eq!((closing.played().len(), closing.played()[0].choice.to_string()), (52, "close Ac".to_owned()));
    assert_eq!(closing.rewound(1).view(Eye::of(Seat::new(0))).moves().next().unwrap().1.to_string(), "close ??");
}

#[test]
fn moves_are_read_as_people_write_them() {
    let first = deal::<Sevens>(3, "", "");
    reads(&first, &["queen of hearts", "Q♥", "Q ♥\u{fe0f}", "Play the Queen of Hearts", "q hearts"], Ok("Qh"));
    reads(&first, &["close five of hearts", "close the 5♥"], Ok("close 5h"));
    reads(&first, &["queen", "queen of spoons"], Err("a move is"));
    for card in CardSet::DECK {
        assert_eq!(card.name().parse(), Ok(crate::Move::Lay(card)));
    }
}

#[test]
fn a_stuck_seat_is_told_why_its_own_card_cannot_be_laid() {
    let hands = r#"hands: ["7s", "2c 3c 4c 5c 2d 3d 4d 5d 2h 3h 4h 5h Ks"], moves: ["7s"]"#;
    let refusal = deal::<Sevens>(4, "", hands).play_written("Ks").unwrap_err();
    assert_eq!(refusal.to_string(), "K♠ cannot be laid until Q♠ is down");
}

#[test]
#[ignore = "slow"]
fn a_review_finds_no_fault_with_its_own_hints_and_some_with_random_ones() {
    let reviewed = |bot: &str| {
        let mut deal: Deal<Sevens> = deal(3, "", "");
        while deal.turn().is_some() {
            let hinted = || engine::testing::advise(100, &deal, None, 1).best().choice.get();
            deal.play(deal.forced().unwrap_or_else(|| if bot == "expert" { hinted() } else { ask(bot, &deal) }))
                .unwrap();
        }
        expert::review(&deal, SeatSet::all(3), &Cancel::default())
    };
    let own = reviewed("expert");
    assert!(
        own.len() > 10
            && own.iter().all(|judgement| judgement.best == judgement.played.choice && judgement.cost == 0.0)
    );
    assert!(reviewed("random").iter().any(|judgement| judgement.is_mistake() && judgement.cost > judgement.noise));
}

#[test]
fn sevens_walks_take_from_the_front_of_the_queue_and_their_weights_add_up() {
    use crate::bots::working::{SevensWorking, Step};
    for bot in ["bfs", "greedy"] {
        each_working::<crate::Sevens, SevensWorking>(bot, |choice, thought| {
            assert_eq!(thought.steps.last(), Some(&Step::Chose(choice)));
            let (mut waiting, mut visited, mut weights) = (Vec::new(), Vec::new(), Vec::new());
            for step in &thought.steps {
                match step {
                    Step::Begin { queue, .. } => {
                        waiting.clone_from(queue);
                        visited.clear();
                    }
                    Step::Visit { card, queue, .. } => {
                        assert!(waiting[0] == *card && queue.starts_with(&waiting[1..]));
                        waiting.clone_from(queue);
                        visited.push(*card);
                    }
                    Step::Weighed { start, weight } => {
                        let mine = visited.iter().filter(|&&card| thought.hand.contains(card)).count();
                        assert!(waiting.is_empty());
                        assert_eq!([weight.mine, weight.others], [mine as i64, (visited.len() - mine) as i64]);
                        weights.push((weight.scaled(), *start));
                    }
                    _ => {}
                }
            }
            if let (Some((most, _)), crate::Move::Lay(card)) = (weights.iter().max_by_key(|(weight, _)| weight), choice)
            {
                assert!(weights.contains(&(*most, card)));
            }
        });
    }
}
