//! Some seconds of a replay, as a GIF that is made one frame at a time.

use super::camera::View;
use super::free_camera::FreeCamera;
use super::race::PresentedRace;
use super::stage::{Overlay, Subject};
use switchback_model::Texture;
use switchback_render::Camera;
use switchback_sim::{Race, TICK_RATE};

/// Hundredths of a second for which each frame is shown, which is the unit of a GIF.
const DELAY: u16 = 6;
/// One pixel in this many is sampled for a frame's palette.
const SAMPLING: i32 = 20;
/// Ticks that are played before the first frame, so that it has smoke and a camera that has settled.
const RUN_IN: usize = 90;
/// The most ticks, counted over all cars, that one step runs on its way to the start.
const SEEK_BUDGET: usize = 12_000;

pub struct Clip {
    play: PresentedRace,
    view: View,
    /// It stands in for `view`.
    pub free: Option<FreeCamera>,
    /// The width and the height, in pixels.
    pub size: [u16; 2],
    /// The tick of the first frame, until the replay has got there.
    start: Option<usize>,
    frames: u32,
    taken: u32,
    encoder: gif::Encoder<Vec<u8>>,
}

impl Clip {
    /// The usual length in seconds, and the usual size. Such a clip is under 10 MB, which chat apps take.
    pub const SECONDS: f64 = 10.0;
    pub const SIZE: [u16; 2] = [400, 224];

    /// A clip of some seconds from a race time, in a replay of some ticks. It is cut short at the replay's end.
    pub fn new(
        play: PresentedRace,
        ticks: usize,
        view: View,
        [from, seconds]: [f64; 2],
        size: [u16; 2],
    ) -> Self {
        let start =
            (((from + f64::from(Race::COUNTDOWN)) * f64::from(TICK_RATE)) as usize).min(ticks);
        let seconds = seconds.min((ticks - start) as f64 / f64::from(TICK_RATE));
        let mut encoder =
            gif::Encoder::new(Vec::new(), size[0], size[1], &[]).expect("a vector takes any bytes");
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .expect("a vector takes any bytes");
        Self {
            play,
            view,
            free: None,
            size,
            start: Some(start),
            frames: ((100.0 * seconds / f64::from(DELAY)).round() as u32).max(1),
            taken: 0,
            encoder,
        }
    }

    /// Takes the replay some way towards the clip's start, and returns whether it is there.
    pub fn seek(&mut self) -> bool {
        let most = SEEK_BUDGET / self.play.race().cars().len();
        if let Some(start) = self
            .start
            .take_if(|start| self.play.seek(start.saturating_sub(RUN_IN), most))
        {
            for _ in 0..start.min(RUN_IN) {
                self.play.step(&[]);
            }
        }
        self.start.is_none()
    }

    /// What the next frame shows, in a picture `aspect` times as wide as it is high.
    pub fn shot(&self, aspect: f32) -> (Subject<'_>, Camera) {
        let own = self.play.own();
        (
            Subject::Race(own, Overlay::default()),
            self.free.map_or_else(
                || own.camera(self.view, aspect),
                |free| free.camera(&own, aspect),
            ),
        )
    }

    /// Whether a picture of the [shot](Self::shot) is wanted now.
    pub fn is_rolling(&self) -> bool {
        self.start.is_none() && self.taken < self.frames
    }

    /// Adds a picture of the clip's size, and plays on to the next frame.
    pub fn add(&mut self, picture: &Texture) {
        let mut frame = gif::Frame::from_rgba_speed(
            self.size[0],
            self.size[1],
            &mut picture.rgba().to_vec(),
            SAMPLING,
        );
        frame.delay = DELAY;
        self.encoder
            .write_frame(&frame)
            .expect("a vector takes any bytes");
        self.taken += 1;
        self.play.run(f64::from(DELAY) / 100.0);
    }

    /// The fraction of its frames that it has.
    pub fn progress(&self) -> f32 {
        self.taken as f32 / self.frames as f32
    }

    /// The seconds for which it plays.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn seconds(&self) -> f64 {
        f64::from(self.frames) * f64::from(DELAY) / 100.0
    }

    pub fn into_gif(self) -> Vec<u8> {
        self.encoder.into_inner().expect("a vector takes any bytes")
    }
}
