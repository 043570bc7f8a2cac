use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::engines::EngineOptions;
use crate::{SETUPS, games};
use engine::cards::Seed;
use engine::expert::Advice;
use engine::{AnyDeal, AnyMove, Cancel, Cursor, Detail, Match, Mind, Player, Question, thinking_pool};
use shell::{Out, note_shown, say, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// A table file
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The file's deal, from 0 [default: the last]
    #[arg(long, value_name = "K")]
    deal: Option<usize>,
    /// The position after so many moves of that deal [default: all]
    #[arg(long, value_name = "N")]
    at: Option<usize>,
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

impl Args {
    fn go_to_position(&self, opened: &mut Match) -> Result<()> {
        if self.deal.is_none() && self.at.is_none() {
            // A hand in which the blinds put everybody all in has no move.
            for _ in 0..1000 {
                opened.next_deal()?;
            }
            return Ok(());
        }
        let last = opened.cursor().deal;
        let deal = self.deal.unwrap_or(last);
        let made =
            opened.so_far().nth(deal).with_context(|| format!("--deal {deal}: its last deal is {last}"))?.moves_made();
        let moves = self.at.unwrap_or(made);
        ensure!(moves <= made, "--at {moves}: the deal has only {made} moves");
        opened.seek(Cursor { deal, moves });
        ensure!(opened.now().turn().is_some(), "deal {deal} is over after {moves} moves: give a smaller --at");
        Ok(())
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let input = SETUPS.open(&args.file)?.table_text()?;
    let game = games::of_file(&input)?;
    let mut file = input.table_file(game)?;
    let engines = args.engines.admit(game, &mut file)?;
    let mut current_match = file.open(game).context(input.name.clone())?;
    args.go_to_position(&mut current_match).context(input.name.clone())?;
    let player = match args.bot.as_deref().or(args.engines.only_name()) {
        Some(name) if engines.0.named(name).is_some() => Player::Engine(name.to_owned()),
        Some(name) => Player::read(game, name)?,
        None => game.adviser(),
    };
    ensure!(!player.is_person(), "--bot takes a bot, and a human is none");
    let players = current_match.seats.iter().map(|seat| seat.player.to_string()).collect();
    let question =
        Question { player: player.clone(), engines: engines.0.clone(), players, is_for_advice: true, asked: None };
    let (deal, number) = (current_match.now(), current_match.cursor().deal as u64);
    let Some(seat) = deal.turn() else {
        let cause =
            if current_match.champions().is_some() { "the match is over" } else { "every deal ends as it is dealt" };
        bail!("{}: {cause}, so there is no move to make", input.name)
    };
    // A file with no seed still gets the same hint each time, where it gives the cards.
    let (seed, detail) = (Seed(file.seed.unwrap_or(0)), if args.trace { Detail::Working } else { Detail::Reason });
    let decision = thinking_pool(1)?.install(|| {
        deal.decide(&question, Mind::new(seed.for_move(number, deal.moves_made()), &Cancel::default(), detail))
    });
    let decision =
        decision.map_err(|failure| anyhow::Error::msg(engines.describe(&player.to_string(), &input.name, &failure)))?;

    note_shown(game, &input, [current_match.cursor().deal])?;

    let spell = |choice: &AnyMove| deal.spell(choice);
    let names: Vec<&str> = current_match.seats.iter().map(|seat| seat.name.as_str()).collect();
    let label = |choice: &AnyMove| deal.label(seat.into(), choice);
    let why = decision.reasons_in_words(&names, &label);
    let trace = decision.why.working.as_ref().map_or(Vec::new(), |working| working.told(&names));
    if args.json {
        let legal: Vec<String> = deal.legal().iter().map(spell).collect();
        let mut answer = json!({"seat": seat, "move": spell(&decision.choice), "legal": legal, "why": why, "bot": player.to_string()});
        add_advice(&mut answer, decision.advice.as_ref(), deal, &names);
        if args.trace {
            answer["trace"] = json!(trace);
        }
        return Ok(say_json(out, &answer)?);
    }
    say(
        out,
        format!("{} (seat {seat}), by {player}: {}", current_match.seats[seat.index()].name, spell(&decision.choice)),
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

pub fn rounded(figure: f64) -> f64 {
    // Adding 0 turns −0 into 0.
    (figure * 1e4).round() / 1e4 + 0.0
}

/// Adds `reasons` and `candidates` to an object. Both are empty where the expert was not asked.
pub fn add_advice(object: &mut Value, advice: Option<&Advice>, deal: &dyn AnyDeal, names: &[&str]) {
    let reasons = advice.iter().flat_map(|advice| &advice.reasons);
    object["reasons"] =
        reasons.map(|it| json!({"kind": it.kind(), "text": it.text(names), "cards": it.cards()})).collect();
    let mut candidates = Vec::new();
    for (place, it) in advice.iter().flat_map(|advice| &advice.candidates).enumerate() {
        let mut candidate = json!({"move": deal.spell(&it.choice), "value": rounded(it.value)});
        if let Some(chance) = it.chance {
            candidate["chance"] = json!(rounded(chance));
        }
        // An expert that does not mix makes its best move every time.
        candidate["share"] = json!(rounded(it.share.unwrap_or(f64::from(place == 0))));
        candidates.push(candidate);
    }
    object["candidates"] = candidates.into();
}
