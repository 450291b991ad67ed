//! Several servers on one PostgreSQL database. A room lives on the one that made it, and any other passes its traffic on.

use crate::shared::Shared;
use crate::store::{Holder, Store};
use axum::extract::ws::{Message, WebSocket};
use axum::http::HeaderMap;
use futures_util::{SinkExt, StreamExt};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use switchback_net::api::HttpRequest;
use switchback_net::{Channel, RoomCode, ServerAddress};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// The header in which a server that passes a request on shows the holder's pass.
const PASS: &str = "x-switchback-pass";
/// How long the database, another server or a reader is waited for.
const PATIENCE: Duration = Duration::from_secs(5);
/// How often a server says which rooms it still has.
const RENEWAL: Duration = Duration::from_secs(45);

pub type Upstream = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// This server, as one of several.
pub struct Cluster {
    pub store: Arc<Store>,
    pub own: Holder,
}

fn room_name(channel: Channel, code: RoomCode) -> String {
    format!("{} {code}", channel.path())
}

fn passing_on(holder: &Holder, client: IpAddr) -> [(&'static str, String); 2] {
    [
        (PASS, holder.pass.clone()),
        ("x-forwarded-for", client.to_string()),
    ]
}

impl Cluster {
    /// Whether a request has been passed on by another server.
    pub fn is_passed_on(&self, headers: &HeaderMap) -> bool {
        headers.get(PASS).is_some_and(|pass| *pass == self.own.pass)
    }

    /// Tells the others of a room. If that fails it is still open here, and the next renewal tries again.
    pub async fn announce(&self, channel: Channel, code: RoomCode) {
        _ = timeout(
            PATIENCE / 5,
            self.store.claim_room(&room_name(channel, code), &self.own),
        )
        .await;
    }

    /// The other server that has a room.
    async fn holder(&self, channel: Channel, code: RoomCode) -> Option<Holder> {
        let holder = timeout(PATIENCE, self.store.holder_of(&room_name(channel, code)))
            .await
            .ok()?
            .ok()??;
        (holder.address != self.own.address).then_some(holder)
    }

    /// A socket to the other server that has a room, for a client.
    pub async fn dial(&self, channel: Channel, code: RoomCode, client: IpAddr) -> Option<Upstream> {
        let holder = self.holder(channel, code).await?;
        let address = holder
            .address
            .parse::<ServerAddress>()
            .ok()?
            .socket(channel.path());
        let request = passing_on(&holder, client).into_iter().fold(
            ClientRequestBuilder::new(address.parse().ok()?),
            |request, (name, value)| request.with_header(name, value),
        );
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(4096);
        let disables_nagle = true;
        Some(
            timeout(
                PATIENCE,
                tokio_tungstenite::connect_async_with_config(request, Some(config), disables_nagle),
            )
            .await
            .ok()?
            .ok()?
            .0,
        )
    }

    /// The replay of the last race in another server's room.
    pub async fn replay(&self, code: RoomCode, client: IpAddr) -> Option<Vec<u8>> {
        let holder = self.holder(Channel::Rooms, code).await?;
        let request = HttpRequest {
            method: "GET",
            url: format!("{}rooms/{code}/replay", holder.address),
            headers: passing_on(&holder, client).into(),
            body: Vec::new(),
        };
        let (status, replay) = tokio::task::spawn_blocking(|| switchback_socket::fetch(request))
            .await
            .ok()?
            .ok()?;
        (status == 200).then_some(replay)
    }
}

/// Passes messages between a client and the server of its room, until either goes. That server keeps the client to its
/// limits. Its pings are passed on, and a client that has not answered one by the next is dropped.
pub async fn pipe(client: &mut WebSocket, mut holder: Upstream, hello: Vec<u8>) -> Option<()> {
    holder
        .send(tungstenite::Message::binary(hello))
        .await
        .ok()?;
    let mut is_pinged = false;
    loop {
        tokio::select! {
            // What the holder has sent is read first, since it may be the reason for a close that would fail a write.
            biased;
            message = holder.next() => {
                let message = match message?.ok()? {
                    tungstenite::Message::Binary(bytes) => Message::Binary(bytes),
                    tungstenite::Message::Ping(bytes) if !std::mem::replace(&mut is_pinged, true) => Message::Ping(bytes),
                    tungstenite::Message::Ping(_) | tungstenite::Message::Close(_) => return None,
                    _ => continue,
                };
                timeout(PATIENCE, client.send(message)).await.ok()?.ok()?;
            }
            message = client.recv() => match message {
                Some(Ok(Message::Pong(_))) => is_pinged = false,
                Some(Ok(Message::Close(_)) | Err(_)) | None => {
                    // Closing with bytes unread resets the connection, and the holder might then never read the last message.
                    return timeout(PATIENCE, async { _ = holder.close(None).await; holder.count().await }).await.ok().map(drop);
                }
                Some(Ok(message)) => timeout(PATIENCE, holder.send(tungstenite::Message::Binary(message.into_data()))).await.ok()?.ok()?,
            },
        }
    }
}

/// Keeps this server's rooms in the database, and clears away those of servers that have gone.
pub async fn renew_rooms(shared: Arc<Shared>) {
    while let Some(cluster) = &shared.cluster {
        tokio::time::sleep(RENEWAL).await;
        let rooms = Vec::from_iter(shared.directory.lock().keys().copied());
        for (channel, code) in rooms {
            cluster.announce(channel, code).await;
        }
        _ = cluster.store.forget_closed_rooms().await;
    }
}
