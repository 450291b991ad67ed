//! The echo of a tunnel.

/// Seconds after which a sound comes back, on the left and on the right. They differ, so that it is wide.
const DELAYS: [f32; 2] = [0.113, 0.151];
/// The fraction of each echo that comes back again.
const FEEDBACK: f32 = 0.48;
/// How many samples are kept, which is the longer delay at 192 kHz.
const LENGTH: usize = 1 << 15;

pub struct Echo {
    samples: Vec<[f32; 2]>,
    next: usize,
}

impl Default for Echo {
    fn default() -> Self {
        Self {
            samples: vec![[0.0; 2]; LENGTH],
            next: 0,
        }
    }
}

impl Echo {
    /// Adds the echoes of what has gone before to a pair of samples. `level`, from 0 to 1, is how much of
    /// them will come back in turn.
    pub fn next(&mut self, dry: [f32; 2], level: f32, step: f32) -> [f32; 2] {
        let wet = [0, 1].map(|side| {
            let back = ((DELAYS[side] / step) as usize).clamp(1, LENGTH - 1);
            self.samples[(self.next + LENGTH - back) % LENGTH][1 - side]
        });
        // What is too quiet to hear is dropped, since denormal numbers are slow.
        let kept = |side: usize| {
            Some(FEEDBACK * (level * dry[side] + wet[side])).filter(|sample| sample.abs() > 1e-6)
        };
        self.samples[self.next] = [0, 1].map(|side| kept(side).unwrap_or(0.0));
        self.next = (self.next + 1) % LENGTH;
        [0, 1].map(|side| dry[side] + wet[side])
    }
}
