use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::hands::{Place, Units, each_digest};
use crate::phh::Hand;
use crate::tracker;
use crate::tracker::{Action, Audit, Step};
use engine::text::{count, grouped, in_column, printable};
use engine::{Eye, Seat};
use shell::{Files, Kind, Out, Setups, TextFile, complain, say, say_json};

#[derive(clap::Args)]
pub struct Args {
    /// Calls of the tracker, hand histories, hold'em table files and logs, or folders of them
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Look only from this seat, counted from 0; in a history seat 0 is p1 [default: every seat]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Totals {
    hands: usize,
    skipped: usize,
    looks: u64,
    right: u64,
    misses: Vec<Miss>,
}

#[derive(Serialize)]
struct Miss {
    file: String,
    hand: String,
    seat: Seat,
    inferred: Vec<String>,
    truth: Vec<String>,
    reason: String,
    /// What `--deal` takes.
    deal: u64,
    name: String,
}

pub fn run(args: &Args, setups: &Setups, out: &mut Out) -> Result<()> {
    let files = Files::named(&args.files, setups);
    let is_single = files.is_single;
    let mut totals = Totals::default();
    // It is used only where there is one hand, so it does not matter which thread gives it.
    let any_hand = OnceLock::new();
    let mut has_hand_files = false;
    // A single file with no hand to read has its totals printed before it fails.
    let mut unread = None;
    let tally = files.visit(out, |_, document, out| {
        let document = document?;
        if matches!(document.kind, Kind::Plain | Kind::Empty) {
            return one_call(&document.text()?, args.json, is_single, out);
        }
        has_hand_files = true;
        let name = document.name.clone();
        let track = |place: &Place<'_>, hand: Hand| {
            let mut found = Totals::default();
            for seat in seats_of(&hand, args.seat) {
                found.add(place, &hand, seat);
            }
            any_hand.get_or_init(|| hand);
            found
        };
        let counted = each_digest(document, Units::Own, track, |_, found| {
            totals.hands += 1;
            totals.looks += found.looks;
            totals.right += found.right;
            totals.misses.extend(found.misses);
            Ok(())
        })?;
        totals.skipped += counted.skipped;
        if let Err(fault) = counted.require_some(&name) {
            if !is_single {
                return Err(fault);
            }
            unread = Some(fault);
        }
        Ok(())
    })?;
    if !has_hand_files {
        return tally.require_all();
    }
    if let Some(seat) = args.seat
        && totals.looks == 0
        && totals.hands > 0
    {
        bail!("--seat {seat} is dealt into none of the hands; seats count from 0");
    }
    if args.json {
        say_json(out, &serde_json::to_value(&totals)?)?;
    } else {
        if totals.hands == 1
            && let Some(hand) = any_hand.into_inner()
            && let Some(seat) = seats_of(&hand, args.seat).next()
        {
            side_by_side(&hand, seat, out)?;
        }
        totals.print(out)?;
    }
    if let Some(fault) = unread {
        return Err(fault);
    }
    tally.require_all()
}

/// Among several files, the answer has its file's name.
fn one_call(input: &TextFile, json: bool, is_single: bool, out: &mut Out) -> Result<()> {
    let answer = tracker::answer(&input.text).context(input.name.clone())?;
    if answer.is_ambiguous {
        complain(&format!(
            "{}: more than one story fits these stacks, since the tracker's seat is out of the hand; this is the greedy one",
            input.name
        ));
    }
    if json {
        let mut facts = json!({"actions": answer.actions, "ambiguous": answer.is_ambiguous});
        if !is_single {
            facts["file"] = json!(input.name);
        }
        return Ok(say_json(out, &facts)?);
    }
    if !is_single {
        say(out, format!("{}:", input.name))?;
    }
    say(out, answer.actions.len().to_string())?;
    for action in answer.actions {
        say(out, action)?;
    }
    Ok(())
}

fn seats_of(hand: &Hand, only: Option<usize>) -> impl Iterator<Item = Seat> + use<> {
    hand.deal.standing.carry.seats_with_chips().iter().filter(move |seat| only.is_none_or(|only| only == seat.index()))
}

fn audit(hand: &Hand, seat: Seat) -> Audit {
    let view = hand.deal.view(Eye::of(seat));
    Audit::of(view.setup(), view.moves().map(|(_, choice)| choice), seat)
}

fn lines(hand: &Hand, steps: &[Step]) -> Vec<String> {
    steps.iter().map(|step| step.text(&hand.names, |chips| hand.unit().plain(chips))).collect()
}

fn side_by_side(hand: &Hand, seat: Seat, out: &mut Out) -> Result<()> {
    let audit = audit(hand, seat);
    let (inferred, truth) = (lines(hand, &audit.inferred), lines(hand, &audit.truth));
    let heading = format!("inferred at {}'s seat", hand.names[seat.index()]);
    let column = inferred.iter().chain([&heading]).map(|line| printable(line).width()).max().unwrap_or(0) + 3;
    say(out, format!("  {}what happened", in_column(&heading, column)))?;
    for look in &audit.looks {
        let (inferred, truth) = (&inferred[look.inferred.clone()], &truth[look.truth.clone()]);
        for row in 0..inferred.len().max(truth.len()) {
            let [left, right] = [inferred, truth].map(|lines| lines.get(row).map_or("", String::as_str));
            say(
                out,
                format!("{} {}{right}", if left == right { "✓" } else { "✗" }, in_column(left, column)).trim_end(),
            )?;
        }
    }
    for line in lines(hand, audit.unseen()) {
        say(out, format!("  {}{line}", in_column("(no look yet)", column)))?;
    }
    Ok(say(out, "")?)
}

impl Totals {
    fn add(&mut self, place: &Place<'_>, hand: &Hand, seat: Seat) {
        let audit = audit(hand, seat);
        self.looks += audit.looks.len() as u64;
        for look in &audit.looks {
            if look.is_right {
                self.right += 1;
                continue;
            }
            let reason = audit.truth[..look.truth.end].iter().find_map(|step| match step {
                Step::Act { seat, action: Action::Folds, owed: 0, .. } => Some(&hand.names[seat.index()]),
                _ => None,
            });
            self.misses.push(Miss {
                file: place.file.to_owned(),
                hand: place.number.to_owned(),
                seat,
                deal: place.index,
                name: hand.names[seat.index()].clone(),
                inferred: lines(hand, &audit.inferred[look.inferred.clone()]),
                truth: lines(hand, &audit.truth[look.truth.clone()]),
                reason: reason.map_or("another story fits the same stacks".into(), |name| {
                    format!("{name} folded when a check was free, which the stacks cannot show")
                }),
            });
        }
    }

    fn print(&self, out: &mut Out) -> Result<()> {
        for Miss { file, hand, seat, inferred, truth, reason, deal, name } in &self.misses {
            say(
                out,
                format!(
                    "miss: {file}, hand {hand} (--deal {deal}), seen by {name} (--seat {}): {reason}",
                    seat.index()
                ),
            )?;
            say(
                out,
                format!("  inferred: {}", if inferred.is_empty() { "no story".into() } else { inferred.join(", ") }),
            )?;
            say(out, format!("  happened: {}", truth.join(", ")))?;
        }
        let (right, looks) = (grouped(self.right), grouped(self.looks));
        Ok(say(
            out,
            format!("{}, {} skipped; {right} of {looks} looks right", count(self.hands, "hand"), self.skipped),
        )?)
    }
}
