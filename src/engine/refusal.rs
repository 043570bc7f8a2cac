use crate::cards::CardError;

/// Why a move cannot be read or made, in the players' words.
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
