//! What all of a server's tasks share.

use crate::cluster::Cluster;
use crate::config::Config;
use crate::directory::Directory;
use crate::metrics::Metrics;
use crate::quota::{Quota, counted_as};
use crate::store::Store;
use crate::verifier::Verifier;
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use tokio::sync::{Semaphore, watch};

/// How many times a second one address may try a code or ask for a room. A burst may be as large as its limit on
/// connections. At this rate, finding one of 200 codes takes 87 years on average.
const KNOCKS: NonZeroU32 = NonZeroU32::new(2).unwrap();

pub struct Shared {
    pub config: Config,
    pub store: Option<Arc<Store>>,
    /// It has one if other servers may share its database.
    pub cluster: Option<Cluster>,
    pub verifier: Verifier,
    pub directory: Directory,
    pub metrics: Metrics,
    pub rooms: Quota,
    /// By the address at the other end of the TCP connection.
    pub connections: Quota,
    /// By the address that a proxy says a WebSocket is for.
    pub forwarded: Quota,
    pub knocks: DefaultKeyedRateLimiter<IpAddr>,
    /// Those to the API.
    pub requests: DefaultKeyedRateLimiter<IpAddr>,
    /// Slow work is done one of each kind at a time, so that it cannot take every core from the races.
    pub builder: Semaphore,
    pub public_builder: Semaphore,
    pub replayer: Semaphore,
    /// The rooms that wait for `builder`.
    pub queued: Quota,
    pub is_stopping: watch::Sender<bool>,
    serial: AtomicU64,
}

impl Shared {
    pub fn new(
        config: Config,
        store: Option<Arc<Store>>,
        cluster: Option<Cluster>,
        verifier: Verifier,
    ) -> Self {
        let limits = config.limits;
        let count = |number: usize| {
            NonZeroU32::new(u32::try_from(number).unwrap_or(u32::MAX)).unwrap_or(NonZeroU32::MIN)
        };
        let requests = governor::Quota::per_second(count(limits.requests_per_address)).allow_burst(
            count(limits.requests_per_address.saturating_mul(20).max(50)),
        );
        Self {
            rooms: Quota::new(limits.rooms, limits.rooms_per_address),
            connections: Quota::new(
                limits.connections,
                if config.is_behind_proxy {
                    limits.connections
                } else {
                    limits.connections_per_address
                },
            ),
            forwarded: Quota::new(limits.connections, limits.connections_per_address),
            knocks: RateLimiter::keyed(
                governor::Quota::per_second(KNOCKS)
                    .allow_burst(count(limits.connections_per_address)),
            ),
            requests: RateLimiter::keyed(requests),
            store,
            cluster,
            verifier,
            directory: Directory::default(),
            metrics: Metrics::new(),
            builder: Semaphore::new(1),
            public_builder: Semaphore::new(1),
            queued: Quota::new(usize::MAX, 1),
            replayer: Semaphore::new(1),
            is_stopping: watch::Sender::new(false),
            serial: AtomicU64::new(1),
            config,
        }
    }

    /// A number that has not been given before.
    pub fn serial(&self) -> u64 {
        self.serial.fetch_add(1, Ordering::Relaxed)
    }

    /// Whether a request has been passed on by another server of the cluster.
    pub fn is_passed_on(&self, headers: &axum::http::HeaderMap) -> bool {
        self.cluster
            .as_ref()
            .is_some_and(|cluster| cluster.is_passed_on(headers))
    }

    /// Whether an address may try a code or ask for a room now.
    pub fn may_knock(&self, address: IpAddr) -> bool {
        self.knocks.check_key(&counted_as(address)).is_ok()
    }
}
