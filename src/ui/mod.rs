//! The parts that every screen is drawn from. Nothing here knows a game.

mod ascii;
mod canvas;
mod cards;
mod dialog;
mod field;
mod frame;
mod hand;
mod keys;
mod line;
mod menu;
mod plate;
mod reader;
mod ring;
mod theme;

pub use canvas::{Canvas, Hit, Hits, Rect, centred, padded, width};
pub use cards::{CardLook, CardSize};
pub use field::{Field, Typed};
pub use frame::{Frame, LEAST_SIZE};
pub use hand::{Fan, HandCursor};
pub use keys::{Input, Key, KeyMap};
pub use line::{Line, wrapped};
pub use plate::Plate;
pub use reader::Reader;
pub use ring::Ring;
pub use theme::{Ink, Surface, Theme};
