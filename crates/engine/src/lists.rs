//! Helpers for short lists, such as the seats, a hand or a menu.

use std::cmp::Ordering;

/// A stable insertion sort. The standard sort is compiled afresh for each comparison and each game, and for lists
/// of a few dozen items that was a tenth of the program.
pub trait SortFew<T> {
    fn sort_few_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn sort_few_by_key<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        self.sort_few_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> SortFew<T> for [T] {
    fn sort_few_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for next in 1..self.len() {
            let mut place = next;
            while place > 0 && compare(&self[place - 1], &self[place]).is_gt() {
                self.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}

/// The place so many steps on in a list of this length, round the ends. The list must not be empty.
pub fn step_round(place: usize, steps: isize, len: usize) -> usize {
    (place as isize + steps).rem_euclid(len as isize) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Dice;

    #[test]
    fn it_sorts_as_the_standard_sort_does() {
        let mut dice = Dice::new(1);
        for len in 0..40 {
            let mut own: Vec<(u64, usize)> = (0..len).map(|place| (dice.below(6), place)).collect();
            let mut standard = own.clone();
            own.sort_few_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(own, standard);
        }
    }

    #[test]
    fn a_step_goes_round_both_ends() {
        assert_eq!([step_round(2, 1, 3), step_round(0, -1, 3), step_round(1, 1, 3)], [0, 2, 2]);
    }
}
