//! Whole deals that are drawn to fit a view.

use std::collections::HashSet;

use super::{described, random_move, tables};
use crate::games::each_game;
use engine::cards::Seed;
use engine::{Deal, Eye, Game, Seat};

fn fits_every_view<G: Game>() {
    for (table, seed) in tables::<G>(12).into_iter().zip(0..) {
        let (mut deal, dice) = (table.now().clone(), &mut Seed(seed).for_move(0, 0));
        loop {
            let eye = Eye::of(Seat::new(dice.below(table.seats.len() as u64) as usize));
            let guess = G::imagine(&deal.view(eye), dice);
            let mut replayed = guess.rewound(0);
            for played in guess.played() {
                assert_eq!(replayed.turn(), Some(played.seat));
                replayed.play(played.choice).unwrap();
            }
            assert!(guess.cards.is_whole() && (guess.turn(), guess.outcome()) == (deal.turn(), deal.outcome()));
            assert_eq!(described::<G>(&guess.view(eye)), described::<G>(&deal.view(eye)));
            // The same dice give the same guess from the twin, so nothing unseen had a part in it.
            let [one, other] = [&deal, &guess].map(|it| G::imagine(&it.view(eye), &mut Seed(1).for_cards(0)).cards);
            assert_eq!(one, other);
            let Some(choice) = random_move(&deal, dice) else { break };
            deal.play(choice).unwrap();
        }
    }
}

#[test]
fn an_imagined_deal_is_legal_and_looks_the_same_from_that_seat() {
    each_game!(G => fits_every_view::<G>());
}

#[test]
fn imagined_deals_differ_and_could_have_been_dealt() {
    each_game!(G => {
        let (table, dice) = (super::open::<G>("(seed: 1)"), &mut Seed(2).for_cards(0));
        let guesses: Vec<Deal<G>> = (0..50).map(|_| Deal::fitting(&table.now().actor_view().unwrap(), dice)).collect();
        assert!(guesses.iter().all(|guess| G::is_fit(&guess.rules, &guess.cards)));
        assert_eq!(guesses.iter().map(|guess| format!("{:?}", guess.cards)).collect::<HashSet<_>>().len(), 50);
    });
}
