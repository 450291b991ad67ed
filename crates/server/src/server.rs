//! Starting a server, and stopping it.

use crate::cluster::{self, Cluster};
use crate::config::Config;
use crate::listener;
use crate::shared::Shared;
use crate::store::{Database, Holder, Store, StoreError};
use crate::verifier::Verifier;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    /// Its address is taken, or is not this machine's.
    #[error("cannot listen on {0}: {1}; give another address with --listen")]
    Listen(SocketAddr, io::Error),
    /// Its site's folder has no page.
    #[error("{}: there is no index.html here; build the site with `cargo xtask web`", .0.display())]
    Site(PathBuf),
    /// Its database cannot be opened.
    #[error("{0}: the database cannot be opened: {1}")]
    Database(Database, Box<StoreError>),
    /// The system refused it threads or signals.
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

/// A server that has its port, and serves for as long as it is held.
pub struct Server {
    /// It is taken only as the server is dropped.
    runtime: Option<Runtime>,
    shared: Arc<Shared>,
    address: SocketAddr,
}

impl Server {
    /// Starts to serve, on threads of its own.
    pub fn start(config: Config) -> Result<Self, ServerError> {
        if let Some(folder) = config
            .site
            .as_ref()
            .filter(|folder| !folder.join("index.html").is_file())
        {
            return Err(ServerError::Site(folder.clone()));
        }
        let runtime = Builder::new_multi_thread()
            .thread_name("server")
            .enable_all()
            .build()?;
        let listener = runtime
            .block_on(TcpListener::bind(config.listen))
            .map_err(|error| ServerError::Listen(config.listen, error))?;
        let address = reachable(listener.local_addr()?);
        let open = |database: &Database| {
            runtime
                .block_on(Store::open(database, true))
                .map(Arc::new)
                .map_err(|error| ServerError::Database(database.clone(), error.into()))
        };
        let store = config.database.as_ref().map(open).transpose()?;
        let own = Holder {
            address: config
                .peer_address
                .as_ref()
                .map_or(format!("http://{address}/"), ToString::to_string),
            pass: random_pass().map_err(|error| io::Error::other(error.to_string()))?,
        };
        let cluster = store
            .clone()
            .filter(|store| store.is_shared())
            .map(|store| Cluster { store, own });
        let shared = Arc::new(Shared::new(config, store, cluster, Verifier::start()?));
        runtime.spawn(listener::accept(listener, shared.clone()));
        runtime.spawn(forget_old_visitors(shared.clone()));
        runtime.spawn(cluster::renew_rooms(shared.clone()));
        Ok(Self {
            runtime: Some(runtime),
            shared,
            address,
        })
    }

    /// Its address, as others would type it. One that listens on every interface gives that of the local network.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Calls `on_ready`, and serves until SIGTERM or Ctrl-C. Races that are under way may then finish, unless a second signal comes.
    pub fn serve_until_signal(self, on_ready: impl FnOnce()) -> Result<(), ServerError> {
        let Some(runtime) = &self.runtime else {
            return Ok(());
        };
        runtime.block_on(async {
            let mut signals = Signals::new()?;
            on_ready();
            tracing::info!(address = %self.address, "serving");
            signals.next().await;
            tracing::info!(
                races = self.shared.metrics.races.get(),
                "stopping when the races have ended"
            );
            self.shared.is_stopping.send_replace(true);
            tokio::select! {
                () = drained(&self.shared) => {}
                () = signals.next() => {}
            }
            if let Some(store) = &self.shared.store {
                _ = tokio::time::timeout(Duration::from_secs(5), store.close()).await;
            }
            tracing::info!("stopped");
            Ok(())
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

/// The address of a listener, as others would type it.
fn reachable(address: SocketAddr) -> SocketAddr {
    let on_network = || {
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(|own| {
            own.ip().is_ipv4() && !own.is_loopback() && !own.is_link_local() && !own.is_p2p()
        });
        // Home networks are nearly all 192.168.0.0/16, and containers' bridges are in 172.16.0.0/12.
        let rank = |ip: &IpAddr| match ip {
            IpAddr::V4(ip) => match ip.octets() {
                [192, 168, ..] => 0,
                [172, ..] => 2,
                _ => 1,
            },
            IpAddr::V6(_) => 3,
        };
        interfaces.map(|own| own.ip()).min_by_key(rank)
    };
    match address.ip().is_unspecified() {
        true => (
            on_network().unwrap_or(Ipv4Addr::LOCALHOST.into()),
            address.port(),
        )
            .into(),
        false => address,
    }
}

fn random_pass() -> Result<String, getrandom::Error> {
    Ok(format!(
        "{:016x}{:016x}",
        getrandom::u64()?,
        getrandom::u64()?
    ))
}

/// Waits until every room has closed, and then for its last messages to be written.
async fn drained(shared: &Shared) {
    let pause = Duration::from_millis(100);
    while shared
        .directory
        .lock()
        .keys()
        .any(|key| key.0 == switchback_net::Channel::Rooms)
    {
        tokio::time::sleep(pause).await;
    }
    for _ in 0..20 {
        if shared.forwarded.used() + shared.verifier.places.used() > 0 {
            tokio::time::sleep(pause).await;
        }
    }
}

async fn forget_old_visitors(shared: Arc<Shared>) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        for limiter in [&shared.knocks, &shared.requests] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// The signals that ask a program to stop.
#[cfg(unix)]
struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        // Once it has had a handler, a write past the limit on a file's size fails, and does not end the program.
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
        Ok(Self([
            signal(SignalKind::terminate())?,
            signal(SignalKind::interrupt())?,
        ]))
    }

    async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self) {
        self.0.recv().await;
    }
}
