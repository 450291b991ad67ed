//! Timing the window's frames.

use switchback_render::Stats;

/// How a benchmark went.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Benchmark {
    /// How many frames there were.
    pub frames: u32,
    /// The seconds that all the frames took.
    pub seconds: f64,
    /// The seconds that the median frame took.
    pub median: f64,
    /// The seconds that the longest frame took.
    pub worst: f64,
    /// The most draws in one frame, shadows and bloom included.
    pub draws: u32,
    /// The most triangles in the main passes of one frame.
    pub triangles: u32,
    /// The most bytes of textures that one view needed.
    pub texture_bytes: u64,
}

/// A benchmark that is under way.
pub struct BenchmarkRun {
    /// The seconds for which it is to run.
    length: f64,
    figures: Benchmark,
    /// The seconds that each frame took.
    frames: Vec<f64>,
}

impl BenchmarkRun {
    pub fn new(length: f64) -> Self {
        Self {
            length,
            figures: Benchmark::default(),
            frames: Vec::new(),
        }
    }

    /// Adds a frame that took `seconds`, and returns whether the benchmark is over.
    pub fn measure(&mut self, seconds: f64, views: &[Stats]) -> bool {
        let draws = |view: &Stats| view.draws + view.shadow_draws + view.bloom_draws;
        let triangles = views.iter().map(|view| view.triangles).sum();
        let figures = &mut self.figures;
        figures.seconds += seconds;
        figures.draws = figures.draws.max(views.iter().map(draws).sum());
        figures.triangles = figures.triangles.max(triangles);
        for view in views {
            figures.texture_bytes = figures.texture_bytes.max(view.texture_bytes);
        }
        self.frames.push(seconds);
        figures.seconds >= self.length
    }

    pub fn figures(mut self) -> Benchmark {
        self.frames.sort_by(f64::total_cmp);
        Benchmark {
            frames: self.frames.len() as u32,
            median: self
                .frames
                .get(self.frames.len() / 2)
                .copied()
                .unwrap_or_default(),
            worst: self.frames.last().copied().unwrap_or_default(),
            ..self.figures
        }
    }
}
