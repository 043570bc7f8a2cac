//! A bot's working: the steps by which it came to its move, as it recorded them while it thought.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use crate::search::Search;
use crate::text;
use crate::text::{Text, capitalised, grouped};

/// Of a longer working, text tells the first so many steps, its turning points and its end.
const MOST_STEPS_TOLD: usize = 200;

/// A kind of step that is worth jumping to.
#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    /// Completes "next …".
    pub name: &'static str,
    /// Whether they are few, so that every one is told even of a long working.
    pub is_turning_point: bool,
}

/// A greedy algorithm is taught as these five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Candidates,
    Selection,
    Feasibility,
    Solution,
    Objective,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Candidates, Self::Selection, Self::Feasibility, Self::Solution, Self::Objective];

    pub fn name(self) -> &'static str {
        ["candidates", "selection", "feasibility", "solution", "objective"][self as usize]
    }
}

/// Each algorithm has a type of its own for its steps. This is what every client needs of them all.
pub trait Working: Any + Debug + Send + Sync + RefUnwindSafe {
    /// At least one. The last gives the result.
    fn steps(&self) -> usize;

    /// One sentence, of at most about 140 characters. `names` are the seats'.
    fn sentence(&self, step: usize, names: &[&str]) -> Text;

    fn landmarks(&self) -> &'static [Landmark] {
        &[]
    }

    /// The first step after this one that is of the kind with that place among [`Working::landmarks`].
    fn next_landmark(&self, _kind: usize, _after: usize) -> Option<usize> {
        None
    }

    fn search(&self) -> Option<&dyn Search> {
        None
    }

    /// What each of [`Part::ALL`] is here, if the algorithm is greedy.
    fn parts(&self) -> Option<[Text; 5]> {
        None
    }

    /// The part that is at work in a step.
    fn part_at(&self, _step: usize) -> Option<Part> {
        None
    }

    /// A few words on what sets this variant apart.
    fn method(&self) -> Option<Text> {
        self.parts().map(|[_, selection, ..]| selection)
    }
}

impl dyn Working {
    pub fn as_type<T: Working>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    /// `Step 9 of 14`.
    pub fn step_name(&self, step: usize) -> String {
        format!("Step {} of {}", grouped(step as u64 + 1), grouped(self.steps() as u64))
    }

    /// A line for each of a greedy algorithm's parts, for each step, and for each stretch that is passed over.
    pub fn told(&self, names: &[&str]) -> Vec<Text> {
        let last = self.steps() - 1;
        let mut steps: Vec<usize> = (0..last.min(MOST_STEPS_TOLD)).chain([last]).collect();
        for (kind, _) in self.landmarks().iter().enumerate().filter(|(_, landmark)| landmark.is_turning_point) {
            steps.extend(std::iter::successors(self.next_landmark(kind, 0), |&step| self.next_landmark(kind, step)));
        }
        steps.sort_unstable();
        steps.dedup();
        let parts = Part::ALL.into_iter().zip(self.parts().into_iter().flatten());
        let mut lines = Vec::from_iter(parts.map(|(part, words)| text!("{}: {words}.", capitalised(part.name()))));
        let mut expected = 0;
        for step in steps {
            if step > expected {
                lines.push(text!("{} left out.", crate::text::count(step - expected, "step")));
            }
            lines.push(text!("{}: {}", self.step_name(step), self.sentence(step, names)));
            expected = step + 1;
        }
        lines
    }
}

/// Steps that are kept only if somebody will look at them.
pub struct Recorder<Step>(Option<Vec<Step>>);

impl<Step> Recorder<Step> {
    pub(super) fn new(is_on: bool) -> Self {
        Self(is_on.then(Vec::new))
    }

    pub fn off() -> Self {
        Self(None)
    }

    #[inline]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// `step` is run only if it is on.
    #[inline]
    pub fn note(&mut self, step: impl FnOnce() -> Step) {
        if let Some(steps) = &mut self.0 {
            steps.push(step());
        }
    }

    pub(super) fn into_steps(self) -> Option<Vec<Step>> {
        self.0
    }
}
