//! Pieces with pavements beside their ends, and with ends that are not level.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};
use std::sync::Arc;
use switchback_model::{Color, Mesh, Model};
use switchback_sim::scenario::{city_tile, piece, rivals, swept};
use switchback_sim::{CarSpec, Heat, Race};
use switchback_track::glam::{Mat4, Quat, Vec3, vec3};
use switchback_track::{Generator, Piece, PieceError, PieceOptions, PieceSet, Region, Road};

/// A road 8 wide between pavements that are 7 wide, all of one colour.
const STREET: [(f32, f32, u32); 6] = [
    (-11.0, 0.2, 0),
    (-4.0, 0.2, 0),
    (-4.0, 0.0, 0),
    (4.0, 0.0, 0),
    (4.0, 0.2, 0),
    (11.0, 0.2, 0),
];

fn read(model: Model) -> Result<Piece, PieceError> {
    let mut options = PieceOptions::default();
    options.scale = Some(1.0);
    Piece::from_model("piece", model, &options)
}

/// Adds an upright face with no thickness across a straight [`STREET`].
fn close(model: &mut Model, z: f32, height: f32) {
    let corners = [(-4.0, 0.0), (4.0, 0.0), (4.0, height), (-4.0, height)];
    let mut face = Mesh::default();
    face.add_face(&corners.map(|(x, y)| vec3(x, y, z)), Color::BLACK);
    model.add("face", face);
}

#[test]
fn a_sill_across_an_end_is_passed_over_and_a_wall_does_not_make_the_pavement_the_road() {
    let mut model = swept(1, &STREET, |t| Vec3::Z * 30.0 * t);
    for z in [0.0, 30.0] {
        close(&mut model, z, 0.2);
        let ends = read(model.clone()).unwrap().ends().map(|end| end.position);
        assert!(
            ends[0].length() < 0.01 && ends[1].distance(Vec3::Z * 30.0) < 0.01,
            "{ends:?}"
        );
    }
    close(&mut model, 30.0, 2.0);
    assert_eq!(read(model.clone()).unwrap_err(), PieceError::Ends(1));
    assert!(Piece::from_stored_model("stored", model, &PieceOptions::default()).is_ok());
}

#[test]
fn a_carriageway_that_was_modelled_back_to_front_is_still_the_road() {
    let along = |t| Vec3::Z * 30.0 * t;
    let mut model = swept(1, &[STREET[3], STREET[2]], along);
    for side in [&STREET[..3], &STREET[3..]] {
        model.nodes.extend(swept(1, side, along).nodes);
    }
    let piece = read(model).unwrap();
    assert!(piece.ends()[0].position.length() < 0.01);
    assert!(piece.model().nodes[0].parts[0].material.is_double_sided);
}

#[test]
fn pavements_that_stand_on_a_whole_slab_give_the_road_its_shape() {
    let tile = |pavements: &[[f32; 4]]| read(city_tile(pavements));
    let (left, back) = ([-8.0, 0.0, 4.0, 20.0], [2.0, 8.0, 16.0, 4.0]);
    let corner = tile(&[left, back, [8.0, -8.0, 4.0, 4.0]]).unwrap();
    let [a, b] = corner.ends().map(|end| end.position);
    assert!((a + b).distance(vec3(10.0, 0.0, -10.0)) < 0.01 && corner.other_ends().count() == 0);
    assert_eq!(
        tile(&[left, back, [8.0, -2.0, 4.0, 16.0]]).unwrap_err(),
        PieceError::Ends(1)
    );
    let corners = [[8.0, -8.0, 4.0, 4.0], [8.0, 8.0, 4.0, 4.0]];
    assert_eq!(
        tile(&[left, corners[0], corners[1]]).unwrap_err(),
        PieceError::Ends(3)
    );
}

/// A toy track with rails, 30 m long, whose frame at a fraction of the way is `turn` of that.
fn toy(turn: impl Fn(f32) -> Quat) -> (Model, Vec3) {
    const STEPS: u16 = 16;
    let profile = [
        (-6.0, -0.5),
        (-6.0, 1.0),
        (-5.0, 1.0),
        (-5.0, 0.0),
        (5.0, 0.0),
        (5.0, 1.0),
        (6.0, 1.0),
        (6.0, -0.5),
    ];
    let (mut place, mut rings) = (Vec3::ZERO, Vec::new());
    for step in (0..=STEPS).map(f32::from) {
        let frame = Mat4::from_rotation_translation(turn(step / f32::from(STEPS)), place);
        rings.push(profile.map(|(x, y)| frame.transform_point3(vec3(x, y, 0.0))));
        place += turn((step + 0.5) / f32::from(STEPS)) * Vec3::Z * 30.0 / f32::from(STEPS);
    }
    let mut mesh = Mesh::default();
    for (pair, corner) in rings
        .windows(2)
        .flat_map(|pair| (0..8).map(move |corner| (pair, corner)))
    {
        let next = (corner + 1) % 8;
        mesh.add_face(
            &[
                pair[0][corner],
                pair[1][corner],
                pair[1][next],
                pair[0][next],
            ],
            Color::WHITE,
        );
    }
    let (mut model, last) = (Model::default(), rings[rings.len() - 1]);
    model.add("track", mesh);
    (model, last[3].midpoint(last[4]))
}

fn finishes(road: Road) -> bool {
    let race = Race::new(Arc::new(road), vec![Arc::new(CarSpec::default())], 1).unwrap();
    let mut heat = Heat::new(race, rivals(1));
    while !heat.race().is_over() && heat.race().cars()[0].rescues() == 0 {
        heat.step(&[]);
    }
    heat.race().cars()[0].finish_time().is_some()
}

fn pitch(angle: f32) -> Quat {
    Quat::from_rotation_x(-angle)
}

#[test]
fn a_corner_that_is_drawn_square_is_rounded_and_can_be_driven_at_any_scale() {
    for (leg, scale) in [
        (0.5, 1.0),
        (0.5, 1.06),
        (0.5, 1.12),
        (1.0, 1.3),
        (20.0, 1.0),
    ] {
        let corner = |x: f32, z: f32| vec3(x, 0.0, z) * scale;
        let (inner, outer) = (corner(leg, leg), corner(leg + 9.0, leg + 9.0));
        let mut mesh = Mesh::default();
        mesh.add_face(
            &[inner, outer, outer.with_z(0.0), inner.with_z(0.0)],
            Color::WHITE,
        );
        mesh.add_face(
            &[inner.with_x(0.0), outer.with_x(0.0), outer, inner],
            Color::WHITE,
        );
        let mut model = Model::default();
        model.add("road", mesh);
        let mut options = PieceOptions::default();
        (options.entry, options.exit) =
            (Some(corner(leg + 4.5, 0.0)), Some(corner(0.0, leg + 4.5)));
        let piece = Piece::from_model("corner", model, &options).unwrap();
        assert!(
            piece.road().min_radius().unwrap() > 3.5 * scale,
            "{leg}: {:?}",
            piece.road().min_radius()
        );
        assert!(
            piece.test_roads().into_iter().all(finishes),
            "{leg} at {scale}"
        );
    }
}

#[test]
fn ramps_twists_and_parts_of_loops_have_their_true_ends_and_can_be_driven() {
    type Shape = (&'static str, fn(f32) -> Quat);
    let shapes: [Shape; 7] = [
        ("foot of a ramp", |t| pitch(FRAC_PI_4 * t)),
        ("top of a ramp", |t| pitch(FRAC_PI_4 * (1.0 - t))),
        ("slope", |_| pitch(FRAC_PI_4)),
        ("steep ramp", |t| pitch(1.1 * t)),
        ("quarter loop", |t| pitch(FRAC_PI_2 * t)),
        ("half loop", |t| pitch(PI * t)),
        ("twist", |t| Quat::from_rotation_z(0.5 * t)),
    ];
    for (name, turn) in shapes {
        let (model, end) = toy(turn);
        let piece = read(model).unwrap_or_else(|error| panic!("{name}: {error}"));
        let [entry, exit] = piece.ends();
        assert!(
            entry.position.length() < 0.1 && exit.position.distance(end) < 0.1,
            "{name}: {entry:?}, {exit:?}, {end}"
        );
        for (end, t) in [(entry, 0.0), (exit, 1.0)] {
            assert!(
                end.forward.distance(turn(t) * Vec3::Z) < 0.03,
                "{name}: {end:?}"
            );
        }
        assert!(finishes(piece.test_roads().remove(0)), "{name}");
    }
}

#[test]
fn ramps_are_laid_end_to_end_in_a_road_that_a_rival_finishes() {
    let ramp = |turn: fn(f32) -> Quat| Arc::new(read(toy(turn).0).unwrap());
    let pieces = vec![
        ramp(|t| pitch(FRAC_PI_4 * t)),
        ramp(|t| pitch(FRAC_PI_4 * (1.0 - t))),
        ramp(|t| pitch(FRAC_PI_2 * t)),
        piece(40.0, 0.0, 0.0, &PieceOptions::default()),
        piece(60.0, 90.0, 0.0, &PieceOptions::default()),
    ];
    let set = Arc::new(PieceSet::new(pieces).unwrap());
    for seed in 0..4 {
        let mut generator = Generator::new(set.clone(), seed, Region::Growing);
        let mut road = Road::from_piece(&generator.take());
        for _ in 0..60 {
            road.extend(&generator.take());
        }
        let slopes: Vec<f32> = road.ahead(0.0, 1).map(|(_, own)| own.forward.y).collect();
        assert!(
            slopes.iter().any(|slope| *slope > 0.69) && slopes.iter().all(|slope| *slope < 0.75)
        );
        road.set_lines(40.0, road.length() - 100.0);
        assert!(finishes(road), "seed {seed}");
    }
}
