mod boards;
mod controls;
mod diagram;
mod draw;
mod grid;
mod panel;
mod trick;

use controls::TrufControls;
use engine::Working;
use felt::Diagram;
use felt::Felt;
use felt::Interlude;
use felt::Room;
use felt::Screen;
use felt::Section;
use trick::Moment;

use super::Truf;
use super::events::Event;

type Scene<'a> = table::SceneOf<'a, Truf>;

/// How long a whole trick lies with its trumps face down, and then face up, before it is gathered.
const FACE_DOWN_BEATS: f32 = 0.3;
const FACE_UP_BEATS: f32 = 1.0;

impl Screen for Truf {
    type Controls = TrufControls;

    fn felt(controls: &TrufControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        let moment = match scene.view.last_taker() {
            Some(_) if controls.shows_last_trick => Moment::Recalled,
            Some(_) if scene.view.suit_led().is_none() => Moment::Gathered,
            _ => Moment::InPlay,
        };
        draw::lay_out(controls, scene, room, moment)
    }

    fn interludes(controls: &TrufControls, scene: &Scene<'_>, room: Room<'_>, events: &[Event]) -> Vec<Interlude> {
        let Some(&Event::TrickWon { seat, .. }) = events.last() else { return Vec::new() };
        let interlude = |moment, beats, caption| Interlude {
            felt: draw::lay_out(controls, scene, room, moment),
            beats,
            caption: Some(caption),
        };
        let mut interludes = Vec::new();
        if trick::last(scene).iter().any(|&(_, card)| trick::is_played_face_down(scene, card)) {
            interludes.push(interlude(Moment::Complete, FACE_DOWN_BEATS, "The trumps are turned up.".into()));
        }
        interludes.push(interlude(Moment::TurnedUp, FACE_UP_BEATS, format!("{} the trick.", scene.says(seat, "take"))));
        interludes
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram> {
        Some(working.as_type::<super::bots::working::GreedyWorking>()?)
    }

    fn panel(_: &TrufControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        panel::sections(scene, room.area)
    }
}
