use std::fmt;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Serialize, Serializer};

pub const MAX_SEATS: usize = 10;

/// A place at the table, counted clockwise from 0.
///
/// ```
/// # use cardtable::{Deal, games::sevens::Sevens};
/// assert!(Deal::<Sevens>::new(3, 1)?.seats().map(|seat| seat.index()).eq(0..3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u8);

impl Seat {
    /// Its number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[doc(hidden)]
    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    #[doc(hidden)]
    pub fn all(seats: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..seats).map(Self::new)
    }

    #[doc(hidden)]
    pub const fn left(self, seats: usize) -> Self {
        if self.index() + 1 >= seats { Self(0) } else { Self(self.0 + 1) }
    }

    /// Every seat once, from this one's left round to itself.
    #[doc(hidden)]
    pub fn round(self, seats: usize) -> impl Iterator<Item = Self> + Clone {
        (self.index() + 1..seats).chain(0..=self.index()).map(Self::new)
    }

    /// How many steps clockwise the other seat is.
    #[doc(hidden)]
    pub const fn steps_to(self, other: Self, seats: usize) -> usize {
        if other.0 >= self.0 { other.index() - self.index() } else { other.index() + seats - self.index() }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u16);

impl SeatSet {
    pub const EMPTY: Self = Self(0);

    pub const fn all(seats: usize) -> Self {
        Self((1 << seats) - 1)
    }

    pub const fn of(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let seat = (bits != 0).then(|| Seat(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            seat
        })
    }

    pub fn first(self) -> Option<Seat> {
        self.iter().next()
    }

    /// The first member to the left of `seat`, which is `seat` itself only if it is alone.
    pub fn after(self, seat: Seat) -> Option<Seat> {
        Self(self.0 >> (seat.0 + 1) << (seat.0 + 1)).first().or(self.first())
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A value for each seat, inline, so that a whole state copies without allocating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSeat<T> {
    values: [T; MAX_SEATS],
    seats: u8,
}

impl<T: Copy + Default> PerSeat<T> {
    pub fn from_fn(seats: usize, mut value: impl FnMut(Seat) -> T) -> Self {
        let mut all = Self { values: [T::default(); MAX_SEATS], seats: seats as u8 };
        Seat::all(seats).for_each(|seat| all[seat] = value(seat));
        all
    }

    pub fn filled(seats: usize, value: T) -> Self {
        Self::from_fn(seats, |_| value)
    }

    pub fn from_slice(values: &[T]) -> Option<Self> {
        (values.len() <= MAX_SEATS).then(|| Self::from_fn(values.len(), |seat| values[seat.index()]))
    }

    pub fn seats_where(&self, test: impl Fn(T) -> bool) -> SeatSet {
        Seat::all(self.len()).filter(|&seat| test(self[seat])).collect()
    }

    /// The seats tied for the greatest value.
    pub fn best(&self) -> SeatSet
    where
        T: Ord,
    {
        let top = self.iter().copied().max();
        self.seats_where(|value| Some(value) == top)
    }
}

impl<T> Deref for PerSeat<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.values[..self.seats as usize]
    }
}

impl<T> DerefMut for PerSeat<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.seats as usize]
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: Serialize> Serialize for PerSeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
