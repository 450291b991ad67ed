//! Cars as artists rig them, through `car new` and `animate`.

use crate::models::read;
use crate::program::Machine;
use std::f32::consts::{FRAC_PI_2, PI};
use switchback_content::{CarFile, Disk};
use switchback_model::glam::{Mat4, Quat, Vec2, Vec3, vec3};
use switchback_model::{Color, Joint, Mesh, Model, Node, Part, Pose, Skin, Weights};
use switchback_sim::CarSpec;

const STRAIGHT: &str =
    "version = 1\nclosed = false\npoints = [{ at = [0, 0, 0] }, { at = [0, 0, 200] }]\n";

/// A model that has been made a car, and driven along a straight.
pub struct Driven {
    pub spec: CarSpec,
    /// What `car new` printed.
    pub said: String,
    pub film: Model,
}

impl Driven {
    pub fn new(here: &Machine, model: &str) -> Self {
        here.write("straight.toml", STRAIGHT);
        let _ = std::fs::remove_file(here.path("car.toml"));
        let said = here.run(&format!("car new Car --model {model} --out car.toml"));
        here.run("animate straight.toml --car car.toml --speed 5 --out film.glb");
        let car = CarFile::read(&Disk, &here.path("car.toml")).unwrap();
        Self {
            spec: CarSpec::clone(car.spec()),
            said,
            film: read(&here.path("film.glb")),
        }
    }

    /// The vertices of a node at a time, about their own middle.
    fn points(&self, node: usize, time: f32) -> Vec<Vec3> {
        let place = at(&self.film, time)[node];
        let parts = self.film.nodes[node].parts.iter();
        let vertices = parts.flat_map(|part| &part.mesh.vertices);
        let points: Vec<_> = vertices
            .map(|vertex| place.transform_point3(vertex.position))
            .collect();
        // A seam repeats its vertices, which would make a wheel seem lopsided.
        let is_first = |(index, point): &(usize, &Vec3)| {
            !points[..*index]
                .iter()
                .any(|other| other.distance(**point) < 1e-4)
        };
        let points: Vec<Vec3> = points
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|own| *own.1)
            .collect();
        let middle = points.iter().sum::<Vec3>() / points.len() as f32;
        points.iter().map(|point| point - middle).collect()
    }

    /// Checks that no wheel wobbles, and returns the triangles that roll.
    pub fn rolling_triangles(&self) -> usize {
        let mut triangles = 0;
        for (index, node) in self.film.nodes.iter().enumerate() {
            let frames = [2.0, 2.1, 2.2, 2.3].map(|time| self.points(index, time));
            if node.parts.is_empty() || frames[0][0].distance(frames[1][0]) < 0.05 {
                continue;
            }
            triangles += node
                .parts
                .iter()
                .map(|part| part.mesh.triangle_count())
                .sum::<usize>();
            // The slope of x against y and z is the lean of a disc, in radians.
            let leans = frames.map(|points| {
                let moments = points.iter().map(|point| point * point.x);
                let spread: f32 = points.iter().map(|point| point.y * point.y).sum();
                let moment = moments.sum::<Vec3>() / spread;
                Vec2::new(moment.y, moment.z)
            });
            let is_steady = leans.iter().all(|lean| lean.distance(leans[0]) < 0.015);
            assert!(is_steady, "{} wobbles: {leans:?}", node.name);
        }
        triangles
    }

    /// The names of the nodes from the root down to the one whose name starts with some text.
    pub fn lineage(&self, start: &str) -> String {
        let nodes = &self.film.nodes;
        let last = nodes.iter().find(|node| node.name.starts_with(start));
        let line = std::iter::successors(last, |node| Some(&nodes[node.parent?]));
        let mut names: Vec<&str> = line.map(|node| &*node.name).collect();
        names.reverse();
        names.join(" ")
    }

    #[track_caller]
    pub fn assert_size(&self, metres: Vec3) {
        let size = Vec3::from(self.spec.body().size);
        assert!(size.abs_diff_eq(metres, 0.03), "{size}");
        let (least, greatest) = self.film.bounds().unwrap();
        assert!(
            (greatest - least).abs_diff_eq(metres, 0.1),
            "{least}, {greatest}"
        );
    }
}

/// Each node's place at a time in a model's clip.
pub fn at(film: &Model, time: f32) -> Vec<Mat4> {
    let mut pose = Pose::new(film);
    pose.play(&film.clips[0], time, 1.0);
    pose.world_transforms()
}

/// The triangles of the nodes whose names start with `wheel`.
pub fn wheel_triangles(model: &Model) -> usize {
    let wheels = model
        .nodes
        .iter()
        .filter(|node| node.name.starts_with("wheel"));
    wheels
        .flat_map(|node| &node.parts)
        .map(|part| part.mesh.triangle_count())
        .sum()
}

const SIZE: Vec3 = vec3(1.8, 1.3, 4.2);
const HUBS: [(&str, f32, f32); 4] = [
    ("front-left", 0.75, 1.3),
    ("front-right", -0.75, 1.3),
    ("rear-left", 0.75, -1.3),
    ("rear-right", -0.75, -1.3),
];

/// A hatchback with a wheel at each hub. `turn` gives a wheel's rotation from its hub's place.
fn hatchback(hubs: &[(&str, f32, f32)], turn: fn(Vec3) -> Quat) -> Model {
    let mut body = Mesh::cuboid(vec3(0.0, 0.6, 0.0), vec3(1.8, 0.5, 4.2), Color::WHITE);
    body.add(&Mesh::cuboid(
        vec3(0.0, 1.075, -0.7),
        vec3(1.5, 0.45, 2.4),
        Color::WHITE,
    ));
    let mut model = Model::default();
    model.add("body", body);
    let tyre = Mesh::lathe(&[(0.35, -0.1), (0.35, 0.1)], 20, Color::BLACK);
    for &(name, x, z) in hubs {
        let hub = vec3(x, 0.35, z);
        let place = Mat4::from_rotation_translation(turn(hub), hub);
        model.add(
            &format!("wheel-{name}"),
            tyre.transformed(place * Mat4::from_rotation_z(FRAC_PI_2)),
        );
    }
    model
}

fn upright(_: Vec3) -> Quat {
    Quat::IDENTITY
}

fn driven(model: &Model) -> Driven {
    let here = Machine::new();
    here.write("model.glb", model.to_glb());
    Driven::new(&here, "model.glb")
}

#[test]
fn every_tyre_rolls_about_its_own_axle_however_many_there_are_and_however_they_stand() {
    let middle = [("middle-left", 0.75, -0.4), ("middle-right", -0.75, -0.4)];
    let twins = [("rear-left-in", 0.5, -1.3), ("rear-right-in", -0.5, -1.3)];
    for model in [
        hatchback(&HUBS, |hub| Quat::from_rotation_z(0.14 * hub.x)),
        hatchback(&HUBS, |hub| Quat::from_rotation_y(0.3 * hub.z.max(0.0))),
        hatchback(&[&HUBS[..], &middle].concat(), upright),
        hatchback(&[&HUBS[..], &twins].concat(), upright),
        hatchback(&[("front", 0.0, 1.3), HUBS[2], HUBS[3]], upright),
        hatchback(&[HUBS[0], HUBS[1], ("rear", 0.0, -1.3)], upright),
    ] {
        assert_eq!(driven(&model).rolling_triangles(), wheel_triangles(&model));
    }
}

#[test]
fn tread_blocks_and_an_axle_that_hangs_low_roll_too() {
    let (mut knobbly, mut drooping) = (hatchback(&HUBS, upright), hatchback(&HUBS, upright));
    for (node, (_, x, z)) in knobbly.nodes[1..].iter_mut().zip(HUBS) {
        let block = Mesh::cuboid(Vec3::Y * 0.37, vec3(0.16, 0.05, 0.08), Color::BLACK);
        for step in 0..12_u8 {
            let turn = Quat::from_rotation_x(f32::from(step) * PI / 6.0);
            node.parts[0].mesh.append(
                &block,
                Mat4::from_rotation_translation(turn, vec3(x, 0.35, z)),
            );
        }
    }
    for node in &mut drooping.nodes[1..3] {
        node.transform = Mat4::from_translation(Vec3::Y * -0.12);
    }
    for model in [knobbly, drooping] {
        assert_eq!(driven(&model).rolling_triangles(), wheel_triangles(&model));
    }
}

#[test]
fn callipers_steer_and_do_not_spin() {
    let mut model = hatchback(&HUBS, upright);
    for (name, x, z) in HUBS {
        let block = Mesh::cuboid(
            vec3(0.9 * x, 0.45, z - 0.12),
            vec3(0.08, 0.14, 0.1),
            Color::WHITE,
        );
        model.add(&format!("caliper-{name}"), block);
    }
    let car = driven(&model);
    assert_eq!(car.rolling_triangles(), wheel_triangles(&model));
    assert!(car.lineage("calliper-front-left").contains("steer-"));
}

#[test]
fn a_shadow_plane_is_left_out_and_an_armature_moves_nothing_twice() {
    let mut on_plane = hatchback(&HUBS, upright);
    let mut plane = Mesh::default();
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
    plane.add_face(&corners.map(|(x, z)| vec3(x, 0.0, z) * 4.0), Color::BLACK);
    on_plane.add("Plane.001", plane);
    let car = driven(&on_plane);
    car.assert_size(SIZE);
    assert!(car.said.contains("left out the plane"), "{}", car.said);

    let wall = [(-4.0, 0.0), (4.0, 0.0), (4.0, 3.0), (-4.0, 3.0)].map(|(x, y)| vec3(x, y, -4.0));
    on_plane.nodes[5].parts[0]
        .mesh
        .add_face(&wall, Color::BLACK);
    driven(&on_plane).assert_size(SIZE);

    let plain = hatchback(&HUBS, upright);
    let armature = Mat4::from_rotation_x(FRAC_PI_2) * Mat4::from_scale(Vec3::splat(0.01));
    let (mut skinned, mut mesh) = (Model::default(), Mesh::default());
    skinned.nodes.push(Node::new("Armature", None, armature));
    let mut joints = Vec::new();
    for (index, node) in plain.nodes.iter().enumerate() {
        skinned
            .nodes
            .push(Node::new(&node.name, Some(0), Mat4::IDENTITY));
        joints.push(Joint {
            node: index + 1,
            inverse_bind: armature.inverse(),
        });
        let mut own = node.parts[0].mesh.clone();
        own.weights = vec![Weights::rigid(index as u16); own.vertices.len()];
        mesh.add(&own);
    }
    let mut node = Node::new("Car", Some(0), Mat4::IDENTITY);
    (node.skin, node.parts) = (
        Some(0),
        vec![Part {
            mesh,
            ..Part::default()
        }],
    );
    skinned.nodes.push(node);
    skinned.skins.push(Skin { joints });
    let car = driven(&skinned);
    car.assert_size(SIZE);
    assert_eq!(car.rolling_triangles(), wheel_triangles(&plain));
}

#[test]
fn the_front_is_found_from_names_or_else_guessed_from_the_shape() {
    let unnamed = HUBS.map(|(_, x, z)| ("", x, z));
    let short = [
        ("FT_L", 0.75, 1.3),
        ("FT_R", -0.75, 1.3),
        ("BK_L", 0.75, -1.3),
        ("BK_R", -0.75, -1.3),
    ];
    for (hubs, is_guess) in [(HUBS, false), (short, false), (unnamed, true)] {
        for (angle, turn) in [(0.0, 0.0), (PI, 180.0)] {
            let mut model = hatchback(&hubs, upright);
            for node in &mut model.nodes {
                node.transform = Mat4::from_rotation_y(angle);
            }
            let car = driven(&model);
            assert_eq!(
                (car.spec.model().turn, car.said.contains("guess")),
                (turn, is_guess)
            );
        }
    }
}

/// Checks that the camera is at one of two places at every moment, and changes at `cut` seconds.
pub fn assert_cuts(film: &Model, cut: f32) {
    let camera = film
        .nodes
        .iter()
        .position(|node| node.name == "camera")
        .unwrap();
    let eye = |time: f32| at(film, time)[camera].w_axis;
    assert!(eye(0.0).distance(eye(3.0)) > 10.0);
    for rate in [24.0, 25.0, 30.0, 60.0, 1000.0] {
        for time in (0..(3.0 * rate) as u16).map(|frame| f32::from(frame) / rate) {
            let shot = eye(if time < cut { 0.0 } else { 3.0 });
            assert!(eye(time).distance(shot) < 0.01, "{time}");
        }
    }
}

#[test]
fn a_cut_is_a_cut_at_any_frame_rate() {
    let here = Machine::new();
    here.write(
        "scene.toml",
        "version = 1\nseconds = 4\nspeeds = [{ time = 0, speed = 8 }]\nshots = [\
         { time = 0, rig = 'trackside', at = [9, 2, 5] },\
         { time = 1.29, rig = 'trackside', at = [-9, 3, 25] }]\n\
         [path]\nclosed = false\npoints = [{ at = [0, 0, 0] }, { at = [0, 0, 50] }]\n",
    );
    here.run("animate scene.toml --out film.glb");
    assert_cuts(&read(&here.path("film.glb")), 1.29);
}

/// For each wheel, the metres that its tread rolls over the metres that its hub goes.
pub fn rolled_fractions(film: &Model, spec: &CarSpec) -> Vec<f32> {
    let frames: Vec<_> = (60..300_u16)
        .map(|frame| at(film, f32::from(frame) / 60.0))
        .collect();
    let fraction = |(wheel, (name, ..)): (usize, &(&str, f32, f32))| {
        let name = format!("wheel-{name}");
        let node = film
            .nodes
            .iter()
            .position(|node| node.name == name)
            .unwrap();
        let parent = film.nodes[node].parent.unwrap();
        let spin = |frame: &[Mat4]| (frame[parent].inverse() * frame[node]).y_axis.truncate();
        let steps = frames.windows(2).map(|pair| {
            let moved = pair[0][node].w_axis.distance(pair[1][node].w_axis);
            Vec2::new(spin(&pair[0]).angle_between(spin(&pair[1])), moved)
        });
        let [angle, metres] = steps.sum::<Vec2>().to_array();
        angle * spec.axles()[wheel / 2].radius / metres
    };
    HUBS.iter().enumerate().map(fraction).collect()
}

/// The mean of the front wheels' angles in each row of a drive's table, in degrees.
pub fn steering(table: &str) -> Vec<f64> {
    let angle = |line: &str| {
        let cells = line.split(',').skip(4).take(2);
        cells.map(|cell| cell.parse::<f64>().unwrap()).sum::<f64>() / 2.0
    };
    table.lines().skip(1).map(angle).collect()
}

#[test]
fn in_a_tight_bend_the_wheels_roll_true_and_steer_to_the_end_of_the_path() {
    let here = Machine::new();
    let lead = [-40.0, -20.0, -9.0, -4.0, -2.0].map(|z| (0.0, z));
    let arc = |steps: u8| {
        (0..steps)
            .map(|step| libm::sincos(f64::from(step) * std::f64::consts::PI / 12.0))
            .map(|(sine, cosine)| (8.0 - 8.0 * cosine, 8.0 * sine))
    };
    let track = |points: Vec<(f64, f64)>, closed: bool| {
        let points = points
            .iter()
            .map(|(x, z)| format!("{{ at = [{x}, 0, {z}] }},"));
        format!(
            "version = 1\nclosed = {closed}\nwidth = 4\npoints = [{}]",
            points.collect::<String>()
        )
    };
    here.write("ring.toml", track(arc(24).collect(), true));
    here.write(
        "hook.toml",
        track(lead.into_iter().chain(arc(5)).collect(), false),
    );
    let spec = CarSpec::default();
    here.run("animate ring.toml --speed 3 --out ring.glb");
    for fraction in rolled_fractions(&read(&here.path("ring.glb")), &spec) {
        assert!((fraction - 1.0).abs() < 0.005, "{fraction}");
    }
    here.run("animate hook.toml --speed 2 --out hook.csv");
    let last = *steering(&here.text("hook.csv")).last().unwrap();
    let wanted = libm::atan(f64::from(spec.wheelbase()) / 8.0).to_degrees();
    assert!((last - wanted).abs() < 1.0, "{last} of {wanted}");
}
