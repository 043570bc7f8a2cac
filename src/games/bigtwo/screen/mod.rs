mod controls;
mod diagram;
mod felt;
mod panel;

use controls::BigTwoControls;

use super::BigTwo;
use crate::{
    engine::Working,
    screen::{Diagram, Room, Screen, Section},
    table,
    ui::Felt,
};

type Scene<'a> = table::Scene<'a, BigTwo>;

const LARGEST_PLAY: usize = 5;

impl Screen for BigTwo {
    type Controls = BigTwoControls;

    fn felt(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        felt::lay_out(controls, scene, room)
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram<Self>> {
        Some(working.as_type::<super::bots::working::GreedyWorking>()?)
    }

    fn panel(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area, controls.shows_played)
    }
}
