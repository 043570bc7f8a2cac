//! Branch and bound's steps: a position's cards, its bound as a sum, the tree around it, and the queue.

use super::tableau::Tableau;
use crate::Move;
use crate::bots::bound::{Bound, stranded};
use crate::bots::search_working::{Event, SearchWorking};
use crate::layout::Position;
use crate::shape::{Places, contains, each};
use engine::cards::faces;
use engine::search::{Counts, Search};
use engine::text;
use engine::text::{Text, count, grouped};
use felt::parts::search::SearchAt;
use felt::parts::sections::lines_left;
use felt::{CardLook, Diagram, Felt, Ink, Line, Rect, Room, Section};

/// A panel with so many rows has room for the best line, and for more of the queue.
const TALL_PANEL: u16 = 32;
const CARDS_NAMED: usize = 4;

impl SearchWorking {
    fn named(&self, places: Places) -> Text {
        let names = faces(each(places).take(CARDS_NAMED).filter_map(|place| self.cards[place]));
        names.then(if each(places).count() > CARDS_NAMED { " and more" } else { "" })
    }

    fn note(&self, position: &Position) -> Line {
        let loss = self.variant.bound.loss(&self.layout, position);
        let must_stay = count(loss.cards(), "card");
        let reason = match self.variant.bound {
            _ if position.left == 0 => return Line::heading("The peaks are cleared."),
            Bound::None => return Line::default(),
            Bound::Stuck if loss.cards() == 0 => {
                return Line::plain("Every card has a neighbour in rank left, so all might yet be taken.");
            }
            Bound::Tight if loss.cards() == 0 => {
                return Line::plain(
                    "Every card is in reach and has a neighbour of its own, so all might yet be taken.",
                );
            }
            Bound::Stuck => {
                let names = self.named(stranded(&self.layout, position));
                let covered = loss.stuck & !stranded(&self.layout, position);
                match covered {
                    0 => text!("No neighbour in rank is left for {names}. So"),
                    _ => text!(
                        "No neighbour in rank is left for {names}, and {} cannot be uncovered. So",
                        self.named(covered)
                    ),
                }
            }
            Bound::Tight if loss.stuck == 0 => "There are too few neighbours in rank to go round. So".into(),
            Bound::Tight if loss.unmatched == 0 => {
                text!("No run from the stock can reach {}. So", self.named(loss.stuck))
            }
            Bound::Tight => text!("No run can reach {}, and others lack neighbours. So", self.named(loss.stuck)),
        };
        Line::new(Ink::Strong, text!("{reason} {must_stay} must stay."))
    }

    fn sum(&self, step: usize) -> Section {
        let (position, most) = (self.position(self.focus(step)), self.most_at(step));
        if self.variant.bound == Bound::None {
            return Section::new("No bound", [Line::plain(self.best_in_words(step).capitalised())]);
        }
        let bound = self.variant.bound.at(&self.layout, &position);
        let verdict = match self.event(step) {
            Event::Ended => Line::new(Ink::Good, format!("The best line clears {most}")),
            Event::Better if bound == most => Line::new(Ink::Good, format!("It reaches its bound of {bound}")),
            _ if bound > most => Line::new(Ink::Good, format!("{bound} > best {most}: might beat it")),
            _ => Line::new(Ink::Bad, format!("{bound} <= best {most}: cannot beat it")),
        };
        let (taken, stuck) = (self.layout.cleared(&position), self.layout.shape.len() - bound);
        let sum = format!("{taken} taken + {} left − {stuck} stuck", position.left.count_ones());
        Section::new("Bound: the most it could clear", [Line::plain(sum).right(format!("= {bound}")), verdict])
    }

    fn best_line(&self, step: usize) -> Section {
        let (most, all) = (self.most_at(step), self.layout.shape.len());
        let word = |choice: Move| choice.place().map_or("↓".into(), |place| faces(self.cards[place]));
        let words = Text::join(self.tree.moves_to(self.best_at(step)).into_iter().map(word), " ");
        let share = Line::plain("clears ").bar(most as f32 / all as f32, Ink::Good).right(format!("{most} of {all}"));
        Section::new("Best line so far", [share, Line::new(Ink::Good, words)])
    }
}

impl Diagram for SearchWorking {
    fn panel_width(&self, usual: u16, whole: u16) -> u16 {
        usual.max(whole * 9 / 20)
    }

    fn felt(&self, step: usize, _: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let node = self.focus(step);
        let position = self.position(node);
        let stuck = self.variant.bound.loss(&self.layout, &position).stuck;
        let tableau = Tableau {
            shape: self.layout.shape,
            left: position.left,
            cards: &self.cards,
            waste: self.waste(node),
            stock: &self.turned(node)[1..],
            note: self.note(&position),
        };
        tableau.lay_out(room.area, |place| match place {
            _ if contains(stuck, place) => CardLook::Bad,
            _ if contains(position.uncovered, place) => CardLook::Plain,
            _ => CardLook::Dim,
        })
    }

    fn panel(&self, step: usize, _: &table::Scene<'_>, room: Rect) -> Vec<Section> {
        let (at, is_tall) = (SearchAt { search: self, step }, room.height >= TALL_PANEL);
        let Counts { expanded, cut, waiting, .. } = at.search.counts(step);
        let queue = at.queue(room.width, if is_tall { 5 } else { 4 });
        let mut sections = vec![self.sum(step), Section::new(format!("Queue: {} waiting", grouped(waiting)), queue)];
        let legend = Vec::from_iter(is_tall.then(|| at.legend()));
        // The tree keeps its height, so that what lies under it stays still.
        let kept = if is_tall { 4 + Section::rows(&[Section::new("", legend.clone())], room.width) } else { 0 };
        let tree = at.tree(room.width, lines_left(&sections, room).saturating_sub(kept));
        let title = format!("Tree: {} tried, {} cut", grouped(expanded), grouped(cut));
        sections.insert(1, Section::new(title, [tree, legend].concat()));
        sections.extend(is_tall.then(|| self.best_line(step)));
        sections
    }
}
