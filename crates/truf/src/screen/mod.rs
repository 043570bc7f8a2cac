mod controls;
mod diagram;
mod draw;
mod grid;
mod panel;

use super::Truf;
use crate::words::Event;
use controls::TrufControls;
use engine::Working;
use felt::{Diagram, Felt, Interlude, Room, Screen, Section};
use tricks::screen::Moment;

type Scene<'a> = table::SceneOf<'a, Truf>;

impl Screen for Truf {
    type Controls = TrufControls;

    fn felt(controls: &TrufControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        draw::lay_out(controls, scene, room, Moment::at_rest(&scene.view, controls.shows_last_trick))
    }

    fn interludes(controls: &TrufControls, scene: &Scene<'_>, room: Room<'_>, events: &[Event]) -> Vec<Interlude> {
        let Some(&Event::TrickWon { seat, .. }) = events.last() else { return Vec::new() };
        tricks::screen::interludes(scene, &scene.view, seat, |moment| draw::lay_out(controls, scene, room, moment))
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        Some(working.as_type::<super::bots::working::GreedyWorking>()?)
    }

    fn panel(_: &TrufControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area)
    }
}
