//! What is fair among several people, at a table with no network and a clock that the test turns.

use std::time::{Duration, Instant};

use super::open;
use crate::games::each_game;
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::stats::Stats;
use engine::{Game, Player, Seat};
use table::store::{Home, table_files};
use table::{ClientId, Command, Denial, Pace, Presence, Services, Stage, Table, Tabled, Terms, Waker, Wording};

const THREE: &str = r#"(seats: ["human", "guest", "guest"], seed: 1, deals: [(dealer: 0)])"#;

struct Party {
    table: Table,
    /// By seat, with the host first.
    clients: Vec<ClientId>,
    services: Services,
    now: Instant,
    _home: tempfile::TempDir,
}

impl Party {
    fn begun<G: Game>(text: &str, terms: Terms) -> Self {
        let (home, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let services = Services::start(Home(home.path().into()), Waker::new(|| {}));
        let mut table = Table::host(super::id::<G>(), open::<G>(text).into(), None, terms, &services);
        let mut clients = vec![table.join_all(Wording::Spoken, Pace::FASTEST, now)];
        let guests: Vec<Seat> = table.scene(clients[0]).guests().collect();
        for seat in guests {
            clients.push(table.admit(Some(seat), Wording::Symbols, Waker::new(|| {}), now));
        }
        assert!(clients.iter().all(|&client| !table.scene(client).eye.sees(table.scene(client).viewer())));
        let mut party = Self { table, clients, services, now, _home: home };
        party.send(0, Command::Begin).unwrap();
        party
    }

    fn send(&mut self, seat: usize, command: Command) -> Result<(), Denial> {
        self.table.link(self.clients[seat], self.now).send(command)
    }

    fn play(&mut self, seat: usize, text: &str) {
        let command = self.table.scene(self.clients[seat]).read_move(text).unwrap();
        self.send(seat, command).unwrap();
    }

    fn wait(&mut self, seconds: u64) {
        super::wait_for_jobs(&self.services.waker);
        self.now += Duration::from_secs(seconds);
        self.table.tick(self.now);
    }

    fn moves(&self) -> usize {
        self.table.current_match().cursor().moves
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        self.services.store.flush();
    }
}

#[test]
fn hints_are_for_all_or_none_and_nobody_is_shown_anothers_cards() {
    let mut party = Party::begun::<Holdem>(THREE, Terms::default());
    assert!(matches!(party.send(0, Command::Hint), Err(Denial::NoHints)));
    assert!(party.send(1, Command::AllowHints(true)).is_err());
    party.send(0, Command::AllowHints(true)).unwrap();
    party.play(0, "fold");
    party.send(1, Command::Hint).unwrap();
    assert!(party.table.current_match().helped.is_empty());
    party.play(1, "fold");
    for seat in 0..3 {
        for command in [Command::ShowCards(true), Command::AskBots, Command::AskSolver, Command::StandUp, Command::Redo]
        {
            assert!(party.send(seat, command).is_err());
        }
        let mut review = party.table.link(party.clients[seat], party.now).review().unwrap();
        let client = review.join(Wording::Spoken, Pace::FASTEST, party.now);
        assert!(
            review.table.link(client, party.now).send(Command::ShowCards(true)).is_err() && review.retry().is_none()
        );
        assert_eq!(review.table.scene(client).viewer(), Seat::new(seat));
    }
    let spectator = party.table.admit(None, Wording::Spoken, Waker::new(|| {}), party.now);
    assert!(party.table.link(spectator, party.now).review().is_none());
}

#[test]
fn an_undo_needs_everybody() {
    let mut party = Party::begun::<Holdem>(THREE, Terms::default());
    party.play(0, "call");
    party.send(0, Command::Undo).unwrap();
    party.send(1, Command::Agree(true)).unwrap();
    party.send(2, Command::Agree(false)).unwrap();
    assert!(matches!(party.send(0, Command::Undo), Err(Denial::AskedAlready)) && party.moves() == 1);
    party.play(1, "call");
    party.send(1, Command::Undo).unwrap();
    party.wait(31);
    assert!(party.send(0, Command::Agree(true)).is_err() && party.moves() == 2);
    party.send(0, Command::Undo).unwrap();
    assert!(party.send(0, Command::Agree(true)).is_err());
    party.send(1, Command::Agree(true)).unwrap();
    party.send(2, Command::Agree(true)).unwrap();
    assert_eq!(party.moves(), 0);
}

fn the_clock_finishes_a_deal<G: Tabled>() {
    let seats = [vec!["human"], vec!["guest"; G::INFO.usual_seats - 1]].concat();
    let mut party =
        Party::begun::<G>(&format!("(seats: {seats:?}, seed: 1)"), Terms { clock: Some(10), ..Terms::default() });
    if party.table.current_match().now().forced_pass().is_none() {
        party.wait(9);
        party.send(0, Command::Nudge).unwrap();
        party.wait(0);
        assert_eq!(party.moves(), 0);
    }
    (0..400).for_each(|_| party.wait(10));
    assert!(party.table.current_match().deals_ended() > 0, "{}", G::INFO.title);
}

#[test]
fn a_seat_that_runs_out_of_time_makes_the_plainest_move() {
    each_game!(G => the_clock_finishes_a_deal::<G>());
    let mut party = Party::begun::<Holdem>(THREE, Terms { clock: Some(5), ..Terms::default() });
    party.wait(5);
    party.play(1, "call");
    party.wait(5);
    let moves: Vec<String> = party.table.current_match().now().spelled_moves();
    assert_eq!(moves, ["fold", "call", "check"]);
}

#[test]
fn the_table_waits_for_a_guest_who_is_away_until_a_bot_is_given_the_seat() {
    let mut party = Party::begun::<Holdem>(THREE, Terms::default());
    party.play(0, "call");
    party.table.dismiss(party.clients[1], party.now);
    party.wait(3600);
    assert!(party.table.scene(party.clients[2]).status().written().contains("(away)") && party.moves() == 1);
    party.send(0, Command::StandIn(Seat::new(1), true)).unwrap();
    party.wait(1);
    assert_eq!(party.moves(), 2);
    let back = party.table.admit(Some(Seat::new(1)), Wording::Spoken, Waker::new(|| {}), party.now);
    let scene = party.table.scene(back);
    assert_eq!((scene.presence(Seat::new(1)), scene.player(Seat::new(1))), (Some(Presence::Here), &Player::Guest));
}

#[test]
fn the_next_deal_waits_for_all_and_the_match_is_saved_from_the_first() {
    let mut party = Party::begun::<Sevens>(THREE, Terms::default());
    party.services.store.flush();
    assert_eq!(table_files(&party.services.store.home.tables()).len(), 1);
    while party.table.scene(party.clients[0]).stage != Stage::Sheet {
        let deal = party.table.current_match().now().of::<Sevens>().clone();
        match deal.turn().filter(|_| deal.forced_pass().is_none()) {
            Some(seat) => party.play(seat.index(), &Sevens::legal(&deal.actor_view().unwrap())[0].to_string()),
            None => party.wait(1),
        }
    }
    for seat in 0..3 {
        party.wait(3600);
        assert_eq!(party.table.current_match().cursor().deal, 0);
        party.send(seat, Command::Ready).unwrap();
    }
    assert_eq!(party.table.current_match().cursor().deal, 1);
    assert_eq!(Stats::of(&party.services.store).own().at(None).total.played, 1);
}

#[test]
fn names_and_chat_stay_text_and_cannot_flood() {
    let mut party = Party::begun::<Holdem>(THREE, Terms::default());
    for taken in ["host", "YOU", "Budi", " ", "\u{200b}", &"x".repeat(21)] {
        assert!(party.send(1, Command::Rename(taken.into())).is_err(), "{taken:?}");
    }
    party.send(1, Command::Rename("Mira\x1b[2J".into())).unwrap();
    let sent = (0..9).filter(|_| party.send(1, Command::Say("hi\x1b]0;x\x07\r\nthere".into())).is_ok()).count();
    let scene = party.table.scene(party.clients[2]);
    let remark = scene.hosted.as_ref().unwrap().people.chat.back().unwrap();
    assert!(sent == 4 && !format!("{}{}", remark.name, remark.text).contains(char::is_control));
    assert_eq!((scene.names()[0], scene.names()[2]), ("Host", "You"));
}

#[test]
fn neither_asking_for_an_undo_nor_a_change_of_pace_wins_time_on_the_clock() {
    let mut party = Party::begun::<Holdem>(THREE, Terms { clock: Some(3), ..Terms::default() });
    party.play(0, "call");
    party.wait(1);
    party.send(0, Command::Undo).unwrap();
    party.wait(1);
    party.send(0, Command::SetPace(Pace::FASTEST)).unwrap();
    party.wait(1);
    party.wait(0);
    assert_eq!(party.moves(), 2);
}
