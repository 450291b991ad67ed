//! The WebSocket of a desktop game or a command line, as a [`Transport`], and its HTTP requests. A browser has its own.
//!
//! Each socket is a task on one shared thread, so it answers the server's pings however long a frame takes.

mod http;

pub use http::fetch;

use futures_util::{SinkExt, StreamExt};
use std::sync::LazyLock;
use switchback_net::{Dial, Transport};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TryRecvError;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// The most bytes of a message from a server.
const MAX_MESSAGE: usize = 1 << 20;
/// The most messages that wait for the game. After that the server finds it a slow reader.
const BACKLOG: usize = 8192;

/// How long the server is given to answer a close.
const LINGER: std::time::Duration = std::time::Duration::from_secs(5);

static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
    Builder::new_multi_thread()
        .worker_threads(1)
        .thread_name("sockets")
        .enable_all()
        .build()
});

struct Socket {
    outgoing: mpsc::UnboundedSender<Vec<u8>>,
    incoming: mpsc::Receiver<Result<Vec<u8>, String>>,
}

/// What opens sockets to a `ws` or `wss` address.
pub fn dial(address: String) -> Dial {
    Box::new(move || {
        let ((outgoing, to_send), (received, incoming)) =
            (mpsc::unbounded_channel(), mpsc::channel(BACKLOG));
        let address = address.clone();
        match &*RUNTIME {
            Ok(runtime) => drop(runtime.spawn(async move {
                let cause = match run(&address, to_send, &received).await {
                    Ok(()) => "it closed the connection".to_owned(),
                    Err(Error::Io(error)) => error.to_string(),
                    Err(Error::Http(response)) => format!("it answers {}", response.status()),
                    Err(error) => error.to_string(),
                };
                _ = received.send(Err(cause)).await;
            })),
            Err(error) => _ = received.try_send(Err(error.to_string())),
        }
        Box::new(Socket { outgoing, incoming })
    })
}

async fn run(
    address: &str,
    mut to_send: mpsc::UnboundedReceiver<Vec<u8>>,
    received: &mpsc::Sender<Result<Vec<u8>, String>>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(Some(MAX_MESSAGE))
        .max_frame_size(Some(MAX_MESSAGE));
    let disables_nagle = true;
    let mut socket = tokio::select! {
        connected = tokio_tungstenite::connect_async_with_config(address, Some(config), disables_nagle) => connected?.0,
        () = received.closed() => return Ok(()),
    };
    loop {
        tokio::select! {
            // What has come is read first, since it may be the reason for a close that would fail a write.
            biased;
            message = socket.next() => match message.transpose()? {
                Some(Message::Binary(bytes)) => _ = received.send(Ok(bytes.into())).await,
                Some(_) => {}
                None => return Ok(()),
            },
            message = to_send.recv() => match message {
                Some(bytes) => socket.send(Message::binary(bytes)).await?,
                None => break,
            },
        }
    }
    socket.close(None).await?;
    // Closing with bytes unread resets the connection, and the server might then never read the last message.
    _ = tokio::time::timeout(LINGER, socket.count()).await;
    Ok(())
}

impl Transport for Socket {
    fn send(&mut self, message: Vec<u8>) {
        // A socket that has closed says so when it is next read.
        _ = self.outgoing.send(message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.incoming.try_recv() {
            Ok(message) => message.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err("it closed the connection".into()),
        }
    }
}
