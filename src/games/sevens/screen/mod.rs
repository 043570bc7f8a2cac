mod controls;
mod diagram;
mod felt;

use controls::SevensControls;

use super::{Move, Seen, Sevens, words::score_name};
use crate::{
    engine::Working,
    screen::{
        Diagram, Room, Screen, Section,
        parts::{short_name, totals},
    },
    table,
    ui::{Felt, Ink, Line},
};

type Scene<'a> = table::Scene<'a, Sevens>;

fn seen_text(seen: Seen) -> String {
    match seen {
        Seen::Move(Move::Lay(card)) => card.face(),
        Seen::Move(Move::Close(card)) => format!("×{}", card.face()),
        Seen::Move(Move::Pass) => "pass".into(),
        Seen::Closed => "closed".into(),
    }
}

impl Screen for Sevens {
    type Controls = SevensControls;

    fn felt(controls: &SevensControls, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        felt::lay_out(controls, scene, room)
    }

    fn diagram(working: &dyn Working) -> Option<&dyn Diagram<Self>> {
        Some(working.as_type::<super::bots::working::SevensWorking>()?)
    }

    fn panel(_: &SevensControls, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        let across = room.area.width;
        let mut score = totals(scene, across);
        score.extend(scene.view.pot().map(|pot| Line::faint("In the pot").right(pot.to_string())));
        let score = Section::new(score_name(scene), score);
        let latest = scene.view.moves().rev().take(room.area.height.into()).map(|(seat, seen)| {
            let ink = if matches!(seen, Seen::Move(Move::Lay(_))) { Ink::Plain } else { Ink::Faint };
            Line::new(ink, short_name(scene, seat, across - 8)).right(seen_text(seen))
        });
        let latest = Section::new("Latest moves", latest);
        // A watcher follows the moves, so where only one fits, they do.
        let has_room_for_both = Section::rows(std::slice::from_ref(&score), across) + 3 <= room.area.height;
        if has_room_for_both || scene.is_seated() { vec![score, latest] } else { vec![latest] }
    }
}
