//! Results that the storage has refused. They are tried again for as long as the game is open.

use switchback_content::{ContentError, Files};

/// Seconds between tries.
const RETRY_EVERY: f64 = 3.0;

type Write = Box<dyn Fn(&dyn Files) -> Result<(), ContentError>>;

#[derive(Default)]
pub struct Unstored {
    /// In the order in which they were won, each with the file of the record that it may change.
    writes: Vec<(&'static str, Write)>,
    since_try: f64,
}

impl Unstored {
    /// Whether a write is waiting that may change the file of a record.
    pub fn holds(&self, record: &str) -> bool {
        self.writes.iter().any(|(own, _)| *own == record)
    }

    /// Makes a write, after any that are waiting, and keeps it to try again if it fails.
    pub fn write<T>(
        &mut self,
        files: &dyn Files,
        record: &'static str,
        write: impl Fn(&dyn Files) -> Result<T, ContentError> + 'static,
    ) -> Result<T, ContentError> {
        self.retry(files);
        let written = write(files);
        if written.is_err() {
            self.writes
                .push((record, Box::new(move |files| write(files).map(drop))));
        }
        written
    }

    pub fn advance(&mut self, files: &dyn Files, seconds: f64) {
        self.since_try += seconds;
        if self.since_try > RETRY_EVERY {
            self.retry(files);
        }
    }

    pub fn retry(&mut self, files: &dyn Files) {
        self.since_try = 0.0;
        self.writes.retain(|(_, write)| write(files).is_err());
    }
}
