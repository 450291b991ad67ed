//! Rapier's own raycast vehicle, on the same road and from the same grid as ours.

use crate::ticks::{SIZE, TICKS, car_tick, grid};
use crate::{against_peer, pairs, row, seconds};
use rapier3d::control::{DynamicRayCastVehicleController as Vehicle, WheelTuning};
use rapier3d::prelude::*;
use switchback_sim::scenario::figure_of_eight;
use switchback_sim::{Car, Race, TICK};
use switchback_track::Road;
use switchback_track::glam::Vec3;

/// In m/s, at which its plain driver can take every corner.
const PACE: f32 = 20.0;

fn vehicle(world: &mut PhysicsWorld, car: &Car) -> Vehicle {
    let pose = Pose::from_parts(car.body().position + Vec3::Y * 0.7, car.body().rotation);
    let body = RigidBodyBuilder::dynamic().pose(pose).can_sleep(false);
    let mut vehicle = Vehicle::new(
        world
            .insert(body, ColliderBuilder::cuboid(0.95, 0.3, 2.0).mass(1100.0))
            .0,
    );
    vehicle.index_forward_axis = 2;
    let tuning = WheelTuning {
        suspension_stiffness: 40.0,
        suspension_compression: 3.0,
        suspension_damping: 4.0,
        max_suspension_force: 40_000.0,
        friction_slip: 2.0,
        ..WheelTuning::default()
    };
    for [x, z] in [[0.9, 1.3], [-0.9, 1.3], [0.9, -1.3], [-0.9, -1.3]] {
        vehicle.add_wheel(
            Vec3::new(x, 0.0, z),
            Vec3::NEG_Y,
            Vec3::NEG_X,
            0.4,
            0.33,
            &tuning,
        );
    }
    vehicle
}

/// Steers for a point ahead in its own lane. Returns where on the road it is.
fn drive(
    vehicle: &mut Vehicle,
    world: &mut PhysicsWorld,
    road: &Road,
    (distance, lane): (f64, f32),
) -> f64 {
    let body = &world.bodies[vehicle.chassis];
    let distance = road.locate(body.translation(), distance).distance;
    let aim = body.rotation().inverse()
        * (road.at(distance + 14.0).point(lane, 0.0) - body.translation());
    let push = 400.0 * (PACE - body.linvel().length()).clamp(-3.0, 3.0);
    for (index, wheel) in vehicle.wheels_mut().iter_mut().enumerate() {
        wheel.engine_force = push;
        wheel.steering = if index < 2 {
            5.2 * aim.x / aim.length_squared()
        } else {
            0.0
        };
    }
    let filter = QueryFilter::only_fixed();
    let queries = world.broad_phase.as_query_pipeline_mut(
        world.narrow_phase.query_dispatcher(),
        &mut world.bodies,
        &mut world.colliders,
        filter,
    );
    vehicle.update_vehicle(TICK, queries);
    distance
}

/// The seconds that its race takes.
fn race(grid: &Race) -> f64 {
    let (mut world, road) = (PhysicsWorld::new(), grid.road());
    // Its solver does the same work as it does for our cars. By default it would take four substeps.
    world.integration_parameters.dt = TICK;
    world.integration_parameters.num_solver_iterations = 1;
    world.integration_parameters.num_internal_pgs_iterations = 2;
    world.integration_parameters.max_ccd_substeps = 0;
    world.broad_phase = BroadPhaseBvh::with_optimization_strategy(BvhOptimizationStrategy::None);
    let mesh = road.collision_mesh();
    let points = mesh.vertices.iter().map(|vertex| vertex.position).collect();
    let flags = TriMeshFlags::FIX_INTERNAL_EDGES | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
    let deck =
        ColliderBuilder::trimesh_with_flags(points, mesh.indices.as_chunks().0.to_vec(), flags);
    world.colliders.insert(deck.expect("a road has triangles"));
    let mut cars: Vec<_> = grid
        .cars()
        .iter()
        .map(|car| {
            (
                vehicle(&mut world, car),
                car.place().distance,
                car.place().offset,
            )
        })
        .collect();
    let taken = seconds(|| {
        for _ in 0..TICKS {
            for (vehicle, distance, lane) in &mut cars {
                *distance = drive(vehicle, &mut world, road, (*distance, *lane));
            }
            world.step();
        }
    });
    assert!(
        cars.iter()
            .all(|car| road.between(road.start_line(), car.1) > 1400.0),
        "the peer's cars must really race"
    );
    taken
}

pub fn run() {
    let heat = grid(&figure_of_eight(SIZE), 8);
    let all = pairs(15, || {
        [
            car_tick(&heat),
            1e6 * race(heat.race()) / f64::from(8 * TICKS),
        ]
    });
    let (figure, least) = against_peer(&all);
    row(
        "A car-tick, against Rapier's vehicle",
        figure,
        Some(("1.8× in every pair", least >= 1.8)),
    );
}
