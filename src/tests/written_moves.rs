//! Moves and rules as people write and say them.

use super::{random_move, tables};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use engine::Game;
use engine::cards::Seed;
use engine::testing::deal;

fn labels_are_read_back<G: Game>() {
    let mut deal = tables::<G>(0)[0].now().clone();
    let dice = &mut Seed(1).for_cards(0);
    while let Some(next) = random_move(&deal, dice) {
        let view = deal.actor_view().unwrap();
        for choice in G::legal(&view) {
            assert_eq!(deal.read_move(G::label(&view, choice).written()), Ok(choice));
        }
        drop(view);
        deal.play(next).unwrap();
    }
}

#[test]
fn whatever_the_screen_writes_is_read_back() {
    each_game!(G => labels_are_read_back::<G>());
}

#[test]
fn a_rule_takes_yes_and_no() {
    let rules = |text: &str| deal::<Holdem>(2, text, "").rules;
    let plain = rules("rebuy: true, min_raise: false, big_blind: 1000");
    assert_eq!(rules("rebuy: yes, min_raise: no, big_blind: 1000"), plain);
    assert_eq!(rules(r#"rebuy: "Yes", min_raise: "no", big_blind: "1,000""#), plain);
}
