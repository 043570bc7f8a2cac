//! What the manual shows must work, and what a release saved must still open.

use std::fs;
use std::path::Path;

use crate::{games, run, run_in};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|file| file.unwrap().path());
    let pages = docs
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain(["README.md", "CHANGELOG.md"].map(|page| Path::new(ROOT).join(page)));
    pages.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// In blocks, and in the running text where it has more than a command's name.
fn commands(page: &str) -> Vec<String> {
    let in_blocks =
        blocks(page, "sh").flat_map(|block| block.replace("\\\n", " ").lines().map(str::to_owned).collect::<Vec<_>>());
    let inline = page
        .split("```")
        .step_by(2)
        .flat_map(|text| text.split('`').skip(1).step_by(2))
        .filter(|code| code.split(' ').count() > 2);
    let is_concrete = |command: &String| {
        !command.split(' ').any(|word| word.len() > 2 && word.chars().all(|letter| letter.is_ascii_uppercase()))
    };
    in_blocks
        .chain(inline.map(str::to_owned))
        .filter_map(|line| Some(line.split(" #").next()?.strip_prefix("cardtable ")?.to_owned()))
        .filter(is_concrete)
        .collect()
}

/// Runs one command in the folder. One that needs a terminal must get as far as saying so.
fn try_command(folder: &Path, command: &str) {
    let (command, output) =
        command.split_once(" > ").map_or((command, None), |(command, file)| (command, Some(file.trim())));
    if command.contains("python3") && std::process::Command::new("python3").arg("--version").output().is_err() {
        return;
    }
    let command =
        if command.starts_with("host") { format!("{command} --listen 127.0.0.1:0") } else { command.to_owned() };
    let ran = run_in(folder, &command.replace("examples/", &format!("{ROOT}/examples/")), "");
    match output {
        _ if !command.contains("--lines")
            && ["play", "learn", "host", "watch", "replay", "drill "]
                .iter()
                .any(|screen| command.starts_with(screen)) =>
        {
            ran.fails_with("this needs a terminal");
        }
        _ if command.starts_with("practice") => ran.fails_with("there is nothing to practise"),
        Some(file) => fs::write(folder.join(file), ran.ok()).unwrap(),
        None => assert_eq!(ran.status, 0, "{command}: {ran:?}"),
    }
}

#[test]
#[ignore = "slow"]
fn the_commands_and_files_that_the_docs_show_work() {
    let mut tried = 0;
    for (name, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        blocks(&page, "ron")
            .chain(blocks(&page, "toml"))
            .for_each(|file| assert_eq!(run("check", file).status, 0, "{name}: {file}"));
        blocks(&page, "json")
            .flat_map(str::lines)
            .for_each(|line| assert!(serde_json::from_str::<serde_json::Value>(line).is_ok(), "{name}: {line}"));
        tried += commands(&page).iter().map(|command| try_command(folder.path(), command)).count();
        for target in page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|target| !target.starts_with("http"))
        {
            assert!(Path::new(&name).parent().unwrap().join(target).exists(), "{name} links to {target}");
        }
    }
    assert!(tried > 30, "only {tried} commands were found");
}

#[test]
fn every_command_has_an_example_in_its_help_that_works() {
    let (folder, help) = (tempfile::tempdir().unwrap(), run("--help", "").ok());
    (0..2).for_each(|shard| {
        try_command(
            folder.path(),
            &format!("arena truf --deals 4 --seed 1 --shard {shard}/2 --log shard-{shard}.jsonl"),
        );
    });
    let groups = help.split("\n\n").filter(|block| block.starts_with("For "));
    let listed: Vec<&str> =
        groups.flat_map(|group| group.lines().skip(1)).filter(|line| !line.starts_with("   ")).collect();
    assert!(
        listed.len() >= 19 && help.contains("For players:\n  play") && help.contains("For bot authors:\n  arena"),
        "{help}"
    );
    let man_page = run("man", "").ok();
    assert!(man_page.contains(".SH \"CARDTABLE ARENA\"") && man_page.contains(r"until\-clear"));
    for command in
        listed.iter().filter_map(|line| line.split_whitespace().next()).filter(|name| !["tune", "train"].contains(name))
    {
        let help = run(&format!("{command} --help"), "").ok();
        try_command(folder.path(), help.split("Example:\n  cardtable ").nth(1).unwrap().trim());
    }
    assert_eq!(run("--version", "").ok().trim(), concat!("cardtable ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_docs_name_every_rule_and_preset() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/games.md")).unwrap();
    for setup in games().into_iter().map(|game| run(&format!("new {game}"), "").ok()) {
        let rules = setup
            .lines()
            .filter_map(|line| Some(line.strip_prefix("        ")?.split_once(": ")?.0))
            .filter(|name| !name.starts_with(['/', '(']));
        let presets = setup.lines().filter_map(|line| line.strip_prefix("    // preset: \"")?.split('"').next());
        rules.chain(presets).for_each(|name| assert!(page.contains(&format!("`{name}`")), "{name}"));
    }
}

pub fn assert_keeps(now: &serde_json::Value, then: &serde_json::Value) {
    match then.as_object() {
        Some(fields) => fields.iter().for_each(|(name, then)| assert_keeps(&now[name], then)),
        None => assert_eq!(now, then),
    }
}
