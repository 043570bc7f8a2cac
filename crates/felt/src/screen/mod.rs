//! The full-screen client of a table, and what a game gives it: its controls, its felt and its panel.

mod actions;
mod amateur_diagram;
mod app;
mod banner;
mod bot_form;
mod client;
mod coach;
mod game;
pub mod help;
mod movement;
mod note;
mod overlay;
mod page;
mod paint;
mod panel;
pub mod parts;
mod playhead;
mod race;
mod review;
mod sheet;
mod stepper;
mod stray;
mod thinking;
mod weighing;

pub use app::App;
pub use bot_form::{BotForm, Edited};
pub use client::TablePage;
pub use game::{Controls, Intercepted, Reply, Room, Screen, ScreenGame};
pub use page::{Context, Nav, Page};
pub use panel::Section;
pub use review::ReviewPage;
pub use sheet::standings_sections;
pub use stepper::Diagram;
