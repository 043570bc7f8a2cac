use super::{Move, TriPeaks, View, shape::Places};
use crate::{
    screen::{Panel, Request, Screen},
    table,
    text::signed,
    ui::{Canvas, CardLook, CardSize, Hit, Ink, Key, KeyMap, Line, Rect, centred},
};

type Scene<'a> = table::Scene<'a, TriPeaks>;

/// The spot of the stock, past those of the places.
const STOCK: usize = 64;

#[derive(Default)]
pub struct TriPeaksControls {
    cursor: Option<Move>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Play,
    Draw,
    CanItBeWon,
}

/// The legal moves from left to right, with the draw last.
fn stops(view: &View<'_>) -> Vec<Move> {
    let mut stops: Vec<Move> = super::moves::legal(view).collect();
    stops
        .sort_by_key(|stop| if let Move::Take(place) = stop { view.shape().places[*place].column } else { usize::MAX });
    stops
}

impl Screen for TriPeaks {
    type Controls = TriPeaksControls;

    fn felt(controls: &TriPeaksControls, scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
        let size = CardSize::for_felt(felt);
        let marked = controls.cursor.filter(|_| scene.is_acting()).or(scene.intent);
        let rows = scene.view.shape().rows as u16;
        // Under the peaks go the cursor, the stock and its caption.
        let below = size.height + 3;
        let drop = ((felt.height - 1 - below - size.height) / (rows - 1)).min(size.height);
        let area = centred(felt, felt.width, drop * (rows - 1) + size.height + below + 1);
        draw_peaks(&scene.view, canvas, area, size, drop, marked);
        draw_piles(
            &scene.view,
            canvas,
            Rect { y: area.bottom() - size.height - 2, height: size.height + 2, ..area },
            size,
            marked,
        );
    }

    fn panel(_: &TriPeaksControls, scene: &Scene<'_>, _: Rect) -> Panel {
        let (view, player) = (&scene.view, scene.player(scene.viewer()));
        let mut lines = vec![
            Line::new(Ink::Strong, "Points").right(signed(view.position().score.into())),
            Line::plain("Streak").right(view.position().streak.to_string()),
            Line::plain("Cards left").right(view.left().count_ones().to_string()),
        ];
        lines.extend(
            (scene.rules.rounds.0 > 1)
                .then(|| Line::plain("Earlier deals").right(signed(scene.standing.totals[scene.viewer()]))),
        );
        let plate = scene.plate(scene.viewer(), Vec::new());
        lines.push(if player.sees_everything::<TriPeaks>() {
            Line::new(Ink::Bad, "This bot sees every card")
        } else {
            Line::faint(plate.strategy)
        });
        lines.extend(scene.rules.winnable.then(|| Line::new(Ink::Good, "Dealt to be winnable.")));
        Panel { title: "Score".into(), lines }
    }

    fn panel_rows(_: u16) -> u16 {
        6
    }
}

impl crate::screen::Controls<TriPeaks> for TriPeaksControls {
    type Action = Action;

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.cursor = stops(&scene.view).first().copied();
    }

    fn select(&mut self, _: &Scene<'_>, choice: Move) {
        self.cursor = Some(choice);
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move");
            keys.bind(Key::Enter, Action::Play, if self.cursor == Some(Move::Draw) { "draw" } else { "take" });
            keys.bind('d', Action::Draw, "draw");
        }
        if scene.is_seated() && scene.view.left() != 0 {
            keys.bind('c', Action::CanItBeWon, "can I win?");
        }
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Request<TriPeaks> {
        match action {
            Action::Play => self.cursor.map_or(Request::Nothing, Request::Play),
            Action::Draw => Request::Play(Move::Draw),
            Action::CanItBeWon => Request::AskSolver,
            Action::Step(direction) => {
                let stops = stops(&scene.view);
                let at = stops.iter().position(|&stop| Some(stop) == self.cursor);
                self.cursor = at.map(|at| stops[(at as isize + direction).rem_euclid(stops.len() as isize) as usize]);
                Request::Nothing
            }
        }
    }

    fn click_again(&mut self, scene: &Scene<'_>, spot: usize) -> Request<TriPeaks> {
        self.click(scene, spot)
    }

    fn click(&mut self, _: &Scene<'_>, spot: usize) -> Request<TriPeaks> {
        Request::Play(if spot == STOCK { Move::Draw } else { Move::Take(spot) })
    }
}

fn draw_peaks(view: &View<'_>, canvas: &mut Canvas<'_>, area: Rect, size: CardSize, drop: u16, marked: Option<Move>) {
    let across = view.shape().width() as u16;
    let step = (size.width + 1).min((area.width - 1) / across);
    let size = CardSize { width: size.width.min(step), ..size };
    let left = centred(area, (across - 1) * step + size.width, 1).x;
    let is_in = |places: Places, place: usize| places >> place & 1 == 1;
    let mut cursor = None;
    for (place, spot) in view.shape().places.iter().enumerate().filter(|&(place, _)| is_in(view.left(), place)) {
        let at = size.at(left + spot.column as u16 * step / 2, area.y + spot.row as u16 * drop);
        let is_marked = marked == Some(Move::Take(place));
        match view.card(place) {
            Some(card) if is_in(view.takeable(), place) => canvas.card(at, card, CardLook::lit_if(is_marked)),
            Some(card) => canvas.card(at, card, CardLook::Dim),
            None => canvas.card_back(at),
        }
        canvas.on_click(at, Hit::Spot(place));
        cursor = cursor.or(is_marked.then_some(at));
    }
    cursor.into_iter().for_each(|at| canvas.put(at.x + at.width / 2, at.bottom(), Ink::Accent, "▲"));
}

fn draw_piles(view: &View<'_>, canvas: &mut Canvas<'_>, area: Rect, size: CardSize, marked: Option<Move>) {
    let middle = area.x + area.width / 2;
    let (stock, waste) = (size.at(middle - size.width - 2, area.y), size.at(middle + 2, area.y));
    match (view.stock().and_then(<[_]>::first), view.stock_size()) {
        (_, 0) => canvas.card_slot(stock),
        (Some(&next), _) => canvas.card(stock, next, CardLook::Dim),
        (None, _) => canvas.card_back(stock),
    }
    canvas.on_click(stock, Hit::Spot(STOCK));
    canvas.card(waste, view.waste(), CardLook::Plain);
    let caption = Rect::new(area.x, stock.y + size.height / 2, stock.x - area.x - 1, 1);
    let pointer = if marked == Some(Move::Draw) { " ▸" } else { "  " };
    canvas.text_right(
        caption,
        if marked == Some(Move::Draw) { Ink::Accent } else { Ink::Plain },
        &format!("stock {}{pointer}", view.stock_size()),
    );
    canvas.put(waste.right() + 3, caption.y, Ink::Plain, "waste");
    if let Some(stock) = view.stock().filter(|stock| !stock.is_empty()) {
        let strip = centred(Rect { y: area.bottom() - 2, height: 2, ..area }, stock.len() as u16, 2);
        canvas.card_strip(strip.x, strip.y, stock.iter().map(|&card| (card, CardLook::Dim)));
        canvas.text_right(
            Rect { x: area.x, width: strip.x - area.x, ..strip },
            Ink::Plain,
            if strip.x - area.x > 5 { "next " } else { "" },
        );
    }
}
