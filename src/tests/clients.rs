//! The table with no screen: what each client may do and is given, and what is saved.

use std::fs;
use std::time::Instant;

use super::{open, tables};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use crate::tests::{play_table, replay_table};
use engine::cards::Dice;
use engine::file::save_text;
use engine::rules::HouseRules;
use engine::testing::MatchOf;
use engine::{AnyMove, Cursor, Game, Match, Player, Seat, SeatSet, Seating};
use table::store::{Autosave, Home, table_files};
use table::{
    ClientId, Command, DecisionState, Denial, Event, Mode, Origin, Pace, Services, Stage, Table, Tabled, Waker, Wording,
};

/// A table at its fastest pace, in a data folder of its own.
pub struct Bench {
    pub table: Table,
    pub clients: Vec<ClientId>,
    services: Services,
    home: tempfile::TempDir,
}

impl Bench {
    /// With a client for each set of seats.
    pub fn seating<G: Game>(opened: MatchOf<G>, clients: &[SeatSet]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let services = Services::start(Home(home.path().into()), Waker::new(|| {}));
        let mut table = play_table(opened, None, &services);
        let clients = clients.iter().map(|&seats| table.join(seats, Wording::Spoken, Instant::now())).collect();
        Self { table, clients, services, home }
    }

    fn alone<G: Game>(opened: MatchOf<G>) -> Self {
        let humans = opened.humans();
        Self::seating(opened, &[humans])
    }

    fn sit_at(&mut self, table: Table) {
        self.table = table;
        self.clients = vec![self.table.join_all(Wording::Spoken, Pace::FASTEST, Instant::now())];
    }

    pub fn send(&mut self, client: usize, command: Command) -> Result<(), Denial> {
        self.table.link(self.clients[client], Instant::now()).send(command)
    }

    pub fn events(&mut self, client: usize) -> Vec<Event> {
        self.table.link(self.clients[client], Instant::now()).take_events()
    }

    fn play(&mut self, text: &str) {
        let command = self.table.scene(self.clients[0]).read_move(text).unwrap();
        self.send(0, command).unwrap();
    }

    fn tick(&mut self) {
        super::wait_for_jobs(&self.services.waker);
        self.table.tick(Instant::now());
    }

    fn run_to(&mut self, stage: Stage) {
        assert!((0..1000).any(|_| {
            self.tick();
            self.table.scene(self.clients[0]).stage == stage
        }));
    }

    fn saves(&self) -> Vec<(std::path::PathBuf, String)> {
        self.services.store.flush();
        let files = table_files(&self.home.path().join("tables")).into_iter();
        files.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
    }

    fn open(&self, text: &str) -> Match {
        let game = self.table.game();
        engine::file::TableFile::read(game, text).unwrap().open(game).unwrap()
    }

    fn helped(&self) -> Vec<usize> {
        self.open(&self.saves()[0].1).helped.into_iter().collect()
    }

    /// Leaves the table, and takes up its save.
    fn origin(&mut self) -> Origin {
        let (path, text) = self.saves().remove(0);
        self.table = Table::watch(self.table.game(), &self.open(&text), None, &self.services);
        Origin { autosave: Autosave::resume(&self.services.store, &path, &text), saved: self.open(&text) }
    }
}

pub fn seat(index: usize) -> SeatSet {
    SeatSet::of(Seat::new(index))
}

#[test]
fn two_clients_each_play_and_see_only_their_own_seat() {
    let opened = open::<Holdem>(r#"(seats: ["human", "human"], deals: [(dealer: 0, hands: ["As Ks", "Qd Jd"])])"#);
    let mut bench = Bench::seating(opened, &[seat(0), seat(1), SeatSet::EMPTY]);
    for (client, hands) in [[true, false], [false, true], [false, false]].into_iter().enumerate() {
        let scene = bench.table.scene(bench.clients[client]);
        let view = scene.of::<Holdem>().view;
        assert_eq!([0, 1].map(|index| view.hand_of(Seat::new(index)).is_some()), hands);
        bench.events(client);
    }
    let start = Cursor::default();
    let play = |at, text: &str| Command::Play { at, choice: AnyMove::new(text.parse::<holdem::Move>().unwrap()) };
    assert!(matches!(bench.send(1, play(start, "call")), Err(Denial::NotYourTurn)));
    assert!(matches!(bench.send(2, play(start, "call")), Err(Denial::NotYourTurn)));
    assert!(matches!(bench.send(0, play(start, "check")), Err(Denial::Illegal(_))));

    bench.send(0, Command::Hint).unwrap();
    bench.tick();
    assert_eq!((bench.events(0), bench.events(1)), (vec![Event::Hinted], vec![]));
    assert!(matches!(bench.table.scene(bench.clients[1]).decision, DecisionState::None));

    bench.send(0, play(start, "call")).unwrap();
    assert!(matches!(bench.send(1, play(start, "check")), Err(Denial::Stale)));
    for command in [Command::Undo, Command::ShowCards(true), Command::StandUp] {
        assert!(bench.send(0, command.clone()).is_err() && bench.send(1, command).is_err());
    }
    assert_eq!(bench.table.current_match().cursor(), Cursor { deal: 0, moves: 1 });
}

#[test]
fn the_next_deal_waits_for_every_seated_client() {
    let shown_down =
        r#"(seats: ["human", "human"], rules: (rebuy: true), deals: [(dealer: 0, moves: ["raise 2000", "call"])])"#;
    let mut bench = Bench::seating(open::<Holdem>(shown_down), &[seat(0), seat(1), SeatSet::EMPTY]);
    bench.run_to(Stage::Sheet);
    bench.send(0, Command::Ready).unwrap();
    assert_eq!(bench.table.current_match().cursor().deal, 0);
    bench.send(1, Command::Ready).unwrap();
    assert_eq!(bench.table.current_match().cursor().deal, 1);
}

/// One of everything that a client can ask, with moves the likeliest.
fn random_command<G: Tabled>(bench: &Bench, dice: &mut Dice) -> Command {
    let scene = bench.table.scene(bench.clients[0]);
    match (dice.below(24), scene.stage) {
        (0 | 1, _) => Command::Undo,
        (2, _) => Command::Redo,
        (3, _) if scene.is_seated() => Command::StandUp,
        (3, _) => Command::StepBack,
        (4, _) => Command::JumpDeals(-1),
        (5..=7, _) if scene.mode == Mode::Replay => Command::TakeOver,
        (_, Stage::Acting) => Command::Play {
            at: scene.cursor(),
            choice: AnyMove::new(dice.pick(&G::legal(&scene.of::<G>().view)).unwrap()),
        },
        (_, Stage::Cover(_)) => Command::Reveal,
        (_, Stage::Sheet) if scene.champions().is_some() => Command::Rematch,
        (_, Stage::Sheet) => Command::Ready,
        _ if scene.is_paused => Command::StepForward,
        _ => Command::Nudge,
    }
}

/// The seats, the rules, and every card and move up to the cursor.
fn substance<G: Game>(played: &MatchOf<G>) -> String {
    let deals: Vec<_> = played.so_far().map(|deal| (&deal.standing, &deal.cards, deal.played())).collect();
    format!("{:?} {:?} {:?} {deals:?}", played.seats, played.rules(), played.helped)
}

fn every_command_leaves_a_save_of_the_same_match<G: Tabled>() -> usize {
    let mut rematches = 0;
    let usual = tables::<G>(0).into_iter().filter(|opened| opened.seats.len() == G::INFO.usual_seats);
    assert!(usual.clone().count() > G::Rules::PRESETS.len());
    for mut opened in usual {
        let dice = &mut opened.seed.for_move(9, 9);
        for Seating { player, .. } in opened.seats.iter_mut().take(1 + dice.below(2) as usize) {
            *player = Player::Human;
        }
        let mut bench = Bench::alone(opened);
        for _ in 0..250 {
            if dice.below(60) == 0 {
                let saved = open::<G>(&save_text(bench.table.current_match()));
                let deal = dice.below(saved.end().deal as u64 + 1) as usize;
                bench.sit_at(replay_table(saved, deal, None, &bench.services));
            }
            let command = random_command::<G>(&bench, dice);
            let is_rematch = command == Command::Rematch;
            rematches += usize::from(bench.send(0, command).is_ok() && is_rematch);
            if bench.table.scene(bench.clients[0]).is_seated() {
                bench.tick();
            } else {
                bench.table.tick(Instant::now());
            }
            let played = bench.table.current_match();
            assert_eq!(substance(&open::<G>(&save_text(played))), substance::<G>(&played.clone().into()));
        }
        for (_, text) in bench.saves() {
            open::<G>(&text);
        }
    }
    rematches
}

#[test]
#[ignore = "slow"]
fn a_save_after_any_command_at_any_table_gives_the_same_match() {
    let mut rematches = 0;
    each_game!(G => rematches += every_command_leaves_a_save_of_the_same_match::<G>());
    assert!(rematches > 0);
}

#[test]
fn nothing_is_saved_until_a_human_has_moved() {
    let mut bench = Bench::alone(open::<Holdem>("(seed: 1)"));
    bench.run_to(Stage::Acting);
    assert!(bench.table.current_match().cursor().moves > 0 && bench.saves().is_empty());
    bench.play("fold");
    assert_eq!(bench.saves().len(), 1);
}

#[test]
fn watching_an_unfinished_table_marks_its_deal_and_replaying_does_once_cards_are_shown() {
    let drawn = || {
        let mut bench = Bench::alone(open::<TriPeaks>("(seed: 1)"));
        bench.play("draw");
        let origin = bench.origin();
        (bench, origin)
    };
    let (mut bench, origin) = drawn();
    bench.sit_at(Table::watch(bench.table.game(), &origin.saved.clone(), Some(origin), &bench.services));
    assert_eq!(bench.helped(), [0]);

    let (mut bench, origin) = drawn();
    bench.sit_at(Table::replay(bench.table.game(), origin.saved.clone(), 0, Some(origin), &bench.services));
    assert!(bench.helped().is_empty());
    bench.send(0, Command::ShowCards(true)).unwrap();
    assert_eq!(bench.helped(), [0]);
}

#[test]
fn deals_that_bots_play_on_or_that_an_undo_leaves_behind_are_marked() {
    let one_deal_played = || {
        let mut bench = Bench::alone(open::<Sevens>("(seed: 1)"));
        while bench.table.scene(bench.clients[0]).stage != Stage::Sheet {
            bench.tick();
            let scene = bench.table.scene(bench.clients[0]);
            if scene.is_acting() {
                bench
                    .send(
                        0,
                        Command::Play {
                            at: scene.cursor(),
                            choice: AnyMove::new(Sevens::legal(&scene.of::<Sevens>().view)[0]),
                        },
                    )
                    .unwrap();
            }
        }
        bench
    };
    let mut bench = one_deal_played();
    bench.send(0, Command::StandUp).unwrap();
    bench.run_to(Stage::Sheet);
    bench.send(0, Command::Ready).unwrap();
    assert_eq!(bench.helped(), [1]);

    let mut bench = one_deal_played();
    bench.send(0, Command::Ready).unwrap();
    bench.run_to(Stage::Acting);
    bench.send(0, Command::Undo).unwrap();
    assert_eq!((bench.table.current_match().cursor().deal, bench.helped()), (0, vec![0, 1]));
}

#[test]
fn a_review_agrees_with_the_hints_of_a_later_deal() {
    let mut bench = Bench::alone(open::<Holdem>(include_str!("../../tests/faults/second-deal-review.ron")));
    let mut hints = 0;
    while bench.table.current_match().now().turn().is_some() {
        if bench.send(0, Command::Hint).is_ok() {
            bench.tick();
            let scene = bench.table.scene(bench.clients[0]);
            let DecisionState::Ready(hint) = scene.decision else { panic!("no hint came") };
            bench.send(0, Command::Play { at: scene.cursor(), choice: hint.choice.clone() }).unwrap();
            hints += 1;
        } else {
            bench.tick();
        }
    }
    let mut review = bench.table.link(bench.clients[0], Instant::now()).review().unwrap();
    review.join(Wording::Spoken, Pace::FASTEST, Instant::now());
    while review.is_pending() {
        review.work();
    }
    assert!(hints > 0 && review.costliest().is_empty());
}

#[test]
fn asking_the_solver_again_starts_no_second_search() {
    let mut bench = Bench::alone(open::<TriPeaks>("(seed: 1)"));
    for _ in 0..40 {
        bench.send(0, Command::AskSolver).unwrap();
    }
    assert_eq!(bench.services.waker.jobs_spawned(), 1);
}
