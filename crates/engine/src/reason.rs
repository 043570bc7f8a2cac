//! Reasons for a move. Each game has a type of its own for them, which becomes words only when somebody reads it.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Game;
use crate::cards::CardSet;
use crate::text::Text;

/// A fact that the seat to act can check for itself, and that tells one move from another.
pub trait Reason: Debug + Send + Sync + RefUnwindSafe {
    /// A fixed word for the sort of reason, such as `pot-odds`. Programs rely on it.
    fn kind(&self) -> &'static str;

    /// The cards that it speaks of, which a screen marks where they are in sight.
    fn cards(&self) -> CardSet;

    /// One sentence of at most about 90 characters, said to the seat as "you". `names` are the seats'.
    fn text(&self, names: &[&str]) -> Text;
}

pub type Reasons = Vec<Arc<dyn Reason>>;

/// Two different legal moves of the seat to act.
#[derive(Clone, Copy, Debug)]
pub struct Contrast<Move> {
    pub better: Move,
    /// The next best move, or one that was made or asked about.
    pub worse: Move,
}

/// What speaks for the better move and not for the worse, the most telling first. It may be nothing. The last
/// argument is the effort at which the expert weighed them.
pub type Reasoner<G> = for<'a> fn(&<G as Game>::View<'a>, Contrast<<G as Game>::Move>, usize) -> Reasons;

/// A game's own reasons, as every client takes them.
pub fn shared<R: Reason + 'static>(reasons: Vec<R>) -> Reasons {
    reasons.into_iter().map(|reason| Arc::new(reason) as Arc<dyn Reason>).collect()
}
