//! Rooms and their clients, on a network in memory.

mod lobby;
mod racing;

use switchback_content::Mode;
use switchback_net::protocol::{Door, Plan};
use switchback_net::simulation::Network;
use switchback_net::{Bot, Client, RoomCode, RoomRules};

const FRAME: f64 = 1.0 / 60.0;

/// A server, the bots on it, and the clients that only sit in its lobbies.
struct Scene {
    network: Network,
    bots: Vec<Bot>,
    clients: Vec<Client>,
}

fn plan(mode: Mode, cars: usize) -> Plan {
    let mut plan = Plan::default();
    (
        plan.terms.mode,
        plan.terms.cars,
        plan.terms.laps,
        plan.terms.length,
    ) = (mode, cars, 1, 600.0);
    plan
}

impl Scene {
    fn new() -> Self {
        Self::under(RoomRules::default())
    }

    fn under(rules: RoomRules) -> Self {
        Self {
            network: Network::new(7, rules),
            bots: Vec::new(),
            clients: Vec::new(),
        }
    }

    /// Opens a room that starts when each of some drivers has joined, at a ping of some seconds, give or take a fifth.
    fn race(mut self, plan: Plan, drivers: &[&str], ping: f64) -> Self {
        let mut door = Door::Create {
            plan: Box::new(plan),
            wanted: Some(drivers.len() as u8),
        };
        for (number, driver) in drivers.iter().enumerate() {
            self.network.set_conditions(number, |own| {
                (own.delay, own.jitter) = (ping / 2.0, ping / 10.0)
            });
            self.bots
                .push(self.network.bot(number, door, driver.parse().unwrap()));
            self.until(|scene| scene.bots[number].client.code().is_some());
            door = Door::Join(self.code());
        }
        self
    }

    /// Adds the client with a number, and waits for the room's answer. Returns its index.
    fn enter(&mut self, number: usize, door: Door) -> usize {
        self.clients.push(self.network.client(number, door));
        self.run(0.5);
        self.clients.len() - 1
    }

    fn code(&self) -> RoomCode {
        self.bots
            .iter()
            .map(|bot| &bot.client)
            .chain(&self.clients)
            .find_map(Client::code)
            .unwrap()
    }

    fn frame(&mut self) {
        self.network.advance(FRAME);
        let now = self.network.now();
        self.bots.iter_mut().for_each(|bot| bot.frame(now).unwrap());
        self.clients.iter_mut().for_each(|client| client.poll(now));
    }

    fn run(&mut self, seconds: f64) {
        (0..(seconds / FRAME) as u32).for_each(|_| self.frame());
    }

    /// Runs until something is so, and returns the seconds that took.
    #[track_caller]
    fn until(&mut self, mut is_so: impl FnMut(&Self) -> bool) -> f64 {
        let start = self.network.now();
        while !is_so(self) {
            assert!(self.network.now() < start + 600.0, "it never happened");
            self.frame();
        }
        self.network.now() - start
    }

    /// Runs until the bots have finished, checks that each has the server's race, and returns each car's time.
    fn finish(&mut self) -> Vec<Option<f64>> {
        self.until(|scene| scene.bots.iter().all(Bot::has_finished));
        let replay = self.network.record(self.code()).unwrap().replay().unwrap();
        replay.verify(|_| {}).unwrap();
        for bot in &self.bots {
            assert!(bot.result().unwrap().2.tape() == replay.tape());
            assert_eq!(bot.race().unwrap().stats().desyncs, 0);
        }
        replay.summary().times
    }
}
