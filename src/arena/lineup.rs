//! The bots of a run, and the orders in which they sit.

/// Seven bots that all differ have so many.
const MOST_ORDERS: u64 = 5040;

#[derive(Debug, thiserror::Error)]
#[error("these seats have {0} orders, and at most {MOST_ORDERS} can be played; give some seats the same bot")]
pub struct TooManyOrders(u64);

#[derive(Clone, Debug)]
pub struct Lineup {
    /// Without repeats, in the order in which they first sit. Seats with one name are pooled.
    pub names: Vec<String>,
    /// For each order, which of the names is in each seat. The first is the seats as they were given.
    pub orders: Vec<Vec<usize>>,
    /// Whether there are more of them than the rotations.
    pub has_all_orders: bool,
}

impl Lineup {
    /// For records from a table, where the seats stay put.
    pub fn fixed(seats: &[String]) -> Self {
        let mut names: Vec<String> = Vec::new();
        let mut order = Vec::new();
        for seat in seats {
            if !names.contains(seat) {
                names.push(seat.clone());
            }
            order.extend(names.iter().position(|name| name == seat));
        }
        Self { names, orders: vec![order], has_all_orders: false }
    }

    /// Each distinct rotation, and if asked, every other order after those.
    pub fn new(seats: &[String], wants_all_orders: bool) -> Result<Self, TooManyOrders> {
        let mut lineup = Self::fixed(seats);
        let first = lineup.orders[0].clone();
        let turned = |steps: usize| [&first[first.len() - steps..], &first[..first.len() - steps]].concat();
        lineup.orders.extend((1..first.len()).map(turned).take_while(|turned| *turned != first));
        if wants_all_orders && lineup.orders_left_out() > 0 {
            if lineup.possible_orders() > MOST_ORDERS {
                return Err(TooManyOrders(lineup.possible_orders()));
            }
            let others: Vec<_> =
                permutations(&first).into_iter().filter(|order| !lineup.orders.contains(order)).collect();
            lineup.orders.extend(others);
            lineup.has_all_orders = true;
        }
        Ok(lineup)
    }

    pub fn seats_of(&self, bot: usize) -> usize {
        self.orders[0].iter().filter(|&&seated| seated == bot).count()
    }

    pub fn names_in(&self, order: usize) -> Vec<String> {
        self.orders[order].iter().map(|&bot| self.names[bot].clone()).collect()
    }

    fn possible_orders(&self) -> u64 {
        let factorial = |count: usize| (1..=count as u64).product::<u64>();
        factorial(self.orders[0].len())
            / (0..self.names.len()).map(|bot| factorial(self.seats_of(bot))).product::<u64>()
    }

    pub fn orders_left_out(&self) -> u64 {
        self.possible_orders() - self.orders.len() as u64
    }
}

/// Each distinct one once.
fn permutations(bots: &[usize]) -> Vec<Vec<usize>> {
    if bots.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (place, &bot) in bots.iter().enumerate().filter(|&(place, bot)| !bots[..place].contains(bot)) {
        let rest = [&bots[..place], &bots[place + 1..]].concat();
        all.extend(permutations(&rest).into_iter().map(|tail| [vec![bot], tail].concat()));
    }
    all
}
