//! The parts that every screen is drawn from. Nothing here knows a game.

mod canvas;
mod cards;
mod chart;
mod cloth;
mod display;
mod felt;
mod field;
mod frame;
mod key_reader;
mod keys;
mod line;
mod look;
mod menu;
mod reader;
mod sprites;
mod taps;
mod terminal_event;
mod theme;
mod widgets;

pub use ratatui::buffer::Buffer;
pub use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};

pub use self::felt::{Art, Chips, Felt, Interlude, Mark, Motion, Plate, Sprite, SpriteKey, Tempo};
pub use canvas::{Canvas, Hit, Hits, centred, cut, padded, width};
pub use cards::{CardArt, CardLook, CardSize};
pub use chart::{Chart, Column};
pub use cloth::Corners;
pub use display::Display;
pub use field::{Field, Typed};
pub use frame::{Frame, GREATEST_SIZE, HELP_AND_BACK, LEAST_SIZE, PANEL_KEY, WIDE, drawn_size, is_narrow};
pub use key_reader::KeyReader;
pub use keys::{Input, KeyMap};
pub use line::{Line, column_part, graph, wrapped};
pub use look::{Abilities, Assets, Look, Overrides};
pub use menu::{Choice, Row};
pub use reader::{Reader, Scroll, whole_paragraphs};
pub use table::Key;
pub use taps::{AllKeys, FINGER};
pub use terminal_event::{TerminalEvent, translate};
pub use theme::{Colour, Depth, Ink, Paint, Surface, Theme};
