//! The help, which opens over any page.

use super::{Context, Nav, Page};
use crate::{
    table::{
        Words,
        guide::{self, Paragraph},
    },
    ui::{Canvas, Frame, Input, Line, Reader},
};

pub struct HelpPage(Reader);

impl HelpPage {
    /// `keys` are those of the page that it opens over.
    pub fn for_game<G: Words>(rules: &G::Rules, keys: Vec<Line>) -> Self {
        let text = guide::whole::<G>(rules).into_iter().map(|paragraph| match paragraph {
            Paragraph::Heading(text) => Line::heading(text),
            Paragraph::Text(text) => Line::plain(text),
            _ => Line::default(),
        });
        Self(Reader::new(format!("{} · help", G::INFO.title), keys.into_iter().chain(text).collect()))
    }
}

impl Page for HelpPage {
    fn input(&mut self, input: Input, _: &mut Context) -> Nav {
        match input {
            _ if input.is_letter('q') => Nav::Quit,
            _ if self.0.input(&input) => Nav::Stay,
            _ => Nav::Back,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, _: &Context) {
        self.0.draw(canvas, frame.body);
        frame.footer(canvas, Line::default(), &Reader::keys());
    }
}
