//! Each fact in words. A move is named and never "it", since the reader may have asked about either.

use super::fact::{Answers, Fact, Play};
use crate::combo::Kind;
use engine::cards::{Card, faces};
use engine::text::{Text, count};
use engine::{Seat, text};

/// More cards, ranks or plays than this are counted instead.
const MOST_NAMED: usize = 3;

impl From<&Play> for Text {
    fn from(play: &Play) -> Self {
        play.name.clone()
    }
}

pub fn of(fact: &Fact, names: &[&str]) -> Text {
    let name = |seat: &Seat| names[seat.index()];
    match fact {
        Fact::GoesOut { play } => text!("{play} empties your hand, and wins the deal."),
        Fact::SureFinish { plays } => sure_finish(plays),
        Fact::Blocks { seat, play, ways, rival, against } => blocks(name(seat), [play, rival], [*ways, *against]),
        Fact::DeniesLead { seat, held, is_sure } => {
            let verb = if *is_sure { "will" } else { "may" };
            text!("If you pass, {} {verb} lead with only {} left.", name(seat), count(*held, "card"))
        }
        Fact::Penalty { seat, held, play, cost, against, times } => text!(
            "If {} goes out ({held} left), {} saves you the {} penalty: {cost}, not {against}.",
            name(seat),
            short(play),
            match times {
                2 => "double".into(),
                3 => "triple".into(),
                _ => text!("{times}-fold"),
            }
        ),
        Fact::TakesLead { play } => text!("Nobody can beat {play}, so it wins you the lead."),
        Fact::HardToBeat { play, answers, or_bomb } => hard_to_beat(play, answers.as_ref(), *or_bomb),
        Fact::GoesOutNext { next } => text!("With the lead, you then go out with {next}."),
        Fact::WorthBreaking { play, group } => {
            text!("{} breaks up {group}, but gains more than that costs.", short(play))
        }
        Fact::BreaksGroup { rival, group } => text!("{rival} would break up {group}."),
        Fact::FewerPlays { play, plays, rival, against } => {
            let [play, rival] = match (play, rival) {
                (Some(play), Some(rival)) => told_apart(play, rival),
                _ => [play, rival].map(|it| it.as_ref().map_or("a pass".into(), short)),
            };
            text!("{play} leaves you {} to make; {rival} would leave {against}.", count(*plays, "play"))
        }
        Fact::Strands { rival, five: Some(five), stranded } => {
            text!("{rival} would break up {}, and leave {} alone.", short(five), cards(stranded, "and", "card"))
        }
        Fact::Strands { rival, stranded, .. } => {
            text!("{rival} would leave {} to be played alone.", cards(stranded, "and", "card"))
        }
        Fact::LooseCard { play } => text!("{play} fits none of your groups, so shed it while you can."),
        Fact::LeadsLow { play, lower: 0 } => {
            text!("{play} beats nothing that is unseen, so only a lead gets rid of it.")
        }
        Fact::LeadsLow { play, lower } => {
            text!("{play} is hard to shed except on a lead: {} lower.", unseen_are(*lower))
        }
        Fact::SavesTopCard { card, higher } => {
            text!("{card} is worth saving to win a later lead: {} higher.", unseen_are(*higher))
        }
        Fact::SavesGroup { group } => text!("{group} is hard to beat, and worth saving to win a later lead."),
        Fact::WastesBestCard { card, higher } => {
            text!("{card} is your best card, and {} could still beat it.", count(*higher, "unseen card"))
        }
        Fact::WinsBack { play, reserve } => text!("If {play} is beaten, {reserve} may win the lead back."),
        Fact::KeepsHigher { spent, kept } => {
            text!(
                "Playing {} keeps the higher {} for later.",
                faces(spent.iter().copied()),
                faces(kept.iter().copied())
            )
        }
        Fact::PassedBefore { play } => text!("Everybody else has already passed on less than {play}."),
        Fact::ShedsMore { play, rival } => {
            text!("{play} sheds {} cards, and {} only {}.", play.kind.size(), short(rival), rival.kind.size())
        }
        Fact::ShutsOut { play, rival, answers } => match answers {
            Answers::Cards(all) => {
                text!("{play} shuts out {}, which could beat {rival}.", cards(all, "and", "unseen card"))
            }
            Answers::Ranks(ranks) if ranks.len() <= 2 => {
                text!(
                    "{play} shuts out {}, which could beat {rival}.",
                    Text::list(ranks.iter().map(|it| it.plural()), "and")
                )
            }
            _ => text!("{play} is harder to beat than {rival}."),
        },
    }
}

/// `9♠`, `9♣ 9♠`, `the straight`.
fn short(play: &Play) -> Text {
    if play.kind.size() < 5 { faces(play.cards) } else { text!("the {}", play.kind.name()) }
}

fn told_apart(one: &Play, other: &Play) -> [Text; 2] {
    [one, other].map(|play| if short(one) == short(other) { play.into() } else { short(play) })
}

fn cards(cards: &[Card], joint: &str, noun: &str) -> Text {
    if cards.len() > MOST_NAMED {
        count(cards.len(), noun).into()
    } else {
        Text::list(cards.iter().map(|it| it.face()), joint)
    }
}

fn unseen_are(cards: usize) -> String {
    match cards {
        0 => "no unseen card is".into(),
        1 => "only 1 unseen card is".into(),
        _ => format!("only {cards} unseen cards are"),
    }
}

fn sure_finish(plays: &[Play]) -> Text {
    match plays {
        [first, last] => text!("Nobody can beat {}, and then you go out with {last}.", short(first)),
        [first, second, last] => {
            text!("Nobody can beat {} or {}, and then you go out with {}.", short(first), short(second), short(last))
        }
        [first, .., last] => {
            text!("From {} on, nobody can beat you: keep {} for last, and you go out.", short(first), short(last))
        }
        [] | [_] => unreachable!("a single play that ends the deal is `GoesOut`"),
    }
}

fn blocks(name: &str, [play, rival]: [&Play; 2], [ways, against]: [usize; 2]) -> Text {
    let (held, noun) =
        (count(rival.kind.size(), "card"), if rival.kind == Kind::Single { "card" } else { rival.kind.name() });
    let (play, rival) = (short(play), short(rival));
    match ways {
        0 => text!("{name}, with {held} left, could go out on {rival} but not on {play}."),
        _ => text!(
            "{name} is down to {held}: {} beat {rival}, but only {ways} can beat {play}.",
            count(against, &["unseen", noun].join(" "))
        ),
    }
}

fn hard_to_beat(play: &Play, answers: Option<&Answers>, or_bomb: bool) -> Text {
    let mut beaters: Vec<Text> = match answers {
        None => Vec::new(),
        Some(Answers::Cards(all)) if all.len() > MOST_NAMED => vec![count(all.len(), "unseen card").into()],
        Some(Answers::Cards(all)) => all.iter().map(|card| card.face()).collect(),
        Some(Answers::Ranks(ranks)) => ranks.iter().map(|rank| rank.plural().into()).collect(),
        Some(&Answers::From(kind)) => {
            let weakest = text!("a {}{}", if kind == play.kind { "higher " } else { "" }, kind.name());
            let is_top_kind = matches!(kind, Kind::FourAlone | Kind::StraightFlush);
            if is_top_kind { vec![weakest] } else { vec![weakest, "better".into()] }
        }
    };
    if or_bomb {
        beaters.push("a bomb".into());
    }
    text!("Only {} can beat {play}, so it may win the lead.", Text::list(beaters, "or"))
}
