//! A guided first deal. Its cards, its moves and its words are in the game's `assets/lesson.ron`.

use serde::Deserialize;

use super::Tutoring;
use crate::{Kind, Scene, Services, Table, TableGame};
use engine::cards::{Card, CardSet, words};
use engine::file::{FileError, TableFile};
use engine::text::Text;
use engine::{AnyMove, CardsError, Cursor, Decision, Match, Refusal, Why, file, text};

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
    say: Vec<Text>,
    cards: CardSet,
    otherwise: Text,
    then: Vec<Text>,
}

pub struct Lesson {
    /// Every guided move, whoever makes it.
    script: Vec<(Cursor, AnyMove)>,
    steps: Vec<Step>,
    alone: Vec<Text>,
    end: Vec<Text>,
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
        Some(Decision { choice, why: Why::default(), advice: None })
    }
}

impl Lesson {
    /// The game's own lesson, and the table at its start.
    pub fn open(game: &dyn TableGame) -> Result<(Match, Self), LessonError> {
        let written: LessonFile = file::parse(game.lesson().ok_or(LessonError::Missing(game.info().title))?)?;
        let opened = written.table.open(game)?;
        let mut rehearsal = opened.clone();
        let paragraphs = |source: &str| source.lines().map(Text::authored).collect();
        let mut lesson = Self {
            script: Vec::new(),
            steps: Vec::new(),
            alone: paragraphs(&written.alone),
            end: paragraphs(&written.end),
        };
        for StepFile { after, say, mark, play, otherwise, then } in written.steps {
            for text in &after {
                lesson.rehearse(&mut rehearsal, text)?;
            }
            let at = lesson.rehearse(&mut rehearsal, &play)?;
            let cards: Result<CardSet, _> = words(&mark).map(str::parse::<Card>).collect();
            let (cards, otherwise) = (cards.map_err(CardsError::from)?, Text::authored(&otherwise));
            lesson.steps.push(Step { at, say: paragraphs(&say), cards, otherwise, then: paragraphs(&then) });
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
    pub(crate) fn objection(&self, played: &Match, choice: &AnyMove) -> Option<&Text> {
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
        let told = |title: &str, paragraphs: &[Text]| Tutoring {
            title: title.to_owned(),
            paragraphs: paragraphs.to_vec(),
            ..Tutoring::default()
        };
        match (self.steps.get(done), self.steps[..done].last()) {
            (Some(step), _) if let Some(choice) = self.move_at(cursor).filter(|_| step.at == cursor) => Tutoring {
                cards: step.cards | scene.cards_of(&choice),
                prompt: Some(text!("Now {}.", scene.game.phrase(scene, &choice))),
                ..told(&title, &step.say)
            },
            (Some(_), Some(last)) => told(&format!("Lesson {done} of {}", self.steps.len()), &last.then),
            (Some(first), None) => told(&title, &first.say),
            (None, _) if scene.turn.is_none() => told("Lesson done", &self.end),
            (None, _) => told("On your own", &self.alone),
        }
    }
}
