//! A car moved along a path.

use crate::path::Path;
use crate::springs::{STEP, Springs};
use crate::{Key, Speeds, Subject, Turn};
use glam::{DMat3, DQuat, DVec3, Mat4, Quat, Vec3};
use switchback_sim::WheelPose;
use switchback_sim::{CarSpec, ackermann};
use switchback_track::Road;

/// The most radians of opposite lock.
const LOCK: f32 = 0.7;

/// Why a car cannot be animated.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DriveError {
    /// The animation would last this many seconds, which is too short or too long.
    #[error("it would last {0:.0} s, and an animation lasts from 0.1 to {most} s", most = Drive::MAX_SECONDS)]
    Length(f64),
    /// A key is out of range.
    #[error(
        "a speed must be a number within {} m/s of 0, at a time of 0 or more",
        Key::MAX_SPEED
    )]
    Speed,
}

/// The whole of a car's motion, ready to be read at any time.
#[derive(Clone, Debug)]
pub struct Drive {
    path: Path,
    speeds: Speeds,
    seconds: f64,
    car: CarSpec,
    springs: Springs,
    /// The metres that each wheel has covered by each point of the path, for one lap.
    travels: Vec<[f64; 4]>,
}

/// A car at one moment. Its wheels are in the order of [`CarSpec::mount`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CarPose {
    /// The ground under the middle of the rear axle. It is on the path, unless the car is sliding.
    pub position: DVec3,
    /// Turns +X to the car's left, +Y to the ground's up, and +Z forward.
    pub rotation: Quat,
    /// The transform from the car's own space to one at `position` with `rotation`. It includes the
    /// body's motion on its springs.
    pub body: Mat4,
    /// Each wheel's hub, in the space at `position` with `rotation`.
    pub hubs: [Vec3; 4],
    /// The steering angles of the left and the right front wheel, in radians to the left.
    pub steer: [f32; 2],
    /// Radians that each wheel has rolled forward from the start of the path.
    pub rolled: [f64; 4],
    /// The chords and the circle that the steering comes from.
    pub turn: Turn,
    /// Metres along the path.
    pub distance: f64,
    /// The speed along the path, in m/s.
    pub speed: f64,
    /// Radians by which the nose points left of the path.
    pub slide: f64,
    /// Whether the car is slowing, or standing.
    pub is_braking: bool,
}

impl CarPose {
    /// The transform from the space at `position` with `rotation` to the road's.
    pub fn ground(&self) -> Mat4 {
        Mat4::from_rotation_translation(self.rotation, self.position.as_vec3())
    }

    /// The wheels, in the space at `position` with `rotation`.
    pub fn wheels(&self) -> [WheelPose; 4] {
        let steer = |wheel: usize| self.steer.get(wheel).copied().unwrap_or(0.0);
        [0, 1, 2, 3].map(|wheel| WheelPose::new(self.hubs[wheel], steer(wheel), self.rolled[wheel]))
    }

    /// The transforms of the body and then of each wheel, to the road's space.
    pub fn transforms(&self) -> [Mat4; 5] {
        let [a, b, c, d] = self.wheels().map(|wheel| wheel.transform(0.0));
        [self.body, a, b, c, d].map(|local| self.ground() * local)
    }

    fn axis(&self, axis: Vec3) -> Vec3 {
        self.rotation * self.body.transform_vector3(axis)
    }

    /// Radians by which the nose points left of +Z, from −π to π.
    pub fn yaw(&self) -> f32 {
        let nose = self.rotation * Vec3::Z;
        libm::atan2f(nose.x, nose.z)
    }

    /// Radians by which the body's nose is above the horizon.
    pub fn pitch(&self) -> f32 {
        libm::asinf(self.axis(Vec3::Z).y.clamp(-1.0, 1.0))
    }

    /// Radians by which the body's left side is up, as it is in a left turn.
    pub fn roll(&self) -> f32 {
        libm::atan2f(self.axis(Vec3::X).y, self.axis(Vec3::Y).y)
    }
}

impl Drive {
    /// The most seconds that a drive lasts.
    pub const MAX_SECONDS: f64 = 7200.0;

    /// Moves the middle of a car's rear axle along a road's centre line, from its start. It goes
    /// round and round a closed road, and stops at an end of an open one. If it is only ever
    /// in reverse, it starts at the far end.
    pub fn new(
        road: &Road,
        car: &CarSpec,
        speeds: Speeds,
        seconds: f64,
    ) -> Result<Self, DriveError> {
        if !speeds.is_sound() {
            return Err(DriveError::Speed);
        } else if !(0.1..=Self::MAX_SECONDS).contains(&seconds) {
            return Err(DriveError::Length(seconds));
        }
        let path = Path::new(road);
        let speeds = speeds.within(path.end(), seconds);
        let travels = travels(&path, (road.length() / path.step).round() as u32, car);

        let (length, middle) = (f64::from(car.wheelbase()), f64::from(car.wheelbase()) / 2.0);
        let acceleration = |step: u32| {
            let time = f64::from(step) * STEP;
            let [(before, _), (now, distance), (after, _)] =
                [-STEP, 0.0, STEP].map(|by| speeds.at((time + by).max(0.0)));
            let [rear, centre, front] =
                [0.0, middle, length].map(|by| path.position(distance + by));
            let (forward, up) = path.axes(distance + middle);
            let bend = (rear + front - 2.0 * centre) * (now.speed / middle) * (now.speed / middle);
            let own = DVec3::new(
                bend.dot(up.cross(forward)),
                bend.dot(up),
                (after.speed - before.speed) / (2.0 * STEP),
            );
            DQuat::from_rotation_y(-now.slide.to_radians()) * own
        };
        let springs = Springs::new(car, (0..=(seconds / STEP).ceil() as u32).map(acceleration));
        Ok(Self {
            path,
            speeds,
            seconds,
            car: car.clone(),
            springs,
            travels,
        })
    }

    /// A drive once along the whole of a road at a steady speed. In reverse, it backs from the end
    /// to the start.
    pub fn along(road: &Road, car: &CarSpec, speed: f64) -> Result<Self, DriveError> {
        Self::new(
            road,
            car,
            Speeds::steady(speed),
            road.length() / speed.abs(),
        )
    }

    /// How many seconds the drive lasts.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    pub(crate) fn speeds(&self) -> &Speeds {
        &self.speeds
    }

    /// The car that is driven.
    pub fn car(&self) -> &CarSpec {
        &self.car
    }

    /// The metres that a wheel has covered by a distance, counted on from lap to lap.
    fn travel(&self, wheel: usize, distance: f64) -> f64 {
        let (along, cells) = (distance / self.path.step, self.travels.len() - 1);
        let (laps, along) = (
            along.div_euclid(cells as f64),
            along.rem_euclid(cells as f64),
        );
        let cell = (along as usize).min(cells - 1);
        let (from, to) = (self.travels[cell][wheel], self.travels[cell + 1][wheel]);
        laps * self.travels[cells][wheel] + from + (to - from) * (along - cell as f64)
    }

    /// The car at a time, which is held between the start and the end.
    pub fn at(&self, time: f64) -> CarPose {
        let (car, path) = (&self.car, &self.path);
        let time = if time.is_nan() {
            0.0
        } else {
            time.clamp(0.0, self.seconds)
        };
        let (key, distance) = self.speeds.at(time);
        let (on_path, (forward, up), length) = (
            path.position(distance),
            path.axes(distance),
            f64::from(car.wheelbase()),
        );

        // The front wheels stand on the road ahead, which may have risen or dropped.
        let rise = (path.position(distance + length) - on_path).dot(up) / length;
        let rolling = DQuat::from_mat3(&DMat3::from_cols(up.cross(forward), up, forward))
            * DQuat::from_rotation_x(-libm::asin(rise.clamp(-0.9, 0.9)));
        // A slide swings the tail about the front axle.
        let slide = key.slide.to_radians();
        let rotation = (rolling * DQuat::from_rotation_y(slide)).normalize();
        let position =
            on_path + rolling * (DVec3::Z - DQuat::from_rotation_y(slide) * DVec3::Z) * length;

        let turn = turn(path, distance);
        let steer = match slide == 0.0 {
            true => turn.steering(car.wheelbase(), car.track_width()),
            false => {
                let own = libm::atan(length * turn.curvature) as f32;
                let angle = (own - slide as f32).clamp(-LOCK.max(-own), LOCK.max(own));
                ackermann(
                    car.wheelbase(),
                    car.track_width(),
                    libm::tanf(angle) / car.wheelbase(),
                )
            }
        };
        let rear = car.mount(2).z;
        let hubs = [0, 1, 2, 3]
            .map(|wheel| (car.mount(wheel) - Vec3::Z * rear).with_y(car.axles()[wheel / 2].radius));
        let rolled = |wheel: usize| self.travel(wheel, distance) / f64::from(hubs[wheel].y);

        let [heave, pitch, roll] = self.springs.at(time).to_array();
        let pivot = Vec3::new(0.0, hubs[0].y, car.wheelbase() / 2.0);
        let lean = Mat4::from_rotation_translation(
            Quat::from_rotation_x(-pitch) * Quat::from_rotation_z(roll),
            pivot + Vec3::Y * heave,
        );
        let later = self.speeds.at(time + 0.05).0.speed;
        CarPose {
            position,
            rotation: rotation.as_quat(),
            body: lean * Mat4::from_translation(Vec3::new(0.0, car.ride_height(), -rear) - pivot),
            hubs,
            steer,
            rolled: [0, 1, 2, 3].map(rolled),
            turn,
            distance,
            speed: key.speed,
            slide,
            is_braking: later.abs() < key.speed.abs() - 0.02 || later == 0.0,
        }
    }

    /// The car as a camera follows it: its middle, facing along the path whatever it slides.
    pub fn subject(&self, time: f64) -> Subject {
        let pose = self.at(time);
        let middle = Vec3::new(
            0.0,
            0.55 * self.car.body().size[1],
            self.car.wheelbase() / 2.0,
        );
        // A long chord, so that the camera swings less than the car.
        let way = self.path.position(pose.distance + 5.0) - self.path.position(pose.distance - 6.0);
        Subject {
            position: pose.position.as_vec3() + pose.rotation * middle,
            forward: way.normalize_or(DVec3::Z).as_vec3(),
            up: pose.turn.up.as_vec3(),
        }
    }
}

/// The metres that each wheel has covered at the start of a path, and after each of its steps.
fn travels(path: &Path, steps: u32, car: &CarSpec) -> Vec<[f64; 4]> {
    let sums = (0..steps).scan([0.0; 4], |sums, index| {
        let curvature = turn(path, (f64::from(index) + 1.5) * path.step).curvature;
        for (wheel, sum) in sums.iter_mut().enumerate() {
            // Each wheel goes round the rear axle's centre of turn, at its own radius.
            let along = 1.0 - curvature * f64::from(car.mount(wheel).x);
            let across = curvature * f64::from(car.wheelbase());
            *sum += path.step
                * if wheel < 2 {
                    libm::hypot(along, across)
                } else {
                    along
                };
        }
        Some(*sums)
    });
    [[0.0; 4]].into_iter().chain(sums).collect()
}

/// The turning circle through the position at a distance and the two before it. They are spaced
/// along the path rather than in time, so neither a standstill, nor reversing, nor the frame rate
/// can shrink or flip the chords.
fn turn(path: &Path, distance: f64) -> Turn {
    Turn::through(
        [2.0, 1.0, 0.0].map(|back| path.position(distance - back * path.step)),
        path.axes(distance - path.step).1,
    )
}
