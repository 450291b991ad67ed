//! A server in memory, with other players on it, whose time passes with the game's frames.

use std::cell::RefCell;
use switchback_content::{Entry, Memory, Mode, Replay};
use switchback_net::api::{
    Answer, Call, Credentials, HttpRequest, Listing, PlayerToken, Publication, ROOT,
};
use switchback_net::protocol::{Door, Plan};
use switchback_net::simulation::Network;
use switchback_net::{Bot, RoomCode, RoomRules};
use switchback_server::{Config, Database, Server};
use switchback_sim::Tape;
use switchback_track::{Code, Layout, Point, Track};

/// The most seconds that pass for the server and the bots in one step.
const STEP: f64 = 0.025;

pub struct World {
    network: Network,
    bots: Vec<Bot>,
}

thread_local! {
    static WORLD: RefCell<World> = RefCell::new(World { network: Network::new(1, RoomRules::default()), bots: Vec::new() });
}

thread_local! {
    /// A real server for the boards and the gallery, which starts when it is first asked.
    static SERVER: Server = {
        let mut config = Config { listen: ([127, 0, 0, 1], 0).into(), database: Some(Database::Temporary), ..Config::default() };
        // The game's clock runs far faster than the server's.
        config.limits.requests_per_address = 100_000;
        Server::start(config).unwrap()
    };
}

impl World {
    /// Has this test's own server answer a request, whatever host that names.
    pub fn fetch(mut request: HttpRequest) -> Answer {
        let path = &request.url[request.url.find(ROOT).unwrap()..];
        request.url = format!("http://{}/{path}", SERVER.with(Server::address));
        switchback_socket::fetch(request)
    }

    /// The game's number among the network's clients.
    pub const PLAYER: usize = 0;

    pub fn ask<T>(call: Call<T>) -> T {
        call.read(Self::fetch(
            call.request(&"example.org".parse().unwrap()).unwrap(),
        ))
        .unwrap()
    }

    /// Another player, who is called P and their number.
    pub fn stranger(number: u64) -> Credentials {
        Credentials {
            token: PlayerToken::parse(&format!("{number:064x}")).unwrap(),
            name: format!("P{number}"),
        }
    }

    /// The file of a scripted lap, whose errors the seed picks.
    pub fn lap(track: &Track, driver: &str, seed: u64) -> Vec<u8> {
        let mut entry = Entry::new(track.clone());
        (entry.mode, entry.laps, entry.drivers) =
            (Mode::TimeTrial, 1, vec![driver.parse().unwrap()]);
        (entry.seed, entry.thumb_jitter) = (seed, 0.15);
        let mut heat = entry.heat().unwrap();
        let mut tape = Tape::new(heat.race());
        while !heat.race().is_over() {
            heat.step(&[]);
            tape.record(heat.race(), heat.controls());
        }
        tape.finish(heat.race());
        Replay::new(&entry, tape)
            .to_bytes(&Memory::default())
            .unwrap()
    }

    /// Has a stranger publish a square with sides of some metres, and set a time on it.
    pub fn publish(maker: &Credentials, name: &str, side: f64) -> Listing {
        let mut layout = Layout::closed(
            [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)]
                .map(|(x, z)| Point::new(x, 0.0, z)),
        );
        layout.set_name(name);
        let track = Track::new(layout).unwrap();
        let lap = Self::lap(&track, "hold", 0);
        let listing = Self::ask(maker.publish(&Publication::new(
            Code::Track(track).to_string(),
            &lap,
            None,
        )));
        Self::ask(maker.submit(lap));
        listing
    }

    pub fn network() -> Network {
        WORLD.with_borrow(|world| world.network.clone())
    }

    pub fn advance(seconds: f64) {
        let steps = (seconds / STEP).ceil();
        WORLD.with_borrow_mut(|world| {
            for _ in 0..steps as u32 {
                world.network.advance(seconds / steps);
                world
                    .bots
                    .iter_mut()
                    .for_each(|bot| bot.frame(world.network.now()).unwrap());
            }
        });
    }

    fn add(number: usize, door: Door, driver: &str) {
        WORLD.with_borrow_mut(|world| {
            world
                .network
                .set_conditions(number, |own| own.delay = 0.075);
            world
                .bots
                .push(world.network.bot(number, door, driver.parse().unwrap()));
        });
    }

    pub fn add_bot(number: usize, code: RoomCode, driver: &str) {
        Self::add(number, Door::Join(code), driver);
    }

    /// Does something with the first bot.
    pub fn with_bot<T>(act: impl FnOnce(&mut Bot) -> T) -> T {
        WORLD.with_borrow_mut(|world| act(&mut world.bots[0]))
    }

    /// Takes the bots away.
    pub fn clear() {
        WORLD.with_borrow_mut(|world| world.bots.clear());
    }

    /// The link to a room in which a bot has been racing one lap for some seconds.
    pub fn race_under_way() -> String {
        let mut plan = Plan::default();
        plan.terms.laps = 1;
        Self::add(
            99,
            Door::Create {
                plan: Box::new(plan),
                wanted: None,
            },
            "ace",
        );
        Self::advance(10.0);
        format!(
            "https://example.org/#room={}",
            Self::with_bot(|bot| bot.client.code().unwrap())
        )
    }
}
