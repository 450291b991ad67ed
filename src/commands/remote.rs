//! A server's API and this machine's player, for the commands that use them.

use anyhow::{Context, Result, anyhow};
use std::time::Duration;
use switchback_content::Disk;
use switchback_content::saves::{Identity, Record};
use switchback_net::ServerAddress;
use switchback_net::api::{Call, Credentials, Failure, MAX_NAME, PlayerCode};
use switchback_net::protocol::plain_text;

/// How often a request is sent again to a server that is busy, and the pause before the first time, which then doubles.
const RETRIES: u32 = 6;
const FIRST_PAUSE: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Remote {
    /// The server's address
    #[arg(long, value_name = "URL")]
    pub server: ServerAddress,
}

impl Remote {
    /// Sends a request. Every request of the API can safely be sent twice.
    pub fn try_ask<T>(&self, call: &Call<T>) -> Result<T, Failure> {
        let send = || call.read(switchback_socket::fetch(call.request(&self.server)?));
        for retry in 0..RETRIES {
            match send() {
                Err(failure) if failure.is("busy") => {
                    std::thread::sleep(FIRST_PAUSE * 2_u32.pow(retry))
                }
                other => return other,
            }
        }
        send()
    }

    pub fn ask<T>(&self, call: &Call<T>) -> Result<T> {
        self.try_ask(call).with_context(|| self.server.to_string())
    }

    /// This machine's player, who is made if there is none yet.
    pub fn player(&self) -> Result<Credentials> {
        let (code, name) = own_player()?;
        Ok(Credentials {
            token: code.token(&self.server),
            name,
        })
    }
}

/// The secret and the name of this machine's player, who is made if there is none yet.
pub fn own_player() -> Result<(PlayerCode, String)> {
    let mut random = [0; _];
    getrandom::fill(&mut random).map_err(|error| anyhow!("cannot make a secret: {error}"))?;
    let mut identity = Identity::load(&Disk)?;
    if identity.code.is_empty() {
        identity = Identity::save(&Disk, |own| {
            // Another command may have made one meanwhile.
            if own.code.is_empty() {
                own.code = PlayerCode::new(random).to_string();
            }
            own.clone()
        })?;
    }
    let code = identity
        .code
        .parse()
        .with_context(|| format!("`code` in records/{} of the data folder", Identity::FILE))?;
    Ok((code, identity.name))
}

/// A name as a server will have it.
pub fn player_name(text: &str) -> Result<String> {
    let name = plain_text(text, MAX_NAME + 1);
    anyhow::ensure!(
        (1..=MAX_NAME).contains(&name.chars().count()),
        "a name must have from 1 to {MAX_NAME} letters, not counting control characters"
    );
    Ok(name)
}

/// What a server calls something, made safe for a terminal.
pub fn shown(text: &str) -> String {
    plain_text(text, 200)
}
