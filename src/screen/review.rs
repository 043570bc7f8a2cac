//! The page that steps through a finished deal, opened at the decision that cost most.

use std::time::Instant;

use super::{Context, Nav, Page, Screen, Section, client::Client, keys::Action, paint::Extras};
use crate::{
    engine::Notation,
    table::{ClientId, Review, Scene, Wording},
    ui::{Canvas, Frame, Ink, Input, Key, KeyMap, Line},
};

pub(super) struct ReviewPage<G: Screen> {
    review: Review<G>,
    id: ClientId,
    client: Client<G>,
}

impl<G: Screen> ReviewPage<G> {
    pub fn new(mut review: Review<G>, context: &mut Context) -> Self {
        let id = review.table.join_all(Wording::Symbols, context.preferences.pace(), context.now);
        let client = Client::new(&mut review.table.link(id, context.now), context);
        Self { review, id, client }
    }

    /// Each key's action is how many mistakes it goes on.
    fn keys(&self) -> KeyMap<isize> {
        let mut keys = KeyMap::default();
        if self.review.mistakes() > 0 && self.client.overlay.is_none() {
            keys.bind(Key::Tab, 1, "next mistake");
            keys.bind(Key::BackTab, -1, "the mistake before").help_only();
            keys.unlisted(Key::Enter, 1);
        }
        keys
    }

    fn panel(&self, scene: &Scene<'_, G>) -> Option<Section> {
        let (place, mistake) = self.review.mistake_here()?;
        let label = |choice| G::Notation::label(&scene.view, choice);
        let lines = vec![
            Line::plain(scene.name(mistake.played.seat)).right(label(mistake.played.choice)),
            Line::new(Ink::Good, "Expert").right(label(mistake.best)),
            Line::new(Ink::Bad, "It cost").right(format!("about {:.1}", mistake.cost)),
            Line::faint(format!("In {}, judged only on what you could see.", mistake.counsel.unit)),
        ];
        Some(Section { title: format!("Mistake {place} of {}", self.review.mistakes()), lines })
    }
}

impl<G: Screen> Page for ReviewPage<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        if let Some(steps) = self.keys().answer(&input) {
            self.review.go_to_mistake(steps);
            return Nav::Stay;
        }
        self.client.input(input, &mut self.review.table.link(self.id, context.now), context)
    }

    fn tick(&mut self, context: &mut Context) {
        self.review.collect();
        self.client.keep_time(&mut self.review.table.link(self.id, context.now), context);
        self.review.table.tick(context.now);
        self.client.tick(&mut self.review.table.link(self.id, context.now), context);
    }

    fn deadline(&self) -> Option<Instant> {
        self.review.table.deadline().into_iter().chain(self.client.deadline()).min()
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        let scene = self.review.table.scene(self.id);
        // These keys are only drawn there: this page answers them before the client does.
        let keys = self.keys().map(|_| Action::Review);
        let extras = Extras { prompt: self.review.remark(&scene), panel: self.panel(&scene), keys, marks: Vec::new() };
        self.client.draw(&scene, canvas, frame, context, extras);
    }
}
