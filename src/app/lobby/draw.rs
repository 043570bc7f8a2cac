//! The front page from the top: a table to go on with, the games, what the chosen one offers, and the other pages.

use super::items::{BUTTONS, Item, NARROW_COLUMNS};
use super::offers::level_line;
use super::{Lobby, Offer};
use crate::app::settings::own_name;
use crate::games;
use crate::games::GameId;
use engine::text::grouped;
use felt::{
    Canvas, CardLook, Constraint, Context, FINGER, Field, Frame, Hit, Ink, Layout, Line, Margin, Paint, Rect, centred,
    cut, width,
};
use table::store::Tally;

/// From so many rows the page has tall buttons, and air between its parts.
const ROOMY: u16 = 30;
/// Under its felt, a tile has a title, another name, and a level.
const TILE_TEXT_ROWS: u16 = 3;
const LEAST_FELT: u16 = 7;
/// The fewest rows that are worth giving to the details under the tiles.
const LEAST_DETAILS: u16 = 7;

impl Lobby {
    pub(super) fn paint(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        (self.is_narrow, self.latest_shown) = (frame.is_narrow(), 0);
        if self.is_narrow {
            self.paint_narrow(canvas, frame.body, context);
        } else {
            self.paint_wide(canvas, frame.body, context);
        }
        let warning = context.warning();
        frame.title(canvas, &["cardtable".into(), "lobby".into()], warning.as_deref(), &[('?'.into(), "? help")]);
        match (&self.path, &self.question) {
            (Some(field), _) => frame.footer(canvas, field.line(), &Field::keys("open")),
            (_, Some(question)) => question.draw(canvas, frame),
            _ => frame.footer(canvas, self.prompt(context), &self.keys(context)),
        }
    }

    fn paint_wide(&mut self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        let page = body.inner(Margin::new((body.width - 40) / 50, body.height / 40));
        let button_rows = canvas.button_rows(body.height >= ROOMY);
        let games = games::all();
        let gap = 1 + page.width / 160;
        let tile_width = (page.width + gap) / games.len() as u16 - gap;
        let spare = page.height - (3 + 2 * button_rows + TILE_TEXT_ROWS + 5);
        let felt_rows = spare.saturating_sub(LEAST_DETAILS + 1).clamp(LEAST_FELT, (tile_width * 2 / 3).max(LEAST_FELT));
        let heights = [(3 + button_rows).max(5), felt_rows + TILE_TEXT_ROWS, button_rows].map(Constraint::Length);
        let heights = [heights[0], heights[1], heights[2], Constraint::Fill(1), Constraint::Length(1)];
        let [top, tiles, offers, details, foot] = Layout::vertical(heights).spacing(1).areas(page);
        paint_masthead(canvas, Rect { height: 3, ..top }, context);
        self.paint_way_in(canvas, Rect { y: top.bottom() - button_rows, height: button_rows, ..top });
        let row = centred(tiles, (tile_width + gap) * games.len() as u16 - gap, tiles.height);
        for (&game, index) in games.iter().zip(0..) {
            self.paint_tile(
                canvas,
                Rect { x: row.x + index * (tile_width + gap), width: tile_width, ..row },
                game,
                context,
            );
        }
        self.paint_offers(canvas, offers);
        if details.height >= LEAST_DETAILS {
            self.paint_details(canvas, details.inner(Margin::new(1, 0)), context);
        }
        self.paint_links(canvas, foot, &BUTTONS);
    }

    fn paint_narrow(&self, canvas: &mut Canvas<'_>, body: Rect, context: &Context) {
        // A long prompt may take the last row.
        let heights = [Constraint::Length(FINGER.1), Constraint::Fill(1), Constraint::Length(2 * FINGER.1 + 1)];
        let [top, tiles, foot] = Layout::vertical(heights).areas(body);
        self.paint_way_in(canvas, top);
        let games = games::all();
        let (across, down) =
            ((tiles.width - 1) / NARROW_COLUMNS as u16, tiles.height / games.len().div_ceil(NARROW_COLUMNS) as u16);
        for (index, &game) in games.iter().enumerate() {
            let (column, row) = ((index % NARROW_COLUMNS) as u16, (index / NARROW_COLUMNS) as u16);
            let tile = Rect::new(tiles.x + 1 + column * across, tiles.y + row * down, across - 1, down - 1);
            self.paint_tile(canvas, tile, game, context);
        }
        self.paint_links(canvas, Rect { height: FINGER.1, ..foot }, &BUTTONS[..2]);
        self.paint_links(canvas, Rect { y: foot.y + FINGER.1, height: FINGER.1, ..foot }, &BUTTONS[2..]);
    }

    /// That of the tile or the table under the cursor.
    pub(super) fn game_in_view(&self) -> Option<GameId> {
        match self.cursor() {
            Item::Game(game) | Item::Offer(game, _) => Some(game),
            item => Some(self.entry(item)?.summary.as_ref().ok()?.game),
        }
    }

    pub(super) fn tally(&self, game: GameId) -> Option<Tally> {
        Some(self.files.catalog.stats.own().at(Some(game)).total).filter(|tally| tally.played > 0)
    }

    fn fault(&self, context: &Context) -> Option<String> {
        let catalog = &self.files.catalog;
        let save = catalog.tables.iter().find(|entry| entry.summary.is_err());
        let faults = [
            context.preferences.fault.as_ref().map(|fault| format!("{fault}.")),
            context.look.fault.clone(),
            catalog.stats.complaint(),
            save.map(|entry| format!("The save {} is damaged, and is left as it is. See Your tables.", entry.name)),
        ];
        faults.into_iter().flatten().reduce(|all, next| format!("{all} {next}"))
    }

    fn prompt(&self, context: &Context) -> Line {
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        if let Some(fault) = self.fault(context) {
            return Line::new(Ink::Bad, fault);
        }
        let item = self.cursor();
        match (item, &self.opened) {
            _ if !self.files.knows_latest() => Line::heading("Reading your tables…"),
            (Item::Offer(game, Offer::Daily), _) if self.is_daily_done(game) => {
                Line::heading("You have played today's deal. Enter shows how it went.")
            }
            (Item::Offer(game, offer), _) => Line::heading(offer.about(game)),
            (Item::OpenFile, Some(file)) => Line::heading(format!("s keeps {} among your setups.", file.name)),
            _ if let Some(entry) = self.entry(item)
                && let Ok(summary) = &entry.summary =>
            {
                Line::heading(summary.standing()).then(Ink::Faint, format!(" Saved as {}.", entry.name))
            }
            _ if let Some((.., about)) = BUTTONS.iter().find(|(button, ..)| *button == item) => Line::heading(*about),
            (Item::Game(game), _) => Line::heading(game.info().blurb),
            _ => Line::default(),
        }
    }

    /// The table to go on with, or else what a newcomer should do.
    fn paint_way_in(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let Some(entry) = self.entry(Item::Continue) else {
            return canvas.text_centred(centred(area, area.width, 1), Ink::Strong, "Choose a game.");
        };
        let label = match &entry.summary {
            Ok(summary) => format!("Continue {}, {}", summary.game.info().title, summary.progress),
            Err(_) => "Continue".into(),
        };
        canvas.buttons(area, &[(label, self.cursor() == Item::Continue, Hit::of(Item::Continue))]);
    }

    /// They are quieter than buttons, until one is chosen.
    fn paint_links(&self, canvas: &mut Canvas<'_>, area: Rect, links: &[(Item, &str, &str)]) {
        let mut x = centred(area, links.iter().map(|(_, label, _)| width(label) + 3).sum(), 1).x;
        for &(item, label, _) in links {
            let place = Rect { x, width: width(label) + 3, ..area };
            if item == self.cursor() {
                canvas.button(place, label, true, Hit::Nothing);
            } else {
                canvas.text_centred(place, Ink::Info, label);
            }
            canvas.on_click(place, Hit::of(item));
            x = place.right();
        }
    }

    fn paint_offers(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let game = self.game_on_offer();
        let button = |offer: Offer| {
            let item = Item::Offer(game, offer);
            let is_done = offer == Offer::Daily && self.is_daily_done(game);
            (if is_done { "Today ✓".into() } else { offer.label(game) }, item == self.cursor(), Hit::of(item))
        };
        canvas.buttons(area, &Offer::of(game).into_iter().map(button).collect::<Vec<_>>());
    }

    fn paint_tile(&self, canvas: &mut Canvas<'_>, tile: Rect, game: GameId, context: &Context) {
        let is_chosen = self.cursor() == Item::Game(game);
        let is_lit = is_chosen || matches!(self.cursor(), Item::Offer(offered, _) if offered == game);
        let one = Constraint::Length(1);
        let [felt, title, alias, level] = Layout::vertical([Constraint::Fill(1), one, one, one]).areas(tile);
        canvas.fill(title.union(level), Paint::Panel);
        if felt.height >= LEAST_FELT {
            canvas.emblem(felt, game.info().emblem, CardLook::lit_if(is_lit));
        } else {
            canvas.table(felt, felt::Corners::None);
            canvas.fan(felt, game.info().emblem, CardLook::lit_if(is_lit));
        }
        canvas.button(title, game.info().title, is_chosen, Hit::Nothing);
        canvas.text_centred(alias, Ink::Plain, game.info().aliases.first().copied().unwrap_or_default());
        // Only the chosen game tells of its bots, which keeps the row calm.
        match self.tally(game) {
            _ if is_lit => canvas.line_centred(level, &level_line(game, context)),
            Some(tally) => {
                canvas.text_centred(
                    level,
                    Ink::Faint,
                    format!("won {} of {}", grouped(tally.won), grouped(tally.played)),
                );
            }
            None => {}
        }
        canvas.on_click(tile, Hit::of(Item::Game(game)));
    }
}

fn paint_masthead(canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
    let title = if canvas.has_blocks() { "CARDTABLE" } else { "C A R D T A B L E" };
    canvas.headline(area, Paint::Accent, title);
    let side = (area.width - canvas.headline_width(title).unwrap_or(20)) / 2;
    let middle = Rect { width: side, ..centred(area, area.width, 1) };
    let name = cut(own_name(&context.preferences.settings), side.saturating_sub(8));
    let corner = Rect { x: area.right() - side, ..middle };
    let badge = Line::new(Ink::Strong, name).marked(Ink::Seat(0), "●").on_click(Hit::Key('n'.into()));
    canvas.line_centred(corner, &badge);
}
