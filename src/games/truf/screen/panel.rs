use super::{Move, Scene};
use crate::{
    engine::Seat,
    games::truf::{SEATS, side},
    screen::Panel,
    ui::{Ink, Line, Rect, padded},
};

pub fn panel(scene: &Scene<'_>, room: Rect) -> Panel {
    let (view, points) = (&scene.view, scene.latest_standing().carry);
    let contract = view.contract().filter(|_| !view.is_bidding());
    let mut lines = vec![Line::faint("").right("tricks  big small")];
    for (label, seat) in [("We", scene.viewer()), ("They", scene.viewer().left(SEATS))] {
        let tricks =
            contract.map_or(String::new(), |contract| format!("{} of {}", view.tricks_won(seat), contract.needs(seat)));
        let has_enough = contract.is_some_and(|contract| view.tricks_won(seat) >= contract.needs(seat));
        let figures = format!("{tricks:>8} {:>4} {:>5}", points.big[side(seat)], points.small[side(seat)]);
        lines.push(Line::new(if has_enough { Ink::Good } else { Ink::Strong }, label).right(figures));
    }
    lines.push(Line::faint("Goal").right(format!("{:>4} {:>5}", scene.rules.big_points.0, scene.rules.small_points.0)));

    let column = room.width / SEATS as u16;
    let cells = |texts: &mut dyn Iterator<Item = String>| {
        texts.map(|text| padded(&text, column)).collect::<String>().trim_end().to_owned()
    };
    let from_dealer = Seat::all(SEATS).map(|steps| Seat::new((scene.standing.dealer.index() + steps.index()) % SEATS));
    lines.extend([Line::default(), Line::faint(cells(&mut from_dealer.map(|seat| scene.name(seat).to_owned())))]);
    let short = |call: Move| match call {
        Move::Double => "dbl".into(),
        Move::Redouble => "redbl".into(),
        _ => call.face(),
    };
    let rounds: Vec<Line> = view
        .calls()
        .chunks(SEATS)
        .map(|round| Line::plain(cells(&mut round.iter().map(|call| short(call.choice)))))
        .collect();
    let spare = usize::from(room.height).saturating_sub(lines.len());
    lines.extend_from_slice(&rounds[rounds.len().saturating_sub(spare)..]);

    if let Some(trick) = view.finished_tricks().next_back().filter(|_| usize::from(room.height) >= lines.len() + 6) {
        lines.extend([Line::default(), Line::faint("Last trick")]);
        let ink = |seat| if view.last_taker() == Some(seat) { Ink::Accent } else { Ink::Plain };
        lines.extend(
            trick.iter().map(|played| Line::new(ink(played.seat), scene.name(played.seat)).right(played.choice.face())),
        );
    }
    Panel { title: "Score".into(), lines }
}
