//! Writing the user's setups.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::Draft;
use crate::{SETUPS, games};
use engine::file::{DealFile, SAVE_MARK, setup_text};
use shell::{Document, TextFile};
use table::store::{Home, Name, edited, write_whole};

/// Where a new setup of this name goes.
pub fn new_setup_path(name: &Name, home: &Home) -> Result<PathBuf> {
    let path = name.path_in(&home.setups());
    if path.symlink_metadata().is_ok() {
        bail!("a setup of that name is already there");
    }
    Ok(path)
}

/// Copies a table file into the setups. A save becomes a setup that starts where it stands.
pub fn keep_file(file: &TextFile, name: &Name, home: &Home) -> Result<PathBuf> {
    let path = new_setup_path(name, home)?;
    let text = if file.text.starts_with(SAVE_MARK) {
        let game = games::of_file(file)?;
        Draft::of_file(game, file.table_file(game)?)?.fresh_text()?
    } else {
        file.text.clone()
    };
    write_whole(&path, &text)?;
    Ok(path)
}

impl Draft {
    pub fn set_title(&mut self, title: String) {
        self.base.title = title;
    }

    pub fn editing(file: &TextFile) -> Result<Self> {
        let game = games::of_file(file)?;
        let mut draft = Self::of_file(game, file.table_file(game)?)?;
        if !file.text.starts_with(SAVE_MARK) {
            draft.source = Some((file.text.clone(), draft.fresh_text()?));
        }
        Ok(draft)
    }

    /// Writes a setup. Of one that is being edited only the changed values are touched, so its comments stay.
    pub fn write(&mut self, path: &Path) -> Result<()> {
        let fresh = self.fresh_text()?;
        let mut file = TextFile { name: path.display().to_string(), path: path.to_owned(), text: fresh.clone() };
        if let Some((source, before)) = &self.source {
            // The file may have been edited by hand since the form was opened.
            file.text = if path.exists() { Document::open(path, &SETUPS)?.text()?.text } else { source.clone() };
            file.table_file(self.game)?;
            file.text = edited(&file.text, before, &fresh);
            file.open(self.game)?;
        }
        write_whole(path, &file.text)?;
        if self.source.is_some() {
            self.source = Some((file.text, fresh));
        }
        Ok(())
    }

    /// With the deals and the seed of the setup that it came from.
    fn fresh_text(&self) -> Result<String> {
        let base = &self.base;
        let usual = setup_text(self.game, &base.title, &self.seating(), &*self.rules, base.seed);
        let mut lines = vec![usual.trim_end().trim_end_matches(')').trim_end().to_owned()];
        if !base.about.is_empty() {
            lines.push(format!("    about: {},", ron::to_string(&base.about)?));
        }
        for (field, deals) in [("deals", &base.deals), ("later", &base.later)] {
            if deals.is_empty() {
                continue;
            }
            lines.push(format!("    {field}: ["));
            for deal in deals {
                lines.push(format!("        ({}),", deal_fields(deal)?.join(", ")));
            }
            lines.push("    ],".into());
        }
        if !base.helped_later.is_empty() {
            lines.push(format!("    helped_later: {:?},", base.helped_later));
        }
        Ok(lines.join("\n") + "\n)\n")
    }
}

/// Only what the deal was written with, so that cards left to chance stay so.
fn deal_fields(deal: &DealFile) -> Result<Vec<String>> {
    let mut fields: Vec<_> = deal.dealer.map(|dealer| format!("dealer: {dealer}")).into_iter().collect();
    if !deal.hands.is_empty() {
        let hands: Vec<_> = deal.hands.iter().map(|hand| &hand.0).collect();
        fields.push(format!("hands: {}", ron::to_string(&hands)?));
    }
    for (field, cards) in [("board", &deal.board), ("layout", &deal.layout)] {
        if let Some(cards) = cards {
            fields.push(format!("{field}: {}", ron::to_string(&cards.0)?));
        }
    }
    fields.push(format!("moves: {}", ron::to_string(&deal.moves)?));
    if deal.helped {
        fields.push("helped: true".into());
    }
    Ok(fields)
}
