//! Clients that no game would be.

use std::io::{ErrorKind, Read};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;
use switchback_net::RoomCode;
use switchback_net::protocol::{Door, Hello, MAX_MESSAGE, Request, Seat, Token, Version, encode};
use tokio_tungstenite::tungstenite::{Error, Message, WebSocket, client};

/// How long one waits to be dropped.
const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Clone, Copy, Debug)]
pub enum Hostile {
    /// Its first message is noise.
    Garbage,
    /// It joins a room, and then sends noise.
    GarbageInRoom,
    Oversized,
    /// It joins a room, and pings as fast as it can.
    Flooding,
    /// It opens a WebSocket, and says nothing.
    Silent,
    /// It does not even speak HTTP.
    Mute,
}

pub fn open(server: SocketAddr) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    client(format!("ws://{server}/ws/rooms"), stream).unwrap().0
}

pub fn hello(key: &str, door: Door) -> Message {
    Message::binary(encode(&Hello {
        version: Version::OWN,
        token: Token::derive(key.as_bytes(), ""),
        visit: None,
        seats: vec![Seat::default()],
        door,
    }))
}

fn is_timeout(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
}

impl Hostile {
    pub const ALL: [Self; 6] = [
        Self::Garbage,
        Self::GarbageInRoom,
        Self::Oversized,
        Self::Flooding,
        Self::Silent,
        Self::Mute,
    ];

    /// Does its worst to a server, and returns whether that hung up on it.
    pub fn is_dropped(self, server: SocketAddr, room: RoomCode) -> bool {
        if let Self::Mute = self {
            let mut stream = TcpStream::connect(server).unwrap();
            stream.set_read_timeout(Some(PATIENCE)).unwrap();
            return !stream
                .read_to_end(&mut Vec::new())
                .is_err_and(|error| is_timeout(&error));
        }
        let (join, noise) = (
            hello(&format!("{self:?}"), Door::Join(room)),
            Message::binary(vec![0xff; 40]),
        );
        let ping = Message::binary(encode(&Request::Ping {
            sent: 0.0,
            milliseconds: 0,
            is_driving: false,
        }));
        let messages = match self {
            Self::Garbage => vec![noise],
            Self::GarbageInRoom => vec![join, noise],
            Self::Oversized => vec![join, Message::binary(vec![0; MAX_MESSAGE + 1])],
            Self::Flooding => [join]
                .into_iter()
                .chain(std::iter::repeat_n(ping, 20_000))
                .collect(),
            Self::Silent | Self::Mute => Vec::new(),
        };
        let (mut socket, start) = (open(server), std::time::Instant::now());
        _ = messages
            .into_iter()
            .try_for_each(|message| socket.send(message));
        while start.elapsed() < PATIENCE {
            match socket.read() {
                Err(Error::Io(error)) if is_timeout(&error) => break,
                Ok(Message::Close(_)) | Err(_) => return true,
                Ok(_) => {}
            }
        }
        false
    }
}
