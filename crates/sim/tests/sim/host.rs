//! Races in a host's physics. The host here is a level floor and Euler's method.

use std::sync::Arc;
use switchback_sim::glam::Vec3;
use switchback_sim::scenario::{heat, rivals};
use switchback_sim::{
    Body, CarSpec, Controls, Driver, EventKind, Ground, Heat, Hit, HostBody, Manual, Race,
    TICK_RATE, World,
};
use switchback_track::{Layout, Point, Surface, Track};

/// A floor at a height.
struct Floor(f32, Surface);

impl Ground for Floor {
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let distance = (self.0 - origin.y) / direction.y;
        (0.0..=reach)
            .contains(&distance)
            .then(|| Hit::new(distance, Vec3::Y, self.1))
    }
}

const TARMAC: Floor = Floor(0.0, Surface::Tarmac);

fn oval(surface: Surface) -> Track {
    let points = [(0.0, 0.0), (150.0, 0.0), (150.0, 90.0), (0.0, 90.0)].map(|(x, z)| {
        let mut point = Point::new(x, 0.0, z);
        point.surface = surface;
        point
    });
    Track::new(Layout::closed(points)).unwrap()
}

fn in_world(world: World, track: &Track, drivers: Vec<Box<dyn Driver>>) -> Heat {
    let cars = vec![Arc::default(); drivers.len()];
    Heat::new(
        Race::new_in(world, track.road().clone(), cars, 2).unwrap(),
        drivers,
    )
}

/// Runs a tick in which nothing collides, and returns what the race asked of the host.
fn tick(heat: &mut Heat, inputs: &[Controls], floor: &Floor) -> Vec<HostBody> {
    let asked = Vec::from_iter(heat.begin_tick(inputs, floor));
    let mass = *heat.race().cars()[0].spec().mass();
    heat.end_tick(asked.iter().map(|asked| asked.body.moved(&mass)));
    asked
}

fn finish_time(mut heat: Heat, mut step: impl FnMut(&mut Heat)) -> f64 {
    while !heat.race().is_over() {
        step(&mut heat);
    }
    assert_eq!(heat.race().cars()[0].rescues(), 0);
    heat.race().cars()[0].finish_time().unwrap()
}

#[test]
fn a_rival_laps_as_quickly_in_every_world() {
    for surface in [Surface::Tarmac, Surface::Dirt] {
        let track = oval(surface);
        let ours = finish_time(heat(&track, 2, rivals(1)), |heat| heat.step(&[]));
        let lone = |world| in_world(world, &track, rivals(1));
        let times = [
            finish_time(lone(World::RoadOnly), |heat| heat.step(&[])),
            finish_time(lone(World::Host), |heat| heat.step(&[])),
            finish_time(lone(World::Host), |heat| drop(tick(heat, &[], &TARMAC))),
            // The road is only a guide, and the host's land lies under it.
            finish_time(lone(World::HostGround), |heat| {
                drop(tick(heat, &[], &Floor(-0.7, surface)))
            }),
        ];
        for time in times {
            assert!((time / ours - 1.0).abs() < 0.02, "{times:?} against {ours}");
        }
    }
}

#[test]
fn wheels_roll_on_our_road_and_on_what_a_host_has_lying_over_it() {
    let floors = [
        (-3.0, 0.0, Surface::Dirt),
        (0.0, 0.0, Surface::Dirt),
        (0.1, 0.1, Surface::Ice),
    ];
    for (floor, height, surface) in floors {
        let mut heat = in_world(World::Host, &oval(Surface::Dirt), rivals(1));
        for _ in 0..2 * TICK_RATE {
            assert!(!tick(&mut heat, &[], &Floor(floor, Surface::Ice))[0].hits_road);
        }
        let wheel = heat.race().cars()[0].vehicle().wheels()[0];
        assert_eq!(wheel.contact.unwrap().surface, surface);
        assert!((wheel.point.y - height).abs() < 0.001);
    }
}

#[test]
fn only_the_island_has_land() {
    let has_land = |world| {
        in_world(world, &oval(Surface::Tarmac), rivals(1))
            .race()
            .terrain()
            .is_some()
    };
    assert_eq!(
        [World::Island, World::RoadOnly, World::Host].map(has_land),
        [true, false, false]
    );
}

#[test]
fn the_road_gives_its_surface_unless_the_host_has_one() {
    for (given, felt) in [
        (Surface::Tarmac, Surface::Dirt),
        (Surface::Ice, Surface::Ice),
    ] {
        let mut heat = in_world(World::HostGround, &oval(Surface::Dirt), rivals(1));
        tick(&mut heat, &[], &Floor(0.0, given));
        assert_eq!(
            heat.race().cars()[0].vehicle().wheels()[0]
                .contact
                .unwrap()
                .surface,
            felt
        );
    }
}

#[test]
fn a_car_that_the_host_does_not_hold_up_is_rescued_as_a_ghost() {
    let mut heat = in_world(
        World::HostGround,
        &oval(Surface::Tarmac),
        vec![Box::new(Manual)],
    );
    let mut states = Vec::new();
    for _ in 0..5 * TICK_RATE {
        let has_fallen = heat.race().cars()[0].rescues() > 0;
        let floor = if has_fallen {
            TARMAC
        } else {
            Floor(-500.0, Surface::Tarmac)
        };
        let asked = tick(&mut heat, &[], &floor)[0];
        states.push((asked.is_solid, asked.hits_cars));
    }
    states.dedup();
    assert_eq!(
        states,
        [(true, true), (false, false), (true, false), (true, true)]
    );
    assert!(heat.race().cars()[0].body().position.y.abs() < 0.1);
}

#[test]
fn a_host_can_throw_a_car_into_the_air() {
    let mut heat = in_world(World::HostGround, &oval(Surface::Tarmac), rivals(1));
    let mut body = heat.begin_tick(&[], &TARMAC).next().unwrap().body;
    body.velocity.y = 8.0;
    heat.end_tick([body]);
    assert_eq!(heat.race().cars()[0].body().velocity.y, 8.0);
    assert!(
        !heat
            .race()
            .events()
            .iter()
            .any(|event| matches!(event.kind, EventKind::Bump(_)))
    );
}

#[test]
fn a_body_that_is_missing_or_not_a_number_leaves_its_car_where_it_was() {
    let mut heat = in_world(World::HostGround, &oval(Surface::Tarmac), rivals(3));
    let before = Vec::from_iter(heat.begin_tick(&[], &TARMAC).map(|asked| asked.body));
    let lost = Body {
        position: Vec3::NAN,
        ..before[0]
    };
    let unturned = Body {
        rotation: before[1].rotation * 0.0,
        ..before[1]
    };
    heat.end_tick([lost, unturned]);
    for (car, before) in heat.race().cars().iter().zip(before) {
        assert_eq!(
            (car.body().position, car.body().rotation),
            (before.position, before.rotation)
        );
    }
}

#[test]
fn a_heat_can_be_shared_between_threads() {
    let heat = heat(&oval(Surface::Tarmac), 1, rivals(2));
    let hash = std::thread::scope(|scope| scope.spawn(|| heat.hash()).join().unwrap());
    assert_eq!(hash, heat.hash());
}

#[test]
fn a_hull_is_the_car_s_box_less_its_ground_clearance() {
    let (spec, hull) = (CarSpec::default(), CarSpec::default().hull());
    let [width, height, length] = spec.body().size;
    assert!(
        (hull.centre + hull.half_size)
            .abs_diff_eq(Vec3::new(width / 2.0, height, length / 2.0), 1e-6)
    );
    assert!((0.1..spec.axles()[0].radius).contains(&(hull.centre.y - hull.half_size.y)));
}
