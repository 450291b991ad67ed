//! Numbers on a grid over a terrain, such as distances from the road or how much shade falls.

use switchback_model::glam::{Vec2, Vec3Swizzles};
use switchback_track::Terrain;

#[derive(Clone)]
pub(super) struct Field {
    corner: Vec2,
    /// Metres between grid points.
    pub cell: f32,
    columns: usize,
    rows: usize,
    values: Vec<f32>,
}

impl Field {
    /// A value for the (x, z) of each of a terrain's grid points.
    pub fn new(terrain: &Terrain, value: impl Fn(Vec2) -> f32) -> Self {
        let ((columns, rows), corner) = (terrain.size(), terrain.point(0, 0).xz());
        let cell = (terrain.point(columns - 1, 0).x - corner.x) / (columns - 1) as f32;
        let plans = (0..rows)
            .flat_map(|row| (0..columns).map(move |column| terrain.point(column, row).xz()));
        Self {
            corner,
            cell,
            columns,
            rows,
            values: plans.map(value).collect(),
        }
    }

    /// Changes each value within some metres of a centre, given its distance from there.
    pub fn stamp(&mut self, centre: Vec2, radius: f32, change: impl Fn(f32, f32) -> f32) {
        let [first, last] = [centre - radius, centre + radius + self.cell]
            .map(|plan| self.grid_point(plan).as_uvec2());
        for row in first.y as usize..=last.y as usize {
            for column in first.x as usize..=last.x as usize {
                let away =
                    centre.distance(self.corner + Vec2::new(column as f32, row as f32) * self.cell);
                if away < radius {
                    let value = &mut self.values[row * self.columns + column];
                    *value = change(*value, away);
                }
            }
        }
    }

    /// In a field of distances, adds a disc to what they are measured from. Call [`Self::spread`] after
    /// the last.
    pub fn add_disc(&mut self, centre: Vec2, radius: f32) {
        self.stamp(centre, radius + 3.0 * self.cell, |value, away| {
            value.min(away - radius)
        });
    }

    /// Carries distances out to the edges of the grid: a chamfer transform.
    pub fn spread(&mut self) {
        let (columns, straight, slant) = (self.columns, self.cell, 1.414 * self.cell);
        for _ in 0..2 {
            for index in columns + 1..self.values.len() {
                let before = |back: usize| self.values[index - back];
                let through = (before(1).min(before(columns)) + straight)
                    .min(before(columns + 1).min(before(columns - 1)) + slant);
                self.values[index] = self.values[index].min(through);
            }
            self.values.reverse();
        }
    }

    /// The value at (x, z), interpolated.
    pub fn at(&self, plan: Vec2) -> f32 {
        let point = self.grid_point(plan);
        let (first, within) = (
            point.y as usize * self.columns + point.x as usize,
            point.fract(),
        );
        let row = |first: usize| {
            self.values[first] + (self.values[first + 1] - self.values[first]) * within.x
        };
        row(first) + (row(first + self.columns) - row(first)) * within.y
    }

    /// Metres from (x, z) to the nearest edge of the grid.
    pub fn margin(&self, plan: Vec2) -> f32 {
        let point = self.grid_point(plan);
        self.cell * point.min(self.last_point() - point).min_element()
    }

    fn last_point(&self) -> Vec2 {
        Vec2::new(self.columns as f32, self.rows as f32) - 1.001
    }

    fn grid_point(&self, plan: Vec2) -> Vec2 {
        ((plan - self.corner) / self.cell).clamp(Vec2::ZERO, self.last_point())
    }
}

/// Rises smoothly from 0 to 1 as a value goes from one bound to the other.
pub(super) fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let along = ((value - from) / (to - from)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}
