//! How each built-in car drives.

use std::sync::Arc;
use switchback_content::{Disk, car_names, load_car};
use switchback_sim::{Body, CarSpec, Controls, Figures, Race, TICK, TestRig};
use switchback_track::glam::{Quat, Vec3, Vec3Swizzles};
use switchback_track::{Layout, Point, Track};

fn cars() -> impl Iterator<Item = Arc<CarSpec>> {
    car_names()
        .into_iter()
        .map(|name| load_car(&Disk, name).unwrap().spec().clone())
}

#[test]
fn any_two_cars_differ_by_15_percent_in_two_figures() {
    let figures: Vec<(Arc<CarSpec>, [f32; 5])> = cars()
        .map(|car| {
            let got = Figures::measure(&car);
            (
                car,
                [
                    got.zero_to_100.unwrap(),
                    got.top_speed,
                    got.braking_distance,
                    got.lateral_g,
                    got.jump_height,
                ],
            )
        })
        .collect();
    assert!(figures.len() >= 5);
    for (index, (a, ours)) in figures.iter().enumerate() {
        for (b, theirs) in &figures[..index] {
            let far = ours
                .iter()
                .zip(theirs)
                .filter(|(x, y)| x.min(**y) <= 0.85 * x.max(**y));
            assert!(
                far.count() >= 2,
                "{} {ours:?}, {} {theirs:?}",
                a.name(),
                b.name()
            );
        }
    }
}

#[test]
fn no_car_rolls_over_at_full_lock() {
    for car in cars() {
        for (share, drift, period) in [0.25, 0.5, 1.0]
            .into_iter()
            .flat_map(|share| [(share, false, 9999), (share, false, 70), (share, true, 150)])
        {
            let mut rig = TestRig::new(&car, share * car.body().top_speed);
            for tick in 0..1200 {
                let steer = if tick / period % 2 == 0 { 1.0 } else { -1.0 };
                rig.step(Controls::new(1.0, 0.0, steer).with_drift(drift && tick % period > 5));
                assert!(rig.body().up().y > 0.94, "{} at {share}", car.name());
            }
        }
    }
}

#[test]
fn a_tilted_drop_lands_on_the_wheels() {
    for car in cars() {
        for axis in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::new(0.6, 0.0, -0.8)] {
            let mut rig = TestRig::new(&car, 0.0);
            rig.set_body(Body::new(
                Vec3::Y * 5.0,
                Quat::from_axis_angle(axis, 60_f32.to_radians()),
                0.0,
            ));
            while rig
                .vehicle()
                .wheels()
                .iter()
                .all(|wheel| wheel.contact.is_none())
            {
                rig.step(Controls::default());
            }
            assert!(rig.body().up().y > 0.95, "{}", car.name());
            rig.run(Controls::default(), 4.0);
            assert!(
                rig.vehicle()
                    .wheels()
                    .iter()
                    .all(|wheel| wheel.contact.is_some())
                    && rig.body().up().y > 0.999
            );
        }
    }
}

#[test]
fn a_brush_with_a_barrier_keeps_80_percent_of_top_speed() {
    let straight = Track::new(Layout::open([0.0, 600.0].map(|z| Point::new(0.0, 0.0, z)))).unwrap();
    for car in cars() {
        let top_speed = car.body().top_speed;
        let mut race = Race::new(straight.road().clone(), vec![car.clone()], 1).unwrap();
        (0..360).for_each(|_| race.step(&[]));
        let place = straight.road().at(100.0).point(5.0, 0.0);
        race.place_car(
            0,
            Body::new(place, Quat::from_rotation_y(15_f32.to_radians()), top_speed),
            100.0,
        );
        for _ in 0..120 {
            race.step(&[Controls::new(1.0, 0.0, 0.0)]);
            assert!(
                race.cars()[0].body().speed() > 0.8 * top_speed,
                "{}",
                car.name()
            );
        }
        assert!(race.cars()[0].wall_hits() > 0);
    }
}

/// Seconds for a half circle to the left and 150 m of straight, entered at `speed` and taken at no
/// more. `None` if the car leaves a road 12 m wide.
fn corner(car: &CarSpec, radius: f32, speed: f32, drift: bool) -> Option<f32> {
    let mut rig = TestRig::new(car, speed);
    for tick in 0..2400 {
        let body = *rig.body();
        let from_centre = body.position.xz() - Vec3::X.xz() * radius;
        let cornering = body.position.z >= 0.0 || body.position.x < radius;
        let outwards = if cornering {
            from_centre.normalize()
        } else {
            Vec3::X.xz()
        };
        let wide = from_centre.dot(outwards) - radius;
        if wide.abs() > 6.0 {
            return None;
        } else if body.position.z < -150.0 {
            return Some(tick as f32 * TICK);
        }
        let sliding = drift && (body.position.z > 6.0 || body.position.x < radius);
        let turn = if cornering { 0.5 } else { 0.0 }
            + 0.15 * wide
            + 0.25 * body.velocity.xz().dot(outwards);
        let throttle = if cornering {
            speed + 1.0 - body.speed()
        } else {
            1.0
        };
        rig.step(Controls::new(throttle, 0.0, turn).with_drift(sliding));
    }
    None
}

#[test]
fn drifting_a_long_corner_beats_gripping_round_it() {
    for car in cars() {
        for radius in [35.0, 60.0] {
            let [grip, drift] = [false, true].map(|drift| {
                let speeds = (30..90).map(|half: u8| f32::from(half) / 2.0);
                speeds
                    .filter_map(|speed| corner(&car, radius, speed, drift))
                    .reduce(f32::min)
                    .unwrap()
            });
            println!(
                "{} at {radius} m: grip {grip:.2} s, drift {drift:.2} s",
                car.name()
            );
            assert!(drift < 0.98 * grip);
        }
    }
}

#[test]
fn snaking_does_not_beat_driving_straight() {
    for car in cars() {
        // Metres gained in 20 s by drifting from side to side, each time until the heading is
        // `swing` radians off the straight.
        let reach = |speed: f32, swing: Option<(f32, f32)>| {
            let (mut rig, mut side) = (TestRig::new(&car, speed), 1.0);
            for _ in 0..2400 {
                let heading = rig.body().velocity.normalize_or_zero().x;
                let turned = swing.is_some_and(|(swing, _)| heading * side > swing);
                side *= if turned { -1.0 } else { 1.0 };
                let steer = swing.map_or(0.0, |(_, lock)| side * lock);
                let is_ready = rig.vehicle().drift_side() != -side;
                rig.step(Controls::new(1.0, 0.0, steer).with_drift(swing.is_some() && is_ready));
            }
            rig.body().position.z
        };
        for speed in [15.0, car.body().top_speed] {
            let straight = reach(speed, None);
            for swing in [0.05, 0.1, 0.2, 0.3, 0.45, 0.6]
                .into_iter()
                .flat_map(|swing| [(swing, 0.3), (swing, 1.0)])
            {
                let snaking = reach(speed, Some(swing));
                assert!(
                    snaking < straight,
                    "{} from {speed}, {swing:?}: {snaking} m, {straight} m",
                    car.name()
                );
            }
        }
    }
}
