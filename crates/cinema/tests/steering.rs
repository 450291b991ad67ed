//! The steering geometry, and the body on its springs.

use glam::{DVec2, DVec3, Vec3};
use std::f64::consts::TAU;
use switchback_cinema::{CarPose, Drive, Key, Speeds, Trail, Turn};
use switchback_sim::CarSpec;
use switchback_track::{Layout, Point, Track};

/// `side` is 1 to turn left.
fn circle(radius: f64, points: u32, side: f64, centre: DVec2) -> Track {
    let at = |index: u32| {
        centre + DVec2::from_angle(-side * TAU * f64::from(index) / f64::from(points)) * radius
    };
    Track::new(Layout::closed(
        (0..points)
            .map(at)
            .map(|at| Point::new(at.x, 0.0, at.y).with_width(4.0)),
    ))
    .unwrap()
}

fn open(points: &[[f64; 3]]) -> Track {
    Track::new(Layout::open(
        points.iter().map(|&[x, y, z]| Point::new(x, y, z)),
    ))
    .unwrap()
}

fn drive(track: &Track, keys: &[(f64, f64)], seconds: f64) -> Drive {
    Drive::new(
        track.road(),
        &CarSpec::default(),
        Speeds::keyed(keys.iter().map(|&(time, speed)| Key::new(time, speed))),
        seconds,
    )
    .unwrap()
}

fn frames(drive: &Drive) -> Vec<CarPose> {
    (0..=(drive.seconds() * 60.0) as u32)
        .map(|frame| drive.at(f64::from(frame) / 60.0))
        .collect()
}

/// Degrees, for the left and the right wheel.
fn wanted(radius: f64, side: f64) -> [f64; 2] {
    let car = CarSpec::default();
    [-side, side].map(|way| {
        side * libm::atan(
            f64::from(car.wheelbase()) / (radius + way * f64::from(car.track_width()) / 2.0),
        )
        .to_degrees()
    })
}

fn error(steer: [f32; 2], wanted: [f64; 2]) -> f64 {
    (0..2)
        .map(|wheel| (f64::from(steer[wheel].to_degrees()) - wanted[wheel]).abs())
        .fold(0.0, f64::max)
}

#[test]
fn on_a_circle_the_wheels_are_within_a_tenth_of_a_degree_either_way_at_any_speed_and_anywhere() {
    let mut worst: f64 = 0.0;
    for (radius, points) in [
        (7.0, 32),
        (10.0, 36),
        (10.0, 120),
        (20.0, 24),
        (20.0, 360),
        (30.0, 48),
        (50.0, 64),
        (200.0, 250),
    ] {
        for (side, speed, centre) in [
            (1.0, 12.0, DVec2::ZERO),
            (-1.0, 0.7, DVec2::new(500_000.0, -5_400_000.0)),
            (-1.0, 60.0, DVec2::ZERO),
            (1.0, -9.0, DVec2::ZERO),
        ] {
            let track = circle(radius, points, side, centre);
            for pose in frames(&drive(&track, &[(0.0, speed)], 10.0)) {
                let at = track.road().origin() + pose.position;
                assert!(
                    (DVec2::new(at.x, at.z).distance(centre) - radius).abs() < 0.01,
                    "{radius}"
                );
                assert!(
                    error(pose.steer, wanted(radius, side)) < 0.1,
                    "{radius} m, {points} points: {:?}",
                    pose.steer.map(f32::to_degrees)
                );
                worst = worst.max(error(pose.steer, wanted(radius, side)));
            }
        }
    }
    println!("the worst error is {worst:.3}°");
}

#[test]
fn the_bisectors_meet_at_the_centre() {
    let centre = DVec3::new(7.0, 2.0, -3.0);
    let turn = Turn::through(
        [0.0, -0.2, -0.7]
            .map(|angle| centre + 9.0 * DVec3::new(libm::cos(angle), 0.0, libm::sin(angle))),
        DVec3::Y,
    );
    assert!(
        turn.centre().unwrap().distance(centre) < 1e-9
            && (turn.curvature - 1.0 / 9.0).abs() < 1e-12
    );
    assert!(
        turn.bisectors()
            .iter()
            .all(|&(middle, left)| (centre - middle).normalize().distance(left) < 1e-9)
    );
    for points in [
        [DVec3::X; 3],
        [DVec3::X, DVec3::ZERO, DVec3::X],
        [0.0, 1.0, 2.0].map(DVec3::splat),
    ] {
        let turn = Turn::through(points, DVec3::Y);
        assert_eq!((turn.steering(2.5, 1.6), turn.centre()), ([0.0; 2], None));
    }
}

#[test]
fn a_straight_is_steady_from_end_to_end() {
    let track = open(&[[0.0, 0.0, 0.0], [3001.0, 0.0, 4003.0]]);
    for pose in frames(&Drive::along(track.road(), &CarSpec::default(), 50.0).unwrap()) {
        assert!(
            error(pose.steer, [0.0; 2]) < 0.02 && pose.roll().abs() < 2e-3,
            "{pose:?}"
        );
    }
}

#[test]
fn an_inflection_a_standstill_and_reversing_give_no_jump() {
    let bend: Vec<[f64; 3]> = (0..=16)
        .map(f64::from)
        .map(|step| [9.0 * libm::sin(TAU * step / 16.0), 0.0, 6.0 * step])
        .collect();
    let poses = frames(&drive(
        &open(&bend),
        &[
            (0.0, 10.0),
            (7.0, 10.0),
            (8.0, 0.0),
            (10.0, 0.0),
            (11.0, -8.0),
        ],
        16.0,
    ));
    assert!(
        poses.iter().any(|pose| pose.steer[0] > 0.07)
            && poses.iter().any(|pose| pose.steer[0] < -0.07)
    );
    assert!(
        poses
            .windows(2)
            .all(|pair| (pair[1].steer[0] - pair[0].steer[0]).abs() < 0.2_f32.to_radians())
    );
    assert!(
        poses[480].steer[0].abs() > 0.05
            && poses[480..600]
                .iter()
                .all(|pose| (pose.steer, pose.rolled) == (poses[480].steer, poses[480].rolled))
    );
    assert!(poses[900].rolled[0] < poses[600].rolled[0] && (poses[900].rotation * Vec3::Z).z > 0.8);
}

#[test]
fn a_trail_steers_the_same_at_any_frame_rate_through_a_stop_and_in_reverse() {
    let (car, centre) = (CarSpec::default(), DVec3::new(500_000.0, 0.0, 5_400_000.0));
    for rate in [10, 60, 1000] {
        let mut trail = Trail::default();
        for frame in 0..12 * rate {
            // Forwards, standing, and then back.
            let time = f64::from(frame) / f64::from(rate);
            let angle = -0.3 * (time.min(4.0) - (time - 6.0).max(0.0));
            let radial = DVec3::new(libm::cos(angle), 0.0, libm::sin(angle));
            let turn = trail.follow(centre + 15.0 * radial, DVec3::Y.cross(radial), DVec3::Y);
            assert!(
                time < 0.5
                    || error(
                        turn.unwrap().steering(car.wheelbase(), car.track_width()),
                        wanted(15.0, 1.0)
                    ) < 0.01,
                "{time} at {rate}"
            );
        }
    }
}

#[test]
fn wheels_roll_by_their_own_distance() {
    let (car, track) = (CarSpec::default(), circle(20.0, 72, 1.0, DVec2::ZERO));
    let end = drive(&track, &[(0.0, 10.0)], 30.0).at(30.0);
    for wheel in [2, 3] {
        let metres = 300.0 * (20.0 - f64::from(car.mount(wheel).x)) / 20.0;
        assert!((end.rolled[wheel] * f64::from(car.axles()[1].radius) - metres).abs() < 0.1);
    }
}

#[test]
fn the_body_leans_out_dives_and_rebounds_while_the_wheels_stay_down() {
    for side in [1.0, -1.0] {
        let pose = drive(&circle(30.0, 60, side, DVec2::ZERO), &[(0.0, 16.0)], 5.0).at(4.0);
        assert!(
            (1.0..6.0).contains(&(side as f32 * pose.roll().to_degrees())),
            "{}",
            pose.roll().to_degrees()
        );
        assert!(
            pose.transforms()[1..]
                .iter()
                .zip(pose.hubs)
                .all(|(wheel, hub)| (wheel.w_axis.y - hub.y).abs() < 1e-4)
        );
    }
    let poses = frames(&drive(
        &open(&[[0.0; 3], [0.0, 0.0, 300.0]]),
        &[(1.0, 20.0), (3.0, 0.0)],
        7.0,
    ));
    assert!(
        poses[150].pitch() < -0.5_f32.to_radians()
            && poses[150].is_braking
            && !poses[30].is_braking
    );
    assert!(
        poses[180..240].iter().any(|pose| pose.pitch() > 1e-4) && poses[420].pitch().abs() < 1e-4
    );

    let bump: Vec<[f64; 3]> = (0..=20)
        .map(|step| [0.0, f64::from(step == 10) * 0.5, 6.0 * f64::from(step)])
        .collect();
    let poses = frames(&drive(&open(&bump), &[(0.0, 15.0)], 7.0));
    let heave = |pose: &CarPose| pose.body.w_axis.y - poses[0].body.w_axis.y;
    assert!(
        poses.iter().any(|pose| heave(pose) < -0.01) && poses.iter().any(|pose| heave(pose) > 0.01)
    );
    assert!(
        poses.iter().any(|pose| pose.position.y > 0.4)
            && poses.iter().any(|pose| pose.pitch() > 0.04)
    );
}

#[test]
fn an_open_arc_is_steered_right_to_its_ends_where_the_car_stands_until_it_is_turned_round() {
    let arc: Vec<[f64; 3]> = (0..=90)
        .map(|step| DVec2::from_angle(-f64::from(step) / 30.0) * 30.0)
        .map(|at| [at.x, 0.0, at.y])
        .collect();
    let poses = frames(&drive(&open(&arc), &[(20.0, 10.0), (20.0, -10.0)], 22.0));
    assert!(
        poses
            .iter()
            .all(|pose| error(pose.steer, wanted(30.0, 1.0)) < 0.1)
    );
    assert!(poses[1100].speed == 0.0 && (poses[1320].distance - 70.0).abs() < 0.1);
    assert!((drive(&open(&arc), &[(0.0, -10.0)], 2.0).at(2.0).distance - 70.0).abs() < 0.1);
}
