//! Textbook bots with options, and the race between two of them.

use super::{Harness, id, open, random_move, tables, text_of};
use crate::games::each_game;
use crate::games::tripeaks::TriPeaks;
use engine::search::Fate;
use engine::testing::decide;
use engine::{Detail, Game, Player};
use felt::{Key, Screen};
use table::Table;

const BOUND_EXAMPLE: &str = include_str!("../../saves/tripeaks-bound-example.ron");

/// Each bot that has options, with one of them at each of its choices.
fn variants<G: Game>() -> Vec<(&'static str, String, bool)> {
    let mut variants = Vec::new();
    for bot in G::BOTS {
        for option in bot.options {
            let named = |(place, choice)| (bot.name, format!("{}:{}={choice}", bot.name, option.name), place == 0);
            variants.extend(option.choices.iter().enumerate().map(named));
        }
    }
    variants
}

fn every_variant_plays_and_tells<G: Game>() {
    for (plain, variant, is_default) in variants::<G>() {
        assert_eq!(Player::read(id::<G>(), &variant).unwrap().to_string(), variant);
        let mut differs = false;
        for mut position in tables::<G>(0).into_iter().cycle().take(4).zip(0..).map(|(mut position, seed)| {
            position.seed.0 += seed;
            position
        }) {
            let dice = &mut position.seed.for_move(0, 0);
            while let Some(next) = random_move(position.now(), dice) {
                // A search of the whole deal is left to the game's own tests.
                if G::INFO.is_for_one() && position.now().played().len() < 20 {
                    position.play(next).unwrap();
                    continue;
                }
                let [own, usual] = [&variant, plain].map(|bot| decide(bot, position.now(), 1, Detail::Working));
                assert_eq!(own.choice, decide(&variant, position.now(), 1, Detail::Silent).choice, "{variant}");
                assert_eq!(G::judge(&position.now().actor_view().unwrap(), own.choice.get()), Ok(()), "{variant}");
                let [told, usually_told] =
                    [&own, &usual].map(|it| it.why.working.as_ref().unwrap().told(&["Citra"; 10]));
                assert!(told.iter().all(|line| line.written().ends_with('.')), "{variant}: {told:?}");
                differs |= own.choice != usual.choice || told != usually_told;
                let working = own.why.working.unwrap();
                assert_eq!(working.parts().is_some(), plain == "greedy");
                assert!((0..working.steps()).all(|step| working.part_at(step).is_some() == (plain == "greedy")));
                position.play(next).unwrap();
            }
        }
        // A limit tells only where it is reached, and a last hand's choice of winners comes up seldom.
        let may_be_idle = variant.contains("limit") || variant.contains("fourth");
        assert!(differs != is_default || may_be_idle && !differs, "{variant}");
    }
}

#[test]
#[ignore = "slow"]
fn every_option_changes_a_bot_and_its_default_does_not() {
    each_game!(G => every_variant_plays_and_tells::<G>());
}

fn racing(opened: &engine::Match, players: Option<[Player; 2]>) -> Harness {
    Harness::at(|services| Table::watch(crate::games::whole(opened.game()), opened, None, services).racing(players))
}

fn races_draw<G: Screen>() {
    let opened = tables::<G>(0).remove(0);
    let first = id::<G>().watched();
    let others = variants::<G>().into_iter().filter(|(.., is_default)| !is_default).map(|(_, name, _)| name);
    let others = others.step_by(3).chain(G::BOTS.iter().map(|bot| super::hasty(bot.name).to_owned()));
    for (other, turn) in others.zip(0..) {
        let mut race = racing(&opened, Some([first.clone(), Player::read(id::<G>(), &other).unwrap()]));
        race.until_thought();
        for step in 0..6 {
            let text = text_of(&race.frame(80 + 34 * ((step + turn) % 6), 24 + 9 * step));
            assert!(text.contains("a race on one position"), "{text}");
            race.key(if step % 2 == 0 { Key::Right } else { Key::Tab });
        }
        assert!(race.key(Key::End).text().contains("would"), "{other}: {}", race.text());
    }
}

#[test]
fn any_two_bots_race_at_any_size() {
    each_game!(G => races_draw::<G>());
}

#[test]
fn the_lobbys_race_shows_what_the_bound_saves_and_its_second_bot_can_be_changed() {
    let mut lobby = Harness::lobby();
    let button = lobby.find("How the bots think");
    let row = lobby.click(button).until("Worked examples").find("Branch and bound, where");
    lobby.click(row).press("r").until("branch-and-bound:bound=none").until("Step 1 of");
    let at_a_cut = lobby.key(Key::Tab).text();
    assert!(at_a_cut.contains("cut 1") && at_a_cut.contains("cut 0") && at_a_cut.contains('✗'), "{at_a_cut}");
    insta::assert_snapshot!("race", format!("{at_a_cut}\n{}", text_of(&lobby.frame(140, 40))));
    lobby.key(Key::End).until("The first tried 44 positions and the second 402");
    lobby.press("e").until("The second bot").key(Key::Right).key(Key::Enter).until("branch-and-bound:bound=tight");
    lobby.until("Step 1 of").press("e").key(Key::Down).press("twide").key(Key::Enter).until("best, depth or breadth");
    lobby.key(Key::Esc).key(Key::Esc).key(Key::Esc).until("paused");
}

#[test]
fn a_race_is_saved_in_new_files_only() {
    let folder = tempfile::tempdir().unwrap();
    let mut race = racing(&open::<TriPeaks>(BOUND_EXAMPLE), None);
    let mut save = |name: &str, answer: &str| {
        let path = folder.path().join(name).display().to_string();
        race.until_thought().press("s").key(Key::Control('u')).press(&path).key(Key::Enter).until_thought();
        let text = text_of(&race.frame(200, 40));
        assert!(text.contains(answer), "{text}");
    };
    save("a.dot", "Saved");
    save("a.csv", "Saved");
    save("a.dot", "a-1.dot already");
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("a-1.dot").contains("cut at step") && !read("a-2.dot").contains("cut at step"));
    assert_eq!(read("a-2.csv").matches(",expanded,").count(), 402);
}

#[test]
fn the_form_sets_a_seats_options_and_the_table_keeps_them() {
    let mut lobby = Harness::lobby();
    let tile = lobby.find("Big Two");
    lobby.click(tile).until("Who plays").key(Key::Down).key(Key::Down).press("o").until("select");
    lobby.key(Key::Right).key(Key::Enter).until("greedy:select=strongest");
    let players = &lobby.app.context.preferences.settings.forms["bigtwo"].players;
    assert_eq!(players[1], "greedy:select=strongest");
}

#[test]
fn the_tree_and_the_queue_agree_with_the_steps() {
    let opened = open::<TriPeaks>(BOUND_EXAMPLE);
    for options in ["bound=stuck", "bound=none", "order=depth", "order=breadth", "repeats=keep:limit=200"] {
        let working =
            decide(&format!("branch-and-bound:{options}"), opened.now(), 1, Detail::Working).why.working.unwrap();
        let (search, last) = (working.search().unwrap(), working.steps() - 1);
        let nodes = search.nodes();
        let longest_queue = (0..=last).map(|step| search.counts(step).waiting).max();
        assert_eq!(search.waiting_course(3 * working.steps(), 40).into_iter().max(), longest_queue, "{options}");
        for (id, node) in nodes.iter().enumerate() {
            let children = Vec::from_iter((1..nodes.len()).filter(|&child| nodes[child].parent as usize == id));
            assert_eq!(search.children(id, last), children, "{options}");
            if matches!(node.fate, Fate::Expanded | Fate::Cut) {
                let before = node.closed as usize - 1;
                let queue = search.queue(before, 3);
                assert_eq!(queue[0], id, "{options}");
                assert!(queue.iter().map(|&it| search.facts(it, before).priority).is_sorted_by(|a, b| a >= b));
            }
        }
    }
}
