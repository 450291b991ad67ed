//! The camera that follows a car.

use crate::{Body, Car, CarSpec, Gesture, Race, Vehicle};
use glam::{Quat, Vec3, Vec3Swizzles};
use switchback_track::Side;

/// Seconds by which the camera's heading lags the car's.
const HEADING_LAG: f32 = 0.2;
/// Seconds by which the camera's up vector lags the road's.
const UP_LAG: f32 = 0.1;
/// Seconds by which the camera's distance and field of view lag the car's speed.
const SPEED_LAG: f32 = 0.5;

/// Seconds before a mark at which an upright picture starts to turn to it, and by which that turn lags.
const MARK_AHEAD: f32 = 2.0;
const MARK_LAG: f32 = 0.22;
/// The most radians that the camera swings round the car for a mark.
const MOST_SWING: f32 = 0.9;
/// Degrees that a boost adds to the field of view, and the seconds by which that lags.
const BOOST_KICK: f32 = 9.0;
const KICK_LAG: f32 = 0.14;

/// From where a [`ChaseCamera`] sees its car.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Vantage {
    /// Behind the car.
    #[default]
    Behind,
    /// On the car's nose, and clear of a bonnet that is this many metres high.
    Bonnet(f32),
    /// High above the car. In a tunnel it is behind.
    Overhead,
    /// Ahead of the car, looking back.
    Ahead,
}

/// Where a camera is, and what it sees.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewpoint {
    /// The camera's position.
    pub eye: Vec3,
    /// The point that it looks at.
    pub focus: Vec3,
    /// The direction that is up in its picture.
    pub up: Vec3,
    /// Its vertical field of view, in radians.
    pub field_of_view: f32,
}

impl Viewpoint {
    /// The rotation of a camera that looks along its −Z, as those of glTF, Bevy and Godot do.
    pub fn rotation(&self) -> Quat {
        let back = (self.eye - self.focus).normalize_or(Vec3::Z);
        let right = self
            .up
            .cross(back)
            .normalize_or(back.any_orthonormal_vector());
        Quat::from_mat3(&glam::Mat3::from_cols(right, back.cross(right), back))
    }
}

/// A camera that follows one car. It leans into loops, shows a drift, and widens with speed.
///
/// Call [`ChaseCamera::follow`] after each tick, and [`ChaseCamera::view`] for each frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChaseCamera {
    /// From where it sees the car.
    pub vantage: Vantage,
    /// The camera's frame, in which +Z is the way that the car is going and +Y is the road's up.
    /// `None` until the first step.
    frame: Option<Quat>,
    /// `frame` before the last step.
    before: Quat,
    /// The car's speed as a fraction of its top speed, smoothed.
    speed_fraction: f32,
    /// From 0 with no boost to 1 with one, smoothed.
    kick: f32,
    /// Radians to the left of the heading at which the next mark lies, smoothed.
    mark_bearing: f32,
}

impl ChaseCamera {
    /// Eases towards a car of a race, for a step of `seconds`.
    pub fn follow(&mut self, race: &Race, car: &Car, seconds: f32) {
        let (road, body) = (race.route(car).road, car.body());
        // The up vector is taken from a little way ahead to cancel its lag, so that a loop shows
        // what is coming.
        let lead = body.velocity.dot(car.place().station.forward) * UP_LAG;
        let station = road.at(car.place().distance + f64::from(lead));
        self.follow_body(car.spec(), body, car.vehicle(), station.up, seconds);

        let frame = self.frame.unwrap_or(body.rotation);
        let mark = car
            .cue()
            .filter(|cue| cue.gesture != Gesture::Launch && cue.seconds < MARK_AHEAD);
        let bearing = mark.map_or(0.0, |cue| {
            // It is seen from the eye, so that a mark which the car is passing does not swing the view.
            let local = frame.inverse() * (road.at(cue.distance).position - body.position);
            libm::atan2f(local.x, local.z + 8.0) * (3.0 * cue.seconds).clamp(0.0, 1.0)
        });
        // It hurries to a mark that comes up suddenly, as the first on a side road does.
        let error = bearing - self.mark_bearing;
        self.mark_bearing += error * ease(seconds, MARK_LAG / (1.0 + 25.0 * error * error));
    }

    /// Eases towards a car that is in no race, for a step of `seconds`. `up` has unit length.
    pub fn follow_body(
        &mut self,
        spec: &CarSpec,
        body: &Body,
        vehicle: &Vehicle,
        up: Vec3,
        seconds: f32,
    ) {
        // The heading is halfway between the nose and the direction of travel, so that a drift
        // shows.
        let travel = body.velocity.clamp_length_max(8.0) / 8.0;
        let heading = body.forward()
            + if body.forward_speed() > 0.0 {
                travel
            } else {
                Vec3::ZERO
            };
        let frame = self.frame.unwrap_or(body.rotation);
        let heading = heading
            .reject_from_normalized(up)
            .normalize_or(frame * Vec3::Z);

        self.before = frame;
        let tilt = Quat::from_rotation_arc(frame * Vec3::Y, up);
        let frame = Quat::IDENTITY.slerp(tilt, ease(seconds, UP_LAG)) * frame;
        let local = frame.inverse() * heading;
        let yaw =
            Quat::from_rotation_y(libm::atan2f(local.x, local.z) * ease(seconds, HEADING_LAG));
        self.frame = Some((frame * yaw).normalize());
        self.speed_fraction +=
            (body.speed() / spec.body().top_speed - self.speed_fraction) * ease(seconds, SPEED_LAG);
        self.kick += (f32::from(vehicle.boost() > 0.0) - self.kick) * ease(seconds, KICK_LAG);
    }

    /// A copy of this camera whose field of view and distance do not change with speed.
    pub fn steadied(self) -> Self {
        Self {
            speed_fraction: 0.5,
            kick: 0.0,
            ..self
        }
    }

    /// The camera's smoothed frame, in which +Z is the way that a car is going and +Y is the road's up.
    pub fn heading(&self, body: &Body, blend: f32) -> Quat {
        self.frame
            .map_or(body.rotation, |frame| self.before.slerp(frame, blend))
    }

    /// The view of a car of a race, kept clear of the road, its barriers and our land. `blend` is as for
    /// [`Car::stance`], and `aspect` is the picture's width over its height.
    pub fn view(&self, race: &Race, car: &Car, blend: f32, aspect: f32) -> Viewpoint {
        self.view_at(race, car, &car.stance(blend).body, blend, aspect)
    }

    /// The [view](Self::view) of a car that is drawn somewhere else, as while a rollback is smoothed.
    pub fn view_at(
        &self,
        race: &Race,
        car: &Car,
        body: &Body,
        blend: f32,
        aspect: f32,
    ) -> Viewpoint {
        let vantage = match self.vantage {
            Vantage::Overhead if race.is_covered(car) => Vantage::Behind,
            vantage => vantage,
        };
        let mut view = Self { vantage, ..*self }.view_body(car.spec(), body, blend, aspect);
        if !matches!(vantage, Vantage::Bonnet(_)) {
            view.eye = keep_clear(race, car, view.eye);
        }
        view
    }

    /// The view of a car that is in no race, whose body is drawn at `body`. Nothing keeps it out of the scenery.
    pub fn view_body(&self, spec: &CarSpec, body: &Body, blend: f32, aspect: f32) -> Viewpoint {
        let frame = self.heading(body, blend);
        let [_, height, length] = spec.body().size;
        // An upright screen keeps more of the width than its shape would give it.
        let degrees = 76.0 + 16.0 * self.speed_fraction.min(1.2) + BOOST_KICK * self.kick;
        let tan_half_height =
            libm::tanf(degrees.to_radians() / 2.0) / (1.2 * aspect.sqrt()).min(1.6);
        let slack = 0.3 * libm::atanf(tan_half_height * aspect);
        let swing = match aspect < 1.0 {
            true => (self.mark_bearing - self.mark_bearing.clamp(-slack, slack))
                .clamp(-MOST_SWING, MOST_SWING),
            false => 0.0,
        };
        let back = 4.6 + 0.7 * length + 0.5 * self.speed_fraction;
        let focus_height = 0.4 + 0.6 * height;
        // The eye and then the focus are each given in a frame as (metres up, metres ahead) of the
        // car.
        let (frame, points) = match self.vantage {
            Vantage::Behind => (
                frame * Quat::from_rotation_y(swing),
                [(1.9 + height, -back), (focus_height, 4.0)],
            ),
            Vantage::Ahead => (body.rotation, [(1.5 + height, back), (focus_height, -4.0)]),
            Vantage::Bonnet(nose_height) => (
                body.rotation,
                [
                    (
                        (0.2 + height).max(nose_height + 0.2 * length),
                        0.02 * length,
                    ),
                    (focus_height, 12.0),
                ],
            ),
            Vantage::Overhead => (
                frame,
                [
                    (26.0 + 10.0 * self.speed_fraction, -7.0),
                    (0.0, 5.0 + 5.0 * self.speed_fraction),
                ],
            ),
        };
        let [eye, focus] =
            points.map(|(up, ahead)| body.position + frame * Vec3::new(0.0, up, ahead));
        Viewpoint {
            eye,
            focus,
            up: frame * Vec3::Y,
            field_of_view: 2.0 * libm::atanf(tan_half_height),
        }
    }
}

impl Race {
    /// Whether a car is in a tunnel or near one, where the roof hides it from above.
    pub fn is_covered(&self, car: &Car) -> bool {
        let near = self.route(car).road.ahead(car.place().distance - 12.0, 6);
        near.take(6).any(|(_, station)| station.tunnel)
    }
}

/// The fraction of the way to its target that something which lags by some seconds goes in a step.
fn ease(seconds: f32, lag: f32) -> f32 {
    1.0 - libm::expf(-seconds / lag)
}

/// Keeps the eye above the road and the land, and between the barriers, where no scenery stands.
fn keep_clear(race: &Race, car: &Car, mut eye: Vec3) -> Vec3 {
    let place = race.route(car).road.locate(eye, car.place().distance);
    let (own, station) = (car.place(), place.station);
    if own.height > -1.0
        && own.offset.abs() < own.station.reach(Side::of(own.offset))
        && !station.gap
    {
        let beyond = if station.tunnel { -0.9 } else { -0.5 };
        let inside = place
            .offset
            .max(-station.reach(Side::Right) - beyond)
            .min(station.reach(Side::Left) + beyond);
        eye +=
            station.left() * (inside - place.offset) + station.up * (1.4 - place.height).max(0.0);
    }
    let Some(terrain) = race.terrain() else {
        return eye;
    };
    eye.with_y(
        eye.y
            .max(terrain.floor(eye.xz()).max(terrain.sea_level()) + 0.8),
    )
}
