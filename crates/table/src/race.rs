//! A race: two bots think about one position, and a watcher steps through both workings at once.

use std::sync::Arc;

use crate::{ClientId, DecisionJob, DecisionState, Mode, Scene, Table};
use engine::search::Counts;
use engine::text::{Text, count, grouped};
use engine::{Detail, Notebook, Player, Working, text};

pub(super) struct Entrant {
    player: Player,
    notebook: Arc<Notebook>,
    pub job: DecisionJob,
}

pub struct Racer<'a> {
    pub player: &'a Player,
    pub decision: DecisionState<'a>,
    /// How many a search has expanded so far.
    pub positions: u64,
}

impl<'a> Racer<'a> {
    pub fn working(&self) -> Option<&'a Arc<dyn Working>> {
        let DecisionState::Ready(decision) = self.decision else { return None };
        decision.why.working.as_ref()
    }

    fn counts(&self) -> Option<Counts> {
        let working = self.working()?;
        Some(working.search()?.counts(working.steps() - 1))
    }

    /// `118 positions`, or for a bot that does not search, `9 steps`.
    pub fn effort(&self) -> String {
        match self.counts() {
            Some(counts) => count(counts.expanded as usize, "position"),
            None => count(self.working().map_or(1, |working| working.steps()), "step"),
        }
    }
}

impl Table {
    /// It opens on a race where the moves end, or at the start of a deal that is over. With no players given, they are
    /// the usual ones.
    pub fn racing(mut self, players: Option<[Player; 2]>) -> Self {
        self.seek_first_choice();
        self.opening_race = Some(players.unwrap_or_else(|| usual_racers(&self.current_match)));
        self.paused()
    }

    fn seek_first_choice(&mut self) {
        let played = &mut self.current_match;
        played.seek(engine::Cursor { moves: usize::MAX, ..played.cursor() });
        if played.now().turn().is_none() {
            played.seek(engine::Cursor { moves: 0, ..played.cursor() });
        }
        // A search of a patience is worth seeing whatever its first move.
        if played.seats.len() > 1 {
            played.skip_forced_moves();
        }
    }

    pub(super) fn can_race(&self, client: ClientId) -> bool {
        matches!(self.mode(), Mode::Watch | Mode::Replay) && self.can_ask_bots(client) && !self.kind.keeps_secrets()
    }

    /// A bot that was in the last race keeps its working.
    pub(super) fn start_race(&mut self, client: ClientId, players: [Player; 2]) {
        if players.iter().any(|player| self.game.sees_everything(player)) && !self.eye(client).is_open() {
            self.show_cards(client, true);
        }
        let mut earlier = std::mem::take(&mut self.viewpoint_mut(client).race).into_iter();
        let enter = |player: Player| {
            earlier.next().filter(|entrant| entrant.player == player).unwrap_or_else(|| {
                let notebook = Arc::default();
                let job = DecisionJob::start(&player, &self.current_match, Detail::Working, &notebook, &self.services);
                Entrant { player, notebook, job }
            })
        };
        self.viewpoint_mut(client).race = players.map(enter).into();
    }

    pub(super) fn racers(&self, client: ClientId) -> Vec<Racer<'_>> {
        let entrants = self.viewpoint(client).race.iter();
        entrants
            .map(|it| Racer { player: &it.player, decision: it.job.state(), positions: it.notebook.positions() })
            .collect()
    }
}

fn usual_racers(position: &engine::Match) -> [Player; 2] {
    let game = position.game();
    let has_options = |player: &Player| game.bot(player).is_some_and(|bot| !bot.options.is_empty());
    let seated = position.now().turn().map(|seat| position.player(seat).clone());
    let first = seated.filter(has_options).unwrap_or_else(|| game.watched());
    let varied = game.bot(&first).and_then(|bot| {
        let (option, options) = (bot.options.first()?, first.options());
        let other = option.choices.iter().find(|&&choice| choice != options.written(option))?;
        options.with(option, other).ok()
    });
    let second = varied.map_or_else(|| game.adviser(), |options| first.with_options(options));
    [first, second]
}

impl Scene<'_> {
    /// The textbook bot that is to act, and the same with its first option changed.
    pub fn usual_racers(&self) -> [Player; 2] {
        usual_racers(self.whole_match())
    }

    /// How the race has ended, once both have finished.
    pub fn race_result(&self) -> Option<Text> {
        let [first, second] = &self.race[..] else { return None };
        let [DecisionState::Ready(one), DecisionState::Ready(other)] = [&first.decision, &second.decision] else {
            return None;
        };
        let [phrase, other_phrase] = [one, other].map(|decision| self.game.phrase(self, &decision.choice));
        let moves = match one.choice == other.choice {
            true => text!("Both would {phrase}."),
            false => text!("The first would {phrase}, and the second would {other_phrase}."),
        };
        let Some((one, other)) = first.counts().zip(second.counts()) else { return Some(moves) };
        let ratio = one.expanded.max(other.expanded) as f64 / one.expanded.min(other.expanded).max(1) as f64;
        let work = match one.expanded.cmp(&other.expanded) {
            std::cmp::Ordering::Equal => format!("Each tried {}.", first.effort()),
            _ if ratio < 1.05 => {
                format!("The first tried {}, and the second {}.", first.effort(), grouped(other.expanded))
            }
            order => format!(
                "The first tried {} and the second {}, so the {} did {ratio:.1} times the work.",
                first.effort(),
                grouped(other.expanded),
                if order.is_lt() { "second" } else { "first" }
            ),
        };
        Some(text!("{work} {moves}"))
    }
}
