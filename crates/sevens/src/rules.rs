use super::tree;
use engine::Seat;
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::rules::{Bounds, HouseRules, Number, Preset, RuleError, house_rules, words_setting};

words_setting!(Opener {
    Spades = "7s" => "7♠",
    Hearts = "7h" => "7♥",
    Diamonds = "7d" => "7♦",
    Clubs = "7c" => "7♣",
    Any = "any" => "any seven",
});
words_setting!(Scoring {
    Pips = "pips" => "pips left",
    Cards = "cards" => "cards left",
    Chips = "chips" => "chips",
});
words_setting!(Stuck {
    Pass = "pass" => "pass",
    Close = "close" => "close a card",
});

house_rules! {
    rounds: Number<1, 1_000_000> = Number(4), "Deals",
        "Deals in a match.";
    opener: Opener = Opener::Spades, "Opening card",
        "The seven that opens. With any, play starts at the dealer's left.";
    scoring: Scoring = Scoring::Pips, "Scoring",
        "What a deal costs: the pips left, the cards left, or chips paid into a pot.";
    stuck: Stuck = Stuck::Pass, "When stuck",
        "A seat that cannot lay a card passes, or closes one: puts it face down for good.";
}

impl Opener {
    pub fn card(self) -> Option<Card> {
        let suit = match self {
            Self::Spades => Suit::Spades,
            Self::Hearts => Suit::Hearts,
            Self::Diamonds => Suit::Diamonds,
            Self::Clubs => Suit::Clubs,
            Self::Any => return None,
        };
        Some(Card::new(Rank::SEVEN, suit))
    }
}

impl Rules {
    /// The cards that could be laid beside these, whoever holds them.
    pub(super) fn open_cards(&self, laid: CardSet) -> CardSet {
        match self.opener.card() {
            Some(seven) if laid.is_empty() => seven.into(),
            _ => (tree::SEVENS | tree::children(laid)) - laid,
        }
    }
}

impl HouseRules for Rules {
    const PRESETS: &'static [Preset<Self>] = &[
        Preset { name: "sevens", about: "The defaults.", change: |_| {} },
        Preset {
            name: "fan-tan",
            about: "Any seven opens, and each pass costs a chip.",
            change: |rules| {
                rules.opener = Opener::Any;
                rules.scoring = Scoring::Chips;
            },
        },
        Preset {
            name: "badam-satti",
            about: "The seven of hearts opens, over seven deals.",
            change: |rules| {
                rules.opener = Opener::Hearts;
                rules.rounds = Number(7);
            },
        },
        Preset {
            name: "seven-spade",
            about: "A stuck seat closes a card.",
            change: |rules| rules.stuck = Stuck::Close,
        },
    ];
    const LOBBY: (Option<&'static str>, &'static [(&'static str, &'static str)]) = (Some("sevens"), &[]);

    fn bounds(&self, seats: usize) -> Bounds {
        let cards = CardSet::DECK.len() as u64;
        let total_loss = match self.scoring {
            Scoring::Pips => CardSet::DECK.iter().map(|card| u64::from(card.rank().pips())).sum(),
            Scoring::Cards => cards,
            // A seat pays its ante and for its cards, and between two of its passes another seat lays a card.
            Scoring::Chips => return Bounds::zero_sum((cards + 2) * seats as u64, seats),
        };
        Bounds { loss: total_loss as f64 / seats as f64, gain: 0.0, is_zero_sum: false }
    }

    fn settle(&mut self, _: usize, _: Option<Seat>) -> Result<(), RuleError> {
        if self.stuck == Stuck::Close && self.scoring == Scoring::Chips {
            let advice =
                r#"stuck "close" cannot go with scoring "chips": use scoring "pips" or "cards", or stuck "pass""#;
            return Err(RuleError::Conflict(advice.into()));
        }
        Ok(())
    }
}
