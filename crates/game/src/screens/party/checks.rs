//! Finding out, as seats are taken, whether the screen and the keyboard can follow everyone at once.

use crate::GameError;
use crate::app::Context;
use crate::input::{Device, Input, Player, Scheme};
use crate::session::party::{Party, is_menu_key};

/// Keys that any keyboard can report together. Many report no third while certain pairs are down.
const SAFE_KEYS: usize = 2;

/// Takes or leaves a seat by touch, unless that would be more fingers than the screen can follow. An iPhone
/// lets go of all five when a sixth comes down.
pub fn tap_seat(cx: &Context, party: &mut Party, seat: usize) -> Result<(), GameError> {
    let is_finger = |player: &&Player| matches!(player.device, Some(Device::Zone(_)));
    let fingers = party.players.iter().filter(is_finger).count();
    match cx.host.most_fingers() {
        Some(most) if fingers >= most && party.in_seat(seat).is_none() => {
            Err(GameError::Refused(t!("seats-no-finger", count = most)))
        }
        _ => {
            party.tap_seat(seat);
            Ok(())
        }
    }
}

/// How many keys a player holds at once: with full controls, the throttle, a turn and the drift.
fn keys_needed(player: &Player) -> usize {
    match player.device {
        Some(Device::Key(_)) => 1,
        Some(Device::Half(_)) => 3,
        _ => 0,
    }
}

/// Whether a player is holding all that they would in a race.
pub fn is_holding(input: &Input, player: &Player) -> bool {
    input.held_by(player) >= keys_needed(player).max(1)
}

/// A blocked key sends nothing, so the only proof of a set of keys is to see them all down together.
#[derive(Default)]
pub struct KeyCheck {
    proved: Vec<Device>,
}

impl KeyCheck {
    fn typists(party: &Party) -> impl Iterator<Item = &Player> + Clone {
        party
            .players
            .iter()
            .filter(|player| keys_needed(player) > 0)
    }

    fn is_due(&self, party: &Party) -> bool {
        let mut devices = Self::typists(party).filter_map(|player| player.device);
        devices.clone().count() > 1
            && Self::typists(party).map(keys_needed).sum::<usize>() > SAFE_KEYS
            && devices.any(|device| !self.proved.contains(&device))
    }

    /// Says so when the keys are first seen down together. Until then their presses are for the check, and not for the menu.
    pub fn update(&mut self, cx: &mut Context, input: &mut Input, party: &Party) {
        if !self.is_due(party) {
            return;
        }
        let devices = Vec::from_iter(Self::typists(party).filter_map(|player| player.device));
        let arrivals = [Scheme::OneButton, Scheme::Full].map(|scheme| input.arrivals(scheme));
        // Enter and the arrows may be one player's, and still work the menu when they are pressed alone.
        let held: usize = Self::typists(party)
            .map(|player| input.held_by(player))
            .sum();
        let is_for_menu = cx.settings.scan > 0 || (held < 2 && arrivals[0].iter().any(is_menu_key));
        if !is_for_menu
            && arrivals
                .iter()
                .flatten()
                .any(|device| devices.contains(device))
        {
            input.consume();
        }
        if Self::typists(party).all(|player| is_holding(input, player)) {
            self.proved = devices;
            cx.tell(t!("keys-checked"));
        }
    }

    /// What the players should do, while their keys are not proved.
    pub fn prompt(&self, party: &Party) -> Option<String> {
        let has_halves = Self::typists(party).any(|player| keys_needed(player) > 1);
        self.is_due(party).then(|| match has_halves {
            true => t!("keys-check-full"),
            false => t!("keys-check"),
        })
    }
}
