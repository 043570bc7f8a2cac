//! Eight figures at a time, as plain arrays that the compiler makes vectors of, and how they are kept in 16 bits.
//!
//! A cell is a float with no sign, 5 bits of exponent and 11 of mantissa, so each hand has its own scale. It holds 2⁻²⁶
//! to 2⁶. Anything less, a negative regret too, becomes the least, and so no sum of cells is ever zero.

use std::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

use wide::f32x4;

/// So many hands, or so many ends of a street, are worked on at once.
pub const LANES: usize = 8;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub struct Lanes(pub [f32; LANES]);

/// Compiles the work for each kind of processor. What it calls must be inlined, or be vectorised itself.
macro_rules! vectorised {
    ($work:expr) => {
        $crate::cells::on_best_processor(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use vectorised;

#[inline(always)]
pub fn on_best_processor(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[expect(unsafe_code, reason = "AVX2 is 1.6 times as fast, and gives the same figures")]
        // SAFETY: the processor has just been found to have AVX2.
        return unsafe { with_avx2(work) };
    }
    work();
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2(work: impl FnOnce()) {
    work();
}

/// Written out, since a loop in each of hundreds of places is slow to compile.
#[inline(always)]
pub fn each_lane<T>(of: impl Fn(usize) -> T) -> [T; LANES] {
    [of(0), of(1), of(2), of(3), of(4), of(5), of(6), of(7)]
}

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub fn splat(figure: f32) -> Self {
        Self([figure; LANES])
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(each_lane(|lane| join(self.0[lane], other.0[lane])))
    }

    /// Unlike `f32::max` it is one instruction, as it gives no thought to NaN.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |one, other| if one > other { one } else { other })
    }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident $sign:tt),+) => {$(
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, |one, other| one $sign other)
            }
        }
    )+};
}

lane_by_lane!(Add add +, Sub sub -, Mul mul *, Div div /);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Lanes {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Cell([u16; LANES]);

/// What every cell starts as.
pub const LEAST: Cell = Cell([0; LANES]);
const DROPPED_BITS: i32 = 12;
/// The bits of the least float that a cell holds.
const FLOOR: i32 = (127 - 26) << 23;

#[inline(always)]
pub fn load(cell: Cell) -> Lanes {
    Lanes(each_lane(|lane| f32::from_bits(((i32::from(cell.0[lane]) << DROPPED_BITS) + FLOOR) as u32)))
}

/// What is added to a float before its last bits are dropped. It changes from round to round, so that a step which is
/// too small for a cell still counts in the long run.
#[derive(Clone, Copy)]
pub struct Rounding(i32);

impl Rounding {
    pub fn of_round(round: u32) -> Self {
        // Multiples of the golden ratio are spread evenly.
        Self((round.wrapping_mul(0x9e37_79b9) >> (32 - DROPPED_BITS)) as i32)
    }

    #[inline(always)]
    pub fn store(self, figures: Lanes) -> Cell {
        Cell(each_lane(|lane| {
            let kept = (figures.0[lane].to_bits() as i32).wrapping_add(self.0) >> DROPPED_BITS;
            (kept - (FLOOR >> DROPPED_BITS)).clamp(0, u16::MAX.into()) as u16
        }))
    }
}

/// By quarters, which every processor has instructions for.
#[inline(always)]
pub fn transposed(rows: [Lanes; LANES]) -> [Lanes; LANES] {
    let halves: [[f32x4; 2]; 8] = bytemuck::cast(rows);
    let [a, b, c, d] = f32x4::transpose([halves[0][0], halves[1][0], halves[2][0], halves[3][0]]);
    let [e, f, g, h] = f32x4::transpose([halves[4][0], halves[5][0], halves[6][0], halves[7][0]]);
    let [i, j, k, l] = f32x4::transpose([halves[0][1], halves[1][1], halves[2][1], halves[3][1]]);
    let [m, n, o, p] = f32x4::transpose([halves[4][1], halves[5][1], halves[6][1], halves[7][1]]);
    bytemuck::cast([[a, e], [b, f], [c, g], [d, h], [i, m], [j, n], [k, o], [l, p]])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_keeps_a_figure_to_a_part_in_two_thousand_and_clips_the_rest() {
        let figures = [1e-7, 0.003, 0.5, 60.0, 1e9, 0.0, -0.0, -3.0];
        let kept = load(Rounding::of_round(7).store(Lanes(figures))).0;
        assert!(kept.iter().zip(figures).take(4).all(|(kept, given)| (kept / given - 1.0).abs() < 5e-4), "{kept:?}");
        assert!((63.9..64.0).contains(&kept[4]) && kept[5..] == load(LEAST).0[..3]);
    }
}
