//! The cameras that follow a car.

use glam::{Quat, Vec3, Vec3Swizzles};
use switchback_cinema::{Coverage, Framing, Subject};
use switchback_render::Camera;
use switchback_sim::{Body, Car, Race};
use switchback_track::{Road, Side};

/// Seconds by which the camera's swing lags the car's.
const LAG: f32 = 0.2;
/// Seconds by which its up lags the road's.
const UP_LAG: f32 = 0.1;
/// Seconds over which it draws back with speed.
const PACE_LAG: f32 = 0.5;

/// Where the camera is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// Behind the car.
    #[default]
    Chase,
    /// On its nose.
    Bonnet,
    /// High above it.
    Overhead,
    /// Ahead of it, looking back.
    Back,
    /// Cameras along the road, which hand it from one to the next. Only a replay has these.
    Tv,
}

impl View {
    /// Looking back is held, rather than stepped to.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Chase => Self::Bonnet,
            Self::Bonnet => Self::Overhead,
            Self::Overhead | Self::Back | Self::Tv => Self::Chase,
        }
    }
}

/// Follows one car.
#[derive(Clone, Copy, Default)]
pub struct Chase {
    /// +Z looks the way that the car is going, and +Y is the road's up. `None` until the first frame.
    frame: Option<Quat>,
    /// `frame` before the last step.
    before: Quat,
    /// The car's share of its top speed, smoothed.
    pace: f32,
}

impl Chase {
    /// Moves on by `seconds`.
    pub fn follow(&mut self, road: &Road, car: &Car, seconds: f32) {
        let body = car.body();
        // Taking up from a little way ahead cancels its lag, so a loop shows what is coming.
        let lead = body.velocity.dot(car.place().station.forward) * UP_LAG;
        let station = road.at(car.place().distance + f64::from(lead));
        let ease = |lag: f32| 1.0 - libm::expf(-seconds / lag);
        // Halfway between the nose and the direction of travel, so that a drift shows.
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
        let swing = Quat::from_rotation_y(libm::atan2f(local.x, local.z) * ease(LAG));
        self.frame = Some((frame * swing).normalize());
        self.pace += (body.speed() / car.spec().body().top_speed - self.pace) * ease(PACE_LAG);
    }

    /// The same, with a lens and a distance that speed does not change.
    pub fn steadied(self) -> Self {
        Self { pace: 0.5, ..self }
    }

    /// The view of `car`, drawn at `body` with a nose `nose` metres high, `blend` of the way through the last step, in a picture
    /// `aspect` times as wide as it is high.
    pub fn camera(
        &self,
        view: View,
        race: &Race,
        (car, body, nose): (&Car, &Body, f32),
        blend: f32,
        aspect: f32,
    ) -> Camera {
        let frame = self
            .frame
            .map_or(body.rotation, |frame| self.before.slerp(frame, blend));
        let [_, height, length] = car.spec().body().size;
        if view == View::Tv {
            let subject = Subject::new(
                body.position + body.up() * 0.5 * height,
                frame * Vec3::Z,
                frame * Vec3::Y,
            );
            return filmed(coverage(race).frame(&subject, car.place().distance), aspect);
        }
        let back = 4.6 + 0.7 * length + 0.5 * self.pace;
        let look = 0.4 + 0.6 * height;
        // The frame, and the height and the metres ahead in it of the eye and of what it looks at.
        let (frame, points) = match view {
            View::Chase | View::Tv => (frame, [(1.9 + height, -back), (look, 4.0)]),
            View::Back => (body.rotation, [(1.5 + height, back), (look, -4.0)]),
            View::Bonnet => (
                body.rotation,
                [
                    ((0.2 + height).max(nose + 0.2 * length), 0.02 * length),
                    (look, 12.0),
                ],
            ),
            View::Overhead => (
                frame,
                [
                    (26.0 + 10.0 * self.pace, -7.0),
                    (0.0, 5.0 + 5.0 * self.pace),
                ],
            ),
        };
        let [mut eye, focus] =
            points.map(|(up, ahead)| body.position + frame * Vec3::new(0.0, up, ahead));
        if view != View::Bonnet {
            eye = keep_clear(race, car, eye);
        }

        // An upright screen keeps more of the width than its shape would give it.
        let across = libm::tanf((76.0 + 16.0 * self.pace.min(1.2)).to_radians() / 2.0);
        let tall = across / (1.2 * aspect.sqrt()).min(1.6);
        Camera::new(
            eye,
            (focus - eye).normalize_or(body.forward()),
            2.0 * libm::atanf(tall),
        )
        .with_up(frame * Vec3::Y)
    }
}

pub fn coverage(race: &Race) -> Coverage<'_> {
    Coverage::new(race.road(), race.terrain())
}

/// A shot's camera. An upright picture keeps more of the width than its shape would give it.
pub fn filmed(framing: Framing, aspect: f32) -> Camera {
    let tall = libm::tanf(framing.field_of_view / 2.0) * (1.3 / aspect).max(1.0);
    Camera::new(
        framing.eye,
        framing.rotation * Vec3::NEG_Z,
        2.0 * libm::atanf(tall),
    )
    .with_up(framing.rotation * Vec3::Y)
}

/// Keeps the eye above the road and the land, and between the barriers, where no scenery stands.
fn keep_clear(race: &Race, car: &Car, mut eye: Vec3) -> Vec3 {
    let place = race.road().locate(eye, car.place().distance);
    let (own, station) = (car.place(), place.station);
    if own.height > -1.0
        && own.offset.abs() < own.station.reach(Side::of(own.offset))
        && !station.gap
    {
        let inside = place.offset.clamp(
            -station.reach(Side::Right) - 1.0,
            station.reach(Side::Left) + 1.0,
        );
        eye +=
            station.left() * (inside - place.offset) + station.up * (1.4 - place.height).max(0.0);
    }
    let Some(terrain) = race.terrain() else {
        return eye;
    };
    eye.with_y(
        eye.y
            .max(terrain.height(eye.xz()).max(terrain.sea_level()) + 0.8),
    )
}
