use crate::ui::Margin;

use super::{Entry, Item, List, Lobby, Question};
use crate::{
    cards::CardSet,
    screen::Context,
    store::Tally,
    text::{count, grouped},
    ui::{
        Canvas, CardLook, CardSize, Field, Frame, Hit, Ink, Key, KeyMap, Line, Paint, Reader, Rect, centred, wrapped,
    },
};

impl List {
    fn title(self) -> &'static str {
        match self {
            Self::Setups => "Setups",
            Self::Saved => "Saved tables",
            Self::Finished => "Finished tables",
        }
    }

    fn about(self) -> &'static str {
        match self {
            Self::Setups => {
                "Ready-made tables, house rules and worked examples of each bot, with your own and any in ./saves."
            }
            Self::Saved => "Every table that you sit at is saved after each move.",
            Self::Finished => "Matches that are over, to replay.",
        }
    }
}

fn ago(age: std::time::Duration) -> String {
    match age.as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

impl Lobby {
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        let title = self.list.map_or("cardtable · lobby".into(), |(list, _)| format!("cardtable · {}", list.title()));
        frame.title(canvas, &[title], context.services.store.warning().as_deref(), &[('?'.into(), "? help")]);
        let [menu, felt] = frame.split_for_menu();
        self.paint_menu(canvas, menu, context);
        self.paint_details(canvas, felt);
        match &self.question {
            None => frame.footer(canvas, self.prompt(), &self.keys()),
            Some(Question::Path(field)) => frame.footer(canvas, field.line(), &Field::keys("open")),
            Some(Question::NewName(_, field)) => frame.footer(canvas, field.line(), &Field::keys("rename")),
            Some(Question::Delete(path)) => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                frame.footer(canvas, Line::heading(format!("Delete \"{name}\" for good?")), &KeyMap::yes_or_no());
            }
            Some(Question::Help(reader)) => {
                reader.draw(canvas, frame.body);
                frame.footer(canvas, Line::default(), &Reader::keys());
            }
        }
    }

    fn tally(&self, game: &str) -> Option<&Tally> {
        self.catalog.tallies.as_ref().ok()?.get(game)
    }

    fn prompt(&self) -> Line {
        let damaged = self.catalog.tables.iter().find(|entry| entry.summary.is_err());
        match (&self.complaint, damaged) {
            (Some(complaint), _) => Line::new(Ink::Bad, complaint),
            _ if self.reading.is_some() && self.catalog.setups.is_empty() => Line::heading("Reading your tables…"),
            _ if let Err(cause) = &self.catalog.tallies => {
                Line::new(Ink::Bad, format!("The record is damaged, and is left as it is: {cause}"))
            }
            (_, Some(entry)) if self.list.is_none() => Line::new(
                Ink::Bad,
                format!("The save {} is damaged, and is left as it is. See Saved tables.", entry.name),
            ),
            _ if matches!(self.item(), Some(Item::Continue(_))) => {
                Line::heading("Go on where you left off, or choose a game.")
            }
            _ if self.items().is_empty() => Line::heading("There are none yet."),
            _ => Line::heading(if self.list.is_some() { "Choose a table." } else { "Choose a game." }),
        }
    }

    fn label(&self, item: Item<'_>, context: &Context) -> Line {
        match item {
            Item::Continue(entry) => Line::plain("Continue").right(
                entry.summary.as_ref().map_or(String::new(), |it| format!("{}, {}", it.game.info().title, it.progress)),
            ),
            Item::Game(id) => Line::plain(id.info().title).right(match self.tally(id.info().key) {
                Some(tally) if tally.won_with_help > 0 => {
                    format!("{} played, {}+{} won", grouped(tally.played), tally.won, tally.won_with_help)
                }
                Some(tally) if tally.played > 0 => {
                    format!("{} played, {} won", grouped(tally.played), grouped(tally.won))
                }
                _ if id.info().usual_seats == 1 => "on your own".into(),
                _ if id.info().seats.start() == id.info().seats.end() => count(id.info().usual_seats, "seat"),
                _ => format!("{} to {} seats", id.info().seats.start(), id.info().seats.end()),
            }),
            Item::List(list) if self.catalog.setups.is_empty() => Line::plain(list.title()).right("reading…"),
            Item::List(list) => Line::plain(list.title()).right(self.entries(list).count().to_string()),
            Item::OpenFile => Line::plain("Open a file…"),
            Item::Theme => Line::plain("Theme").right(&context.preferences.settings.theme),
            Item::Ascii => Line::plain("ASCII only").right(if context.look.is_ascii { "on" } else { "off" }),
            Item::Entry(Entry { name, summary: Err(_), .. }) => Line::new(Ink::Bad, name).right("damaged"),
            Item::Entry(Entry { name, summary: Ok(summary), written: Some(age), .. }) => {
                Line::plain(name).right(format!("{}, {}", summary.progress, ago(age.elapsed().unwrap_or_default())))
            }
            Item::Entry(Entry { name, summary: Ok(summary), .. }) => Line::plain(name).right(summary.game.info().title),
        }
    }

    fn paint_menu(&self, canvas: &mut Canvas<'_>, menu: Rect, context: &Context) {
        canvas.fill(menu, Paint::Panel);
        let group = |item: &Item<'_>| match item {
            Item::Continue(_) | Item::Entry(_) => "",
            Item::Game(_) => "Games",
            Item::List(_) | Item::OpenFile => "Tables",
            Item::Theme | Item::Ascii => "Looks",
        };
        let mut rows: Vec<(Option<usize>, Line)> = Vec::new();
        let mut last_group = "";
        for (index, item) in self.items().into_iter().enumerate() {
            if group(&item) != last_group {
                last_group = group(&item);
                rows.extend((index > 0).then(|| (None, Line::default())));
                rows.push((None, Line::heading(last_group)));
            }
            rows.push((Some(index), self.label(item, context)));
        }
        let area = menu.inner(Margin::new(1, 1));
        canvas.menu(area, &rows, self.row);
    }

    fn paint_details(&self, canvas: &mut Canvas<'_>, felt: Rect) {
        canvas.fill(felt, Paint::Cloth);
        let size = CardSize::SMALL;
        let area = centred(felt, felt.width.min(64) - 4, felt.height.min(26 + size.height) - 2);
        let emblem = if let Some(Item::Game(id)) = self.item() { id.listing().emblem } else { "As Ah Ac Ad" };
        let cards: Vec<_> =
            crate::cards::words(emblem).filter_map(|card| card.parse::<CardSet>().ok()?.single()).collect();
        for (at, card) in size.row(area, cards.len(), 6).into_iter().zip(cards) {
            canvas.card(at, crate::ui::CardArt::new(Some(card), CardLook::Plain));
        }
        let text = Rect { y: area.y + size.height + 1, height: area.height - size.height - 1, ..area };
        canvas.lines(text, &wrapped(self.item().map(|item| self.details(item)).unwrap_or_default(), text.width));
        if let Some(Item::Game(_) | Item::Entry(_) | Item::Continue(_)) = self.item() {
            let buttons = [("Play".into(), true, Hit::Key(Key::Enter)), ("Watch".into(), false, Hit::Key('w'.into()))];
            canvas.buttons(Rect { y: area.bottom() - 1, height: 1, ..area }, &buttons);
        }
    }

    fn details(&self, item: Item<'_>) -> Vec<Line> {
        let described = |title: &str, about: &str| vec![Line::heading(title), Line::plain(about), Line::default()];
        match item {
            Item::Game(id) => {
                let Tally { played, won, won_with_help } = self.tally(id.info().key).copied().unwrap_or_default();
                let record = [("Deals played", played), ("Won", won), ("Won with a hint or undo", won_with_help)];
                [
                    described(id.info().title, id.listing().blurb),
                    record.map(|(label, deals)| Line::plain(label).right(grouped(deals))).into(),
                ]
                .concat()
            }
            Item::List(list) => described(list.title(), list.about()),
            Item::OpenFile => described("Open a file", "Any table file, arena log or poker hand history, by its path."),
            Item::Theme => described("Theme", "Green felt, four-colour suits, light, or no colour at all."),
            Item::Ascii => described("ASCII only", "For a terminal or a font that lacks the suits and the box lines."),
            Item::Continue(entry) | Item::Entry(entry) => match &entry.summary {
                Err(cause) => described(&entry.name, &format!("This file is damaged, and is left as it is: {cause}")),
                Ok(summary) => {
                    let about = if summary.about.is_empty() {
                        format!("{}, {}.", summary.game.info().title, summary.progress)
                    } else {
                        summary.about.clone()
                    };
                    let mut lines =
                        described(if summary.title.is_empty() { &entry.name } else { &summary.title }, &about);
                    lines.extend(
                        summary
                            .seats
                            .iter()
                            .map(|[name, player, total]| Line::plain(format!("{name} · {player}")).right(total)),
                    );
                    lines
                }
            },
        }
    }
}
