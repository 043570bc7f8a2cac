//! What the games' felts have in common: hands, plates, and seats round a table.

mod hands;
mod ring;
pub mod search;
pub mod sections;

pub use hands::{HandCursor, OwnHand, card_row, other_hand};
pub use ring::{Chair, Ring, along_the_top, narrow_plate, plate, short_name, short_name_among, table_in, totals};
