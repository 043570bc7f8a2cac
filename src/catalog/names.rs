//! The names of a form's seats. Each stays with its seat, whoever plays there.

use engine::text::printable;
use engine::{Player, Seating};

/// In characters.
const LONGEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("a name has at most {LONGEST_NAME} characters")]
    TooLong,
    #[error("another seat has that name")]
    Taken,
}

/// A name as it was typed. It is empty for none, which "you" means too.
pub fn read_name(typed: &str) -> Result<String, NameError> {
    let name = printable(typed.trim());
    if name.chars().count() > LONGEST_NAME {
        return Err(NameError::TooLong);
    }
    Ok(if name.eq_ignore_ascii_case(Seating::YOU) { String::new() } else { name })
}

#[derive(Default)]
pub struct SeatNames {
    /// By seat, perhaps for more seats than there now are. An empty one has not been chosen.
    pub chosen: Vec<String>,
    /// The user's own name, which may be empty. A setup has none, since anybody may open it.
    pub own: Option<String>,
}

impl SeatNames {
    pub fn of(seats: &[Seating]) -> Self {
        let name = |seat: &Seating| if seat.name == Seating::YOU { String::new() } else { seat.name.clone() };
        Self { chosen: seats.iter().map(name).collect(), own: None }
    }

    fn chosen(&self, seat: usize) -> Option<&str> {
        self.chosen.get(seat).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The first human who has been given no other name is taken to be the user.
    fn own_seat(&self, players: &[Player]) -> Option<usize> {
        (0..players.len()).find(|&seat| players[seat] == Player::Human && self.chosen(seat).is_none())
    }

    pub fn seating(&self, players: &[Player]) -> Vec<Seating> {
        let mut names: Vec<&str> = (0..players.len()).map(|seat| self.chosen(seat).unwrap_or_default()).collect();
        if let Some(seat) = self.own_seat(players) {
            let is_alone = players.iter().filter(|player| **player == Player::Human).count() == 1;
            match self.own.as_deref() {
                Some(own) if !own.is_empty() && !names.contains(&own) => names[seat] = own,
                _ if is_alone => names[seat] = Seating::YOU,
                _ => {}
            }
        }
        for seat in 0..names.len() {
            if names[seat].is_empty() && !names.contains(&Seating::usual_name(seat)) {
                names[seat] = Seating::usual_name(seat);
            }
        }
        let seats = names.into_iter().zip(players);
        Seating::named(seats.map(|(name, player)| Seating { name: name.to_owned(), player: player.clone() }).collect())
    }

    pub fn set(&mut self, players: &[Player], seat: usize, typed: &str) -> Result<(), NameError> {
        let name = read_name(typed)?;
        let is_taken = (0..players.len()).any(|other| other != seat && self.chosen(other) == Some(&name));
        let is_own_seat = self.own_seat(players) == Some(seat);
        let takes_own_name = !name.is_empty() && self.own.as_ref() == Some(&name) && self.own_seat(players).is_some();
        if is_taken || (takes_own_name && !is_own_seat) {
            return Err(NameError::Taken);
        }
        // Among several humans, the one being named may be anybody.
        let is_alone = players.iter().filter(|player| **player == Player::Human).count() == 1;
        match &mut self.own {
            Some(own) if is_own_seat && (is_alone || !own.is_empty()) => *own = name,
            _ => {
                self.chosen.resize(self.chosen.len().max(seat + 1), String::new());
                self.chosen[seat] = name;
            }
        }
        Ok(())
    }
}
