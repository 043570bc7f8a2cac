//! A review in sentences, and a second try at one of its decisions.

use std::io;
use std::time::Instant;

use super::{Exit, LineClient, reports, run_alone};
use crate::{ClientId, Pace, Review, Scope, Wording};
use engine::{Cursor, text};

impl LineClient<'_> {
    /// With all its work done, unless the user has interrupted it.
    fn finished_review(&mut self, scope: Scope) -> io::Result<Option<(Review, ClientId)>> {
        if !self.table.game().has_expert() {
            self.console.say(crate::Denial::NoCoach(self.table.game().info().title).sentence())?;
            return Ok(None);
        }
        let Some(mut review) = self.link().review() else {
            self.console.say("No deal of yours is finished yet.")?;
            return Ok(None);
        };
        let id = review.join(Wording::Spoken, Pace::FASTEST, Instant::now());
        review.scope = scope;
        review.work();
        while review.is_pending() && !self.console.is_interrupted() {
            self.wait(None)?;
            review.work();
        }
        Ok(Some((review, id)))
    }

    pub(super) fn tell_review(&mut self, scope: Scope) -> io::Result<()> {
        let Some((mut review, id)) = self.finished_review(scope)? else { return Ok(()) };
        self.reviewed = scope;
        self.console.say(format!("The review judges only on what you could see. {}", review.tally()))?;
        let hindsight = review.hindsight().filter(|_| scope == Scope::Deal);
        self.console.say_all(hindsight.map(|found| text!("In hindsight. {}", found.text)))?;
        let places: Vec<Cursor> = review.costliest().iter().map(|moment| moment.at).collect();
        for (number, &at) in (1..).zip(&places) {
            review.go_to(at);
            let (scene, Some(moment)) = (review.table.scene(id), review.moment_here()) else { continue };
            self.console.say(format!("Number {number}. {}.", review.place_of(moment)))?;
            self.console.say_all([scene.game.position(&scene), reports::hands(&scene)].concat())?;
            let told = review.verdict_on(moment).into_iter().chain(review.reasons_at(moment));
            self.console.say_all(told)?;
        }
        match places[..] {
            [] => self.console.say("No slip and no mistake."),
            _ if review.can_retry() => self.console.say("Type try and a number, to play on from there."),
            _ => Ok(()),
        }
    }

    /// `number` counts the decisions as the last review told them.
    pub(super) fn try_again(&mut self, number: &str) -> io::Result<Option<Exit>> {
        if self.table.is_hosted() {
            self.console.say("There is no second try among friends, as it would show their cards.")?;
            return Ok(None);
        }
        let Some((mut review, _)) = self.finished_review(self.reviewed)? else { return Ok(None) };
        let place =
            if number.is_empty() { Some(0) } else { number.parse::<usize>().ok().and_then(|it| it.checked_sub(1)) };
        let at = place.and_then(|place| review.costliest().get(place).map(|moment| moment.at));
        let table = at.and_then(|at| {
            review.go_to(at);
            review.retry()
        });
        let Some(table) = table else {
            self.console.say("The review has no decision with that number; type review to hear them.")?;
            return Ok(None);
        };
        if run_alone(table, self.console, self.settings, self.pace, None)? == Exit::Quit {
            return Ok(Some(Exit::Quit));
        }
        self.has_prompted = false;
        self.console.say("You are back at your own table.")?;
        Ok(None)
    }
}
