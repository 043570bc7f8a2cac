//! How one terminal is drawn on: what it can do, what the user chose, and what follows from both.

use std::path::{Path, PathBuf};

use super::sprites::Sprites;
use super::{Depth, Theme};
use engine::text::{UnknownName, read_file};
use table::store::{Home, Settings, table_files};

const LARGEST_FILE: u64 = 1 << 20;

/// The texts of the built-in themes and pictures, which the program hands in.
pub struct Assets {
    /// By name. The first is the usual one, and has every colour.
    pub themes: &'static [(&'static str, &'static str)],
    pub sprites: &'static [&'static str],
}

impl Assets {
    pub fn theme(&self, name: &str, depth: Depth) -> Option<Theme> {
        let (_, text) = self.themes.iter().find(|(known, _)| *known == name)?;
        Some(Theme::read(text, self.themes[0].1, depth).expect("the built-in themes are sound"))
    }

    /// The built-in themes, then the user's own.
    pub fn theme_names(&self, home: &Home) -> Vec<String> {
        let mut names: Vec<String> = self.themes.iter().map(|&(name, _)| name.to_owned()).collect();
        for path in table_files(&themes_folder(home)) {
            let name = path.file_stem().and_then(|stem| stem.to_str()).map(str::to_owned);
            names.extend(name.filter(|name| !names.contains(name)));
        }
        names
    }
}

/// What a terminal says of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub depth: Depth,
    /// False where it has no colour, or `NO_COLOR` asks for none.
    pub wants_colour: bool,
    pub has_unicode: bool,
    pub has_blocks: bool,
    /// Without them, a dimmed card has the same paper as any other.
    pub has_bright_grounds: bool,
}

impl Abilities {
    pub const ALL: Self =
        Self { depth: Depth::Full, wants_colour: true, has_unicode: true, has_blocks: true, has_bright_grounds: true };

    /// `variable` gives a variable of the terminal's environment.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase());
        let term = set("TERM");
        let is_full = matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        // GNU screen hands on its terminal's COLORTERM, and garbles full colours. tmux may go by the same name.
        let is_in_gnu_screen = set("STY").is_some()
            || set("TMUX").is_none() && term.as_deref().is_some_and(|term| term.starts_with("screen"));
        let depth = match term.as_deref() {
            _ if is_full && is_in_gnu_screen => Depth::Of256,
            _ if is_full => Depth::Full,
            None if cfg!(windows) => Depth::Full,
            Some(term) if term.contains("direct") => Depth::Full,
            Some(term)
                if !term.contains("256")
                    && is_of_family(term, &["xterm", "screen", "linux", "ansi", "rxvt", "cons25"]) =>
            {
                Depth::Of16
            }
            Some(term) if is_colourless(term) => Depth::Of16,
            _ => Depth::Of256,
        };
        let locale = set("LC_ALL").or_else(|| set("LC_CTYPE")).or_else(|| set("LANG"));
        let is_vintage = term.as_deref().is_some_and(|term| term.starts_with("vt") && is_colourless(term));
        Self {
            depth,
            wants_colour: set("NO_COLOR").is_none() && (is_full || !term.as_deref().is_some_and(is_colourless)),
            has_unicode: !is_vintage && locale.is_none_or(|locale| allows_unicode(&locale)),
            // The Linux console's fonts have no quarter blocks.
            has_blocks: is_full || term.as_deref() != Some("linux"),
            has_bright_grounds: is_full || term.as_deref() != Some("linux"),
        }
    }
}

/// A locale that names no charset, such as `en_IN`, is taken for UTF-8.
fn allows_unicode(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, charset)) => charset.replace('-', "").starts_with("utf8"),
        None => !matches!(locale, "c" | "posix"),
    }
}

/// `xterm` and `xterm-color` are of the family, and a modern terminal's own `xterm-kitty` is not.
fn is_of_family(term: &str, families: &[&str]) -> bool {
    let (family, kind) = term.split_once('-').unwrap_or((term, "color"));
    families.contains(&family) && kind.ends_with("color")
}

fn is_colourless(term: &str) -> bool {
    let is_dec = term.strip_prefix("vt").is_some_and(|model| model.starts_with(|letter: char| letter.is_ascii_digit()));
    is_dec || term.ends_with("-m") || term.ends_with("-mono")
}

/// What the command line sets for this run, over the settings.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub theme: Option<String>,
    pub ascii: bool,
    pub motion: Option<bool>,
}

pub struct Look {
    pub theme_name: String,
    pub theme: Theme,
    pub(super) sprites: Sprites,
    pub is_ascii: bool,
    /// Without them, cards are text alone.
    pub has_blocks: bool,
    /// Whether a dimmed card is shaded, since its colour would not show.
    pub shades_dim_cards: bool,
    pub has_motion: bool,
    /// What is wrong with the user's theme or sprites, which have given way to the usual ones.
    pub fault: Option<String>,
}

impl Look {
    pub fn new(assets: &Assets, abilities: Abilities, overrides: &Overrides, settings: &Settings, home: &Home) -> Self {
        // The first release wrote the usual theme into the settings whether or not it had been chosen.
        let is_chosen = settings.theme_chosen || settings.theme != Theme::USUAL;
        let theme_name = match &overrides.theme {
            Some(name) => name,
            None if is_chosen || abilities.wants_colour => &settings.theme,
            None => Theme::COLOURLESS,
        };
        let mut faults = Vec::new();
        let theme = load_theme(assets, theme_name, abilities.depth, home).unwrap_or_else(|fault| {
            faults.push(format!("{fault}. The usual theme is used."));
            assets.theme(Theme::USUAL, abilities.depth).expect("the usual theme is built in")
        });
        let sprites = load_sprites(assets, &home.0.join("sprites.ron")).unwrap_or_else(|fault| {
            faults.push(format!("{fault}. The usual pictures are used."));
            Sprites::built_in(assets)
        });
        let is_ascii = overrides.ascii || settings.ascii || !abilities.has_unicode;
        Self {
            theme_name: theme_name.to_owned(),
            shades_dim_cards: !theme.has_colour() || !abilities.has_bright_grounds,
            theme,
            sprites,
            is_ascii,
            has_blocks: abilities.has_blocks && !is_ascii && !settings.text_cards,
            has_motion: overrides.motion.unwrap_or(settings.motion),
            fault: (!faults.is_empty()).then(|| faults.join(" ")),
        }
    }
}

fn themes_folder(home: &Home) -> PathBuf {
    home.0.join("themes")
}

/// A user's file wins over a built-in theme of the same name.
fn load_theme(assets: &Assets, name: &str, depth: Depth, home: &Home) -> Result<Theme, String> {
    let own =
        table_files(&themes_folder(home)).into_iter().find(|path| path.file_stem().is_some_and(|stem| stem == name));
    let Some(path) = own else {
        return assets.theme(name, depth).ok_or_else(|| {
            let known = assets.theme_names(home);
            format!("settings.ron: {}", UnknownName::new("theme", name, known.iter().map(String::as_str)))
        });
    };
    let place = format!("themes/{name}.ron");
    let text = read_file(&path, LARGEST_FILE).map_err(|cause| format!("{place} {cause}"))?;
    Theme::read(&text, assets.themes[0].1, depth).map_err(|cause| format!("{place}: {cause}"))
}

fn load_sprites(assets: &Assets, path: &Path) -> Result<Sprites, String> {
    if !path.exists() {
        return Ok(Sprites::built_in(assets));
    }
    let text = read_file(path, LARGEST_FILE).map_err(|cause| format!("sprites.ron {cause}"))?;
    Sprites::built_in(assets).changed_by(&text).map_err(|cause| format!("sprites.ron: {cause}"))
}
