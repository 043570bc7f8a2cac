//! What the games' felts have in common: hands, plates, and seats round a table.

mod cursor;
mod hands;
mod plates;
mod ring;
pub mod sections;

pub use cursor::HandCursor;
pub use hands::OwnHand;
pub use hands::card_row;
pub use hands::other_hand;
pub use plates::plate;
pub use plates::totals;
pub use plates::{short_name, short_name_among};
pub use ring::Ring;
pub use ring::table_in;
