//! Finds each of a scene's crowd a place.

use super::clearance::{Beam, Clearance};
use super::ground::{Footing, Ground};
use super::occupancy::Occupancy;
use super::spectator::{CarTrack, Gait, RUN, Spectator};
use super::{Person, Scene, subject_of};
use crate::crowd::Figure;
use crate::shot::spans;
use crate::{Activity, Aim, Drive, spread};
use glam::{DVec3, Vec2, Vec3};
use std::f64::consts::TAU;
use switchback_track::{Place, Road, Side};

/// Metres that a spectator keeps from the car's side.
const CAR_CLEARANCE: f32 = 0.5;
/// The moments at which the car and the cameras are looked at: each second, and in all.
const SAMPLE_RATE: f64 = 30.0;
const MAX_SAMPLES: f64 = 6000.0;
/// The places that are tried for each spectator: on average, before they look further off, and at most.
const TRIES: usize = 60;
const FUSSY_TRIES: usize = 20;
const MAX_TRIES: usize = 600;
/// The metres that a spectator runs, if there is room.
const ESCAPES: [f32; 2] = [4.5, 2.5];
/// Metres within which the car must pass for a spectator to run.
const ALARM: f32 = 9.0;

/// A crowd in its places.
#[derive(Clone, Debug, Default)]
pub(crate) struct Placement {
    /// In order of number.
    pub spectators: Vec<Spectator>,
    pub car: CarTrack,
    /// Each one who was placed by hand in the way of the car or a camera, and the time of that.
    pub(super) in_the_way: Vec<(usize, f64)>,
}

pub(super) struct Placer<'a> {
    scene: &'a Scene,
    road: &'a Road,
    ground: &'a Ground,
    drive: &'a Drive,
    /// By outfit.
    figures: &'a [Figure],
    placement: Placement,
    clearance: Clearance,
    occupancy: Occupancy,
    /// The sum of the squares of the spots' radii, up to and with each.
    areas: Vec<f64>,
    attempt: usize,
}

impl<'a> Placer<'a> {
    pub fn new(
        scene: &'a Scene,
        road: &'a Road,
        ground: &'a Ground,
        drive: &'a Drive,
        figures: &'a [Figure],
    ) -> Self {
        let areas = scene.audience.spots.iter().scan(0.0, |sum, spot| {
            *sum += spot.radius * spot.radius;
            Some(*sum)
        });
        Self {
            scene,
            road,
            ground,
            drive,
            figures,
            placement: Placement::default(),
            clearance: Clearance::default(),
            occupancy: Occupancy::new(figures.iter().map(|own| own.radius).fold(0.0, f32::max)),
            areas: areas.collect(),
            attempt: 0,
        }
    }

    /// Places those who were put by hand, then those whom shots are aimed at, then the rest.
    pub fn place(mut self, footprints: &[Option<[Vec2; 2]>]) -> Placement {
        let (audience, size) = (&self.scene.audience, self.scene.audience.size());
        if size == 0 {
            return self.placement;
        }
        self.placement.car = CarTrack::new(self.drive);
        self.clearance = self.views_of(None);
        self.clearance.sweep(self.car_beams());
        for (index, prop) in self.scene.props.iter().enumerate() {
            let place = self.local(prop.at);
            match footprints.get(index).copied().flatten() {
                Some(corners) => {
                    self.occupancy
                        .take_footprint(place, prop.turn.to_radians() as f32, corners)
                }
                None => self.occupancy.take(place, 0.0),
            }
        }
        for (number, person) in audience.people.iter().enumerate() {
            let position = self.local(person.at);
            let footing = Footing {
                position,
                slope: Vec2::ZERO,
                is_on_road: true,
            };
            let spectator = self.spectator(number, footing, person);
            let hit = self.clearance.first_hit(&spectator);
            self.placement
                .in_the_way
                .extend(hit.map(|time| (number, time)));
            self.admit(spectator);
        }
        let is_filmed = |number| {
            self.scene
                .shots
                .iter()
                .any(|shot| shot.aim == Aim::Person(number))
        };
        let (filmed, rest): (Vec<usize>, Vec<usize>) =
            (audience.people.len()..size).partition(|&own| is_filmed(own));
        for number in filmed.into_iter().chain(rest) {
            let left = (TRIES * size.max(20)).saturating_sub(self.attempt);
            _ = (0..left.min(MAX_TRIES)).any(|tries| self.try_to_place(number, tries));
        }
        self.placement
            .spectators
            .sort_by_key(|spectator| spectator.number);
        self.placement
    }

    fn local(&self, at: [f64; 3]) -> Vec3 {
        (DVec3::from(at) - self.road.origin()).as_vec3()
    }

    fn times(&self, start: f64, end: f64) -> impl Iterator<Item = f64> + use<> {
        let steps = ((end - start) * SAMPLE_RATE.min(MAX_SAMPLES / self.scene.seconds)).ceil();
        (0..=steps as u32).map(move |step| start + (end - start) * f64::from(step) / steps)
    }

    fn car_beams(&self) -> Vec<Beam> {
        let [width, height, length] = self.drive.car().body().size;
        let beam = |time: f64| {
            let body = self.drive.at(time).transforms()[0];
            Beam {
                time,
                ends: [-0.5, 0.5]
                    .map(|end| body.transform_point3(Vec3::new(0.0, height / 2.0, end * length))),
                halves: [Vec2::new(width / 2.0 + CAR_CLEARANCE, height); 2],
            }
        };
        self.times(0.0, self.scene.seconds).map(beam).collect()
    }

    /// What the shots that are aimed at a spectator see of them. With none, what all other shots see.
    fn views_of(&self, spectator: Option<&Spectator>) -> Clearance {
        let (mut views, size) = (Clearance::default(), self.drive.car().body().size);
        for (shot, start, end) in spans(&self.scene.shots, self.scene.seconds) {
            let half = match (shot.aim, spectator) {
                (Aim::Person(number), Some(own)) if own.number == number => Vec2::new(0.3, 0.4),
                (Aim::Car, None) => Vec2::new(0.5 * size[0], 0.3 * size[1]),
                (Aim::Point(_), None) => Vec2::new(0.5, 0.3),
                _ => continue,
            };
            let beam = |time: f64| {
                let person = spectator.map(|own| (own, &self.placement.car));
                let subject = subject_of(&shot, time, self.drive, self.road.origin(), person);
                let fraction = ((time - shot.time) / (end - shot.time).max(1e-6)).clamp(0.0, 1.0);
                Beam {
                    time,
                    ends: [
                        shot.frame(&subject, fraction, self.road.origin()).eye,
                        subject.position,
                    ],
                    halves: [Vec2::new(0.6, 0.3), half],
                }
            };
            views.sweep(self.times(start, end).map(beam).collect());
        }
        views
    }

    fn admit(&mut self, spectator: Spectator) {
        let reach = spectator.figure.radius;
        self.occupancy.take(spectator.home, reach);
        if let Gait::Flee(_, escape) = spectator.gait {
            self.occupancy.take(spectator.home + escape, reach);
        }
        self.clearance.join(self.views_of(Some(&spectator)));
        self.placement.spectators.push(spectator);
    }

    /// The next place to try among the spots.
    fn in_spots(&self, reach: f32) -> Option<(Vec3, Place)> {
        let area = self.areas.last()? * spread(self.attempt, 0);
        let spot = self
            .scene
            .audience
            .spots
            .get(self.areas.partition_point(|&sum| sum < area))?;
        let way = Vec2::from_angle((TAU * spread(self.attempt, 2)) as f32);
        let offset = way * (spot.radius * spread(self.attempt, 1).sqrt()) as f32;
        let point = self.local(spot.at) + Vec3::new(offset.x, 0.0, offset.y);
        self.occupancy
            .is_free(point, reach)
            .then(|| (point, self.ground.nearest(point)))
    }

    /// The next place to try beside the car's way, or round where it ends. As room runs out, and the
    /// more `tries` that this spectator has had, it is further off.
    fn by_the_way(&self, number: usize, tries: usize) -> Option<(Vec3, Place)> {
        let (audience, extra) = (&self.scene.audience, tries.saturating_sub(FUSSY_TRIES));
        let [first, last] =
            [audience.from, self.scene.seconds].map(|time| self.drive.at(time).distance);
        let slack =
            1.0 + self.attempt as f64 / audience.size().min(50) as f64 / 12.0 + extra as f64 / 10.0;
        let (along, across) = (spread(self.attempt, 1), spread(self.attempt, 2));
        let is_fleeing = audience.clip == Activity::Flee;
        let waits_at_end = if extra > 0 {
            extra % 2 == 1
        } else {
            spread(number, 3) < 0.42 && !is_fleeing
        };
        let (distance, offset) = if waits_at_end {
            let (radius, angle) = (4.2 + 2.2 * slack * along, TAU * across);
            (
                last + 2.0 + radius * libm::cos(angle),
                radius * libm::sin(angle),
            )
        } else {
            let side = 2.0 * across - 1.0;
            let berth = if is_fleeing {
                0.0
            } else {
                f64::from(self.drive.car().body().size[0]) / 2.0 + 1.7
            };
            (
                first + (last - first) * along,
                side.signum() * berth + 1.6 * slack * side,
            )
        };
        let station = self.road.at(distance);
        let point = station.point(offset as f32, 0.0);
        match offset.abs() < station.reach(Side::of(offset as f32)).into() {
            true => Some((point, self.road.locate(point, distance))),
            false => (slack > 4.0 || extra > 0).then(|| (point, self.ground.nearest(point))),
        }
    }

    fn try_to_place(&mut self, number: usize, tries: usize) -> bool {
        self.attempt += 1;
        let reach = self.figures[number % self.figures.len()].radius;
        let site = match self.areas.is_empty() {
            true => self.by_the_way(number, tries),
            false => self.in_spots(reach),
        };
        let footing =
            site.and_then(|(point, place)| self.ground.footing(point, &place, self.scene.dressing));
        let Some(footing) =
            footing.filter(|footing| self.occupancy.is_free(footing.position, reach))
        else {
            return false;
        };
        let spectator = self.spectator(number, footing, &Person::default());
        let is_hidden = || {
            let views = self.views_of(Some(&spectator));
            self.placement
                .spectators
                .iter()
                .any(|other| views.first_hit(other).is_some())
        };
        let fits = self.clearance.first_hit(&spectator).is_none() && !is_hidden();
        if fits {
            self.admit(spectator);
        }
        fits
    }

    /// The run that takes someone out of the car's way, if it passes near and they have somewhere to go.
    fn escape(&self, from: Footing, reach: f32) -> Option<Gait> {
        let (car, home) = (&self.placement.car, from.position);
        let first = car
            .positions
            .iter()
            .position(|own| own.distance(home) < ALARM)?;
        let is_leaving = |pair: &[Vec3]| pair[1].distance(home) >= pair[0].distance(home);
        let key = first
            + car.positions[first..]
                .windows(2)
                .position(is_leaving)
                .unwrap_or(0);
        let subject = self.drive.subject(car.times[key]);
        let left = Vec3::Y.cross(subject.forward).normalize_or(Vec3::X);
        let away = left * (home - subject.position).dot(left).signum();
        let end = ESCAPES.into_iter().find_map(|metres| {
            let point = home + away * metres;
            let end =
                self.ground
                    .footing(point, &self.ground.nearest(point), self.scene.dressing)?;
            let crosses_barrier = self.scene.dressing && end.is_on_road != from.is_on_road;
            (!crosses_barrier && self.occupancy.is_free(end.position, reach))
                .then_some(end.position)
        })?;
        let start = car.times[key] - RUN + 0.2;
        (start > 0.3).then_some(Gait::Flee(start, end - home))
    }

    fn spectator(&self, number: usize, footing: Footing, person: &Person) -> Spectator {
        let audience = &self.scene.audience;
        let outfit = person.outfit.map_or(number, |own| own as usize - 1) % self.figures.len();
        let figure = self.figures[outfit];
        let can = |activity: Activity| figure.can[activity as usize];
        let wanted = Some(person.clip.unwrap_or(audience.clip)).filter(|&clip| can(clip));
        let shuffles = !can(Activity::Idle) && can(Activity::Walk) && person.turn.is_none();
        let waiting = if shuffles { Gait::Shuffle } else { Gait::Stand };
        let cheer = match wanted {
            Some(Activity::Cheer) => Some(-1.0),
            _ => audience.cheer.map(|cheer| cheer + 0.7 * spread(number, 1)),
        };
        let mut spectator = Spectator {
            number,
            outfit,
            figure,
            home: footing.position,
            slope: footing.slope,
            facing: person.turn.map(|turn| turn.to_radians() as f32),
            gait: match wanted {
                Some(Activity::Walk) => Gait::Stroll,
                Some(Activity::Flee) => self.escape(footing, figure.radius).unwrap_or(waiting),
                _ => waiting,
            },
            cheer: cheer
                .filter(|_| can(Activity::Cheer))
                .unwrap_or(2.0 * Scene::MAX_SECONDS),
            segments: Vec::new(),
        };
        spectator.rehearse(self.scene.seconds, person.phase);
        spectator
    }
}
