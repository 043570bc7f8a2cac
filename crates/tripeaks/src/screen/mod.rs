mod controls;
mod draw;
mod panel;
mod piles;
mod search_diagram;
mod tableau;

use super::TriPeaks;
use super::bots::greedy_working::GreedyWorking;
use super::bots::search_working::SearchWorking;
use controls::TriPeaksControls;
use engine::Working;
use felt::{Diagram, Felt, Room, Screen, Section};

type Scene<'a> = table::SceneOf<'a, TriPeaks>;

impl Screen for TriPeaks {
    type Controls = TriPeaksControls;

    fn felt(controls: &TriPeaksControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        draw::lay_out(controls, scene, room.area)
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        match working.as_type::<SearchWorking>() {
            Some(search) => Some(search),
            None => Some(working.as_type::<GreedyWorking>()?),
        }
    }

    fn panel(_: &TriPeaksControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area)
    }
}
