//! A guided first deal. Its cards, its moves and its words are in assets/lessons.

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Exercise, Tutoring};
use crate::{
    cards::{Card, CardSet, words},
    engine::{
        Bots, CardsError, Cursor, Decision, Game, Match, Notation, Refusal, Why,
        file::{self, FileError, TableFile},
    },
    table::{Scene, Services, Table, Tabled},
};

static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

#[derive(Debug, thiserror::Error)]
pub enum LessonError {
    #[error("{0} has no lesson")]
    Missing(&'static str),
    #[error("the lesson cannot be read: {0}")]
    File(#[from] FileError),
    #[error("the lesson's cards are wrong: {0}")]
    Cards(#[from] CardsError),
    #[error("the lesson's move {text} cannot be made: {cause}")]
    Move { text: String, cause: Refusal },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    table: TableFile,
    steps: Vec<StepFile>,
    /// The moves that the table makes after the last step.
    #[serde(default)]
    after: Vec<String>,
    /// Said while the player finishes the deal unguided.
    #[serde(default)]
    alone: String,
    end: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StepFile {
    /// The moves that the table makes first.
    after: Vec<String>,
    say: String,
    mark: String,
    play: String,
    /// Why any other legal move is refused.
    otherwise: String,
    /// Said until the player's next turn.
    then: String,
}

struct Step {
    at: Cursor,
    say: String,
    cards: CardSet,
    otherwise: String,
    then: String,
}

pub struct Lesson<G: Game> {
    /// Every guided move, whoever makes it.
    script: Vec<(Cursor, G::Move)>,
    steps: Vec<Step>,
    alone: String,
    end: String,
}

impl<G: Tabled> Table<G> {
    pub fn learn((opened, lesson): (Match<G>, Lesson<G>), services: &Services) -> Self {
        Self::for_exercise(opened, Exercise::Lesson(lesson), services)
    }

    /// The move that a lesson has for the seat to act.
    pub(in crate::table) fn scripted_move(&self) -> Option<Decision<G::Move>> {
        let Some(Exercise::Lesson(lesson)) = &self.exercise else { return None };
        let choice = lesson.move_at(self.current_match.cursor())?;
        // The player may bet any amount, and so leave a seat too few chips for its part.
        G::judge(&self.current_match.now().actor_view()?, choice).ok()?;
        Some(Decision { choice, why: Why::default(), counsel: None })
    }
}

impl<G: Game> Lesson<G> {
    /// The game's own lesson, and the table at its start.
    pub fn open() -> Result<(Match<G>, Self), LessonError> {
        let text = LESSONS.get_file(format!("{}.ron", G::INFO.key)).and_then(|file| file.contents_utf8());
        let written: LessonFile = file::parse(text.ok_or(LessonError::Missing(G::INFO.title))?)?;
        let opened = written.table.open::<G>()?;
        let mut rehearsal = opened.clone();
        let mut lesson = Self { script: Vec::new(), steps: Vec::new(), alone: written.alone, end: written.end };
        for StepFile { after, say, mark, play, otherwise, then } in written.steps {
            for text in &after {
                lesson.rehearse(&mut rehearsal, text)?;
            }
            let at = lesson.rehearse(&mut rehearsal, &play)?;
            let cards: Result<CardSet, _> = words(&mark).map(str::parse::<Card>).collect();
            lesson.steps.push(Step { at, say, cards: cards.map_err(CardsError::from)?, otherwise, then });
        }
        for text in &written.after {
            lesson.rehearse(&mut rehearsal, text)?;
        }
        Ok((opened, lesson))
    }

    fn rehearse(&mut self, rehearsal: &mut Match<G>, text: &str) -> Result<Cursor, LessonError> {
        rehearsal.next_deal()?;
        let at = rehearsal.cursor();
        let made = rehearsal.now().read_move(text).and_then(|choice| rehearsal.play(choice).map(|()| choice));
        self.script.push((at, made.map_err(|cause| LessonError::Move { text: text.to_owned(), cause })?));
        Ok(at)
    }

    fn move_at(&self, cursor: Cursor) -> Option<G::Move> {
        self.script.iter().find(|(at, _)| *at == cursor).map(|&(_, choice)| choice)
    }

    /// Why a legal move is not the one to make here, if it is not.
    pub(in crate::table) fn objection(&self, cursor: Cursor, choice: G::Move) -> Option<&str> {
        let step = self.steps.iter().find(|step| step.at == cursor)?;
        let wanted = self.move_at(cursor)?;
        (choice != wanted && !G::Bots::differ_only_in_size(choice, wanted)).then_some(&step.otherwise)
    }

    pub(super) fn is_last_deal(&self, cursor: Cursor) -> bool {
        self.steps.last().is_none_or(|last| cursor.deal >= last.at.deal)
    }
}

#[cfg(feature = "tui")]
impl<G: Tabled> Scene<'_, G> {
    /// The move that a lesson asks of the viewer now.
    pub fn lesson_move(&self) -> Option<G::Move> {
        let Some(Exercise::Lesson(lesson)) = self.exercise else { return None };
        lesson.move_at(self.cursor()).filter(|_| self.is_acting())
    }

    /// Whether it is a legal move that a lesson would refuse.
    pub fn is_against_lesson(&self, choice: G::Move) -> bool {
        let Some(Exercise::Lesson(lesson)) = self.exercise else { return false };
        self.is_acting() && G::judge(&self.view, choice).is_ok() && lesson.objection(self.cursor(), choice).is_some()
    }
}

impl<G: Tabled> Lesson<G> {
    pub(super) fn tutoring(&self, scene: &Scene<'_, G>) -> Tutoring {
        let cursor = scene.cursor();
        let done = self.steps.partition_point(|step| step.at < cursor);
        let title = format!("Lesson {} of {}", (done + 1).min(self.steps.len()), self.steps.len());
        let told = |title: &str, text: &str| Tutoring {
            title: title.to_owned(),
            paragraphs: text.lines().map(str::to_owned).collect(),
            ..Tutoring::default()
        };
        match (self.steps.get(done), self.steps[..done].last()) {
            (Some(step), _) if let Some(choice) = self.move_at(cursor).filter(|_| step.at == cursor) => Tutoring {
                cards: step.cards | G::Notation::cards(&scene.view, choice),
                prompt: Some(format!("Now {}.", G::phrase(scene, choice))),
                ..told(&title, &step.say)
            },
            (Some(_), Some(last)) => told(&format!("Lesson {done} of {}", self.steps.len()), &last.then),
            (Some(first), None) => told(&title, &first.say),
            (None, _) if scene.turn.is_none() => told("Lesson done", &self.end),
            (None, _) => told("On your own", &self.alone),
        }
    }
}
