//! Hold'em's own commands, and its hand histories for those that every game shares.

mod call;
mod drill;
mod equity;
mod hand_stats;
pub(crate) mod hands;
mod own_hands;
mod range;
mod solve;
mod track;
#[cfg(feature = "tuner")]
mod train;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, FromArgMatches};

use crate::own_hands::Wanted;
use crate::{Holdem, history, phh, tracker};
use engine::{AnyGame, AnyValue, Cursor, Erased, Unit};
use hands::{Units, each_entry, each_hand};
use shell::{Commands, Document, Files, GameCommand, Histories, Kind, Next, Out, PastDeal, TextFile, complain};
use table::{Playlist, Recording, Takeover};

pub static COMMANDS: Commands = Commands {
    own: &[
        GameCommand {
            define: || {
                own_hands::Args::augment_args(clap::Command::new("hands"))
                    .about("Study your own poker hands: winnings, positions, and the habits that cost most")
                    .after_help("Example:\n  cardtable hands examples/hands.txt")
            },
            run: |matches, setups, out| {
                own_hands::run(&own_hands::Args::from_arg_matches(matches)?, matches.get_flag("lines"), setups, out)
            },
        },
        GameCommand {
            define: || {
                drill::Args::augment_args(clap::Command::new("drill"))
                    .about("Play one kind of poker spot again and again, against the expert's answer")
                    .after_help("Example:\n  cardtable drill bb-vs-button")
            },
            run: |matches, _, out| drill::run(&drill::Args::from_arg_matches(matches)?, out),
        },
        GameCommand {
            define: || {
                equity::Args::augment_args(clap::Command::new("equity"))
                    .about("Print each poker hand's or range's share of the pot")
                    .after_help("Example:\n  cardtable equity AhKh QQ+,AKs --board Qh7h2c")
            },
            run: |matches, _, out| equity::run(&equity::Args::from_arg_matches(matches)?, out).map(|()| Next::End),
        },
        GameCommand {
            define: || {
                range::Args::augment_args(clap::Command::new("range"))
                    .about("Print what the poker expert does with every hand, and what it takes each seat to hold")
                    .after_help("Example:\n  cardtable range saves/holdem-example.ron --at 3")
            },
            run: |matches, setups, out| {
                range::run(&range::Args::from_arg_matches(matches)?, setups, out).map(|()| Next::End)
            },
        },
        GameCommand {
            define: || {
                let about = "Run the poker tracker on one call, or over hand histories";
                track::Args::augment_args(clap::Command::new("track"))
                    .about(about)
                    .after_help("Example:\n  cardtable track examples/call.txt")
            },
            run: |matches, setups, out| {
                track::run(&track::Args::from_arg_matches(matches)?, setups, out).map(|()| Next::End)
            },
        },
        #[cfg(feature = "tuner")]
        GameCommand {
            define: || {
                let about = "Train the hold'em expert's strategy by self-play";
                train::Args::augment_args(clap::Command::new("train"))
                    .about(about)
                    .after_help("Example:\n  cardtable train holdem.strategy --rounds 10")
            },
            run: |matches, _, out| train::run(&train::Args::from_arg_matches(matches)?, out).map(|()| Next::End),
        },
    ],
    solver: Some(GameCommand {
        define: || {
            solve::Args::augment_args(clap::Command::new("holdem")).about("Solve a flop, turn or river between two ranges").after_help("Example:\n  cardtable solve holdem --board Qh9h4s2c6h --oop TT+,AK,87s --ip 99+,AQ --pot 100 --stack 300")
        },
        run: |matches, setups, out| {
            solve::run(
                &solve::Args::from_arg_matches(matches)?,
                &shell::SolveOptions::from_arg_matches(matches)?,
                setups,
                out,
            )
        },
    }),
    histories: Some(&Phh),
};

struct Phh;

impl Histories for Phh {
    fn game(&self) -> &'static dyn AnyGame {
        Erased::<Holdem>::GAME
    }

    fn each_deal(
        &self,
        history: Document,
        is_one_unit: bool,
        visit: &mut dyn FnMut(PastDeal) -> Result<()>,
    ) -> Result<usize> {
        let name = history.name.clone();
        let count = each_hand(history, if is_one_unit { Units::Shared } else { Units::Own }, |place, hand| {
            visit(PastDeal {
                index: place.index,
                unit: hand.unit(),
                deal: Box::new(hand.deal),
                names: hand.names,
                id: hand.id,
            })
        })?;
        Ok(count.require_some(&name)?.skipped)
    }

    fn playlist(&self, TextFile { name, text, .. }: TextFile, deal: Option<u64>) -> Result<Playlist> {
        let entries = history::split(&text);
        let pages = entries.len();
        ensure!(pages > 0, "{name}: it has no hands");
        ensure!(
            deal.is_none_or(|deal| deal < pages as u64),
            "{name}: there is no such deal: its hands are 0 to {}",
            pages - 1
        );
        let open = move |page: usize| {
            let mut hand = entries[page]
                .read(&text, Unit::WHOLE)
                .map_err(|reason| format!("hand {}: {reason}", entries[page].number()))?;
            let takeover = hand.at_a_table().map_or(Takeover::Impossible, |game| Takeover::As(Box::new(game)));
            hand.deal.standing.deals_played = page;
            let mut shown = hand.to_match();
            shown.seek(Cursor::default());
            Ok(Recording { shown, takeover })
        };
        let page = deal.map(|deal| deal as usize).or_else(|| (0..pages).find(|&page| open(page).is_ok()));
        Ok(Playlist { len: pages, at: page.unwrap_or(0), open: Box::new(open) })
    }

    fn call(&self, file: &TextFile) -> Result<Playlist> {
        let answer = tracker::answer(&file.text).context(file.name.clone())?;
        let mut shown = call::to_match(&answer).context(file.name.clone())?;
        shown.seek(Cursor::default());
        let open = move |_| Ok(Recording { shown: shown.clone(), takeover: Takeover::Impossible });
        Ok(Playlist { len: 1, at: 0, open: Box::new(open) })
    }

    fn export(&self, document: Document, out: &mut Out) -> Result<()> {
        if document.kind == Kind::History && !document.is_a_sites {
            history_as_phh(&document.text()?, out)
        } else {
            deals_as_phh(document, out)
        }
    }

    fn own_hands(&self, paths: Vec<PathBuf>) -> AnyValue {
        AnyValue::new(Wanted { paths, ..Wanted::default() })
    }

    fn print_figures(&self, files: Files<'_>, player: Option<&str>, is_json: bool, out: &mut Out) -> Result<()> {
        hand_stats::run(files, player, is_json, out)
    }
}

fn history_as_phh(history: &TextFile, out: &mut Out) -> Result<()> {
    let contents = phh::Contents::of(&history.text);
    let mut finished = Vec::new();
    let entries = Vec::from_iter(contents.hands.iter().cloned().map(|entry| history::Entry::Phh(Box::new(entry))));
    let count = each_entry(
        history,
        &entries,
        Units::Own,
        |_, hand| hand,
        |place, hand| {
            if hand.deal.turn().is_none() {
                let entry = &contents.hands[place.index as usize];
                finished.push(phh::Copied::new(entry, &hand, &history.text)?);
            } else {
                complain(&format!("{}: hand {} is left out: it is not finished", place.file, place.number));
            }
            Ok(())
        },
    )?;
    count.require_some(&history.name)?;
    Ok(phh::write_copies(out, &history.text, &contents, &finished)?)
}

/// The first hand is held back until it is known whether it needs a header.
fn deals_as_phh(document: Document, out: &mut Out) -> Result<()> {
    let name = document.name.clone();
    let mut first = None;
    let mut written = 0;
    let count = each_hand(document, Units::Own, |_, hand| {
        if hand.deal.turn().is_some() {
            return Ok(());
        }
        written += 1;
        let text = phh::hand_text(&hand);
        if written == 1 {
            first = Some(text);
            return Ok(());
        }
        if let Some(first) = first.take() {
            write!(out, "[1]\n{first}")?;
        }
        Ok(write!(out, "\n[{written}]\n{text}")?)
    })?;
    count.require_some(&name)?;
    if let Some(only) = first {
        out.write_all(only.as_bytes())?;
    }
    Ok(())
}
