//! One WebSocket, from its first message to its last.

use crate::directory::{Event, Handle, book_public};
use crate::shared::Shared;
use crate::{cluster, runner};
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use governor::{Quota, RateLimiter};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use switchback_net::protocol::{Farewell, MAX_PEOPLE};
use switchback_net::{Channel, Destination, Outgoing, PeerId, RoomCode};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::error::{Error, ProtocolError};

/// How long a client has to send its first message, and a write to get through.
const PATIENCE: Duration = Duration::from_secs(5);
/// How often a client is pinged. One that has not answered by the next is not reading. A hidden tab still answers.
const PING_GAP: Duration = Duration::from_secs(15);
/// The messages that a client may send each second, and in a burst after a stall. A game sends at most 127 a second.
const RATE: Quota =
    Quota::per_second(NonZeroU32::new(200).unwrap()).allow_burst(NonZeroU32::new(1000).unwrap());
/// A message counts once more for each of these that it holds.
const BYTES_PER_COUNT: usize = 256;
/// The most messages that wait to be written to one client.
const BACKLOG: usize = 512;

/// Where a connection's first message leads.
enum Entered {
    Room(Handle),
    /// To a room that is not here. It has that message.
    Elsewhere(RoomCode, Vec<u8>),
}

/// Why a connection ends.
enum Exit {
    /// The client closed it, or its line broke.
    Gone,
    /// Its room is done with it.
    Dismissed(Option<Farewell>),
    /// It broke a limit, which has this name in the metrics.
    Dropped(&'static str, Option<Farewell>),
}

pub struct Connection {
    pub shared: Arc<Shared>,
    pub channel: Channel,
    pub address: IpAddr,
    /// Another server has passed it on, so it is not passed on again.
    pub is_passed_on: bool,
    pub socket: WebSocket,
}

/// A message, unless the connection is at its end.
fn check(read: Option<Result<Message, axum::Error>>) -> Result<Message, Exit> {
    let is_broken_line = |error: &axum::Error| {
        let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
        matches!(
            cause,
            Some(Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake))
        )
    };
    match read {
        None | Some(Ok(Message::Close(_))) => Err(Exit::Gone),
        Some(Ok(message)) => Ok(message),
        Some(Err(error)) if is_broken_line(&error) => Err(Exit::Gone),
        Some(Err(_)) => Err(Exit::Dropped("bad-frame", Some(Farewell::Misbehaved))),
    }
}

impl Connection {
    pub async fn run(mut self) {
        let peer = self.shared.serial();
        let (sender, mut outgoing) = mpsc::channel(BACKLOG);
        let exit = match self.enter(peer, sender).await {
            Ok(Entered::Elsewhere(code, hello)) => self.pass_on(code, hello).await,
            Ok(Entered::Room(room)) => {
                let Err(exit) = self.relay(peer, &room, &mut outgoing).await;
                _ = room.events.send(Event::Disconnect(peer)).await;
                exit
            }
            Err(exit) => exit,
        };
        let farewell = match exit {
            Exit::Gone => None,
            Exit::Dismissed(farewell) => {
                if farewell == Some(Farewell::Misbehaved) {
                    self.shared.metrics.note_dropped("garbage", self.address);
                }
                farewell
            }
            Exit::Dropped(reason, farewell) => {
                self.shared.metrics.note_dropped(reason, self.address);
                farewell
            }
        };
        let last = farewell.map(|farewell| Message::binary(self.channel.farewell(farewell)));
        let close = async {
            if let Some(last) = last {
                self.socket.feed(last).await?;
            }
            self.socket.close().await?;
            // Closing a socket with unread bytes resets it, and the client might then lose the farewell.
            for _ in 0..BACKLOG {
                if self.socket.recv().await.transpose()?.is_none() {
                    break;
                }
            }
            Ok::<_, axum::Error>(())
        };
        _ = timeout(PATIENCE / 5, close).await;
    }

    /// Joins it to the other server that has a room, if one has.
    async fn pass_on(&mut self, code: RoomCode, hello: Vec<u8>) -> Exit {
        if let Some(cluster) = self.shared.cluster.as_ref().filter(|_| !self.is_passed_on)
            && let Some(holder) = cluster.dial(self.channel, code, self.address).await
        {
            cluster::pipe(&mut self.socket, holder, hello).await;
            return Exit::Dismissed(None);
        }
        Exit::Dismissed(Some(Farewell::NoSuchRoom))
    }

    /// Reads the first message, and takes it to the room that it asks for.
    async fn enter(
        &mut self,
        peer: PeerId,
        sender: mpsc::Sender<Outgoing>,
    ) -> Result<Entered, Exit> {
        let hello = check(
            timeout(PATIENCE, self.socket.recv())
                .await
                .map_err(|_| Exit::Dropped("silent", None))?,
        )?
        .into_data();
        let (shared, channel, refuse) = (&self.shared, self.channel, |farewell| {
            Exit::Dismissed(Some(farewell))
        });
        if !shared.may_knock(self.address) {
            return Err(Exit::Dropped("knocking", Some(Farewell::Busy)));
        }
        let destination = channel.destination(&hello).map_err(refuse)?;
        let first = Event::Connect(peer, hello.to_vec(), sender);
        let room = {
            let mut handles = shared.directory.lock();
            match destination {
                Destination::Existing(code) => match handles.get(&(channel, code)) {
                    Some(room) => room.clone(),
                    None => return Ok(Entered::Elsewhere(code, hello.into())),
                },
                Destination::Public(people) if let Some(room) = book_public(&handles, people) => {
                    room
                }
                Destination::Public(people) => {
                    return runner::open(
                        shared,
                        &mut handles,
                        channel,
                        self.address,
                        MAX_PEOPLE.saturating_sub(people),
                        first,
                    )
                    .map(Entered::Room)
                    .map_err(refuse);
                }
                Destination::New => {
                    return runner::open(shared, &mut handles, channel, self.address, 0, first)
                        .map(Entered::Room)
                        .map_err(refuse);
                }
            }
        };
        room.events
            .send(first)
            .await
            .map_err(|_| refuse(Farewell::NoSuchRoom))?;
        Ok(Entered::Room(room))
    }

    /// Passes messages both ways, for as long as the connection lasts.
    async fn relay(
        &mut self,
        peer: PeerId,
        room: &Handle,
        outgoing: &mut mpsc::Receiver<Outgoing>,
    ) -> Result<std::convert::Infallible, Exit> {
        let limiter = RateLimiter::direct(RATE);
        let mut pings = interval_at(Instant::now() + PING_GAP, PING_GAP);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        // A ping cannot be guessed, so only a client that has read all before it can answer.
        let (mut unanswered, mut batch): (Option<Bytes>, _) = (None, Vec::new());
        loop {
            tokio::select! {
                read = self.socket.recv() => {
                    let message = check(read)?;
                    let is_for_room = matches!(message, Message::Binary(_) | Message::Text(_));
                    let bytes = message.into_data();
                    let count = NonZeroU32::MIN.saturating_add((bytes.len() / BYTES_PER_COUNT) as u32);
                    if limiter.check_n(count) != Ok(Ok(())) { return Err(Exit::Dropped("flooding", Some(Farewell::Misbehaved))); }
                    match is_for_room {
                        true => _ = room.events.send(Event::Receive(peer, bytes)).await,
                        false => _ = unanswered.take_if(|ping| *ping == bytes),
                    }
                }
                count = outgoing.recv_many(&mut batch, BACKLOG) => match count {
                    0 if room.events.is_closed() => return Err(Exit::Dismissed(Some(Farewell::NoSuchRoom))),
                    0 => return Err(Exit::Dropped("slow-reader", None)),
                    _ => timeout(PATIENCE, self.write(&mut batch)).await.unwrap_or(Err(Exit::Dropped("slow-reader", None)))?,
                },
                _ = pings.tick() => {
                    let ping = Bytes::copy_from_slice(&getrandom::u64().unwrap_or(peer).to_le_bytes());
                    let is_behind = unanswered.replace(ping.clone()).is_some();
                    if is_behind || timeout(PATIENCE, self.socket.send(Message::Ping(ping))).await.is_err() { return Err(Exit::Dropped("slow-reader", None)); }
                }
            }
        }
    }

    /// Writes some messages together.
    async fn write(&mut self, batch: &mut Vec<Outgoing>) -> Result<(), Exit> {
        for outgoing in batch.drain(..) {
            match outgoing {
                Outgoing::Message(bytes) => {
                    self.shared.metrics.bytes_sent.inc_by(bytes.len() as u64);
                    self.socket
                        .feed(Message::binary(bytes))
                        .await
                        .map_err(|_| Exit::Gone)?;
                }
                Outgoing::Close(farewell) => return Err(Exit::Dismissed(farewell)),
            }
        }
        self.socket.flush().await.map_err(|_| Exit::Gone)
    }
}
