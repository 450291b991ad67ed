//! The cameras that follow a car.

use glam::Vec3;
use switchback_cinema::{Coverage, Framing, Subject};
use switchback_render::Camera;
use switchback_sim::{Body, Car, ChaseCamera, Race, Vantage};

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

impl View {
    /// The camera for this view of a car. `blend` is the fraction of the last step that has passed,
    /// and `aspect` is the picture's width over its height.
    pub(crate) fn camera(
        self,
        mut chase: ChaseCamera,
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
        chase.vantage = match self {
            // The cameras along the road stand by the main one, and cannot see into a tunnel.
            Self::Tv if car.fork().is_none() && !race.is_covered(car) => {
                let heading = chase.heading(&body, blend);
                let middle = body.position + body.up() * 0.5 * car.spec().body().size[1];
                let subject = Subject::new(middle, heading * Vec3::Z, heading * Vec3::Y);
                let distance = race.level_with(car, car.place().distance);
                let coverage = Coverage::new(race.road(), race.terrain());
                return filmed(coverage.frame(&subject, distance), aspect);
            }
            Self::Chase | Self::Tv => Vantage::Behind,
            Self::Bonnet => Vantage::Bonnet(nose_height),
            Self::Overhead => Vantage::Overhead,
            Self::Back => Vantage::Ahead,
        };
        let view = chase.view_at(race, car, &body, blend, aspect);
        let forward = (view.focus - view.eye).normalize_or(body.forward());
        Camera::new(view.eye, forward, view.field_of_view).with_up(view.up)
    }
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
