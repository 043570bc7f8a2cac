mod controls;
mod diagram;
mod draw;
mod panel;

use super::BigTwo;
use controls::BigTwoControls;
use engine::Working;
use felt::{Diagram, Felt, Room, Screen, Section};

type Scene<'a> = table::SceneOf<'a, BigTwo>;

const LARGEST_PLAY: usize = 5;

impl Screen for BigTwo {
    type Controls = BigTwoControls;

    fn felt(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        draw::lay_out(controls, scene, room)
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        Some(working.as_type::<super::bots::working::GreedyWorking>()?)
    }

    fn panel(controls: &BigTwoControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area, controls.shows_played)
    }
}
