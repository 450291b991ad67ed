//! The way out to the speakers.

use kira::sound::{Sound, SoundData};
use kira::{AudioManager, DefaultBackend, Frame};
use std::sync::{Arc, Mutex};
use switchback_sound::{Cue, Mixer, Soundscape};

type Post = Arc<Mutex<(Soundscape, Vec<Cue>)>>;

/// It plays for as long as it is kept.
pub struct Speakers {
    _manager: AudioManager,
    post: Post,
}

struct Stream {
    post: Post,
    scape: Soundscape,
    mixer: Box<Mixer>,
}

impl Speakers {
    /// `None` where there is no sound device.
    pub fn open() -> Option<Self> {
        let (mut manager, post) = (
            AudioManager::<DefaultBackend>::new(Default::default()).ok()?,
            Post::default(),
        );
        manager
            .play(Stream {
                post: post.clone(),
                scape: Soundscape::default(),
                mixer: Box::default(),
            })
            .ok()?;
        Some(Self {
            _manager: manager,
            post,
        })
    }

    pub fn play(&self, scape: Soundscape, cues: Vec<Cue>) {
        if let Ok(mut post) = self.post.lock() {
            post.0 = scape;
            // A device that has stopped takes none.
            post.1.truncate(32);
            post.1.extend(cues);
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
        // This thread never waits for the game's. It plays on with what it had.
        if let Ok(mut post) = self.post.try_lock() {
            self.scape = post.0;
            post.1.drain(..).for_each(|cue| self.mixer.cue(cue));
        }
    }

    fn process(&mut self, out: &mut [Frame], step: f64, _: &kira::info::Info) {
        for frame in out {
            let [left, right] = self.mixer.next(&self.scape, step as f32);
            *frame = Frame::new(left, right);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
