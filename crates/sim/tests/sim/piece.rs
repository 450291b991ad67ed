//! Finding the road in models made as kits make them.

use std::f32::consts::{FRAC_PI_2, PI};
use switchback_model::{Color, Mesh, Model};
use switchback_sim::scenario::swept;
use switchback_track::glam::{Mat4, Quat, Vec3, vec3};
use switchback_track::{Piece, PieceError, PieceOptions, Side};

type Profile = &'static [(f32, f32, u32)];
const DARK: u32 = 0x404040;
const PALE: u32 = 0xf0f0f0;
const GREEN: u32 = 0x40a040;

const PROFILES: [(&str, Profile); 7] = [
    ("sheet", &[(-0.4, 0.0, DARK), (0.4, 0.0, 0)]),
    (
        "slab",
        &[
            (-0.4, -0.1, PALE),
            (-0.4, 0.0, DARK),
            (0.4, 0.0, PALE),
            (0.4, -0.1, PALE),
            (-0.4, -0.1, 0),
        ],
    ),
    (
        "lipped",
        &[
            (-0.5, 0.2, PALE),
            (-0.4, 0.2, PALE),
            (-0.4, 0.0, DARK),
            (0.4, 0.0, PALE),
            (0.4, 0.2, PALE),
            (0.5, 0.2, 0),
        ],
    ),
    (
        "gutter",
        &[
            (-0.5, 0.15, DARK),
            (-0.45, 0.06, DARK),
            (-0.38, 0.015, DARK),
            (-0.3, 0.0, DARK),
            (0.3, 0.0, DARK),
            (0.38, 0.015, DARK),
            (0.45, 0.06, DARK),
            (0.5, 0.15, 0),
        ],
    ),
    (
        "painted",
        &[
            (-0.5, 0.0, GREEN),
            (-0.4, 0.0, PALE),
            (-0.35, 0.0, DARK),
            (-0.02, 0.0, PALE),
            (0.02, 0.0, DARK),
            (0.35, 0.0, PALE),
            (0.4, 0.0, GREEN),
            (0.5, 0.0, 0),
        ],
    ),
    (
        "one verge",
        &[(-0.8, 0.0, GREEN), (-0.35, 0.0, DARK), (0.35, 0.0, 0)],
    ),
    (
        "cambered",
        &[(-0.4, -0.02, DARK), (0.0, 0.0, DARK), (0.4, -0.02, 0)],
    ),
];

fn arc(radius: f32, angle: f32) -> Vec3 {
    vec3(1.0 - libm::cosf(angle), 0.0, libm::sinf(angle)) * radius
}

fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

fn read(model: Model) -> Result<Piece, PieceError> {
    Piece::from_model("piece", model, &PieceOptions::default())
}

fn assert_ends(piece: &Piece, wanted: [(Vec3, Vec3); 2], what: &str) {
    for (end, (position, forward)) in piece.ends().into_iter().zip(wanted) {
        assert!(
            (end.position / piece.scale()).distance(position) < 0.03,
            "{what}: {end:?} at {}",
            piece.scale()
        );
        assert!(end.forward.distance(forward) < 0.02, "{what}: {end:?}");
    }
}

#[test]
fn every_profile_on_every_shape_gives_its_true_ends_wherever_it_lies() {
    type Shape = (&'static str, u16, fn(f32) -> Vec3);
    let shapes: [Shape; 9] = [
        ("long", 1, |t| Vec3::Z * 12.0 * t),
        ("corner", 8, |t| arc(2.0, FRAC_PI_2 * t)),
        ("gentle", 4, |t| arc(5.0, 0.5 * t)),
        ("hairpin", 14, |t| arc(1.5, PI * t)),
        ("helix", 40, |t| arc(2.0, 2.0 * PI * t).with_y(1.5 * t)),
        ("lane change", 12, |t| vec3(1.5 * ease(t), 0.0, 4.0 * t)),
        ("hill", 10, |t| vec3(0.0, ease(t), 4.0 * t)),
        ("ramp", 1, |t| vec3(0.0, 0.5 * t, 2.0 * t)),
        ("foot of a hill", 8, |t| vec3(0.0, t * t, 4.0 * t)),
    ];
    let place = Mat4::from_rotation_translation(Quat::from_rotation_y(0.7), vec3(0.0, 0.3, 0.0));
    let mut faults = Vec::new();
    for ((name, steps, curve), (kind, profile)) in shapes
        .into_iter()
        .flat_map(|shape| PROFILES.map(|profile| (shape, profile)))
    {
        let mut model = swept(steps, profile, curve);
        model.nodes[0].transform = place;
        let ends = [0.0, 1.0].map(|t| {
            (
                place.transform_point3(curve(t)),
                place
                    .transform_vector3(curve(t + 0.002) - curve(t - 0.002))
                    .normalize(),
            )
        });
        let check = || assert_ends(&read(model).unwrap(), ends, &format!("{kind} {name}"));
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(check)).is_err() {
            faults.push((kind, name));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn paint_or_kerbs_tell_which_way_a_tile_runs_even_if_it_is_wider_than_long() {
    for (kind, profile) in [PROFILES[2], PROFILES[4]] {
        for length in [0.5, 1.0] {
            let piece = read(swept(1, profile, |t| Vec3::X * length * t)).unwrap();
            assert_ends(
                &piece,
                [(Vec3::ZERO, Vec3::X), (Vec3::X * length, Vec3::X)],
                kind,
            );
            assert_eq!(
                piece.road().at(2.0).has_barrier(Side::Left),
                kind == "lipped"
            );
        }
    }
}

#[test]
fn tabs_doubled_faces_and_scenery_are_not_road() {
    let mut model = swept(3, PROFILES[1].1, |t| Vec3::Z * 3.0 * t);
    for z in [-0.1, 3.1] {
        model.add(
            "tab",
            Mesh::cuboid(vec3(0.0, -0.05, z), vec3(0.3, 0.1, 0.2), Color::hex(DARK)),
        );
    }
    model.add(
        "hut",
        Mesh::cuboid(vec3(1.2, 0.4, 1.0), vec3(0.8, 1.0, 1.4), Color::hex(PALE)),
    );
    model.add(
        "gantry",
        Mesh::cuboid(vec3(0.0, 0.8, 2.0), vec3(1.6, 0.1, 0.3), Color::hex(PALE)),
    );
    let mut doubled = model.nodes[0].parts[0].mesh.clone();
    doubled.indices.reverse();
    model.add("back", doubled);
    assert_ends(
        &read(model).unwrap(),
        [(Vec3::ZERO, Vec3::Z), (Vec3::Z * 3.0, Vec3::Z)],
        "cluttered",
    );
}

fn crossing() -> Model {
    let mut model = swept(3, PROFILES[0].1, |t| Vec3::Z * 3.0 * t);
    for from in [-1.5, 0.4] {
        model
            .nodes
            .extend(swept(1, PROFILES[0].1, |t| vec3(from + 1.1 * t, 0.0, 1.5)).nodes);
    }
    model
}

#[test]
fn what_is_no_piece_says_why() {
    let solid = |mesh: Mesh| {
        let mut model = Model::default();
        model.add("thing", mesh);
        read(model).unwrap_err()
    };
    assert_eq!(
        solid(Mesh::lathe(
            &[(0.1, 0.0), (0.1, 0.5), (0.6, 0.5), (0.0, 2.0)],
            8,
            Color::WHITE
        )),
        PieceError::NoRoad
    );
    assert_eq!(
        solid(Mesh::cuboid(Vec3::ZERO, vec3(0.05, 0.5, 1.0), Color::WHITE)),
        PieceError::NoRoad
    );
    assert_eq!(solid(Mesh::default()), PieceError::NoRoad);
    assert_eq!(read(crossing()).unwrap_err(), PieceError::Ends(4));
}

#[test]
fn nodes_and_options_override_the_ends() {
    let mut model = crossing();
    model.add_node("Entry", Mat4::from_translation(Vec3::Z * 3.0), Vec::new());
    model.add_node("exit", Mat4::IDENTITY, Vec::new());
    assert_ends(
        &read(model.clone()).unwrap(),
        [(Vec3::Z * 3.0, Vec3::NEG_Z), (Vec3::ZERO, Vec3::NEG_Z)],
        "nodes",
    );

    let mut options = PieceOptions::default();
    (options.entry, options.exit) = (Some(vec3(-1.5, 0.0, 1.5)), Some(vec3(1.5, 0.0, 1.5)));
    let piece = Piece::from_model("piece", model, &options).unwrap();
    assert_ends(
        &piece,
        [
            (vec3(-1.5, 0.0, 1.5), Vec3::X),
            (vec3(1.5, 0.0, 1.5), Vec3::X),
        ],
        "options",
    );
}

#[test]
fn a_run_off_a_kerb_and_the_foot_of_a_sloping_end_mislead_nothing() {
    const SAND: u32 = 0xe0c080;
    let run_off: Profile = &[
        (-1.2, -0.01, SAND),
        (-0.45, -0.01, PALE),
        (-0.45, 0.02, PALE),
        (-0.35, 0.02, PALE),
        (-0.35, 0.0, DARK),
        (0.35, 0.0, PALE),
        (0.35, 0.02, PALE),
        (0.45, 0.02, 0),
    ];
    let corner = read(swept(8, run_off, |t| arc(1.5, FRAC_PI_2 * t))).unwrap();
    assert_ends(
        &corner,
        [(Vec3::ZERO, Vec3::Z), (vec3(1.5, 0.0, 1.5), Vec3::X)],
        "run-off",
    );

    // All one colour, with kerbs and walls that stand on a square floor.
    let mut tile = swept(1, &[(-0.5, 0.0, PALE), (0.5, 0.0, 0)], |t| Vec3::X * t);
    for (z, size) in [-1.0, 1.0].into_iter().flat_map(|side| {
        [
            (0.475 * side, vec3(1.0, 0.15, 0.05)),
            (0.375 * side, vec3(1.0, 0.02, 0.04)),
        ]
    }) {
        tile.add(
            "wall",
            Mesh::cuboid(vec3(0.5, 0.0, z), size, Color::hex(PALE)),
        );
    }
    assert_ends(
        &read(tile).unwrap(),
        [(Vec3::ZERO, Vec3::X), (Vec3::X, Vec3::X)],
        "tile",
    );

    let (mut ramp, tilt) = (Model::default(), Quat::from_rotation_x(-0.5));
    ramp.add(
        "deck",
        Mesh::cuboid(vec3(0.0, -0.1, 2.0), vec3(1.0, 0.2, 4.0), Color::WHITE)
            .transformed(Mat4::from_quat(tilt)),
    );
    assert_ends(
        &read(ramp).unwrap(),
        [
            (Vec3::ZERO, tilt * Vec3::Z),
            (tilt * Vec3::Z * 4.0, tilt * Vec3::Z),
        ],
        "ramp",
    );
}
