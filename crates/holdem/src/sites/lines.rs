//! From a hand's lines to what they say happened. Nothing here knows the rules.

use jiff::civil::DateTime;

use super::figures::{self, Cards, Cents, amount, cards, split_amount, starts_with_amount};
use super::site::Site;
use crate::Street;
use crate::phh::{Money, Skip, skip};
use engine::MAX_SEATS;
use engine::text::quoted;

#[derive(Default)]
pub struct Transcript<'a> {
    pub money: Money,
    pub time: Option<DateTime>,
    pub big_blind: Option<Cents>,
    /// The most that a seat can put in.
    pub cap: Option<Cents>,
    pub players: Vec<Player<'a>>,
    pub button: Option<u32>,
    pub events: Vec<(Place<'a>, Event)>,
    /// The whole pot and the house's fees, where they are stated.
    pub pot: Option<(Cents, Cents)>,
    /// What the house put into the pot.
    pub gift: Cents,
}

pub struct Player<'a> {
    pub seat_number: u32,
    pub name: &'a str,
    pub stack: Cents,
}

#[derive(Clone, Copy)]
pub struct Place<'a> {
    number: usize,
    line: &'a str,
}

pub enum Event {
    /// By the player's place in the list.
    Did(usize, Deed),
    Dealt(Street, Cards),
    /// The street is dealt again, on a second or third board.
    DealtAgain(Street),
}

pub enum Deed {
    Posts(Post, Cents),
    Folds,
    Checks,
    Calls(Cents),
    /// A bet, a raise or an all-in, by what it adds.
    Adds(Cents),
    RaisesTo(Cents),
    Leaves,
    IsDealt(Cards),
    Shows(Cards),
    Mucks(Cards),
    TakesBack(Cents),
    Collects(Cents),
    /// The house pays this, and keeps whatever the seat wins.
    SellsHand(Cents),
    /// The house pays or charges this, besides the pots.
    IsInsured(i64),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Post {
    Ante,
    Small,
    Big,
    Straddle,
    /// Blinds that were missed. The big one is a bet, and the rest is dead.
    Missed,
}

impl Place<'_> {
    pub fn fault(self, cause: impl std::fmt::Display) -> Skip {
        Skip(format!("line {} ({}): {cause}", self.number, quoted(self.line)))
    }
}

/// A reader of what follows a phrase. `None` is a fault.
type Rest = fn(&str) -> Option<Deed>;

/// What follows a player's name, at any site and in any case. The first that fits is taken.
const PHRASES: &[(&str, Rest)] = &[
    ("folds", |_| Some(Deed::Folds)),
    ("checks", |_| Some(Deed::Checks)),
    ("calls ", |rest| if rest.contains("bomb pot") { post(rest) } else { amount(rest).map(Deed::Calls) }),
    ("bets ", |rest| amount(rest).map(Deed::Adds)),
    ("raises to ", |rest| amount(rest).map(Deed::RaisesTo)),
    ("raises ", |rest| match rest.split_once(" to ") {
        Some((_, total)) => amount(total).map(Deed::RaisesTo),
        None => amount(rest).map(Deed::Adds),
    }),
    ("posts ", post),
    ("straddle", |rest| Some(Deed::Posts(Post::Straddle, amount(rest)?))),
    ("is all-in", |rest| Some(amount(rest).map_or(Deed::Nothing, Deed::Adds))),
    ("bet & muck folds", |_| Some(Deed::Mucks(Cards::new()))),
    ("bet & muck ", |rest| amount(rest).map(Deed::Adds)),
    ("shows ", |rest| cards(rest).map(Deed::Shows)),
    ("doesn't show [", |rest| cards(&format!("[{rest}")).map(Deed::Shows)),
    ("mucks", |rest| Some(Deed::Mucks(cards(rest).unwrap_or_default()))),
    ("collected ", |rest| amount(rest).map(Deed::Collects)),
    ("gained ", |rest| amount(rest).map(Deed::Collects)),
    ("wins ", |rest| match starts_with_amount(rest) && !rest.contains("eliminat") && !rest.contains("bounty") {
        true => amount(rest).map(Deed::Collects),
        false => Some(Deed::Nothing),
    }),
    ("balance ", |rest| {
        rest.split_once("collected").map_or(Some(Deed::Nothing), |it| amount(it.1).map(Deed::Collects))
    }),
    ("cashed out the hand for ", |rest| amount(rest).map(Deed::SellsHand)),
    ("receives cashout ", |rest| Some(Deed::IsInsured(amount(rest)? as i64))),
    ("pays cashout risk ", |rest| Some(Deed::IsInsured(-(amount(rest)? as i64)))),
    ("leaves the table", |_| Some(Deed::Leaves)),
    ("has left the table", |_| Some(Deed::Leaves)),
];

/// Words of a heading, and the game that they name.
const OTHER_GAMES: [(&str, &str); 9] = [
    ("omaha", "Omaha"),
    (": plo", "Omaha"),
    (" stud", "stud"),
    (" razz", "razz"),
    ("badugi", "badugi"),
    (" draw ", "draw poker"),
    ("6+ hold", "short-deck hold'em"),
    ("shortdeck", "short-deck hold'em"),
    ("short deck", "short-deck hold'em"),
];

fn post(rest: &str) -> Option<Deed> {
    let has = |word| rest.contains(word);
    let kind = match () {
        () if has("ante") || has("bomb pot") => Post::Ante,
        () if has("straddle") => Post::Straddle,
        () if has("dead") || has("miss") || has("&") || has("out of position") => Post::Missed,
        () if has("small blind") => Post::Small,
        () if has("big blind") => Post::Big,
        () => return None,
    };
    let (first, more) = split_amount(rest)?;
    let second = if more.contains('+') { amount(more)? } else { 0 };
    Some(Deed::Posts(kind, first + second))
}

fn after_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(phrase.len())?;
    start.eq_ignore_ascii_case(phrase).then_some(rest)
}

fn require_no_limit_holdem(stakes: &str) -> Result<(), Skip> {
    // A tournament's name may hold any word, and the game is named after it.
    let stakes = stakes.rsplit("HandId").next().unwrap_or(stakes).to_lowercase().replace(['\'', '’'], "");
    let has_any = |words: &[&str]| words.iter().any(|word| stakes.contains(word));
    let is_holdem = has_any(&["holdem"]) && !has_any(&["6+ hold", "shortdeck", "short deck"]);
    let game = match OTHER_GAMES.iter().find(|(word, _)| stakes.contains(word)) {
        _ if is_holdem && has_any(&["no limit", "nl texas", "(nl)"]) => return Ok(()),
        _ if is_holdem && has_any(&["pot limit", "pl texas", "(pl)"]) => "pot-limit hold'em",
        _ if is_holdem => "fixed-limit hold'em",
        Some((_, game)) => game,
        None => "of a game that its heading does not name",
    };
    skip!("it is {game}, and only no-limit hold'em is read")
}

/// `3: Ann (1) ($20 in chips) is sitting out`. A name may hold brackets, so the stack is looked for from the end.
fn seat_line(line: &str) -> Option<(Player<'_>, &str)> {
    let (number, rest) = line.strip_prefix("Seat ")?.split_once(':')?;
    let (at, _) = rest.rmatch_indices(" (").find(|&(at, _)| starts_with_amount(&rest[at..]))?;
    let (name, stack) = rest.split_at(at);
    let stack = stack.split(", ").next()?;
    let name = name.strip_prefix(' ').unwrap_or(name);
    Some((Player { seat_number: number.parse().ok()?, name, stack: amount(stack)? }, stack))
}

fn street_line(line: &str) -> Option<Option<Event>> {
    let title = line.split(['[', ':']).next()?.to_lowercase();
    let title = title.trim_start_matches(['*', ' ']).trim_start_matches("dealing ").trim_start_matches("first ");
    let is_again = title.contains("second") || title.contains("third");
    let title = title.trim_start_matches("second ").trim_start_matches("third ");
    let street = Street::ALL.into_iter().skip(1).find(|street| title.starts_with(street.name()))?;
    let new_cards = line.rfind('[').and_then(|at| cards(&line[at..]));
    let new_cards = new_cards.filter(|cards| cards.len() == if street == Street::Flop { 3 } else { 1 });
    Some(new_cards.map(|cards| if is_again { Event::DealtAgain(street) } else { Event::Dealt(street, cards) }))
}

pub fn read<'a>(site: &Site, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Transcript<'a>, Skip> {
    let mut places = lines.map(|(number, line)| Place { number, line: line.trim_end() });
    // Two sites give the hand's number a line of its own.
    let Some(heading) = places.find(|place| !place.line.is_empty() && !place.line.trim_start().starts_with("*****"))
    else {
        skip!("it is cut short after its first line")
    };
    let (stakes, time) = heading.line.rsplit_once(" - ").unwrap_or((heading.line, ""));
    require_no_limit_holdem(stakes)?;
    let cap = stakes.split_once(" Cap -").and_then(|(before, _)| amount(before.rsplit(" - ").next()?));
    let mut reader = Reader {
        site,
        stakes,
        is_play_money: false,
        is_in_summary: false,
        transcript: Transcript {
            money: if stakes.contains("Tournament") || stakes.contains("Trny") {
                Money::Tournament
            } else {
                Money::Chips
            },
            time: figures::time(time),
            big_blind: stakes.rsplit_once('/').and_then(|(_, big)| amount(big)),
            cap,
            ..Transcript::default()
        },
    };
    for place in places.filter(|place| !place.line.is_empty()) {
        reader.take(place).map_err(|cause| place.fault(cause))?;
    }
    Ok(reader.transcript)
}

struct Reader<'a, 'site> {
    site: &'site Site,
    stakes: &'a str,
    is_play_money: bool,
    /// A seat's line there tells its cards, and not its stack.
    is_in_summary: bool,
    transcript: Transcript<'a>,
}

impl<'a> Reader<'a, '_> {
    /// A line that bears on nothing, such as chat, is passed over.
    fn take(&mut self, place: Place<'a>) -> Result<(), &'static str> {
        let line = place.line.trim_start();
        if self.transcript.events.is_empty() && !self.is_in_summary && self.take_opening(line)? {
            return Ok(());
        }
        // One site gives a player no name, and starts that player's lines with the space.
        let event = match self.deed(place.line).or_else(|| self.deed(line)) {
            Some((player, deed)) => Some(Event::Did(player, deed.ok_or("its amount or its cards cannot be read")?)),
            None => self.other_event(line)?,
        };
        if let Some(event) = event.filter(|event| !matches!(event, Event::Did(_, Deed::Nothing))) {
            self.transcript.events.push((place, event));
        }
        Ok(())
    }

    /// Says whether the line was one of those that describe the table.
    fn take_opening(&mut self, line: &'a str) -> Result<bool, &'static str> {
        let transcript = &mut self.transcript;
        if let Some((player, stack)) = seat_line(line) {
            if transcript
                .players
                .iter()
                .any(|other| other.name == player.name || other.seat_number == player.seat_number)
            {
                return Err("an earlier seat has that name or that number");
            }
            if transcript.players.len() == MAX_SEATS {
                return Err("a table has at most ten seats");
            }
            if transcript.money == Money::Chips
                && !self.is_play_money
                && let Some(code) = figures::currency(stack, self.stakes)
            {
                transcript.money = Money::Cash(code.into());
            }
            transcript.players.push(player);
            return Ok(true);
        }
        if !transcript.players.is_empty() {
            return Ok(false);
        }
        if line.starts_with("Tournament #") {
            transcript.money = Money::Tournament;
        }
        self.is_play_money |= line.contains("(Play Money)") || line.contains("(play money)");
        if let Some(before) = line.strip_suffix(" is the button") {
            transcript.button = before.rsplit([' ', '#']).next().and_then(|number| number.parse().ok());
        }
        Ok(true)
    }

    /// The player that the text starts with, and what `read` makes of the rest. One name may be the start of another.
    fn named<T>(&self, text: &str, read: impl Fn(&str) -> Option<T>) -> Option<(usize, T)> {
        let players = self.transcript.players.iter().enumerate();
        let readings = players.filter_map(|(index, player)| Some((index, read(text.strip_prefix(player.name)?)?)));
        readings.max_by_key(|&(index, _)| self.transcript.players[index].name.len())
    }

    fn deed(&self, line: &str) -> Option<(usize, Option<Deed>)> {
        self.named(line, |rest| {
            let rest = rest.strip_prefix(": ").filter(|_| self.site.has_colon).or(rest.strip_prefix(' '))?;
            PHRASES.iter().find_map(|(phrase, read)| after_phrase(rest, phrase).map(read))
        })
    }

    fn other_event(&mut self, line: &str) -> Result<Option<Event>, &'static str> {
        const NO_AMOUNT: &str = "its amount cannot be read";
        if line.contains(" said, \"") {
            return Ok(None);
        }
        if let Some(rest) = line.strip_prefix("Dealt to ") {
            let dealt = self.named(rest, |rest| rest.starts_with(" [").then(|| cards(rest)));
            let event = |(player, cards): (_, Option<_>)| {
                Ok(Event::Did(player, Deed::IsDealt(cards.ok_or("those are not cards")?)))
            };
            return dealt.map(event).transpose();
        }
        if let Some((bet, name)) = line.strip_prefix("Uncalled bet").and_then(|rest| rest.split_once(" returned to ")) {
            let (player, ()) =
                self.named(name, |rest| rest.is_empty().then_some(())).ok_or("that player has no seat")?;
            return Ok(Some(Event::Did(player, Deed::TakesBack(amount(bet).ok_or(NO_AMOUNT)?))));
        }
        if let Some(rest) = line.strip_prefix("Total pot").filter(|rest| starts_with_amount(rest)) {
            let fees = rest.split('|').skip(1).filter_map(amount).take(MAX_SEATS).sum();
            self.transcript.pot = Some((amount(rest).ok_or(NO_AMOUNT)?, fees));
        } else if line.starts_with("Cash Drop to Pot") || line.starts_with("Escape to Pot") {
            self.transcript.gift = amount(line).ok_or(NO_AMOUNT)?;
        } else if line == "Hand cancelled" {
            return Err("the hand was cancelled");
        } else if line.starts_with("**") && line.to_lowercase().contains("summary") {
            self.is_in_summary = true;
        } else if let Some((_, rest)) = line.strip_prefix("Seat ").and_then(|rest| rest.split_once(": ")) {
            let shown = |rest: &str| cards(rest.split_once(" showed ").or(rest.split_once(" mucked "))?.1);
            return Ok(self.named(rest, shown).map(|(player, cards)| Event::Did(player, Deed::Shows(cards))));
        } else if line.starts_with("**") {
            return street_line(line).map(|event| event.ok_or("those are not that street's cards")).transpose();
        } else if (self.site.has_colon || !line.contains(": "))
            && [" calls ", " bets ", " raises ", " posts "].iter().any(|verb| line.contains(verb))
        {
            return Err("that player has no seat");
        }
        Ok(None)
    }
}
