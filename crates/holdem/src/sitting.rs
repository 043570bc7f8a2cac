//! How the seats finish over the hands of a match.

use super::words::stack;
use super::{Chips, Holdem};
use engine::{PerSeat, Seat};
use table::SceneOf;

/// How many hands the seat was dealt, and its stack before the last of them. With no rebuys, a seat that is out stays
/// out, so its last hand is found by halving.
fn lasted(scene: &SceneOf<'_, Holdem>, seat: Seat) -> (usize, Chips) {
    let stack_before = |hand: usize| scene.view_of(hand).setup().stacks[seat];
    let (mut dealt, mut not_dealt) = (0, scene.cursor().deal + 1);
    while dealt < not_dealt {
        let middle = dealt.midpoint(not_dealt);
        if stack_before(middle) > 0 {
            dealt = middle + 1;
        } else {
            not_dealt = middle;
        }
    }
    (dealt, dealt.checked_sub(1).map_or(0, stack_before))
}

/// Each seat's finishing place, which is 1 for all who still have chips. Of two that went out in one hand, the one that
/// began it with more is placed higher.
pub fn places(scene: &SceneOf<'_, Holdem>) -> PerSeat<usize> {
    let has_chips = |seat| {
        let is_still_playing = scene.turn.is_some() && scene.view.setup().stacks[seat] > 0;
        is_still_playing || stack(scene, seat) != Some(0)
    };
    let lives =
        PerSeat::from_fn(scene.seats(), |seat| if has_chips(seat) { (usize::MAX, 0) } else { lasted(scene, seat) });
    PerSeat::from_fn(scene.seats(), |seat| 1 + lives.iter().filter(|&&other| other > lives[seat]).count())
}

/// `1st` to `10th`.
pub fn ordinal(place: usize) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}
