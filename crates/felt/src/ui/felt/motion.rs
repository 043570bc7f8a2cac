//! Moving sprites from one felt to the next. A frame depends only on the time, so a slow link drops frames.

use std::time::{Duration, Instant};

use super::{Art, Felt, Sprite};
use crate::ui::{CardArt, Rect, centred};
use engine::text::Text;

/// However many sprites move one after another, the last sets off within so many movements of the first.
const LONGEST_QUEUE: f32 = 2.5;
/// Each sets off when the one before has done this much of its movement, if the queue allows.
const STAGGER: f32 = 0.35;

/// A felt that is passed through on the way to the next still one.
pub struct Interlude {
    pub felt: Felt,
    /// How long it stays, in beats of the table's pace.
    pub beats: f32,
    /// It stands in place of the prompt, which may tell what has not been shown yet.
    pub caption: Option<Text>,
}

#[derive(Clone, Copy, Debug)]
pub struct Tempo {
    pub movement: Duration,
    pub beat: Duration,
}

/// One sprite's part in a leg.
struct Track {
    from: Sprite,
    to: Sprite,
    /// It is on neither felt until it sets off, or once it has arrived.
    enters: bool,
    leaves: bool,
}

/// The way from one felt to the next, and the rest there.
struct Leg {
    tracks: Vec<Track>,
    target: Felt,
    caption: Option<Text>,
    /// The wait for each turn, in movements.
    stagger: f32,
    first_turn: u16,
    lasts: Duration,
}

pub struct Motion {
    start: Instant,
    movement: Duration,
    legs: Vec<Leg>,
}

impl Motion {
    /// From nothing if there is no felt before: the cards are then dealt. `None` if nothing would move.
    pub fn new(
        before: Option<&Felt>,
        interludes: Vec<Interlude>,
        still: &Felt,
        tempo: Tempo,
        now: Instant,
    ) -> Option<Self> {
        let mut legs: Vec<Leg> = Vec::new();
        let last = Interlude { felt: still.clone(), beats: 0.0, caption: None };
        for interlude in interludes.into_iter().chain([last]) {
            let from = legs.last().map(|leg| &leg.target).or(before);
            legs.push(Leg::new(from, interlude, tempo));
        }
        let motion = Self { start: now, movement: tempo.movement, legs };
        (motion.end() > now).then_some(motion)
    }

    pub fn end(&self) -> Instant {
        self.start + self.legs.iter().map(|leg| leg.lasts).sum::<Duration>()
    }

    /// The leg at this time, and how far into it that is.
    fn leg_at(&self, now: Instant) -> Option<(usize, Duration)> {
        let mut elapsed = now.saturating_duration_since(self.start);
        for (index, leg) in self.legs.iter().enumerate() {
            if elapsed < leg.lasts {
                return Some((index, elapsed));
            }
            elapsed -= leg.lasts;
        }
        None
    }

    /// Whether it has yet to set off for the still felt.
    pub fn is_in_interlude(&self, now: Instant) -> bool {
        self.leg_at(now).is_some_and(|(index, _)| index + 1 < self.legs.len())
    }

    pub fn caption(&self, now: Instant) -> Option<&Text> {
        self.legs[self.leg_at(now)?.0].caption.as_ref()
    }

    /// `None` once it is over. A sprite that is on its way cannot be clicked.
    pub fn frame(&self, now: Instant) -> Option<Felt> {
        let (index, elapsed) = self.leg_at(now)?;
        let leg = &self.legs[index];
        let mut resting = Vec::new();
        let mut flying = Vec::new();
        for track in &leg.tracks {
            let progress = elapsed.as_secs_f32() / self.movement.as_secs_f32() - leg.delay(track);
            if !track.moves() || progress >= 1.0 {
                if !track.leaves {
                    resting.push(track.to.clone());
                }
            } else if progress <= 0.0 {
                if !track.enters {
                    resting.push(Sprite { hit: None, ..track.from.clone() });
                }
            } else if track.is_a_flight() {
                flying.push(track.at(progress));
            } else {
                resting.push(track.at(progress));
            }
        }
        resting.extend(flying);
        Some(Felt { sprites: resting, ..leg.target })
    }
}

impl Felt {
    fn twin_of(&self, sprite: &Sprite) -> Option<&Sprite> {
        let key = sprite.key?;
        self.sprites.iter().find(|other| other.key == Some(key))
    }
}

impl Leg {
    fn new(before: Option<&Felt>, Interlude { felt: target, beats, caption }: Interlude, tempo: Tempo) -> Self {
        let mut tracks = Vec::new();
        for sprite in &target.sprites {
            let is_dealt = before.is_none() && matches!(sprite.art, Art::Card(_));
            let origin = if is_dealt { Some(target.dealer) } else { sprite.origin.filter(|_| sprite.key.is_some()) };
            let (from, enters) = match (before.and_then(|before| before.twin_of(sprite)), origin) {
                (Some(twin), _) => (twin.clone(), false),
                (None, Some(origin)) => (Sprite { area: origin, art: face_down(&sprite.art), ..sprite.clone() }, true),
                (None, None) => (sprite.clone(), false),
            };
            tracks.push(Track { from, to: sprite.clone(), enters, leaves: false });
        }
        // What has gone lies under what has come, but over the empty places.
        let floor = tracks.iter().take_while(|track| matches!(track.to.art, Art::Slot(_) | Art::Box(_))).count();
        let gone = before
            .iter()
            .flat_map(|before| &before.sprites)
            .filter(|sprite| sprite.key.is_some() && target.twin_of(sprite).is_none());
        let leaving = gone.filter_map(|sprite| {
            let to = Sprite { area: sprite.destination?, hit: None, turn: 0, ..sprite.clone() };
            Some(Track { from: sprite.clone(), to, enters: false, leaves: true })
        });
        tracks.splice(floor..floor, leaving.collect::<Vec<_>>());

        let turns = || tracks.iter().filter(|track| track.is_queued()).map(|track| track.to.turn);
        let first_turn = turns().min().unwrap_or(0);
        let queue = f32::from(turns().max().unwrap_or(0) - first_turn);
        let stagger = if tempo.beat.is_zero() { 0.0 } else { STAGGER.min(LONGEST_QUEUE / queue.max(1.0)) };
        let movements = if tracks.iter().any(Track::moves) { 1.0 + stagger * queue } else { 0.0 };
        let lasts = tempo.movement.mul_f32(movements) + tempo.beat.mul_f32(beats);
        Self { tracks, target, caption, stagger, first_turn, lasts }
    }

    /// In movements.
    fn delay(&self, track: &Track) -> f32 {
        if track.is_queued() { self.stagger * f32::from(track.to.turn - self.first_turn) } else { 0.0 }
    }
}

fn face_down(art: &Art) -> Art {
    match *art {
        Art::Card(card) => Art::Card(CardArt { face: None, ..card }),
        _ => art.clone(),
    }
}

impl Track {
    fn turns_over(&self) -> bool {
        matches!((&self.from.art, &self.to.art), (Art::Card(from), Art::Card(to)) if from.face != to.face)
    }

    fn counts(&self) -> bool {
        matches!((&self.from.art, &self.to.art), (Art::Counter { value: from, .. }, Art::Counter { value: to, .. }) if from != to)
    }

    fn moves(&self) -> bool {
        self.from.area != self.to.area || self.turns_over() || self.counts() || self.leaves
    }

    /// A card that only closes up in its hand keeps its place among the others, and waits for no turn.
    fn is_a_flight(&self) -> bool {
        self.enters || self.from.area.y.abs_diff(self.to.area.y) > 2
    }

    fn is_queued(&self) -> bool {
        self.moves() && (self.is_a_flight() || self.turns_over())
    }

    /// The sprite at a progress from 0 to 1.
    fn at(&self, progress: f32) -> Sprite {
        // It sets off briskly and comes to rest gently.
        let eased = 1.0 - (1.0 - progress).powi(3);
        let between = |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16;
        let (from, to) = (self.from.area, self.to.area);
        let mut area = Rect::new(
            between(from.x, to.x),
            between(from.y, to.y),
            between(from.width, to.width),
            between(from.height, to.height),
        );
        let mut art = self.to.art.clone();
        match (&self.from.art, &mut art) {
            (Art::Card(before), Art::Card(card)) if self.turns_over() => {
                // It narrows to its edge, and widens with the other side up.
                let turned = (f32::from(area.width) * (1.0 - 2.0 * progress).abs()).round() as u16;
                area = centred(area, turned.max(1), area.height);
                if progress < 0.5 {
                    card.face = before.face;
                }
            }
            (Art::Counter { value: before, .. }, Art::Counter { value, .. }) => {
                *value = before + ((*value - before) as f64 * f64::from(eased)).round() as i64;
            }
            (Art::Card(_), _) => {}
            // Words are never squeezed.
            _ => area = Rect { width: to.width, height: to.height, ..area },
        }
        let hit = self.to.hit.clone().filter(|_| from == to);
        Sprite { area, art, hit, ..self.to.clone() }
    }
}
