//! `switchback serve`

use crate::output;
use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use switchback_net::ServerAddress;
use switchback_server::{Config, Database, Limits, Server, find_site};

#[derive(clap::Args)]
pub struct DatabaseOption {
    /// An SQLite file, or a postgres:// URL [default: server.sqlite in the data folder]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<Database>,
}

impl DatabaseOption {
    pub fn get(self) -> Result<Database> {
        Ok(self.database.map_or_else(Database::in_data_folder, Ok)?)
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on; 0.0.0.0:8080 lets your network in
    #[arg(long, value_name = "ADDRESS", default_value_t = Config::default().listen, value_parser = address)]
    listen: SocketAddr,
    /// The folder of the built site [default: `dist`, beside the program or in this folder]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseOption,
    /// Where players reach the server, for the previews of links [default: as each request says]
    #[arg(long, value_name = "URL")]
    public_url: Option<ServerAddress>,
    /// Where the other servers of a PostgreSQL database reach this one [default: the address that it prints]
    #[arg(long, value_name = "URL")]
    peer_url: Option<ServerAddress>,
    /// Let the pages of another site use the server; give it once for each
    #[arg(long, value_name = "URL", value_parser = origin)]
    allow_origin: Vec<String>,
    /// Count clients by the last address in X-Forwarded-For; only where nobody can get round the proxy
    #[arg(long)]
    behind_proxy: bool,
    /// The most rooms
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms, value_parser = limit())]
    max_rooms: usize,
    /// The most rooms that one address may have made
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms_per_address, value_parser = limit())]
    max_rooms_per_address: usize,
    /// The most connections
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections, value_parser = limit())]
    max_connections: usize,
    /// The most connections from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections_per_address, value_parser = limit())]
    max_connections_per_address: usize,
    /// The most requests for boards and tracks each second from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().requests_per_address, value_parser = limit())]
    max_requests_per_address: usize,
}

fn limit() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=1_000_000)
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text
        .trim()
        .to_socket_addrs()
        .ok()
        .and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:8080".into())
}

/// The origin of a site's address, as a browser writes it.
fn origin(text: &str) -> Result<String> {
    let site: ServerAddress = text.parse()?;
    let (scheme, usual_port) = if site.to_string().starts_with("https") {
        ("https", ":443")
    } else {
        ("http", ":80")
    };
    Ok(format!(
        "{scheme}://{}",
        site.authority().trim_end_matches(usual_port)
    ))
}

pub fn run(args: Args) -> Result<()> {
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .log_internal_errors(false)
        .with_writer(std::io::stderr)
        .init();
    let site = args.site.or_else(find_site);
    let has_site = site.is_some();
    let server = Server::start(Config {
        listen: args.listen,
        site,
        database: Some(args.database.get()?),
        public_address: args.public_url,
        peer_address: args.peer_url,
        origins: args.allow_origin,
        is_behind_proxy: args.behind_proxy,
        limits: Limits {
            rooms: args.max_rooms,
            rooms_per_address: args.max_rooms_per_address,
            connections: args.max_connections,
            connections_per_address: args.max_connections_per_address,
            requests_per_address: args.max_requests_per_address,
        },
        ..Config::default()
    })?;
    let link = format!("http://{}", server.address());
    let mut greeting = format!("Serving {link}");
    if !has_site {
        greeting += "\nThere is no site here, so only desktop games can join; `cargo xtask web` builds one.";
    } else if !server.address().ip().is_loopback() {
        // The colours are given, since a terminal may be dark or light.
        let picture = QrCode::new(&link)?.render::<Dense1x2>().build();
        greeting += "\nPhones on this network can scan this:";
        greeting.extend(
            picture
                .lines()
                .map(|line| format!("\n\x1b[30;107m{line}\x1b[0m")),
        );
    }
    // A server serves on, whether or not anyone reads what it prints.
    Ok(server.serve_until_signal(|| _ = output::print(greeting))?)
}
