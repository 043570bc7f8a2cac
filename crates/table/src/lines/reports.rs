//! What the line mode says of a scene.

use crate::guide::Paragraph;
use crate::store::Settings;
use crate::{DecisionState, Mode, Scene, Stage, TableGame, guide};
use engine::rules::AnyRules;
use engine::text::{Text, capitalised};
use engine::{Seat, Sight, Working, text};

/// `Sevens, watching, deal 1 of 4.`
fn heading(scene: &Scene<'_>) -> Text {
    text!("{}.", Text::join(scene.title_parts(), ", "))
}

pub fn new_deal(scene: &Scene<'_>) -> Vec<Text> {
    let mut lines = vec![Text::default(), heading(scene)];
    if scene.seats() == 1 {
        lines.extend(scene.game.position(scene));
    } else {
        lines.push(text!("{}.", scene.says(scene.scoreboard.dealer, "deal")));
        lines.extend(hands(scene));
    }
    lines
}

pub fn whole_position(scene: &Scene<'_>) -> Vec<Text> {
    [vec![heading(scene)], scene.game.position(scene), hands(scene)].concat()
}

pub fn hand(scene: &Scene<'_>, seat: Seat) -> Option<Text> {
    let cards = scene.game.held(scene, seat).filter(|cards| !cards.is_empty())?;
    Some(text!(
        "{} hand: {}.",
        capitalised(&scene.whose(seat)),
        Text::list(cards.iter().map(|card| card.name()), "and")
    ))
}

/// The viewer's hand, or every hand where all are shown.
pub fn hands(scene: &Scene<'_>) -> Vec<Text> {
    match scene.eye.sight {
        Sight::Public => Vec::new(),
        Sight::Own => hand(scene, scene.viewer()).into_iter().collect(),
        Sight::Open => scene.all_seats().filter_map(|seat| hand(scene, seat)).collect(),
    }
}

/// What the table is waiting for, and how to go on.
pub fn prompt(scene: &Scene<'_>, settings: &Settings) -> Text {
    match scene.stage {
        _ if matches!(scene.decision, DecisionState::Failed(_)) => {
            text!("{} {}.", scene.status(), ways_past_a_failure(scene).capitalised())
        }
        _ if scene.is_asked_to_agree() => text!("{} Type yes or no.", scene.status()),
        _ if !scene.has_begun() && scene.is_host() => text!("{} Type deal to start.", scene.status()),
        _ if let Some(status) = scene.people_status() => status.into(),
        Stage::Sheet if let Some(ready) = scene.who_is_ready() => {
            let next =
                if scene.champions().is_none() { "Press Enter for the next deal" } else { "Type rematch to join" };
            text!("{ready} {next}.")
        }
        _ if let Some((_, label)) = scene.way_on().filter(|_| scene.after_exercise().is_some()) => {
            let verdict =
                scene.tutoring().and_then(|it| it.prompt).map(|verdict| verdict.then(" ")).unwrap_or_default();
            text!("{verdict}Enter: {label}.")
        }
        _ if let Some(prompt) = scene.tutoring().and_then(|tutoring| tutoring.prompt) => prompt,
        Stage::Cover(seat) => text!("Pass the keyboard to {}, and press Enter.", scene.name(seat)),
        Stage::Sheet if scene.champions().is_none() || scene.mode == Mode::Replay => {
            "Press Enter for the next deal.".into()
        }
        Stage::Sheet if scene.seats() == 1 => "The game is over. Type rematch, review or quit.".into(),
        Stage::Sheet if !scene.game.has_expert() => "The match is over. Type rematch or quit.".into(),
        Stage::Sheet => "The match is over. Type rematch, review or quit.".into(),
        Stage::Waiting(seat) if scene.mode == Mode::Replay && !scene.can_redo() => {
            text!("The moves end here, with {} to play.", scene.whom(seat))
        }
        Stage::Waiting(_) => "Press Enter for the next move, or type run.".into(),
        Stage::Acting if let Some(aside) = scene.game.aside(scene, settings) => text!("{} {aside}", scene.status()),
        Stage::Acting | Stage::Stuck | Stage::Ending => scene.status(),
    }
}

pub fn ways_past_a_failure(scene: &Scene<'_>) -> Text {
    text!("type retry, or {}", Text::list(scene.game.bots().iter().map(|bot| bot.name), "or"))
}

pub fn sheet(scene: &Scene<'_>) -> Vec<Text> {
    let (Some(ending), Some(outcome)) = (scene.ending(), scene.outcome()) else { return vec![scene.result()] };
    let mut lines = Vec::new();
    // Without a sheet, the events have just told the result.
    if let Some(sheet) = ending.sheet {
        lines.push(ending.summary);
        for row in sheet.rows.iter().filter(|_| outcome.scores.len() > 1) {
            let names = Text::list(row.seats.iter().map(|seat| scene.name(seat)), "and");
            let figures =
                text!("{names}: {} {}, {} {}", sheet.columns[0], row.figures[0], sheet.columns[1], row.figures[1]);
            lines.push(match &row.cards[..] {
                [] => text!("{figures}."),
                cards => text!("{figures}, holding {}.", scene.cards(cards.iter().copied())),
            });
        }
        lines.extend(sheet.notes);
    }
    if lines.len() <= 1 {
        lines.push(scene.game.score(scene));
    }
    lines.extend(scene.verdict());
    if scene.champions().is_some() {
        lines.extend(scene.standings().iter().flat_map(|standings| standings.in_words()).map(Text::from));
    }
    lines
}

pub fn comparison(scene: &Scene<'_>) -> Vec<Text> {
    let Some(comparison) = scene.comparison else { return Vec::new() };
    let rows = comparison.rows.iter().map(|(what, played, best)| text!("{what}: {played}, and at best {best}."));
    [Text::from(&comparison.heading)].into_iter().chain(rows).collect()
}

/// A hint, or the move that a watched bot would make, with its reasons.
pub fn advice(scene: &Scene<'_>) -> Vec<Text> {
    let decision = match scene.decision {
        DecisionState::Ready(decision) => decision,
        _ if scene.is_acting() => return vec!["Type hint first, and then why.".into()],
        _ => return vec!["No bot has a move to explain just now.".into()],
    };
    let mut lines = vec![match decision.advice.as_ref().and_then(|advice| scene.verdict_on_asked(advice)) {
        Some(verdict) => verdict,
        None => text!("Hint: {}.", scene.game.phrase(scene, &decision.choice)),
    }];
    let reasons = decision.reasons_in_words(&scene.names(), &|choice| scene.label(choice));
    lines.extend(reasons.iter().map(Text::capitalised));
    if scene.is_acting() && !scene.is_practice() {
        let was_asked = decision.advice.as_ref().is_some_and(|advice| advice.asked.is_some());
        let action = if was_asked { scene.game.phrase(scene, &decision.choice) } else { "play it".into() };
        lines.push(text!("Press Enter to {action}."));
    }
    lines
}

pub fn working(scene: &Scene<'_>) -> Vec<Text> {
    match scene.decision {
        DecisionState::Ready(decision) if let Some(working) = &decision.why.working => {
            let reasons = decision.advice.iter().flat_map(|advice| advice.sentences(&scene.names()));
            reasons.chain(steps(scene, working.as_ref())).collect()
        }
        _ => advice(scene),
    }
}

pub fn chances(scene: &Scene<'_>) -> Text {
    match scene.chances {
        Some(chances) => {
            let percent = |seat| text!("{:.0}%", 100.0 * chances[seat]);
            text!("{}: {}.", scene.chances_title(), scene.each_seat(percent))
        }
        None => "Chances are told during a deal, with every hand known and shown.".into(),
    }
}

pub fn steps(scene: &Scene<'_>, working: &dyn Working) -> Vec<Text> {
    working.told(&scene.names())
}

/// What each bot would play, or one bot's whole working.
pub fn opinions(scene: &Scene<'_>, bot: &str) -> Vec<Text> {
    let mut lines = Vec::new();
    for opinion in scene.opinions.iter().filter(|opinion| bot.is_empty() || opinion.bot == bot) {
        lines.push(text!("{} {}.", capitalised(opinion.bot), scene.opinion_in_words(opinion)));
        match &opinion.decision {
            DecisionState::Ready(decision)
                if let Some(working) = decision.why.working.as_ref().filter(|_| !bot.is_empty()) =>
            {
                lines.extend(steps(scene, working.as_ref()));
            }
            DecisionState::Ready(decision) => lines.push(decision.why.summary.clone()),
            _ => {}
        }
    }
    if lines.is_empty() {
        lines
            .push(text!("Type ask alone, or with {}.", Text::list(scene.game.bots().iter().map(|bot| bot.name), "or")));
    }
    lines
}

/// Their first steps in turn, and then what each came to.
pub fn race(scene: &Scene<'_>) -> Vec<Text> {
    const STEPS_TOLD: usize = 20;
    let (sides, names) = (|| ["First", "Second"].into_iter().zip(&scene.race), scene.names());
    let mut lines = Vec::new();
    for (side, racer) in sides() {
        let method = racer.working().and_then(|working| working.method()).map(|method| text!(": {method}"));
        lines.push(text!("{side} is {}{}.", racer.player, method.unwrap_or_default()));
    }
    for step in 0..STEPS_TOLD {
        for (side, racer) in sides() {
            let working = racer.working().filter(|working| step < working.steps());
            lines.extend(working.map(|working| text!("{side}, step {}: {}", step + 1, working.sentence(step, &names))));
        }
    }
    for (side, racer) in sides() {
        let counts = racer.working().and_then(|working| Some(working.search()?.counts(working.steps() - 1)));
        let cuts = counts.map(|it| format!(", with {} cut and {} dropped as repeats", it.cut, it.repeats));
        lines.extend(match &racer.decision {
            DecisionState::Ready(decision) => Some(text!(
                "{side} is done after {}{}. {}",
                racer.effort(),
                cuts.unwrap_or_default(),
                decision.why.summary
            )),
            DecisionState::Failed(failure) => Some(text!("{side} {failure}.")),
            DecisionState::None | DecisionState::Pending => None,
        });
    }
    lines.extend(scene.race_result());
    lines
}

pub fn rules(game: &dyn TableGame, rules: &dyn AnyRules) -> Vec<Text> {
    let line = |paragraph| match paragraph {
        Paragraph::Heading(text) => text!("{text}."),
        Paragraph::Text(text) => text,
        Paragraph::Entry(label, meaning) => text!("{}: {}", label.capitalised(), meaning.capitalised()),
    };
    let mut lines = vec![Text::from("How to play.")];
    lines.extend(guide::how_to_play(game, rules).into_iter().map(line));
    lines.push("Rules in force.".into());
    lines.extend(guide::house_rules(game, rules).iter().map(|rule| line(rule.entry())));
    lines
}

pub fn help(scene: &Scene<'_>) -> Vec<Text> {
    let playing = [
        "A move: type it as you hear it, or in short, such as Qh for the queen of hearts.",
        "undo, redo: back to your last decision, and forward again.",
        "watch: after a deal, bots take your seat. rematch: after a match, play another.",
        "auto on, auto off: whether an only legal card plays itself.",
    ];
    let watching = [
        "An empty line, or next: one move on. back: one move back.",
        "run, pause: to the end of the deal, and stop.",
        "next deal, previous deal: to the start of a deal.",
        "hint: the move that the bot would make, and its reasons. why: its whole working.",
        "ask: what each bot would play here. ask and a bot's name: that bot's whole working.",
        "race, or race and two bots: how both think about this position, and how much each has to do.",
        "guess and a move: whether that is the next move. chances: each seat's chance of winning.",
        "show, hide: every hand, or only one.",
    ];
    let mut lines = if scene.is_seated() { playing.to_vec() } else { watching.to_vec() };
    if scene.is_seated() && scene.game.has_expert() {
        let coached = [
            "hint: the expert's move and its reasons. An empty line then plays it, and why tells its whole working.",
            "why not and a move: how that move compares with the best, and why.",
            "review, summary: the decisions that cost you most in the last finished deal, or in the match.",
            "try and a number: play on from one of those decisions.",
        ];
        lines.splice(1..1, coached);
    }
    if scene.game.table_working(scene).is_some() {
        lines.push("tracker: how the tracker worked out its latest lines.");
    }
    if scene.is_seated() && scene.game.outlook().is_some() {
        lines.push("can I win: the solver's answer, with every card seen.");
    }
    if scene.mode == Mode::Replay {
        lines.push("take over: play on from here, in the seat to act.");
    }
    lines.push("hand, table, score, moves, rules: your cards, the position, the score, the legal moves and the rules.");
    lines.push("save NAME, replace NAME: save under a new name, or over an old one. lobby, quit: leave the table.");
    let workbenches = scene.game.workbenches().iter().filter(|_| !scene.keeps_secrets());
    let visit = workbenches
        .map(|it| text!("{}: study this position, after a hint. With a number: that decision of the review.", it.name));
    lines.into_iter().map(Text::from).chain(visit).collect()
}
