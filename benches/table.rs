//! How quickly the real program answers in a terminal of 200×50 in full colour. Run with `cargo bench --bench table`.

#[cfg(unix)]
#[path = "../tests/program/terminal.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod terminal;

fn main() {
    #[cfg(unix)]
    measures::run();
}

#[cfg(unix)]
mod measures {
    use std::fs;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use super::terminal::{Terminal, home};

    const SIZE: (u16, u16) = (200, 50);
    /// No frame for so long means that all has come to rest.
    const REST: Duration = Duration::from_millis(150);
    const GAMES: [&str; 6] = ["holdem", "bigtwo", "truf", "sevens", "tripeaks", "trufsolo"];
    const PATIENCE: Duration = Duration::from_secs(10);

    fn start(home: &Path, line: &str, pace: usize) -> Terminal {
        let settings = format!(r#"(pace: {pace}, introduced: {GAMES:?})"#);
        fs::write(home.join("settings.ron"), settings).expect("the temporary folder can be written");
        Terminal::start_program(env!("CARGO_BIN_EXE_cardtable"), home, line, &[("COLORTERM", "truecolor")], SIZE)
    }

    fn report(what: &str, unit: &str, mut figures: Vec<f64>) {
        figures.sort_by(f64::total_cmp);
        let at = |percent: usize| figures[(figures.len() - 1) * percent / 100];
        println!("{what:<48}median {:6.1}   95% {:6.1}   worst {:6.1} {unit}", at(50), at(95), at(100));
    }

    fn milliseconds(time: Duration) -> f64 {
        time.as_secs_f64() * 1e3
    }

    /// Returns how many frames came.
    fn come_to_rest(terminal: &mut Terminal) -> u32 {
        let mut frames = 0;
        while terminal.read_frame(REST).is_some() {
            frames += 1;
        }
        frames
    }

    /// Times each key until the whole of its first frame has come.
    fn answers(terminal: &mut Terminal, keys: [&str; 2]) -> Vec<f64> {
        let mut times = Vec::new();
        for key in keys.into_iter().cycle().take(40) {
            come_to_rest(terminal);
            let start = Instant::now();
            let arrival = terminal.send(key).read_frame(PATIENCE).expect("the key changes the screen");
            times.push(milliseconds(arrival - start));
        }
        times
    }

    fn first_frames(home: &Path) {
        for line in ["", "play holdem", "play tripeaks --rule winnable=true"] {
            let time = |_| {
                let begun = Instant::now();
                milliseconds(start(home, line, 3).read_frame(PATIENCE).expect("a frame comes") - begun)
            };
            report(
                &format!("first frame: cardtable {}", &line[..line.len().min(13)]),
                "ms",
                (0..30).map(time).collect(),
            );
        }
    }

    /// What the program has written to files, where the system tells it.
    fn bytes_saved(terminal: &Terminal) -> Option<usize> {
        let figures = fs::read_to_string(format!("/proc/{}/io", terminal.child.id())).ok()?;
        let written: usize = figures.lines().find_map(|line| line.strip_prefix("wchar: "))?.parse().ok()?;
        written.checked_sub(terminal.bytes_drawn)
    }

    fn keys(home: &Path) {
        let slow = "play holdem --seats human,slow,slow,slow --engine 'slow=sleep 600' --timeout 600 --seed 1";
        report("a key while a bot thinks", "ms", answers(start(home, slow, 3).expect("is thinking"), ["?", "\r"]));
        let mut hand = start(home, "play bigtwo --seats human,human --seed 1", 3);
        report("the cursor along a hand", "ms", answers(hand.send("\r").expect("turn"), ["\t", "\x7f"]));
        for hands in [0, 199, 1999] {
            let folded = r#"(moves: ["fold"]), "#.repeat(hands);
            let file = home.join("long.ron");
            let text =
                format!(r#"(game: "holdem", seats: ["human", "greedy"], seed: 1, deals: [{folded} (dealer: 0)])"#);
            fs::write(&file, text).expect("the temporary folder can be written");
            // At the slowest pace, the undo comes before the bot's answer.
            let mut table = start(home, &format!("play {file:?}"), 1);
            // The first save is a whole one.
            answers(table.expect("Your turn"), ["c", "u"]);
            come_to_rest(&mut table);
            let (saved_before, used_before) = (bytes_saved(&table), table.processor_time());
            let times = answers(&mut table, ["c", "u"]);
            come_to_rest(&mut table);
            let keys = times.len();
            report(&format!("a move and its undo in hand {}", hands + 1), "ms", times);
            let saved = bytes_saved(&table).zip(saved_before).map(|(after, before)| (after - before) / keys);
            let used = table.processor_time().zip(used_before).map(|(after, before)| (after - before) / keys as u32);
            println!("{:<48}{saved:?} bytes to files, {used:?} of processor", "each of those keys");

            come_to_rest(&mut table);
            let (drawn, used) = (table.bytes_drawn, table.processor_time());
            table.read(Duration::from_secs(3));
            let used = table.processor_time().zip(used).map(|(after, before)| after - before);
            println!("{:<48}{} bytes, {used:?} of processor", "3 idle seconds", table.bytes_drawn - drawn);
        }
    }

    /// Steps a watched table, in which every hand is face up and so costs most to move.
    fn motion(home: &Path, game: &str) {
        let mut table = start(home, &format!("watch {game} --seed 1"), 3);
        table.send(" ").expect("paused");
        let (mut bytes, mut times) = (Vec::new(), Vec::new());
        for _ in 0..30 {
            come_to_rest(&mut table);
            let (drawn, used) = (table.bytes_drawn, table.processor_time());
            let frames = come_to_rest(table.send("\x1b[C"));
            // A pass moves nothing. A frame that changes nothing is not sent, so its time counts against the others.
            if frames >= 5 {
                bytes.push((table.bytes_drawn - drawn) as f64 / 1e3);
                times.extend(
                    table.processor_time().zip(used).map(|(after, before)| milliseconds((after - before) / frames)),
                );
            }
        }
        report(&format!("{game}: all that a move writes"), "kB", bytes);
        if !times.is_empty() {
            report(&format!("{game}: a frame of motion, composed and written"), "ms", times);
        }
    }

    pub fn run() {
        let home = home();
        first_frames(home.path());
        keys(home.path());
        for game in GAMES {
            motion(home.path(), game);
        }
    }
}
