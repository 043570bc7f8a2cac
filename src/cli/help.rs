//! The list of commands in groups, and the man page. Both are made from the commands' own definitions.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::Cli;

/// Each heading, and the command at which its group starts.
const GROUPS: [(&str, &str); 4] = [
    ("For players", "play"),
    ("For table files and hand histories", "new"),
    ("For bot authors", "arena"),
    ("For your shell", "completions"),
];

/// clap has one list for all commands, so each group is rendered as the list of a command of its own.
pub fn command() -> Command {
    let whole = Cli::command();
    let all: Vec<&Command> = whole.get_subcommands().collect();
    let heading_at =
        |command: &Command| GROUPS.iter().find(|(_, first)| *first == command.get_name()).map(|(heading, _)| *heading);
    let (style, mut lists) = (whole.get_styles().get_header(), String::new());
    for group in all.chunk_by(|_, next| heading_at(next).is_none()) {
        let commands = group.iter().map(|&command| command.clone());
        let mut list =
            Command::new("").subcommands(commands).disable_help_subcommand(true).help_template("{subcommands}");
        lists +=
            &format!("{style}{}:{style:#}\n{}\n", heading_at(group[0]).unwrap_or_default(), list.render_help().ansi());
    }
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{lists}{style}Options:{style:#}\n{{options}}{{after-help}}"
    );
    whole.help_template(template)
}

/// One page, with a section for each command.
pub fn write_man_page(out: &mut impl Write) -> io::Result<()> {
    let whole = Cli::command().disable_help_subcommand(true);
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
