//! Reading the file that a command names.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};

use crate::{
    app::built_in_setup,
    engine::{
        Game, Match,
        file::{self, TableFile},
    },
    games::GameId,
    text,
};

pub struct Input {
    /// How messages name it.
    pub name: String,
    pub path: PathBuf,
    pub text: String,
}

impl Input {
    /// `-` is standard input. A path that is not there may name a built-in setup.
    pub fn read(path: &Path) -> Result<Self> {
        let (name, text) = match path.to_str().filter(|_| !path.exists()).and_then(built_in_setup) {
            _ if path == Path::new("-") => ("standard input".into(), text::read(io::stdin(), file::SIZE_LIMIT)),
            Some(text) => (path.display().to_string(), Ok(text.to_owned())),
            None => (path.display().to_string(), text::read_file(path, file::SIZE_LIMIT)),
        };
        let text = text.map_err(|cause| anyhow!("{name} {cause}"))?;
        Ok(Self { name, path: path.to_owned(), text })
    }

    pub fn game(&self) -> Result<GameId> {
        GameId::of_file(&self.text).context(self.name.clone())
    }

    pub fn table_file<G: Game>(&self) -> Result<TableFile<G::Rules>> {
        file::parse(&self.text).context(self.name.clone())
    }

    pub fn open<G: Game>(&self) -> Result<Match<G>> {
        self.table_file::<G>()?.open().context(self.name.clone())
    }
}
