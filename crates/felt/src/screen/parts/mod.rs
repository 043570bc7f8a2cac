//! What the games' felts have in common: hands, plates, and seats round a table.

mod hands;
mod plates;
mod ring;
pub mod sections;

pub use hands::{HandCursor, OwnHand, card_row, other_hand};
pub use plates::{plate, short_name, short_name_among, totals};
pub use ring::{Ring, table_in};
