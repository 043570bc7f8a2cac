//! Each seat's chance of winning the deal, for a watcher who sees the cards that it rests on.

use super::{ClientId, Job, Mode, Table, Wording};
use engine::cards::Seed;
use engine::{Agent, Cancel, Deal, Detail, Erased, Eye, Game, Level, Mind, PerSeat};

/// It leaves an error of about four points.
const PLAYOUTS: u64 = 150;

/// By seat, from 0 to 1.
pub type Chances = PerSeat<f64>;

#[derive(Default)]
pub(super) struct Forecast {
    job: Option<Job<Option<Chances>>>,
    /// It stands until the next is ready, so that the figures do not blink at each move.
    latest: Option<Chances>,
}

/// How often each seat wins when fallible players finish the deal with the cards as they lie. A patience is judged
/// as its player sees it, by the expert.
pub fn by_playing_out<G: Game>(deal: &Deal<G>, cancel: &Cancel) -> Option<Chances> {
    let seats = deal.standing.seats();
    if seats == 1 {
        let mut mind = Mind::new(Seed(0).for_move(0, 0), cancel, Detail::Silent);
        let appraisal = G::EXPERT?(&deal.view(Eye::of(deal.turn()?)), None, &mut mind)?;
        return Some(PerSeat::filled(1, appraisal.best().chance?));
    }
    let agent = Agent::of(&Erased::<G>::GAME.at_level(Level::Casual), &Default::default()).ok()?;
    let mut chances = PerSeat::filled(seats, 0.0);
    for playout in 0..PLAYOUTS {
        let mut played = deal.clone();
        while let Some(seat) = played.turn().filter(|_| !cancel.is_raised()) {
            let dice = Seed(playout).for_move(0, played.played().len());
            let choice = match played.forced() {
                Some(choice) => choice,
                None => agent.choose(&played, seat, &mut Mind::new(dice, cancel, Detail::Silent)).ok()?,
            };
            played.play(choice).ok()?;
        }
        for seat in played.outcome()?.winners.iter() {
            chances[seat] += 1.0 / PLAYOUTS as f64;
        }
    }
    Some(chances)
}

impl Table {
    fn may_see_chances(&self, client: ClientId) -> bool {
        let sees_enough = self.eye(client).is_open() || self.current_match.seats.len() == 1;
        matches!(self.mode(), Mode::Watch | Mode::Replay) && sees_enough
    }

    /// A screen keeps the chances in sight. Whoever is told the table in speech asks for them.
    pub(super) fn renew_forecast(&mut self) {
        let has_screen = self.viewpoints.iter().any(|viewpoint| viewpoint.wording == Wording::Symbols);
        self.forecast.job = None;
        if has_screen {
            self.start_forecast();
        }
        if self.forecast.job.is_none() || self.current_match.cursor().moves == 0 {
            self.forecast.latest = None;
        }
    }

    pub(super) fn start_forecast(&mut self) {
        let deal = self.current_match.now();
        if deal.turn().is_some() && self.clients().any(|client| self.may_see_chances(client)) {
            let (game, deal) = (self.game, deal.boxed());
            self.forecast.job = Some(Job::spawn(&self.services.waker, move |cancel| game.chances(&*deal, cancel)));
        }
    }

    pub(super) fn collect_forecast(&mut self) {
        if let Some(chances) = self.forecast.job.as_ref().and_then(Job::poll) {
            self.forecast = Forecast { job: None, latest: chances };
        }
    }

    pub fn is_forecasting(&self) -> bool {
        self.forecast.job.is_some()
    }

    pub(super) fn chances(&self, client: ClientId) -> Option<Chances> {
        self.forecast.latest.filter(|_| self.may_see_chances(client))
    }
}
