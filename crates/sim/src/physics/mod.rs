//! The rigid bodies of a race, and the solver that keeps them apart.

#[cfg(feature = "rapier")]
mod collider;
#[cfg(feature = "rapier")]
mod rapier;

#[cfg(feature = "rapier")]
pub(crate) use rapier::Rapier;

use crate::{Body, CarSpec, Forces, Ground, Hit, Hull, Mass};
use glam::{Mat3, Quat, Vec3};
use switchback_model::Mesh;

/// Metres between two boxes, well past the gap at which Rapier begins a contact.
const CLEAR: f32 = 0.15;

/// What a car's body collides with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CollisionFilter {
    pub cars: bool,
    /// Whether the body collides with scenery. This is off for a car that is upright over the road,
    /// where its bump stops and the rail hold it. Testing the body against triangles that it never
    /// touches would be most of a tick's cost.
    pub scenery: bool,
}

impl CollisionFilter {
    const FULL: Self = Self {
        cars: true,
        scenery: true,
    };
}

/// A car's body, and what acts on it in the next step.
#[derive(Clone, Copy)]
pub(crate) struct CarMotion {
    pub body: Body,
    pub forces: Forces,
    pub filter: CollisionFilter,
    mass: Mass,
    hull: Hull,
    /// The furthest that the hull reaches from the car's origin.
    reach: f32,
}

/// The handle of a static collider.
#[derive(Clone, Copy, Default)]
pub(crate) struct StaticCollider(u32, u32);

/// What finds contacts and resolves them.
pub(crate) trait Solver: dyn_clone::DynClone + Send + Sync {
    /// Adds a road's surface.
    fn add_deck(&mut self, mesh: &Mesh);
    /// Takes the surface of each kind of piece, whose shape any number of colliders then share.
    fn set_pieces(&mut self, meshes: &[Mesh]);
    /// Adds a kind of piece, turned and then moved.
    fn add_piece(&mut self, kind: usize, rotation: Quat, position: Vec3) -> StaticCollider;
    fn remove(&mut self, collider: StaticCollider);
    /// Gives a car its shape and mass. The car after the last one is added.
    fn fit_car(&mut self, car: usize, spec: &CarSpec);
    /// Advances every body by one tick.
    fn step(&mut self, cars: &mut [CarMotion]);
    /// Casts a ray against the scenery, but not the cars.
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit>;
}

dyn_clone::clone_trait_object!(Solver);

#[derive(Clone)]
pub(crate) struct Physics {
    pub cars: Vec<CarMotion>,
    /// There is none in a host's world.
    pub solver: Option<Box<dyn Solver>>,
}

impl Physics {
    pub fn new(solver: Option<Box<dyn Solver>>) -> Self {
        Self {
            cars: Vec::new(),
            solver,
        }
    }

    /// Adds the next car.
    pub fn add_car(&mut self, spec: &CarSpec, body: &Body) {
        self.cars.push(CarMotion::new(spec, *body));
        self.refit_car(self.cars.len() - 1, spec);
    }

    /// Gives a car another shape and mass.
    pub fn refit_car(&mut self, car: usize, spec: &CarSpec) {
        self.cars[car] = CarMotion::new(spec, self.body(car));
        if let Some(solver) = &mut self.solver {
            solver.fit_car(car, spec);
        }
    }

    pub fn body(&self, car: usize) -> Body {
        self.cars[car].body
    }

    /// Sets a car up for the next step.
    pub fn prepare(&mut self, car: usize, body: &Body, forces: &Forces, filter: CollisionFilter) {
        let motion = &mut self.cars[car];
        (motion.body, motion.forces, motion.filter) = (*body, *forces, filter);
    }

    /// Advances every body by one tick. With no solver, nothing is in their way.
    pub fn step(&mut self) {
        if let Some(solver) = &mut self.solver {
            return solver.step(&mut self.cars);
        }
        for car in &mut self.cars {
            car.body = car.accelerated().moved(&car.mass).limited();
        }
    }
}

impl Ground for Physics {
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        self.solver.as_ref()?.cast(origin, direction, reach)
    }
}

impl CarMotion {
    fn new(spec: &CarSpec, body: Body) -> Self {
        let hull = spec.hull();
        Self {
            body,
            forces: Forces::default(),
            filter: CollisionFilter::FULL,
            mass: *spec.mass(),
            hull,
            reach: (hull.centre.abs() + hull.half_size).length(),
        }
    }

    /// Whether two cars might be touching. It is `false` only if they cannot be.
    pub fn may_touch(&self, other: &Self) -> bool {
        let apart = other.body.position - self.body.position;
        let reach = self.reach + other.reach + CLEAR;
        if apart.length_squared() > reach * reach || !(self.filter.cars && other.filter.cars) {
            return false;
        }
        let inverse = self.body.rotation.inverse();
        let turn = Mat3::from_quat(inverse * other.body.rotation);
        let apart = inverse * apart + turn * other.hull.centre - self.hull.centre;
        let reach = self.hull.half_size + turn.abs() * other.hull.half_size + CLEAR;
        apart.abs().cmplt(reach).all()
    }

    /// The body with the velocities that this tick's forces give it.
    pub fn accelerated(&self) -> Body {
        self.body.accelerated(&self.mass, &self.forces)
    }
}
