use crate::cards::CardError;

/// Why a move cannot be read or made, in the players' words.
///
/// ```
/// # use cardtable::{Deal, games::sevens::Sevens};
/// let refusal = Deal::<Sevens>::new(4, 1)?.play("pass".parse()?).unwrap_err();
/// assert!(!refusal.to_string().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

impl From<CardError> for Refusal {
    fn from(error: CardError) -> Self {
        Self(error.to_string())
    }
}

/// Returns a [`Refusal`] with a formatted reason.
macro_rules! refuse {
    ($($reason:tt)*) => { return Err($crate::engine::Refusal(format!($($reason)*))) };
}
pub(crate) use refuse;
