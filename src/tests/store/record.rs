//! A deal counts once, for the table that played it.

use std::path::Path;

use super::*;
use engine::MatchId;
use engine::file::save_text;
use table::store::{Change, Entries, Journal, Settings, Store, entries_of, write_whole};

#[test]
fn a_deal_undone_and_played_again_counts_once_even_after_quitting() {
    let folder = Folder::new();
    folder.sit_down(SETUP).play(&WIN);
    assert_eq!(folder.tally(), [1, 1, 0]);
    folder.resume("tripeaks-1").undo();
    assert_eq!(folder.tally(), [0, 0, 0]);
    folder.resume("tripeaks-1").play(&WIN[2..]).play(&WIN);
    assert_eq!(folder.tally(), [2, 1, 1]);
}

#[test]
fn a_deal_that_a_setup_had_finished_never_counts() {
    let folder = Folder::new();
    folder.sit_down(SETUP).play(&WIN);
    let mut loaded = folder.sit_down(include_str!("../../../tests/faults/already-won.ron"));
    loaded.undo();
    assert_eq!(folder.tally(), [1, 1, 0]);
    loaded.play(&WIN[2..]);
    assert_eq!(folder.tally(), [1, 1, 0]);
}

#[test]
fn no_kind_of_copy_alters_what_the_original_earned() {
    let folder = Folder::new();
    let mut original = folder.sit_down(SETUP);
    original.play(&WIN).save_as("left").save_as("original");
    fs::copy(folder.table("original"), folder.table("by-hand")).unwrap();
    Autosave::new(&folder.store).save_as(&original.current, "watched".parse().unwrap(), false).unwrap();
    Autosave::new(&folder.store).keep(&original.current.fork());

    for (name, wins) in ["left", "by-hand", "watched", "tripeaks-1"].into_iter().zip(1..) {
        folder.resume(name).undo();
        assert_eq!(folder.tally(), [wins, wins, 0], "{name}");
        folder.resume(name).play(&WIN[2..]).play(&WIN);
        assert_eq!(folder.tally(), [wins + 1, wins + 1, 0], "{name}");
    }
    original.undo();
    assert_eq!(folder.tally(), [4, 4, 0]);
}

#[test]
fn a_renamed_table_keeps_its_deals_and_deleting_it_changes_no_figure() {
    let folder = Folder::new();
    folder.sit_down(SETUP).play(&WIN);
    folder.store.rename(&folder.table("tripeaks-1"), "mine".parse().unwrap()).unwrap();
    folder.resume("mine").undo().play(&WIN[2..]);
    folder.store.delete(&folder.table("mine")).unwrap();
    assert_eq!((folder.tally(), folder.names_in("tables").len()), ([1, 0, 1], 0));
}

#[test]
fn a_kill_at_any_step_leaves_the_record_as_the_save_has_it() {
    for (steps_done, wins) in [(1, 0), (2, 1), (3, 1), (4, 1)] {
        let folder = Folder::new();
        let mut won = folder.sit_down(SETUP).play(&WIN[..2]).current.clone();
        folder.store.flush();
        won.play(WIN[2].parse().unwrap()).unwrap();
        won.note_played(SystemTime::now());

        let change = Change::between("tripeaks", &won.provenance.id, &Entries::new(), &entries_of(&won, 0)).unwrap();
        let label = table::store::Label::new(&"tripeaks-1".parse().unwrap(), false);
        Journal::open(&folder.store.home).unwrap().announce((&label, 0), &change).unwrap();
        if steps_done >= 2 {
            write_whole(&folder.table("tripeaks-1"), &label.put_on(&save_text(&won))).unwrap();
        }
        let line = serde_json::to_string(&change).unwrap() + "\n";
        match steps_done {
            3 => fs::write(folder.path("record.jsonl"), &line[..20]).unwrap(),
            4 => fs::write(folder.path("record.jsonl"), &line).unwrap(),
            _ => {}
        }

        folder.store.delete(&folder.table("tripeaks-1")).unwrap();
        assert_eq!(folder.tally(), [wins, wins, 0], "after step {steps_done}");
    }
}

#[test]
fn the_released_record_is_the_start_and_its_deals_are_not_counted_again() {
    let folder = Folder::new();
    let released = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/1/home"));
    fs::create_dir(folder.path("tables")).unwrap();
    for name in ["record.ron", "settings.ron", "tables/tripeaks-1.ron"] {
        fs::copy(released.join(name), folder.path(name)).unwrap();
    }
    let settings = Settings::load(&folder.store.home).unwrap();
    assert_eq!((settings.pace, settings.introduced.len(), settings.forms["holdem"].players.len()), (7, 5, 5));
    assert_eq!((folder.tally(), folder.tally_at("holdem").played), ([2, 1, 1], 2));

    folder.resume("tripeaks-1").undo();
    folder.resume("tripeaks-1").play(&WIN[2..]);
    assert_eq!(folder.tally(), [2, 1, 1]);
    folder.sit_down(SETUP).play(&WIN);
    assert_eq!(folder.tally(), [3, 2, 1]);
}

#[test]
fn an_empty_file_is_a_new_one_and_a_damaged_one_is_left_as_it_is() {
    let folder = Folder::new();
    for name in ["record.ron", "settings.ron", "record.jsonl"] {
        fs::write(folder.path(name), "\n").unwrap();
    }
    assert_eq!((folder.tally(), Settings::load(&folder.store.home).unwrap()), ([0, 0, 0], Settings::default()));

    for name in ["record.ron", "settings.ron", "record.jsonl"] {
        fs::write(folder.path(name), "{ torn\n").unwrap();
    }
    folder.store.keep_settings(Settings::default(), Settings { pace: 6, ..Settings::default() });
    folder.sit_down(SETUP).play(&WIN);
    let complaint = Stats::of(&folder.store).complaint().unwrap();
    assert!(complaint.contains("record.jsonl: line 1") && complaint.contains("record.ron: line 1"), "{complaint}");
    assert_eq!((folder.tally(), folder.names_in("tables")), ([1, 1, 0], vec!["tripeaks-1.ron".into()]));

    for name in ["record.ron", "settings.ron", "record.jsonl"] {
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), "{ torn\n");
        fs::remove_file(folder.path(name)).unwrap();
    }
    assert_eq!((folder.tally(), folder.store.warning()), ([1, 1, 0], None));
}

#[test]
fn a_record_that_cannot_be_written_warns_and_catches_up() {
    let folder = Folder::new();
    fs::create_dir(folder.path("record.jsonl")).unwrap();
    folder.sit_down(SETUP).play(&WIN);
    assert_eq!(folder.names_in("tables"), ["tripeaks-1.ron"]);
    assert!(folder.store.warning().unwrap().contains("cannot save the record"));
    fs::remove_dir(folder.path("record.jsonl")).unwrap();
    assert_eq!((folder.tally(), folder.store.warning()), ([1, 1, 0], None));
}

#[test]
fn a_journal_that_an_editor_has_saved_loses_no_line() {
    let folder = Folder::new();
    folder.sit_down(SETUP).play(&WIN);
    folder.store.flush();
    let line = fs::read_to_string(folder.path("record.jsonl")).unwrap();
    fs::write(folder.path("record.jsonl"), format!("\u{feff}{}", line.trim_end())).unwrap();
    folder.sit_down(SETUP).play(&WIN);
    assert_eq!((folder.tally(), Stats::of(&folder.store).complaint()), ([2, 2, 0], None));
}

#[test]
fn an_older_copy_changes_no_deal_that_was_played_since() {
    let folder = Folder::new();
    let saved = || {
        folder.store.flush();
        fs::read(folder.table("tripeaks-1")).unwrap()
    };
    folder.sit_down(SETUP).play(&WIN);
    let older = saved();
    folder.resume("tripeaks-1").play(&WIN[..1]).undo().play(&WIN);
    let newer = saved();
    assert_eq!(folder.tally(), [2, 1, 1]);

    fs::write(folder.table("tripeaks-1"), older).unwrap();
    let mut sitting = folder.resume("tripeaks-1");
    sitting.play(&WIN);
    assert_eq!(folder.tally(), [2, 1, 1]);
    sitting.undo().save_as("moved");
    assert_eq!(folder.tally(), [2, 1, 1]);
    drop(sitting);

    fs::write(folder.table("tripeaks-1"), newer).unwrap();
    folder.resume("tripeaks-1").undo();
    assert_eq!(folder.tally(), [1, 1, 0]);
}

#[test]
fn notes_of_what_was_seen_go_with_the_last_table_of_their_match() {
    let folder = Folder::new();
    let id = folder.sit_down(SETUP).play(&WIN[..1]).current.provenance.id.clone();
    folder.store.note_seen(&id, 0);
    folder.store.note_seen(&MatchId::fresh(), 0);
    #[cfg(unix)]
    {
        for name in folder.names_in("seen") {
            fs::File::open(folder.path("seen").join(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
        Store::open(folder.store.home.clone(), || {});
        assert_eq!(folder.names_in("seen"), [id.to_string()]);
    }
    folder.store.flush();
    fs::copy(folder.table("tripeaks-1"), folder.table("copy")).unwrap();
    folder.store.delete(&folder.table("tripeaks-1")).unwrap();
    assert!(folder.store.was_seen(&id, 0));
    folder.store.delete(&folder.table("copy")).unwrap();
    assert!(!folder.names_in("seen").contains(&id.to_string()));
}
