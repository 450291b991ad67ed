//! The island that a road lies on: land that meets the road, rolls into hills and sinks into the
//! sea.

use crate::{Edge, Road, Side, Station, smoothstep};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres of land and sea floor beyond the road on every side.
const MARGIN: f32 = 380.0;
/// The most cells along one side of the grid.
const MOST_CELLS: f32 = 210.0;
/// The least size of a cell, in metres.
const LEAST_CELL: f32 = 9.0;
/// Metres by which the land lies below the road's surface.
const BED: f32 = 0.45;
/// Metres from the road over which the land takes on its own shape.
const BLEND: f32 = 90.0;
/// The steepest grade of a cutting.
const CUTTING: f32 = 0.5;
/// The steepest grade of a cutting through a maker's hill, or over the mouth of a tunnel.
const CLIFF: f32 = 1.7;
/// Metres by which the land lies over the road in a tunnel, at the least.
const COVER: f32 = 13.0;
/// Metres by which the land falls away at a drop.
const DROP: f32 = 26.0;

/// Heights on a square grid, in the road's own space. They follow from the road alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    corner: Vec2,
    cell: f32,
    columns: usize,
    rows: usize,
    heights: Vec<f32>,
    /// The heights with a cutting in place of each tunnel.
    floors: Vec<f32>,
    /// The cross-sections of every tunnel, about 2 m apart.
    pub(super) tunnels: Vec<Station>,
    /// The middle of each pond's surface, and its radius.
    ponds: Vec<(Vec3, f32)>,
    /// What is added to (x, z) before noise is looked up there.
    drift: Vec2,
    /// Metres from each grid point to the nearest barrier.
    clearances: Vec<f32>,
    sea_level: f32,
    seed: u32,
}

/// What nearby road requires of the height of one grid point.
#[derive(Clone, Copy)]
struct HeightConstraint {
    /// The sum of the heights of nearby road, each weighted by its nearness.
    height: f64,
    /// The sum of those weights.
    weight: f64,
    /// The greatest height that leaves all road uncovered.
    ceiling: f32,
    /// The same with cliffs in place of cuttings.
    cliff: f32,
    /// The least height that covers every tunnel.
    cover: f32,
    /// The greatest height that leaves every tunnel uncovered.
    floor: f32,
}

impl Terrain {
    /// The land round a road.
    pub fn new(road: &Road) -> Self {
        let (least, greatest) = road.bounds();
        let size = (greatest - least).xz() + 2.0 * MARGIN;
        let cell = (size.max_element() / MOST_CELLS).max(LEAST_CELL);
        let count = |size: f32| (size / cell).ceil() as usize + 1;
        let (columns, rows) = (count(size.x), count(size.y));
        let stations = || road.with_side_roads().flat_map(|road| &road.stations);
        let lowest = stations().map(|station| station.edge_heights().0);
        let mut terrain = Self {
            corner: least.xz() - MARGIN,
            cell,
            columns,
            rows,
            heights: Vec::new(),
            floors: Vec::new(),
            tunnels: stations()
                .step_by(2)
                .filter(|station| station.tunnel)
                .copied()
                .collect(),
            ponds: Vec::new(),
            // Land with a seed of its own holds still while the road, and so its origin, moves.
            drift: road
                .relief
                .seed
                .map_or(Vec2::ZERO, |_| (road.origin().xz() % 100_000.0).as_vec2()),
            clearances: vec![f32::MAX; columns * rows],
            sea_level: lowest.fold(f32::MAX, f32::min) - 3.0,
            seed: road.relief.seed.unwrap_or((road.length() * 10.0) as u32),
        };
        let constraints = terrain.constraints(road);
        terrain.spread_clearances();
        let height = |(index, constraint): (usize, &HeightConstraint)| {
            let risen = terrain.shape(index, constraint) + road.relief.rise(terrain.plan(index));
            risen.max(constraint.cover).min(constraint.cliff)
        };
        terrain.heights = constraints.iter().enumerate().map(height).collect();
        for &(centre, radius) in &road.relief.ponds {
            terrain.dig_pond(centre, radius, &constraints);
        }
        let floors = terrain.heights.iter().zip(&constraints);
        terrain.floors = floors
            .map(|(height, constraint)| height.min(constraint.floor))
            .collect();
        terrain
    }

    /// Levels the land round a pond, and hollows it out.
    fn dig_pond(&mut self, centre: Vec2, radius: f32, constraints: &[HeightConstraint]) {
        let rim = (0..8_u8).map(|step| centre + Vec2::from_angle(0.785 * f32::from(step)) * radius);
        let level = rim
            .map(|plan| self.height(plan))
            .fold(self.height(centre), f32::min)
            - 0.3;
        let bank = radius + 2.0 * self.cell;
        for index in self.cells_near(centre, bank) {
            let away = self.plan(index).distance(centre);
            let bed = level + (0.25 * (away - radius)).max(-3.0);
            let blend = smoothstep(radius.into(), bank.into(), away.into()) as f32;
            let height = bed + (self.heights[index] - bed) * blend;
            self.heights[index] = height
                .max(constraints[index].cover)
                .min(constraints[index].cliff);
        }
        self.ponds
            .push((Vec3::new(centre.x, level, centre.y), radius));
    }

    /// The indices of the grid points in the square round a circle.
    fn cells_near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = usize> + use<> {
        let cell_at =
            |plan: Vec2| ((plan - self.corner) / self.cell).clamp(Vec2::ZERO, self.last_point());
        let (first, last, columns) = (
            cell_at(centre - radius),
            cell_at(centre + radius),
            self.columns,
        );
        (first.y as usize..=last.y as usize).flat_map(move |row| {
            (first.x as usize..=last.x as usize).map(move |x| row * columns + x)
        })
    }

    /// The middle of each pond's surface, and its radius in metres.
    pub fn ponds(&self) -> &[(Vec3, f32)] {
        &self.ponds
    }

    /// The height at (x, z) of the land that a car can touch. It is [`Terrain::height`], but with a
    /// cutting in place of each tunnel.
    pub fn floor(&self, plan: Vec2) -> f32 {
        self.sample(&self.floors, plan)
    }

    /// The [`Terrain::floor`] at each grid point, row by row.
    pub fn floors(&self) -> &[f32] {
        &self.floors
    }

    /// A plain at one height, with no sea, which costs nothing to make.
    pub fn level(height: f32) -> Self {
        Self {
            corner: Vec2::ZERO,
            cell: LEAST_CELL,
            columns: 2,
            rows: 2,
            heights: vec![height; 4],
            floors: vec![height; 4],
            tunnels: Vec::new(),
            ponds: Vec::new(),
            drift: Vec2::ZERO,
            clearances: vec![0.0; 4],
            sea_level: f32::MIN,
            seed: 0,
        }
    }

    /// The same land with cells half the size.
    pub fn refined(&self) -> Self {
        let mut fine = Self {
            cell: self.cell / 2.0,
            columns: 2 * self.columns - 1,
            rows: 2 * self.rows - 1,
            ..self.clone()
        };
        let resampled = |values: &[f32]| {
            let points = 0..fine.columns * fine.rows;
            Vec::from_iter(points.map(|index| self.sample(values, fine.plan(index))))
        };
        [fine.heights, fine.floors, fine.clearances] =
            [&self.heights, &self.floors, &self.clearances].map(|values| resampled(values));
        fine
    }

    /// This land with another sea level, and with the height that `reshape` gives for each grid point.
    /// It is for scenery: a race is always run on [`Terrain::new`].
    pub fn reshaped(mut self, sea_level: f32, reshape: impl Fn(Vec3) -> f32) -> Self {
        for index in 0..self.heights.len() {
            let (plan, old) = (self.plan(index), self.heights[index]);
            self.heights[index] = reshape(Vec3::new(plan.x, old, plan.y));
            let is_over_tunnel = self.floors[index] < old;
            self.floors[index] = self.heights[index].min(if is_over_tunnel {
                self.floors[index]
            } else {
                f32::MAX
            });
        }
        Self { sea_level, ..self }
    }

    /// A number that differs from road to road, for scattering scenery.
    pub fn seed(&self) -> u64 {
        self.seed.into()
    }

    /// The height of the water.
    pub fn sea_level(&self) -> f32 {
        self.sea_level
    }

    /// How many grid points there are along x and along z.
    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    /// A grid point. Each cell is two triangles, split from (column + 1, row) to (column, row + 1).
    ///
    /// # Panics
    /// If the point is outside [`Terrain::size`].
    pub fn point(&self, column: usize, row: usize) -> Vec3 {
        assert!(column < self.columns, "there is no column {column}");
        let index = row * self.columns + column;
        let plan = self.plan(index);
        Vec3::new(plan.x, self.heights[index], plan.y)
    }

    /// The height of the land at (x, z).
    pub fn height(&self, plan: Vec2) -> f32 {
        self.sample(&self.heights, plan)
    }

    /// About how many metres (x, z) is from the nearest barrier; negative on the road.
    pub fn clearance(&self, plan: Vec2) -> f32 {
        self.sample(&self.clearances, plan)
    }

    /// Smooth noise from 0 to 1, with features `scale` metres across.
    pub fn noise(&self, plan: Vec2, scale: f32) -> f32 {
        let lattice = |x: f32, y: f32| {
            let mut bits = (x as i32 as u32).wrapping_mul(0x9e37_79b1)
                ^ (y as i32 as u32).wrapping_mul(0x85eb_ca77)
                ^ self.seed.wrapping_add(scale.to_bits());
            for _ in 0..2 {
                bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
            }
            (bits >> 8) as f32 / (1 << 24) as f32
        };
        let plan = plan + self.drift;
        let (cell, within) = ((plan / scale).floor(), (plan / scale).fract_gl());
        let ease = within * within * (3.0 - 2.0 * within);
        let row = |y: f32| lattice(cell.x, y) * (1.0 - ease.x) + lattice(cell.x + 1.0, y) * ease.x;
        row(cell.y) * (1.0 - ease.y) + row(cell.y + 1.0) * ease.y
    }

    fn plan(&self, index: usize) -> Vec2 {
        let cell = Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
        self.corner + cell * self.cell
    }

    fn last_point(&self) -> Vec2 {
        Vec2::new(self.columns as f32, self.rows as f32) - 1.0
    }

    fn sample(&self, values: &[f32], plan: Vec2) -> f32 {
        let at = ((plan - self.corner) / self.cell).clamp(Vec2::ZERO, self.last_point() - 0.001);
        let Vec2 { x, y } = at.fract();
        let first = at.y as usize * self.columns + at.x as usize;
        let [near, right, below, far] =
            [0, 1, self.columns, self.columns + 1].map(|i| values[first + i]);
        match x + y < 1.0 {
            true => near + (right - near) * x + (below - near) * y,
            false => far + (below - far) * (1.0 - x) + (right - far) * (1.0 - y),
        }
    }

    fn constraints(&mut self, road: &Road) -> Vec<HeightConstraint> {
        let blank = HeightConstraint {
            height: 0.0,
            weight: 0.0,
            ceiling: f32::MAX,
            cliff: f32::MAX,
            cover: f32::MIN,
            floor: f32::MAX,
        };
        let mut constraints = vec![blank; self.clearances.len()];
        for (_, station) in road.with_side_roads().flat_map(|road| road.walk(4)) {
            self.constrain_near(station, &mut constraints);
        }
        // Far from the road the land follows a few stations, each of which reaches everywhere.
        let far_apart = road.ahead(0.0, road.cells() / 32 + 1);
        for (_, station) in far_apart.filter(|(_, station)| !station.raised && !station.gap) {
            for (index, constraint) in constraints.iter_mut().enumerate() {
                let squared = self.plan(index).distance_squared(station.position.xz());
                constraint.add(station.position.y, f64::from(squared) + 2500.0, 1.0);
            }
        }
        constraints
    }

    fn constrain_near(&mut self, station: &Station, constraints: &mut [HeightConstraint]) {
        // Every corner of every cell that the road touches lies within the apron.
        let apron = station.half_span() + 1.42 * self.cell;
        let radius = apron + BLEND;
        let centre = station.position.xz();
        let level = station.edge_heights().0 - BED;
        let heading = station.forward.xz();
        let grade = match station.up.y > 0.7 {
            true => heading * station.forward.y / heading.length_squared(),
            false => Vec2::ZERO,
        };
        let drops =
            Side::BOTH.map(|side| station.edge(side) == Edge::Drop && !station.is_joined(side));
        self.cells_near(centre, radius).for_each(|index| {
            let (away, constraint) = (self.plan(index) - centre, &mut constraints[index]);
            let distance = away.length();
            let clearance = &mut self.clearances[index];
            *clearance = clearance.min(distance - station.half_span());
            let (beside, beyond) = (
                level + grade.dot(away.clamp_length_max(apron)),
                (distance - apron).max(0.0),
            );
            let [ceiling, cliff] = if station.gap {
                // A river runs across under a jump.
                let along = away.dot(heading).abs();
                [self.sea_level - 2.0 + 1.6 * along + 0.7 * (distance - 55.0).max(0.0); 2]
            } else if drops[Side::of(-heading.perp_dot(away)) as usize]
                && away.dot(heading).abs() < self.cell
            {
                [level - DROP + (distance - 60.0).max(0.0); 2]
            } else {
                [CUTTING, CLIFF].map(|grade| beside + grade * beyond)
            };
            if station.tunnel && !station.raised {
                constraint.floor = constraint.floor.min(cliff);
                constraint.cover = constraint
                    .cover
                    .max(level + COVER - 0.55 * beyond - 0.1 * distance);
            } else {
                constraint.ceiling = constraint.ceiling.min(ceiling);
                constraint.cliff = constraint.cliff.min(cliff);
            }
            if !station.raised && !station.gap {
                let fade = f64::from((1.0 - distance / radius).max(0.0));
                constraint.add(level, f64::from(distance * distance) + 25.0, fade);
            }
        });
    }

    /// Carries distances from the road out to the edges of the grid: a chamfer transform.
    fn spread_clearances(&mut self) {
        let columns = self.columns as isize;
        let steps = [(-1, 0, 1.0), (0, -1, 1.0), (-1, -1, 1.414), (1, -1, 1.414)];
        for _ in 0..2 {
            for index in 0..self.clearances.len() as isize {
                for (x, y, length) in steps {
                    let from = index + x + y * columns;
                    if from >= 0 && (0..columns).contains(&(index % columns + x)) {
                        let through = self.clearances[from as usize] + length * self.cell;
                        let clearance = &mut self.clearances[index as usize];
                        *clearance = clearance.min(through);
                    }
                }
            }
            self.clearances.reverse();
        }
    }

    fn shape(&self, index: usize, constraint: &HeightConstraint) -> f32 {
        let plan = self.plan(index);
        let ramp = |from: f32, to: f32, value: f32| {
            smoothstep(from.into(), to.into(), value.into()) as f32
        };
        let away = self.clearances[index] - self.cell;

        let broad = self.noise(plan, 170.0);
        let hills = 46.0 * broad * broad + 7.0 * self.noise(plan, 47.0) - 11.0;
        let base = (constraint.height / constraint.weight.max(f64::MIN_POSITIVE)) as f32;
        let land = base + hills * ramp(4.0, 130.0, away);

        let coast = 110.0 + 150.0 * self.noise(plan, 310.0);
        let sunk = ramp(coast, coast + 100.0, away);
        (land + (self.sea_level - 6.0 - land) * sunk).min(constraint.ceiling)
    }
}

impl HeightConstraint {
    fn add(&mut self, height: f32, distance_squared: f64, strength: f64) {
        let weight = strength / (distance_squared * distance_squared);
        self.height += f64::from(height) * weight;
        self.weight += weight;
    }
}
