//! Every set of cards that can have been taken from a shape, and the steps between them. It depends on no deal, so
//! it is built once.

use std::ops::Range;
use std::sync::OnceLock;

use crate::shape::{Places, Shape, each};

/// The steps from one layer to the next that take one place, as the sets at each end. They are counted from the start
/// of their layers, and no shape has a layer too large for 16 bits.
pub struct Steps {
    pub place: usize,
    pub from: Vec<u16>,
    pub to: Vec<u16>,
}

pub struct Lattice {
    /// The places taken in each set. Sets are numbered by how many those are, and then in ascending order.
    pub taken: Vec<Places>,
    pub uncovered: Vec<Places>,
    /// The numbers of the sets with so many places taken.
    pub layers: Vec<Range<usize>>,
    /// By the layer that they leave.
    pub steps: Vec<Vec<Steps>>,
    children: OnceLock<Children>,
}

/// The same steps by the set that they leave, for a search that follows them one at a time.
pub struct Children {
    starts: Vec<u32>,
    sets: Vec<u32>,
}

impl Lattice {
    pub fn of(shape: &Shape) -> &'static Self {
        static LATTICES: [[OnceLock<Lattice>; 6]; 5] = [const { [const { OnceLock::new() }; 6] }; 5];
        LATTICES[shape.peaks][shape.rows].get_or_init(|| Self::new(shape))
    }

    /// No set is looked up. Each is made once, from the set without its lowest place, which keeps a layer in order.
    /// Taking one place keeps that order too, so the sets that can take it pair off with those that may just have.
    fn new(shape: &Shape) -> Self {
        let mut taken: Vec<Places> = vec![0];
        let mut uncovered = vec![shape.uncovered(shape.all())];
        // For each set, the places that may have been taken last.
        let mut latest: Vec<Places> = vec![0];
        let (mut layers, mut steps) = (Vec::new(), Vec::new());
        let mut layer = 0..1;
        for _ in 0..shape.len() {
            let mut leaving: Vec<Steps> =
                (0..shape.len()).map(|place| Steps { place, from: Vec::new(), to: Vec::new() }).collect();
            for set in layer.clone() {
                for place in each(uncovered[set]) {
                    leaving[place].from.push((set - layer.start) as u16);
                }
                for place in each(uncovered[set] & taken[set].wrapping_sub(1) & !taken[set]) {
                    let could_be_latest = latest[set] & !shape.places[place].covered_by | 1 << place;
                    for last in each(could_be_latest) {
                        leaving[last].to.push((taken.len() - layer.end) as u16);
                    }
                    latest.push(could_be_latest);
                    uncovered.push(uncovered[set] & !(1 << place) | shape.freed_by(place, !taken[set]));
                    taken.push(taken[set] | 1 << place);
                }
            }
            leaving.retain(|steps| !steps.from.is_empty());
            for steps in &mut leaving {
                steps.from.shrink_to_fit();
                steps.to.shrink_to_fit();
            }
            steps.push(leaving);
            let next = layer.end..taken.len();
            layers.push(std::mem::replace(&mut layer, next));
        }
        layers.push(layer);
        Self { taken, uncovered, layers, steps, children: OnceLock::new() }
    }

    pub fn number_of(&self, taken: Places) -> usize {
        let layer = &self.layers[taken.count_ones() as usize];
        layer.start + self.taken[layer.clone()].partition_point(|&other| other < taken)
    }

    /// `all` has an item for each set. Returns this layer's items and the next layer's.
    pub fn two_layers<'a, T>(&self, all: &'a mut [T], layer: usize) -> (&'a mut [T], &'a mut [T]) {
        all[self.layers[layer].start..self.layers[layer + 1].end].split_at_mut(self.layers[layer].len())
    }

    /// Its place, and the numbers of the sets at its ends.
    fn each_step(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let grouped =
            self.steps.iter().zip(&self.layers).flat_map(|(all, layer)| all.iter().map(move |it| (it, layer)));
        grouped.flat_map(|(steps, layer)| {
            let ends = steps.from.iter().zip(&steps.to);
            ends.map(|(&from, &to)| (steps.place, layer.start + usize::from(from), layer.end + usize::from(to)))
        })
    }

    pub fn children(&self) -> &Children {
        self.children.get_or_init(|| {
            let mut total = 0;
            let mut starts = Vec::with_capacity(self.uncovered.len());
            for uncovered in &self.uncovered {
                starts.push(total);
                total += uncovered.count_ones();
            }
            let mut children = Children { starts, sets: vec![0; total as usize] };
            for (place, from, to) in self.each_step() {
                let slot = children.slot(self, from, place);
                children.sets[slot] = to as u32;
            }
            children
        })
    }
}

impl Children {
    fn slot(&self, lattice: &Lattice, set: usize, place: usize) -> usize {
        self.starts[set] as usize + (lattice.uncovered[set] & ((1 << place) - 1)).count_ones() as usize
    }

    pub fn after(&self, lattice: &Lattice, set: usize, place: usize) -> usize {
        self.sets[self.slot(lattice, set, place)] as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::MOST_PLACES;

    #[test]
    fn the_standard_shape_has_22_932_sets() {
        assert_eq!(Lattice::of(Shape::of(3, 4)).taken.len(), 22_932);
    }

    #[test]
    fn in_every_shape_each_step_takes_its_place() {
        let shapes = (1..=4).flat_map(|peaks| (2..=5).map(move |rows| Shape::of(peaks, rows)));
        for lattice in shapes.filter(|shape| shape.len() <= MOST_PLACES).map(Lattice::of) {
            assert!(lattice.each_step().all(|(place, from, to)| lattice.taken[from] ^ lattice.taken[to] == 1 << place));
        }
    }
}
