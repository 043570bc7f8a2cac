//! The table around a game's felt: the title, the prompt, and whatever lies on top.

use super::{Context, Controls, Panel, Screen, client::Client, keys::Keys, panel, sheet};
use crate::{
    engine::Seat,
    table::{Advice, Mode, Scene, Stage, guide},
    ui::{Canvas, Frame, Hit, Ink, Key, Line, Rect, Surface, centred},
};

/// What a page that is more than a table adds to it.
pub(super) struct Extras<G: Screen> {
    pub prompt: Option<String>,
    pub panel: Option<Panel>,
    pub keys: Keys<G>,
}

impl<G: Screen> Client<G> {
    pub fn draw(
        &self,
        scene: &Scene<'_, G>,
        canvas: &mut Canvas<'_>,
        frame: Frame,
        context: &Context,
        extras: Option<Extras<G>>,
    ) {
        let Extras { prompt, panel, mut keys } =
            extras.unwrap_or(Extras { prompt: None, panel: None, keys: Keys::<G>::default() });
        let (felt, side) = frame.split();
        canvas.fill(felt, Surface::Felt);
        G::felt(&self.controls, scene, canvas, felt);
        panel::draw::<G>(&self.controls, scene, panel, canvas, side);
        match scene.stage {
            Stage::Cover(seat) if self.overlay.is_none() => draw_cover(scene, canvas, felt, seat),
            Stage::Sheet => sheet::draw(scene, canvas, felt),
            _ => {}
        }
        if self.shows_introduction {
            draw_introduction(scene, canvas, frame.body);
        }
        let way_out = if scene.mode == Mode::Review { "Esc back" } else { "Esc lobby" };
        let warning = context.services.store.warning();
        frame.title(
            canvas,
            &scene.title_parts().join(" · "),
            warning.as_deref(),
            &[('?'.into(), "? help"), (Key::Esc, way_out)],
        );
        if let Some(overlay) = &self.overlay {
            return overlay.draw(canvas, frame);
        }
        keys.extend(self.keys(scene));
        let notice = self.notice.as_ref().map(|notice| notice.line.clone());
        frame.footer(canvas, notice.or(prompt.map(Line::heading)).unwrap_or_else(|| self.prompt(scene)), &keys);
    }

    fn prompt(&self, scene: &Scene<'_, G>) -> Line {
        match scene.advice {
            Advice::Failed(_) => Line::new(Ink::Bad, scene.status()),
            Advice::Pending if scene.is_acting() => Line::heading("Thinking of a hint…"),
            _ => Line::heading(self.controls.prompt(scene).unwrap_or_else(|| scene.status())),
        }
    }
}

fn draw_cover<G: Screen>(scene: &Scene<'_, G>, canvas: &mut Canvas<'_>, felt: Rect, seat: Seat) {
    let inner = canvas.dialog(centred(felt, felt.width, 5), "Every hand is hidden", Hit::Key(Key::Enter));
    canvas.text_centred(
        centred(inner, inner.width, 1),
        Ink::Strong,
        &format!("Pass the keyboard to {}", scene.name(seat)),
    );
}

fn draw_introduction<G: Screen>(scene: &Scene<'_, G>, canvas: &mut Canvas<'_>, body: Rect) {
    let lines: Vec<Line> = guide::introduction::<G>(scene.rules).into_iter().map(Line::plain).collect();
    let area = Rect { y: body.y, ..centred(body, 80, lines.len() as u16 + 2) };
    let inner = canvas.dialog(area, &format!("New to {}?", G::INFO.title), Hit::Nothing);
    canvas.lines(inner, &lines);
    let edge = Rect { y: inner.bottom(), height: 1, ..inner };
    canvas.text_right(edge, Ink::Faint, " any key closes this · ? has the whole rules ");
}
