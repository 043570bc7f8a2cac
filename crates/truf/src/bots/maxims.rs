//! Greedy's maxims in words, for each kind of turn in the order that it tries them.

use super::working::Maxim;

const fn maxim(question: &'static str, case: &'static str, deed: &'static str) -> Maxim {
    Maxim { question, case, deed }
}

pub const MUST_OPEN: Maxim = maxim("Is it the dealer, who must open?", "Must it open?", "bid its strongest suit");
pub const HOLDS_BID: Maxim = maxim("Does its own side hold the last bid?", "Is the last bid its side's?", "pass");
pub const CANNOT_SUPPORT: Maxim = maxim(
    "Has partner bid a suit that is neither its strongest nor its longest?",
    "Is partner's suit poor here?",
    "pass",
);
pub const MAY_BID: Maxim = maxim("Is it free to bid, then?", "Otherwise", "bid up to its ceiling");
pub const BIDDING: &[Maxim] = &[MUST_OPEN, HOLDS_BID, CANNOT_SUPPORT, MAY_BID];

pub const HAS_MASTER: Maxim =
    maxim("Does it hold a master, the highest card left in a suit?", "Has it a master?", "lead the highest");
pub const HAS_PARTNERS_SUIT: Maxim =
    maxim("Does it hold a card of the suit that partner bid?", "Has it partner's suit?", "lead low in it");
pub const HAS_NEITHER: Maxim = maxim("Has it neither, then?", "Otherwise", "lead its lowest card");
pub const LEADING: &[Maxim] = &[HAS_MASTER, HAS_PARTNERS_SUIT, HAS_NEITHER];

pub const PARTNER_HOLDS: Maxim = maxim("Is partner sure of the trick?", "Is partner sure of it?", "play low");
pub const IS_VOID: Maxim = maxim("Is it out of the suit led?", "Is it out of the suit?", "trump if it can");
pub const IS_TRUMPED: Maxim = maxim("Has a plain suit been trumped?", "Has it been trumped?", "play low");
pub const IS_UNSURE: Maxim =
    maxim("Is it second, or fourth with trumps led?", "Second, or trumps led?", "play a master, or low");
pub const IS_THIRD: Maxim = maxim("Is it third?", "Is it third?", "go high if that wins");
pub const IS_LAST: Maxim = maxim("Is it last, then?", "Otherwise", "win cheaply if it can");
pub const FOLLOWING: &[Maxim] = &[PARTNER_HOLDS, IS_VOID, IS_TRUMPED, IS_UNSURE, IS_THIRD, IS_LAST];
