//! Takes TCP connections, within the limits, and speaks HTTP on each.

use crate::routes::{self, Peer};
use crate::shared::Shared;
use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tower_layer::Layer;

/// How long a client has to send the head of a request, whether that is its first or a later one.
const HEAD_PATIENCE: Duration = Duration::from_secs(5);
/// How long a connection that never becomes a WebSocket may last, which is enough for the site at 100 kbit/s.
const LONGEST: Duration = Duration::from_secs(600);
/// The most bytes of the head of a request.
const MAX_HEAD: usize = 32 << 10;

pub async fn accept(listener: TcpListener, shared: Arc<Shared>) -> std::convert::Infallible {
    let router = routes::router(shared.clone());
    loop {
        let (stream, address) = match listener.accept().await {
            Ok((stream, address)) => (stream, address.ip()),
            // The usual cause is that the process has run out of files, which takes time to pass.
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(200)).await;
                continue;
            }
        };
        let Some(permit) = shared.connections.take(address) else {
            shared.metrics.note_dropped("too-many", address);
            continue;
        };
        // Otherwise a small message waits for the one before it to be acknowledged.
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(
            Extension(Arc::new(Peer {
                address,
                _permit: permit,
            }))
            .layer(router.clone()),
        );
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_PATIENCE)
            .max_buf_size(MAX_HEAD)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(tokio::time::timeout(LONGEST, connection));
    }
}
