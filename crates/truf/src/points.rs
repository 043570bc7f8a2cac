//! The match's score, in small points and big.

use engine::Carry;
use engine::Json;
use engine::PerSeat;
use engine::Refusal;
use engine::SeatSet;
use engine::object;
use engine::refuse;

use super::Rules;
use super::SEATS;
use super::side;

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
