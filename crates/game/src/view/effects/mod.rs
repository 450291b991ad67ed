//! What cars leave behind them: skid marks, smoke, dust and sparks. None of it touches the race.

pub mod lights;
mod marks;
mod particles;
mod rumble;
mod scene;
mod weather;

pub use rumble::Rumble;
pub use scene::{confetti, scene_effects};
pub use weather::falling;

use glam::Vec3;
use marks::Marks;
use particles::{Kind, Particles};
use switchback_content::career::Cosmetic;
use switchback_content::scenery::Random;
use switchback_render::{Camera, TransparentVertex};
use switchback_sim::{Car, CarState, EventKind, Race, TICK, Timing};
use switchback_track::Surface;

/// The colour of a drift with no charge, and at each tier.
pub const TIERS: [[u8; 3]; 4] = [
    [235, 238, 245],
    [70, 200, 255],
    [255, 170, 30],
    [240, 90, 255],
];
const FIRE: [[u8; 3]; 2] = [[255, 225, 110], [255, 120, 30]];
/// The colours of a perfect press, and of a boost's trail.
const GOLD: [u8; 3] = [255, 228, 90];
const ICE: [u8; 3] = [90, 226, 255];
/// Seconds for which a perfect press leaves trails of gold.
const AFTERGLOW: f32 = 0.9;
/// A car that is further than this many metres from every watched car emits no particles.
const RANGE: f32 = 90.0;

/// The colour at a time of the trail that has a [`Cosmetic::value`].
pub fn trail_color(trail: u32, time: f64) -> [u8; 3] {
    let [_, red, green, blue] = trail.to_be_bytes();
    let wave = |third: f64| {
        (165.0 + 90.0 * libm::sin(std::f64::consts::TAU * (3.0 * time + third / 3.0))) as u8
    };
    if trail == Cosmetic::RAINBOW {
        [0.0, 1.0, 2.0].map(wave)
    } else {
        [red, green, blue]
    }
}

#[derive(Clone)]
pub struct Effects {
    marks: Marks,
    particles: Particles,
    random: Random,
    /// By car, the seconds that are left of its afterglow.
    afterglows: Vec<f32>,
}

impl Effects {
    pub fn new(cars: usize) -> Self {
        Self {
            marks: Marks::new(cars),
            particles: Particles::default(),
            random: Random::new(0),
            afterglows: vec![0.0; cars],
        }
    }

    /// Adds the marks and particles of the tick that the race has just run. `watched` holds the
    /// positions of the cars that cameras follow, and `trail` gives the trail of any car that has its own.
    pub fn tick(
        &mut self,
        race: &Race,
        events: &[switchback_sim::Event],
        watched: &[Vec3],
        trail: impl Fn(usize) -> Option<u32>,
    ) {
        self.particles.tick();
        let is_near = |car: &Car| {
            watched
                .iter()
                .any(|&own| car.body().position.distance(own) < RANGE)
        };
        for car in race.cars() {
            self.marks.extend(car);
            if is_near(car) && !car.is_being_rescued() {
                self.emit_from_tyres(car);
                self.emit_from_exhaust(car);
                if race.ticks() % 3 == 0 {
                    self.emit_trails(
                        car,
                        trail(car.id()).map_or(ICE, |own| trail_color(own, race.time())),
                    );
                }
            }
            self.afterglows[car.id()] -= TICK;
        }
        for event in events
            .iter()
            .filter(|event| is_near(&race.cars()[event.car]))
        {
            let car = &race.cars()[event.car];
            self.emit_for_event(car, event.kind, watched.contains(&car.body().position));
        }
    }

    pub fn vertices(&self, camera: &Camera) -> Vec<TransparentVertex> {
        let mut vertices = Vec::new();
        self.marks.draw(camera, &mut vertices);
        self.particles.draw(camera, &mut vertices);
        vertices
    }

    fn emit_from_tyres(&mut self, car: &Car) {
        let (body, vehicle) = (car.body(), car.vehicle());
        let speed_factor = (body.speed() / 25.0).min(1.0);
        for (index, wheel) in vehicle.wheels().iter().enumerate() {
            let Some(ground) = wheel.contact else {
                continue;
            };
            let (color, dust) = match ground.surface {
                Surface::Dirt => ([214, 172, 120], 0.7),
                Surface::Grass => ([150, 170, 90], 0.5),
                Surface::Snow => ([250, 252, 255], 0.6),
                Surface::Wet => ([214, 228, 248], 1.0),
                Surface::Ice => ([240, 250, 255], 0.15),
                _ => ([236, 236, 240], 0.0),
            };
            let is_rear = index >= 2;
            let amount = wheel.skid.max(dust * speed_factor) * if is_rear { 1.0 } else { 0.3 };

            if self.random.chance(0.14 * amount) {
                let (kind, thrown) = match ground.surface {
                    Surface::Wet | Surface::Snow => {
                        (Kind::Spray, body.velocity * 0.8 + ground.normal * 2.8)
                    }
                    _ => (Kind::Puff, body.velocity * 0.68 + ground.normal * 1.2),
                };
                self.emit(kind, color, wheel.point + ground.normal * 0.3, thrown, 1.0);
            }
            let tier = vehicle.drift_tier(car.spec());
            if is_rear
                && tier > 0
                && vehicle.state() == CarState::Drifting
                && self.random.chance(0.2 + 0.15 * tier as f32)
            {
                self.emit(
                    Kind::Spark(body.velocity),
                    TIERS[tier],
                    wheel.point,
                    body.velocity * 0.8 + ground.normal * 2.5,
                    2.0 + tier as f32 * 0.5,
                );
            }
        }
    }

    fn emit_from_exhaust(&mut self, car: &Car) {
        if car.vehicle().boost() > 0.0 {
            let (body, [width, height, length]) = (car.body(), car.spec().body().size);
            let pipe = Vec3::new(
                *self.random.pick(&[-0.22, 0.22]) * width,
                0.3 * height,
                -0.5 * length,
            );
            let color = *self.random.pick(&FIRE);
            self.emit(
                Kind::Flame,
                color,
                body.transform().transform_point3(pipe),
                body.velocity - body.forward() * 9.0,
                0.7,
            );
        }
    }

    /// Leaves two ribbons of light behind a car that is boosting, or has just made a perfect press.
    fn emit_trails(&mut self, car: &Car, own: [u8; 3]) {
        let color = match (self.afterglows[car.id()] > 0.0, car.vehicle().boost() > 0.0) {
            // A trail that has been earned is not hidden by a good player's gold.
            (_, true) if own != ICE => own,
            (true, _) => GOLD,
            (false, true) => ICE,
            (false, false) => return,
        };
        let (body, [width, height, length]) = (car.body(), car.spec().body().size);
        let (velocity, along) = (body.velocity * 0.45, body.velocity * 0.55 * 1.5 * TICK);
        for side in [-0.42, 0.42] {
            let corner = body.transform().transform_point3(Vec3::new(
                side * width,
                0.6 * height,
                -0.5 * length,
            ));
            self.particles
                .add(Kind::Trail(along), color, corner, velocity);
        }
    }

    /// Only a car that `is_watched` makes a show of its presses, so that a player's own stand out.
    fn emit_for_event(&mut self, car: &Car, event: EventKind, is_watched: bool) {
        let body = car.body();
        let (spark, middle) = (Kind::Spark(body.velocity), body.position + body.up() * 0.5);
        let (kind, color, point, count) = match event {
            EventKind::Wall { point, impact, .. } if body.speed() > 4.0 => {
                (spark, FIRE[0], point, 1.0 + 2.0 * impact)
            }
            EventKind::Bump(shove) => (spark, FIRE[0], middle, 3.0 * shove),
            EventKind::Hazard(_) => (spark, FIRE[1], body.position + body.forward(), 24.0),
            EventKind::DriftTier(tier) => (spark, TIERS[tier], body.position, 16.0),
            EventKind::Landing(impact) => (Kind::Puff, [225, 218, 205], body.position, impact),
            EventKind::Judged(verdict) if is_watched && verdict.timing() == Timing::Perfect => {
                self.afterglows[car.id()] = AFTERGLOW;
                self.particles
                    .add(Kind::Ring(body.up()), GOLD, middle, body.velocity);
                (spark, GOLD, middle, 24.0)
            }
            EventKind::Blip(blip, _) if is_watched && blip.is_boost() => {
                self.particles.add(
                    Kind::Ring(body.forward()),
                    ICE,
                    middle,
                    body.velocity * 0.85,
                );
                (spark, ICE, middle, 16.0)
            }
            _ => return,
        };
        for _ in 0..count.min(24.0) as u32 {
            self.emit(
                kind,
                color,
                point,
                body.velocity * 0.7 + body.up() * 2.0,
                4.0,
            );
        }
    }

    /// Emits one particle. Up to `scatter` m/s is added to its velocity at random along each axis.
    fn emit(&mut self, kind: Kind, color: [u8; 3], from: Vec3, velocity: Vec3, scatter: f32) {
        let stray = Vec3::from_array([(); 3].map(|()| self.random.between(-scatter, scatter)));
        self.particles.add(kind, color, from, velocity + stray);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_sim::{Controls, scenario};

    #[test]
    fn a_car_that_rolls_leaves_nothing_and_one_that_drifts_leaves_marks_smoke_and_rumble() {
        let mut race = scenario::heat(&scenario::figure_of_eight(600.0), 1, scenario::rivals(1))
            .race()
            .clone();
        let (mut effects, mut rumble) = (Effects::new(1), Rumble::default());
        let mut drive = |controls: Controls, ticks: u32| {
            for _ in 0..ticks {
                race.step(&[controls]);
                effects.tick(
                    &race,
                    race.events(),
                    &[race.cars()[0].body().position],
                    |_| None,
                );
                rumble.tick(&race, race.events(), 0);
            }
            let body = race.cars()[0].body();
            let camera = Camera::new(body.position - body.forward() * 30.0, body.forward(), 1.0);
            let mut marks = Vec::new();
            effects.marks.draw(&camera, &mut marks);
            (
                !marks.is_empty(),
                effects.vertices(&camera).len() > marks.len(),
                rumble.weak > 0.0,
            )
        };
        assert_eq!(
            drive(Controls::new(0.8, 0.0, 0.0), 600),
            (false, false, false)
        );
        assert_eq!(
            drive(Controls::new(1.0, 0.0, 1.0).with_drift(true), 70),
            (true, true, true)
        );
    }
}
