//! A page that stands in for another, until the work that it needs is done.

use std::time::Instant;

use engine::Cancel;
use felt::{Canvas, Context, Frame, Input, Key, KeyMap, Line, Nav, Page};
use table::Job;

pub enum Waiting<T> {
    For { job: Job<Option<T>>, name: &'static str, open: fn(T, &Context) -> Box<dyn Page> },
    Open(Box<dyn Page>),
}

impl<T: Send + 'static> Waiting<T> {
    pub fn page(
        name: &'static str,
        context: &Context,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
        open: fn(T, &Context) -> Box<dyn Page>,
    ) -> Box<dyn Page> {
        Box::new(Self::For { job: Job::spawn(&context.services.waker, work), name, open })
    }
}

fn keys() -> KeyMap<bool> {
    let mut keys = KeyMap::default();
    keys.bind(Key::Esc, false, "go back");
    keys.bind('q', true, "quit");
    keys
}

impl<T: Send + 'static> Page for Waiting<T> {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        match self {
            Self::Open(page) => page.input(input, context),
            Self::For { .. } => {
                keys().answer(&input).map_or(Nav::Stay, |quits| if quits { Nav::Quit } else { Nav::Back })
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if let Self::For { job, open, .. } = self
            && let Some(done) = job.poll().flatten()
        {
            *self = Self::Open(open(done, context));
        }
        if let Self::Open(page) = self {
            page.tick(context);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        if let Self::Open(page) = self { page.deadline() } else { None }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        match self {
            Self::Open(page) => page.draw(canvas, frame, context),
            Self::For { name, .. } => {
                canvas.backdrop(frame.body);
                frame.title(
                    canvas,
                    &["Hold'em".into(), (*name).into()],
                    context.warning().as_deref(),
                    &[(Key::Esc, "Esc back")],
                );
                frame.footer(canvas, Line::heading("Reading the ranges…"), &keys());
            }
        }
    }
}
