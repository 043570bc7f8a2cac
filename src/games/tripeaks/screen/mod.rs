mod controls;
mod felt;
mod panel;
mod peaks;
mod piles;

use controls::TriPeaksControls;

use super::TriPeaks;
use crate::{
    screen::{Room, Screen, Section},
    table,
    ui::Felt,
};

type Scene<'a> = table::Scene<'a, TriPeaks>;

impl Screen for TriPeaks {
    type Controls = TriPeaksControls;

    const PANEL_ROWS: u16 = 10;

    fn felt(controls: &TriPeaksControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        felt::lay_out(controls, scene, room.area)
    }

    fn panel(_: &TriPeaksControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area)
    }
}
