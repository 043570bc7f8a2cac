//! The list of commands in groups, and the man page. Both are made from the commands' own definitions.

use std::io;
use std::io::Write;

use clap::{Args, Command, CommandFactory};
use clap_mangen::Man;

use super::Cli;
use crate::games;
use shell::SolveOptions;

pub const SOLVE: &str = "solve";

const NAMING_BOTS: [&str; 4] = ["play", "watch", "hint", "arena"];

/// Each heading, with its commands. A game's own that is not named here goes with those for files.
const GROUPS: [(&str, &[&str]); 5] = [
    ("For players", &["play", "learn", "practice", "host", "watch", "rules", "stats"]),
    ("For poker players", &["hands", "drill", "equity", "range"]),
    ("For table files and hand histories", &[]),
    ("For bot authors", &["arena", "report", "env", "tune", "train"]),
    ("For your shell", &["completions", "man"]),
];

/// The program's, and those that the games bring.
pub fn every_command() -> Command {
    let solve = SolveOptions::augment_args(Command::new(SOLVE))
        .about("Solve a poker spot between two ranges, or a deal of another game with every card known")
        .after_help("Example:\n  cardtable solve tripeaks saves/tripeaks-example.ron")
        .subcommands(games::COMMANDS.iter().flat_map(|it| &it.solver).map(|solver| (solver.define)()))
        .subcommand_required(true)
        .arg_required_else_help(true);
    let own = games::COMMANDS.iter().flat_map(|it| it.own).map(|command| (command.define)());
    let with_options = |command: Command| {
        let example = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let pointer = format!("{example}\n\nA textbook bot takes options, as in bfs:others=0.5. --help lists them.");
        command.after_help(pointer).after_long_help(format!("{}\n{example}", bots_options()))
    };
    let whole = NAMING_BOTS.into_iter().fold(Cli::command(), |whole, name| whole.mut_subcommand(name, with_options));
    whole.subcommands(own).subcommand(solve)
}

fn bots_options() -> String {
    let mut text =
        "A textbook bot's options follow its name, each after a colon, as in bfs:others=0.5:runs=-1.\n".to_owned();
    for game in games::all() {
        for bot in game.bots().into_iter().filter(|bot| !bot.options.is_empty()) {
            text += &format!("\n{} at {}:\n", bot.name, game.info().title);
            text.extend(bot.options_help().into_iter().map(|line| line + "\n"));
        }
    }
    text
}

/// clap has one list for all commands, so each group is rendered as the list of a command of its own.
pub fn command() -> Command {
    let whole = every_command();
    let group_of =
        |command: &Command| GROUPS.iter().position(|(_, names)| names.contains(&command.get_name())).unwrap_or(2);
    let (style, mut lists) = (whole.get_styles().get_header(), String::new());
    for (group, (heading, _)) in GROUPS.iter().enumerate() {
        let commands = whole.get_subcommands().filter(|command| group_of(command) == group).cloned();
        let mut list =
            Command::new("").subcommands(commands).disable_help_subcommand(true).help_template("{subcommands}");
        lists += &format!("{style}{heading}:{style:#}\n{}\n", list.render_help().ansi());
    }
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{lists}{style}Options:{style:#}\n{{options}}{{after-help}}"
    );
    whole.help_template(template)
}

/// One page, with a section for each command.
pub fn write_man_page(out: &mut impl Write) -> io::Result<()> {
    let whole = every_command().disable_help_subcommand(true);
    let page = Man::new(whole.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for command in whole.get_subcommands() {
        let mut command = command.clone().bin_name(format!("cardtable {}", command.get_name())).disable_help_flag(true);
        command.build();
        let (mut text, section) = (Vec::new(), Man::new(command.clone()));
        section.render_description_section(&mut text)?;
        section.render_synopsis_section(&mut text)?;
        section.render_options_section(&mut text)?;
        writeln!(out, ".SH \"CARDTABLE {}\"", command.get_name().to_uppercase())?;
        // Its own sections become paragraphs of this one.
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    writeln!(out, ".SH ENVIRONMENT\n.TP\nCARDTABLE_HOME\nThe folder for saves, settings and the record.")?;
    page.render_version_section(out)
}
