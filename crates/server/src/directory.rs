//! The open rooms and relays by their codes, and the way to each one's task.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use switchback_net::{Built, Channel, Outgoing, PeerId, RaceRecord, RoomCode};
use tokio::sync::{mpsc, oneshot};

/// What a room's task is told.
pub enum Event {
    /// With the connection's first message, and the way to write to it.
    Connect(PeerId, Vec<u8>, mpsc::Sender<Outgoing>),
    Receive(PeerId, axum::body::Bytes),
    Disconnect(PeerId),
    /// There is none if the work panicked.
    Built(Option<Box<Built>>),
    Record(oneshot::Sender<Option<RaceRecord>>),
}

#[derive(Clone)]
pub struct Handle {
    pub events: mpsc::Sender<Event>,
    /// The room's [`Status::vacancies`](switchback_net::Status), less those who are on their way to it.
    pub vacancies: Arc<AtomicUsize>,
}

pub type Handles = BTreeMap<(Channel, RoomCode), Handle>;

#[derive(Default)]
pub struct Directory(Mutex<Handles>);

impl Directory {
    pub fn lock(&self) -> MutexGuard<'_, Handles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Keeps seats for some people in the fullest public room that has them.
pub fn book_public(handles: &Handles, people: usize) -> Option<Handle> {
    let vacancies = |handle: &&Handle| handle.vacancies.load(Ordering::Relaxed);
    let handle = handles
        .values()
        .filter(|handle| vacancies(handle) >= people.max(1))
        .min_by_key(vacancies)?;
    handle
        .vacancies
        .store(vacancies(&handle).saturating_sub(people), Ordering::Relaxed);
    Some(handle.clone())
}
