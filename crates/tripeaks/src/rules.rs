use super::shape::{MOST_PLACES, Shape};
use engine::Seat;
use engine::cards::Rank;
use engine::rules::{Bounds, HouseRules, Number, Preset, RuleError, house_rules, words_setting};

words_setting!(Scoring {
    Classic = "classic" => "classic",
    Arcade = "arcade" => "arcade",
});

house_rules! {
    rounds: Number<1, 1_000_000> = Number(1), "Deals",
        "Deals in a match.";
    peaks: Number<1, 4> = Number(3), "Peaks",
        "How many peaks there are.";
    rows: Number<2, 5> = Number(4), "Rows",
        "How many rows a peak has. The peaks may hold 37 cards at most.";
    wrap: bool = true, "Ace joins king",
        "Whether ace and king are neighbours.";
    open: bool = false, "All face up",
        "Whether the peaks and the stock lie face up.";
    winnable: bool = false, "Always winnable",
        "Whether only deals that can be cleared are dealt.";
    scoring: Scoring = Scoring::Classic, "Scoring",
        "Classic charges 5 for a draw. Arcade pays hundreds, and draws are free.";
}

impl Rules {
    pub(super) fn shape(&self) -> &'static Shape {
        Shape::of(self.peaks.0 as usize, self.rows.0 as usize)
    }

    /// A bit for each rank that can be taken onto this one.
    pub(super) fn neighbours(&self, rank: Rank) -> u16 {
        let both = 1 << Rank::from_index(rank.index() + 1).index() | 1 << Rank::from_index(rank.index() + 12).index();
        match rank {
            Rank::KING if !self.wrap => both & !(1 << Rank::ACE.index()),
            Rank::ACE if !self.wrap => both & !(1 << Rank::KING.index()),
            _ => both,
        }
    }

    pub(super) fn are_neighbours(&self, one: Rank, other: Rank) -> bool {
        self.neighbours(one) >> other.index() & 1 == 1
    }
}

impl Scoring {
    /// For the card that makes a streak this long.
    pub fn take(self, streak: i32) -> i32 {
        match self {
            Self::Classic => streak,
            Self::Arcade => 200 * streak - 100,
        }
    }

    pub fn draw(self) -> i32 {
        match self {
            Self::Classic => -5,
            Self::Arcade => 0,
        }
    }

    /// For the top card that makes so many of the peaks cleared.
    pub fn peak(self, cleared: usize, peaks: usize) -> i32 {
        match self {
            Self::Classic if cleared == peaks => 30,
            Self::Classic => 15,
            Self::Arcade if cleared == peaks => 5000,
            Self::Arcade if cleared == 1 => 500,
            Self::Arcade => 1000,
        }
    }
}

impl HouseRules for Rules {
    const PRESETS: &'static [Preset<Self>] = &[];
    const LOBBY: (Option<&'static str>, &'static [(&'static str, &'static str)]) = (None, &[("winnable", "true")]);

    /// The whole stock drawn, or every card taken in one streak.
    fn bounds(&self, _: usize) -> Bounds {
        let (places, peaks) = (self.shape().len() as i32, self.peaks.0 as usize);
        let takes = (1..=places).map(|streak| self.scoring.take(streak));
        let gain: i32 = takes.chain((1..=peaks).map(|cleared| self.scoring.peak(cleared, peaks))).sum();
        Bounds { loss: (-self.scoring.draw() * (52 - places)).into(), gain: gain.into(), is_zero_sum: false }
    }

    fn settle(&mut self, _: usize, _: Option<Seat>) -> Result<(), RuleError> {
        let (peaks, rows, cards) = (self.peaks.0, self.rows.0, self.shape().len());
        if cards > MOST_PLACES {
            return Err(RuleError::Conflict(format!(
                "peaks {peaks} cannot go with rows {rows}: they need {cards} cards and the limit is {MOST_PLACES}; \
                 5 rows allow 1 or 2 peaks, and 2 to 4 rows allow 1 to 4"
            )));
        }
        Ok(())
    }
}
