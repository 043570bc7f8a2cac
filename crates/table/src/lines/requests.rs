//! What can be typed at a table, and what comes of it.

use std::io;
use std::time::Instant;

use super::{Exit, LineClient, people, reports, run_alone};
use crate::store::{Name, SlotError};
use crate::{ClientId, Command, DecisionState, Denial, Mode, Pace, Request, Review, Scene, Scope, Stage, Wording};
use engine::text::{Text, as_sentence, quoted};
use engine::{Cursor, Player, text};

pub(super) const QUIT: [&str; 3] = ["quit", "q", "exit"];
fn on_your_turn(scene: &Scene<'_>) -> &'static str {
    if scene.game.has_expert() { "hint, hand, table, moves or help" } else { "hand, table, moves or help" }
}

impl LineClient<'_> {
    pub(super) fn take_urgent_line(&mut self) -> io::Result<Option<Exit>> {
        if self.console.is_interrupted() {
            return Ok(Some(Exit::Quit));
        }
        match self.console.take_line_if(|line| QUIT.contains(&line) || line == "pause") {
            Some(line) => self.answer(&line),
            None => Ok(None),
        }
    }

    pub(super) fn answer(&mut self, line: &str) -> io::Result<Option<Exit>> {
        let words = line.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let scene = self.table.scene(self.id);
        let report = match words.trim_end_matches(['.', '!']) {
            word if QUIT.contains(&word) => return Ok(Some(Exit::Quit)),
            request if let Some(answer) = self.hosting.and_then(|hosting| hosting(request, &scene)) => {
                answer.into_iter().map(Text::from).collect()
            }
            "help" | "?" if scene.hosted.is_some() => people::help(&scene),
            "who" if scene.hosted.is_some() => vec![people::who(&scene)],
            "standings" if scene.hosted.is_some() => scene.standings_in_words().into_iter().map(Text::from).collect(),
            "auto on" | "auto off" => {
                self.plays_only_card = words.starts_with("auto on");
                vec![text!(
                    "At this table an only legal card {}.",
                    if self.plays_only_card { "plays itself" } else { "waits for you" }
                )]
            }
            "lobby" => return Ok(Some(Exit::Lobby)),
            request if let Some(workbench) = scene.game.workbenches().iter().copied().find(|it| it.name == request) => {
                let subject = match scene.workbenches() {
                    [_, ..] => (workbench.at)(&scene),
                    [] if scene.keeps_secrets() => Err(format!("There is no {request} among friends.")),
                    [] => Err(format!("Type hint first, and then {request}.")),
                };
                drop(scene);
                return self.visit(workbench, subject);
            }
            request
                if let Some((name, number)) = request.split_once(' ')
                    && let Some(workbench) = scene.game.workbenches().iter().copied().find(|it| it.name == name) =>
            {
                drop(scene);
                let subject = match self.reviewed_decision(number)? {
                    Some((review, id)) if !review.table.scene(id).workbenches().is_empty() => {
                        (workbench.at)(&review.table.scene(id))
                    }
                    _ => Err(format!(
                        "The review has no decision with that number for the {name}; type review to hear them."
                    )),
                };
                return self.visit(workbench, subject);
            }
            "help" | "?" => reports::help(&scene),
            "rules" => reports::rules(scene.game, scene.rules),
            "table" => [scene.game.position(&scene), scene.game.details(&scene)].concat(),
            "score" => vec![scene.game.score(&scene)],
            "" | "next" if matches!(scene.way_on(), Some((Request::Leave, _))) => return Ok(Some(Exit::Lobby)),
            request if let Some(number) = request.strip_prefix("try") => {
                drop(scene);
                return self.try_again(number.trim_start_matches(" again").trim());
            }
            request => {
                drop(scene);
                self.carry_out(request, line)?;
                return Ok(None);
            }
        };
        self.console.say_all(report)?;
        Ok(None)
    }

    fn carry_out(&mut self, request: &str, line: &str) -> io::Result<()> {
        let is_seated = self.scene().is_seated();
        let command = match request {
            _ if let Some(command) = self.people_command(request, line) => command,
            "" => return self.go_on(),
            "hand" | "cards" => return self.tell_hand(),
            "moves" => return self.tell_moves(),
            "tracker" if let Some(working) = self.table_working() => {
                return self.console.say_all(reports::steps(&self.table.scene(self.id), working.as_ref()));
            }
            _ if !is_seated && let Some(bot) = request.strip_prefix("ask") => return self.tell_opinions(bot.trim()),
            _ if !is_seated && let Some(bots) = request.strip_prefix("race") => return self.race(bots.trim()),
            "review" => return self.tell_review(Scope::Deal),
            "summary" | "review match" => return self.tell_review(Scope::Match),
            "hint" | "h" if !is_seated => return self.tell_advice(false),
            _ if is_seated && let Some(asked) = request.strip_prefix("why not ") => return self.ask_why_not(asked),
            _ if !is_seated && let Some(guess) = request.strip_prefix("guess ") => return self.guess(guess),
            "chances" if !is_seated => return self.tell_chances(),
            "why" | "x" => return self.tell_advice(true),
            "hint" | "h" => {
                self.take_the_keyboard()?;
                Command::Hint
            }
            "undo" | "u" => Command::Undo,
            "redo" => Command::Redo,
            "rematch" | "again" => Command::Rematch,
            "watch" => Command::StandUp,
            "can i win" | "can i win?" => Command::AskSolver,
            "next" | "step" => return self.go_on(),
            "back" => Command::StepBack,
            "run" => Command::Pause(false),
            "pause" => Command::Pause(true),
            "next deal" if !is_seated => Command::JumpDeals(1),
            "next deal" => Command::Ready,
            "previous deal" => Command::JumpDeals(-1),
            "show" => Command::ShowCards(true),
            "hide" => Command::ShowCards(false),
            "take over" => Command::TakeOver,
            "retry" => Command::Reseat(None),
            _ if let Some(bot) = self.replacement(request) => Command::Reseat(Some(bot)),
            _ if matches!(request.split(' ').next(), Some("save" | "replace")) => return self.save(line),
            _ => return self.play(line),
        };
        self.send(command)
    }

    fn send(&mut self, command: Command) -> io::Result<()> {
        // A step that was asked for is made even on a score sheet, where this client otherwise holds the table.
        let is_skip = command == Command::JumpDeals(1) && self.scene().stage == Stage::Sheet;
        match self.link().send(if is_skip { Command::Ready } else { command }) {
            Ok(()) => Ok(()),
            Err(Denial::NotYourTurn | Denial::NotNow) => self.say_what_can_be_typed("That cannot be done now"),
            Err(Denial::Illegal(refusal)) => self.say_what_can_be_typed(refusal.0.capitalised()),
            Err(denial) => self.console.say(denial.sentence()),
        }
    }

    fn say_what_can_be_typed(&mut self, fault: impl Into<Text>) -> io::Result<()> {
        let scene = self.table.scene(self.id);
        let advice = match scene.stage {
            Stage::Acting if let Some(example) = scene.game.options(&scene).first() => {
                text!("type a move, such as {example}, or {}", on_your_turn(&scene))
            }
            _ if let Some(status) = scene.people_status() => status.trim_end_matches('.').into(),
            Stage::Sheet if scene.champions().is_some() && scene.mode != Mode::Replay => {
                "type rematch, review, help or quit".into()
            }
            _ if matches!(scene.decision, DecisionState::Failed(_)) => reports::ways_past_a_failure(&scene),
            _ => "press Enter to go on, or type table, score, help or quit".into(),
        };
        self.console.say(text!("{}; {advice}.", fault.into()))
    }

    /// An empty line.
    fn go_on(&mut self) -> io::Result<()> {
        let scene = self.scene();
        let command = match (scene.stage, &scene.decision) {
            // An empty line is too easily typed to start a whole match, as it may after a lesson.
            (Stage::Sheet, _)
                if scene.after_exercise().is_none() && scene.champions().is_some() && scene.mode != Mode::Replay =>
            {
                None
            }
            _ if let Some((Request::Send(command), _)) = scene.way_on() => Some(command),
            _ if !scene.has_begun() => scene.is_host().then_some(Command::Begin),
            (Stage::Waiting(_), _) if scene.hosted.is_some() => None,
            (Stage::Acting, DecisionState::Ready(hint)) => {
                Some(Command::Play { at: scene.cursor(), choice: hint.choice.clone() })
            }
            (Stage::Waiting(_), advice) if !matches!(advice, DecisionState::Failed(_)) => Some(Command::StepForward),
            _ => None,
        };
        drop(scene);
        // A step needs no reminder of how to step, unless it is the last.
        let is_step = command == Some(Command::StepForward);
        self.has_prompted = false;
        self.is_stepping = is_step;
        command.map_or(Ok(()), |command| self.send(command))
    }

    /// Whoever asks about a hand, or moves it, has been passed the keyboard.
    fn take_the_keyboard(&mut self) -> io::Result<()> {
        if matches!(self.scene().stage, Stage::Cover(_)) {
            self.send(Command::Reveal)?;
            self.tell_events()?;
        }
        Ok(())
    }

    fn play(&mut self, line: &str) -> io::Result<()> {
        if self.table.game().is_move(line) {
            self.take_the_keyboard()?;
        }
        let command = self.scene().read_move(line);
        match command {
            Ok(command) => self.send(command),
            // The reason says how a move is written, so it needs no example.
            Err(Denial::Illegal(refusal)) => self.console.say(text!(
                "{} was not played: {}; type a move, or {}.",
                quoted(line),
                refusal.0,
                on_your_turn(&self.scene())
            )),
            Err(_) => self.say_what_can_be_typed(format!("{} is not understood here", quoted(line))),
        }
    }

    fn ask_why_not(&mut self, asked: &str) -> io::Result<()> {
        self.take_the_keyboard()?;
        let command = self.scene().read_move(asked.trim_end_matches('?'));
        match command {
            Ok(Command::Play { choice, .. }) => self.send(Command::WhyNot(choice)),
            Err(Denial::Illegal(refusal)) => self.say_what_can_be_typed(refusal.0.capitalised()),
            _ => self.say_what_can_be_typed("You have no move to make now"),
        }
    }

    fn guess(&mut self, guess: &str) -> io::Result<()> {
        let guessed = self.link().send(Command::StartGuess).and_then(|()| self.scene().read_move(guess));
        let sent = guessed.and_then(|command| self.link().send(command));
        if self.scene().is_guessing() {
            self.send(Command::DropGuess)?;
        }
        // Looking from the seat to act and back is no news here.
        self.link().take_events();
        self.is_stepping = sent.is_ok();
        match sent {
            Ok(()) => Ok(()),
            Err(denial) => self.console.say(denial.sentence()),
        }
    }

    fn tell_chances(&mut self) -> io::Result<()> {
        self.send(Command::AskChances)?;
        while self.table.is_forecasting() && !self.console.is_interrupted() {
            self.wait(None)?;
        }
        self.console.say(reports::chances(&self.table.scene(self.id)))
    }

    fn replacement(&self, request: &str) -> Option<&'static str> {
        let has_failed = matches!(self.scene().decision, DecisionState::Failed(_));
        self.table.game().bots().iter().map(|bot| bot.name).find(|&name| has_failed && name == request)
    }

    fn save(&mut self, line: &str) -> io::Result<()> {
        let (verb, name) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let overwrite = verb.eq_ignore_ascii_case("replace");
        let saved = name
            .parse::<Name>()
            .map_err(Denial::from)
            .and_then(|name| self.link().send(Command::SaveAs { name, overwrite }));
        match saved {
            Ok(()) => Ok(()),
            Err(Denial::Save(SlotError::Taken)) => {
                self.console.say(format!("Another table has that name; type replace {} to write over it.", name.trim()))
            }
            Err(denial) => self.console.say(format!("Not saved: {denial}.")),
        }
    }

    fn tell_hand(&mut self) -> io::Result<()> {
        if matches!(self.scene().stage, Stage::Cover(_)) {
            return self.take_the_keyboard();
        }
        let scene = self.table.scene(self.id);
        match reports::hands(&scene) {
            _ if scene.seats() == 1 => self.console.say_all(scene.game.position(&scene)),
            hands if hands.is_empty() => self.console.say("There are no cards in hand to tell."),
            hands => self.console.say_all(hands),
        }
    }

    fn tell_moves(&mut self) -> io::Result<()> {
        self.take_the_keyboard()?;
        if !self.scene().is_acting() {
            return self.say_what_can_be_typed("You have no move to make now");
        }
        let options = self.table.game().options(&self.scene());
        self.console.say(text!("You can: {}.", Text::join(options, "; ")))?;
        self.console.say_all(self.table.game().consequences(&self.scene()))
    }

    fn tell_advice(&mut self, is_whole: bool) -> io::Result<()> {
        while matches!(self.scene().decision, DecisionState::Pending) && !self.console.is_interrupted() {
            self.wait(None)?;
        }
        let scene = self.table.scene(self.id);
        self.console.say_all(if is_whole { reports::working(&scene) } else { reports::advice(&scene) })
    }

    fn table_working(&self) -> Option<std::sync::Arc<dyn engine::Working>> {
        self.table.game().table_working(&self.scene())
    }

    fn race(&mut self, bots: &str) -> io::Result<()> {
        let game = self.table.game();
        let named = bots.split([',', ' ']).filter(|name| !name.is_empty()).map(|name| Player::read(game, name));
        let players = match named.collect::<Result<Vec<_>, _>>().map(<[Player; 2]>::try_from) {
            _ if bots.is_empty() => self.scene().usual_racers(),
            Ok(Ok(players)) if !players.iter().any(Player::is_person) => players,
            Ok(_) => return self.console.say("Type race alone, or with two bots."),
            Err(fault) => return self.console.say(as_sentence(fault)),
        };
        if self.link().send(Command::Race(players)).is_err() {
            return self.say_what_can_be_typed("No seat whose cards are shown is to play");
        }
        self.tell_race()
    }

    pub(super) fn tell_race(&mut self) -> io::Result<()> {
        let is_thinking = |racer: &crate::Racer<'_>| matches!(racer.decision, DecisionState::Pending);
        while self.scene().race.iter().any(is_thinking) && !self.console.is_interrupted() {
            self.wait(None)?;
        }
        self.console.say_all(reports::race(&self.table.scene(self.id)))?;
        self.send(Command::EndRace)
    }

    fn tell_opinions(&mut self, bot: &str) -> io::Result<()> {
        if self.link().send(Command::AskBots).is_err() {
            return self.say_what_can_be_typed("No seat whose cards are shown is to play");
        }
        let is_thinking = |opinion: &crate::Opinion<'_>| matches!(opinion.decision, DecisionState::Pending);
        while self.scene().opinions.iter().any(is_thinking) && !self.console.is_interrupted() {
            self.wait(None)?;
        }
        self.console.say_all(reports::opinions(&self.table.scene(self.id), bot))
    }
}

impl LineClient<'_> {
    /// With all its work done, unless the user has interrupted it.
    fn finished_review(&mut self, scope: Scope) -> io::Result<Option<(Review, ClientId)>> {
        if !self.table.game().has_expert() {
            self.console.say(crate::Denial::NoCoach(self.table.game().info().title).sentence())?;
            return Ok(None);
        }
        let Some(mut review) = self.link().review() else {
            self.console.say("No deal of yours is finished yet.")?;
            return Ok(None);
        };
        let id = review.join(Wording::Spoken, Pace::FASTEST, Instant::now());
        review.scope = scope;
        review.work();
        while review.is_pending() && !self.console.is_interrupted() {
            self.wait(None)?;
            review.work();
        }
        Ok(Some((review, id)))
    }

    pub(super) fn tell_review(&mut self, scope: Scope) -> io::Result<()> {
        let Some((mut review, id)) = self.finished_review(scope)? else { return Ok(()) };
        self.reviewed = scope;
        self.console.say(format!("The review judges only on what you could see. {}", review.tally()))?;
        let hindsight = review.hindsight().filter(|_| scope == Scope::Deal);
        self.console.say_all(hindsight.map(|found| text!("In hindsight. {}", found.text)))?;
        let places: Vec<Cursor> = review.costliest().iter().map(|moment| moment.at).collect();
        for (number, &at) in (1..).zip(&places) {
            review.go_to(at);
            let (scene, Some(moment)) = (review.table.scene(id), review.moment_here()) else { continue };
            self.console.say(format!("Number {number}. {}.", review.place_of(moment)))?;
            self.console.say_all([scene.game.position(&scene), reports::hands(&scene)].concat())?;
            let told = review.verdict_on(moment).into_iter().chain(review.reasons_at(moment));
            self.console.say_all(told)?;
        }
        match places[..] {
            [] => self.console.say("No slip and no mistake."),
            _ if review.can_retry() => self.console.say("Type try and a number, to play on from there."),
            _ => Ok(()),
        }
    }

    /// The review, at the decision that it last told of under this number.
    fn reviewed_decision(&mut self, number: &str) -> io::Result<Option<(Review, ClientId)>> {
        let Some((mut review, id)) = self.finished_review(self.reviewed)? else { return Ok(None) };
        let place =
            if number.is_empty() { Some(0) } else { number.parse::<usize>().ok().and_then(|it| it.checked_sub(1)) };
        let Some(at) = place.and_then(|place| review.costliest().get(place).map(|moment| moment.at)) else {
            return Ok(None);
        };
        review.go_to(at);
        Ok(Some((review, id)))
    }

    fn visit(
        &mut self,
        workbench: crate::Workbench,
        subject: Result<engine::AnyValue, String>,
    ) -> io::Result<Option<Exit>> {
        match subject {
            Ok(subject) if (workbench.run_in_lines)(&subject, self.console)? == Exit::Quit => {
                return Ok(Some(Exit::Quit));
            }
            Ok(_) => self.console.say("You are back at your own table.")?,
            Err(reason) => self.console.say(reason)?,
        }
        self.has_prompted = false;
        Ok(None)
    }

    pub(super) fn try_again(&mut self, number: &str) -> io::Result<Option<Exit>> {
        if self.table.is_hosted() {
            self.console.say("There is no second try among friends, as it would show their cards.")?;
            return Ok(None);
        }
        let table = self.reviewed_decision(number)?.and_then(|(review, _)| review.retry());
        let Some(table) = table else {
            self.console.say("The review has no decision with that number; type review to hear them.")?;
            return Ok(None);
        };
        if run_alone(table, self.console, self.settings, self.pace, None)? == Exit::Quit {
            return Ok(Some(Exit::Quit));
        }
        self.has_prompted = false;
        self.console.say("You are back at your own table.")?;
        Ok(None)
    }
}
