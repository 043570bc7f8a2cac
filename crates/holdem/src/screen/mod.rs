//! Hold'em on the screen.

mod buttons;
mod controls;
mod draw;
mod expert_diagram;
mod greedy_diagram;
mod layout;
mod ledger;
mod line_picker;
mod log_lines;
mod moment;
mod own_hands;
mod plates;
mod pot;
mod sitting_panel;
mod solver;
mod tracker_diagram;
mod tracker_panel;

use std::rc::Rc;

use super::bots::thought::Thought;
use super::bots::working::Estimate;
use super::coach::Odds;
use super::events::Event;
use super::own_hands::Wanted;
use super::tracker::Inference;
use super::words::broke_humans;
use super::{Holdem, Move};
use controls::BetControls;
use engine::cards::Dice;
use engine::text::Text;
use engine::{Cursor, Deal, Working, text};
use felt::{Diagram, Felt, Intercepted, Interlude, Key, KeyMap, Reply, Room, Screen, Section};
use layout::Layout;
use moment::Moment;
use table::{DecisionState, Job, Stage};
use tracker_panel::TrackerPanel;

type Scene<'a> = table::SceneOf<'a, Holdem>;

/// It means nothing on one's turn, so no key that was late for a turn can choose a move for the next.
const AHEAD_KEY: Key = Key::Char('k');

#[derive(Clone, Default)]
pub struct HoldemControls {
    bet: BetControls,
    tracker: TrackerPanel,
    /// Where the viewer chose to check or fold when its turn comes.
    chosen_ahead_at: Option<Cursor>,
    /// They are worked out on another thread, once for a turn, and only if they are to be shown.
    odds: Option<Odds>,
    odds_job: Option<Rc<Job<Option<Odds>>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Bet(controls::Action),
    ChooseAhead,
    FoldAndGoOn,
    /// A line of the tracker's log, by its number.
    OpenLine(usize),
    Pick(line_picker::Action),
    Older,
    Newer,
    Present,
}

/// Whether the viewer is waiting, with the keyboard to itself and a turn that may yet come.
fn may_choose_ahead(scene: &Scene<'_>) -> bool {
    let is_only_human = scene.own_seats.contains(scene.viewer()) && !scene.own_seats.has_several();
    let is_waiting = scene.is_seated() && matches!(scene.stage, Stage::Waiting(_));
    is_waiting && is_only_human && scene.view.betting().with_chips.contains(scene.viewer())
}

/// Nobody else is then kept from seeing the hand out.
fn may_fold_and_go_on(scene: &Scene<'_>) -> bool {
    let is_alone = scene.hosted.is_none() && !scene.humans().has_several() && !scene.is_exercise();
    is_alone && scene.is_seated() && scene.is_acting() && scene.view.to_call() > 0
}

impl HoldemControls {
    fn place_ahead(&self, felt: &mut Felt, scene: &Scene<'_>, layout: &Layout) {
        if may_choose_ahead(scene) || self.chosen_ahead_at.is_some() {
            buttons::place_ahead(felt, self.chosen_ahead_at.is_some(), AHEAD_KEY, layout.controls);
        }
    }
}

impl Screen for Holdem {
    type Controls = HoldemControls;

    const KEEPS_PANEL: bool = true;

    fn felt(controls: &HoldemControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        let layout = Layout::new(room.area, scene.seats());
        let mut felt = draw::lay_out(scene, &Moment::now(scene), controls.tracker.preflop_counts(), &layout);
        if scene.turn.is_some() && controls.bet.amount.is_none() {
            buttons::place_news(&mut felt, scene, layout.controls);
        }
        if scene.is_acting() && controls.chosen_ahead_at.is_none() {
            buttons::place(&mut felt, scene, &controls.bet, layout.controls);
            if room.settings.pot_odds
                && controls.bet.amount.is_none()
                && let Some(odds) = &controls.odds
            {
                buttons::place_odds(&mut felt, scene, odds, layout.controls);
            }
        }
        controls.place_ahead(&mut felt, scene, &layout);
        felt
    }

    fn interludes(controls: &HoldemControls, scene: &Scene<'_>, room: Room<'_>, events: &[Event]) -> Vec<Interlude> {
        let layout = Layout::new(room.area, scene.seats());
        let interlude = |(moment, beats, caption): moment::Passing| {
            let mut felt = draw::lay_out(scene, &moment, controls.tracker.preflop_counts(), &layout);
            if scene.turn.is_some() {
                buttons::place_news(&mut felt, scene, layout.controls);
            }
            controls.place_ahead(&mut felt, scene, &layout);
            Interlude { felt, beats, caption: Some(caption) }
        };
        moment::on_the_way(scene, events).into_iter().map(interlude).collect()
    }

    fn workbench_page(subject: &engine::AnyValue, context: &felt::Context) -> Option<Box<dyn felt::Page>> {
        Some(match subject.as_type::<Wanted>() {
            Some(wanted) => Box::new(own_hands::HandsPage::new(wanted.clone(), context)),
            None => solver::page(subject, context),
        })
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        match (working.as_type::<Inference>(), working.as_type::<Thought>()) {
            (Some(inference), _) => Some(inference),
            (_, Some(thought)) => Some(thought),
            _ => Some(working.as_type::<Estimate>()?),
        }
    }

    fn panel(controls: &HoldemControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        controls.tracker.sections(scene, room.area)
    }
}

impl felt::Controls<Holdem> for HoldemControls {
    type Action = Action;

    fn prompt(&self, scene: &Scene<'_>) -> Option<Text> {
        if self.tracker.is_picking() {
            return Some("Choose a line of the tracker's log, and see how it was worked out.".into());
        }
        let broke = broke_humans(scene);
        if broke.is_empty() {
            return self.bet.prompt(scene);
        }
        let choice = if scene.rules.refills() { "Enter rebuys, w watches" } else { "Enter watches the rest" };
        Some(text!("{} out of chips. {choice}, Esc leaves.", scene.they(broke, "run")))
    }

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.bet = BetControls::default();
        (self.odds, self.odds_job) = (None, None);
        self.tracker.arrive(scene);
        let now = scene.cursor();
        let still_stands = |at: Cursor| scene.is_seated() && scene.turn.is_some() && at.deal == now.deal && at < now;
        self.chosen_ahead_at = self.chosen_ahead_at.filter(|&at| still_stands(at));
    }

    fn tick(&mut self, scene: &Scene<'_>, context: &felt::Context) {
        if let Some(job) = &self.odds_job {
            self.odds = self.odds.or_else(|| job.poll().flatten());
        } else if context.preferences.settings.pot_odds && scene.is_acting() && scene.allows_hints() {
            let (deal, seat) = (Deal::<Holdem>::fitting(&scene.view, &mut Dice::new(0)), scene.viewer());
            let work = move |cancel: &_| Odds::of(&deal.view(seat), cancel);
            self.odds_job = Some(Rc::new(Job::spawn(&context.services.waker, work)));
        }
    }

    fn readied(&self, scene: &Scene<'_>) -> Option<Move> {
        Some(self.bet.readied(&scene.view))
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        self.tracker.stop_picking();
        self.bet.select(&scene.view, choice);
    }

    fn point_at(&mut self, scene: &Scene<'_>, choice: Move) {
        self.select(scene, choice);
        self.bet.amount = None;
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = line_picker::keys(self.tracker.is_picking(), scene).map(Action::Pick);
        if scene.is_acting() {
            keys.extend(self.bet.keys(scene).map(Action::Bet));
        }
        if may_fold_and_go_on(scene) {
            let binding = keys.bind('z', Action::FoldAndGoOn, "fold and skip").off_the_bar();
            // A hint has keys of its own for the line.
            if matches!(scene.decision, DecisionState::Ready(_)) || self.bet.amount.is_some() {
                binding.help_only();
            }
        }
        if self.chosen_ahead_at.is_some() {
            keys.bind(AHEAD_KEY, Action::ChooseAhead, "take it back");
        } else if may_choose_ahead(scene) {
            keys.bind(AHEAD_KEY, Action::ChooseAhead, "check or fold ahead").on_the_bar("check/fold");
        }
        if self.tracker.is_scrolled() {
            keys.bind(Key::Esc, Action::Present, "this hand");
        }
        keys.pair([(Key::PageUp, Action::Older), (Key::PageDown, Action::Newer)], "earlier hands").help_only();
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        match action {
            Action::OpenLine(line) => return self.tracker.open(scene, line),
            Action::Bet(_) if !scene.is_acting() => {}
            Action::Bet(action) => {
                self.chosen_ahead_at = None;
                self.tracker.stop_picking();
                return self.bet.act(scene, action);
            }
            Action::FoldAndGoOn => return Reply::PlayAndGoOn(Move::Fold),
            Action::ChooseAhead => self.chosen_ahead_at = self.chosen_ahead_at.xor(Some(scene.cursor())),
            Action::Pick(action) => return self.tracker.pick(scene, action),
            Action::Older => self.tracker.scroll(scene, true),
            Action::Present => self.tracker.scroll_to_the_present(),
            Action::Newer => self.tracker.scroll(scene, false),
        }
        Reply::Nothing
    }

    fn intercept(&mut self, scene: &Scene<'_>, key: Key) -> Intercepted {
        let intercepted = if scene.is_acting() { self.bet.intercept(scene, key) } else { Intercepted::No };
        if intercepted == Intercepted::Typed {
            self.chosen_ahead_at = None;
            self.tracker.stop_picking();
        }
        intercepted
    }

    fn withdraw(&mut self) {
        self.bet = BetControls::default();
    }

    fn move_made_ahead(&mut self, scene: &Scene<'_>) -> Option<Move> {
        self.chosen_ahead_at.take().map(|_| scene.view.betting().check_or_fold(scene.viewer()))
    }
}
