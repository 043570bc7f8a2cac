//! Named colours, read from a theme file and settled for what one terminal can show.

use std::collections::BTreeMap;

use ratatui::style::{Color, Modifier, Style};
use serde::{Deserialize, Deserializer, de};

use engine::cards::Suit;
use engine::file;
use engine::file::FileError;

#[rustfmt::skip]
pub(super) const SIXTEEN: [Color; 16] = [
    Color::Black, Color::Red, Color::Green, Color::Yellow, Color::Blue, Color::Magenta, Color::Cyan, Color::Gray,
    Color::DarkGray, Color::LightRed, Color::LightGreen, Color::LightYellow, Color::LightBlue, Color::LightMagenta,
    Color::LightCyan, Color::White,
];

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Full,
    Of256,
    Of16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// The terminal's own ground, and the colour of its own text.
    Ground,
    Reversed,
    Of16(u8),
    Of256(u8),
    Full([u8; 3]),
}

impl Colour {
    /// Only full colours blend. Of others, it is whichever has the greater share.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let (Self::Full(from), Self::Full(to)) = (self, other) else { return if share < 0.5 { self } else { other } };
        Self::Full([0, 1, 2].map(|at| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share) as u8))
    }
}

impl From<Colour> for Color {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Ground | Colour::Reversed => Self::Reset,
            Colour::Of16(number) => SIXTEEN[usize::from(number)],
            Colour::Of256(number) => Self::Indexed(number),
            Colour::Full([red, green, blue]) => Self::Rgb(red, green, blue),
        }
    }
}

/// What a theme gives a colour to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[rustfmt::skip]
pub enum Paint {
    Room, Bar, Panel, Plate, Button, Rule,
    Text, Faint, Accent, Good, Bad, Info, Lit,
    Rail, RailLit, Cloth, ClothLit, Slot,
    ClothText, ClothFaint, ClothAccent, ClothGood, ClothBad,
    Paper, PaperLit, PaperDim, PaperGood, PaperBad, PaperInfo, CardEdge,
    Black, Clubs, Diamonds, Hearts, Spades,
    Back, BackPattern, BackEdge,
    Gold, Skin, Hair, Robe,
    Chip1, Chip2, Chip3, Chip4, Chip5,
    Seat1, Seat2, Seat3, Seat4, Seat5,
    Fold, Stay, Wager1, Wager2, Wager3, Wager4,
}

impl Paint {
    pub const CHIPS: [Self; 5] = [Self::Chip1, Self::Chip2, Self::Chip3, Self::Chip4, Self::Chip5];
    pub const SEATS: [Self; 5] = [Self::Seat1, Self::Seat2, Self::Seat3, Self::Seat4, Self::Seat5];

    pub fn of_suit(suit: Suit) -> Self {
        [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades][suit.index()]
    }
}

/// What text is written on. Each has its own shade of each ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Panel,
    Cloth,
    /// A card, or whatever is lit.
    Paper,
}

impl Surface {
    pub fn of(paint: Paint) -> Self {
        use Paint::{Bar, Button, Lit, Panel, Paper, PaperBad, PaperDim, PaperGood, PaperInfo, PaperLit, Plate};
        match paint {
            Bar | Panel | Plate | Button => Self::Panel,
            Lit | Paper | PaperLit | PaperDim | PaperGood | PaperBad | PaperInfo => Self::Paper,
            _ => Self::Cloth,
        }
    }
}

/// What text is written with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Strong,
    Faint,
    Accent,
    Good,
    Bad,
    Info,
    /// For lines and empty marks, and too faint for words.
    Rule,
    Suit(Suit),
    /// A seat's own colour, by its number.
    Seat(usize),
    Paint(Paint),
}

impl Ink {
    fn is_bold(self) -> bool {
        matches!(self, Self::Strong | Self::Accent | Self::Bad | Self::Suit(_))
    }

    /// On each surface.
    fn paints(self) -> [Paint; 3] {
        match self {
            Self::Plain | Self::Strong => [Paint::Text, Paint::ClothText, Paint::Black],
            Self::Faint => [Paint::Faint, Paint::ClothFaint, Paint::Hair],
            Self::Accent => [Paint::Accent, Paint::ClothAccent, Paint::Black],
            Self::Good => [Paint::Good, Paint::ClothGood, Paint::Black],
            Self::Bad => [Paint::Bad, Paint::ClothBad, Paint::Hearts],
            Self::Info => [Paint::Info, Paint::ClothText, Paint::Robe],
            Self::Rule => [Paint::Rule, Paint::ClothFaint, Paint::CardEdge],
            Self::Suit(suit @ (Suit::Hearts | Suit::Diamonds)) => [Paint::Bad, Paint::ClothBad, Paint::of_suit(suit)],
            Self::Suit(suit) => [Paint::Text, Paint::ClothText, Paint::of_suit(suit)],
            Self::Seat(seat) => [Paint::SEATS[seat % Paint::SEATS.len()], Paint::ClothText, Paint::Black],
            Self::Paint(paint) => [paint; 3],
        }
    }
}

/// Any ratatui widget can be styled with an ink. Until the frame is finished it is not known what the text lies on, so
/// the style's three channels hold the ink's paint for each surface, and `Theme::settle` makes a colour of them.
impl From<Ink> for Style {
    fn from(ink: Ink) -> Self {
        let [panel, cloth, paper] = ink.paints().map(|paint| paint as u8);
        let weight = if ink.is_bold() { Modifier::BOLD } else { Modifier::empty() };
        Self::reset().fg(Color::Rgb(panel, cloth, paper)).add_modifier(weight)
    }
}

/// A colour as a file gives it: `"#1e7a52"`, or `("#1e7a52", 22, 2)` with its numbers among 256 and 16.
#[derive(Clone, Copy)]
struct Shades([u8; 3], u8, u8);

impl<'de> Deserialize<'de> for Shades {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const ADVICE: &str =
            "a colour is written \"#1e7a52\", or (\"#1e7a52\", 22, 2) with its numbers among 256 and 16";
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Alone(String),
            WithNumbers(String, u8, u8),
        }
        let written = Written::deserialize(deserializer).map_err(|_| de::Error::custom(ADVICE))?;
        let (Written::Alone(text) | Written::WithNumbers(text, ..)) = &written;
        let digits = text.trim().strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let Some([_, red, green, blue]) =
            digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes)
        else {
            return Err(de::Error::custom(ADVICE));
        };
        let full = [red, green, blue];
        match written {
            Written::WithNumbers(_, of_256, of_16 @ ..16) => Ok(Self(full, of_256, of_16)),
            Written::WithNumbers(..) => Err(de::Error::custom("a number among 16 is from 0 to 15")),
            Written::Alone(_) => Ok(Self(full, nearest_of_256(full), nearest_of_16(full))),
        }
    }
}

/// In the cube of six levels to a channel, which starts at 16.
fn nearest_of_256(full: [u8; 3]) -> u8 {
    let [red, green, blue] = full.map(|channel| if channel < 48 { 0 } else { ((channel - 35) / 40).max(1) });
    16 + 36 * red + 6 * green + blue
}

/// A bit for each channel that stands out, and one for brightness.
fn nearest_of_16(full: [u8; 3]) -> u8 {
    let brightest = full.into_iter().fold(0, u8::max);
    let [red, green, blue] = full.map(|channel| u8::from(channel >= 64 && channel > brightest / 3 * 2));
    red + 2 * green + 4 * blue + if brightest > 200 { 8 } else { 0 }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ThemeFile {
    colours: BTreeMap<Paint, Shades>,
    /// With any of these, the theme has no colour.
    reversed: Vec<Paint>,
}

#[derive(Clone, Debug)]
pub struct Theme {
    /// By paint.
    colours: Vec<Colour>,
    has_colour: bool,
}

impl Theme {
    pub const USUAL: &str = "felt";
    pub const COLOURLESS: &str = "mono";

    /// What the text leaves out is as in the usual theme.
    pub fn read(text: &str, usual: &str, depth: Depth) -> Result<Self, FileError> {
        let own: ThemeFile = file::parse(text)?;
        let mut shades = file::parse::<ThemeFile>(usual)?.colours;
        shades.extend(own.colours);
        let has_colour = own.reversed.is_empty();
        let colour = |(paint, Shades(full, of_256, of_16))| match depth {
            _ if own.reversed.contains(&paint) => Colour::Reversed,
            _ if !has_colour => Colour::Ground,
            Depth::Full => Colour::Full(full),
            Depth::Of256 => Colour::Of256(of_256),
            Depth::Of16 => Colour::Of16(of_16),
        };
        Ok(Self { colours: shades.into_iter().map(colour).collect(), has_colour })
    }

    /// The colour of text that was styled with an [`Ink`]. `None` for a cell that has no text.
    pub(super) fn settle(&self, inked: Color, surface: Surface) -> Option<Colour> {
        let Color::Rgb(panel, cloth, paper) = inked else { return None };
        self.colours.get(usize::from([panel, cloth, paper][surface as usize])).copied()
    }

    pub fn has_colour(&self) -> bool {
        self.has_colour
    }

    pub fn colour(&self, paint: Paint) -> Colour {
        self.colours[paint as usize]
    }
}
