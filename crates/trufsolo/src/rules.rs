use engine::cards::{CardSet, Suit};
use engine::rules::{Bounds, HouseRules, Number, Preset};
use engine::{house_rules, words_setting};

words_setting!(Scoring {
    Difference = "difference" => "the difference",
    Exact = "exact" => "exact bids",
});

words_setting!(TrumpLeads {
    Broken = "broken" => "once broken",
    Any = "any" => "at any time",
});

house_rules! {
    rounds: Number<1, 1_000_000> = Number(4), "Deals",
        "Deals in a match.";
    scoring: Scoring = Scoring::Difference, "Scoring",
        "Whether each trick beyond the bid scores, or only a bid that is made exactly.";
    face_down: bool = true, "Trumps face down",
        "Whether trumps are played face down.";
    trump_leads: TrumpLeads = TrumpLeads::Broken, "Leading trumps",
        "Whether a trump may be led before one has been played.";
}

impl Rules {
    /// The cards of a hand that may be played to a trick, after those that are gone.
    #[inline]
    pub(crate) fn playable(&self, hand: CardSet, led: Option<Suit>, trumps: Option<Suit>, gone: CardSet) -> CardSet {
        let is_barred = |&suit: &Suit| self.trump_leads == TrumpLeads::Broken && gone.in_suit(suit).is_empty();
        let plain = trumps.filter(is_barred).map(|suit| hand - hand.in_suit(suit));
        plain.filter(|plain| led.is_none() && !plain.is_empty()).unwrap_or_else(|| tricks::playable(hand, led))
    }
}

impl HouseRules for Rules {
    const PRESETS: &'static [Preset<Self>] = &[
        Preset { name: "truf-biasa", about: "The defaults: four deals.", change: |_| {} },
        Preset { name: "full", about: "Thirteen deals.", change: |rules| rules.rounds = Number(13) },
        Preset { name: "exact", about: "Only an exact bid scores.", change: |rules| rules.scoring = Scoring::Exact },
    ];
    const LOBBY: (Option<&'static str>, &'static [(&'static str, &'static str)]) = (Some("truf-biasa"), &[]);

    /// The worst is every trick on a bid of −1.
    fn bounds(&self, _: usize) -> Bounds {
        Bounds { loss: if self.scoring == Scoring::Exact { 28.0 } else { 14.0 }, gain: 13.0, is_zero_sum: false }
    }
}
