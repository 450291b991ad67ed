//! Who makes a request: their address, and any player that they are.

use super::{Answer, Rejection};
use crate::quota::counted_as;
use crate::routes::{Peer, client_address};
use crate::shared::Shared;
use crate::store::Store;
use crate::verifier::Place;
use axum::extract::{FromRequestParts, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use switchback_net::api::{Credentials, MAX_NAME, PlayerToken};
use switchback_net::protocol::plain_text;

/// A request that is within its address's limit, to a server that has a database.
pub struct Visitor {
    pub shared: Arc<Shared>,
    pub store: Arc<Store>,
    address: IpAddr,
    token: Option<PlayerToken>,
    name: String,
}

#[derive(Deserialize)]
struct Named {
    #[serde(default)]
    name: String,
}

impl FromRequestParts<Arc<Shared>> for Visitor {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Answer<Self> {
        let peer = parts
            .extensions
            .get::<Arc<Peer>>()
            .ok_or_else(Rejection::busy)?;
        let bearer = || {
            parts
                .headers
                .get(header::AUTHORIZATION)?
                .to_str()
                .ok()?
                .split_once(' ')
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        };
        let visitor = Self {
            shared: shared.clone(),
            store: shared.store.clone().ok_or_else(|| {
                Rejection::new(
                    StatusCode::NOT_IMPLEMENTED,
                    "no-boards",
                    "this server has only rooms, and keeps no boards or gallery",
                )
            })?,
            address: client_address(shared, peer, &parts.headers),
            token: bearer().and_then(|(_, token)| PlayerToken::parse(token.trim())),
            name: Query::<Named>::try_from_uri(&parts.uri)
                .map_err(|error| Rejection::invalid(error.body_text()))?
                .0
                .name,
        };
        visitor.spend(1)?;
        Ok(visitor)
    }
}

impl Visitor {
    /// Counts some more requests against its address.
    pub fn spend(&self, requests: u32) -> Answer<()> {
        let count = NonZeroU32::new(requests).unwrap_or(NonZeroU32::MIN);
        (self
            .shared
            .requests
            .check_key_n(&counted_as(self.address), count)
            == Ok(Ok(())))
        .then_some(())
        .ok_or_else(Rejection::busy)
    }

    /// Its player, for what only a player may do.
    pub fn player(&self) -> Answer<Credentials> {
        let token = self.token.clone().ok_or_else(|| {
            Rejection::new(
                StatusCode::UNAUTHORIZED,
                "no-token",
                "give a player's token, as `Authorization: Bearer` and 64 hexadecimal digits",
            )
        })?;
        let name = plain_text(&self.name, MAX_NAME + 1);
        if name.chars().count() > MAX_NAME {
            return Err(Rejection::new(
                StatusCode::BAD_REQUEST,
                "bad-name",
                format!("a name may have at most {MAX_NAME} letters"),
            ));
        }
        Ok(Credentials { token, name })
    }

    /// A place in the verifier's queue.
    pub fn queue(&self) -> Answer<Place> {
        self.shared
            .verifier
            .join(self.address)
            .ok_or_else(Rejection::busy)
    }
}
