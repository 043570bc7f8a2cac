mod controls;
mod felt;
mod panel;

use controls::BigTwoControls;

use super::BigTwo;
use crate::{
    screen::{Room, Screen, Section},
    table,
    ui::Felt,
};

type Scene<'a> = table::Scene<'a, BigTwo>;

impl Screen for BigTwo {
    type Controls = BigTwoControls;

    const PANEL_ROWS: u16 = 10;

    fn felt(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        felt::lay_out(controls, scene, room)
    }

    fn panel(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area, controls.shows_played)
    }
}
