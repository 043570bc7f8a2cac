//! A long save takes a line for each move, and still opens as the same match.

use std::collections::BTreeMap;

use engine::Match;
use engine::cards::Dice;
use engine::file::{TableFile, save_text};
use table::store::{Change, Entries, Journal, Label, entries_of};

use super::*;

/// So many deals are won, and three more are prepared. The name needs escapes.
fn long_setup(won: usize) -> String {
    let deals = format!(r#"(layout: "3 2 A K", moves: {WIN:?}), "#).repeat(won) + &r#"(layout: "3 2 A K"), "#.repeat(3);
    let rules = "(peaks: 1, rows: 2, rounds: 9000)";
    format!(r#"(game: "tripeaks", seats: [(name: "Zoë \"夜\"", player: "human")], rules: {rules}, deals: [{deals}])"#)
}

fn saved(folder: &Folder) -> String {
    folder.store.flush();
    fs::read_to_string(folder.table("tripeaks-1")).unwrap()
}

fn reopened(text: &str) -> Result<Match, String> {
    let game = crate::games::named("tripeaks").unwrap();
    TableFile::read(game, text).and_then(|file| file.open(game)).map_err(|cause| cause.to_string())
}

#[test]
fn a_move_adds_as_much_to_a_save_of_2000_deals_as_to_one_of_200() {
    let added = [200, 2000].map(|won| {
        let folder = Folder::new();
        let mut sitting = folder.sit_down(&long_setup(won));
        sitting.play(&WIN[..1]);
        let before = saved(&folder);
        sitting.play(&WIN[1..2]);
        saved(&folder).strip_prefix(&before).unwrap().replace(&won.to_string(), "N").len()
    });
    assert!(added[0] == added[1] && added[0] < 300, "{added:?}");
}

#[test]
fn after_any_change_a_long_save_and_the_record_are_those_of_the_match() {
    let (folder, mut dice) = (Folder::new(), Dice::new(1));
    let mut sitting = folder.sit_down(&long_setup(150));
    let mut added_to = 0;
    for _ in 0..300 {
        let (deal, current) = (sitting.current.cursor().deal, &mut sitting.current);
        match dice.below(20) {
            0..3 => _ = sitting.undo(),
            3 => _ = current.helped.insert(deal + 2 - dice.below(5) as usize),
            4 => current.provenance.credit(deal - 1, engine::Seat::new(0), &engine::Player::Guest),
            5 => current.title = format!("Title {}", dice.below(3)),
            _ => {
                current.next_deal().unwrap();
                let choice = current.now().legal()[0];
                current.play(choice).unwrap();
                current.note_played(SystemTime::now());
            }
        }
        sitting.autosave.keep(&sitting.current);
        let text = saved(&folder);
        added_to += usize::from(text.contains("//+ "));
        assert_eq!(save_text(&reopened(&text).unwrap()), save_text(&sitting.current));

        let mut recorded = BTreeMap::new();
        for change in Change::read_all(&folder.store.home, |change| change, &mut Vec::new()) {
            recorded.extend(change.deals);
        }
        let recorded: Entries = recorded.into_iter().filter_map(|(deal, entry)| Some((deal, entry?))).collect();
        assert_eq!(recorded, entries_of(&sitting.current, 0));
    }
    assert!(added_to > 200 && folder.tally()[0] > 10, "{added_to} {:?}", folder.tally());
}

#[test]
fn a_line_that_is_cut_short_loses_only_its_move_and_a_damaged_one_is_named() {
    let folder = Folder::new();
    let mut sitting = folder.sit_down(&long_setup(150));
    sitting.play(&WIN[..1]);
    let whole = saved(&folder);
    sitting.play(&WIN[1..2]);
    let before = saved(&folder);
    sitting.play(&WIN[2..]);
    let after = saved(&folder);
    assert!(after[whole.len()..].is_ascii());
    for end in (before.len()..after.len() - 1).step_by(7) {
        assert_eq!(reopened(&after[..end]).unwrap().cursor().moves, 2, "{}", &after[before.len()..end]);
    }
    for resaved in [after.trim_end().to_owned(), after.replace('\n', "\r\n")] {
        assert_eq!(reopened(&resaved).unwrap().cursor().moves, 3);
    }
    let place = format!("line {}, ", whole.lines().count() + 1);
    for damaged in [before.replace("(from: 150", "(from 150"), before.replace("from: 150", "from: 999")] {
        assert!(reopened(&damaged).unwrap_err().starts_with(&place));
    }
}

#[test]
fn a_save_is_plain_once_it_is_left_and_is_written_whole_if_somebody_changes_it() {
    let folder = Folder::new();
    let mut sitting = folder.sit_down(&long_setup(150));
    sitting.play(&WIN[..1]);
    saved(&folder);
    fs::write(folder.table("tripeaks-1"), "something else").unwrap();
    sitting.play(&WIN[1..2]);
    assert_eq!(reopened(&saved(&folder)).unwrap().cursor().moves, 2);
    sitting.play(&WIN[2..]);
    assert!(saved(&folder).contains("//+ "));
    drop(sitting);
    assert!(!saved(&folder).contains("//+ "));
    folder.resume("tripeaks-1").undo();
    assert_eq!((folder.tally(), folder.store.warning()), ([0, 0, 0], None));
}

#[test]
fn after_a_kill_a_deal_counts_only_if_its_line_was_added() {
    for (missing_bytes, wins) in [(0, 1), (30, 0)] {
        let folder = Folder::new();
        let mut sitting = folder.sit_down(&long_setup(150));
        sitting.play(&WIN[..2]);
        saved(&folder);
        let won = sitting.play(&WIN[2..]).current.clone();
        let text = saved(&folder);
        fs::remove_file(folder.path("record.jsonl")).unwrap();
        fs::write(folder.table("tripeaks-1"), &text[..text.len() - missing_bytes]).unwrap();

        let change = Change::between("tripeaks", &won.provenance.id, &Entries::new(), &entries_of(&won, 0)).unwrap();
        let journal = Journal::open(&folder.store.home).unwrap();
        journal.announce((&Label::of(&text).unwrap(), text.len()), &change).unwrap();
        drop(journal);
        assert_eq!(folder.tally(), [wins, wins, 0]);
    }
}
