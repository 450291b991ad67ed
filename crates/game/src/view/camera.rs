//! The cameras that follow a car.

use glam::{Quat, Vec3, Vec3Swizzles};
use switchback_cinema::{Coverage, Framing, Subject};
use switchback_render::Camera;
use switchback_sim::{Body, Car, Gesture, Race};
use switchback_track::{Road, Side};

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

/// Where the camera is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// Behind the car.
    #[default]
    Chase,
    /// On the car's nose.
    Bonnet,
    /// High above the car.
    Overhead,
    /// Ahead of the car, looking back.
    Back,
    /// Cameras along the road, which hand the car from one to the next. Only a replay has these.
    Tv,
}

impl View {
    pub(crate) fn title(self) -> String {
        match self {
            Self::Chase => t!("camera-chase"),
            Self::Bonnet => t!("camera-bonnet"),
            Self::Overhead => t!("camera-overhead"),
            Self::Back => t!("camera-back"),
            Self::Tv => t!("camera-tv"),
        }
    }

    /// The cameras that can be picked.
    pub(crate) const PICKED: [Self; 3] = [Self::Chase, Self::Bonnet, Self::Overhead];

    /// The next camera that can be picked. Looking back is held, rather than stepped to.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Chase => Self::Bonnet,
            Self::Bonnet => Self::Overhead,
            Self::Overhead | Self::Back | Self::Tv => Self::Chase,
        }
    }
}

/// A car as it is drawn in one frame.
#[derive(Clone, Copy)]
pub struct DrawnCar<'a> {
    pub car: &'a Car,
    /// The car's body, interpolated between ticks.
    pub body: Body,
    /// The height of the model's nose in metres, which the bonnet camera must clear.
    pub nose_height: f32,
}

/// The smoothed state of a camera that follows one car.
#[derive(Clone, Copy, Default)]
pub struct Chase {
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

impl Chase {
    /// Eases towards the car's heading and speed for a step of `seconds`.
    pub fn follow(&mut self, road: &Road, car: &Car, seconds: f32) {
        let body = car.body();
        // The up vector is taken from a little way ahead to cancel its lag, so that a loop shows
        // what is coming.
        let lead = body.velocity.dot(car.place().station.forward) * UP_LAG;
        let station = road.at(car.place().distance + f64::from(lead));
        let ease = |lag: f32| 1.0 - libm::expf(-seconds / lag);
        // The heading is halfway between the nose and the direction of travel, so that a drift
        // shows.
        let travel = body.velocity.clamp_length_max(8.0) / 8.0;
        let heading = body.forward()
            + if body.forward_speed() > 0.0 {
                travel
            } else {
                Vec3::ZERO
            };
        let heading = heading
            .reject_from_normalized(station.up)
            .normalize_or(station.forward);

        let frame = self.frame.unwrap_or(body.rotation);
        self.before = frame;
        let tilt = Quat::from_rotation_arc(frame * Vec3::Y, station.up);
        let frame = Quat::IDENTITY.slerp(tilt, ease(UP_LAG)) * frame;
        let local = frame.inverse() * heading;
        let yaw = Quat::from_rotation_y(libm::atan2f(local.x, local.z) * ease(HEADING_LAG));
        self.frame = Some((frame * yaw).normalize());
        self.speed_fraction +=
            (body.speed() / car.spec().body().top_speed - self.speed_fraction) * ease(SPEED_LAG);
        self.kick += (f32::from(car.vehicle().boost() > 0.0) - self.kick) * ease(KICK_LAG);
        let mark = car
            .cue()
            .filter(|cue| cue.gesture != Gesture::Launch && cue.seconds < MARK_AHEAD);
        let bearing = mark.map_or(0.0, |cue| {
            // It is seen from the eye, so that a mark which the car is passing does not swing the view.
            let local = (frame * yaw).inverse() * (road.at(cue.distance).position - body.position);
            libm::atan2f(local.x, local.z + 8.0) * (3.0 * cue.seconds).clamp(0.0, 1.0)
        });
        // It hurries to a mark that comes up suddenly, as the first on a side road does.
        let error = bearing - self.mark_bearing;
        self.mark_bearing += error * ease(MARK_LAG / (1.0 + 25.0 * error * error));
    }

    /// A copy of this camera whose field of view and distance do not change with speed.
    pub fn steadied(self) -> Self {
        Self {
            speed_fraction: 0.5,
            kick: 0.0,
            ..self
        }
    }

    /// The camera for a view of a car. `blend` is the fraction of the last step that has passed,
    /// and `aspect` is the picture's width over its height.
    pub fn camera(
        &self,
        view: View,
        race: &Race,
        drawn: DrawnCar,
        blend: f32,
        aspect: f32,
    ) -> Camera {
        let DrawnCar {
            car,
            body,
            nose_height,
        } = drawn;
        let frame = self
            .frame
            .map_or(body.rotation, |frame| self.before.slerp(frame, blend));
        let [_, height, length] = car.spec().body().size;
        // A roof hides the car from above, and the cameras along the road stand by the main one.
        let mut near = race
            .route(car)
            .road
            .ahead(car.place().distance - 12.0, 6)
            .take(6);
        let is_covered = near.any(|(_, station)| station.tunnel);
        let view = match view {
            View::Overhead | View::Tv if is_covered => View::Chase,
            View::Tv if car.fork().is_some() => View::Chase,
            view => view,
        };
        if view == View::Tv {
            let subject = Subject::new(
                body.position + body.up() * 0.5 * height,
                frame * Vec3::Z,
                frame * Vec3::Y,
            );
            return filmed(
                coverage(race).frame(&subject, race.level_with(car, car.place().distance)),
                aspect,
            );
        }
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
        let (frame, points) = match view {
            View::Chase | View::Tv => (
                frame * Quat::from_rotation_y(swing),
                [(1.9 + height, -back), (focus_height, 4.0)],
            ),
            View::Back => (body.rotation, [(1.5 + height, back), (focus_height, -4.0)]),
            View::Bonnet => (
                body.rotation,
                [
                    (
                        (0.2 + height).max(nose_height + 0.2 * length),
                        0.02 * length,
                    ),
                    (focus_height, 12.0),
                ],
            ),
            View::Overhead => (
                frame,
                [
                    (26.0 + 10.0 * self.speed_fraction, -7.0),
                    (0.0, 5.0 + 5.0 * self.speed_fraction),
                ],
            ),
        };
        let [mut eye, focus] =
            points.map(|(up, ahead)| body.position + frame * Vec3::new(0.0, up, ahead));
        if view != View::Bonnet {
            eye = keep_clear(race, car, eye);
        }

        Camera::new(
            eye,
            (focus - eye).normalize_or(body.forward()),
            2.0 * libm::atanf(tan_half_height),
        )
        .with_up(frame * Vec3::Y)
    }
}

fn coverage(race: &Race) -> Coverage<'_> {
    Coverage::new(race.road(), race.terrain())
}

/// The camera for a cinematic framing. An upright picture keeps more of the width than its shape
/// would give it.
pub fn filmed(framing: Framing, aspect: f32) -> Camera {
    let tan_half_height = libm::tanf(framing.field_of_view / 2.0) * (1.3 / aspect).max(1.0);
    Camera::new(
        framing.eye,
        framing.rotation * Vec3::NEG_Z,
        2.0 * libm::atanf(tan_half_height),
    )
    .with_up(framing.rotation * Vec3::Y)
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
