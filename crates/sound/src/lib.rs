//! All the sound, synthesised a sample at a time from a description of what is going on.
//!
//! The game sets a [`Soundscape`] each frame. Every level and pitch glides towards it, so a slow
//! frame or a cut is never a click.
//!
//! This crate is the game's own, and no part of the kit's promise. It stands apart so that a
//! browser can run it alone on its audio thread.
//!
//! ```
//! use switchback_sound::{Cue, Mixer, Soundscape};
//!
//! let scape = Soundscape { volumes: [1.0; 3], ..Soundscape::default() };
//! let mut mixer = Mixer::default();
//! mixer.cue(Cue::Go);
//! let second: Vec<[f32; 2]> = (0..48_000).map(|_| mixer.next(&scape, 1.0 / 48_000.0)).collect();
//! assert!(second.iter().any(|[left, _]| *left > 0.1));
//! ```

mod echo;
mod engine;
mod mark;
mod music;
mod note;
mod signal;

pub use engine::EngineSound;

use echo::Echo;
use engine::Engine;
use mark::MarkTone;
use music::Sequencer;
use note::{Notes, Wave};
use serde::{Deserialize, Serialize};
use signal::{Filter, Noise, Smoother};

/// How many engines are heard at once.
pub const ENGINES: usize = 6;

/// The music, by the theme that it belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Music {
    /// The tune of the alpine theme.
    #[default]
    Alpine,
    /// The tune of the desert theme.
    Desert,
    /// The tune of the coast theme.
    Coast,
    /// The tune of the neon theme.
    Neon,
}

/// The sounds that go on from frame to frame. Each level is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Soundscape {
    /// The engines that can be heard.
    pub engines: [EngineSound; ENGINES],
    /// The level of tyres that slide on tarmac.
    pub squeal: f32,
    /// The level of tyres on dirt or grass.
    pub gravel: f32,
    /// The level of tyres on ice.
    pub hiss: f32,
    /// The level of the wind.
    pub wind: f32,
    /// The level of a boost's roar.
    pub boost: f32,
    /// The level of a car that scrapes along a barrier.
    pub scrape: f32,
    /// The level of the crowd.
    pub crowd: f32,
    /// The level of the rain.
    pub rain: f32,
    /// The level of the echo in a tunnel.
    pub echo: f32,
    /// Seconds until a timed press is due. A tone rises to that moment, and stops there.
    pub mark: Option<f32>,
    /// The music that plays.
    pub tune: Music,
    /// The volumes of the engines, the effects and the music, in that order.
    pub volumes: [f32; 3],
}

/// A sound that plays once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    /// The focus moved in a menu.
    Move,
    /// An item was chosen in a menu.
    Choose,
    /// A second of the countdown began.
    Count,
    /// The light turned green.
    Go,
    /// A car hit something, with a force from 0 to 1.
    Impact(f32),
    /// A drift earned this tier of boost.
    Tier(usize),
    /// A boost began.
    Boost,
    /// A lap ended.
    Lap,
    /// The car crossed the finish line.
    Finish,
    /// The car is being rescued, or has lost a life.
    Fall,
    /// A timed press was judged. It is brighter for its quality, and higher for its streak.
    Judged {
        /// From 0 to 1.
        quality: f32,
        /// How many good presses in a row there have been.
        streak: u32,
    },
    /// A press earned nothing.
    Miss,
    /// Survival's edge is near.
    Warning,
    /// A hazard's bell rang, at a level from 0 to 1. It rings twice before each time that the way shuts.
    Bell(f32),
    /// A hazard shut the way, at a level from 0 to 1.
    Slam(f32),
    /// A side road was chosen.
    Fork,
    /// The horn with a number sounded. Number 0 is silent.
    Horn(u32),
}

/// The synthesiser, which turns a [`Soundscape`] and some [`Cue`]s into samples.
#[derive(Default)]
pub struct Mixer {
    engines: [Engine; ENGINES],
    /// The nine levels of the soundscape, and its three volumes.
    levels: [Smoother; 12],
    filters: [Filter; 10],
    noise: Noise,
    notes: Notes,
    mark: MarkTone,
    echo: Echo,
    sequencer: Sequencer,
    /// Seconds, from 0 to 60.
    clock: f32,
}

impl Mixer {
    /// Starts a sound that plays once.
    pub fn cue(&mut self, cue: Cue) {
        // `gap` is the seconds between the starts of two notes, and `length` the seconds of each.
        let mut tune = |wave, pitches: &[f32], gap: f32, length: f32, level: f32| {
            for (index, &pitch) in (0_u8..).zip(pitches) {
                self.notes
                    .play(wave, pitch, length, level, gap * f32::from(index));
            }
        };
        match cue {
            Cue::Move => tune(Wave::Soft, &[81.0], 0.0, 0.06, 0.16),
            Cue::Choose => tune(Wave::Reed, &[76.0, 83.0], 0.06, 0.12, 0.16),
            Cue::Count => tune(Wave::Reed, &[69.0], 0.0, 0.4, 0.3),
            Cue::Go => tune(Wave::Reed, &[81.0, 88.0], 0.0, 0.9, 0.22),
            Cue::Impact(force) => {
                tune(Wave::Thump, &[40.0], 0.0, 0.25, 0.5 * force);
                tune(Wave::Rattle, &[84.0], 0.0, 0.18, 0.4 * force);
            }
            Cue::Tier(tier) => tune(Wave::Bell, &[79.0 + 4.0 * tier as f32], 0.0, 0.3, 0.2),
            Cue::Boost => tune(Wave::Bell, &[72.0, 79.0, 84.0], 0.045, 0.22, 0.15),
            Cue::Lap => tune(Wave::Bell, &[79.0, 84.0], 0.12, 0.5, 0.22),
            Cue::Finish => tune(
                Wave::Reed,
                &[72.0, 76.0, 79.0, 84.0, 79.0, 84.0, 88.0],
                0.11,
                0.45,
                0.17,
            ),
            Cue::Judged {
                quality: ..=0.0, ..
            }
            | Cue::Miss => tune(Wave::Reed, &[50.0, 49.0], 0.05, 0.16, 0.2),
            Cue::Judged { quality, streak } => {
                let root = [72.0, 74.0, 76.0, 79.0, 81.0, 84.0][streak.min(5) as usize];
                let chord = [root, root + 7.0, root + 12.0];
                tune(
                    Wave::Bell,
                    &chord[..1 + usize::from(quality > 0.6) + usize::from(quality > 0.89)],
                    0.03,
                    0.25,
                    0.17,
                );
            }
            Cue::Bell(level) => tune(Wave::Bell, &[91.0], 0.0, 0.22, 0.2 * level),
            Cue::Slam(level) => {
                tune(Wave::Thump, &[45.0], 0.0, 0.4, 0.45 * level);
                tune(Wave::Rattle, &[70.0], 0.0, 0.45, 0.35 * level);
            }
            Cue::Fork => tune(Wave::Soft, &[74.0, 81.0, 86.0], 0.05, 0.16, 0.2),
            Cue::Horn(1) => tune(Wave::Reed, &[76.0, 76.0], 0.16, 0.14, 0.2),
            Cue::Horn(2) => tune(Wave::Bass, &[46.0, 50.0, 53.0], 0.0, 0.9, 0.16),
            Cue::Horn(3) => tune(
                Wave::Bell,
                &[96.0, 98.0, 96.0, 98.0, 96.0],
                0.05,
                0.35,
                0.12,
            ),
            Cue::Horn(4) => tune(
                Wave::Reed,
                &[67.0, 72.0, 76.0, 79.0, 76.0, 79.0],
                0.09,
                0.2,
                0.17,
            ),
            Cue::Horn(5) => tune(
                Wave::Soft,
                &[84.0, 81.0, 77.0, 81.0, 84.0, 89.0, 86.0],
                0.1,
                0.22,
                0.2,
            ),
            Cue::Horn(_) => {}
            Cue::Warning => tune(Wave::Reed, &[62.0, 68.0], 0.0, 0.14, 0.13),
            Cue::Fall => tune(Wave::Reed, &[67.0, 63.0, 60.0, 55.0], 0.1, 0.25, 0.2),
        }
    }

    /// The next left and right samples, which stay within ±0.9. `step` is the seconds between
    /// two samples.
    pub fn next(&mut self, scape: &Soundscape, step: f32) -> [f32; 2] {
        let [a, b, c] = scape.volumes;
        let wanted = [
            scape.squeal,
            scape.gravel,
            scape.hiss,
            scape.wind,
            scape.boost,
            scape.scrape,
            scape.crowd,
            scape.rain,
            scape.echo,
            a,
            b,
            c,
        ];
        let [
            squeal,
            gravel,
            hiss,
            wind,
            boost,
            scrape,
            crowd,
            rain,
            echo,
            engines,
            effects,
            music,
        ] = std::array::from_fn(|index| self.levels[index].towards(wanted[index], 0.05, step));
        self.clock = (self.clock + step) % 60.0;
        let wobble = |rate: f32| signal::sine(rate * self.clock);

        // Each of these sounds is band-pass filtered noise: its centre in Hz, its Q, and its level.
        let bands = [
            (
                880.0 + 260.0 * squeal + 35.0 * wobble(9.0),
                30.0,
                0.16 * squeal,
            ),
            (
                1790.0 + 500.0 * squeal + 60.0 * wobble(7.0),
                30.0,
                0.05 * squeal,
            ),
            (260.0, 0.7, 0.6 * gravel * (0.75 + 0.25 * wobble(23.0))),
            (3800.0, 1.0, 0.08 * hiss),
            (5200.0, 0.5, 0.07 * rain),
            (350.0 + 700.0 * wind, 0.6, 0.2 * wind),
            (500.0 + 900.0 * boost, 1.4, 0.3 * boost),
            (2300.0, 5.0, 0.12 * scrape * (0.6 + 0.4 * wobble(37.0))),
            (
                720.0 + 90.0 * wobble(0.7),
                3.0,
                0.22 * crowd * (0.8 + 0.2 * wobble(1.9)),
            ),
            (
                1250.0 + 160.0 * wobble(0.45),
                4.0,
                0.1 * crowd * (0.7 + 0.3 * wobble(3.1)),
            ),
        ];
        let noise = self.noise.next();
        let filtered_noise: f32 = self
            .filters
            .iter_mut()
            .zip(bands)
            .map(|(filter, (middle, q, level))| level * filter.band(noise, middle, q, step))
            .sum();
        let middle = effects
            * (filtered_noise + self.notes.next(noise, step) + self.mark.next(scape.mark, step));

        let mut sides = [middle; 2];
        for (engine, sound) in self.engines.iter_mut().zip(&scape.engines) {
            let own = engine.next(sound, noise, step);
            sides = [0, 1].map(|side| sides[side] + engines * own[side]);
        }
        let tune = music * self.sequencer.next(scape.tune, noise, step);
        self.echo
            .next(sides, echo, step)
            .map(|sample| sample + tune)
            .map(|sample| 0.9 * sample / (1.0 + sample * sample).sqrt())
    }
}
