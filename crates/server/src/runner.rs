//! The task that runs one room or relay: it gives that its messages and the time, and does what it asks.

use crate::directory::{Event, Handle, Handles};
use crate::quota::Permit;
use crate::shared::Shared;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use switchback_net::protocol::Farewell;
use switchback_net::{Channel, Job, Outbox, Outgoing, PeerId, Report, RoomCode, Service};
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio::time::Instant;

/// The most events that wait for a room. A connection that has more to say waits its turn.
const BACKLOG: usize = 256;

struct Runner {
    shared: Arc<Shared>,
    key: (Channel, RoomCode),
    /// What the log calls it, since its code lets anyone in.
    serial: u64,
    handle: Handle,
    service: Box<dyn Service>,
    peers: BTreeMap<PeerId, mpsc::Sender<Outgoing>>,
    born: Instant,
    is_racing: bool,
    /// The address that made it.
    maker: IpAddr,
    _permit: Permit,
}

/// Opens a room or a relay for an address, under a new code. `first` is its maker's [`Event::Connect`].
pub fn open(
    shared: &Arc<Shared>,
    handles: &mut Handles,
    channel: Channel,
    address: IpAddr,
    vacancies: usize,
    first: Event,
) -> Result<Handle, Farewell> {
    if *shared.is_stopping.borrow() {
        return Err(Farewell::Stopping);
    }
    let permit = shared.rooms.take(address).ok_or(Farewell::Busy)?;
    let mut code = RoomCode([0; 5]);
    let seed = getrandom::fill(&mut code.0)
        .and_then(|()| getrandom::u64())
        .map_err(|_| Farewell::Busy)?;
    if handles.contains_key(&(channel, code)) {
        return Err(Farewell::Busy);
    }
    let (events, inbox) = mpsc::channel(BACKLOG);
    let handle = Handle {
        events,
        vacancies: Arc::new(vacancies.into()),
    };
    handles.insert((channel, code), handle.clone());
    let runner = Runner {
        shared: shared.clone(),
        key: (channel, code),
        serial: shared.serial(),
        handle: handle.clone(),
        service: channel.open(code, seed, shared.config.rules),
        peers: BTreeMap::new(),
        born: Instant::now(),
        is_racing: false,
        maker: address,
        _permit: permit,
    };
    tracing::info!(room = runner.serial, kind = channel.path(), %address, "room opened");
    tokio::spawn(runner.run(first, inbox));
    Ok(handle)
}

impl Runner {
    async fn run(mut self, first: Event, mut inbox: mpsc::Receiver<Event>) {
        // Its code is not given out until the other servers can find it.
        if let Some(cluster) = &self.shared.cluster {
            cluster.announce(self.key.0, self.key.1).await;
        }
        let (mut event, mut out, mut wake_at) = (Some(first), Outbox::default(), 0.0);
        let mut alarm = std::pin::pin!(tokio::time::sleep_until(self.born));
        loop {
            let now = self.born.elapsed().as_secs_f64();
            match event {
                Some(Event::Connect(peer, hello, sender)) => {
                    self.peers.insert(peer, sender);
                    self.service.connect(peer, &hello, now, &mut out);
                }
                Some(Event::Receive(peer, bytes)) => {
                    self.service.receive(peer, &bytes, now, &mut out)
                }
                Some(Event::Disconnect(peer)) => {
                    self.peers.remove(&peer);
                    self.service.disconnect(peer, now, &mut out);
                }
                Some(Event::Built(Some(built))) => self.service.take_built(*built, now, &mut out),
                Some(Event::Built(None)) => return,
                Some(Event::Record(answer)) => _ = answer.send(self.service.record()),
                None => {}
            }
            let mut is_over = false;
            if now >= wake_at {
                if *self.shared.is_stopping.borrow() {
                    self.service.stop();
                }
                let status = self.service.advance(now, &mut out);
                (wake_at, is_over) = (status.wake_at, status.is_over);
                alarm
                    .as_mut()
                    .reset(self.born + Duration::from_secs_f64(wake_at) + Duration::from_micros(1));
                self.handle
                    .vacancies
                    .store(status.vacancies, Ordering::Relaxed);
                self.set_racing(status.is_racing);
            }
            self.carry_out(&mut out, now);
            if is_over {
                return;
            }
            event = tokio::select! {
                biased;
                event = inbox.recv() => event,
                () = &mut alarm => None,
            };
        }
    }

    fn set_racing(&mut self, is_racing: bool) {
        let change =
            i64::from(is_racing) - i64::from(std::mem::replace(&mut self.is_racing, is_racing));
        if change != 0 {
            self.shared.metrics.races.inc_by(change);
        }
    }

    fn carry_out(&mut self, out: &mut Outbox, now: f64) {
        let mut gone = Vec::new();
        for (peer, outgoing) in out.outgoing.drain(..) {
            let is_last = matches!(outgoing, Outgoing::Close(_));
            // A reader whose queue is full is too slow. Its connection ends when it finds its sender gone.
            // One that has ended already says so in its own last event, after any that are still waiting.
            if self.peers.get(&peer).is_some_and(|sender| {
                matches!(sender.try_send(outgoing), Err(TrySendError::Full(_))) || is_last
            }) {
                self.peers.remove(&peer);
                gone.push(peer);
            }
        }
        gone.into_iter()
            .for_each(|peer| self.service.disconnect(peer, now, out));
        for report in out.reports.drain(..) {
            if let Report::Witnessed(hash, driver) = report
                && let Some(store) = self.shared.store.clone()
            {
                tokio::spawn(async move {
                    if let Err(error) = store.witness(hash, driver).await {
                        tracing::error!(%error, "a live run could not be noted");
                    }
                });
            }
            self.shared.metrics.note(self.serial, report);
        }
        if let Some(job) = out.job.take() {
            tokio::spawn(build(
                self.shared.clone(),
                self.maker,
                job,
                self.handle.events.clone(),
            ));
        }
    }
}

/// Builds a race's road. An address has one place in the queue, and quick matches have a queue of their own, so that
/// nobody's large tracks keep others waiting for long.
async fn build(shared: Arc<Shared>, maker: IpAddr, mut job: Job, events: mpsc::Sender<Event>) {
    if let Some((id, store)) = job.gallery_track.zip(shared.store.as_ref())
        && let Ok(track) = store.track(id).await
    {
        job.set_track(track.name, track.code);
    }
    let mut place = None;
    while !job.is_public && place.is_none() {
        place = shared.queued.take(maker);
        if place.is_none() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
    let turn = if job.is_public {
        &shared.public_builder
    } else {
        &shared.builder
    }
    .acquire()
    .await;
    let built = tokio::task::spawn_blocking(|| Box::new(job.run())).await;
    drop((turn, place));
    _ = events.send(Event::Built(built.ok())).await;
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.set_racing(false);
        self.shared.directory.lock().remove(&self.key);
        tracing::info!(room = self.serial, "room closed");
    }
}
