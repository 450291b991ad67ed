//! The parts that cars are built from. +Z is forward, +X is left, and the ground is at y = 0.

use glam::{Mat4, Quat, Vec3, Vec4, vec3};
use std::f32::consts::{FRAC_PI_2, PI, TAU};
use switchback_model::{Alpha, Color, Material, Mesh, Model, Part};

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// Body paint, which takes each driver's colour in the game.
    Paint,
    White,
    Glass,
    Trim,
    Metal,
    Headlight,
    /// A lamp that glows in the game when the car brakes.
    BrakeLight,
    Rubber,
    /// One of three areas that each car in a race has in colours of its own.
    Livery(usize),
    /// A plate on which the game paints the car's number.
    Number,
    /// The driver's overalls, helmet and visor, which lean together.
    Suit,
    Helmet,
    Visor,
    /// A coil whose foot follows the nearest wheel.
    Spring,
}

impl Finish {
    fn material(self) -> Material {
        let (name, color, roughness) = match self {
            Self::Paint => ("paint", 0xe8432e, 0.35),
            Self::White => ("white", 0xf7f4ec, 0.4),
            Self::Glass => ("glass", 0x3c78b0, 0.1),
            Self::Trim => ("trim", 0x2b2d36, 0.8),
            Self::Metal => ("metal", 0xd5dae2, 0.3),
            Self::Headlight => ("headlight", 0xfff3c4, 0.2),
            Self::BrakeLight => ("brake light", 0xff2a1c, 0.2),
            Self::Rubber => ("rubber", 0x24252b, 1.0),
            Self::Livery(zone) => (["livery 1", "livery 2", "livery 3"][zone], 0xf7f4ec, 0.35),
            Self::Number => ("race number", 0xf7f4ec, 0.4),
            Self::Suit => ("driver suit", 0x2f6fe8, 0.9),
            Self::Helmet => ("driver helmet", 0xffe040, 0.3),
            Self::Visor => ("driver visor", 0x1c2440, 0.1),
            Self::Spring => ("race spring", 0xffc814, 0.5),
        };
        let mut material = Material::new(name, Color::hex(color));
        material.roughness = roughness;
        if self == Self::Headlight {
            material.emissive = material.color.shade(0.7);
        } else if self == Self::Glass {
            (material.alpha, material.opacity) = (Alpha::Blend, 0.36);
        }
        material
    }
}

/// A cut across the body: where it is along the car, its half width, its floor and its top.
pub type Section = [f32; 4];

/// An axle: how far left its wheels' middles are, where it is along the car, and their radius
/// and width.
pub type Axle = [f32; 4];

/// Meshes gathered by finish.
#[derive(Default)]
pub struct Shell {
    parts: Vec<(Finish, Mesh)>,
}

impl Shell {
    pub fn add(&mut self, finish: Finish, mesh: &Mesh, place: Mat4) {
        let index = self
            .parts
            .iter()
            .position(|part| part.0 == finish)
            .unwrap_or_else(|| {
                self.parts.push((finish, Mesh::default()));
                self.parts.len() - 1
            });
        self.parts[index].1.append(mesh, place);
    }

    /// Adds a mesh and, unless it is on the centre line, its mirror image.
    pub fn pair(&mut self, finish: Finish, mesh: &Mesh, place: Mat4) {
        self.add(finish, mesh, place);
        let placed = mesh.transformed(place).bounds();
        if placed.is_some_and(|(least, greatest)| (least.x + greatest.x).abs() > 1e-3) {
            self.add(finish, mesh, Mat4::from_scale(vec3(-1.0, 1.0, 1.0)) * place);
        }
    }

    pub fn block(&mut self, finish: Finish, centre: [f32; 3], size: [f32; 3]) {
        self.tilted(finish, centre, size, 0.0);
    }

    /// A box whose nose is lowered by `pitch` degrees.
    pub fn tilted(&mut self, finish: Finish, centre: [f32; 3], size: [f32; 3], pitch: f32) {
        let place = Mat4::from_rotation_translation(
            Quat::from_rotation_x(pitch.to_radians()),
            centre.into(),
        );
        self.pair(
            finish,
            &Mesh::cuboid(Vec3::ZERO, size.into(), Color::WHITE),
            place,
        );
    }

    /// A rod with `sides` flat faces.
    pub fn rod(
        &mut self,
        finish: Finish,
        from: impl Into<Vec3>,
        to: impl Into<Vec3>,
        radius: f32,
        sides: usize,
    ) {
        let (from, to) = (from.into(), to.into());
        let rod = Mesh::lathe(
            &[(radius, 0.0), (radius, from.distance(to))],
            sides,
            Color::WHITE,
        );
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
        self.pair(finish, &rod, Mat4::from_rotation_translation(turn, from));
    }

    /// A rounded body, through sections from tail to nose.
    pub fn hull(&mut self, finish: Finish, sections: &[Section]) {
        let ring = |[z, width, floor, top]: Section, scale: f32| {
            let half = [
                (0.8, 0.0),
                (1.0, 0.25),
                (1.0, 0.62),
                (0.88, 0.9),
                (0.6, 1.0),
            ];
            let other = half.into_iter().rev().map(|(x, y)| (-x, y));
            let point = |(x, y): (f32, f32)| {
                vec3(
                    scale * x * width,
                    floor + (top - floor) * (0.5 + scale * (y - 0.5)),
                    z,
                )
            };
            half.into_iter().chain(other).map(point).collect()
        };
        let curve = smoothed(sections);
        let (tail, nose) = (curve[0], curve[curve.len() - 1]);
        let inset = |[z, width, floor, top]: Section, by: f32| [z + by, width, floor, top];
        let mut rings = vec![
            ring(tail, 0.0),
            ring(tail, 0.82),
            ring(inset(tail, 0.07), 1.0),
        ];
        rings.extend(
            curve[1..curve.len() - 1]
                .iter()
                .map(|&section| ring(section, 1.0)),
        );
        rings.extend([
            ring(inset(nose, -0.07), 1.0),
            ring(nose, 0.82),
            ring(nose, 0.0),
        ]);
        self.add(
            finish,
            &Mesh::smooth_loft(&rings, |_, _| Color::WHITE),
            Mat4::IDENTITY,
        );
    }

    /// Racing stripes along the top of a hull, `offset` from the middle, and a flash along each side.
    pub fn stripes(&mut self, sections: &[Section], offset: f32, width: f32) {
        let (mut stripe, mut flash) = (Mesh::default(), Mesh::default());
        let mut curve = smoothed(sections);
        let last = curve.len() - 1;
        (curve[0][0], curve[last][0]) = (curve[0][0] + 0.07, curve[last][0] - 0.07);
        for pair in curve.windows(2) {
            let corners = [(0, -0.5), (1, -0.5), (1, 0.5), (0, 0.5)];
            stripe.add_face(
                &corners
                    .map(|(end, x)| vec3(offset + x * width, pair[end][3] + 0.008, pair[end][0])),
                Color::WHITE,
            );
            let side = |(end, up): (usize, f32)| {
                let [z, width, floor, top] = pair[end];
                vec3(width + 0.008, floor + (top - floor) * (0.43 - 0.3 * up), z)
            };
            flash.add_face(&corners.map(side), Color::WHITE);
        }
        self.pair(Finish::Livery(0), &stripe, Mat4::IDENTITY);
        self.pair(Finish::Livery(1), &flash, Mat4::IDENTITY);
    }

    /// A dome of glass over a dark cockpit, with a roof over its front half. `base` and `roof` each give a
    /// half width, a height, and where the rear and the front edge are.
    pub fn cabin(&mut self, base: [f32; 4], roof: [f32; 4]) {
        let ring = |[x, y, rear, front]: [f32; 4]| {
            let bevel = (0.3 * (front - rear)).min(0.24);
            let half = [
                (0.6 * x, front),
                (x, front - bevel),
                (x, rear + bevel),
                (0.6 * x, rear),
            ];
            let other = half.into_iter().rev().map(|(x, z)| (-x, z));
            Vec::from_iter(half.into_iter().chain(other).map(|(x, z)| vec3(x, y, z)))
        };
        let between = |along: f32, lift: f32| {
            let [x, y, rear, front] = Vec4::from(base).lerp(roof.into(), along).to_array();
            [x, y + lift, rear, front]
        };
        let [x, y, rear, front] = roof;
        let crown = [0.0, y + 0.03, rear.midpoint(front), rear.midpoint(front)];
        let dome = [base, between(0.5, 0.09), roof, crown].map(ring);
        self.add(
            Finish::Glass,
            &Mesh::smooth_loft(&dome, |_, _| Color::WHITE),
            Mat4::IDENTITY,
        );
        self.cockpit(base);
        for corner in [1, 2] {
            self.rod(Finish::Paint, dome[0][corner], dome[1][corner], 0.045, 4);
            self.rod(Finish::Paint, dome[1][corner], dome[2][corner], 0.045, 4);
        }
        let middle = rear + 0.45 * (front - rear);
        let lid = [
            [x + 0.04, y - 0.03, middle - 0.04, front + 0.05],
            [x - 0.08, y + 0.06, middle, front - 0.04],
        ]
        .map(ring);
        self.add(
            Finish::Livery(2),
            &Mesh::loft(&lid, |_, _| Color::WHITE),
            Mat4::IDENTITY,
        );
        self.plate(
            [0.0, y + 0.068, middle.midpoint(front - 0.04)],
            Vec3::Y,
            0.46 * (front - 0.04 - middle),
        );
    }

    /// The dark floor on which a driver is seen, from a half width, a height, and its rear and front edge.
    pub fn cockpit(&mut self, [x, y, rear, front]: [f32; 4]) {
        self.block(
            Finish::Trim,
            [0.0, y + 0.02, rear.midpoint(front)],
            [1.6 * x, 0.09, front - rear - 0.3],
        );
    }

    /// A driver with a big head, from the middle of the helmet and its radius.
    pub fn driver(&mut self, head: [f32; 3], radius: f32) {
        let place =
            Mat4::from_scale_rotation_translation(Vec3::splat(radius), Quat::IDENTITY, head.into());
        let round = |profile: &[(f32, f32)]| Mesh::smooth_lathe(profile, 8, Color::WHITE);
        let ball = round(&[
            (0.0, -1.0),
            (0.8, -0.65),
            (1.0, 0.0),
            (0.75, 0.68),
            (0.0, 1.0),
        ]);
        self.add(Finish::Helmet, &ball, place);
        self.add(
            Finish::Visor,
            &ball,
            place
                * Mat4::from_scale_rotation_translation(
                    vec3(0.82, 0.42, 0.7),
                    Quat::IDENTITY,
                    Vec3::Z * 0.42,
                ),
        );
        self.add(
            Finish::Suit,
            &round(&[(1.0, -3.2), (1.35, -1.4), (0.9, -0.9), (0.0, -0.7)]),
            place * Mat4::from_scale(vec3(1.0, 1.0, 0.65)),
        );
    }

    /// A coil on each side, between two heights, under a bracket.
    pub fn springs(&mut self, [x, z]: [f32; 2], [foot, top]: [f32; 2]) {
        let ring = |step: u8| {
            let turn = Quat::from_rotation_y(TAU * f32::from(step) / 5.0);
            let height = foot + (top - foot) * f32::from(step) / 20.0;
            Vec::from(
                [(0.13, 0.0), (0.085, 0.03), (0.085, -0.03)]
                    .map(|(out, up)| turn * vec3(0.0, height + up, out)),
            )
        };
        let coil = Mesh::smooth_loft(&Vec::from_iter((0..=20).map(ring)), |_, _| Color::WHITE);
        self.pair(
            Finish::Spring,
            &coil,
            Mat4::from_translation(vec3(x, 0.0, z)),
        );
        self.block(Finish::Metal, [x - 0.09, top + 0.04, z], [0.4, 0.05, 0.2]);
    }

    /// A rounded mudguard over each wheel of an axle.
    pub fn arches(&mut self, [x, z, radius, width]: Axle, finish: Finish) {
        let outer = x + width / 2.0 - 0.01;
        let ring = |step: u8| {
            let round = glam::Vec2::from_angle(PI * (0.12 + 0.8 * f32::from(step) / 5.0));
            let corners = [
                (outer - 0.42, 0.08),
                (outer, 0.08),
                (outer - 0.06, 0.18),
                (outer - 0.42, 0.2),
            ];
            corners
                .map(|(x, gap)| {
                    vec3(
                        x,
                        radius + round.y * (radius + gap),
                        z - round.x * (radius + gap),
                    )
                })
                .to_vec()
        };
        let rings: Vec<Vec<Vec3>> = (0..=5).map(ring).collect();
        self.pair(
            finish,
            &Mesh::smooth_loft(&rings, |_, _| Color::WHITE),
            Mat4::IDENTITY,
        );
    }

    /// A round plate for the car's number, with its mirror image.
    pub fn plate(&mut self, centre: [f32; 3], facing: Vec3, radius: f32) {
        let rim = (0..10_u8)
            .map(|step| Quat::from_rotation_y(TAU * f32::from(step) / 10.0) * Vec3::Z * radius);
        let mut disc = Mesh::default();
        disc.add_face(&Vec::from_iter(rim), Color::WHITE);
        self.pair(
            Finish::Number,
            &disc,
            Mat4::from_rotation_translation(
                Quat::from_rotation_arc(Vec3::Y, facing),
                centre.into(),
            ),
        );
    }

    /// The finished car, with four wheel nodes.
    pub fn on_wheels(self, front: Axle, rear: Axle) -> Model {
        let mut model = Model::default();
        model.add_node("body", Mat4::IDENTITY, self.into_parts(Mat4::IDENTITY));
        for (end, [x, z, radius, width]) in [("front", front), ("rear", rear)] {
            for (side, sign) in [("left", 1.0), ("right", -1.0)] {
                let parts =
                    wheel(radius, width).into_parts(Mat4::from_rotation_z(-sign * FRAC_PI_2));
                let place = Mat4::from_translation(vec3(sign * x, radius, z));
                model.add_node(&format!("wheel-{end}-{side}"), place, parts);
            }
        }
        model
    }

    fn into_parts(self, turn: Mat4) -> Vec<Part> {
        let part = |(finish, mesh): (Finish, Mesh)| Part {
            mesh: mesh.transformed(turn),
            material: finish.material(),
        };
        self.parts.into_iter().map(part).collect()
    }
}

/// Some sections with another between each pair, on a Catmull-Rom curve through them.
fn smoothed(sections: &[Section]) -> Vec<Section> {
    let at = |index: usize| Vec4::from(sections[index.min(sections.len() - 1)]);
    let mut curve = vec![sections[0]];
    for (index, &section) in sections.iter().enumerate().skip(1) {
        let mut middle =
            (9.0 * (at(index - 1) + at(index)) - at(index.saturating_sub(2)) - at(index + 1))
                / 16.0;
        middle.x = at(index - 1).x.midpoint(at(index).x);
        curve.extend([middle.to_array(), section]);
    }
    curve
}

/// A tyre and a five-spoked rim, lying flat with its outer face up.
fn wheel(radius: f32, width: f32) -> Shell {
    let (half, rim) = (width / 2.0, 0.64 * radius);
    let mut shell = Shell::default();
    let tyre = [
        (0.0, -half),
        (0.84 * radius, -half),
        (radius, -0.55 * half),
        (radius, 0.55 * half),
        (0.84 * radius, half),
        (0.0, half),
    ];
    shell.add(
        Finish::Rubber,
        &Mesh::smooth_lathe(&tyre, 12, Color::WHITE),
        Mat4::IDENTITY,
    );
    shell.add(
        Finish::Metal,
        &Mesh::smooth_lathe(
            &[(rim, half + 0.004), (0.82 * rim, half + 0.02)],
            12,
            Color::WHITE,
        ),
        Mat4::IDENTITY,
    );
    let mut spoke = Mesh::default();
    spoke.add_face(
        &[(-0.2, 0.0), (-0.16, 0.9), (0.16, 0.9), (0.2, 0.0)]
            .map(|(x, z)| vec3(x * rim, half + 0.022, z * rim)),
        Color::WHITE,
    );
    for index in 0..5 {
        shell.add(
            Finish::Metal,
            &spoke,
            Mat4::from_rotation_y(TAU * index as f32 / 5.0),
        );
    }
    shell
}
