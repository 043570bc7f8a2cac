//! `cardtable rules`, and logs that are older than a rule.

use crate::{games, run, run_in};

#[test]
fn the_rules_fit_eighty_columns_in_ascii() {
    for game in games() {
        let text = run(&format!("rules {game} --ascii"), "").ok();
        assert!(text.is_ascii() && !text.contains('?') && !text.contains("(a house rule)"), "{text}");
        assert!(text.contains("RULES IN FORCE") && text.lines().all(|line| line.len() <= 80), "{text}");
    }
}

#[test]
fn the_rules_are_fitted_to_the_options() {
    let fitted = run("rules bigtwo --preset taiwan --rule to=1500 --json", "").json();
    assert_eq!(fitted["house_rules"]["suits"]["value"], "♣ ♦ ♥ ♠");
    assert_eq!(fitted["house_rules"]["to"]["is_default"], false);
    assert!(fitted["how_to_play"].to_string().contains("1,500 or more below zero"));
    run("rules sevens --preset fan-tan --rule stuck=close", "").fails_with("cannot go with");
}

#[test]
fn a_match_to_a_total_says_so_in_its_title() {
    let folder = tempfile::tempdir().unwrap();
    let said = run_in(folder.path(), "play bigtwo --lines --seed 1 --rule to=100", "").ok();
    assert!(said.contains("deal 1, to 100"), "{said}");
}

#[test]
fn a_log_that_lacks_a_rule_pools_with_one_that_has_its_default() {
    let folder = tempfile::tempdir().unwrap();
    for (shard, log) in ["old", "new"].iter().enumerate() {
        let arena = "arena bigtwo --seats greedy,random --deals 4 --seed 1";
        run_in(folder.path(), &format!("{arena} --shard {shard}/2 --log {log}"), "").ok();
    }
    let pooled = run_in(folder.path(), "report old new", "").ok();
    let old = folder.path().join("old");
    let log = std::fs::read_to_string(&old).unwrap();
    assert!(log.contains(r#""to":0,"#));
    std::fs::write(&old, log.replace(r#""to":0,"#, "")).unwrap();
    assert_eq!(run_in(folder.path(), "report old new", "").ok(), pooled);
    std::fs::write(&old, log.replace(r#""to":0,"#, r#""to":50,"#)).unwrap();
    run_in(folder.path(), "report old new", "").fails_with("set of rules");
}
