//! What each HTTP path answers.

use crate::connection::Connection;
use crate::directory::Event;
use crate::quota::Permit;
use crate::shared::Shared;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use std::net::IpAddr;
use std::sync::Arc;
use switchback_content::Memory;
use switchback_net::Channel;
use switchback_net::protocol::MAX_MESSAGE;
use tokio::sync::oneshot;
use tower_http::services::ServeDir;

const BUTTON_PAGE: &str = include_str!("../page/button.html");
const BUTTON_SCRIPT: &str = include_str!("../page/button.js");
const NO_SITE: &str = "This Switchback server has rooms, but no site. Paste your link into the desktop game, or ask the host to start the server with --site.\n";

/// A status, with a line that gives its cause.
type Refusal = (StatusCode, &'static str);

/// The other end of a TCP connection, which counts against its limit for as long as this is held.
pub struct Peer {
    pub address: IpAddr,
    pub _permit: Permit,
}

pub fn router(shared: Arc<Shared>) -> Router {
    let mut router = Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .route("/rooms/{code}/replay", get(replay))
        .route("/t/{id}", get(crate::preview::page))
        .nest(
            &format!("/{}", switchback_net::api::ROOT),
            crate::api::router(&shared.config.origins),
        )
        .route("/button", get(Html(BUTTON_PAGE)))
        .route(
            "/button.js",
            get((
                [(header::CONTENT_TYPE, "text/javascript; charset=utf-8")],
                BUTTON_SCRIPT,
            )),
        );
    for channel in [Channel::Rooms, Channel::Buttons] {
        router = router.route(
            &format!("/{}", channel.path()),
            get(socket).layer(Extension(channel)),
        );
    }
    let router = match &shared.config.site {
        Some(folder) => router.fallback_service(
            ServeDir::new(folder)
                .precompressed_br()
                .precompressed_gzip(),
        ),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    router.layer(from_fn(add_headers)).with_state(shared)
}

async fn add_headers(request: Request, next: Next) -> Response {
    // Each build's code has a folder of its own, so it never changes.
    let is_of_one_build = request.uri().path().starts_with("/app/");
    let mut response = next.run(request).await;
    let caching = if is_of_one_build && response.status().is_success() {
        "max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    response.headers_mut().extend([
        (header::CACHE_CONTROL, HeaderValue::from_static(caching)),
        (
            header::X_CONTENT_TYPE_OPTIONS,
            HeaderValue::from_static("nosniff"),
        ),
    ]);
    response
}

async fn health(State(shared): State<Arc<Shared>>) -> (StatusCode, &'static str) {
    match *shared.is_stopping.borrow() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "stopping\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(shared): State<Arc<Shared>>) -> Result<Response, StatusCode> {
    shared.metrics.rooms.set(shared.rooms.used() as i64);
    shared
        .metrics
        .connections
        .set(shared.connections.used() as i64);
    shared
        .metrics
        .verifying
        .set(shared.verifier.places.used() as i64);
    let text = shared
        .metrics
        .text()
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok((
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        text,
    )
        .into_response())
}

/// The address that a request is counted under. Only the last one in `X-Forwarded-For` is the proxy's own word.
pub fn client_address(shared: &Shared, peer: &Peer, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        headers
            .get_all("x-forwarded-for")
            .iter()
            .next_back()?
            .to_str()
            .ok()?
            .rsplit(',')
            .next()?
            .trim()
            .parse()
            .ok()
    };
    (shared.config.is_behind_proxy || shared.is_passed_on(headers))
        .then(forwarded)
        .flatten()
        .unwrap_or(peer.address)
}

/// Whether a request is from no page at all, from one of the server's own, or from one that it has been told to allow.
fn is_origin_allowed(allowed: &[String], headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return true;
    };
    let text = |value: &HeaderValue| value.to_str().unwrap_or_default().to_ascii_lowercase();
    let (origin, host) = (text(origin), headers.get(header::HOST).map(text));
    allowed.contains(&origin)
        || origin
            .split_once("://")
            .is_some_and(|(_, authority)| Some(authority) == host.as_deref())
}

async fn socket(
    State(shared): State<Arc<Shared>>,
    Extension(channel): Extension<Channel>,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let address = client_address(&shared, &peer, &headers);
    if !is_origin_allowed(&shared.config.origins, &headers) {
        shared.metrics.note_dropped("origin", address);
        return Err((
            StatusCode::FORBIDDEN,
            "This page's origin may not use this server: see --allow-origin.\n",
        ));
    }
    let Some(permit) = shared.forwarded.take(address) else {
        shared.metrics.note_dropped("too-many", address);
        return Err((
            StatusCode::TOO_MANY_REQUESTS,
            "This address has too many connections.\n",
        ));
    };
    let is_passed_on = shared.is_passed_on(&headers);
    // The usual buffer of 128 kB would be most of what a connection costs.
    let upgrade = upgrade
        .read_buffer_size(1024)
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| async move {
        Connection {
            shared,
            channel,
            address,
            is_passed_on,
            socket,
        }
        .run()
        .await;
        drop((peer, permit));
    }))
}

/// The replay of a room's last race, which is made from its input log.
async fn replay(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let (busy, none) = (
        (StatusCode::TOO_MANY_REQUESTS, "Try again in a moment.\n"),
        (
            StatusCode::NOT_FOUND,
            "No room with that code has a finished race.\n",
        ),
    );
    let address = client_address(&shared, &peer, &headers);
    if !shared.may_knock(address) {
        return Err(busy);
    }
    let attachment = [(
        header::CONTENT_DISPOSITION,
        "attachment; filename=\"room.replay\"",
    )];
    let code = code.parse().map_err(|_| none)?;
    let room = shared
        .directory
        .lock()
        .get(&(Channel::Rooms, code))
        .cloned();
    let Some(room) = room else {
        let cluster = shared
            .cluster
            .as_ref()
            .filter(|_| !shared.is_passed_on(&headers))
            .ok_or(none)?;
        return Ok((attachment, cluster.replay(code, address).await.ok_or(none)?).into_response());
    };
    let (ask, answer) = oneshot::channel();
    room.events
        .send(Event::Record(ask))
        .await
        .map_err(|_| none)?;
    let record = answer.await.ok().flatten().ok_or(none)?;
    // The turn is held by the work itself, which goes on even if the client hangs up.
    let bytes = tokio::task::spawn_blocking(move || {
        let _turn = shared.replayer.try_acquire().map_err(|_| busy)?;
        record
            .replay()
            .ok()
            .and_then(|replay| replay.to_bytes(&Memory::default()).ok())
            .ok_or(none)
    });
    Ok((attachment, bytes.await.map_err(|_| none)??).into_response())
}
