use crate::TICK;
use crate::arctangent::atan2;
use crate::digest::digest_fields;
use glam::{Mat4, Quat, Vec3};
use switchback_track::GRAVITY;

/// The greatest angular velocity, in rad/s. A faster tumble is neither fun nor stable.
const MOST_ANGULAR_VELOCITY: f32 = 14.0;
/// The greatest speed, in m/s. It is above any top speed with any boost.
const MOST_SPEED: f32 = 130.0;

/// Where a car is and how it moves.
///
/// In the car's own space +Z is forward, +Y is up and +X is left, and the origin is on the
/// ground under the car at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The position of the car's origin, in metres.
    pub position: Vec3,
    /// The rotation from the car's space to the world's.
    pub rotation: Quat,
    /// The velocity of the centre of mass, in m/s.
    pub velocity: Vec3,
    /// Angular velocity about the world's axes, in rad/s.
    pub spin: Vec3,
}

digest_fields!(Body {
    position,
    rotation,
    velocity,
    spin
});

impl Body {
    /// A body with no angular velocity, moving along its nose at `speed` m/s.
    pub fn new(position: Vec3, rotation: Quat, speed: f32) -> Self {
        let velocity = rotation * Vec3::Z * speed;
        Self {
            position,
            rotation,
            velocity,
            spin: Vec3::ZERO,
        }
    }

    /// Where the nose points.
    #[inline]
    pub fn forward(&self) -> Vec3 {
        let (Vec3 { x, y, z }, w, k) = self.turn();
        Vec3::new(
            x * (z * 2.0) + y * w,
            y * (z * 2.0) - x * w,
            k + z * (z * 2.0),
        )
    }

    /// Where the roof points.
    #[inline]
    pub fn up(&self) -> Vec3 {
        let (Vec3 { x, y, z }, w, k) = self.turn();
        Vec3::new(
            x * (y * 2.0) - z * w,
            k + y * (y * 2.0),
            z * (y * 2.0) + x * w,
        )
    }

    /// Where the left side points.
    #[inline]
    pub fn left(&self) -> Vec3 {
        let (Vec3 { x, y, z }, w, k) = self.turn();
        Vec3::new(
            k + x * (x * 2.0),
            y * (x * 2.0) + z * w,
            z * (x * 2.0) - y * w,
        )
    }

    /// A quaternion (b, w) turns v into v·(w² − b·b) + b·2(v·b) + (b × v)·2w. This gives b, 2w and w² − b·b, so
    /// that an axis can be turned with none of the products by zero, which a compiler must keep.
    #[inline(always)]
    fn turn(&self) -> (Vec3, f32, f32) {
        let (axis, w) = (self.rotation.xyz(), self.rotation.w);
        (axis, w * 2.0, w * w - axis.dot(axis))
    }

    /// The speed in m/s, whichever way the car is going.
    #[inline]
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// The speed along the nose in m/s, which is negative in reverse.
    #[inline]
    pub fn forward_speed(&self) -> f32 {
        self.velocity.dot(self.forward())
    }

    /// Radians by which the nose points left of the direction of travel.
    #[inline]
    pub fn slip_angle(&self) -> f32 {
        atan2(
            -self.velocity.dot(self.left()),
            self.forward_speed().abs().max(1.0),
        )
    }

    /// The transform from the car's space to the world's.
    pub fn transform(&self) -> Mat4 {
        Mat4::from_rotation_translation(self.rotation, self.position)
    }

    /// The body with the velocities that gravity and some forces give it in one tick. It has not yet moved.
    ///
    /// A host that sets these velocities, rather than apply the forces, gets the same car whatever
    /// its own gravity and however many substeps it takes.
    #[inline]
    pub fn accelerated(&self, mass: &Mass, forces: &Forces) -> Self {
        Self {
            velocity: self.velocity + (forces.force / mass.total - Vec3::Y * GRAVITY) * TICK,
            spin: self.spin + mass.angular_acceleration(self.rotation, forces.torque) * TICK,
            ..*self
        }
    }

    /// The body after a tick at its present velocities, if nothing is in its way.
    pub fn moved(&self, mass: &Mass) -> Self {
        let centre = self.position + self.rotation * mass.centre + self.velocity * TICK;
        let rotation = (Quat::from_scaled_axis(self.spin * TICK) * self.rotation).normalize();
        Self {
            position: centre - rotation * mass.centre,
            rotation,
            ..*self
        }
    }

    /// The body with its velocities held to what the simulation is built for.
    pub(crate) fn limited(self) -> Self {
        Self {
            velocity: self.velocity.clamp_length_max(MOST_SPEED),
            spin: self.spin.clamp_length_max(MOST_ANGULAR_VELOCITY),
            ..self
        }
    }

    /// Interpolates from this state, at `fraction` 0, to `next`, at 1.
    pub fn blend(&self, next: &Self, fraction: f32) -> Self {
        Self {
            position: self.position.lerp(next.position, fraction),
            rotation: self.rotation.slerp(next.rotation, fraction),
            velocity: self.velocity.lerp(next.velocity, fraction),
            spin: self.spin.lerp(next.spin, fraction),
        }
    }
}

/// The mass properties of a car, as a rigid body needs them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mass {
    /// The mass with the tyres, in kilograms.
    pub total: f32,
    /// The centre of mass, in the car's space.
    pub centre: Vec3,
    /// The moments of inertia about the car's own axes, in kg·m².
    pub inertia: Vec3,
}

impl Mass {
    /// The angular acceleration that a torque gives, both about the world's axes.
    pub(crate) fn angular_acceleration(&self, rotation: Quat, torque: Vec3) -> Vec3 {
        rotation * (rotation.inverse() * torque / self.inertia)
    }

    /// The torque that gives an angular acceleration, both about the world's axes.
    pub(crate) fn torque_for(&self, rotation: Quat, acceleration: Vec3) -> Vec3 {
        rotation * (rotation.inverse() * acceleration * self.inertia)
    }
}

/// The box that a car collides with, in the car's space. Its wheels are only rays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hull {
    /// The centre of the box.
    pub centre: Vec3,
    /// Half of the box's size along each axis.
    pub half_size: Vec3,
}

impl Hull {
    /// The box's coefficient of friction, which is low so that cars slide off what they touch.
    pub const FRICTION: f32 = 0.05;
    /// The box's coefficient of restitution.
    pub const RESTITUTION: f32 = 0.1;
}

/// What acts on a car for one tick, other than gravity and collisions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Forces {
    /// The force through the centre of mass, in newtons.
    pub force: Vec3,
    /// The torque about the world's axes, in newton metres.
    pub torque: Vec3,
}

impl Forces {
    /// Adds a force that acts `arm` from the centre of mass.
    pub(crate) fn add_at(&mut self, force: Vec3, arm: Vec3) {
        self.force += force;
        self.torque += arm.cross(force);
    }
}
