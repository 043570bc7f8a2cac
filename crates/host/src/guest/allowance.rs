//! One guest's share of the host's time.

use std::thread;
use std::time::Duration;
use std::time::Instant;

/// A guest may work for one part in so many of the time, and for so long at a stretch.
const ONE_IN: u32 = 8;
const STRETCH: Duration = Duration::from_millis(400);

pub struct Allowance {
    /// When all that has been spent will have been earned.
    paid_up_at: Instant,
}

impl Allowance {
    pub fn new() -> Self {
        Self { paid_up_at: Instant::now() }
    }

    /// Sleeps if the guest has had more than its share.
    pub fn spend(&mut self, time: Duration) {
        let now = Instant::now();
        // A long wait for the processor or the table is no work, and must not lock a guest out.
        self.paid_up_at = self.paid_up_at.max(now) + ONE_IN * time.min(STRETCH / 20);
        thread::sleep((self.paid_up_at - now).saturating_sub(ONE_IN * STRETCH));
    }
}
