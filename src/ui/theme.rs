use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use crate::{cards::Suit, engine::file};

const FILES: [(&str, &str); 4] = [
    ("felt", include_str!("../../assets/themes/felt.ron")),
    ("four-colour", include_str!("../../assets/themes/four-colour.ron")),
    ("light", include_str!("../../assets/themes/light.ron")),
    ("mono", include_str!("../../assets/themes/mono.ron")),
];

/// What is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Surface {
    Room,
    Bar,
    Panel,
    Felt,
    /// An empty place on the felt.
    Slot,
    Plate,
    /// The seat to act, or the chosen row or button.
    Lit,
    Card,
    DimCard,
    LitCard,
    Back,
}

/// What is drawn with. Each surface has its own shade of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Strong,
    Faint,
    Accent,
    Good,
    Bad,
    Suit(Suit),
    /// Another surface's colour, for half a cell of it.
    PaperOf(Surface),
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Palette {
    paper: Option<u8>,
    plain: Option<u8>,
    faint: Option<u8>,
    accent: Option<u8>,
    good: Option<u8>,
    bad: Option<u8>,
    reverse: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    suits: Vec<u8>,
    dim_suits: Vec<u8>,
    surfaces: BTreeMap<Surface, Palette>,
}

impl Theme {
    pub const NAMES: [&str; 4] = [FILES[0].0, FILES[1].0, FILES[2].0, FILES[3].0];
    pub const COLOURLESS: &str = FILES[3].0;

    /// An unknown name gives the first theme.
    pub fn named(name: &str) -> Self {
        let (_, text) = FILES.into_iter().find(|(known, _)| *known == name).unwrap_or(FILES[0]);
        file::parse(text).unwrap_or_default()
    }

    pub fn has_colour(&self) -> bool {
        !self.suits.is_empty()
    }

    pub fn style(&self, surface: Surface, ink: Ink) -> Style {
        let palette_of = |surface| self.surfaces.get(&surface).copied().unwrap_or_default();
        let palette = palette_of(surface);
        let (shade, mut modifier) = match ink {
            Ink::Plain => (palette.plain, Modifier::empty()),
            Ink::Strong => (palette.plain, Modifier::BOLD),
            Ink::Faint => (palette.faint, Modifier::empty()),
            Ink::Accent => (palette.accent, Modifier::BOLD),
            Ink::Good => (palette.good, Modifier::empty()),
            Ink::Bad => (palette.bad, Modifier::BOLD),
            Ink::Suit(suit) if surface == Surface::DimCard => {
                (self.dim_suits.get(suit.index()).copied(), Modifier::empty())
            }
            Ink::Suit(suit) => (self.suits.get(suit.index()).copied(), Modifier::BOLD),
            Ink::PaperOf(other) => (palette_of(other).paper, Modifier::empty()),
        };
        modifier.set(Modifier::REVERSED, palette.reverse);
        let colour = |shade: Option<u8>| shade.map_or(Color::Reset, Color::Indexed);
        Style::reset().fg(colour(shade)).bg(colour(palette.paper)).add_modifier(modifier)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_loads_and_only_one_is_colourless() {
        for (name, text) in FILES {
            let theme: Theme = file::parse(text).unwrap();
            assert_eq!(theme.has_colour(), name != Theme::COLOURLESS);
            assert_eq!(theme.surfaces.len() == Surface::Back as usize + 1, theme.has_colour(), "{name}");
        }
    }
}
