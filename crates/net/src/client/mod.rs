//! One machine's part in a room: its line, what it knows of the lobby, and the pace of its race.

pub(crate) mod clock;

use crate::invitation::RoomCode;
use crate::line::{Dial, Ending, Line, Traffic};
use crate::protocol::{
    Door, Emote, Farewell, Hello, Lobby, MemberId, MemberView, Notice, Request, Seat, Token,
    Version, decode, encode,
};
use crate::race::BATCH;
use crate::rollback::{Feed, Rollback};
use clock::RoomClock;
use switchback_sim::TICK_RATE;

/// Seconds between two pings, and between the first few.
const PING_GAP: f64 = 0.5;
const FIRST_PING_GAP: f64 = 0.15;
/// Seconds by which an input is meant to beat its tick to the server, besides one frame. It covers jitter, and the server's batches. It costs no
/// delay and no larger corrections, since everyone is ahead by as much and the server passes inputs on as they come.
const MARGIN: f64 = 0.12;
/// Seconds by which someone who only watches stays behind what they have been sent, so that nothing is guessed.
const WATCHING_DELAY: f64 = 0.3;
/// The fraction of its error that the race's clock makes good in a second, and the most by which that changes its speed.
const SLEW: f64 = 0.5;
const MOST_SLEW: f64 = 0.03;
/// Seconds of error beyond which the race's clock is set, rather than slewed.
const LEAP: f64 = 0.2;
/// The longest frame that is allowed for, in seconds.
const LONGEST_FRAME: f64 = 0.7;
/// The most ticks that a client runs past those that are confirmed, and the most in one frame.
const MOST_GUESSED: u32 = 4 * TICK_RATE;
const MOST_AT_ONCE: u32 = 2 * TICK_RATE;

/// What a frame is to run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Due {
    /// How many ticks.
    pub ticks: u32,
    /// The fraction of a tick that has passed since the last of them.
    pub blend: f32,
}

/// The clock of the race that is shown.
struct Pace {
    /// Seconds since its first tick, as of the client's time `at`.
    position: f64,
    at: f64,
    /// The mean seconds of a recent frame.
    frame: f64,
}

/// A connection to a room. Call [`Client::poll`] every frame, with seconds on any steady clock.
pub struct Client {
    line: Line,
    hello: Hello,
    member: Option<MemberId>,
    lobby: Option<Lobby>,
    feed: Option<Feed>,
    is_loaded: bool,
    emotes: Vec<(MemberId, Emote)>,
    clock: RoomClock,
    pace: Option<Pace>,
    next_ping: f64,
}

impl Client {
    /// A client that will ask for a room at its first poll.
    pub fn new(dial: Dial, token: Token, seats: Vec<Seat>, door: Door) -> Self {
        Self {
            line: Line::new(dial),
            hello: Hello {
                version: Version::OWN,
                token,
                visit: None,
                seats,
                door,
            },
            member: None,
            lobby: None,
            feed: None,
            is_loaded: false,
            emotes: Vec::new(),
            clock: RoomClock::default(),
            pace: None,
            next_ping: f64::MIN,
        }
    }

    /// Keeps the line up, and takes in what has come.
    pub fn poll(&mut self, now: f64) {
        for bytes in self.line.poll(now, || encode(&self.hello)) {
            match decode(&bytes) {
                Some(notice) => self.hear(notice, now),
                None => self.line.end(Ending::Unreachable(
                    "what answers is not a Switchback server".into(),
                )),
            }
        }
        if self.line.is_open && now >= self.next_ping {
            self.next_ping = now
                + if self.clock.is_settled() {
                    PING_GAP
                } else {
                    FIRST_PING_GAP
                };
            let is_driving = self
                .pace
                .as_ref()
                .is_some_and(|pace| now < pace.at + 2.0 * LONGEST_FRAME);
            self.send(&Request::Ping {
                sent: now,
                milliseconds: self.ping(),
                is_driving,
            });
        }
    }

    fn hear(&mut self, notice: Notice, now: f64) {
        match (notice, &mut self.feed) {
            // A server that is busy may have room again at the next try, and the seat is still there.
            (Notice::Farewell(farewell @ Farewell::Busy), _) if self.member.is_some() => {
                self.line.drop_transport(farewell.to_string(), now + 2.0)
            }
            (Notice::Farewell(farewell), _) => self.line.end(Ending::Farewell(farewell)),
            (
                Notice::Welcome {
                    code,
                    member,
                    visit,
                },
                _,
            ) => {
                (self.hello.door, self.hello.visit, self.member) =
                    (Door::Join(code), Some(visit), Some(member));
                // The client's clock may have stood still while the machine slept.
                (self.clock, self.next_ping) = (RoomClock::default(), now);
            }
            (Notice::Pong { sent, arrived }, _) => self.clock.note(sent, arrived, now),
            (Notice::Lobby(lobby), _) => self.lobby = Some(*lobby),
            (Notice::Emote(member, emote), _) => self.emotes.push((member, emote)),
            (Notice::Race(card), Some(feed)) if feed.card.number == card.number => {
                if self.is_loaded {
                    self.send_loaded()
                }
            }
            (Notice::Race(card), _) => {
                (self.feed, self.is_loaded, self.pace) = (Some(Feed::new(*card)), false, None)
            }
            (Notice::Start(time), Some(feed)) => {
                feed.starts_at = Some(time).filter(|time| time.is_finite())
            }
            (
                Notice::Frames {
                    log,
                    confirmed,
                    hashes,
                },
                Some(feed),
            ) => feed.extend(&log, confirmed, hashes),
            (Notice::End(end), Some(feed)) => feed.finish(end),
            (Notice::Start(_) | Notice::Frames { .. } | Notice::End(_), None) => {}
        }
    }

    /// Sends a request, unless the line is down.
    pub fn send(&mut self, request: &Request) {
        if let Request::Seats(seats) = request {
            self.hello.seats.clone_from(seats);
        }
        self.line.send(encode(request));
    }

    /// The room's code, once it has answered.
    pub fn code(&self) -> Option<RoomCode> {
        match self.hello.door {
            Door::Join(code) if self.member.is_some() => Some(code),
            _ => None,
        }
    }

    /// The lobby, once the room has answered.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// This client, as the lobby has it.
    pub fn own(&self) -> Option<&MemberView> {
        self.lobby()?
            .members
            .iter()
            .find(|member| Some(member.id) == self.member)
    }

    /// Whether it may choose the race, and remove others.
    pub fn is_host(&self) -> bool {
        self.member.is_some() && self.lobby().is_some_and(|lobby| lobby.host == self.member)
    }

    /// What has been said since this was last called.
    pub fn take_emotes(&mut self) -> Vec<(MemberId, Emote)> {
        std::mem::take(&mut self.emotes)
    }

    /// Whether the line is up.
    pub fn is_connected(&self) -> bool {
        self.line.is_open
    }

    /// Why it has stopped for good, if it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.line.ending.as_ref()
    }

    /// What the line has carried.
    pub fn traffic(&self) -> Traffic {
        self.line.traffic
    }

    /// The round trip, in milliseconds.
    pub fn ping(&self) -> u16 {
        (1000.0 * self.clock.round_trip()).round() as u16
    }

    /// Seconds until the next race starts whoever is ready, if it will.
    pub fn countdown(&self, now: f64) -> Option<f64> {
        Some((self.lobby()?.deadline? - self.clock.arrival(now)?).max(0.0))
    }

    /// The latest race, as far as it has been heard of.
    pub fn feed(&self) -> Option<&Feed> {
        self.feed.as_ref()
    }

    /// The ids of this client's cars in the latest race. A latecomer has none.
    pub fn cars(&self) -> Vec<usize> {
        self.feed()
            .zip(self.member)
            .map(|(feed, member)| feed.card.cars_of(member))
            .unwrap_or_default()
    }

    /// Tells the room that the latest race can be shown, if that has not been said. The room then sends its log.
    pub fn set_loaded(&mut self) {
        if !std::mem::replace(&mut self.is_loaded, true) {
            self.send_loaded();
        }
    }

    fn send_loaded(&mut self) {
        if let Some(feed) = &self.feed {
            self.send(&Request::Loaded(feed.card.number, feed.log.len() as u32));
        }
    }

    /// How far to step the latest race in this frame, so that what is pressed reaches the server in time.
    /// Call it after [`Rollback::correct`].
    pub fn due(&mut self, race: &mut Rollback, now: f64) -> Due {
        let Some((feed, arrival)) = self
            .feed
            .as_ref()
            .filter(|_| !race.is_catching_up())
            .and_then(|feed| Some((feed, self.clock.arrival(now)? - feed.starts_at?)))
        else {
            return Due::default();
        };
        let pace = self.pace.get_or_insert(Pace {
            position: f64::MIN,
            at: now,
            frame: 0.0,
        });
        let passed = now - std::mem::replace(&mut pace.at, now);
        pace.frame += (passed.min(LONGEST_FRAME) - pace.frame) * passed.min(0.3);
        let target = match race.cars().is_empty() {
            true => arrival - self.clock.round_trip() - WATCHING_DELAY,
            false => arrival + MARGIN + 1.5 * pace.frame,
        };
        let error = target - pace.position - passed;
        pace.position = match error.abs() > LEAP {
            true => target,
            false => pace.position + passed * (1.0 + (SLEW * error).clamp(-MOST_SLEW, MOST_SLEW)),
        };
        let rate = f64::from(TICK_RATE);
        race.set_earliest_input(((arrival * rate).ceil() as u32).saturating_add(BATCH - 1));
        let wanted = pace.position * rate;
        let goal = (wanted as u32).min(feed.confirmed.saturating_add(MOST_GUESSED));
        let ticks = goal.saturating_sub(race.tick()).min(MOST_AT_ONCE);
        Due {
            ticks,
            blend: (wanted - f64::from(race.tick() + ticks)).clamp(0.0, 1.0) as f32,
        }
    }

    /// Sends what the ticks of this frame have given the race to say.
    pub fn flush(&mut self, race: &mut Rollback) {
        race.take_requests()
            .iter()
            .for_each(|request| self.send(request));
    }
}
