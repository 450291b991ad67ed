//! Shots that choose themselves: television's view of a race, and the fly-over before it.

use crate::shot::running;
use crate::{CameraRig, Framing, Shot, Subject, smoothstep};
use glam::{Vec3, Vec3Swizzles};
use switchback_track::{Road, Side, Station, Terrain};

/// Metres of road that one camera covers.
const STRETCH: f64 = 110.0;
/// The camera rigs, in the order that they take turns.
const RIG_ORDER: [CameraRig; 7] = [
    CameraRig::Trackside,
    CameraRig::Chase,
    CameraRig::Trackside,
    CameraRig::Crane,
    CameraRig::Trackside,
    CameraRig::Orbit,
    CameraRig::Trackside,
];

/// Cameras along a road, which hand a car from one to the next. A shot follows from the distance
/// alone, so a replay can be scrubbed, and the road may be growing.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Coverage<'a> {
    /// The road.
    pub road: &'a Road,
    /// The land that it lies on, if any.
    pub terrain: Option<&'a Terrain>,
}

impl<'a> Coverage<'a> {
    /// Cameras along a road. If a terrain is given, no camera is put under it.
    pub fn new(road: &'a Road, terrain: Option<&'a Terrain>) -> Self {
        Self { road, terrain }
    }

    /// The camera for a car at a distance.
    pub fn frame(&self, subject: &Subject, distance: f64) -> Framing {
        let (shot, fraction) = self.shot(distance);
        shot.frame(subject, fraction, self.road.origin())
    }

    /// The shot that covers a distance, and how far through its stretch that is.
    pub fn shot(&self, distance: f64) -> (Shot, f64) {
        let road = self.road;
        // The first stretch takes in the grid.
        let along = (distance - road.start_line()) / STRETCH + 0.6;
        let (number, fraction) = (along.floor(), along - along.floor());
        let from = distance - fraction * STRETCH;
        let mut shot = Shot::new(
            0.0,
            RIG_ORDER[number.rem_euclid(RIG_ORDER.len() as f64) as usize],
        );
        let side = Side::BOTH[number.rem_euclid(2.0) as usize].sign();
        (shot.rise, shot.angle, shot.sweep) =
            (7.0, f64::from(side) * 160.0, f64::from(side) * -140.0);
        (shot.distance, shot.height) = (6.5, 1.7);
        let mut stretch = road.ahead(from - 10.0, 5).take(STRETCH as usize / 5 + 4);
        if stretch.any(|(_, station)| station.tunnel) {
            (shot.rig, shot.angle, shot.height) = (CameraRig::Chase, 0.0, 2.4);
            return (shot, fraction);
        }
        if shot.rig.is_placed() {
            match self.post(from, shot.rig) {
                Some(post) => shot.at = road.origin() + post.as_dvec3(),
                None => shot.rig = CameraRig::Chase,
            }
        }
        let bends = |step: u8| road.at(from + STRETCH * f64::from(step) / 20.0).dip.abs() > 0.02;
        if !shot.rig.is_placed() && (0..=20).any(bends) {
            // In a loop or off a ramp, only straight behind the car is sure to be clear of the
            // road.
            (shot.rig, shot.angle, shot.height) = (CameraRig::Chase, 0.0, 3.2);
        }
        (shot, fraction)
    }

    /// A place just inside a barrier from which all of a stretch can be seen. No scenery stands
    /// there.
    fn post(&self, from: f64, rig: CameraRig) -> Option<Vec3> {
        let road = self.road;
        if !road.is_closed() && from < road.start() - 0.7 * STRETCH {
            return None;
        }
        let seen: Vec<Station> = (0..=10)
            .map(|step| road.at(from + STRETCH * f64::from(step) / 10.0))
            .collect();
        let sites = [(7, 5.5), (6, 5.5), (5, 5.5), (4, 9.0)].into_iter().map(
            |(step, height): (usize, f32)| {
                let (station, outside) = (&seen[step], Side::of(-seen[step].curvature));
                station.point(outside.sign() * (station.reach(outside) - 0.3), 0.0)
                    + Vec3::Y * height
            },
        );
        let rise = Vec3::Y * if rig == CameraRig::Crane { 7.0 } else { 0.0 };
        let sees = |eye: Vec3| {
            seen.iter()
                .all(|station| self.is_clear(eye, station.point(0.0, 1.0), from))
        };
        sites.into_iter().find(|&eye| sees(eye) && sees(eye + rise))
    }

    /// Whether a line passes over the land, through no deck, and near enough the road to miss the
    /// trees.
    fn is_clear(&self, eye: Vec3, target: Vec3, from: f64) -> bool {
        (0..10_u8)
            .map(|step| eye.lerp(target, f32::from(step) / 10.0))
            .all(|point| {
                let is_open = self.terrain.is_none_or(|terrain| {
                    point.y > terrain.height(point.xz()) + 0.5
                        && terrain.clearance(point.xz()) < 4.0
                });
                let is_over = |(_, station): (f32, &Station)| {
                    let away = point - station.position;
                    away.xz().length() < station.reach(Side::Left) + 2.0
                        && (-14.0..0.0).contains(&away.y)
                };
                let near = self
                    .road
                    .ahead(from - 1500.0, 6)
                    .take(if self.road.length() > 3000.0 {
                        520
                    } else {
                        usize::MAX
                    });
                is_open && !near.into_iter().any(is_over)
            })
    }
}

/// A look over a track before its start: round all of it, along its most striking stretch, and down
/// to the grid.
#[derive(Clone, Debug)]
pub struct Flyover {
    shots: [Shot; 3],
    /// The distance along the road of the middle of its most striking stretch.
    highlight: f64,
}

impl Flyover {
    /// How many seconds a fly-over lasts.
    pub const SECONDS: f64 = 7.5;

    /// Plans the fly-over of a road.
    pub fn new(road: &Road) -> Self {
        let sharpest = road
            .ahead(0.0, 5)
            .max_by(|a, b| a.1.curvature.abs().total_cmp(&b.1.curvature.abs()));
        let stunt = road
            .stunts()
            .first()
            .map(|stunt| stunt.start + stunt.length / 2.0);
        let bridge = road
            .ahead(0.0, 5)
            .filter(|(_, station)| station.raised)
            .max_by(|a, b| a.1.position.y.total_cmp(&b.1.position.y));
        let highlight = stunt
            .or(bridge.or(sharpest).map(|(distance, _)| distance.into()))
            .unwrap_or(0.0);

        let (least, most) = road.bounds();
        let size = f64::from((most - least).length()).clamp(150.0, 620.0);
        let grid = road.at(road.start_line() - 62.0);
        let mut shots = [
            (0.0, CameraRig::Orbit),
            (2.8, CameraRig::Orbit),
            (5.2, CameraRig::Crane),
        ]
        .map(|(time, rig)| Shot::new(time, rig));
        (shots[0].distance, shots[0].height, shots[0].sweep) = (0.52 * size, 0.3 * size, 26.0);
        (
            shots[1].distance,
            shots[1].height,
            shots[1].angle,
            shots[1].sweep,
        ) = (52.0, 30.0, 35.0, 50.0);
        (shots[2].at, shots[2].rise) = (road.origin() + grid.point(0.0, 22.0).as_dvec3(), -17.0);
        Self { shots, highlight }
    }

    /// The camera some seconds in.
    pub fn frame(&self, Coverage { road, terrain }: Coverage, time: f64) -> Framing {
        let (shot, fraction) = running(&self.shots, time, Self::SECONDS);
        let level = |distance: f64, facing: f64| Subject {
            position: road.at(distance).position,
            forward: road.at(facing).forward.with_y(0.0).normalize_or(Vec3::Z),
            up: Vec3::Y,
        };
        let (line, (least, most)) = (road.start_line(), road.bounds());
        let subject = match shot.rig {
            CameraRig::Crane => level(line + 10.0 - 30.0 * smoothstep(0.0, 1.0, fraction), line),
            _ if shot.time > 0.0 => Subject {
                position: road
                    .at(self.highlight)
                    .position
                    .with_y(road.at(self.highlight - 30.0).position.y + 4.0),
                ..level(line, self.highlight - 30.0)
            },
            _ if (most - least).length() > 900.0 => level(line, line),
            _ => Subject {
                position: least.midpoint(most),
                ..level(line, line)
            },
        };
        // Hills rise round the road, so the shot is lifted, all through, to clear them and their
        // trees.
        let lack = |step: u8| {
            let eye = shot
                .frame(&subject, f64::from(step) / 8.0, road.origin())
                .eye;
            terrain.map_or(0.0, |terrain| terrain.height(eye.xz()) + 20.0 - eye.y)
        };
        let lifted = Shot {
            height: shot.height + f64::from((0..=8).map(lack).fold(0.0, f32::max)),
            ..shot
        };
        lifted.frame(&subject, fraction, road.origin())
    }
}
