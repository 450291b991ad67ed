//! Who is playing, on what, and whether they share a screen or a camera.

use crate::input::{Device, Input, KeyboardHalf, Player, Scheme};
use eframe::egui::Key;
use switchback_content::Entry;
use switchback_content::party::Help;

/// The keys that work a menu, rather than join.
const MENU_KEYS: [Key; 6] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Enter,
    Key::Tab,
];

pub fn is_menu_key(device: &Device) -> bool {
    MENU_KEYS.map(Device::Key).contains(device)
}

#[derive(Clone, Default)]
pub struct Party {
    /// In the order of their seats.
    pub players: Vec<Player>,
    /// The way that players who join with a keyboard or a pad drive.
    pub scheme: Scheme,
    /// Whether to share one camera, even with four players or fewer.
    pub wants_sharing: bool,
    /// Each seat and its handicap, from the front of the grid of the race that is being driven.
    pub line_up: Vec<(usize, Help)>,
}

impl Party {
    pub const MOST: usize = 8;
    const MOST_VIEWS: usize = 4;

    /// A party of `count` empty seats, which the first keys, pads or fingers to be pressed will
    /// take.
    pub fn of(count: usize, scheme: Scheme) -> Self {
        let mut party = Self {
            players: (0..count)
                .map(|seat| Player {
                    scheme,
                    device: Some(Device::Vacant),
                    seat,
                })
                .collect(),
            scheme,
            wants_sharing: false,
            line_up: Vec::new(),
        };
        party.settle();
        party
    }

    pub fn shares_camera(&self) -> bool {
        self.wants_sharing || self.players.len() > Self::MOST_VIEWS
    }

    /// The scheme that a new player gets. Under a shared camera it is one button, since nobody
    /// could steer from that view.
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
                Some(Device::Half(half)) => {
                    player.device = Some(Device::Key(if half == KeyboardHalf::Right {
                        Key::ShiftRight
                    } else {
                        Key::W
                    }));
                    Scheme::OneButton
                }
                Some(Device::Key(_) | Device::Zone(_) | Device::Phone(_)) => Scheme::OneButton,
                _ => scheme,
            };
        }
    }

    pub fn in_seat(&self, seat: usize) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    fn take_seat(&mut self, seat: usize, device: Device) {
        self.players.push(Player {
            scheme: self.scheme,
            device: Some(device),
            seat,
        });
        self.players.sort_by_key(|player| player.seat);
    }

    fn has(&self, device: Device) -> bool {
        self.players
            .iter()
            .any(|player| player.device == Some(device))
    }

    /// The devices that were pressed in this frame and that nobody has.
    fn newcomers(&self, input: &Input) -> Vec<Device> {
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

    /// Gives a device the first empty seat, or a new seat if the party `may_grow`. Returns whether
    /// the device was seated.
    pub fn admit(&mut self, device: Device, may_grow: bool) -> bool {
        let free = (0..Self::MOST).find(|&seat| self.in_seat(seat).is_none());
        if let Some(seat) =
            free.filter(|_| may_grow && !self.has(Device::Vacant) && !self.has(device))
        {
            self.take_seat(seat, Device::Vacant);
        }
        let is_new = !self.has(device);
        let vacant = self
            .players
            .iter_mut()
            .find(|player| player.device == Some(Device::Vacant));
        let mut is_seated = false;
        if is_new && let Some(player) = vacant {
            player.device = Some(device);
            is_seated = true;
        }
        self.settle();
        is_seated
    }

    /// Seats whatever was pressed in this frame and is nobody's, and keeps the press from doing more.
    /// The keys that work an open menu take no seat. Returns whether any was seated.
    pub fn admit_newcomers(
        &mut self,
        input: &mut Input,
        may_grow: bool,
        is_menu_open: bool,
    ) -> bool {
        if is_menu_open && input.arrivals(Scheme::OneButton).iter().any(is_menu_key) {
            return false;
        }
        let mut has_seated = false;
        for device in self.newcomers(input) {
            has_seated |= self.admit(device, may_grow);
        }
        if has_seated {
            input.consume();
        }
        has_seated
    }

    /// Empties the seats of the pads that were unplugged in this frame, and returns the last such
    /// seat.
    pub fn lose_pads(&mut self, input: &Input) -> Option<usize> {
        let mut lost = None;
        for player in &mut self.players {
            if matches!(player.device, Some(Device::Pad(pad)) if input.unplugged.contains(&pad)) {
                player.device = Some(Device::Vacant);
                lost = Some(player.seat);
            }
        }
        lost
    }

    /// Handles a tap on a seat: a taken seat is given up, and a free one is taken by touch.
    pub fn tap_seat(&mut self, seat: usize) {
        match self.in_seat(seat) {
            Some(_) => self.players.retain(|player| player.seat != seat),
            None => self.take_seat(seat, Device::Zone(seat)),
        }
        self.settle();
    }

    /// How many cars that no player drives are in a race like `usual`.
    pub fn rivals(&self, usual: &Entry) -> usize {
        let players = self.players.len().max(1);
        if self.shares_camera() {
            2_usize.saturating_sub(players)
        } else {
            usual.field().saturating_sub(players)
        }
    }
}
