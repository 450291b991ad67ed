//! Rapier, behind the few calls that the rest of the crate needs.

use crate::{Body, CarSpec, Forces, Hit, TICK};
use glam::{Quat, Vec3};
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::*;
use switchback_model::Mesh;
use switchback_track::{GRAVITY, Surface, Terrain};

const CARS: Group = Group::GROUP_1;
const SCENERY: Group = Group::GROUP_2;
/// In rad/s. A faster tumble is neither fun nor stable.
const MOST_SPIN: f32 = 14.0;
/// In m/s: above any top speed with any boost.
const MOST_SPEED: f32 = 130.0;

/// What a car's body collides with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Solidity {
    pub cars: bool,
    /// Off for a car that is upright over the road, where its bump stops and the rail hold it.
    /// Testing the body against triangles that it never touches would be most of a tick's cost.
    pub scenery: bool,
}

/// The shape of a road, which any number of colliders can share.
pub(crate) struct Deck(SharedShape);

impl Deck {
    pub fn new(mesh: &Mesh) -> Self {
        let points = mesh.vertices.iter().map(|vertex| vertex.position).collect();
        let flags = TriMeshFlags::FIX_INTERNAL_EDGES | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
        let shape =
            SharedShape::trimesh_with_flags(points, mesh.indices.as_chunks().0.to_vec(), flags);
        Self(shape.expect("a road has solid ends, so it has triangles"))
    }
}

/// A collider that stands still.
#[derive(Clone, Copy)]
pub(crate) struct Fixture(ColliderHandle);

pub(crate) struct Physics {
    world: PhysicsWorld,
    cars: Vec<(RigidBodyHandle, ColliderHandle, Solidity)>,
}

impl Clone for Physics {
    fn clone(&self) -> Self {
        // The pipelines hold only scratch space, and there are no joints or soft bodies.
        let world = PhysicsWorld {
            gravity: self.world.gravity,
            integration_parameters: self.world.integration_parameters,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            ..PhysicsWorld::default()
        };
        Self {
            world,
            cars: self.cars.clone(),
        }
    }
}

impl Physics {
    pub fn new() -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        // Its tree holds a few dozen things, and rebuilding that on every tick gains nothing.
        world.broad_phase =
            BroadPhaseBvh::with_optimization_strategy(BvhOptimizationStrategy::None);
        let solver = &mut world.integration_parameters;
        solver.dt = TICK;
        // One substep makes the step plain semi-implicit Euler, which the bump stops count on.
        solver.num_solver_iterations = 1;
        solver.num_internal_pgs_iterations = 2;
        Self {
            world,
            cars: Vec::new(),
        }
    }

    /// Adds a road's surface, turned and then moved.
    pub fn add_deck(&mut self, deck: &Deck, (rotation, position): (Quat, Vec3)) -> Fixture {
        self.add_scenery(
            ColliderBuilder::new(deck.0.clone()).position(Pose::from_parts(position, rotation)),
            false,
        )
    }

    pub fn remove(&mut self, fixture: Fixture) {
        self.world.remove_collider(fixture.0);
    }

    pub fn add_terrain(&mut self, terrain: &Terrain) {
        let (columns, rows) = terrain.size();
        let (first, last) = (terrain.point(0, 0), terrain.point(columns - 1, rows - 1));
        let heights = (0..columns).flat_map(|x| (0..rows).map(move |z| terrain.point(x, z).y));
        let shape = ColliderBuilder::heightfield_with_flags(
            Array2::new(rows, columns, heights.collect()),
            (last - first).with_y(1.0),
            HeightFieldFlags::FIX_INTERNAL_EDGES,
        );
        self.add_scenery(shape.translation(first.midpoint(last).with_y(0.0)), true);
    }

    /// An endless plane through the origin.
    pub fn add_plane(&mut self, normal: Vec3) {
        self.add_scenery(ColliderBuilder::new(SharedShape::halfspace(normal)), false);
    }

    fn add_scenery(&mut self, shape: ColliderBuilder, grass: bool) -> Fixture {
        let groups = InteractionGroups::new(SCENERY, CARS, InteractionTestMode::And);
        let collider = shape
            .friction(0.8)
            .collision_groups(groups)
            .user_data(grass.into());
        Fixture(self.world.colliders.insert(collider))
    }

    /// Adds the next car: one body with one box, and no wheels.
    pub fn add_car(&mut self, spec: &CarSpec, body: &Body) {
        let rigid = RigidBodyBuilder::dynamic()
            .can_sleep(false)
            .gyroscopic_forces_enabled(false);
        let (rigid, collider) = self.world.insert(rigid, hull(spec));
        self.cars.push((
            rigid,
            collider,
            Solidity {
                cars: true,
                scenery: true,
            },
        ));
        self.set_body(self.cars.len() - 1, body);
    }

    /// Gives a car another shape and mass.
    pub fn refit_car(&mut self, car: usize, spec: &CarSpec) {
        let (rigid, old, _) = self.cars[car];
        self.world.remove_collider(old);
        let collider =
            self.world
                .colliders
                .insert_with_parent(hull(spec), rigid, &mut self.world.bodies);
        // Until the next step, the body would keep the old car's mass.
        self.world.bodies[rigid].recompute_mass_properties_from_colliders(&self.world.colliders);
        self.cars[car] = (
            rigid,
            collider,
            Solidity {
                cars: true,
                scenery: true,
            },
        );
    }

    pub fn body(&self, car: usize) -> Body {
        let rigid = &self.world.bodies[self.cars[car].0];
        Body {
            position: rigid.translation(),
            rotation: *rigid.rotation(),
            velocity: rigid.linvel().clamp_length_max(MOST_SPEED),
            spin: rigid.angvel().clamp_length_max(MOST_SPIN),
        }
    }

    pub fn set_body(&mut self, car: usize, body: &Body) {
        let rigid = &mut self.world.bodies[self.cars[car].0];
        if rigid.translation() != body.position || *rigid.rotation() != body.rotation {
            rigid.set_position(Pose::from_parts(body.position, body.rotation), false);
        }
        rigid.set_linvel(body.velocity, false);
        rigid.set_angvel(body.spin, false);
    }

    /// Sets a car up for the next step.
    pub fn prepare(&mut self, car: usize, body: &Body, forces: &Forces, solidity: Solidity) {
        self.set_body(car, body);
        let (rigid, collider, known) = &mut self.cars[car];
        let rigid = &mut self.world.bodies[*rigid];
        rigid.reset_forces(false);
        rigid.reset_torques(false);
        rigid.add_force(forces.force, false);
        rigid.add_torque(forces.torque, false);
        if std::mem::replace(known, solidity) != solidity {
            self.world.colliders[*collider].set_collision_groups(groups(solidity));
        }
    }

    pub fn step(&mut self) {
        // Sweeping fast bodies is needed only while some car can hit scenery.
        let exposed = self.cars.iter().any(|(_, _, solidity)| solidity.scenery);
        self.world.integration_parameters.max_ccd_substeps = usize::from(exposed);
        self.world.step();
    }

    /// A ray against the scenery alone.
    pub fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let ray = Ray::new(origin, direction);
        let (collider, hit) =
            self.world
                .cast_ray_and_get_normal(&ray, reach, true, QueryFilter::only_fixed())?;
        let grass = self.world.colliders[collider].user_data != 0;
        Some(Hit {
            distance: hit.time_of_impact,
            normal: hit.normal,
            surface: if grass {
                Surface::Grass
            } else {
                Surface::Tarmac
            },
        })
    }
}

/// The box from just under the hubs to the roof.
fn hull(spec: &CarSpec) -> ColliderBuilder {
    let size = Vec3::from_array(spec.body().size);
    let [front, rear] = spec.axles();
    let floor = (0.8 * front.radius.min(rear.radius)).min(0.4 * size.y);
    let centre = Vec3::new(
        0.0,
        (floor + size.y) / 2.0,
        (front.position[2] + rear.position[2]) / 2.0,
    );
    let mass = spec.mass();
    ColliderBuilder::cuboid(size.x / 2.0, (size.y - floor) / 2.0, size.z / 2.0)
        .translation(centre)
        .mass_properties(MassProperties::new(
            mass.centre - centre,
            mass.total,
            mass.inertia,
        ))
        .friction(0.05)
        .restitution(0.1)
        .collision_groups(groups(Solidity {
            cars: true,
            scenery: true,
        }))
}

fn groups(solidity: Solidity) -> InteractionGroups {
    let mut filter = Group::NONE;
    filter.set(CARS, solidity.cars);
    filter.set(SCENERY, solidity.scenery);
    InteractionGroups::new(CARS, filter, InteractionTestMode::And)
}
