//! HTTP requests, for the API of boards and the gallery.

use std::sync::LazyLock;
use std::time::Duration;
use switchback_net::api::{Answer, HttpRequest};
use ureq::Agent;
use ureq::tls::TlsConfig;

/// The most bytes of an answer. The largest is a player's export.
const MAX_ANSWER: u64 = 256 << 20;

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(
        deprecated,
        reason = "`ring` has no post-quantum key exchange, but the sockets and the database use it, and the other provider is a large C build"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into());
    Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        // A player's token is for one host, and the rooms' sockets use no proxy either.
        .max_redirects(0)
        .proxy(None)
        // A server closes a connection that has been idle for 5 s.
        .max_idle_age(Duration::from_secs(2))
        .timeout_connect(Some(Duration::from_secs(10)))
        .timeout_global(Some(Duration::from_secs(90)))
        .build()
        .into()
});

/// Sends a request, and waits for its answer.
pub fn fetch(request: HttpRequest) -> Answer {
    let exchange = || {
        let mut builder = ureq::http::Request::builder()
            .method(request.method)
            .uri(request.url);
        for (name, value) in request.headers {
            builder = builder.header(name, value);
        }
        let mut answer = AGENT.run(builder.body(request.body)?)?;
        Ok((
            answer.status().as_u16(),
            answer
                .body_mut()
                .with_config()
                .limit(MAX_ANSWER)
                .read_to_vec()?,
        ))
    };
    exchange().map_err(|error| match error {
        ureq::Error::Io(error) => error.to_string(),
        other => other.to_string(),
    })
}
