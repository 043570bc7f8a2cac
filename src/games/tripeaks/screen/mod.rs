mod controls;
mod felt;
mod greedy_diagram;
mod panel;
mod peaks;
mod piles;
mod search_diagram;
mod tableau;

use controls::TriPeaksControls;

use super::{
    TriPeaks,
    bots::{greedy_working::GreedyWorking, search_working::SearchWorking},
};
use crate::{
    engine::Working,
    screen::{Diagram, Room, Screen, Section},
    table,
    ui::Felt,
};

type Scene<'a> = table::Scene<'a, TriPeaks>;

impl Screen for TriPeaks {
    type Controls = TriPeaksControls;

    fn felt(controls: &TriPeaksControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        felt::lay_out(controls, scene, room.area)
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram<Self>> {
        match working.as_type::<SearchWorking>() {
            Some(search) => Some(search),
            None => Some(working.as_type::<GreedyWorking>()?),
        }
    }

    fn panel(_: &TriPeaksControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area)
    }
}
