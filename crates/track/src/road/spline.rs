//! The centripetal Catmull-Rom spline, and tables that turn metres into position along a curve.
//!
//! Knots are spaced by the square root of the distance between points, which is the one spacing
//! that never makes a cusp or a curl within a segment (Yuksel, Schaefer and Keyser,
//! "Parameterization and applications of Catmull-Rom curves", 2011).

use glam::{DVec3, Vec3Swizzles};

/// A curve through points. Its parameter is `i` at point `i`.
pub(crate) struct Spline {
    /// The cubic of each segment, lowest power first.
    segments: Vec<[DVec3; 4]>,
}

impl Spline {
    /// The spline through some points. It needs two, or three if closed, and no two neighbours the
    /// same.
    pub fn new(points: &[DVec3], closed: bool) -> Self {
        let count = points.len() as isize;
        let point = |index: isize| match index {
            _ if closed => points[index.rem_euclid(count) as usize],
            // An open end carries straight on.
            -1 => points[0] * 2.0 - points[1],
            _ if index == count => points[index as usize - 1] * 2.0 - points[index as usize - 2],
            _ => points[index as usize],
        };
        let segments = (0..if closed { count } else { count - 1 })
            .map(|i| cubic([i - 1, i, i + 1, i + 2].map(point)))
            .collect();
        Self { segments }
    }

    /// The open spline through two points or more that leaves the first and reaches the last in some
    /// directions, of unit length.
    pub fn between(points: &[DVec3], [leaving, reaching]: [DVec3; 2]) -> Self {
        let mut spline = Self::new(points, false);
        let last = spline.segments.len() - 1;
        for (index, segment) in spline.segments.iter_mut().enumerate() {
            let [from, mut start, c, d] = *segment;
            let (chord, mut end) = (start + c + d, start + c * 2.0 + d * 3.0);
            if index == 0 {
                start = leaving * chord.length();
            }
            if index == last {
                end = reaching * chord.length();
            }
            *segment = hermite(from, chord, start, end);
        }
        spline
    }

    pub fn position(&self, parameter: f64) -> DVec3 {
        let index = (parameter as usize).min(self.segments.len() - 1);
        let [a, b, c, d] = self.segments[index];
        let t = parameter - index as f64;
        a + (b + (c + d * t) * t) * t
    }

    /// The curvature in plan, per metre.
    pub fn curvature(&self, parameter: f64) -> f64 {
        let index = (parameter as usize).min(self.segments.len() - 1);
        let [_, b, c, d] = self.segments[index].map(|own| own.xz());
        let t = parameter - index as f64;
        let (velocity, acceleration) = (b + (c * 2.0 + d * 3.0 * t) * t, c * 2.0 + d * 6.0 * t);
        velocity.perp_dot(acceleration).abs() / (velocity.length_squared() * velocity.length())
    }

    /// Measures the spline in steps of about half a metre.
    pub fn measure(&self) -> ArcTable {
        let steps = self.segments.iter().enumerate().flat_map(|(index, cubic)| {
            let chord = (cubic[1] + cubic[2] + cubic[3]).length();
            let count = (chord * 2.0).ceil().max(4.0) as usize;
            (0..count).map(move |step| index as f64 + step as f64 / count as f64)
        });
        let end = self.segments.len() as f64;
        ArcTable::new(steps.chain([end]), |parameter| self.position(parameter))
    }
}

/// The segment from `p[1]` to `p[2]`, in Hermite form with the non-uniform tangents.
fn cubic(p: [DVec3; 4]) -> [DVec3; 4] {
    let [before, during, after] = [0, 1, 2].map(|i| p[i].distance(p[i + 1]).sqrt());
    let chord = p[2] - p[1];
    let start = chord + ((p[1] - p[0]) / before - (p[2] - p[0]) / (before + during)) * during;
    let end = chord + ((p[3] - p[2]) / after - (p[3] - p[1]) / (during + after)) * during;
    hermite(p[1], chord, start, end)
}

/// The cubic that goes along a chord from a point, with a velocity at each end.
fn hermite(from: DVec3, chord: DVec3, start: DVec3, end: DVec3) -> [DVec3; 4] {
    [
        from,
        start,
        chord * 3.0 - start * 2.0 - end,
        start + end - chord * 2.0,
    ]
}

/// Distance along a curve against its parameter.
pub(crate) struct ArcTable {
    /// Rising pairs of (metres, parameter).
    rows: Vec<(f64, f64)>,
}

impl ArcTable {
    /// Measures a curve at some parameters, of which there must be two or more.
    pub fn new(parameters: impl Iterator<Item = f64>, curve: impl Fn(f64) -> DVec3) -> Self {
        let (mut metres, mut last) = (0.0, None);
        let rows = parameters.map(|parameter| {
            let position = curve(parameter);
            metres += last
                .replace(position)
                .map_or(0.0, |last| position.distance(last));
            (metres, parameter)
        });
        Self {
            rows: rows.collect(),
        }
    }

    pub fn length(&self) -> f64 {
        self.rows[self.rows.len() - 1].0
    }

    pub fn parameter_at(&self, metres: f64) -> f64 {
        let after = self.rows.partition_point(|row| row.0 <= metres);
        let after = after.clamp(1, self.rows.len() - 1);
        let (from, to) = (self.rows[after - 1], self.rows[after]);
        let fraction = (metres - from.0) / (to.0 - from.0).max(1e-12);
        from.1 + (to.1 - from.1) * fraction.clamp(0.0, 1.0)
    }
}
