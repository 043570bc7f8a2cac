use engine::Seat;
use engine::rules::Bounds;
use engine::rules::HouseRules;
use engine::rules::Number;
use engine::rules::Preset;
use engine::rules::RuleError;
use engine::rules::house_rules;
use engine::rules::words_setting;

words_setting!(Lead {
    Left = "left" => "declarer's left",
    Declarer = "declarer" => "the declarer",
});

house_rules! {
    big_points: Number<1, 1_000_000> = Number(1), "Big points",
        "Big points that win the match.";
    small_points: Number<1, 1_000_000> = Number(30), "Small points",
        "Small points that make a big point.";
    rounds: Number<0, 1_000_000> = Number(0), "Most deals",
        "Above 0, the match also ends after so many deals.", zero = "no limit";
    face_down: bool = true, "Trumps face down",
        "Whether trumps are played face down.";
    lead: Lead = Lead::Left, "First lead",
        "Who leads to the first trick: the seat at the declarer's left, or the declarer.";
}

impl HouseRules for Rules {
    const PRESETS: &'static [Preset<Self>] = &[
        Preset { name: "truf-pass", about: "The defaults: about 12 deals, at times over 30.", change: |_| {} },
        Preset { name: "quick", about: "Four deals at most.", change: |rules| rules.rounds = Number(4) },
    ];
    const LOBBY: (Option<&'static str>, &'static [(&'static str, &'static str)]) = (Some("truf-pass"), &[]);

    /// All thirteen tricks, redoubled.
    fn bounds(&self, _: usize) -> Bounds {
        Bounds { loss: 4.0 * 13.0, gain: 4.0 * 13.0, is_zero_sum: true }
    }

    fn settle(&mut self, _: usize, _: Option<Seat>) -> Result<(), RuleError> {
        Ok(())
    }
}
