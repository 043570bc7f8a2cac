use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::{Out, complain, engines::EngineOptions, files::by_name, say, say_json};
use crate::{
    cards::Seed,
    catalog::note_shown,
    document::{Document, Text},
    engine::{Agent, Cancel, Detail, Eye, Game, Mind, Notation, Player, thinking_pool},
    games::with_game,
};

#[derive(clap::Args)]
pub struct Args {
    /// A table file
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The bot to ask [default: the one engine, or else the best bot that sees only its own seat]
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    #[command(flatten)]
    engines: EngineOptions,
    /// Add the bot's whole working
    #[arg(long)]
    trace: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let input = Document::open(&by_name(&args.file))?.table_text()?;
    with_game!(input.game()?, G => hint::<G>(args, &input, out))
}

fn hint<G: Game>(args: &Args, input: &Text, out: &mut Out) -> Result<()> {
    let mut file = input.table_file::<G>()?;
    let engines = args.engines.admit::<G>(&mut file)?;
    let mut current_match = file.open::<G>().context(input.name.clone())?;
    // A hand in which the blinds put everybody all in has no move.
    for _ in 0..1000 {
        current_match.next_deal().context(input.name.clone())?;
    }
    let player = match args.bot.as_deref().or(args.engines.only_name()) {
        Some(name) if engines.0.named(name).is_some() => Player::Engine(name.to_owned()),
        Some(name) => Player::read::<G>(name)?,
        None => Player::adviser::<G>(),
    };
    let Ok(agent) = Agent::<G>::of(&player, &engines.0) else { bail!("--bot takes a bot, and a human is none") };
    let agent = agent.among(current_match.seats.iter().map(|seat| &seat.player), 0);
    let (deal, number) = (current_match.now(), current_match.cursor().deal as u64);
    let Some(seat) = deal.turn() else {
        let cause =
            if current_match.champions().is_some() { "the match is over" } else { "every deal ends as it is dealt" };
        bail!("{}: {cause}, so there is no move to make", input.name)
    };
    // A file with no seed still gets the same hint each time, where it gives the cards.
    let (seed, detail) = (Seed(file.seed.unwrap_or(0)), if args.trace { Detail::Working } else { Detail::Reason });
    let decision = thinking_pool(1)?.install(|| {
        agent.advise(deal, None, Mind::new(seed.for_move(number, deal.moves().len()), &Cancel::default(), detail))
    });
    let decision =
        decision.map_err(|failure| anyhow::Error::msg(engines.describe(&player.to_string(), &input.name, &failure)))?;

    if let Some(warning) = note_shown::<G>(input, [current_match.cursor().deal])? {
        complain(&warning);
    }

    let spell = |choice| G::Notation::spell(&deal.rules, choice);
    let names: Vec<&str> = current_match.seats.iter().map(|seat| seat.name.as_str()).collect();
    let label = |choice| G::Notation::label(&deal.view(Eye::of(seat)), choice);
    let why = decision.reasons_in_words(&names, &label);
    let trace = decision.why.working.as_ref().map_or(Vec::new(), |working| working.told(&names));
    if args.json {
        let legal: Vec<String> = G::legal(&deal.view(Eye::of(seat))).into_iter().map(spell).collect();
        let mut answer = json!({"seat": seat, "move": spell(decision.choice), "legal": legal, "why": why, "bot": player.to_string()});
        super::counsel::add::<G>(&mut answer, decision.counsel.as_ref(), &deal.rules, &names);
        if args.trace {
            answer["trace"] = json!(trace);
        }
        return Ok(say_json(out, &answer)?);
    }
    say(
        out,
        format!("{} (seat {seat}), by {player}: {}", current_match.seats[seat.index()].name, spell(decision.choice)),
    )?;
    for line in why {
        say(out, line)?;
    }
    if args.trace {
        say(out, "")?;
        for line in &trace {
            say(out, line)?;
        }
    }
    Ok(())
}
