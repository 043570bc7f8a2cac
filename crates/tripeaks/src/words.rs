use engine::Outcome;
use engine::Seat;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::Rank;
use engine::lists::SortFew;
use engine::text::capitalised;
use engine::text::count;
use engine::text::list;
use engine::text::signed;
use table::Ending;
use table::Wording;
use table::Words;

use super::Move;
use super::TriPeaks;
use super::events::Event;
use super::shape::Places;
use super::shape::each;

type Scene<'a> = table::SceneOf<'a, TriPeaks>;

/// `a nine`, `an ace`.
fn one_of(rank: Rank) -> String {
    format!("{} {}", if matches!(rank.letter(), 'A' | '8') { "an" } else { "a" }, rank.name())
}

/// `Taking the nine of hearts turns up 1 card.`, for each of these places that is all that covers another.
fn turned_up_by(scene: &Scene<'_>, places: Places) -> Vec<String> {
    let view = &scene.view;
    let sentence = |place| {
        let freed = view.shape().freed_by(place, view.left());
        let cards = match view.cards_at(freed) {
            CardSet::EMPTY => format!("turns up {}", count(freed.count_ones() as usize, "card")),
            seen => format!("uncovers {}", scene.cards(seen)),
        };
        (freed != 0).then(|| format!("Taking {} {cards}.", scene.cards(view.card(place))))
    };
    each(places).filter_map(sentence).collect()
}

/// `2 gaps, the king of clubs, 3 face down`.
fn row_in_words(scene: &Scene<'_>, row: usize) -> String {
    let view = &scene.view;
    let in_row = each(view.shape().all()).filter(|&place| view.shape().places[place].row == row);
    let places: Vec<_> = in_row.map(|place| (view.is_taken(place), view.card(place))).collect();
    let stretch = |alike: &[(bool, Option<Card>)]| match alike[0] {
        (true, _) => count(alike.len(), "gap"),
        (_, Some(card)) => scene.card(card),
        (_, None) => format!("{} face down", alike.len()),
    };
    places.chunk_by(PartialEq::eq).map(stretch).collect::<Vec<_>>().join(", ")
}

impl Words for TriPeaks {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    fn title(scene: &Scene<'_>) -> String {
        if scene.rules.rounds.0 > 1 { scene.deal_of(scene.rules.rounds.0) } else { String::new() }
    }

    fn task(scene: &Scene<'_>) -> String {
        let view = &scene.view;
        // On a screen, spotting the card is the game. A listener cannot scan the peaks, and is told it.
        let wanted: Vec<String> = match scene.wording {
            Wording::Symbols => {
                each(view.rules().neighbours(view.waste().rank()).into()).map(Rank::from_index).map(one_of).collect()
            }
            Wording::Spoken => {
                each(view.takeable()).filter_map(|place| view.card(place)).map(|card| scene.card(card)).collect()
            }
        };
        let (turn, wanted) = (scene.your_turn(), list(wanted, "or"));
        match (view.takeable(), view.stock_size()) {
            (0, _) => format!("{turn}: nothing is next to {}, so draw.", scene.card(view.waste())),
            (_, 0) => format!("{turn}: take {wanted}. The stock is empty."),
            _ => format!("{turn}: take {wanted}, or draw."),
        }
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> String {
        match choice {
            Move::Take(place) => format!("take {}", scene.cards(scene.view.card(place))),
            Move::Draw => "draw".into(),
        }
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> String {
        let says = |verb| scene.says(scene.viewer(), verb);
        match *event {
            Event::Taken { card, streak: 1, points } => format!("{} {}, for {points}.", says("take"), scene.card(card)),
            Event::Taken { card, streak, points } => {
                format!("{} {}, for {points}. That is {streak} in a row.", says("take"), scene.card(card))
            }
            Event::Drawn { card, stock_left } => {
                format!("{} {}. The stock has {stock_left} left.", says("draw"), scene.card(card))
            }
            Event::Uncovered(card) => format!("{} is uncovered.", capitalised(&scene.card(card))),
            Event::PeakCleared => "A peak is cleared.".into(),
        }
    }

    fn held(_: &Scene<'_>, _: Seat) -> Option<Vec<Card>> {
        None
    }

    fn position(scene: &Scene<'_>) -> Vec<String> {
        let view = &scene.view;
        let from_the_left = |places| {
            let mut places: Vec<usize> = each(places).collect();
            places.sort_few_by_key(|&place| view.shape().places[place].column);
            places.into_iter().filter_map(|place| view.card(place)).collect::<Vec<_>>()
        };
        let mut lines = vec![format!("The waste shows {}.", scene.card(view.waste()))];
        if view.left() != 0 {
            lines.push(format!("Uncovered, from the left: {}.", scene.cards(from_the_left(view.uncovered()))));
        }
        let covered = view.left() & !view.uncovered();
        for row in (0..view.shape().rows).rev() {
            let in_row =
                each(covered).filter(|&place| view.shape().places[place].row == row).map(|place| 1 << place).sum();
            let cards = from_the_left(in_row);
            if !cards.is_empty() {
                lines.push(format!("Covered, in row {} from the top: {}.", row + 1, scene.cards(cards)));
            }
        }
        let on_peaks = count(view.cards_left(), "card");
        lines.push(format!("The peaks have {on_peaks}, and the stock {}.", view.stock_size()));
        if let Some(stock) = view.stock().filter(|stock| !stock.is_empty()) {
            lines.push(format!("The stock, from the top: {}.", scene.cards(stock.iter().copied())));
        }
        lines
    }

    fn consequences(scene: &Scene<'_>) -> Vec<String> {
        turned_up_by(scene, scene.view.takeable())
    }

    fn details(scene: &Scene<'_>) -> Vec<String> {
        let view = &scene.view;
        let row = |row| format!("Row {} from the top: {}.", row + 1, row_in_words(scene, row));
        let mut lines: Vec<String> = (0..view.shape().rows).rev().map(row).collect();
        lines.extend(turned_up_by(scene, view.uncovered()));
        let of_rank = |rank: Rank| match view.cards_to_come().of_rank(rank).len() {
            0 => None,
            1 => Some(one_of(rank)),
            cards => Some(format!("{cards} {}", rank.plural())),
        };
        let to_come = list(Rank::all().filter_map(of_rank), "and");
        lines.extend((!to_come.is_empty()).then(|| format!("Covered or in the stock: {to_come}.")));
        lines
    }

    fn score(scene: &Scene<'_>) -> String {
        let position = scene.view.position();
        let deal = format!("Points: {}, with a streak of {}.", signed(position.score.into()), position.streak);
        match scene.standing.deals_played {
            0 => deal,
            _ => format!("{deal} Earlier deals: {}.", signed(scene.standing.totals[scene.viewer()])),
        }
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let view = &scene.view;
        let summary = match view.cards_left() {
            0 => format!("The peaks are cleared, in {}.", count(view.moves().count(), "move")),
            left => format!("No move is left, with {} on the peaks.", count(left, "card")),
        };
        Ending { summary, sheet: Some(scene.sheet(outcome, |_| Vec::new())) }
    }
}
