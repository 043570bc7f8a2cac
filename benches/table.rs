//! How quickly the real program answers in a terminal. Run with `cargo bench --bench table`.

#[cfg(unix)]
#[path = "../tests/program/terminal.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod terminal;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    use std::time::{Duration, Instant};

    use terminal::{Terminal, home};

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort_unstable();
        let milliseconds = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
        println!(
            "{what:<44}median {:5.1} ms   95% {:5.1} ms   worst {:5.1} ms",
            milliseconds(50),
            milliseconds(95),
            milliseconds(100)
        );
    }

    /// Times each key until its text shows.
    fn answers(terminal: &mut Terminal, keys: [(&str, &str); 2]) -> Vec<Duration> {
        let time = |(key, text)| {
            let start = Instant::now();
            terminal.send(key).expect(text);
            let took = start.elapsed();
            terminal.settle();
            took
        };
        keys.into_iter().cycle().take(100).map(time).collect()
    }

    let home = home();
    for (line, text) in
        [("", "Choose a game"), ("play holdem", "Tracker"), ("play tripeaks --rule winnable=true", "stock")]
    {
        let start_up = |_| {
            let start = Instant::now();
            Terminal::start(home.path(), line).expect(text);
            start.elapsed()
        };
        report(
            &format!("first frame: {}", if line.is_empty() { "lobby" } else { &line[..line.len().min(13)] }),
            (0..30).map(start_up).collect(),
        );
    }

    let mut thinking = Terminal::start(
        home.path(),
        "play holdem --seats human,slow,slow,slow --engine 'slow=sleep 600' --timeout 600 --seed 1",
    );
    report(
        "a key while a bot thinks",
        answers(thinking.expect("is thinking"), [("?", "Keys now"), ("\r", "is thinking")]),
    );

    for hands in [0, 999] {
        let folded = r#"(moves: ["fold"]), "#.repeat(hands);
        let file = home.path().join("long.ron");
        let text = format!(r#"(game: "holdem", seats: ["human", "greedy"], seed: 1, deals: [{folded} (dealer: 0)])"#);
        std::fs::write(&file, text).expect("the temporary folder can be written");
        let mut table = Terminal::start(home.path(), &format!("play {file:?}"));
        // The bot is slowed, so that the undo comes before its answer.
        table.expect("Your turn").send("------").expect("Pace 1");
        report(
            &format!("a move and its undo in deal {}", hands + 1),
            answers(&mut table, [("c", "is thinking"), ("u", "Your turn")]),
        );
        let drawn = table.settle().bytes_drawn;
        table.read(Duration::from_secs(3));
        println!("{:<44}{} bytes", "drawn in 3 idle seconds", table.bytes_drawn - drawn);
        table.send("++++++").quit();
    }
}
