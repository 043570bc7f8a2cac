//! The full-screen client of a table, and what a game gives it: its controls, its felt and its panel.

mod actions;
mod app;
mod banner;
mod client;
mod coach;
mod company;
mod flourish;
mod game;
pub mod help;
mod movement;
mod overlay;
mod page;
mod paint;
mod panel;
pub mod parts;
mod pondering;
mod review;
mod sheet;
mod stepper;
mod stray;
mod table_page;
mod thinking;
mod weighing;

pub use app::App;
pub use game::Controls;
pub use game::Intercepted;
pub use game::Reply;
pub use game::Room;
pub use game::Screen;
pub use game::ScreenGame;
pub use page::Context;
pub use page::Nav;
pub use page::Page;
pub use panel::Section;
pub use stepper::Diagram;
pub use table_page::TablePage;
