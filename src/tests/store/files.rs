//! No file is lost, replaced or left lying about.

use std::path::Path;

use super::*;
use engine::MatchId;
use table::store::{Name, Settings, SlotError, Store, write_whole};

fn moves_in(path: &Path) -> usize {
    open(&fs::read_to_string(path).unwrap()).cursor().moves
}

#[test]
fn a_chosen_name_is_kept_and_an_automatic_one_goes() {
    let folder = Folder::new();
    folder.sit_down(SETUP).play(&["draw"]);
    folder.resume("tripeaks-1").save_as("tripeaks-2024").save_as("tripeaks-7");
    folder.resume("tripeaks-7").save_as("friday").play(&["draw"]);
    assert_eq!(folder.names_in("tables"), ["friday.ron", "tripeaks-2024.ron", "tripeaks-7.ron"]);
    assert_eq!([moves_in(&folder.table("tripeaks-7")), moves_in(&folder.table("friday"))], [1, 2]);
}

#[test]
fn a_name_that_is_taken_or_in_use_is_refused() {
    let folder = Folder::new();
    folder.sit_down(SETUP).save_as("friday");
    let mut other = folder.sit_down(SETUP);
    let friday = || "friday".parse::<Name>().unwrap();
    assert!(matches!(other.autosave.save_as(&other.current, friday(), false), Err(SlotError::Taken)));
    other.save_as("other");
    assert!(matches!(folder.store.delete(&folder.table("other")), Err(SlotError::InUse)));
    drop(other);
    assert!(matches!(folder.store.rename(&folder.table("other"), friday()), Err(SlotError::Taken)));
}

#[test]
fn only_an_unchanged_save_that_nobody_holds_is_resumed() {
    let folder = Folder::new();
    let mut holder = folder.sit_down(SETUP);
    let path = folder.table("mine");
    holder.save_as("mine");
    folder.store.flush();
    let text = fs::read_to_string(&path).unwrap();
    assert!(Autosave::resume(&folder.store, &path, &text).is_none());
    holder.play(&["draw"]);
    drop(holder);
    assert!(Autosave::resume(&folder.store, &path, &text).is_none());
    fs::write(&path, SETUP).unwrap();
    assert!(Autosave::resume(&folder.store, &path, SETUP).is_none());
}

#[test]
fn setups_are_renamed_and_deleted_and_other_files_are_not() {
    let folder = Folder::new();
    write_whole(&folder.path("setups/old.ron"), SETUP).unwrap();
    folder.store.rename(&folder.path("setups/old.ron"), "new".parse().unwrap()).unwrap();
    assert_eq!(folder.names_in("setups"), ["new.ron"]);
    folder.store.delete(&folder.path("setups/new.ron")).unwrap();
    assert!(folder.names_in("setups").is_empty());
    fs::write(folder.path("own.ron"), SETUP).unwrap();
    assert!(matches!(folder.store.delete(&folder.path("own.ron")), Err(SlotError::Elsewhere)));
}

#[test]
fn a_write_that_failed_is_made_at_the_next_flush() {
    let folder = Folder::new();
    fs::write(folder.path("tables"), "in the way").unwrap();
    folder.sit_down(SETUP).play(&WIN);
    folder.sit_down(SETUP).play(&["draw"]);
    assert_eq!(folder.tally(), [0, 0, 0]);
    assert!(folder.store.warning().unwrap().contains("cannot save the table"));
    fs::remove_file(folder.path("tables")).unwrap();
    folder.store.flush();
    assert_eq!([moves_in(&folder.table("tripeaks-1")), moves_in(&folder.table("tripeaks-2"))], [3, 1]);
    assert_eq!((folder.store.warning(), folder.tally()), (None, [1, 1, 0]));
}

#[test]
fn the_same_deal_of_two_matches_is_noted_as_seen_in_both() {
    let folder = Folder::new();
    fs::write(folder.path("seen"), "in the way").unwrap();
    let matches = [MatchId::fresh(), MatchId::fresh()];
    for id in &matches {
        folder.store.note_seen(id, 0);
    }
    folder.store.flush();
    fs::remove_file(folder.path("seen")).unwrap();
    assert_eq!(matches.map(|id| folder.store.seen(&id).contains(&0)), [true; 2]);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_its_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.sit_down(SETUP).save_as("linked");
    folder.store.flush();
    let target = folder.path("elsewhere.ron");
    fs::rename(folder.table("linked"), &target).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("../elsewhere.ron", folder.table("linked")).unwrap();
    symlink("not-there-yet.ron", folder.path("settings.ron")).unwrap();

    folder.resume("linked").play(&["draw"]);
    folder.store.keep_settings(Settings::default(), Settings { pace: 6, ..Settings::default() });
    folder.store.flush();
    assert!(folder.table("linked").is_symlink() && folder.path("settings.ron").is_symlink());
    assert_eq!((moves_in(&target), target.metadata().unwrap().permissions().mode() & 0o777), (1, 0o600));
    assert_eq!(Settings::load(&folder.store.home).unwrap().pace, 6);
}

#[test]
fn what_a_killed_copy_left_is_cleared_at_the_next_start() {
    let folder = Folder::new();
    let mut running = folder.sit_down(SETUP);
    running.save_as("live");
    folder.store.flush();
    let left = ["tables/.dead.ron.a1B2c3", ".settings.ron.a1B2c3", "locks/dead.lock"];
    let kept = ["tables/.live.ron.a1B2c3", "tables/.notes.txt.backup", "tables/.live.ron.swp", ".settings.ron.d4E5f6"];
    for name in left.into_iter().chain(kept) {
        fs::write(folder.path(name), "").unwrap();
    }
    let being_written = fs::File::open(folder.path(".settings.ron.d4E5f6")).unwrap();
    being_written.lock().unwrap();
    Store::open(folder.store.home.clone(), || {});
    assert_eq!(left.map(|name| folder.path(name).exists()), [false; 3]);
    assert_eq!(kept.map(|name| folder.path(name).exists()), [true; 4]);
    assert_eq!(folder.names_in("locks"), ["live.lock"]);
    drop(running);
    assert!(folder.names_in("locks").is_empty());
}

#[test]
fn a_copy_writes_only_the_settings_that_it_changed() {
    let folder = Folder::new();
    let mut settings = Settings::default();
    let mut change = |change: fn(&mut Settings)| {
        let before = settings.clone();
        settings.change(change);
        folder.store.keep_settings(before, settings.clone());
        folder.store.flush();
        fs::read_to_string(folder.path("settings.ron")).unwrap()
    };
    assert_eq!(change(|settings| settings.pace = 5), "(\n    pace: 5,\n)\n");

    let by_hand = "// Mine.\n(\n    pace: 1, // slow\n    introduced: [\"truf\"],\n    listen: \"127.0.0.1:9\"\n)\n";
    fs::write(folder.path("settings.ron"), by_hand).unwrap();
    change(|settings| settings.pot_odds = true);
    assert_eq!(
        change(|settings| _ = settings.introduced.insert("sevens".into())),
        by_hand.replace("[", "[\"sevens\", ").replace(":9\"", ":9\",\n    pot_odds: true,")
    );
}
