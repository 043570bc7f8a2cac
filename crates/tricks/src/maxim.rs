//! The greedy bots of the trick-taking games play by lists of maxims.

use engine::text;
use engine::text::Text;

/// A question, and what the bot does if it is the first whose answer is yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Maxim {
    pub question: &'static str,
    /// The question in a few words.
    pub case: &'static str,
    pub deed: &'static str,
}

pub const fn maxim(question: &'static str, case: &'static str, deed: &'static str) -> Maxim {
    Maxim { question, case, deed }
}

impl Maxim {
    /// A step of a working.
    pub fn answered(self, answer: bool) -> Text {
        match answer {
            true => text!("{} Yes, so it will {}, and looks no further.", self.question, self.deed),
            false => text!("{} No, so it goes on to the next maxim.", self.question),
        }
    }
}
