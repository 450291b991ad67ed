//! What moves with a car's wheels.

use glam::Vec3;
use switchback_model::Part;
use switchback_sim::WheelPose;

/// Something that moves with a car's four wheels but is none of them: a brake calliper, a wheel of a
/// third axle, or the single wheel of a three-wheeler.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Fitting {
    /// Its parts, about its hub, with its axle along X.
    pub parts: Vec<Part>,
    /// Where its hub is: 0 at the left wheels, and 1 at the right.
    pub across: f32,
    /// Where its hub is: 0 at the front wheels, and 1 at the rear.
    pub behind: f32,
    /// Metres by which its hub is higher than theirs.
    pub lift: f32,
    /// Radians by which its axle leans, about +Z.
    pub camber: f32,
    /// How many times it turns for each turn of the nearest wheel, which is 0 for a calliper.
    pub spin: f32,
}

impl Fitting {
    /// The nearest of the four wheels, in the order of [`switchback_sim::CarSpec::mount`].
    pub fn nearest(&self) -> usize {
        usize::from(self.across > 0.5) + 2 * usize::from(self.behind > 0.5)
    }

    /// Whether it is far enough forward to steer.
    pub fn steers(&self) -> bool {
        self.behind < 0.35
    }

    /// Its pose, given those of the four wheels.
    pub fn pose(&self, wheels: &[WheelPose; 4]) -> WheelPose {
        let [front, rear] =
            [0, 2].map(|left| wheels[left].hub.lerp(wheels[left + 1].hub, self.across));
        let steer = wheels[0].steer + (wheels[1].steer - wheels[0].steer) * self.across;
        let hub = front.lerp(rear, self.behind) + Vec3::Y * self.lift;
        let steer = if self.steers() {
            steer * (1.0 - self.behind)
        } else {
            0.0
        };
        let rolled = wheels[self.nearest()].rolled * f64::from(self.spin);
        WheelPose::new(hub, steer, rolled)
    }
}
