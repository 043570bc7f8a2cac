//! Deals and tables, for a program that uses the crate. They show only what is meant to last of the engine's own.

mod deal;
mod table;

pub use deal::Deal;
pub use table::Table;

/// What was wrong with a text or a name, with the place and the cause.
///
/// ```
/// # use cardtable::{Deal, Error, games::truf::Truf};
/// let Err(Error::Table(cause)) = Deal::<Truf>::new(3, 1) else { panic!() };
/// assert_eq!(cause, "Truf Pass is for 4 seats, not 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A table file, its seats or its rules.
    #[error("{0}")]
    Table(String),
    /// A log's record.
    #[error("{0}")]
    Log(String),
    /// A bot that is unknown, or was asked when there was no move to make.
    #[error("{0}")]
    Bot(String),
}

impl Error {
    fn table(cause: impl ToString) -> Self {
        Self::Table(cause.to_string())
    }

    fn log(cause: impl ToString) -> Self {
        Self::Log(cause.to_string())
    }

    fn bot(cause: impl ToString) -> Self {
        Self::Bot(cause.to_string())
    }
}
