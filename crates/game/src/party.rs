//! Who is playing, on what, and whether they share a screen or a camera.

use crate::input::{Device, Input, Player, Scheme};
use switchback_content::{CarFile, Entry, Mode};

#[derive(Clone, Default)]
pub struct Party {
    pub players: Vec<Player>,
    /// The controls of those who join with a keyboard or a pad.
    pub scheme: Scheme,
    /// One camera and Survival, even for four or fewer.
    pub wants_sharing: bool,
}

impl Party {
    pub const MOST: usize = 8;
    const MOST_VIEWS: usize = 4;

    /// Seats that the first keys, pads or fingers to be pressed will take.
    pub fn of(count: usize, scheme: Scheme) -> Self {
        let mut party = Self {
            players: vec![
                Player {
                    scheme,
                    device: Some(Device::Vacant)
                };
                count
            ],
            scheme,
            wants_sharing: false,
        };
        party.settle();
        party
    }

    pub fn shares_camera(&self) -> bool {
        self.wants_sharing || self.players.len() > Self::MOST_VIEWS
    }

    /// With a shared camera nobody could steer.
    fn joining_scheme(&self) -> Scheme {
        if self.shares_camera() {
            Scheme::OneButton
        } else {
            self.scheme
        }
    }

    /// Gives each player the controls that their device and the view allow.
    pub fn settle(&mut self) {
        let scheme = self.joining_scheme();
        for player in &mut self.players {
            player.scheme = match player.device {
                Some(Device::Half(_)) if scheme == Scheme::Full => Scheme::Full,
                Some(Device::Half(is_right)) => {
                    player.device = Some(Device::Key(if is_right {
                        eframe::egui::Key::ShiftRight
                    } else {
                        eframe::egui::Key::W
                    }));
                    Scheme::OneButton
                }
                Some(Device::Key(_) | Device::Zone(_)) => Scheme::OneButton,
                _ => scheme,
            };
        }
    }

    fn has(&self, device: Device) -> bool {
        self.players
            .iter()
            .any(|player| player.device == Some(device))
    }

    /// The devices that were pressed in this frame and that nobody has.
    pub fn newcomers(&self, input: &Input) -> Vec<Device> {
        let is_taken = input
            .arrivals(Scheme::OneButton)
            .into_iter()
            .any(|device| self.has(device));
        input
            .arrivals(self.joining_scheme())
            .into_iter()
            .filter(|&device| !(self.has(device) || is_taken && matches!(device, Device::Half(_))))
            .collect()
    }

    /// Gives a device the first empty seat, or if it `may_grow` a new one. Returns whether there was one.
    pub fn admit(&mut self, device: Device, may_grow: bool) -> bool {
        if may_grow && !self.has(Device::Vacant) && self.players.len() < Self::MOST {
            self.players.push(Player {
                scheme: self.scheme,
                device: Some(Device::Vacant),
            });
        }
        let is_new = !self.has(device);
        let seat = self
            .players
            .iter_mut()
            .find(|player| is_new && player.device == Some(Device::Vacant));
        let is_seated = seat.map(|player| player.device = Some(device)).is_some();
        self.settle();
        is_seated
    }

    /// Empties the seat of a pad that has gone, and returns it.
    pub fn lose(&mut self, pad: usize) -> Option<usize> {
        let seat = self
            .players
            .iter()
            .position(|player| player.device == Some(Device::Pad(pad)))?;
        self.players[seat].device = Some(Device::Vacant);
        Some(seat)
    }

    /// A race with a place for everyone, all in the same kind of car.
    pub fn entry(&self, usual: &Entry, car: &CarFile) -> Entry {
        let (mut entry, count) = (usual.clone(), self.players.len());
        (entry.mode, entry.cars) = match usual.mode {
            _ if self.shares_camera() => (Mode::Survival, count.max(2)),
            Mode::TimeTrial => (Mode::Circuit, count),
            mode => (mode, usual.cars.max(count)),
        };
        entry.garage = (0..entry.cars)
            .map(|id| {
                if id + count < entry.cars {
                    entry.car(id)
                } else {
                    car.clone()
                }
            })
            .collect();
        entry.own_car = Some(car.clone());
        entry
    }
}
