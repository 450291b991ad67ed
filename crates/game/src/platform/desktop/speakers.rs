//! Plays the mixer on the system's sound device, from kira's audio thread.

use kira::sound::{Sound, SoundData};
use kira::{AudioManager, DefaultBackend, Frame};
use std::sync::{Arc, Mutex};
use switchback_sound::{Cue, Mixer, Soundscape};

/// What the game's thread leaves for the audio thread.
#[derive(Default)]
struct Mailbox {
    soundscape: Soundscape,
    cues: Vec<Cue>,
}

/// The open sound device, which plays until this is dropped.
pub struct Speakers {
    _manager: AudioManager,
    mailbox: Arc<Mutex<Mailbox>>,
}

/// The endless sound that runs the mixer on the audio thread.
struct Stream {
    mailbox: Arc<Mutex<Mailbox>>,
    soundscape: Soundscape,
    mixer: Box<Mixer>,
}

impl Speakers {
    /// Opens the default sound device. Returns `None` where there is none.
    pub fn open() -> Option<Self> {
        // ALSA would print its own complaints to the terminal. This sends them to a buffer, on this thread.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let mut manager = AudioManager::<DefaultBackend>::new(Default::default()).ok()?;
        let mailbox = Arc::new(Mutex::new(Mailbox::default()));
        manager
            .play(Stream {
                mailbox: mailbox.clone(),
                soundscape: Soundscape::default(),
                mixer: Box::default(),
            })
            .ok()?;
        Some(Self {
            _manager: manager,
            mailbox,
        })
    }

    pub fn play(&self, soundscape: Soundscape, cues: Vec<Cue>) {
        if let Ok(mut mailbox) = self.mailbox.lock() {
            mailbox.soundscape = soundscape;
            // A device that has stopped takes no cues, so the queue is kept from growing.
            mailbox.cues.truncate(32);
            mailbox.cues.extend(cues);
        }
    }
}

impl SoundData for Stream {
    type Error = ();
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), ()> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Stream {
    fn on_start_processing(&mut self) {
        // The audio thread never waits for the game's. If the lock is held, it plays on with what
        // it had.
        if let Ok(mut mailbox) = self.mailbox.try_lock() {
            self.soundscape = mailbox.soundscape;
            for cue in mailbox.cues.drain(..) {
                self.mixer.cue(cue);
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], step: f64, _: &kira::info::Info) {
        for frame in out {
            let [left, right] = self.mixer.next(&self.soundscape, step as f32);
            *frame = Frame::new(left, right);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
