//! A match whose game is known, for a program that uses the library.

use std::marker::PhantomData;

use crate::games;
use engine::file::TableFile;
use engine::{AnyMove, Deal, Error, Game, Match, Refusal, file};

/// A match, as a table file has it: seats, house rules, and deals with their moves. The caller moves for every seat.
///
/// ```
/// use cardtable::{Table, games::bigtwo::BigTwo};
///
/// let mut table = Table::<BigTwo>::read(r#"(game: "bigtwo", preset: "taiwan", deals: [(hands: ["3c"])])"#)?;
/// table.play("3c".parse()?)?;
/// assert!(table.write().contains(r#"moves: ["3c"]"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table<G: Game>(Match, PhantomData<G>);

impl<G: Game> Table<G> {
    /// Opens the text of a setup or a save, where its moves end.
    ///
    /// # Errors
    /// If it is for another game, or has a fault, whose place is named.
    ///
    /// ```
    /// # use cardtable::{Table, games::sevens::Sevens};
    /// let fault = Table::<Sevens>::read(r#"(game: "truf")"#).unwrap_err();
    /// assert_eq!(fault.to_string(), "it is a table of Truf Pass, not of Sevens");
    /// ```
    pub fn read(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let game = games::named(&file::game_of(text).map_err(Error::table)?).map_err(Error::table)?;
        if game.info().key != G::INFO.key {
            return Err(Error::table(format!("it is a table of {}, not of {}", game.info().title, G::INFO.title)));
        }
        let opened = TableFile::read(game, text).and_then(|file| file.open_whole(game)).map_err(Error::table)?;
        Ok(Self(opened, PhantomData))
    }

    /// The text of a save, which the program opens too.
    pub fn write(&self) -> String {
        file::save_text(&self.0)
    }

    /// A copy of the latest deal.
    pub fn deal(&self) -> Deal<G> {
        self.0.now().of().clone()
    }

    /// A copy of each deal so far.
    pub fn deals(&self) -> impl Iterator<Item = Deal<G>> {
        self.0.so_far().map(|deal| deal.of().clone())
    }

    /// Makes a move in the latest deal.
    ///
    /// # Errors
    /// If it is not legal, and then nothing is changed.
    pub fn play(&mut self, choice: G::Move) -> Result<(), Refusal> {
        self.0.play(&AnyMove::new(choice))
    }

    /// Deals again. It gives false while a deal is being played, and once the match is over.
    ///
    /// # Errors
    /// If the cards that the file has prepared cannot be dealt.
    ///
    /// ```
    /// # use cardtable::{Table, games::sevens::Sevens};
    /// let mut table = Table::<Sevens>::read(r#"(game: "sevens", seed: 1)"#)?;
    /// while let Some(&first) = table.deal().legal().first() {
    ///     table.play(first)?;
    /// }
    /// assert!(table.next_deal()? && !table.next_deal()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_deal(&mut self) -> Result<bool, Error> {
        self.0.next_deal().map_err(Error::table)
    }
}
