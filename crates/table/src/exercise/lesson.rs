//! A guided first deal. Its cards, its moves and its words are in the game's `assets/lesson.ron`.

use crate::Kind;
use crate::TableGame;
use engine::AnyMove;
use engine::CardsError;
use engine::Cursor;
use engine::Decision;
use engine::Match;
use engine::Refusal;
use engine::Why;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::words;
use engine::file;
use engine::file::FileError;
use engine::file::TableFile;
use serde::Deserialize;

use super::Tutoring;
use crate::Scene;
use crate::Services;
use crate::Table;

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

pub struct Lesson {
    /// Every guided move, whoever makes it.
    script: Vec<(Cursor, AnyMove)>,
    steps: Vec<Step>,
    alone: String,
    end: String,
}

impl Table {
    pub fn learn(game: &'static dyn TableGame, (opened, lesson): (Match, Lesson), services: &Services) -> Self {
        Self::new(game, Kind::Lesson(lesson), opened, services)
    }

    /// The move that a lesson has for the seat to act.
    pub(crate) fn scripted_move(&self) -> Option<Decision> {
        let Kind::Lesson(lesson) = &self.kind else { return None };
        let choice = lesson.move_at(self.current_match.cursor())?;
        // The player may bet any amount, and so leave a seat too few chips for its part.
        self.current_match.now().judge(&choice).ok()?;
        Some(Decision { choice, why: Why::default(), counsel: None })
    }
}

impl Lesson {
    /// The game's own lesson, and the table at its start.
    pub fn open(game: &dyn TableGame) -> Result<(Match, Self), LessonError> {
        let written: LessonFile = file::parse(game.lesson().ok_or(LessonError::Missing(game.info().title))?)?;
        let opened = written.table.open(game)?;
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

    fn rehearse(&mut self, rehearsal: &mut Match, text: &str) -> Result<Cursor, LessonError> {
        rehearsal.next_deal()?;
        let at = rehearsal.cursor();
        let made = rehearsal.now().read_move(text).and_then(|choice| rehearsal.play(&choice).map(|()| choice));
        self.script.push((at, made.map_err(|cause| LessonError::Move { text: text.to_owned(), cause })?));
        Ok(at)
    }

    fn move_at(&self, cursor: Cursor) -> Option<AnyMove> {
        self.script.iter().find(|(at, _)| *at == cursor).map(|(_, choice)| choice.clone())
    }

    /// Why a legal move is not the one to make here, if it is not.
    pub(crate) fn objection(&self, played: &Match, choice: &AnyMove) -> Option<&str> {
        let cursor = played.cursor();
        let step = self.steps.iter().find(|step| step.at == cursor)?;
        let wanted = self.move_at(cursor)?;
        (!played.game().are_alike(choice, &wanted)).then_some(&step.otherwise)
    }

    pub(super) fn is_last_deal(&self, cursor: Cursor) -> bool {
        self.steps.last().is_none_or(|last| cursor.deal >= last.at.deal)
    }
}

impl Scene<'_> {
    /// The move that a lesson asks of the viewer now.
    pub fn lesson_move(&self) -> Option<AnyMove> {
        let Kind::Lesson(lesson) = self.kind else { return None };
        lesson.move_at(self.cursor()).filter(|_| self.is_acting())
    }

    /// Whether it is a legal move that a lesson would refuse.
    pub fn is_against_lesson(&self, choice: &AnyMove) -> bool {
        let Kind::Lesson(lesson) = self.kind else { return false };
        self.is_acting()
            && self.whole_match().now().judge(choice).is_ok()
            && lesson.objection(self.whole_match(), choice).is_some()
    }
}

impl Lesson {
    pub(super) fn tutoring(&self, scene: &Scene<'_>) -> Tutoring {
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
                cards: step.cards | scene.cards_of(&choice),
                prompt: Some(format!("Now {}.", scene.game.phrase(scene, &choice))),
                ..told(&title, &step.say)
            },
            (Some(_), Some(last)) => told(&format!("Lesson {done} of {}", self.steps.len()), &last.then),
            (Some(first), None) => told(&title, &first.say),
            (None, _) if scene.turn.is_none() => told("Lesson done", &self.end),
            (None, _) => told("On your own", &self.alone),
        }
    }
}
