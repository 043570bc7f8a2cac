//! Guests' names and their standings, over several evenings in one data folder.

use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use super::{id, open};
use crate::games::sevens::Sevens;
use crate::stats::Stats;
use engine::{Match, Seat};
use table::store::{Home, Ledger, Placing, Settings, Standings};
use table::{ClientId, Command, Denial, Pace, Services, Table, Terms, Waker, Wording};

struct Evening {
    table: Table,
    /// By seat, with the host first.
    clients: Vec<ClientId>,
    services: Services,
    now: Instant,
}

impl Evening {
    /// A match of one deal, to which so many of its guests come.
    fn begin(home: &tempfile::TempDir, seats: &str, chosen: &[&str], come: usize) -> Self {
        let (services, now) = (Services::start(Home(home.path().into()), Waker::new(|| {})), Instant::now());
        let mut opened: Match = open::<Sevens>(&format!("(seats: [{seats}], rules: (rounds: 1), seed: 1)")).into();
        let chosen = Vec::from_iter(chosen.iter().map(|&name| name.to_owned()));
        Ledger::read(&services.store.home, Settings::default(), &mut Vec::new())
            .welcome_back(&mut opened.seats, &chosen);
        let mut table = Table::host(id::<Sevens>(), opened, None, Terms::default(), &services);
        let mut clients = vec![table.join_all(Wording::Spoken, Pace::FASTEST, now)];
        for seat in 1..=come {
            clients.push(table.admit(Some(Seat::new(seat)), Wording::Spoken, Waker::new(|| {}), now));
        }
        table.link(clients[0], now).send(Command::Begin).unwrap();
        Self { table, clients, services, now }
    }

    fn send(&mut self, seat: usize, command: Command) -> Result<(), Denial> {
        self.now += Duration::from_secs(5);
        self.table.link(self.clients[seat], self.now).send(command)
    }

    fn rename(&mut self, seat: usize, name: &str) -> Result<(), Denial> {
        self.send(seat, Command::Rename(name.into()))
    }

    fn names(&self) -> Vec<&str> {
        self.table.current_match().seats.iter().map(|seat| seat.name.as_str()).collect()
    }

    /// Returns each seat's score.
    fn play_out(&mut self) -> Vec<i64> {
        while let Some(seat) = self.table.current_match().now().turn() {
            let played = self.table.current_match();
            let command = Command::Play { at: played.cursor(), choice: played.now().legal().remove(0) };
            if seat.index() >= self.clients.len() || self.send(seat.index(), command).is_err() {
                super::wait_for_jobs(&self.services.waker);
                self.now += Duration::from_secs(5);
                self.table.tick(self.now);
            }
        }
        self.services.store.flush();
        self.table.current_match().now().outcome().unwrap().scores.to_vec()
    }

    fn standings(&self) -> Standings {
        self.table.scene(self.clients[1]).standings().unwrap().clone()
    }
}

impl Drop for Evening {
    fn drop(&mut self) {
        self.services.store.flush();
    }
}

const THREE: &str = r#""human", "guest", "guest""#;

fn row<'a>(table: &'a [Placing], name: &str) -> &'a Placing {
    table.iter().find(|row| row.player == name).unwrap_or_else(|| panic!("{name} is not in {table:?}"))
}

#[test]
fn two_evenings_give_one_table_at_the_table_and_in_the_record() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Evening::begin(&home, THREE, &[], 2);
    first.rename(1, "Wulan").unwrap();
    let earlier = first.play_out();
    first.rename(2, "Yusuf").unwrap();
    drop(first);
    let journal = home.path().join("record.jsonl");
    let this_year = format!("\"at\":\"{}", TimeZone::UTC.to_datetime(jiff::Timestamp::now()).year());
    std::fs::write(&journal, std::fs::read_to_string(&journal).unwrap().replace(&this_year, "\"at\":\"2020")).unwrap();

    let mut second = Evening::begin(&home, THREE, &[], 2);
    assert_eq!(second.names(), ["You", "Wulan", "Yusuf"]);
    let later = second.play_out();
    let standings = second.standings();
    assert_eq!((standings.evenings, standings.running.len()), (2, 3));
    for (seat, name) in ["Host", "Wulan", "Yusuf"].into_iter().enumerate() {
        let (evening, running) = (row(&standings.evening, name), row(&standings.running, name));
        assert_eq!((evening.matches, evening.deals, evening.points), (1, 1, later[seat]));
        assert_eq!((running.matches, running.deals, running.points), (2, 2, earlier[seat] + later[seat]));
    }
    assert_eq!(standings.running.iter().map(|row| row.matches_won).sum::<usize>(), 2);
    assert!(standings.running.is_sorted_by_key(|row| row.place) && standings.running[0].matches_won > 0);

    let stats = Stats::of(&second.services.store);
    assert_eq!(stats.among_friends(id::<Sevens>()), Some(&standings));
    assert_eq!(stats.person("wulan").unwrap().at(None).total.played, 2);
}

#[test]
fn a_guest_cannot_take_a_name_that_has_a_record_unless_the_host_gives_it() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Evening::begin(&home, THREE, &[], 2);
    first.rename(1, "Wulan").unwrap();
    first.rename(2, "Yusuf").unwrap();
    first.play_out();
    drop(first);

    let mut second = Evening::begin(&home, r#""human", "guest", "bfs""#, &[], 1);
    for name in ["Yusuf", " yusuf ", "host"] {
        assert!(matches!(second.rename(1, name), Err(Denial::NameHasRecord | Denial::NameTaken)), "{name}");
    }
    assert!(matches!(second.send(1, Command::NameGuest(Seat::new(1), "Yusuf".into())), Err(Denial::NotAllowed)));
    second.rename(1, "Zahra").unwrap();
    second.rename(1, "Wulan").unwrap();
    second.send(0, Command::NameGuest(Seat::new(1), "Yusuf".into())).unwrap();
    assert!(matches!(second.rename(1, "Wulan"), Err(Denial::NameHasRecord)));
    second.play_out();
    second.rename(1, "Zed").unwrap();
    second.rename(1, "Zoe").unwrap();
    second.rename(1, "Yusuf").unwrap();
    let running = second.standings().running;
    assert_eq!((row(&running, "Wulan").deals, row(&running, "Yusuf").deals), (1, 2));
    second.rename(1, "Zed").unwrap();
    let ledger = Stats::of(&second.services.store);
    assert_eq!(ledger.among_friends(id::<Sevens>()).unwrap().running, running, "a lost match cannot be shed");
}

#[test]
fn another_group_is_not_shown_and_a_bot_earns_an_absent_guest_nothing() {
    let home = tempfile::tempdir().unwrap();
    Evening::begin(&home, THREE, &[], 2).play_out();
    let seats = r#""human", (name: "Rina", player: "guest"), (name: "Sari", player: "guest")"#;
    let mut other = Evening::begin(&home, seats, &["Rina", "Sari"], 1);
    other.play_out();
    let running = other.standings().running;
    assert_eq!((running.len(), row(&running, "Host").deals, row(&running, "Rina").deals), (2, 1, 1));
}

#[test]
fn a_new_seat_gets_a_name_with_no_record_and_no_bot_keeps_a_guests() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Evening::begin(&home, r#""human", "bfs", "bfs", "guest""#, &[], 0);
    let guest = first.table.admit(Some(Seat::new(3)), Wording::Spoken, Waker::new(|| {}), first.now);
    first.clients.extend([guest; 3]);
    assert_eq!(first.names()[3], "Citra");
    first.play_out();
    drop(first);
    let second = Evening::begin(&home, r#""human", "guest", "guest", "bfs""#, &[], 0);
    assert_eq!(second.names(), ["You", "Citra", "Budi", "Ayu"]);
}
