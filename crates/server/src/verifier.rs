//! The queue in which strangers' runs and tracks are raced. It is bounded, and its threads give way to the rooms'.

use crate::quota::{Permit, Quota};
use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use switchback_content::board::Referee;
use thread_priority::{ThreadPriority, ThreadPriorityValue, set_current_thread_priority};
use tokio::sync::oneshot;

/// The most requests that are being raced or wait for that, in all and from one address.
const PLACES: usize = 64;
const PLACES_EACH: usize = 16;
/// Out of 99. On Linux this is a nice value of 9, which leaves a thread an eighth of a core that the rooms could fill.
const PRIORITY: u8 = 25;

type Job = Box<dyn FnOnce(&mut Referee) + Send>;

pub struct Verifier {
    jobs: mpsc::Sender<Job>,
    pub places: Quota,
}

/// One request's place in the queue.
pub struct Place {
    jobs: mpsc::Sender<Job>,
    permit: Arc<Permit>,
}

impl Verifier {
    /// Starts a thread for every two cores. They end when it is dropped.
    pub fn start() -> std::io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..(std::thread::available_parallelism().map_or(1, usize::from) / 2).clamp(1, 8) {
            let queue = queue.clone();
            std::thread::Builder::new()
                .name("verifier".into())
                .spawn(move || work(&queue))?;
        }
        Ok(Self {
            jobs,
            places: Quota::new(PLACES, PLACES_EACH),
        })
    }

    /// A place, unless the queue or the address's share of it is full.
    pub fn join(&self, address: IpAddr) -> Option<Place> {
        Some(Place {
            jobs: self.jobs.clone(),
            permit: Arc::new(self.places.take(address)?),
        })
    }
}

fn work(queue: &Mutex<mpsc::Receiver<Job>>) {
    let priority = ThreadPriorityValue::try_from(PRIORITY)
        .map_or(ThreadPriority::Min, ThreadPriority::Crossplatform);
    if let Err(error) = set_current_thread_priority(priority) {
        tracing::warn!(%error, "cannot lower the verifier's priority");
    }
    let (mut referee, next) = (Referee::default(), || queue.lock().ok()?.recv().ok());
    while let Some(job) = next() {
        if catch_unwind(AssertUnwindSafe(|| job(&mut referee))).is_err() {
            referee = Referee::default();
        }
    }
}

impl Place {
    /// Waits its turn, and does some work. There is no result if that panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Referee) -> T + Send + 'static,
    ) -> Option<T> {
        let ((done, result), permit) = (oneshot::channel(), self.permit.clone());
        // The job holds the place too, so that hanging up makes no room for more.
        let job = move |referee: &mut Referee| {
            if !done.is_closed() {
                _ = done.send(work(referee));
            }
            drop(permit);
        };
        self.jobs.send(Box::new(job)).ok()?;
        result.await.ok()
    }
}
