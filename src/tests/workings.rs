//! What holds of every textbook bot's working, and the screens that play it.

use super::{Harness, open, random_move, screens::seated, tables};
use crate::{
    cards::{Card, Seed},
    engine::{Agent, Bots, Cancel, Deal, Decision, Detail, Game, Player},
    games::{bigtwo, each_game, sevens, truf},
    ui::Key,
};

/// Two rows of the narrowest screen.
const LONGEST_SENTENCE: usize = 150;

fn decide<G: Game>(bot: &str, deal: &Deal<G>, detail: Detail) -> Decision<G::Move> {
    let agent = Agent::<G>::of(&Player::read::<G>(bot).unwrap(), &Default::default()).unwrap();
    agent.decide(deal, Seed(1), 0, &Cancel::default(), detail).unwrap()
}

/// The bot's move and working at each position of seeded games, under many rules.
fn each_working<G: Game, W: crate::engine::Working>(bot: &str, check: impl Fn(G::Move, &W)) {
    for mut position in tables::<G>(8) {
        let dice = &mut position.seed.for_move(0, 0);
        while let Some(next) = random_move(position.now(), dice) {
            let decision = decide(bot, position.now(), Detail::Working);
            assert_eq!(decision.choice, decide(bot, position.now(), Detail::Silent).choice);
            let working = decision.why.working.unwrap();
            for step in 0..working.steps() {
                let sentence = working.sentence(step, &["Citra"; 10]);
                assert!(sentence.ends_with('.') && sentence.chars().count() <= LONGEST_SENTENCE, "{sentence}");
            }
            check(decision.choice, working.as_type().unwrap());
            position.play(next).unwrap();
        }
    }
}

#[test]
fn big_twos_groups_make_up_the_hand_and_the_best_is_played() {
    use bigtwo::bots::working::{GreedyWorking, Step};
    each_working::<bigtwo::BigTwo, GreedyWorking>("greedy", |choice, thought| {
        let last = thought.steps.len() - 1;
        assert_eq!(thought.steps[last], Step::Chose(choice));
        let grouped: Vec<Card> = thought.groups.iter().flat_map(|group| group.cards.clone()).collect();
        assert!(grouped.len() == thought.hand.len() && thought.hand.iter().all(|card| grouped.contains(card)));
        match thought.best_at(last) {
            Some(best) => assert_eq!(choice.cards(), thought.groups[best].cards.iter().copied().collect()),
            None => assert_eq!(choice.cards(), thought.opener.into_iter().collect()),
        }
    });
}

#[test]
fn trufs_maxims_are_tried_in_the_order_shown_until_one_applies() {
    use truf::bots::working::{GreedyWorking, Step, card_points};
    each_working::<truf::Truf, GreedyWorking>("greedy", |choice, thought| {
        assert!(matches!(thought.steps.last(), Some(&Step::Chose(last, _)) if last == choice));
        let mut asked = Vec::new();
        for step in &thought.steps {
            match *step {
                Step::Asked(maxim, answer) => asked.push((maxim, answer)),
                Step::Limited(ceiling) => {
                    assert_eq!(ceiling.points, thought.hand.iter().map(card_points).sum::<usize>());
                    assert_eq!(ceiling.length, thought.hand.in_suit(ceiling.suit).len());
                }
                Step::Compared(cheapest, ceiling) => {
                    let within = cheapest.filter(|bid| bid.tricks() <= ceiling.tricks());
                    assert_eq!(choice, within.map_or(truf::Move::Pass, truf::Move::Bid));
                }
                _ => {}
            }
        }
        let expected = thought.maxims.iter().enumerate().map(|(index, &maxim)| (maxim, index + 1 == asked.len()));
        assert_eq!(asked, expected.take(asked.len().max(1)).collect::<Vec<_>>());
    });
}

#[test]
fn sevens_walks_take_from_the_front_of_the_queue_and_their_weights_add_up() {
    use sevens::bots::working::{SevensWorking, Step};
    for bot in ["bfs", "greedy"] {
        each_working::<sevens::Sevens, SevensWorking>(bot, |choice, thought| {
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
                        assert_eq!([weight.mine, weight.others], [mine as i32, (visited.len() - mine) as i32]);
                        weights.push((weight.scaled(), *start));
                    }
                    _ => {}
                }
            }
            if let (Some((most, _)), sevens::Move::Lay(card)) =
                (weights.iter().max_by_key(|(weight, _)| weight), choice)
            {
                assert!(weights.contains(&(*most, card)));
            }
        });
    }
}

#[test]
fn every_step_of_each_usual_opponent_draws_at_any_size() {
    each_game!(G => for position in tables::<G>(3).into_iter().rev().take(3) {
        let mut position = position;
        for seat in &mut position.seats {
            seat.player = Player::read::<G>(<G as Game>::Bots::OPPONENT).unwrap();
        }
        let mut table = Harness::watching(&position);
        for turn in 0..6 {
            table.until_thought().press("x").until_thought();
            for step in 0..14 {
                table.frame(80 + 13 * ((step + turn) % 14), 24 + 9 * (step % 6));
                table.key(Key::Right);
            }
            if table.text().contains("back to the game") {
                table.key(Key::End).frame(80, 24);
                table.key(Key::Esc);
            }
            table.key(Key::Right);
        }
    });
}

fn sevens_example() -> Harness {
    Harness::watching(&open::<sevens::Sevens>(include_str!("../../saves/sevens-example.ron")))
}

#[test]
fn steps_go_both_ways_by_key_and_by_click() {
    let mut table = sevens_example();
    let first = table.until("What to look for").until_thought().press("x").until("Step 1 of").text();
    assert!(table.key(Key::Right).key(Key::Right).text().contains("Step 3 of"));
    assert_eq!(table.key(Key::Left).key(Key::Left).text(), first);
    assert!(table.click((20, 10)).text().contains("Step 2 of"));
    table.press(" ").wait(60_000);
    assert!(table.text().contains("Step 4 of"));
}

#[test]
fn a_followed_table_plays_each_working_before_its_move() {
    let mut table = sevens_example();
    table.until_thought().press("f").until("Step 1 of").until("how Budi");
}

#[test]
fn any_bot_can_be_asked_about_a_watched_position() {
    let mut table = sevens_example();
    let text = table.until_thought().press("a").until_thought().text();
    assert!(<sevens::Sevens as Game>::Bots::ALL.iter().all(|bot| text.contains(bot.name)), "{text}");
    table.key(Key::Down).key(Key::Enter).until("would think").until("Step 1 of");
}

#[test]
fn a_seated_player_is_shown_only_the_working_of_their_own_hint() {
    let mut table = seated::<sevens::Sevens>("", 14);
    assert!(!table.press("a").wait(2000).press("f").wait(2000).text().contains("Every bot"));
    let text = table.press("h").until("Hint:").press("x").until("Step 1 of").text();
    assert!(text.contains("expert") && !text.contains("all cards shown"), "{text}");
}

#[test]
fn the_lobby_offers_the_five_examples() {
    let mut lobby = Harness::lobby();
    let button = lobby.until_thought().find("How the bots think");
    let text = lobby.click(button).until("Worked examples").text();
    each_game!(G => assert!(text.contains(G::INFO.title), "{text}"));
    lobby.key(Key::Enter).until("paused").until("What to look for");
}
