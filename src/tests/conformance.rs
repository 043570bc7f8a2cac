//! One suite over every game, preset and number of seats, and seeded mixes of house rules, on random play.

use std::collections::HashSet;

use super::{ask, described, id, open, random_move, tables};
use crate::games::each_game;
use engine::cards::{CardSet, Seed};
use engine::file::{save_text, setup_text};
use engine::rules::{AnyRules, HouseRules, Value};
use engine::testing::MatchOf;
use engine::{Cursor, Deal, Detail, Eye, Game, Seat, Sight};

const DEALS: usize = 3;

/// Plays a few deals at random, and shows `check` each position in which somebody is to act.
fn play<G: Game>(game: &mut MatchOf<G>, mut check: impl FnMut(&Deal<G>)) {
    let dice = &mut game.seed.for_move(0, 0);
    for _ in 0..DEALS {
        while let Some(choice) = random_move(game.now(), dice) {
            assert!(game.now().played().len() < 5000, "play does not end");
            check(game.now());
            game.play(choice).unwrap();
        }
        assert!(game.now().turn().is_none() && game.now().outcome().is_some());
        if !game.next_deal().unwrap() {
            return assert!(game.champions().is_some_and(|champions| !champions.is_empty()));
        }
    }
}

fn listed_moves_are_accepted_and_others_refused<G: Game>() {
    for mut game in tables::<G>(25) {
        // The moves of other positions make good wrong answers.
        let mut met: Vec<G::Move> = Vec::new();
        play(&mut game, |deal| {
            let view = deal.actor_view().unwrap();
            let legal = G::legal(&view);
            assert_eq!(G::forced(&view), if let [only] = legal[..] { Some(only) } else { None });
            for &choice in &legal {
                assert_eq!(G::judge(&view, choice), Ok(()));
                let text = G::spell(&deal.rules, choice);
                assert_eq!((text.parse(), text.to_uppercase().parse()), (Ok(choice), Ok(choice)));
            }
            // A listed amount is one end of a range.
            let amount = |choice| {
                G::spell(&deal.rules, choice)
                    .split_once(' ')
                    .and_then(|(verb, amount)| Some((verb.to_owned(), amount.parse::<u64>().ok()?)))
            };
            let ends: Vec<_> =
                legal.iter().filter_map(|&choice| amount(choice)).filter(|_| G::INFO.key == "holdem").collect();
            let is_within = |choice| {
                amount(choice).is_some_and(|it| {
                    ends.first().is_some_and(|least| *least <= it) && ends.last().is_some_and(|most| it <= *most)
                })
            };
            for &other in met.iter().rev().take(150) {
                assert_eq!(
                    G::judge(&view, other).is_ok(),
                    legal.contains(&other) || is_within(other),
                    "{other:?} among {legal:?}"
                );
            }
            met.extend(legal.iter().rev().take(12));
        });
    }
}

#[test]
fn legality() {
    each_game!(G => listed_moves_are_accepted_and_others_refused::<G>());
}

fn cards_and_chips_are_conserved<G: Game>() {
    for mut game in super::some_tables::<G>(25) {
        play(&mut game, |deal| {
            let open = |seat| super::described::<G>(&deal.view(Eye { seat, sight: Sight::Open }));
            for seat in
                Seat::all(deal.cards.seats()).filter(|&seat| open(seat).as_object().unwrap().contains_key("hand"))
            {
                let spelled = deal
                    .played()
                    .iter()
                    .filter(|played| played.seat == seat)
                    .map(|played| G::spell(&deal.rules, played.choice))
                    // A card that is bid with goes back to its hand.
                    .filter(|text| !text.starts_with("bid "));
                let mut cards: Vec<_> = spelled
                    .flat_map(|text| {
                        text.split(' ').filter_map(|word| word.parse::<engine::cards::Card>().ok()).collect::<Vec<_>>()
                    })
                    .collect();
                cards.extend(
                    open(seat)["hand"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .map(|card| card.as_str().unwrap().parse::<engine::cards::Card>().unwrap()),
                );
                assert_eq!(
                    (cards.len(), cards.into_iter().collect::<CardSet>()),
                    (deal.cards.hand_slots(seat).len(), deal.cards.hands()[seat])
                );
            }
        });
        for deal in game.so_far() {
            let slots = Seat::all(deal.cards.seats()).map(|seat| deal.cards.hand_slots(seat).len()).sum::<usize>()
                + deal.cards.row().len();
            assert_eq!(deal.cards.known().len(), slots);
            let pays_penalties = deal.rules.to_json().get("scoring").is_some_and(|scoring| scoring != "chips");
            assert!(pays_penalties || deal.outcome().is_none_or(|outcome| outcome.scores.iter().sum::<i64>() == 0));
        }
    }
}

#[test]
fn conservation() {
    each_game!(G => cards_and_chips_are_conserved::<G>());
}

fn scores_keep_within_their_bounds<G: Game>() {
    for game in tables::<G>(25) {
        let (seats, dice) = (game.seats.len(), &mut game.seed.for_move(0, 0));
        let mut deal = engine::arena::arena_deal::<G>(*game.rules(), seats, game.seed, 0).unwrap();
        let (mut least, mut most) = (vec![0; seats], vec![0; seats]);
        for _ in 0..10 {
            deal.restart();
            while let Some(choice) = random_move(&deal, dice) {
                deal.play(choice).unwrap();
            }
            for (seat, &score) in deal.outcome().unwrap().scores.iter().enumerate() {
                (least[seat], most[seat]) = (score.min(least[seat]), score.max(most[seat]));
            }
        }
        let (bounds, mean) =
            (game.rules().bounds(seats), |ends: &[i64]| ends.iter().sum::<i64>() as f64 / seats as f64);
        assert!(-mean(&least) <= bounds.loss && mean(&most) <= bounds.gain, "{least:?} to {most:?}: {bounds:?}");
        assert!(!bounds.is_zero_sum || deal.outcome().unwrap().scores.iter().sum::<i64>() == 0);
    }
}

#[test]
fn bounds() {
    each_game!(G => scores_keep_within_their_bounds::<G>());
}

fn a_save_reopens_to_the_same_views<G: Game>() {
    for mut game in tables::<G>(25) {
        play(&mut game, |_| {});
        let end = game.end();
        for cursor in [end, Cursor { deal: end.deal / 2, moves: 7 }, Cursor::default()] {
            game.seek(cursor);
            let saved = save_text(&game);
            // With another seed, to show that the save needs none.
            let mut reopened = open::<G>(&saved.replace(&format!("seed: {},", game.seed.0), "seed: 987654,"));
            assert_eq!((reopened.cursor(), reopened.rules()), (game.cursor(), game.rules()));
            for eye in Seat::all(game.seats.len()).map(Eye::of) {
                assert_eq!(
                    super::described::<G>(&reopened.now().view(eye)),
                    super::described::<G>(&game.now().view(eye))
                );
            }
            reopened.seed = game.seed;
            assert_eq!(save_text(&reopened), saved);
        }
        assert_eq!(open::<G>(&setup_text(id::<G>(), "", &game.seats, game.rules(), None)).rules(), game.rules());
    }
}

#[test]
fn saves() {
    each_game!(G => a_save_reopens_to_the_same_views::<G>());
}

fn every_bot_moves_legally_and_explains_the_same_move<G: Game>() {
    for mut game in super::some_tables::<G>(12) {
        let mut position = 0;
        play(&mut game, |deal| {
            position += 1;
            for bot in G::BOTS.iter().filter(|_| position % 9 == 0) {
                let choice = ask(super::hasty(bot.name), deal);
                assert_eq!(G::judge(&deal.actor_view().unwrap(), choice), Ok(()), "{}", bot.name);
                let explained = engine::testing::decide(super::hasty(bot.name), deal, 1, Detail::Working);
                assert_eq!(explained.choice.get::<G::Move>(), choice);
                assert!(explained.why.summary.written().ends_with('.'), "{}: {:?}", bot.name, explained.why.summary);
            }
        });
    }
}

#[test]
fn bots() {
    each_game!(G => every_bot_moves_legally_and_explains_the_same_move::<G>());
}

#[test]
fn the_lobby_starts_with_rules_that_exist() {
    each_game!(G => {
        let (preset, changes) = <G as Game>::Rules::LOBBY;
        let mut rules = preset.map_or_else(Default::default, |name| <G as Game>::Rules::preset(name).unwrap());
        for (name, value) in changes {
            assert_eq!(rules.set(name, &Value::typed(value)), Ok(*name));
        }
    });
}

#[test]
fn a_seed_deals_the_same_cards_for_ever() {
    let game = open::<crate::games::holdem::Holdem>("(seats: [\"human\", \"greedy\"], seed: 7)");
    let cards = &game.now().cards;
    assert_eq!(
        format!("{:?} {:?}", cards.hands().to_vec(), cards.row().iter().flatten().collect::<Vec<_>>()),
        "[[4c 8s], [2c 7c]] [8c, 5c, 3c, Th, 3d]"
    );
}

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
