use crate::SpecError;
use crate::car::limits::Limits;
use crate::lanes::{self, Lanes};

/// A piecewise linear function, which is constant beyond its first and its last point.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(try_from = "Vec<Vec<f32>>"))]
pub struct Curve {
    points: Vec<[f32; 2]>,
}

impl TryFrom<Vec<Vec<f32>>> for Curve {
    type Error = String;

    fn try_from(rows: Vec<Vec<f32>>) -> Result<Self, String> {
        let pairs: Result<Vec<[f32; 2]>, _> = rows.into_iter().map(TryInto::try_into).collect();
        let points = pairs.map_err(|row| format!("{row:?} is not a point; write it as [x, y]"))?;
        Self::checked(points)
    }
}

impl Curve {
    /// A curve through 1 to 64 points, each as `[x, y]`, with x rising.
    pub fn new(points: &[[f32; 2]]) -> Result<Self, SpecError> {
        Self::checked(points.to_vec()).map_err(|cause| {
            Limits { table: "" }.fault("points", &format!("cannot be used: {cause}"))
        })
    }

    fn checked(points: Vec<[f32; 2]>) -> Result<Self, String> {
        if !(1..=64).contains(&points.len()) {
            return Err("a curve needs from 1 to 64 points, such as [[0, 1], [1, 0.5]]".into());
        }
        if points.as_flattened().iter().any(|value| !value.is_finite()) {
            return Err("a curve holds something that is not a number; replace it".into());
        }
        match points
            .windows(2)
            .find(|pair| pair[1][0] - pair[0][0] < 1e-4)
        {
            Some(pair) => Err(format!(
                "the curve is not sorted: {:?} comes after {:?}; \
                 list its points with the first number rising",
                pair[1], pair[0]
            )),
            None => Ok(Self { points }),
        }
    }

    /// The points, with x rising. There is at least one.
    pub fn points(&self) -> &[[f32; 2]] {
        &self.points
    }

    /// The value at `x`.
    #[inline]
    pub fn at(&self, x: f32) -> f32 {
        let mut from = self.points[0];
        if x <= from[0] {
            return from[1];
        }
        for &to in &self.points[1..] {
            if x < to[0] {
                return from[1] + (to[1] - from[1]) * (x - from[0]) / (to[0] - from[0]);
            }
            from = to;
        }
        from[1]
    }

    /// The highest point, or the first of them if several are as high.
    #[inline]
    pub(crate) fn peak(&self) -> [f32; 2] {
        let higher =
            |best: [f32; 2], &point: &[f32; 2]| if point[1] > best[1] { point } else { best };
        self.points.iter().fold(self.points[0], higher)
    }

    /// The least x at which the curve reaches `y`, or that of its peak if it never does.
    #[inline]
    pub(crate) fn reaching(&self, y: f32) -> f32 {
        match self.points.iter().position(|point| point[1] >= y) {
            None => self.peak()[0],
            Some(0) => self.points[0][0],
            Some(index) => {
                let (from, to) = (self.points[index - 1], self.points[index]);
                from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1])
            }
        }
    }
}

/// A curve of the front axle and one of the rear, which are read for four wheels at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AxleCurves {
    first: Lanes,
    /// From each point on: its x and its y, and the run and the rise to the next.
    spans: Vec<[Lanes; 4]>,
}

impl AxleCurves {
    pub fn new(curves: [&Curve; 2]) -> Self {
        let span = |curve: &Curve, index: usize| {
            let points = &curve.points[index.min(curve.points.len() - 1)..];
            let [x, y] = points[0];
            points
                .get(1)
                .map_or([x, y, 1.0, 0.0], |next| [x, y, next[0] - x, next[1] - y])
        };
        let spans = (0..curves[0].points.len().max(curves[1].points.len())).map(|index| {
            std::array::from_fn(|part| lanes::by_axle(curves.map(|curve| span(curve, index)[part])))
        });
        Self {
            first: lanes::by_axle(curves.map(|curve| curve.points[0][0])),
            spans: spans.collect(),
        }
    }

    /// What [`Curve::at`] gives for each wheel.
    #[inline(always)]
    pub fn at(&self, x: Lanes) -> Lanes {
        let (x, mut span) = (lanes::max(x, self.first), self.spans[0]);
        for next in &self.spans[1..] {
            let is_reached = x.simd_ge(next[0]);
            if is_reached.none() {
                break;
            }
            span = std::array::from_fn(|part| is_reached.select(next[part], span[part]));
        }
        let [from_x, from_y, run, rise] = span;
        from_y + rise * (x - from_x) / run
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_joins_its_points_and_is_level_beyond_them() {
        let curve = Curve::try_from(vec![vec![1.0, 2.0], vec![3.0, 6.0], vec![5.0, 4.0]]).unwrap();
        assert_eq!(
            [0.0, 2.0, 4.0, 9.0].map(|x| curve.at(x)),
            [2.0, 4.0, 5.0, 4.0]
        );
        assert_eq!([0.0, 5.0, 7.0].map(|y| curve.reaching(y)), [1.0, 2.5, 3.0]);
        let short = Curve::new(&[[2.0, 7.0]]).unwrap();
        let both = AxleCurves::new([&curve, &short]);
        assert_eq!(
            both.at([0.0, 2.0, 0.0, 9.0].into()).to_array(),
            [2.0, 4.0, 7.0, 7.0]
        );
        assert_eq!(
            both.at([4.0, 9.0, 2.0, 4.0].into()).to_array(),
            [5.0, 4.0, 7.0, 7.0]
        );
    }
}
