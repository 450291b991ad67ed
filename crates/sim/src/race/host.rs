//! A race in a host's physics: the two halves of a tick, on either side of the host's own step.

use super::{Race, World};
use crate::{Body, Controls, Ground};
use glam::Vec3;

/// What a host sets a car's rigid body to, before its step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HostBody {
    /// The pose, and velocities that already have this tick's forces and gravity in them.
    pub body: Body,
    /// Whether it collides with the other cars. One that has finished, or has just been rescued, does not.
    pub hits_cars: bool,
    /// Whether it collides with the road's own collider. One that is upright over the road does not, since its
    /// wheels and the barriers' rule hold it, and a facet would catch its nose in a loop.
    pub hits_road: bool,
    /// Whether it collides with anything at all. One that is being rescued, or is out, does not.
    pub is_solid: bool,
}

impl Race {
    /// Runs the first half of a tick in a host's [`World`], and returns each car's body, by id.
    ///
    /// Give each car a rigid body with no gravity and no damping, from [`CarSpec::mass`](crate::CarSpec::mass) and
    /// [`CarSpec::hull`](crate::CarSpec::hull). Set it as this says, step your world by [`TICK`](crate::TICK), and
    /// call [`Race::end_tick`]. The rays of `ground` must not hit the cars.
    ///
    /// In [`World::Host`], give your world the [`Road::collision_mesh`](switchback_track::Road::collision_mesh), for your own bodies and for cars that
    /// tumble. In [`World::HostGround`], wherever `ground` gives tarmac on the road, the road's own surface
    /// counts. In both, the road's barriers are a rule rather than a collider, and hold wherever its
    /// [`Edge`](switchback_track::Edge) has one. Positions are in the road's space: see [`Road::origin`](switchback_track::Road::origin).
    pub fn begin_tick<'a>(
        &'a mut self,
        controls: &[Controls],
        ground: &dyn Ground,
    ) -> impl Iterator<Item = HostBody> + use<'a> {
        self.drive_cars(controls, Some(ground));
        let is_guide = self.course.world == World::HostGround;
        let cars = self.cars.iter().zip(&self.physics.cars);
        cars.map(move |(car, motion)| HostBody {
            body: motion.accelerated(),
            hits_cars: motion.filter.cars,
            hits_road: motion.filter.scenery || is_guide,
            is_solid: !car.is_being_rescued() && !car.is_out(),
        })
    }

    /// Ends the tick that [`Race::begin_tick`] began, given each car's body after the host's step, by id. A car
    /// whose body is missing, or is not finite, stays as it was.
    pub fn end_tick(&mut self, bodies: impl IntoIterator<Item = Body>) {
        for (motion, body) in self.physics.cars.iter_mut().zip(bodies) {
            let is_finite = [body.position, body.velocity, body.spin]
                .iter()
                .all(|part| part.is_finite());
            if let Some(rotation) = glam::Vec4::from(body.rotation)
                .try_normalize()
                .filter(|_| is_finite)
            {
                let rotation = glam::Quat::from_vec4(rotation);
                motion.body = Body { rotation, ..body }.limited();
            }
        }
        // Only a bump between cars is softened. Whatever else the host does to a car stands.
        let motions = &self.physics.cars;
        for (id, car) in self.cars.iter_mut().enumerate() {
            let mut others = motions.iter().enumerate().filter(|&(other, _)| other != id);
            if !others.any(|(_, other)| motions[id].may_touch(other)) {
                car.undisturbed = None;
            }
        }
        self.settle_cars();
    }

    /// Sets a car's linear and angular velocity from outside the rules, between two ticks, as an explosion or a
    /// jump pad would. Values that are not finite change nothing.
    pub fn set_velocity(&mut self, id: usize, velocity: Vec3, spin: Vec3) {
        if let Some(car) = self
            .cars
            .get_mut(id)
            .filter(|_| velocity.is_finite() && spin.is_finite())
        {
            car.body = Body {
                velocity,
                spin,
                ..car.body
            }
            .limited();
        }
    }
}
