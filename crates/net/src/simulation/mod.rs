//! The whole protocol with no sockets, on a clock of its own, so that a seed always gives the same run.

mod mishaps;
mod network;
mod rollback_trial;

pub use mishaps::{Tally, race_with_mishaps};
pub use network::{Conditions, Network};
pub use rollback_trial::RollbackTrial;

use crate::protocol::{Door, Seat, Token};
use crate::{Bot, Channel, Client};
use switchback_content::Skill;

impl Network {
    /// A client of one person. Those with the same number have the same token, as two tabs of one browser do.
    pub fn client(&self, number: usize, door: Door) -> Client {
        let seat = Seat {
            name: format!("Bot {number}"),
            ..Seat::default()
        };
        Client::new(
            self.dial(number, Channel::Rooms),
            Token::derive(&number.to_le_bytes(), ""),
            vec![seat],
            door,
        )
    }

    /// A bot on such a client.
    pub fn bot(&self, number: usize, door: Door, skill: Skill) -> Bot {
        Bot::new(self.client(number, door), skill)
    }
}
