//! A key map as buttons, for a narrow terminal: a bar of the main ones, and a sheet of them all.

use super::keys::{Binding, Legend, Touch};
use super::{Canvas, Hit, Ink, Key, Line, Paint, Rect, width, wrapped};
use engine::text;
use engine::text::Text;

/// The fewest columns and rows that a finger can be sure to hit.
pub const FINGER: (u16, u16) = (4, 2);
const MORE: &str = "More";
const MOST_PADDING: u16 = 8;

/// What a tap on More means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AllKeys;

#[derive(Clone)]
struct Button {
    label: Text,
    key: Key,
}

impl Button {
    fn width(&self) -> u16 {
        (width(&self.label) + 2).max(FINGER.0)
    }
}

fn across(buttons: &[Button]) -> u16 {
    buttons.iter().map(|button| button.width() + 1).sum()
}

/// A button for each of a binding's keys. Where there are several, `is_named` says which have the words beside the key.
fn buttons(binding: &Binding, words: &Text, is_named: impl Fn(usize) -> bool) -> Vec<Button> {
    let button = |(index, &key): (usize, &Key)| {
        let label = match binding.keys.len() {
            1 => words.capitalised(),
            _ if is_named(index) && !words.is_empty() => text!("{} {words}", key.label()),
            _ => key.label().into(),
        };
        Button { label, key }
    };
    binding.keys.iter().enumerate().map(button).collect()
}

impl Legend {
    /// Enter's button, and then as many others as fit.
    pub fn draw_bar(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut wanted = Vec::from_iter(self.0.iter().filter(|binding| binding.touch() == Touch::Bar));
        wanted.sort_by_key(|binding| binding.keys != [Key::Enter]);
        let has_more = self.0.iter().filter(|binding| binding.touch() != Touch::None).count() > wanted.len().min(2);
        let more = Rect { x: area.right() - width(MORE) - 2, width: width(MORE) + 2, ..area };
        let room = if has_more { area.width - more.width } else { area.width + 1 };
        let mut shown: Vec<Button> = Vec::new();
        for binding in wanted {
            let words = binding.short.as_ref().unwrap_or(&binding.text);
            let wordings = [true, false].map(|has_words| buttons(binding, words, |index| has_words && index == 1));
            let Some(next) = wordings.into_iter().find(|next| across(&shown) + across(next) <= room) else { break };
            if !shown.iter().any(|button| button.label == next[0].label) {
                shown.extend(next);
            }
        }
        let padding = ((room - across(&shown)) / shown.len().max(1) as u16).min(MOST_PADDING);
        let mut x = area.x;
        for button in shown {
            let place = Rect { x, width: button.width() + padding, ..area };
            canvas.button(place, button.label, button.key == Key::Enter, Hit::Key(button.key));
            x = place.right() + 1;
        }
        if has_more {
            canvas.button(more, MORE, false, Hit::of(AllKeys));
        }
    }

    /// From the bottom of the area up, where the thumb is.
    pub fn draw_sheet(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut all = Vec::new();
        for binding in self.0.iter().filter(|binding| binding.touch() != Touch::None) {
            let short = binding.short.as_ref().filter(|short| !short.is_empty());
            all.extend(buttons(binding, short.unwrap_or(&binding.text), |_| true));
        }
        let columns = all.len().div_ceil(usize::from(area.height / FINGER.1)).max(2);
        let rows = all.len().div_ceil(columns) as u16;
        let top = area.bottom() - rows * FINGER.1;
        canvas.fill(Rect { y: top, ..area }.intersection(area), Paint::Bar);
        canvas.on_click(area, Hit::of(AllKeys));
        let across = (area.width + 1) / columns as u16;
        for (index, button) in all.into_iter().enumerate() {
            // The first are the most used, and stay in sight above a keyboard.
            let (row, column) = (rows - 1 - (index / columns) as u16, (index % columns) as u16);
            let place = Rect::new(area.x + column * across, top + row * FINGER.1, across - 1, FINGER.1);
            canvas.fill(place, if row % 2 == 0 { Paint::Button } else { Paint::Plate });
            let mark = Line::plain(button.label).marked(Ink::Info, "·");
            canvas.lines(place, &wrapped([mark], place.width));
            canvas.on_click(place, Hit::Key(button.key));
        }
    }
}
