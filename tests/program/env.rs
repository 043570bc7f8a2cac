//! `env`, through pipes.

use serde_json::{Value, json};

use crate::{run, run_in};

fn answers(requests: &str) -> Vec<Value> {
    run("env", requests).ok().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
#[ignore = "slow"]
fn a_stepped_game_equals_the_arenas() {
    for (game, seats) in cardtable::games::keys() {
        let folder = tempfile::tempdir().unwrap();
        let bots = vec!["random"; seats];
        run_in(
            folder.path(),
            &format!("arena {game} --seats {} --deals 6 --seed 9 --log log.jsonl", bots.join(",")),
            "",
        )
        .ok();
        for line in std::fs::read_to_string(folder.path().join("log.jsonl")).unwrap().lines() {
            let record: Value = line.parse().unwrap();
            let mut players = json!(bots);
            players[0] = Value::Null;
            let mut requests = format!(
                "{}\n",
                json!({"table": "a", "new": game, "seats": players, "seed": 9, "deal": record["deal"]})
            );
            // The caller makes the moves that the log has for its seat, wherever it is asked.
            let last = loop {
                let last = answers(&requests).pop().unwrap();
                let Some(seen) = last["view"]["moves"].as_array() else { break last };
                assert_eq!(last["seat"], 0);
                requests += &format!("{}\n", json!({"table": "a", "move": record["moves"][seen.len()]["move"]}));
            };
            assert_eq!(last, json!({"table": "a", "scores": record["scores"], "winners": record["winners"]}));
        }
    }
}

#[test]
fn a_bad_or_endless_request_changes_nothing() {
    let new = r#"{"table":"a","new":"bigtwo","seats":[null,"greedy"],"seed":1,"preset":"taiwan","rules":{"to":50}}"#;
    let step = json!({"table": "a", "move": answers(new)[0]["legal"][0]}).to_string();
    let clean = answers(&format!("{new}\n{step}\n"));
    let endless = "[".repeat(20 << 20);
    for (bad, table, cause) in [
        (r#"{"table":"a","move":"zz"}"#, json!("a"), "zz"),
        (r#"{"table":"b","move":"3d"}"#, json!("b"), "no such table"),
        (r#"{"table":"a","new":"bigtwo","seats":[null]}"#, json!("a"), "2 to 4 seats"),
        (r#"{"table":"a","new":"bigtwo","seats":[null,"human"]}"#, json!("a"), "a seat is null"),
        (r#"{"table":"a","new":"bigtwo","rules":{"bombs":7}}"#, json!("a"), "bombs"),
        (r#"{"table":"a","new":"big3"}"#, json!("a"), "big3"),
        (r#"{"table":"a","mvoe":"3d"}"#, json!("a"), "mvoe"),
        (r#"{"table":"a"}"#, json!("a"), "either new"),
        ("hello", Value::Null, "no request"),
        (&endless, Value::Null, "16 MB"),
    ] {
        let mut all = answers(&format!("\u{feff}{new}\r\n\n{bad}\n{step}"));
        let refusal = all.remove(1);
        assert!(refusal["table"] == table && refusal["error"].as_str().unwrap().contains(cause), "{refusal}");
        assert_eq!(all, clean);
    }
    let batch = answers(&format!("[{new},7,{step}]")).remove(0);
    assert!(batch[0] == clean[0] && batch[1]["error"].is_string() && batch[2] == clean[1], "{batch}");
}

#[test]
fn a_finished_table_is_forgotten() {
    let all = answers("{\"table\":1,\"new\":\"tripeaks\",\"seats\":[\"greedy\"]}\n{\"table\":1,\"move\":\"draw\"}\n");
    assert!(all[0]["scores"].is_array() && all[1]["error"].as_str().unwrap().contains("forgotten"));
}
