//! Plays the mixer on the system's sound device, whichever that is and whenever there is one.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{DeviceId, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use switchback_sound::{Cue, Mixer, Soundscape};

/// How often the device is looked for, or looked at.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// What the game's thread leaves for the audio thread.
#[derive(Default)]
struct Mailbox {
    soundscape: Soundscape,
    cues: Vec<Cue>,
}

/// They play until this is dropped.
pub struct Speakers {
    mailbox: Arc<Mutex<Mailbox>>,
    /// Dropping it ends the thread that keeps a device open.
    _alive: mpsc::Sender<()>,
}

impl Speakers {
    pub fn open() -> Self {
        let (alive, ended) = mpsc::channel();
        let mailbox = Arc::<Mutex<Mailbox>>::default();
        let shared = mailbox.clone();
        // With no thread to spare, the game is silent.
        let _ = std::thread::Builder::new()
            .name("speakers".into())
            .spawn(move || {
                let mut output = None;
                loop {
                    // ALSA would print its own complaints to the terminal. This sends them to a buffer, on this thread.
                    #[cfg(target_os = "linux")]
                    let _complaints = alsa::Output::local_error_handler();
                    output.take_if(|output: &mut Output| output.is_stale());
                    output = output.or_else(|| Output::open(shared.clone()));
                    if ended.recv_timeout(CHECK_EVERY) != Err(RecvTimeoutError::Timeout) {
                        return;
                    }
                }
            });
        Self {
            mailbox,
            _alive: alive,
        }
    }

    pub fn play(&self, soundscape: Soundscape, cues: Vec<Cue>) {
        if let Ok(mut mailbox) = self.mailbox.lock() {
            mailbox.soundscape = soundscape;
            // With no device nothing takes the cues, so the queue is kept from growing.
            mailbox.cues.truncate(32);
            mailbox.cues.extend(cues);
        }
    }
}

/// A device that is playing.
struct Output {
    _stream: cpal::Stream,
    device: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Output {
    fn open(mailbox: Arc<Mutex<Mailbox>>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (channels, step) = (
            usize::from(config.channels),
            1.0 / config.sample_rate as f32,
        );
        // What was cued while there was no device is long past.
        mailbox.lock().ok()?.cues.clear();
        let (mut mixer, mut soundscape) = (Box::<Mixer>::default(), Soundscape::default());
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            // The audio thread never waits for the game's. If the lock is held, it plays on with what it had.
            if let Ok(mut mailbox) = mailbox.try_lock() {
                soundscape = mailbox.soundscape;
                mailbox.cues.drain(..).for_each(|cue| mixer.cue(cue));
            }
            for frame in samples.chunks_exact_mut(channels) {
                spread(mixer.next(&soundscape, step), frame);
            }
        };
        let has_failed = Arc::<AtomicBool>::default();
        let failed = has_failed.clone();
        let on_error = move |error: cpal::Error| {
            // After any of these three the stream plays on.
            if !matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            ) {
                failed.store(true, Ordering::Relaxed);
            }
        };
        let stream = device
            .build_output_stream(config, fill, on_error, None)
            .ok()?;
        stream.play().ok()?;
        Some(Self {
            _stream: stream,
            device: device.id().ok(),
            has_failed,
        })
    }

    /// Whether the device has gone, or the player has picked another. A Mac's stream follows that choice by itself.
    fn is_stale(&self) -> bool {
        let chosen = || cpal::default_host().default_output_device()?.id().ok();
        self.has_failed.load(Ordering::Relaxed)
            || (cfg!(not(target_os = "macos")) && chosen() != self.device)
    }
}

/// Writes a left and a right sample to a frame of any number of channels.
fn spread([left, right]: [f32; 2], frame: &mut [f32]) {
    match frame {
        [] => {}
        [mono] => *mono = (left + right) / 2.0,
        [first, second, others @ ..] => {
            (*first, *second) = (left, right);
            others.fill(0.0);
        }
    }
}
