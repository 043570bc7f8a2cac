mod verdict;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::games::GameId;
use crate::games::holdem::phh::Unit;
use crate::{SETUPS, games};
use engine::text::{count, quoted};
use engine::{Player, Seat, SeatSet, Seating, text, thinking_pool};
use shell::{Document, Files, Kind, Out, Records, TextFile, Threads, complain, note_shown, say, say_json};
use verdict::{Subject, Verdict};

/// Deals wait in memory until so many can be shared among the threads.
const BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// Table files, hand histories or arena logs, or folders of them
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Review only this seat, counted from 0 [default: every seat whose cards are known]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Review only the seats with this name, or played by this bot
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Review only this deal, counted from 0
    #[arg(long, value_name = "K")]
    deal: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Print a line of JSON for each decision with a choice
    #[arg(long)]
    json: bool,
}

/// The review of one deal, of any game.
type Job = Box<dyn FnOnce() -> Vec<Verdict> + Send>;

struct Reviewer<'a> {
    args: &'a Args,
    pool: rayon::ThreadPool,
    waiting: Vec<Job>,
    /// The file at hand, where there are several to tell apart.
    file: Option<String>,
    /// Whether the file at hand has had the deal that was asked for.
    has_deal: bool,
    /// Whether any deal has had the seat or the player that was asked for.
    has_seat: bool,
    decisions: usize,
    agreed: usize,
    mistakes: usize,
}

pub fn run(args: &Args, out: &mut Out) -> Result<()> {
    let files = Files::named(&args.files, &SETUPS);
    let is_single = files.is_single;
    let mut reviewer = Reviewer {
        args,
        pool: thinking_pool(args.threads.count())?,
        waiting: Vec::new(),
        file: None,
        has_deal: false,
        has_seat: false,
        decisions: 0,
        agreed: 0,
        mistakes: 0,
    };
    let tally = files.visit(out, |_, document, out| {
        let document = document?;
        reviewer.file = (!is_single).then(|| document.name.clone());
        reviewer.document(document, out)
    })?;
    if let Some(player) = &args.player
        && !reviewer.has_seat
        && tally.failed == 0
    {
        bail!("no seat that was asked for has the name or the player {}", quoted(player));
    }
    if !args.json {
        let decisions = count(reviewer.decisions, "decision");
        let mistakes = count(reviewer.mistakes, "clear mistake");
        say(out, format!("{decisions} with a choice: {} as the expert would play, and {mistakes}.", reviewer.agreed))?;
    }
    tally.require_all()
}

impl Reviewer<'_> {
    fn document(&mut self, document: Document, out: &mut Out) -> Result<()> {
        let name = document.name.clone();
        self.has_deal = false;
        let read = match document.kind {
            Kind::History => self.history(document, out),
            Kind::Log => self.log(document.records(), out),
            Kind::Table | Kind::Plain | Kind::Empty => {
                let text = document.table_text()?;
                let game = games::of_file(&text)?;
                self.table_file(game, &text, out)
            }
        };
        // The deals before a fault are reviewed too.
        self.work_through(out)?;
        read?;
        match self.args.deal {
            _ if self.has_deal => Ok(()),
            Some(deal) => bail!("{name}: it has no deal for --deal {deal}, which counts from 0"),
            None => bail!("{name}: it has no deals"),
        }
    }

    fn history(&mut self, document: Document, out: &mut Out) -> Result<()> {
        let name = document.name.clone();
        let earlier_decisions = self.decisions;
        games::histories()?.each_deal(document, true, &mut |past| {
            let seats = past.names.into_iter().map(|name| Seating { name, player: Player::Human }).collect();
            self.add(Subject { deal: past.deal, seats, number: past.index, unit: past.unit }, out)
        })?;
        self.work_through(out)?;
        if self.has_deal && self.decisions == earlier_decisions {
            complain(&format!("{name}: no seat that was asked for made a decision with its cards known"));
        }
        Ok(())
    }

    fn log(&mut self, mut records: Records, out: &mut Out) -> Result<()> {
        let mut position = 0;
        while let Some((head, line)) = records.next_record()? {
            let number = head.deal.unwrap_or(position);
            position += 1;
            if !self.wants_deal(number) {
                continue;
            }
            let unit = head.unit.and_then(Unit::with_worth).unwrap_or(Unit::WHOLE);
            let game = games::named(&head.game).with_context(|| records.place())?;

            let logged = game.read_record(&line).with_context(|| records.place())?;
            self.require_seat(logged.seats.len(), &records.place())?;
            let seats = logged.seats.clone();
            self.add(Subject { deal: logged.now().boxed(), seats, number, unit }, out)?;
        }
        records.warn_if_torn();
        Ok(())
    }

    fn table_file(&mut self, game: GameId, text: &TextFile, out: &mut Out) -> Result<()> {
        let file = text.table_file(game)?;
        let saved = file.open_past(game).context(text.name.clone())?;
        self.require_seat(saved.seats.len(), &text.name)?;
        let is_shown = |&deal: &usize| self.wants_deal(deal as u64) && saved.now().moves_made() > 0;
        note_shown(game, text, Some(saved.cursor().deal).filter(is_shown))?;
        for (deal, number) in saved.so_far().zip(0..) {
            self.add(Subject { deal: deal.boxed(), seats: saved.seats.clone(), number, unit: Unit::WHOLE }, out)?;
        }
        Ok(())
    }

    fn require_seat(&self, seats: usize, place: &str) -> Result<()> {
        let is_there = self.args.seat.is_none_or(|seat| seat < seats);
        ensure!(is_there, "{place}: there is no such seat: for --seat, its seats are 0 to {}", seats - 1);
        Ok(())
    }

    fn wants_deal(&self, number: u64) -> bool {
        self.args.deal.is_none_or(|only| only == number)
    }

    /// A name that is written exactly so wins over one in another case, and over a bot's.
    fn wanted_seats(&self, seats: &[Seating]) -> SeatSet {
        let those = |test: &dyn Fn(&Seating) -> bool| -> SeatSet {
            let asked = Seat::all(seats.len()).filter(|seat| self.args.seat.is_none_or(|only| only == seat.index()));
            asked.filter(|seat| test(&seats[seat.index()])).collect()
        };
        let Some(player) = &self.args.player else { return those(&|_| true) };
        if seats.iter().any(|seat| seat.name == *player) {
            return those(&|seat| seat.name == *player);
        }
        let player = player.trim().to_lowercase();
        those(&|seat| seat.name.to_lowercase() == player || seat.player.to_string().to_lowercase() == player)
    }

    fn add(&mut self, subject: Subject, out: &mut Out) -> Result<()> {
        if !subject.deal.game().has_expert() {
            bail!(table::Denial::NoCoach(subject.deal.game().info().title));
        }
        if !self.wants_deal(subject.number) {
            return Ok(());
        }
        let seats = self.wanted_seats(&subject.seats);
        self.has_deal = true;
        self.has_seat |= seats != SeatSet::EMPTY;
        self.waiting.push(Box::new(move || subject.verdicts(seats)));
        if self.waiting.len() == BATCH { self.work_through(out) } else { Ok(()) }
    }

    fn work_through(&mut self, out: &mut Out) -> Result<()> {
        let jobs = std::mem::take(&mut self.waiting);
        let verdicts: Vec<Verdict> = self.pool.install(|| jobs.into_par_iter().flat_map_iter(|job| job()).collect());
        for Verdict { mut facts, is_agreed, mistake } in verdicts {
            self.decisions += 1;
            self.agreed += usize::from(is_agreed);
            self.mistakes += usize::from(mistake.is_some());
            if self.args.json {
                if let Some(file) = &self.file {
                    facts["file"] = file.as_str().into();
                }
                say_json(out, &facts)?;
            } else if let Some(words) = mistake {
                match &self.file {
                    Some(file) => say(out, text!("{file}: {words}"))?,
                    None => say(out, words)?,
                }
            }
        }
        Ok(())
    }
}
