//! What the server counts, for Prometheus, and its log. Neither has a room's code or a player's name.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};
use std::net::IpAddr;
use switchback_net::Report;

/// Seconds after its time beyond which a tick is late: the length of one.
const LATE: f64 = 1.0 / 120.0;

pub struct Metrics {
    registry: Registry,
    pub rooms: Gauge,
    pub connections: Gauge,
    pub races: Gauge,
    pub verifying: Gauge,
    pub bytes_sent: Counter,
    verdicts: Family<[(&'static str, String); 1], Counter>,
    races_ended: Counter,
    ticks: Counter,
    late_ticks: Counter,
    lateness: Histogram,
    refused_inputs: Counter,
    handovers: Counter,
    desyncs: Counter,
    dropped: Family<[(&'static str, &'static str); 1], Counter>,
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub fn new() -> Self {
        let mut all = Registry::with_prefix("switchback");
        let lateness = Histogram::new([0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.1, 1.0]);
        all.register(
            "tick_lateness_seconds",
            "How long after its time each tick was run",
            lateness.clone(),
        );
        Self {
            rooms: add(
                &mut all,
                "rooms",
                "Open rooms, with the screens that have phones as buttons",
            ),
            connections: add(&mut all, "connections", "Open connections"),
            races: add(&mut all, "races", "Races under way"),
            verifying: add(
                &mut all,
                "verifying",
                "Runs and tracks in the verifier's queue",
            ),
            verdicts: add(
                &mut all,
                "submissions",
                "Runs that were sent to a board, by what came of them",
            ),
            bytes_sent: add(&mut all, "sent_bytes", "Bytes of WebSocket messages sent"),
            races_ended: add(&mut all, "races_ended", "Races that have ended"),
            ticks: add(&mut all, "ticks", "Ticks run"),
            late_ticks: add(
                &mut all,
                "late_ticks",
                "Ticks run over a tick after their time",
            ),
            refused_inputs: add(
                &mut all,
                "refused_inputs",
                "Inputs that were late, too early or for another's car",
            ),
            handovers: add(
                &mut all,
                "handovers",
                "Cars of silent players handed to a computer",
            ),
            desyncs: add(
                &mut all,
                "desyncs",
                "Different hashes that clients have reported",
            ),
            dropped: add(
                &mut all,
                "dropped_connections",
                "Connections refused or cut off, by the reason",
            ),
            lateness,
            registry: all,
        }
    }

    /// In the OpenMetrics text format.
    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }

    /// Counts a connection that was refused or cut off. Ever fewer are logged, so that a flood cannot fill a disk.
    pub fn note_dropped(&self, reason: &'static str, address: IpAddr) {
        let count = self.dropped.get_or_create(&[("reason", reason)]).inc() + 1;
        if count <= 100 || count.is_multiple_of(1000) {
            tracing::info!(reason, %address, count, "connection dropped");
        }
    }

    /// Counts a run that was sent to a board.
    pub fn note_verdict(&self, verdict: &str) {
        self.verdicts
            .get_or_create(&[("verdict", verdict.into())])
            .inc();
    }

    /// Takes a report from the room with a serial number.
    pub fn note(&self, room: u64, report: Report) {
        match report {
            Report::Tick(lateness) => {
                self.ticks.inc();
                self.late_ticks.inc_by((lateness > LATE).into());
                self.lateness.observe(lateness);
            }
            Report::Witnessed(..) => tracing::debug!(room, "time trial witnessed"),
            Report::InputRefused => _ = self.refused_inputs.inc(),
            Report::Handover(car) => {
                self.handovers.inc();
                tracing::debug!(room, car, "car handed over");
            }
            Report::Desync(tick) => {
                self.desyncs.inc();
                tracing::warn!(room, tick, "a client has a different hash");
            }
            Report::RaceStarted { people, cars } => {
                tracing::info!(room, people, cars, "race started")
            }
            Report::RaceEnded(ticks, hash) => {
                self.races_ended.inc();
                tracing::info!(room, ticks, hash = format!("{hash:016x}"), "race ended");
            }
            Report::RaceRefused(cause) => tracing::info!(room, cause, "race refused"),
        }
    }
}
