//! Small pictures in dots: ranks, pips, courts and letters.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Paint;
use crate::Assets;
use engine::file;
use engine::file::FileError;
use engine::text::UnknownName;

/// What each letter of a picture stands for. `None` is the ink that it is drawn with.
pub const DOT_PAINTS: [(u8, Option<Paint>); 6] = [
    (b'#', None),
    (b'g', Some(Paint::Gold)),
    (b's', Some(Paint::Skin)),
    (b'h', Some(Paint::Hair)),
    (b'b', Some(Paint::Robe)),
    (b'k', Some(Paint::Black)),
];

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Bitmap {
    rows: Vec<String>,
}

impl TryFrom<Vec<String>> for Bitmap {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let is_dot = |letter: char| letter == '.' || DOT_PAINTS.iter().any(|&(known, _)| char::from(known) == letter);
        for (number, row) in (1..).zip(&rows) {
            if let Some(letter) = row.chars().find(|&letter| !is_dot(letter)) {
                return Err(format!("row {number} of this picture has {letter:?}; a dot is one of . # g s h b k"));
            }
            if row.len() != rows[0].len() {
                return Err(format!(
                    "row {number} of this picture has {} dots, and its first row {}",
                    row.len(),
                    rows[0].len()
                ));
            }
        }
        Ok(Self { rows })
    }
}

impl Bitmap {
    /// In dots.
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, String::len) as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn has(&self, dot: u8) -> bool {
        self.rows.iter().any(|row| row.as_bytes().contains(&dot))
    }

    /// Outside the picture, a dot is clear.
    pub fn dot(&self, x: i32, y: i32) -> u8 {
        let row = usize::try_from(y).ok().and_then(|y| self.rows.get(y));
        row.and_then(|row| row.as_bytes().get(usize::try_from(x).ok()?).copied()).unwrap_or(b'.')
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SpriteError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("the picture \"{name}\" is larger than its place on a card, which is {width} dots by {height}")]
    TooLarge { name: String, width: i32, height: i32 },
}

#[derive(Debug)]
pub struct Sprites(BTreeMap<String, Bitmap>);

impl Sprites {
    pub fn built_in(assets: &Assets) -> Self {
        let read = |text| file::parse::<BTreeMap<String, Bitmap>>(text).expect("the built-in sprites are sound");
        Self(assets.sprites.iter().copied().flat_map(read).collect())
    }

    /// With the pictures that a user's file gives in place of these.
    pub fn changed_by(mut self, text: &str) -> Result<Self, SpriteError> {
        for (name, picture) in file::parse::<BTreeMap<String, Bitmap>>(text)? {
            let Some(usual) = self.0.get(&name) else {
                return Err(UnknownName::new("picture", &name, self.0.keys().map(String::as_str)).into());
            };
            if picture.width() > usual.width() || picture.height() > usual.height() {
                return Err(SpriteError::TooLarge { name, width: usual.width(), height: usual.height() });
            }
            self.0.insert(name, picture);
        }
        Ok(self)
    }

    pub fn get(&self, name: &str) -> Option<&Bitmap> {
        self.0.get(name)
    }
}
