//! The server's side: one screen and its phones.

use super::{Face, Knock, MAX_PHONES, Relayed, Sent, json};
use crate::invitation::RoomCode;
use crate::protocol::{Farewell, MAX_NAME, plain_text};
use crate::service::{Outbox, PeerId, Service, Status};

/// Seconds for which a relay waits for its screen to come back.
const SCREEN_KEPT: f64 = 120.0;
/// The most bytes of a key.
const MAX_KEY: usize = 64;
/// The most milliseconds of a buzz.
const MAX_BUZZ: u16 = 500;

struct Device {
    key: String,
    peer: Option<PeerId>,
    face: Option<Face>,
}

impl Device {
    fn tell(&self, message: &Relayed, out: &mut Outbox) {
        if let Some(peer) = self.peer {
            out.send(peer, json(message));
        }
    }
}

pub(crate) struct Relay {
    code: RoomCode,
    /// The screen, which came first, and then the phones by their numbers.
    devices: Vec<Device>,
    /// When the screen last had a line.
    screen_seen: f64,
}

impl Relay {
    pub fn new(code: RoomCode) -> Self {
        Self {
            code,
            devices: Vec::new(),
            screen_seen: 0.0,
        }
    }

    fn index_of(&self, peer: PeerId) -> Option<usize> {
        self.devices
            .iter()
            .position(|device| device.peer == Some(peer))
    }

    /// The index for a key: the one that it had, or a new one, or that of a phone which has gone.
    fn place_for(&mut self, key: String) -> Result<usize, Farewell> {
        if let Some(known) = self.devices.iter().position(|device| device.key == key) {
            return Ok(known);
        }
        let device = Device {
            key,
            peer: None,
            face: None,
        };
        if self.devices.len() <= MAX_PHONES {
            self.devices.push(device);
            return Ok(self.devices.len() - 1);
        }
        let gone = (1..self.devices.len())
            .find(|&index| self.devices[index].peer.is_none())
            .ok_or(Farewell::Full)?;
        self.devices[gone].key = device.key;
        Ok(gone)
    }
}

impl Service for Relay {
    fn connect(&mut self, peer: PeerId, hello: &[u8], _: f64, out: &mut Outbox) {
        let knock = serde_json::from_slice::<Knock>(hello)
            .ok()
            .filter(|knock| knock.key.len() <= MAX_KEY);
        let index = match knock
            .ok_or(Farewell::Misbehaved)
            .and_then(|knock| self.place_for(knock.key))
        {
            Ok(index) => index,
            Err(farewell) => return out.dismiss(peer, farewell),
        };
        if let Some(old) = self.devices[index].peer.replace(peer) {
            out.dismiss(old, Farewell::Replaced);
        }
        let (screen, own) = (&self.devices[0], &self.devices[index]);
        own.tell(
            &if index == 0 {
                Relayed::Opened(self.code)
            } else {
                Relayed::Face(own.face.clone())
            },
            out,
        );
        for (phone, device) in self
            .devices
            .iter()
            .enumerate()
            .skip(1)
            .filter(|(phone, _)| index == 0 || index == *phone)
        {
            screen.tell(&Relayed::Phone(phone as u8 - 1, device.peer.is_some()), out);
        }
    }

    fn receive(&mut self, peer: PeerId, bytes: &[u8], now: f64, out: &mut Outbox) {
        let Some(index) = self.index_of(peer) else {
            return;
        };
        match (serde_json::from_slice(bytes), index) {
            (Ok(Sent::Ping(sent)), _) => self.devices[index].tell(&Relayed::Pong(sent), out),
            (Ok(Sent::Press { down, delay }), 1..) => self.devices[0].tell(
                &Relayed::Press {
                    phone: index as u8 - 1,
                    down,
                    delay,
                },
                out,
            ),
            (Ok(Sent::Face(phone, face)), 0) => {
                if let Some(phone) = self.devices.get_mut(usize::from(phone) + 1) {
                    phone.face = face.map(|face| Face {
                        colour: face.colour & 0xff_ffff,
                        label: plain_text(&face.label, 2 * MAX_NAME),
                    });
                    phone.tell(&Relayed::Face(phone.face.clone()), out);
                }
            }
            (Ok(Sent::Buzz(phone, milliseconds)), 0) => {
                if let Some(phone) = self.devices.get(usize::from(phone) + 1) {
                    phone.tell(&Relayed::Buzz(milliseconds.min(MAX_BUZZ)), out);
                }
            }
            _ => {
                self.disconnect(peer, now, out);
                out.dismiss(peer, Farewell::Misbehaved);
            }
        }
    }

    fn disconnect(&mut self, peer: PeerId, _: f64, out: &mut Outbox) {
        if let Some(index) = self.index_of(peer) {
            self.devices[index].peer = None;
            if index > 0 {
                self.devices[0].tell(&Relayed::Phone(index as u8 - 1, false), out);
            }
        }
    }

    fn advance(&mut self, now: f64, out: &mut Outbox) -> Status {
        if self
            .devices
            .first()
            .is_some_and(|screen| screen.peer.is_some())
        {
            self.screen_seen = now;
        }
        let is_over = self.devices.is_empty() || now > self.screen_seen + SCREEN_KEPT;
        if is_over {
            self.devices
                .drain(..)
                .filter_map(|device| device.peer)
                .for_each(|peer| out.dismiss(peer, Farewell::NoSuchRoom));
        }
        Status {
            wake_at: now + 1.0,
            is_over,
            ..Status::default()
        }
    }
}
