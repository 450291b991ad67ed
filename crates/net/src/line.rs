//! A client's connection, which dials again when it drops or goes dead.

use crate::protocol::Farewell;

/// Seconds without a message after which a line is taken for dead. Its first may take twice as long.
const TIMEOUT: f64 = 4.0;
/// Seconds between two polls that mean the machine was asleep or the tab hidden. The line then has as long to show life.
const SLEEP: f64 = 2.0;
/// How many times in a row a line is dialled before it is given up, which takes over a minute.
const MOST_TRIES: u32 = 25;

/// One WebSocket, or anything else that carries whole messages in order.
pub trait Transport {
    /// Sends a message, once the connection has opened.
    fn send(&mut self, message: Vec<u8>);
    /// The next message, if one has come. After the last it says why the connection has closed.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

/// Opens a connection, without waiting for it.
pub type Dial = Box<dyn FnMut() -> Box<dyn Transport>>;

/// Why a client has stopped.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Ending {
    /// The server said so.
    #[error(transparent)]
    Farewell(Farewell),
    /// The server never answered, for this reason.
    #[error("cannot reach the server: {0}")]
    Unreachable(String),
    /// The line dropped, for this reason, and could not be made again.
    #[error("the line to the server was lost: {0}")]
    Lost(String),
}

/// What a line has carried. Bytes are those of the messages with their WebSocket frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    /// From the server.
    pub bytes_in: u64,
    /// To the server.
    pub bytes_out: u64,
    /// How many times it has been made again.
    pub reconnects: u32,
}

/// The bytes of a message in an unmasked frame of RFC 6455.
fn framed(length: usize) -> u64 {
    (length
        + match length {
            ..126 => 2,
            126..65_536 => 4,
            _ => 10,
        }) as u64
}

pub(crate) struct Line {
    dial: Dial,
    transport: Option<Box<dyn Transport>>,
    /// Whether the present transport, and whether any, has brought a message.
    pub is_open: bool,
    has_opened: bool,
    /// The time at which the transport is taken for dead, or at which the next is dialled.
    due: f64,
    tries: u32,
    polled: f64,
    pub ending: Option<Ending>,
    pub traffic: Traffic,
}

impl Line {
    pub fn new(dial: Dial) -> Self {
        Self {
            dial,
            transport: None,
            is_open: false,
            has_opened: false,
            due: f64::MIN,
            tries: 0,
            polled: f64::MAX,
            ending: None,
            traffic: Traffic::default(),
        }
    }

    pub fn send(&mut self, message: Vec<u8>) {
        if let Some(transport) = &mut self.transport {
            // A client's frames have a mask of four bytes.
            self.traffic.bytes_out += framed(message.len()) + 4;
            transport.send(message);
        }
    }

    pub fn end(&mut self, ending: Ending) {
        (self.transport, self.is_open) = (None, false);
        self.ending.get_or_insert(ending);
    }

    /// Dials if that is due, and then sends `hello`. Returns the messages that have come.
    pub fn poll(&mut self, now: f64, hello: impl FnOnce() -> Vec<u8>) -> Vec<Vec<u8>> {
        let has_slept = now - std::mem::replace(&mut self.polled, now) > SLEEP;
        let mut messages = Vec::new();
        let Some(transport) = &mut self.transport else {
            if self.ending.is_none() && now >= self.due {
                (self.transport, self.due) = (Some((self.dial)()), now + 2.0 * TIMEOUT);
                self.send(hello());
            }
            return messages;
        };
        let fault = loop {
            match transport.receive() {
                Ok(Some(message)) => messages.push(message),
                other => break other.err(),
            }
        };
        if !messages.is_empty() {
            self.traffic.bytes_in += messages
                .iter()
                .map(|message| framed(message.len()))
                .sum::<u64>();
            self.traffic.reconnects += u32::from(self.has_opened && !self.is_open);
            (self.is_open, self.has_opened, self.tries, self.due) = (true, true, 0, now + TIMEOUT);
        }
        if has_slept {
            self.due = now + if self.is_open { SLEEP } else { 2.0 * TIMEOUT };
        }
        if let Some(cause) =
            fault.or_else(|| (now >= self.due).then(|| "it does not answer".into()))
        {
            self.drop_transport(cause, now);
        }
        messages
    }

    /// Gives up the present connection, and has another dialled soon.
    pub fn drop_transport(&mut self, cause: String, now: f64) {
        (self.transport, self.is_open) = (None, false);
        self.due = now + (0.25 * f64::from(self.tries)).min(4.0);
        self.tries += 1;
        match self.has_opened {
            false => self.end(Ending::Unreachable(cause)),
            true if self.tries > MOST_TRIES => self.end(Ending::Lost(cause)),
            true => {}
        }
    }
}
