//! The solver in the line mode.

use std::io;
use std::time::{Duration, Instant};

use super::reading::{Reading, hand_text, percent, progress_text};
use super::{Drill, Form, Opening, Problem, Row};
use engine::cards::{Dice, move_words};
use engine::text;
use engine::text::{Text, as_sentence, capitalised, quoted};
use solver::{Position, Range, Solver, Step};
use table::lines::{Console, Exit};

/// How often a long solve says how far it has come.
const TELLING: Duration = Duration::from_secs(5);
/// Of a range that is asked about, only so many hands are told one by one.
const MOST_TOLD: usize = 16;

const HELP: [&str; 7] = [
    "A move, or its number: go on from here. A card: deal it. back, start: one step back, or to the first move.",
    "Hands, such as AKs, AhKh or TT+: what each does here, with its value and its equity.",
    "range: what the range is made of. other: the other seat's range, or back again.",
    "play, or play and a hand: play it against the solution, with each move graded.",
    "board, expert, oop, ip, pot, stack, bets or raises, and a value: change the spot. spot: tell it.",
    "solve: solve the spot as it now is.",
    "close, quit: leave the solver, or the program.",
];

/// A solution, and where in it the user is.
struct Walking {
    problem: Problem,
    solver: Solver,
    path: Vec<Step>,
    position: Position,
    /// The seat whose range is told of.
    seat: usize,
    drill: Option<Drill>,
}

pub fn run(opening: Opening, console: &mut Console) -> io::Result<Exit> {
    let (mut form, mut walking) = match opening {
        Opening::Form => (Form::default(), None),
        Opening::Solving(problem) => (Form::of((*problem).clone()), Walking::solved(*problem, console)?),
        Opening::Hand(question) => {
            return match Problem::of_hand(&question, &engine::Cancel::default()) {
                Ok(problem) => run(Opening::Solving(Box::new(problem)), console),
                Err(cause) => console.say(as_sentence(cause)).map(|()| Exit::Lobby),
            };
        }
    };
    if walking.is_none() {
        console.say_all(spot(&form))?;
    }
    while let Some(line) = console.read_line()? {
        let (verb, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let verb = verb.to_lowercase();
        let answer = match (verb.as_str(), &mut walking) {
            ("quit" | "q" | "exit", _) => break,
            ("close" | "lobby" | "table", _) => return Ok(Exit::Lobby),
            ("help" | "?", _) => HELP.map(Text::from).into(),
            ("spot", _) => spot(&form),
            ("solve", _) => {
                walking = Walking::solved(form.problem.clone(), console)?;
                Vec::new()
            }
            (word, _) if let Some(row) = Row::ALL.into_iter().find(|row| row.word() == word) => {
                match form.set(row, rest) {
                    Ok(()) => vec![text!("{}: {}. {}", capitalised(word), form.value(row), way_on(&form))],
                    Err(cause) => vec![text!("{} {}.", as_sentence(cause), row.about())],
                }
            }
            (_, Some(walking)) => walking.answer(&verb, rest, &line),
            (_, None) => vec![text!("Nothing is solved yet. {}", way_on(&form))],
        };
        console.say_all(answer)?;
    }
    Ok(Exit::Quit)
}

fn way_on(form: &Form) -> String {
    form.size().map_or_else(as_sentence, |size| format!("It needs {size}. Type solve, or help."))
}

fn spot(form: &Form) -> Vec<Text> {
    let rows = Row::ALL.map(|row| text!("{}: {}.", capitalised(row.word()), form.value(row)));
    [Text::from("The solver's spot.")].into_iter().chain(rows).chain([way_on(form).into()]).collect()
}

impl Walking {
    /// `None` if it was refused, which has been said.
    fn solved(problem: Problem, console: &mut Console) -> io::Result<Option<Self>> {
        let mut solver = match Solver::new(&problem.spot, problem.limits) {
            Ok(solver) => solver,
            Err(cause) => return console.say(as_sentence(cause)).map(|()| None),
        };
        console.say("Solving.")?;
        let progress = loop {
            console.flush()?;
            let since = Instant::now();
            match solver.solve(problem.target, |_, _| since.elapsed() < TELLING) {
                Some(progress) => break progress,
                None if console.is_interrupted() => break solver.progress(),
                None => console.say(format!("{} so far.", solver.latest().map_or("Nothing".into(), progress_text)))?,
            }
            console.wait(Some(Instant::now()))?;
        };
        console.say(format!("{}.", progress_text(progress)))?;
        let path = problem.path();
        let Some(position) = solver.position(&path) else { return Ok(None) };
        let mut walking = Self { problem, solver, seat: 0, path: Vec::new(), position, drill: None };
        console.say_all(walking.go_to(path))?;
        if let Some(figures) =
            walking.problem.own.and_then(|(seat, hand)| Reading::new(&walking.position, seat).figures(hand))
        {
            console.say(text!("This hand, {}", walking.problem.hand_sentence(&walking.position, figures)))?;
        }
        console.say("Type a move, a hand, range, play, close or help.")?;
        Ok(Some(walking))
    }

    /// With a drill, it goes on until the player is to move.
    fn go_to(&mut self, path: Vec<Step>) -> Vec<Text> {
        let Some(position) = self.solver.position(&path) else { return vec!["That cannot come here.".into()] };
        (self.path, self.position) = (path, position);
        self.seat = self.position.choice().map_or(0, |(seat, _)| seat);
        let Some(drill) = &mut self.drill else { return self.here() };
        if let Some(step) = drill.step(&self.problem, &self.position) {
            return self.go_to([&self.path[..], &[step]].concat());
        }
        let mut lines: Vec<Text> = drill.log.drain(..).map(|(line, _)| line).collect();
        if drill.is_over {
            let start = std::mem::take(&mut drill.start);
            self.drill = None;
            self.go_to(start);
            lines.push("Type play for another hand.".into());
        } else {
            let (hand, moves) = (drill.hand(), self.moves());
            lines.push(text!(
                "You hold {}. The pot is {}. Type {moves}.",
                hand_text(hand),
                self.problem.unit.grouped(self.position.pot)
            ));
        }
        lines
    }

    fn moves(&self) -> Text {
        let moves = self.position.choice().into_iter().flat_map(|(_, moves)| moves);
        Text::list(moves.map(|&choice| self.problem.label(&self.position, choice)), "or")
    }

    fn here(&self) -> Vec<Text> {
        let (problem, position) = (&self.problem, &self.position);
        let line =
            if self.path.is_empty() { Text::default() } else { text!(" So far: {}.", problem.steps(&self.path, ", ")) };
        let table =
            text!("Board: {}. Pot {}.{line}", Text::list(&position.board, "and"), problem.unit.grouped(position.pot));
        let Some((seat, moves)) = position.choice() else { return vec![table, problem.ending_text(position).into()] };
        let whole = text!(
            "{} to act: value {}, equity {}.",
            problem.names[seat],
            problem.chips(position.value(seat)),
            percent(position.equity(seat))
        );
        let of_move = |((&choice, share), number): ((_, f64), usize)| {
            text!("{number}, {}: {} of the range.", problem.label(position, choice), percent(share))
        };
        [table, whole].into_iter().chain(moves.iter().zip(position.mix()).zip(1..).map(of_move)).collect()
    }

    /// By its number, its words, or its verb where only one has that.
    fn move_named(&self, line: &str) -> Option<usize> {
        let (moves, typed) = (self.position.choice()?.1, line.to_lowercase().replace(['-', ','], " "));
        let said = |text: &str| text.replace([',', ' '], "");
        let only = |is_meant: &dyn Fn(solver::Move) -> bool| match Vec::from_iter(
            (0..moves.len()).filter(|&place| is_meant(moves[place])),
        )[..]
        {
            [place] => Some(place),
            _ => None,
        };
        only(&|choice| {
            [self.problem.label(&self.position, choice), choice.to_string()]
                .iter()
                .any(|name| said(name) == said(&typed))
        })
        .or_else(|| only(&|choice| choice.verb() == typed))
        .or_else(|| typed.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < moves.len()))
    }

    fn answer(&mut self, verb: &str, rest: &str, line: &str) -> Vec<Text> {
        let after = |step| [&self.path[..], &[step]].concat();
        let named = self.move_named(line).zip(self.position.choice()).map(|(place, (_, moves))| (place, moves[place]));
        match (verb, &mut self.drill, named) {
            (_, drill, Some((place, choice))) => {
                drill.as_mut().and_then(|drill| drill.choose(&self.problem, &self.position, place));
                self.go_to(after(Step::Move(choice)))
            }
            ("back" | "start", Some(drill), _) => {
                let start = drill.start.clone();
                self.drill = None;
                self.go_to(start)
            }
            (_, Some(_), _) => vec!["Type one of your moves, or back to give up this hand.".into()],
            ("", ..) => self.here(),
            ("back" | "undo", ..) => self.go_to(self.path[..self.path.len().saturating_sub(1)].to_vec()),
            ("start", ..) => self.go_to(Vec::new()),
            _ if let [word] = &move_words(line)[..]
                && let Ok(card) = word.parse() =>
            {
                self.go_to(after(Step::Card(card)))
            }
            _ if self.position.choice().is_none() => {
                vec![text!("{} Or type back.", self.problem.ending_text(&self.position))]
            }
            ("other" | "range", ..) => {
                self.seat ^= usize::from(verb == "other");
                self.kinds()
            }
            ("play", ..) => self.play(rest),
            _ => self.hands(line),
        }
    }

    fn kinds(&self) -> Vec<Text> {
        let (problem, position) = (&self.problem, &self.position);
        let kind = |(name, it): (&str, super::reading::Summary)| {
            let mix =
                if it.mix.is_empty() { String::new() } else { format!(": {}", problem.mix_text(position, it.mix)) };
            text!("{}, {} of the range{mix}.", name.replace('+', " or better"), percent(it.frequency))
        };
        let whole = text!(
            "{}: value {}, equity {}.",
            problem.names[self.seat],
            problem.chips(position.value(self.seat)),
            percent(position.equity(self.seat))
        );
        [whole].into_iter().chain(Reading::new(position, self.seat).kinds().into_iter().map(kind)).collect()
    }

    fn hands(&self, line: &str) -> Vec<Text> {
        let Ok(asked) = move_words(line).join(" ").parse::<Range>() else {
            return vec![text!("{} is no hand, and no move here. Type {}, or help.", quoted(line), self.moves())];
        };
        let held = Reading::new(&self.position, self.seat).held().filter(|it| asked.weight(it.hand) > 0.0);
        let mut lines: Vec<Text> = held.map(|figures| self.problem.hand_sentence(&self.position, figures)).collect();
        match lines.len() {
            0 => lines.push("This range has no such hand here.".into()),
            all if all > MOST_TOLD => drop(lines.splice(MOST_TOLD.., [text!("And {} more.", all - MOST_TOLD)])),
            _ => {}
        }
        lines
    }

    fn play(&mut self, hand: &str) -> Vec<Text> {
        let (mut dice, asked) = (Dice::unforeseeable(), move_words(hand).join(" ").parse::<Range>());
        let held = Reading::new(&self.position, self.seat).held().map(|it| it.hand);
        let chosen =
            dice.pick(&Vec::from_iter(held.filter(|&it| asked.as_ref().is_ok_and(|range| range.weight(it) > 0.0))));
        self.drill = Drill::new(&self.position, &self.path, self.seat, chosen, dice)
            .filter(|_| chosen.is_some() || hand.is_empty());
        if self.drill.is_some() {
            self.go_to(self.path.clone())
        } else {
            vec!["This range has no such hand here.".into()]
        }
    }
}
