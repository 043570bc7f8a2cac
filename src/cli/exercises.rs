//! `learn` and `practice`.

use anyhow::Result;
use engine::outside::Engines;
use table::store::Home;
use table::store::Store;

use super::Looks;
use super::play;
use crate::catalog::finish_grading;
use crate::catalog::open_lesson;
use crate::catalog::open_practice;
use crate::games;
use crate::games::GameId;

#[derive(clap::Args)]
pub struct LearnArgs {
    #[arg(value_parser = games::named, help = games::choices())]
    game: GameId,
}

#[derive(clap::Args)]
pub struct PracticeArgs {
    #[arg(value_parser = games::named, help = games::choices())]
    game: GameId,
    /// Whose mistakes, if not your own
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

pub fn learn(args: &LearnArgs, looks: &Looks) -> Result<()> {
    play::start(looks, Engines::default(), Some(open_lesson(args.game)?))
}

pub fn practise(args: &PracticeArgs, looks: &Looks) -> Result<()> {
    let store = Store::open(Home::find(), || {});
    finish_grading(&store);
    let open = open_practice(args.game, args.player.as_deref(), &store)?;
    play::start(looks, Engines::default(), Some(open))
}
