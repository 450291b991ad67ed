//! The floating islands beside a road of pieces. They rise into place ahead of the leader, and crumble
//! with the road behind. No car touches one.

use glam::{Mat4, Quat, Vec3, Vec3Swizzles};
use switchback_content::scenery::{Islet, Random};
use switchback_sim::{Race, RoadStreamer};
use switchback_track::{GRAVITY, PlacedPiece, Theme};

/// The themes that the road passes through, and the metres of each.
pub const THEMES: [Theme; 7] = [
    Theme::Farm,
    Theme::Autumn,
    Theme::Dunes,
    Theme::Glacier,
    Theme::Canyon,
    Theme::Alpine,
    Theme::Coast,
];
const STRETCH: f64 = 480.0;
/// Metres of road for each place at which an islet is tried.
const SPACING: usize = 6;
/// Metres ahead of the leader at which an islet starts to rise.
const AHEAD: f64 = 210.0;
/// Seconds that an islet takes to rise, and to fall out of sight.
const RISE: f32 = 1.6;
const FALL: f32 = 3.5;
/// Metres that are kept between an islet and the middle of any road.
const BERTH: f32 = 13.0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    Standing,
    Falling,
}

#[derive(Clone)]
struct Floating {
    kind: Islet,
    /// The distance along the road that it is beside.
    distance: f64,
    position: Vec3,
    phase: Phase,
    /// Seconds since its phase began.
    age: f32,
}

impl Floating {
    /// Whether a car at a point of the road would pass through it.
    fn blocks(&self, point: Vec3) -> bool {
        let [below, above] = self.kind.heights();
        point.xz().distance(self.position.xz()) < self.kind.radius() + BERTH
            && (-below - 8.0..above + 4.0).contains(&(point.y - self.position.y))
    }
}

#[derive(Clone, Default)]
pub struct Islets {
    all: Vec<Floating>,
    /// The index of the first piece that has none yet.
    next_piece: usize,
}

impl Islets {
    /// Starts with those that the leader is near already in place.
    pub fn new(race: &Race) -> Self {
        let mut islets = Self::default();
        islets.follow(race, 0.0);
        islets.follow(race, FALL);
        islets
    }

    pub fn follow(&mut self, race: &Race, seconds: f32) {
        let Some(streamer) = race.streamer() else {
            return;
        };
        if streamer
            .live()
            .next_back()
            .is_some_and(|last| last.index() >= self.next_piece)
        {
            self.grow(race, streamer);
        }
        let front = race.cars()[race.standings()[0]].progress() + AHEAD;
        let back = streamer
            .edge()
            .unwrap_or(f64::MIN)
            .max(streamer.live().next().map_or(0.0, PlacedPiece::start));
        for islet in &mut self.all {
            let phase = match islet.phase {
                Phase::Waiting if islet.distance < front => Phase::Standing,
                Phase::Standing if islet.distance < back => Phase::Falling,
                phase => phase,
            };
            islet.age = if phase == islet.phase {
                islet.age + seconds
            } else {
                0.0
            };
            islet.phase = phase;
        }
        self.all
            .retain(|islet| islet.phase != Phase::Falling || islet.age < FALL);
    }

    /// Gives the new pieces their islets, and drops any that the road is now going through.
    fn grow(&mut self, race: &Race, streamer: &RoadStreamer) {
        let built = race
            .road()
            .with_side_roads()
            .flat_map(|road| road.walk(5))
            .map(|(_, station)| station.position);
        let planned = streamer
            .generator()
            .planned()
            .flat_map(|placed| placed.path().step_by(5))
            .map(|point| point.as_vec3());
        let road = Vec::from_iter(built.chain(planned));
        let is_in_the_way = |islet: &Floating| road.iter().any(|&point| islet.blocks(point));
        self.all
            .retain(|islet| islet.phase != Phase::Waiting || !is_in_the_way(islet));
        for islet in self
            .all
            .iter_mut()
            .filter(|islet| islet.phase == Phase::Standing && is_in_the_way(islet))
        {
            (islet.phase, islet.age) = (Phase::Falling, 0.0);
        }
        let first = self.next_piece;
        for placed in streamer.live().filter(|placed| placed.index() >= first) {
            let mut random = Random::new(placed.index() as u64);
            for metres in (0..(placed.end() - placed.start()) as usize).step_by(SPACING) {
                let (kind, distance) = (*random.pick(&KINDS), placed.start() + metres as f64);
                let (station, side) = (race.road().at(distance), *random.pick(&[-1.0, 1.0]));
                let out = side
                    * (kind.radius() + BERTH + random.between(2.0, 10.0 + 1.5 * kind.radius()));
                let rise = if kind == Islet::Boulder {
                    random.between(-12.0, 16.0)
                } else {
                    random.between(-5.0, 2.0)
                };
                let position = station.position
                    + station.left().with_y(0.0).normalize_or(Vec3::X) * out
                    + Vec3::Y * rise;
                let islet = Floating {
                    kind,
                    distance,
                    position,
                    phase: Phase::Waiting,
                    age: 0.0,
                };
                let is_apart = |other: &Floating| {
                    other.position.distance(position) > other.kind.radius() + kind.radius() + 6.0
                };
                if self.all.iter().all(is_apart) && !is_in_the_way(&islet) {
                    self.all.push(islet);
                }
            }
            self.next_piece = placed.index() + 1;
        }
    }

    /// Each islet that can be seen, with the index in [`THEMES`] of its theme, and its transform.
    pub fn shown(&self) -> impl Iterator<Item = (Islet, usize, Mat4)> {
        self.all
            .iter()
            .filter(|islet| islet.phase != Phase::Waiting)
            .map(
                |&Floating {
                     kind,
                     distance,
                     position,
                     phase,
                     age,
                 }| {
                    let (lift, tilt, scale) = match phase {
                        Phase::Falling => (
                            -GRAVITY * age * age / 2.0,
                            0.2 * age * age,
                            (FALL - age).min(1.0),
                        ),
                        _ => {
                            // It overshoots a little, and then bobs.
                            let left = (1.0 - age / RISE).max(0.0);
                            (
                                70.0 * left * left * (0.45 - 1.45 * left)
                                    + 0.5 * libm::sinf(0.8 * age + position.x),
                                left * left,
                                1.0 - left * left,
                            )
                        }
                    };
                    let rotation = Quat::from_rotation_y(position.x) * Quat::from_rotation_x(tilt);
                    let transform = Mat4::from_scale_rotation_translation(
                        Vec3::splat(scale.max(0.01)),
                        rotation,
                        position + Vec3::Y * lift,
                    );
                    (
                        kind,
                        (distance / STRETCH) as usize % THEMES.len(),
                        transform,
                    )
                },
            )
    }
}

/// The kinds, as often as each is tried.
const KINDS: [Islet; 7] = [
    Islet::Grove,
    Islet::Grove,
    Islet::Homestead,
    Islet::Homestead,
    Islet::Boulder,
    Islet::Boulder,
    Islet::Landmark,
];

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_content::{Entry, Memory, Mode, load_track};

    #[test]
    fn they_rise_ahead_fall_behind_and_never_stand_where_a_car_drives() {
        let mut entry = Entry::new(load_track(&Memory::default(), "meadow").unwrap());
        (entry.mode, entry.seed, entry.cars) = (Mode::Survival, 3, 2);
        let mut heat = entry.heat().unwrap();
        let (mut islets, mut rising, mut falling) = (Islets::new(heat.race()), 0, 0);
        while heat.race().time() < 50.0 && !heat.race().is_over() {
            heat.step(&[]);
            islets.follow(heat.race(), switchback_sim::TICK);
            let leader = &heat.race().cars()[heat.race().standings()[0]];
            for islet in &islets.all {
                rising += usize::from(
                    islet.phase == Phase::Standing
                        && islet.age == 0.0
                        && islet.distance > leader.progress() + 100.0,
                );
                falling += usize::from(
                    islet.phase == Phase::Falling
                        && islet.age == 0.0
                        && islet.distance < leader.progress(),
                );
                let away = islet.position - leader.place().station.position;
                let is_clear = away.xz().length() > islet.kind.radius() + 8.0
                    || away.y.abs() > islet.kind.heights()[0];
                assert!(islet.phase != Phase::Standing || is_clear, "{away}");
            }
        }
        assert!(
            rising > 20 && falling > 20,
            "{rising} rose, and {falling} fell"
        );
    }
}
