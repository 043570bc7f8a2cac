//! The front page from the top: its title, its buttons, and a tile for each game.

use super::items::{BUTTONS, Item};
use super::offers::level_line;
use super::{Lobby, Offer};
use crate::app::settings::own_name;
use crate::games;
use crate::games::GameId;
use engine::text;
use engine::text::grouped;
use felt::{
    Canvas, CardLook, Constraint, Context, Field, Frame, Hit, Ink, Layout, Line, Margin, Paint, Rect, centred, cut,
    wrapped,
};
use table::store::Tally;

/// From so many rows the page has tall buttons, and air between its parts.
const ROOMY: u16 = 30;
/// A blurb that would take more rows of a tile is shown under the tiles, for the chosen game alone.
const MOST_BLURB_ROWS: u16 = 5;
/// Besides its blurb, a tile has a title, a level, a record and a bar.
const TILE_TEXT_ROWS: u16 = 4;
/// The fewest rows that are worth giving to the details under the tiles.
const LEAST_DETAILS: u16 = 7;

impl Lobby {
    pub(super) fn paint(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let is_roomy = frame.body.height >= ROOMY;
        let page = frame.body.inner(Margin::new((frame.body.width - 40) / 50, frame.body.height / 40));
        let button_rows = if is_roomy { 3 } else { 1 };
        let heights = [Constraint::Length(3), Constraint::Length(button_rows), Constraint::Fill(1)];
        let spacing = u16::from(!is_roomy || page.height >= 40);
        let [masthead, buttons, rest] = Layout::vertical(heights).spacing(spacing).areas(page);
        paint_masthead(canvas, masthead, context);
        self.paint_buttons(canvas, buttons);
        let offer_rows = button_rows + u16::from(!is_roomy);
        let under = self.paint_games(canvas, Rect { height: rest.height - offer_rows, ..rest }, context);
        let under = Rect { height: rest.bottom() - under.y, ..under };
        let [offers, details] = Layout::vertical([Constraint::Length(offer_rows), Constraint::Fill(1)]).areas(under);
        self.paint_offers(canvas, Rect { height: button_rows, ..offers });
        self.latest_shown = 0;
        if details.height >= LEAST_DETAILS {
            self.paint_details(canvas, details.inner(Margin::new(1, 0)), context);
        } else if let Some(game) = self.game_in_view() {
            canvas.text_centred(details, Ink::Plain, game.info().blurb);
        }

        let warning = context.warning();
        frame.title(canvas, &["cardtable".into(), "lobby".into()], warning.as_deref(), &[('?'.into(), "? help")]);
        match (&self.path, &self.question) {
            (Some(field), _) => frame.footer(canvas, field.line(), &Field::keys("open")),
            (_, Some(question)) => question.draw(canvas, frame),
            _ => frame.footer(canvas, self.prompt(context), &self.keys(context)),
        }
    }

    pub(super) fn hit(&self, item: Item) -> Hit {
        Hit::of(item)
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
            _ => Line::heading("Choose a game."),
        }
    }

    fn paint_buttons(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut labels: Vec<String> = BUTTONS.map(|(_, label, _)| label.to_owned()).into();
        if let Some(Ok(summary)) = self.entry(Item::Continue).map(|entry| &entry.summary) {
            let title = summary.game.info().title;
            let label = match area.width {
                124.. => format!("Continue {title}, {}", summary.progress),
                100.. => format!("Continue {title}"),
                _ => "Continue".into(),
            };
            labels.insert(0, label);
        }
        let buttons = labels.into_iter().zip(self.buttons());
        let buttons: Vec<_> = buttons.map(|(label, item)| (label, item == self.cursor(), self.hit(item))).collect();
        canvas.buttons(area, &buttons);
    }

    fn paint_offers(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let game = self.game_on_offer();
        let button = |offer: Offer| {
            let item = Item::Offer(game, offer);
            let mark = if offer == Offer::Daily && self.is_daily_done(game) { " ✓" } else { "" };
            (offer.label(game) + mark, item == self.cursor(), self.hit(item))
        };
        canvas.buttons(area, &Offer::of(game).into_iter().map(button).collect::<Vec<_>>());
    }

    /// Returns the room that is left under the tiles.
    fn paint_games(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) -> Rect {
        let games = games::all();
        let gap = 1 + area.width / 160;
        let tile_width = (area.width + gap) / games.len() as u16 - gap;
        let blurb = |game: GameId| wrapped([Line::faint(game.info().blurb)], tile_width - 2);
        let blurb_rows = games.iter().map(|&game| blurb(game).len() as u16).fold(0, u16::max);
        let has_blurbs = blurb_rows <= MOST_BLURB_ROWS && area.height >= 20;
        let text_rows = TILE_TEXT_ROWS + if has_blurbs { blurb_rows } else { 0 };
        let room = area.height - text_rows - if has_blurbs { 0 } else { 2 };
        let felt_rows = match room.checked_sub(LEAST_DETAILS + 1) {
            Some(most @ 9..) => most.min(tile_width * 2 / 3).max(9),
            _ => room,
        };
        let row = centred(area, (tile_width + gap) * games.len() as u16 - gap, area.height);
        for (&game, index) in games.iter().zip(0..) {
            let tile = Rect::new(row.x + index * (tile_width + gap), area.y, tile_width, felt_rows + text_rows);
            let words = if has_blurbs { blurb(game) } else { Vec::new() };
            self.paint_tile(canvas, tile, felt_rows, game, &words, context);
        }
        let used = (felt_rows + text_rows + 1).min(area.height);
        Rect { y: area.y + used, height: area.height - used, ..area }
    }

    fn paint_tile(
        &self,
        canvas: &mut Canvas<'_>,
        tile: Rect,
        felt_rows: u16,
        game: GameId,
        blurb: &[Line],
        context: &Context,
    ) {
        let is_chosen = self.cursor() == Item::Game(game);
        let is_lit = is_chosen || matches!(self.cursor(), Item::Offer(offered, _) if offered == game);
        let one = Constraint::Length(1);
        let heights = [Constraint::Length(felt_rows), one, Constraint::Fill(1), one, one, one];
        let [felt, title, words, level, record, bar] = Layout::vertical(heights).areas(tile);
        canvas.fill(title.union(bar), Paint::Panel);
        canvas.emblem(felt, game.info().emblem, CardLook::lit_if(is_lit));
        canvas.button(title, game.info().title, is_chosen, Hit::Nothing);
        for (row, line) in words.rows().zip(blurb) {
            canvas.line_centred(row, line);
        }
        canvas.line_centred(level, &level_line(game, context));
        match self.tally(game) {
            Some(tally) => {
                let won = format!("won {} of {}", grouped(tally.won), grouped(tally.played));
                let mut lines = wrapped([Line::plain(won)], tile.width);
                if tally.won_with_help > 0 {
                    let helped = format!("{} with help", grouped(tally.won_with_help));
                    let joint = if helped.len() + 4 <= tile.width.into() { "and " } else { "+" };
                    lines.push(Line::faint(format!("{joint}{helped}")));
                }
                if lines.len() == 1 {
                    canvas.bar(bar.inner(Margin::new(1, 0)), tally.share_won(), Ink::Good);
                }
                for (row, line) in [record, bar].into_iter().zip(&lines) {
                    canvas.line_centred(row, line);
                }
            }
            None => {
                let (least, most) = (game.info().seats.start(), game.info().seats.end());
                let seats = match most {
                    1 => "on your own".to_owned(),
                    _ if least == most => format!("{most} seats"),
                    _ if tile.width < 14 => format!("{least}–{most} seats"),
                    _ => format!("{least} to {most} seats"),
                };
                canvas.text_centred(record, Ink::Plain, &seats);
            }
        }
        canvas.on_click(tile, self.hit(Item::Game(game)));
    }
}

fn paint_masthead(canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
    let title = if canvas.has_blocks() { "CARDTABLE" } else { "C A R D T A B L E" };
    canvas.headline(area, Paint::Accent, title);
    let side = (area.width - canvas.headline_width(title).unwrap_or(20)) / 2;
    let middle = Rect { width: side, ..centred(area, area.width, 1) };
    if canvas.has_blocks() {
        canvas.text_centred(middle, Ink::Plain, text!("♠  ♥  ♣  ♦"));
    }
    let name = cut(own_name(&context.preferences.settings), side.saturating_sub(8));
    let corner = Rect { x: area.right() - side, ..middle };
    let badge = Line::new(Ink::Strong, name).marked(Ink::Seat(0), "●").on_click(Hit::Key('n'.into()));
    canvas.line_centred(corner, &badge);
}
