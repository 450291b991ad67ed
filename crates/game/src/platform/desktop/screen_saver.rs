//! Holding off the desktop's screen saver.

use std::sync::mpsc;

/// The screen stays on until this is dropped.
pub struct Inhibitor {
    _alive: mpsc::Sender<()>,
}

impl Inhibitor {
    /// A desktop may be slow to answer, so a thread asks it. One that refuses dims as it always does.
    pub fn start() -> Self {
        let (alive, ended) = mpsc::channel();
        let _ = std::thread::Builder::new()
            .name("awake".into())
            .spawn(move || {
                let _awake = keepawake::Builder::default()
                    .display(true)
                    .app_name("Switchback")
                    .app_reverse_domain("switchback")
                    .reason("A race is on")
                    .create();
                let _ = ended.recv();
            });
        Self { _alive: alive }
    }
}
