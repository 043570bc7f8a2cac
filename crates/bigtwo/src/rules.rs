use super::CARDS_DEALT;
use super::order::{Bits, Order, TWOS};
use super::round::penalty;
use engine::cards::Suit;
use engine::rules::{Bounds, HouseRules, Number, Preset, house_rules, words_setting};

words_setting!(Straights {
    Low = "low" => "both lowest",
    High = "high" => "both highest",
    Split = "split" => "one at each end",
    NoTwos = "no-twos" => "not straights",
    TwoHigh = "two-high" => "none, but JQKA2",
});
words_setting!(Flush {
    BySuit = "suit" => "by suit",
    ByRank = "rank" => "by rank",
    None = "none" => "not played",
});
words_setting!(Penalty {
    Doubling = "doubling" => "double from 10",
    Plain = "plain" => "1 a card",
    Twos = "twos" => "double for each 2",
});
words_setting!(Bombs {
    None = "none" => "none",
    Two = "two" => "beat a single 2",
    Any = "any" => "beat any play",
});

house_rules! {
    rounds: Number<1, 1_000_000> = Number(4), "Deals",
        "Deals in a match, unless it is played to a total.";
    to: Number<0, 1_000_000> = Number(0), "Play to",
        "The match ends once a seat is so many points down, however many deals that takes.", zero = "no total";
    suits: Order = Order::new([Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades]), "Suit order",
        "The suits from low to high.";
    straights: Straights = Straights::Low, "A2345, 23456",
        "Where A2345 and 23456 rank: both low, both high, one at each end, or nowhere, with or without JQKA2 as the highest straight.";
    flush: Flush = Flush::BySuit, "Flushes",
        "Whether flushes compare by suit first or by rank first, or are no play.";
    triples: bool = true, "Triples",
        "Whether three cards alone are a play.";
    kinds_beat: bool = true, "Higher kinds win",
        "Whether a higher kind of five-card play beats a lower. If not, each answers only its own kind.";
    bombs: Bombs = Bombs::None, "Bombs",
        "What else a four of a kind or a straight flush beats: nothing, a single two, or any play.";
    open_alone: bool = false, "Open alone",
        "Whether the lowest card must open by itself.";
    pass_locks: bool = false, "Pass locks out",
        "Whether a seat that has passed is skipped until the next lead.";
    winner_leads: bool = false, "Winner opens",
        "Whether the last deal's winner opens the next, with any play.";
    four_cards: bool = false, "Four cards",
        "Whether two pairs, and four of a kind alone, are plays. Four with a fifth card is then none.";
    penalty: Penalty = Penalty::Doubling, "Penalty",
        "What a card left costs: double from 10 cards and triple at 13, always 1, or double from 10 and for each 2.";
}

impl HouseRules for Rules {
    const PRESETS: &'static [Preset<Self>] = &[
        Preset { name: "capsa", about: "The defaults.", change: |_| {} },
        Preset {
            name: "hong-kong",
            about: "A2345 and 23456 are the best straights.",
            change: |rules| rules.straights = Straights::High,
        },
        Preset {
            name: "pusoy-dos",
            about: "Clubs are low and diamonds high.",
            change: |rules| rules.suits = Order::new([Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds]),
        },
        Preset {
            name: "taiwan",
            about: "No flushes or triples, like answers like, and bombs beat all.",
            change: |rules| {
                rules.suits = Order::new(Suit::ALL);
                rules.straights = Straights::Split;
                rules.flush = Flush::None;
                rules.triples = false;
                rules.kinds_beat = false;
                rules.bombs = Bombs::Any;
            },
        },
    ];
    const LOBBY: (Option<&'static str>, &'static [(&'static str, &'static str)]) = (Some("capsa"), &[]);

    /// Whole hands cost most, and with every two in one of them.
    fn bounds(&self, seats: usize) -> Bounds {
        let no_twos: Bits = (1 << CARDS_DEALT) - 1;
        let all_twos = TWOS | no_twos >> TWOS.count_ones();
        let total_loss = penalty(self, all_twos) + (seats as i64 - 1) * penalty(self, no_twos);
        Bounds::zero_sum(total_loss.unsigned_abs(), seats)
    }
}
