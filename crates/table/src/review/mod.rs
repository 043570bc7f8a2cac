//! The finished deals of a match, to step through while the expert grades each decision in the background.

use std::collections::{BTreeMap, BTreeSet};

use crate::store::Grades;
use crate::{ClientId, Finding, Job, Kind, Services, Table};
use engine::expert::{Grade, Judgement};
use engine::lists::SortFew;
use engine::text::{Text, capitalised, count, list};
use engine::{AnyMove, Cursor, Played, SeatSet, expert, text};

/// A match's summary goes no further back, since each deal takes seconds.
const MOST_DEALS: usize = 200;
const COSTLIEST: usize = 3;

/// A decision of one of the seats under review.
pub struct Moment {
    pub at: Cursor,
    pub played: Played<AnyMove>,
    /// `None` until the expert has come to it.
    pub judgement: Option<Judgement>,
    pub had_hint: bool,
    is_done: bool,
}

impl Moment {
    /// Only a slip or a mistake has one worth telling.
    fn cost(&self) -> Option<f64> {
        self.judgement.as_ref().filter(|it| it.grade >= Grade::Slip).map(|it| it.cost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The one at the cursor.
    Deal,
    Match,
}

type Judging = Job<Option<Judgement>>;

pub struct Review {
    /// It has only finished deals, so that stepping on cannot show the cards of one still being played.
    pub table: Table,
    pub scope: Scope,
    seats: SeatSet,
    with_hints: BTreeSet<Cursor>,
    /// By deal. A deal is listed when it first comes into the scope.
    moments: BTreeMap<usize, Vec<Moment>>,
    job: Option<(Cursor, Judging)>,
    hindsight: BTreeMap<usize, Option<Finding>>,
    hindsight_job: Option<(usize, Job<Option<Finding>>)>,
}

impl Table {
    /// Steps through recorded moves, and shows only what each client's seat saw.
    pub fn as_seen(
        game: &'static dyn crate::TableGame,
        recorded: engine::Match,
        is_of_hosted_table: bool,
        services: &Services,
    ) -> Self {
        Self::new(game, Kind::Review { is_of_hosted_table }, recorded, services).paused()
    }

    pub(super) fn review(&self, client: ClientId) -> Option<Review> {
        let deal = self.scene(client).deal_to_review()?;
        let viewpoint = self.viewpoint(client);
        if self.kind.keeps_secrets() && viewpoint.seats.is_empty() {
            return None;
        }
        let mut finished = self.current_match.clone();
        finished.seek(Cursor { deal, moves: usize::MAX });
        finished.cut();
        let waker = viewpoint.waker.as_ref().unwrap_or(&self.services.waker).clone();
        let services = Services { waker, ..self.services.clone() };
        let table = Self::as_seen(self.game, finished, self.kind.keeps_secrets(), &services);
        let review = Review::new(table, viewpoint.seats.with(viewpoint.seat));
        Some(Review { with_hints: self.own_moves.with_hints.clone(), ..review })
    }
}

impl Review {
    /// The table is one from [`Table::as_seen`].
    pub fn new(table: Table, seats: SeatSet) -> Self {
        Self {
            table,
            scope: Scope::Deal,
            seats,
            with_hints: BTreeSet::new(),
            moments: BTreeMap::new(),
            job: None,
            hindsight: BTreeMap::new(),
            hindsight_job: None,
        }
    }

    /// Joins its table, at the first decision of the last deal.
    pub fn join(&mut self, wording: super::Wording, pace: super::Pace, now: std::time::Instant) -> ClientId {
        let client = self.table.join(self.seats, wording, now);
        self.table.clock.pace = pace;
        self.work();
        let first = self.moments().next().map(|first| first.at);
        if let Some(first) = first {
            self.go_to(first);
        }
        client
    }

    pub fn cursor(&self) -> Cursor {
        self.table.current_match.cursor()
    }

    pub fn has_several_deals(&self) -> bool {
        self.table.current_match.end().deal > 0
    }

    pub fn deals(&self) -> std::ops::RangeInclusive<usize> {
        let last = self.table.current_match.end().deal;
        match self.scope {
            Scope::Deal => self.cursor().deal..=self.cursor().deal,
            Scope::Match => (last + 1).saturating_sub(MOST_DEALS)..=last,
        }
    }

    /// What the viewer scored in a deal.
    pub fn score(&self, deal: usize) -> Option<i64> {
        let seat = self.table.viewpoint(ClientId::OWNER).seat;
        Some(self.table.current_match.deals().get(deal)?.outcome()?.scores[seat])
    }

    /// Those in the scope, in order.
    pub fn moments(&self) -> impl Iterator<Item = &Moment> {
        self.moments.range(self.deals()).flat_map(|(_, moments)| moments)
    }

    pub fn moment_here(&self) -> Option<&Moment> {
        self.moments.get(&self.cursor().deal)?.iter().find(|moment| moment.at == self.cursor())
    }

    pub fn grades(&self) -> Grades {
        self.moments().filter_map(|moment| moment.judgement.as_ref()).map(|it| it.grade).collect()
    }

    /// The slips and mistakes in the scope, the costliest first. Of a match it is only the first few.
    pub fn costliest(&self) -> Vec<&Moment> {
        let mut costly: Vec<_> = self.moments().filter_map(|moment| Some((moment.cost()?, moment))).collect();
        costly.sort_few_by(|one, other| other.0.total_cmp(&one.0));
        let most = if self.scope == Scope::Match { COSTLIEST } else { usize::MAX };
        costly.into_iter().take(most).map(|(_, moment)| moment).collect()
    }

    /// How many decisions in the scope are graded, and of how many. `None` once all are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let (done, all) = (self.moments().filter(|moment| moment.is_done).count(), self.moments().count());
        (done < all).then_some((done, all))
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some() || self.hindsight_job.is_some()
    }

    /// What open cards show of the deal at the cursor, in the games that have a solver.
    pub fn hindsight(&self) -> Option<&Finding> {
        self.hindsight.get(&self.cursor().deal)?.as_ref()
    }

    pub fn go_to(&mut self, at: Cursor) {
        self.table.current_match.seek(at);
        if let Some(seat) = self.table.current_match.now().turn().filter(|&seat| self.seats.contains(seat)) {
            self.table.viewpoint_mut(ClientId::OWNER).seat = seat;
        }
        self.table.clock.is_paused = true;
        self.table.jump();
    }

    /// Playing on would show what the others held, so a hosted table's review has no second try.
    pub fn can_retry(&self) -> bool {
        // Nobody can play a seat whose cards a hand history never shows.
        let is_whole = self.table.current_match.now().cards().is_whole();
        self.moment_here().is_some() && !self.table.kind.keeps_secrets() && is_whole
    }

    /// A table at which the decision at the cursor is to be made again.
    pub fn retry(&self) -> Option<Table> {
        self.table.retry().filter(|_| self.can_retry())
    }

    /// Takes in what the expert has done, and gives it the next decision in the scope.
    pub fn work(&mut self) {
        if let Some((at, judgement)) = self.job.as_ref().and_then(|(at, job)| Some((*at, job.poll()?))) {
            self.job = None;
            if let Some(moment) = self.moments.entry(at.deal).or_default().iter_mut().find(|moment| moment.at == at) {
                moment.judgement = judgement;
                moment.is_done = true;
            }
        }
        if let Some((deal, finding)) = self.hindsight_job.as_ref().and_then(|(deal, job)| Some((*deal, job.poll()?))) {
            self.hindsight_job = None;
            self.hindsight.insert(deal, finding);
        }
        for deal in self.deals() {
            if !self.moments.contains_key(&deal) {
                self.moments.insert(deal, self.list(deal));
            }
        }
        if self.job.is_none() {
            self.job = self.next_job();
        }
        if self.job.is_none() && self.hindsight_job.is_none() {
            self.hindsight_job = self.next_hindsight_job();
        }
    }

    fn list(&self, deal: usize) -> Vec<Moment> {
        let mut moments = Vec::new();
        self.table.current_match.deals()[deal].retrace(|before, played| {
            if self.seats.contains(played.seat) && expert::is_decision(before) {
                let at = Cursor { deal, moves: before.moves_made() };
                moments.push(Moment {
                    at,
                    played,
                    judgement: None,
                    had_hint: self.with_hints.contains(&at),
                    is_done: false,
                });
            }
        });
        moments
    }

    /// The decision in sight comes first.
    fn next_job(&self) -> Option<(Cursor, Judging)> {
        let moment = self.moment_here().into_iter().chain(self.moments()).find(|it| !it.is_done)?;
        let (at, choice) = (moment.at, moment.played.choice.clone());
        let before = self.table.current_match.deals()[at.deal].rewound(at.moves);
        let judge = move |cancel: &_| expert::judge(&*before, choice, cancel);
        Some((at, Job::spawn(&self.table.services.waker, judge)))
    }

    fn next_hindsight_job(&self) -> Option<(usize, Job<Option<Finding>>)> {
        let number = self.cursor().deal;
        if self.hindsight.contains_key(&number) {
            return None;
        }
        let (game, deal) = (self.table.game, self.table.current_match.deals()[number].clone());
        let seat = self.table.viewpoint(ClientId::OWNER).seat;
        Some((number, Job::spawn(&self.table.services.waker, move |cancel| game.slip(&*deal, seat, cancel))))
    }
}

impl Review {
    /// Whether any deal in the scope had a hint, an undo or a sight of hidden cards.
    pub fn had_help(&self) -> bool {
        self.deals().any(|deal| self.table.current_match.helped.contains(&deal))
    }

    /// `12 decisions: 9 best, 2 good and 1 mistake. 3 had a hint.`
    pub fn tally(&self) -> String {
        let grades = self.grades();
        let part = |grade: Grade| match (grades.of(grade) as usize, grade) {
            (0, _) => None,
            (many, Grade::Best | Grade::Good) => Some(format!("{many} {}", grade.name())),
            (many, Grade::Slip | Grade::Mistake) => Some(count(many, grade.name())),
        };
        let help = match self.moments().filter(|moment| moment.had_hint).count() {
            0 if self.had_help() => " There was help.".into(),
            0 => String::new(),
            hinted => format!(" {hinted} had a hint."),
        };
        match grades.moves() as usize {
            0 => "There was nothing to decide.".into(),
            all => {
                format!("{}: {}.{help}", count(all, "decision"), list(Grade::ALL.into_iter().filter_map(part), "and"))
            }
        }
    }

    /// `Deal 2, move 14`, with the seat's name where several are reviewed.
    pub fn place_of(&self, moment: &Moment) -> String {
        let reviewed = &self.table.current_match;
        let mut parts = Vec::new();
        if self.has_several_deals() {
            parts.push(format!("{} {}", self.table.game.deal_word(), moment.at.deal + 1));
        }
        parts.push(format!("move {}", moment.at.moves + 1));
        if self.seats.has_several() {
            parts.push(reviewed.seats[moment.played.seat.index()].name.clone());
        }
        capitalised(&parts.join(", "))
    }

    /// `3♥ was a mistake, and 2♣ better. It cost about 3.2 points.`
    pub fn verdict_on(&self, moment: &Moment) -> Option<Text> {
        let judgement = moment.judgement.as_ref()?;
        let before = self.table.current_match.deals()[moment.at.deal].rewound(moment.at.moves);
        let eye = moment.played.seat.into();
        let scene = self.table.scene(ClientId::OWNER);
        let label = |choice| before.label(eye, choice).with_amounts(|chips| scene.game.amount(&scene, chips));
        let (made, best) = (label(&moment.played.choice).capitalised(), label(&judgement.best));
        let made = if moment.had_hint { text!("{made}, after a hint,") } else { made };
        Some(match judgement.grade {
            _ if judgement.best == moment.played.choice => text!("{made} was the best move."),
            Grade::Best => text!("{made} was as good as {best}."),
            Grade::Good => text!("{made} was good, and {best} a little better."),
            grade => text!(
                "{made} was a {}, and {best} better. {}",
                grade.name(),
                judgement.cost_in_words(scene.game.measure(&scene))
            ),
        })
    }

    /// The coach's reasons for the better move.
    pub fn reasons_at(&self, moment: &Moment) -> Vec<Text> {
        let names: Vec<&str> = self.table.current_match.seats.iter().map(|seat| seat.name.as_str()).collect();
        moment.judgement.iter().flat_map(|judgement| judgement.advice.sentences(&names)).collect()
    }
}
