//! The house rules, and the big and small points that a match is scored in.

use crate::{SEATS, side};
use engine::rules::{Bounds, HouseRules, Number, Preset, house_rules, words_setting};
use engine::{Carry, Json, PerSeat, Refusal, SeatSet, object, refuse};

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
}

/// By side. The small score is one running difference, so one side's is always 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Points {
    pub big: [u64; 2],
    pub small: [u64; 2],
}

impl Points {
    /// `score` is side 0's, so it is negative when side 1 won.
    pub fn add(&mut self, rules: &Rules, score: i64) {
        let difference = self.small[0] as i64 - self.small[1] as i64 + score;
        let ahead = usize::from(difference < 0);
        self.small = [0, 0];
        if difference.unsigned_abs() >= rules.small_points.0 {
            self.big[ahead] += 1;
        } else {
            self.small[ahead] = difference.unsigned_abs();
        }
    }

    pub fn champions(&self, rules: &Rules, deals_played: usize) -> Option<SeatSet> {
        let is_won = self.big.iter().any(|&big| big >= rules.big_points.0);
        let is_out_of_deals = rules.rounds.0 > 0 && deals_played as u64 >= rules.rounds.0;
        (is_won || is_out_of_deals)
            .then(|| PerSeat::from_fn(SEATS, |seat| (self.big[side(seat)], self.small[side(seat)])).best())
    }
}

impl Carry<Rules> for Points {
    fn fresh(_: &Rules, _: usize) -> Self {
        Self::default()
    }

    fn to_json(&self) -> Json {
        object! { "big_points": self.big, "small_points": self.small }
    }

    fn read_json(&mut self, record: &Json, _: usize) -> Result<(), Refusal> {
        for (name, points) in [("big_points", &mut self.big), ("small_points", &mut self.small)] {
            match record.get(name).cloned().map(serde_json::from_value::<[u32; 2]>) {
                Some(Ok(read)) => *points = read.map(u64::from),
                Some(Err(_)) => refuse!("{name} must be two numbers, one for each side"),
                None => {}
            }
        }
        Ok(())
    }
}
