//! Where the places of the peaks lie, and which cover which. Places count from the top, left to right.

use std::sync::OnceLock;

pub const MOST_PLACES: usize = 37;

/// A set of places, a bit for each.
pub type Places = u64;

pub fn contains(places: Places, place: usize) -> bool {
    places >> place & 1 == 1
}

pub fn each(mut places: Places) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize);
        places &= places.wrapping_sub(1);
        place
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub row: usize,
    /// In half cards from the left.
    pub column: usize,
    /// The two places below it, which cover it.
    pub covered_by: Places,
    /// The one or two places above it.
    pub covers: Places,
}

#[derive(Debug)]
pub struct Shape {
    pub peaks: usize,
    pub rows: usize,
    pub places: Vec<Place>,
}

impl Shape {
    pub fn of(peaks: usize, rows: usize) -> &'static Self {
        static SHAPES: [[OnceLock<Shape>; 6]; 5] = [const { [const { OnceLock::new() }; 6] }; 5];
        SHAPES[peaks][rows].get_or_init(|| Self::new(peaks, rows))
    }

    fn new(peaks: usize, rows: usize) -> Self {
        let span = rows - 1;
        let upper = (0..span).flat_map(|row| {
            (0..peaks).flat_map(move |peak| (0..=row).map(move |i| (row, 2 * (peak * span + i) + span - row)))
        });
        let spots: Vec<(usize, usize)> = upper.chain((0..=peaks * span).map(|i| (span, 2 * i))).collect();
        let touching = |row: usize, column: usize| {
            let touches = spots.iter().enumerate().filter(|(_, spot)| spot.0 == row && spot.1.abs_diff(column) == 1);
            touches.map(|(place, _)| 1 << place).sum()
        };
        let place = |&(row, column): &(usize, usize)| Place {
            row,
            column,
            covered_by: touching(row + 1, column),
            covers: touching(row.wrapping_sub(1), column),
        };
        Self { peaks, rows, places: spots.iter().map(place).collect() }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn all(&self) -> Places {
        (1 << self.len()) - 1
    }

    /// How many cards the bottom row has.
    pub fn width(&self) -> usize {
        self.peaks * (self.rows - 1) + 1
    }

    pub fn peaks_cleared(&self, left: Places) -> usize {
        self.peaks - (left & ((1 << self.peaks) - 1)).count_ones() as usize
    }

    pub fn uncovered(&self, left: Places) -> Places {
        self.free_among(left, left)
    }

    /// The places that taking this one uncovers.
    pub fn freed_by(&self, place: usize, left: Places) -> Places {
        self.free_among(self.places[place].covers, left & !(1 << place))
    }

    fn free_among(&self, places: Places, left: Places) -> Places {
        each(places).filter(|&place| self.places[place].covered_by & left == 0).map(|place| 1 << place).sum()
    }
}
