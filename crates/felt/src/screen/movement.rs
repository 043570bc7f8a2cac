//! The client's motion: it remembers the felt last shown, and moves from that to the next when the table has news.

use std::time::{Duration, Instant};

use super::banner::Flourish;
use super::game::AnyControls;
use super::{Context, Room};
use crate::ui::{Felt, Motion, Rect, Tempo};
use engine::text::Text;
use table::{Event, Pace, Scene};

/// Sixty a second.
const FRAME: Duration = Duration::from_micros(16_667);
/// One movement in milliseconds, from the slowest pace to the fastest.
const MOVEMENTS: [u64; 7] = [300, 280, 250, 220, 180, 140, 120];

#[derive(Default)]
pub(super) struct Movement {
    /// The felt last drawn, and where.
    shown: Option<(Rect, Felt)>,
    motion: Option<Motion>,
    pub flourish: Option<Flourish>,
    /// The cards are to be dealt as soon as it is known where they go.
    deals_on_first_frame: bool,
    /// The next felt is to be moved to, whatever has changed it.
    moves_on_next_frame: bool,
    /// The time up to which it has been drawn or advanced.
    now: Option<Instant>,
}

fn tempo(pace: Pace) -> Tempo {
    Tempo { movement: Duration::from_millis(MOVEMENTS[pace.number() - 1]), beat: pace.beat() }
}

impl Movement {
    /// Starts whatever motion these events call for. A jump ends the motion under way.
    pub fn follow(&mut self, events: &[Event], controls: &dyn AnyControls, scene: &Scene<'_>, context: &Context) {
        self.advance(context.now);
        if !context.look.has_motion {
            return;
        }
        let pace = context.preferences.pace();
        if events.contains(&Event::Scored) && pace != Pace::FASTEST {
            self.flourish = Flourish::for_scene(scene, context.now);
        }
        if !events.iter().any(Event::changes_the_position) {
            return;
        }
        let is_new_deal = events.contains(&Event::Dealt);
        let has_jumped = events.contains(&Event::Jumped) || scene.is_hurrying;
        self.finish();
        let Some((area, shown)) = &self.shown else {
            self.deals_on_first_frame = is_new_deal && !has_jumped;
            return;
        };
        let room = Room { area: *area, settings: &context.preferences.settings };
        let still = controls.felt(scene, room);
        if !has_jumped {
            let own_events: Vec<_> =
                events.iter().filter_map(|event| if let Event::Game(own) = event { Some(own) } else { None }).collect();
            let interludes =
                if pace == Pace::FASTEST { Vec::new() } else { controls.interludes(scene, room, &own_events) };
            self.motion = Motion::new((!is_new_deal).then_some(shown), interludes, &still, tempo(pace), context.now);
        }
        // The next motion starts from here, even if a slow link has drawn no frame of this one.
        self.shown = Some((room.area, still));
    }

    /// The felt to draw now, given the still one.
    pub fn frame(&mut self, area: Rect, still: Felt, context: &Context) -> Felt {
        if std::mem::take(&mut self.deals_on_first_frame) {
            self.motion = Motion::new(None, Vec::new(), &still, tempo(context.preferences.pace()), context.now);
        } else if self.shown.as_ref().is_some_and(|(shown_in, _)| *shown_in != area) {
            self.finish();
        } else if std::mem::take(&mut self.moves_on_next_frame) && context.look.has_motion {
            let before = self.shown.as_ref().map(|(_, felt)| felt);
            self.motion = before
                .and_then(|_| Motion::new(before, Vec::new(), &still, tempo(context.preferences.pace()), context.now));
        }
        self.advance(context.now);
        let frame = self.motion.as_ref().and_then(|motion| motion.frame(context.now)).unwrap_or_else(|| still.clone());
        self.shown = Some((area, still));
        frame
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = Some(now);
        self.motion.take_if(|motion| motion.end() <= now);
        self.flourish.take_if(|flourish| flourish.end() <= now);
    }

    pub fn move_on_next_frame(&mut self) {
        self.moves_on_next_frame = true;
    }

    /// Jumps to the still picture.
    pub fn finish(&mut self) {
        self.motion = None;
        self.flourish = None;
        self.deals_on_first_frame = false;
        self.moves_on_next_frame = false;
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    /// Whether the felt shows an earlier moment than the scene, whose result must not be told yet.
    pub fn is_in_interlude(&self) -> bool {
        self.motion.as_ref().zip(self.now).is_some_and(|(motion, now)| motion.is_in_interlude(now))
    }

    pub fn caption(&self) -> Option<&Text> {
        self.motion.as_ref()?.caption(self.now?)
    }

    pub fn deadline(&self) -> Option<Instant> {
        let is_active = self.motion.is_some() || self.flourish.is_some();
        self.now.filter(|_| is_active).map(|now| now + FRAME)
    }
}
