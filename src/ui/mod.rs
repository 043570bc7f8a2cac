//! The parts that every screen is drawn from. Nothing here knows a game.

mod canvas;
mod card_size;
mod cards;
mod chart;
mod cloth;
mod emblem;
mod encoder;
mod felt;
mod field;
mod frame;
mod key_reader;
mod keys;
mod line;
mod look;
mod menu;
mod picture;
mod reader;
mod sprites;
mod terminal_event;
mod theme;
mod widgets;

pub use canvas::{Canvas, Hit, Hits, centred, cut, padded, width};
pub use card_size::CardSize;
pub use cards::{CardArt, CardLook};
pub use chart::{Chart, Column};
pub use cloth::Corners;
pub use encoder::Encoder;
#[cfg(test)]
pub use felt::Sprite;
pub use felt::{Art, Chips, Felt, Interlude, Mark, Motion, Plate, SpriteKey, Tempo};
pub use field::{Field, Typed};
pub use frame::{Frame, GREATEST_SIZE, LEAST_SIZE, drawn_size};
pub use key_reader::KeyReader;
pub use keys::{Input, Key, KeyMap};
pub use line::{Line, column_part, graph, wrapped};
pub use look::{Abilities, Look, Overrides};
pub use menu::Choice;
pub use picture::Picture;
pub use ratatui_core::layout::{Constraint, Layout, Margin, Position, Rect};
pub use reader::{Reader, Scroll, whole_paragraphs};
pub use terminal_event::{TerminalEvent, translate};
pub use theme::{Colour, Depth, Ink, Paint, Surface, Theme};
