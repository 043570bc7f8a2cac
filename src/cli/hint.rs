use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::{Out, input::Input, say, say_json};
use crate::{
    cards::Seed,
    engine::{Agent, Cancel, Detail, Eye, Game, Player},
    games::with_game,
};

#[derive(clap::Args)]
pub struct Args {
    /// A table file
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The bot to ask [default: the best that sees only its own seat]
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Add the bot's whole working
    #[arg(long)]
    trace: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out<'_>) -> Result<()> {
    let input = Input::read(&args.file)?;
    with_game!(input.game()?, G => hint::<G>(args, &input, out))
}

fn hint<G: Game>(args: &Args, input: &Input, out: &mut Out<'_>) -> Result<()> {
    let file = input.table_file::<G>()?;
    let mut game = file.open::<G>().context(input.name.clone())?;
    game.next_deal().context(input.name.clone())?;
    let player = args.bot.as_deref().map_or_else(|| Ok(Player::adviser::<G>()), Player::read::<G>)?;
    let Some(agent) = Agent::<G>::of(&player) else { bail!("--bot takes a bot, and a human is none") };
    let (deal, detail) = (game.now(), if args.trace { Detail::Working } else { Detail::Reason });
    // A file with no seed still gets the same hint each time, where it gives the cards.
    let decision =
        agent.decide(deal, Seed(file.seed.unwrap_or(0)), game.cursor().deal as u64, &Cancel::default(), detail);
    let (Some(seat), Some(decision)) = (deal.turn(), decision) else {
        bail!("{}: the match is over, so there is no move to make", input.name)
    };

    let spell = |choice| G::spell(&deal.rules, choice);
    let why: Vec<&String> =
        [&decision.why.summary].into_iter().chain(&decision.why.lines).filter(|line| !line.is_empty()).collect();
    if args.json {
        let legal: Vec<String> = G::legal(&deal.view(Eye::of(seat))).into_iter().map(spell).collect();
        let mut answer = json!({"seat": seat, "move": spell(decision.choice), "legal": legal, "why": why, "bot": player.to_string()});
        if args.trace {
            answer["trace"] = json!(decision.why.working);
        }
        return Ok(say_json(out, &answer)?);
    }
    say(out, format!("{} (seat {seat}), by {player}: {}", game.seats[seat.index()].name, spell(decision.choice)))?;
    let working = args.trace.then(String::new).into_iter().chain(decision.why.working.iter().cloned());
    Ok(why.into_iter().cloned().chain(working).try_for_each(|line| say(out, line))?)
}
