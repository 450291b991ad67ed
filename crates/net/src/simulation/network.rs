//! A server and the lines to it, in memory, on a clock that its owner moves.

use crate::channel::{Channel, Destination};
use crate::invitation::RoomCode;
use crate::line::{Dial, Transport};
use crate::protocol::Farewell;
use crate::race::RaceRecord;
use crate::room::RoomRules;
use crate::service::{Outbox, Outgoing, PeerId, Report, Service, Status};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// How one client's lines behave. Messages keep their order, as over TCP.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// Seconds each way.
    pub delay: f64,
    /// The most seconds more or less that one message takes.
    pub jitter: f64,
    /// Nothing arrives before this time.
    pub stalled_until: f64,
}

/// Messages with the times at which they arrive. `None` is the close.
type Queue = VecDeque<(f64, Option<Vec<u8>>)>;

struct Wire {
    client: usize,
    channel: Channel,
    code: Option<RoomCode>,
    up: Queue,
    down: Queue,
    /// It carries nothing more, and neither end has been told.
    is_dead: bool,
}

struct Hosted {
    service: Box<dyn Service>,
    born: f64,
    status: Status,
}

struct State {
    now: f64,
    random: Pcg32,
    rules: RoomRules,
    conditions: BTreeMap<usize, Conditions>,
    wires: Vec<Wire>,
    services: BTreeMap<(Channel, RoomCode), Hosted>,
    reports: Vec<Report>,
}

/// A handle to the server and its lines.
#[derive(Clone)]
pub struct Network(Rc<RefCell<State>>);

struct Plug {
    network: Network,
    wire: usize,
}

impl State {
    fn post(&mut self, wire: usize, queue: fn(&mut Wire) -> &mut Queue, message: Option<Vec<u8>>) {
        let conditions = self
            .conditions
            .get(&self.wires[wire].client)
            .copied()
            .unwrap_or_default();
        let delay = conditions.delay + conditions.jitter * self.random.random_range(-1.0..1.0);
        if !self.wires[wire].is_dead {
            queue(&mut self.wires[wire])
                .push_back(((self.now + delay).max(conditions.stalled_until), message));
        }
    }

    fn route(&mut self, channel: Channel, hello: &[u8]) -> Result<RoomCode, Farewell> {
        match channel.destination(hello)? {
            Destination::Existing(code) => {
                return self
                    .services
                    .contains_key(&(channel, code))
                    .then_some(code)
                    .ok_or(Farewell::NoSuchRoom);
            }
            Destination::Public(people)
                if let Some((key, _)) = self
                    .services
                    .iter()
                    .find(|(_, hosted)| hosted.status.vacancies >= people.max(1)) =>
            {
                return Ok(key.1);
            }
            Destination::Public(_) | Destination::New => {}
        }
        let code = RoomCode(self.random.random());
        let service = channel.open(code, self.random.random(), self.rules);
        self.services.insert(
            (channel, code),
            Hosted {
                service,
                born: self.now,
                status: Status::default(),
            },
        );
        Ok(code)
    }

    fn deliver(&mut self, wire: usize, message: Option<Vec<u8>>) {
        let (channel, peer, mut out) =
            (self.wires[wire].channel, wire as PeerId, Outbox::default());
        let is_first = self.wires[wire].code.is_none();
        if let Some(hello) = message.as_ref().filter(|_| is_first) {
            match self.route(channel, hello) {
                Ok(code) => self.wires[wire].code = Some(code),
                Err(farewell) => out.dismiss(peer, farewell),
            }
        }
        if let Some(hosted) = self.wires[wire]
            .code
            .and_then(|code| self.services.get_mut(&(channel, code)))
        {
            let now = self.now - hosted.born;
            match message {
                Some(hello) if is_first => {
                    hosted.service.connect(peer, &hello, now, &mut out);
                    hosted.status = hosted.service.advance(now, &mut out);
                }
                Some(bytes) => hosted.service.receive(peer, &bytes, now, &mut out),
                None => hosted.service.disconnect(peer, now, &mut out),
            }
            hosted.build(now, &mut out);
        }
        self.carry_out(out);
    }

    fn carry_out(&mut self, out: Outbox) {
        self.reports.extend(
            out.reports
                .into_iter()
                .filter(|report| !matches!(report, Report::Tick(_))),
        );
        for (peer, outgoing) in out.outgoing {
            let wire = peer as usize;
            let messages = match outgoing {
                Outgoing::Message(bytes) => vec![Some(bytes)],
                Outgoing::Close(farewell) => farewell
                    .map(|farewell| Some(self.wires[wire].channel.farewell(farewell)))
                    .into_iter()
                    .chain([None])
                    .collect(),
            };
            messages
                .into_iter()
                .for_each(|message| self.post(wire, |wire| &mut wire.down, message));
        }
    }
}

impl Hosted {
    fn build(&mut self, now: f64, out: &mut Outbox) {
        if let Some(job) = out.job.take() {
            self.service.take_built(job.run(), now, out);
        }
    }
}

impl Network {
    /// A server with no rooms, at time 0.
    pub fn new(seed: u64, rules: RoomRules) -> Self {
        let state = State {
            now: 0.0,
            random: Pcg32::seed_from_u64(seed),
            rules,
            conditions: BTreeMap::new(),
            wires: Vec::new(),
            services: BTreeMap::new(),
            reports: Vec::new(),
        };
        Self(Rc::new(RefCell::new(state)))
    }

    /// What opens lines for the client with a number.
    pub fn dial(&self, client: usize, channel: Channel) -> Dial {
        let network = self.clone();
        Box::new(move || {
            let wires = &mut network.0.borrow_mut().wires;
            wires.push(Wire {
                client,
                channel,
                code: None,
                up: Queue::new(),
                down: Queue::new(),
                is_dead: false,
            });
            Box::new(Plug {
                network: network.clone(),
                wire: wires.len() - 1,
            })
        })
    }

    /// Changes how a client's lines behave.
    pub fn set_conditions(&self, client: usize, change: impl FnOnce(&mut Conditions)) {
        change(self.0.borrow_mut().conditions.entry(client).or_default());
    }

    /// Breaks a client's lines, and loses what is on them. Unless that `is_noticed`, they still look open at both ends.
    pub fn cut(&self, client: usize, is_noticed: bool) {
        let state = &mut *self.0.borrow_mut();
        for wire in state
            .wires
            .iter_mut()
            .filter(|wire| wire.client == client && !wire.is_dead)
        {
            let close = Queue::from_iter(is_noticed.then_some((state.now, None)));
            (wire.up, wire.down, wire.is_dead) = (close.clone(), close, true);
        }
    }

    /// Lets some seconds pass, in one step.
    pub fn advance(&self, seconds: f64) {
        let state = &mut *self.0.borrow_mut();
        state.now += seconds;
        let now = state.now;
        for wire in 0..state.wires.len() {
            while let Some((_, message)) = state.wires[wire].up.pop_front_if(|first| first.0 <= now)
            {
                state.deliver(wire, message);
            }
        }
        let mut out = Outbox::default();
        state.services.retain(|_, hosted| {
            hosted.status = hosted.service.advance(now - hosted.born, &mut out);
            hosted.build(now - hosted.born, &mut out);
            !hosted.status.is_over
        });
        state.carry_out(out);
    }

    /// The server's time.
    pub fn now(&self) -> f64 {
        self.0.borrow().now
    }

    /// How many rooms and relays are open.
    pub fn services(&self) -> usize {
        self.0.borrow().services.len()
    }

    /// Has the server begin to stop.
    pub fn stop(&self) {
        self.0
            .borrow_mut()
            .services
            .values_mut()
            .for_each(|hosted| hosted.service.stop());
    }

    /// What the server would have logged, but for its ticks.
    pub fn reports(&self) -> Vec<Report> {
        self.0.borrow().reports.clone()
    }

    /// A room's last race, once that has ended.
    pub fn record(&self, code: RoomCode) -> Option<RaceRecord> {
        self.0
            .borrow()
            .services
            .get(&(Channel::Rooms, code))?
            .service
            .record()
    }
}

impl Transport for Plug {
    fn send(&mut self, message: Vec<u8>) {
        self.network
            .0
            .borrow_mut()
            .post(self.wire, |wire| &mut wire.up, Some(message));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let state = &mut *self.network.0.borrow_mut();
        let first = state.wires[self.wire]
            .down
            .pop_front_if(|first| first.0 <= state.now);
        first
            .map(|(_, message)| message.ok_or_else(|| "it closed".to_owned()))
            .transpose()
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.network
            .0
            .borrow_mut()
            .post(self.wire, |wire| &mut wire.up, None);
    }
}
