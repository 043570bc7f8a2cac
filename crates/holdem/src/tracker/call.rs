//! One call of the tracker, in the format of Timus Online Judge problem 2082.

use super::{Action, Look, Mystery, Step, Tracker};
use crate::betting::{Betting, Phase, Setup};
use crate::rules::MOST_CHIPS;
use crate::{Chips, Move, Street};
use engine::text::{UnknownName, count, quoted};
use engine::{MAX_SEATS, PerSeat, Seat};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct CallError {
    line: usize,
    cause: String,
}

#[derive(Debug)]
pub struct Answer {
    pub actions: Vec<String>,
    /// Whether another story fits the stacks too.
    pub is_ambiguous: bool,
    pub(crate) names: Vec<String>,
    pub(crate) setup: Setup,
    pub(crate) blinds: [Chips; 2],
    /// The tracker's.
    pub(crate) seat: Seat,
    /// Those that were known, and then those that were inferred.
    pub(crate) moves: Vec<Move>,
}

struct Line<'a> {
    number: usize,
    words: Vec<&'a str>,
}

impl Line<'_> {
    fn error(&self, cause: impl ToString) -> CallError {
        CallError { line: self.number, cause: cause.to_string() }
    }

    fn expected(&self, what: &str) -> CallError {
        self.error(format!("expected {what}, but found {}", quoted(&self.words.join(" "))))
    }

    fn chips(&self, word: &str) -> Result<Chips, CallError> {
        let chips = word.parse().ok().filter(|&chips| chips <= MOST_CHIPS);
        chips.ok_or_else(|| self.error(format!("{} is not a whole number from 0 to {MOST_CHIPS}", quoted(word))))
    }

    fn is_numbers(&self) -> bool {
        self.words.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// A name, and what is meant for a stack.
    fn is_seat(&self) -> bool {
        let [_, stack] = self.words[..] else { return false };
        stack.starts_with(|first: char| first.is_ascii_digit() || first == '-')
    }

    fn three_numbers(&self, what: &str) -> Result<[Chips; 3], CallError> {
        let [a, b, c] = self.words[..] else { return Err(self.expected(what)) };
        Ok([self.chips(a)?, self.chips(b)?, self.chips(c)?])
    }
}

fn street_named(word: &str) -> Option<Street> {
    Street::ALL.into_iter().find(|street| street.name().eq_ignore_ascii_case(word))
}

pub fn answer(text: &str) -> Result<Answer, CallError> {
    let lines = text.lines().zip(1..).map(|(line, number)| Line { number, words: line.split_whitespace().collect() });
    let lines: Vec<Line<'_>> = lines.filter(|line| !line.words.is_empty()).collect();
    let ends_early = |what: &str| CallError {
        line: lines.last().map_or(1, |line| line.number),
        cause: format!("the call ends before {what}"),
    };
    let line = |index: usize, what: &str| lines.get(index).ok_or_else(|| ends_early(what));

    let [small, big, ante] = line(0, "the blinds")?.three_numbers("the small blind, the big blind and the ante")?;
    if small == 0 || small > big {
        return Err(lines[0].error("the small blind must be from 1 to the big blind"));
    }
    let [seats, dealer, own] =
        line(1, "the seats")?.three_numbers("the number of seats, the dealer and the tracker's seat")?;
    if !(2..=MAX_SEATS as u64).contains(&seats) || [dealer, own].iter().any(|seat| !(1..=seats).contains(seat)) {
        return Err(
            lines[1].error("a table has 2 to 10 seats, and the dealer and the tracker's seat count from 1 among them")
        );
    }
    let street = if let [word] = line(2, "the street")?.words[..] { street_named(word) } else { None };
    let street = street.ok_or_else(|| lines[2].expected("preflop, flop, turn or river"))?;

    let seat_lines = lines[3..].iter().take_while(|line| line.is_seat()).count();
    let counted = line(3 + seat_lines, "the number of known actions")?;
    if counted.words.len() > 1 || !counted.is_numbers() {
        return Err(counted.expected(if (seat_lines as u64) < seats {
            "a name of one word and a stack"
        } else {
            "the number of known actions"
        }));
    }
    let (names, stacks) = read_seats(&lines[3..3 + seat_lines], &lines[1], seats)?;
    let [known @ .., last] = &lines[4 + seat_lines..] else { return Err(ends_early("the stacks now")) };
    if !last.is_numbers() {
        return Err(last.expected("the stacks now, as the last line"));
    }
    if counted.chips(counted.words[0])? != known.len() as u64 {
        return Err(counted.error(format!(
            "the count of known actions is {}, but it is followed by {}",
            counted.words[0],
            count(known.len(), "action")
        )));
    }
    if last.words.len() != names.len() {
        return Err(last.error(format!("there are {} for {seats} seats", count(last.words.len(), "stack"))));
    }
    let now = last.words.iter().map(|word| last.chips(word)).collect::<Result<Vec<_>, _>>()?;
    let look = Look { street, stacks: PerSeat::from_fn(now.len(), |seat| now[seat.index()]) };

    let mut setup =
        Setup { min_raise: false, ..Setup::with_blinds(stacks, Seat::new(dealer as usize - 1), small, big) };
    setup.antes.fill(ante);
    let mut tracker = Tracker::new(&setup, Seat::new(own as usize - 1));
    let mut moves = Vec::new();
    for line in known {
        moves.extend(replay(&mut tracker, line, &names)?);
    }
    tracker.has_looked = !known.is_empty();
    let (story, is_ambiguous) =
        explain(&tracker, &look).map_err(|mystery| last.error(describe(mystery, &names, street)))?;
    moves.extend(story.iter().filter_map(|step| step.choice()));
    Ok(Answer {
        actions: story.iter().map(|step| step.text(&names, |chips| chips.to_string())).collect(),
        is_ambiguous,
        names: names.into_iter().map(str::to_owned).collect(),
        setup,
        blinds: [small, big],
        seat: tracker.seat,
        moves,
    })
}

fn read_seats<'a>(
    lines: &[Line<'a>],
    header: &Line<'_>,
    seats: u64,
) -> Result<(Vec<&'a str>, PerSeat<Chips>), CallError> {
    if lines.len() as u64 != seats {
        return Err(header.error(format!(
            "the count of seats is {seats}, but it is followed by {}",
            count(lines.len(), "seat line")
        )));
    }
    let (mut names, mut stacks) = (Vec::new(), PerSeat::filled(lines.len(), 0));
    for (line, stack) in lines.iter().zip(stacks.iter_mut()) {
        let [name, chips] = line.words[..] else { return Err(line.expected("a name of one word and a stack")) };
        if names.contains(&name) {
            return Err(line.error(format!("two seats are named {}", quoted(name))));
        }
        names.push(name);
        *stack = line.chips(chips)?;
    }
    if !stacks.seats_where(|stack| stack > 0).has_several() {
        return Err(header.error("a hand needs two seats with chips"));
    }
    Ok((names, stacks))
}

/// Takes a known action on trust, once the rules have accepted it. It gives the move, unless it is a street's dealing.
fn replay(tracker: &mut Tracker, line: &Line<'_>, names: &[&str]) -> Result<Option<Move>, CallError> {
    let betting = &mut tracker.betting;
    let rest: Vec<String> = line.words[1..].iter().map(|word| word.to_lowercase()).collect();
    let (action, choice) = match rest.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [word]
            if let Some(street) = street_named(word)
                && line.words[0].eq_ignore_ascii_case("dealing") =>
        {
            return replay_deal(betting, street, names).map(|()| None).map_err(|cause| line.error(cause));
        }
        ["folds"] => (Action::Folds, Move::Fold),
        ["checks"] => (Action::Checks, Move::Check),
        ["calls", chips] => (Action::Calls(line.chips(chips)?), Move::Call),
        ["bets", chips] => (Action::Bets(line.chips(chips)?), Move::Bet(line.chips(chips)?)),
        ["raises", by, "to", to] => {
            (Action::Raises { by: line.chips(by)?, to: line.chips(to)? }, Move::Raise(line.chips(to)?))
        }
        _ => return Err(line.expected("an action, such as \"Ayu calls 20\" or \"dealing flop\"")),
    };
    let name = line.words[0];
    let seat = names.iter().position(|known| *known == name).map(Seat::new);
    let seat = seat.ok_or_else(|| line.error(UnknownName::new("name", name, names.iter().copied())))?;
    let illegal = |cause: String| line.error(format!("{name} cannot {} here: {cause}", action.verb()));
    match betting.phase {
        Phase::Acting(actor) if actor != seat => return Err(illegal(format!("it is {}'s turn", names[actor.index()]))),
        Phase::BetweenStreets => {
            return Err(illegal(format!("\"dealing {}\" comes first", betting.street.next().name())));
        }
        _ => betting.judge(choice).map_err(|refusal| illegal(refusal.to_string()))?,
    }
    let true_action = Action::of(betting, seat, choice);
    if action != true_action {
        return Err(illegal(format!(
            "the amount is wrong, and should read{}",
            true_action.amounts(|chips| chips.to_string())
        )));
    }
    betting.act(choice);
    Ok(Some(choice))
}

fn replay_deal(betting: &mut Betting, street: Street, names: &[&str]) -> Result<(), String> {
    let (named, due) = (street.name(), betting.street.next());
    match betting.phase {
        Phase::Acting(seat) => Err(format!("the {named} cannot be dealt while {} is to act", names[seat.index()])),
        Phase::Over => Err(format!("the {named} is not dealt in the log, since the betting is over")),
        Phase::BetweenStreets if street != due => Err(format!("the {} comes next, not the {named}", due.name())),
        Phase::BetweenStreets => {
            betting.deal();
            Ok(())
        }
    }
}

/// The greedy story, or another where that fails, and whether a second fits.
fn explain(tracker: &Tracker, look: &Look) -> Result<(Vec<Step>, bool), Mystery> {
    let (mut after, mut story) = (*tracker, Vec::new());
    let greedy = after.look(look, &mut story);
    let may_be_out = !tracker.betting.with_chips.contains(tracker.seat)
        || tracker.unexplained(tracker.seat, look) == 0
        || look.stacks[tracker.seat] == 0;
    let others = if may_be_out && look.street > tracker.betting.street { stories(tracker, look) } else { Vec::new() };
    match (greedy, &others[..]) {
        (Ok(()), _) => Ok((story.clone(), others.iter().any(|other| *other != story))),
        (Err(_), [first, rest @ ..]) => Ok((first.clone(), !rest.is_empty())),
        // The known actions may already reach the present.
        (Err(_), []) if tracker.stops_at(look) && tracker.fits(look).is_ok() => Ok((Vec::new(), false)),
        (Err(mystery), []) => Err(mystery),
    }
}

fn describe(mystery: Mystery, names: &[&str], street: Street) -> String {
    let cause = match mystery {
        Mystery::Gained { seat, chips } => {
            format!("{} has {chips} more than the known actions leave", names[seat.index()])
        }
        Mystery::Short { seat, chips, owed } => {
            format!("{} lost {chips} and is not all in, but owed {owed}", names[seat.index()])
        }
        Mystery::LeftOver { seat, chips } => format!("{} lost {chips} that no turn accounts for", names[seat.index()]),
        Mystery::Street(reached) => format!("they lead to a look at the {}, not the {}", reached.name(), street.name()),
    };
    format!("no story explains these stacks: {cause}")
}

/// Far more than ten seats need. It keeps stacks that no story fits from being searched for long.
const MOST_POSITIONS: usize = 200_000;

/// Up to two stories, which is enough to tell whether the greedy one stands alone.
pub fn stories(tracker: &Tracker, look: &Look) -> Vec<Vec<Step>> {
    let mut found = Vec::new();
    let mut open = vec![(*tracker, Vec::new())];
    for _ in 0..MOST_POSITIONS {
        let Some((tracker, story)) = open.pop().filter(|_| found.len() < 2) else { break };
        for chips in payments(&tracker, look) {
            let mut next = tracker;
            let Ok(step) = next.advance(chips) else { continue };
            let story = [&story[..], &[step]].concat();
            let abandoned = |seat| !next.betting.with_chips.contains(seat) && next.unexplained(seat, look) > 0;
            if next.stops_at(look) {
                if next.fits(look).is_ok() {
                    found.push(story);
                }
            } else if next.betting.street <= look.street && !Seat::all(look.stacks.len()).any(abandoned) {
                open.push((next, story));
            }
        }
    }
    found
}

/// What the seat to act might have put in. A raise that any story needs is the least one, or takes the bet to
/// where some seat's losses end.
fn payments(tracker: &Tracker, look: &Look) -> Vec<Chips> {
    let betting = &tracker.betting;
    let Some(seat) = betting.turn() else { return vec![0] };
    let levels = betting.live.iter().map(|other| betting.bets[other] + tracker.unexplained(other, look));
    let raises =
        levels.chain([betting.high + 1]).filter(|&level| level > betting.high).map(|level| level - betting.bets[seat]);
    let mut payments: Vec<Chips> =
        raises.chain([0, betting.call_cost(seat)]).filter(|&chips| chips <= tracker.unexplained(seat, look)).collect();
    payments.sort_unstable();
    payments.dedup();
    payments
}
