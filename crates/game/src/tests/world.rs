//! A server in memory, with other players on it, whose time passes with the game's frames.

use std::cell::RefCell;
use switchback_net::api::{Answer, HttpRequest, ROOT};
use switchback_net::protocol::{Door, Plan};
use switchback_net::simulation::Network;
use switchback_net::{Bot, RoomCode, RoomRules};
use switchback_server::{Config, Database, Server};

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
