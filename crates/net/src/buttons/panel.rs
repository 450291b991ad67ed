//! The big screen's side.

use super::{Face, Knock, MAX_PHONES, Relayed, Sent, json};
use crate::client::clock::RoomClock;
use crate::invitation::RoomCode;
use crate::line::{Dial, Ending, Line};
use crate::protocol::Farewell;

/// Seconds between two pings.
const PING_GAP: f64 = 1.0;

/// What a phone has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhoneEvent {
    /// The phone with this number has come, or come back.
    Joined(usize),
    /// It has gone, and its button is up.
    Left(usize),
    /// Its button has moved.
    Pressed {
        /// Its number.
        phone: usize,
        /// Whether the button is now down.
        is_down: bool,
        /// About how many seconds ago that was.
        age: f64,
    },
}

#[derive(Default, PartialEq)]
enum Phone {
    #[default]
    Gone,
    /// It is there, and has not been told how to look.
    Arrived,
    Showing(Option<Face>),
}

/// The phones at one screen.
pub struct Panel {
    line: Line,
    key: String,
    code: Option<RoomCode>,
    phones: [Phone; MAX_PHONES],
    clock: RoomClock,
    next_ping: f64,
}

impl Panel {
    /// A panel that will ask for a code at its first poll. Nobody else may be able to guess `key`.
    pub fn new(dial: Dial, key: String) -> Self {
        Self {
            line: Line::new(dial),
            key,
            code: None,
            phones: Default::default(),
            clock: RoomClock::default(),
            next_ping: f64::MIN,
        }
    }

    /// Keeps the line up, and returns what the phones have done.
    pub fn poll(&mut self, now: f64) -> Vec<PhoneEvent> {
        let knock = || {
            json(&Knock {
                code: self.code.map(|code| code.to_string()),
                key: self.key.clone(),
            })
        };
        let mut events = Vec::new();
        for bytes in self.line.poll(now, knock) {
            match serde_json::from_slice(&bytes) {
                Ok(Relayed::Opened(code)) => self.code = Some(code),
                Ok(Relayed::Pong(sent)) => self.clock.note(sent, sent, now),
                Ok(Relayed::Phone(phone, is_there))
                    if let Some(own) = self.phones.get_mut(usize::from(phone)) =>
                {
                    *own = if is_there {
                        Phone::Arrived
                    } else {
                        Phone::Gone
                    };
                    events.push(if is_there {
                        PhoneEvent::Joined
                    } else {
                        PhoneEvent::Left
                    }(phone.into()));
                }
                Ok(Relayed::Press { phone, down, delay }) => events.push(PhoneEvent::Pressed {
                    phone: phone.into(),
                    is_down: down,
                    age: f64::from(delay) / 1000.0 + self.clock.round_trip() / 2.0,
                }),
                // The server has forgotten the code, so the next line asks for another.
                Ok(Relayed::Farewell(Farewell::NoSuchRoom)) if self.code.is_some() => {
                    self.code = None
                }
                Ok(Relayed::Farewell(farewell)) => self.line.end(Ending::Farewell(farewell)),
                _ => self.line.end(Ending::Unreachable(
                    "what answers is not a Switchback server".into(),
                )),
            }
        }
        if !self.line.is_open {
            events.extend(
                (0..MAX_PHONES)
                    .filter(|&phone| std::mem::take(&mut self.phones[phone]) != Phone::Gone)
                    .map(PhoneEvent::Left),
            );
        } else if now >= self.next_ping {
            self.next_ping = now + PING_GAP;
            self.line.send(json(&Sent::Ping(now)));
        }
        events
    }

    /// The code that phones join by, once the server has given one.
    pub fn code(&self) -> Option<RoomCode> {
        self.code
    }

    /// Why it has stopped for good, if it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.line.ending.as_ref()
    }

    /// The numbers of the phones that are there.
    pub fn phones(&self) -> Vec<usize> {
        (0..MAX_PHONES)
            .filter(|&phone| self.phones[phone] != Phone::Gone)
            .collect()
    }

    /// Gives a phone the face of its seat, or none, unless it has that already.
    pub fn set_face(&mut self, phone: usize, face: Option<Face>) {
        let wanted = Phone::Showing(face.clone());
        if let Some(own) = self.phones.get_mut(phone)
            && *own != Phone::Gone
            && *own != wanted
        {
            *own = wanted;
            self.line.send(json(&Sent::Face(phone as u8, face)));
        }
    }

    /// Shakes a phone.
    pub fn buzz(&mut self, phone: usize, milliseconds: u16) {
        self.line.send(json(&Sent::Buzz(phone as u8, milliseconds)));
    }
}
