//! What hazards and forks' signs look like. Each is in the frame of its station: +X to the left, +Y up
//! and +Z along the road.

use super::props::{ball, block, post};
use super::{Theme, lettering};
use std::f32::consts::FRAC_PI_2;
use switchback_model::glam::{Mat4, Quat, Vec3, vec2, vec3};
use switchback_model::{Color, Mesh};
use switchback_track::{Hazard, HazardKind, Side};

/// Metres from the road to the beam of a gate, and to the pivot of a log.
const GATE: f32 = 5.2;
const PIVOT: f32 = 19.0;
/// The length of a drawbridge's leaf in metres, and the radians that it rears up to.
const LEAF: (f32, f32) = (4.5, 0.9);
/// Metres of railway on each side of a crossing. A train is out of sight beyond that.
const RAILWAY: f32 = 44.0;
/// Seconds before a hazard is in the middle of the road from which its lamps shine, and seconds after.
const LAMPS: [f32; 2] = [0.9, 0.3];

/// The meshes of a hazard.
#[derive(Default)]
#[non_exhaustive]
pub struct HazardModel {
    /// What stands still.
    pub fixed: Mesh,
    /// Its warning lamps: see [`HazardModel::glow`].
    pub lamps: Mesh,
    /// What moves: see [`HazardModel::pose`].
    pub moving: Mesh,
}

fn warning(stripe: usize) -> Color {
    Color::hex([0xffc61a, 0x23242e][stripe % 2])
}

/// A bar of warning stripes across the road.
fn striped(half: f32, centre: [f32; 2], size: [f32; 2]) -> Mesh {
    let (mut mesh, count) = (Mesh::default(), (half / 0.7) as usize | 1);
    let width = 2.0 * half / count as f32;
    for stripe in 0..count {
        mesh.add(&block(
            [(stripe as f32 + 0.5) * width - half, centre[0], centre[1]],
            [width, size[0], size[1]],
            warning(stripe),
        ));
    }
    mesh
}

impl HazardModel {
    /// A hazard about its own offset. It depends only on its kind and the width of its road.
    pub fn new(hazard: &Hazard, theme: &Theme) -> Self {
        let (mut model, half) = (Self::default(), hazard.half_width);
        match hazard.kind {
            HazardKind::Gate => model.add_gate(half, theme),
            HazardKind::Log => model.add_log(hazard, theme),
            HazardKind::Train => model.add_train(half, theme),
            HazardKind::Drawbridge => model.add_drawbridge(half, theme),
            HazardKind::Boulder => model.add_boulder(hazard, theme),
            HazardKind::Cones => model.add_cones(),
            _ => model.add_oil(),
        }
        if hazard.kind.is_moving() {
            model.fixed.add(&striped(half, [0.0, -4.0], [0.08, 0.9]));
            for x in [-half - 1.6, half + 1.6] {
                let foot = Mat4::from_translation(vec3(x, 0.0, -5.0));
                model.fixed.append(&post(4.0, 0.16, theme.road.paint), foot);
                model
                    .fixed
                    .append(&block([0.0, 4.6, 0.3], [2.0, 2.0, 0.3], warning(1)), foot);
                let lamp = foot
                    * Mat4::from_scale_rotation_translation(
                        Vec3::splat(0.8),
                        Quat::IDENTITY,
                        vec3(0.0, 4.6, -0.2),
                    );
                model.lamps.append(&ball(8, Color::hex(0xff2418)), lamp);
            }
        }
        model
    }

    /// The transform of the moving part at a race time, unless that is out of sight.
    pub fn pose(hazard: &Hazard, time: f64) -> Option<Mat4> {
        let travel = hazard.travel(time);
        let radius = hazard.kind.half_size()[0];
        match hazard.kind {
            HazardKind::Gate => Some(Mat4::from_translation(
                Vec3::Y * (GATE - 0.6) * (1.0 - hazard.closure(time)),
            )),
            HazardKind::Drawbridge => Some(Mat4::from_rotation_x(LEAF.1 * hazard.closure(time))),
            HazardKind::Train => {
                (travel.abs() < RAILWAY + radius).then(|| Mat4::from_translation(Vec3::X * travel))
            }
            HazardKind::Log => {
                let angle = libm::asinf((travel / Self::rope(hazard)).clamp(-1.0, 1.0));
                let pivot = Vec3::Y * (Self::rope(hazard) + 1.4);
                Some(
                    Mat4::from_translation(pivot)
                        * Mat4::from_rotation_z(angle)
                        * Mat4::from_translation(-pivot),
                )
            }
            HazardKind::Boulder => {
                let centre = vec3(travel, radius + Self::bank(hazard, travel), 0.0);
                Some(Mat4::from_rotation_translation(
                    Quat::from_rotation_z(-travel / radius),
                    centre,
                ))
            }
            _ => None,
        }
    }

    /// How brightly the lamps shine at a race time, from 0 to 1. They flash as the way is about to shut,
    /// and are steady while it is shut.
    pub fn glow(hazard: &Hazard, time: f64) -> f32 {
        let since = hazard.beat(time).1;
        f32::from(
            (-LAMPS[0]..LAMPS[1]).contains(&since)
                && (since > -LAMPS[1] || (since + LAMPS[0]) % 0.3 < 0.16),
        )
    }

    /// Metres that a moving hazard's model reaches to each side.
    pub fn reach(hazard: &Hazard) -> f32 {
        match hazard.kind {
            HazardKind::Train => RAILWAY + 2.0 * hazard.kind.half_size()[0],
            _ => hazard.swing(),
        }
    }

    fn rope(hazard: &Hazard) -> f32 {
        PIVOT.max(1.35 * hazard.swing())
    }

    /// The height of a boulder's chute, some metres from the middle of the road.
    fn bank(hazard: &Hazard, travel: f32) -> f32 {
        let beyond = (travel.abs() - hazard.half_width).max(0.0);
        0.075 * beyond * beyond
    }

    fn add_gate(&mut self, half: f32, theme: &Theme) {
        for x in [-half - 1.7, half + 1.7] {
            self.fixed
                .add(&block([x, 4.0, 0.0], [2.6, 12.0, 2.6], theme.road.stone));
            self.fixed.append(
                &Mesh::lathe(&[(2.3, 10.0), (0.0, 13.0)], 4, theme.accents[0]),
                Mat4::from_rotation_translation(Quat::from_rotation_y(0.785), Vec3::X * x),
            );
        }
        self.fixed.add(&block(
            [0.0, GATE + 3.9, 0.6],
            [2.0 * half + 1.0, 1.4, 0.8],
            theme.road.stone,
        ));
        self.moving = striped(half + 0.4, [0.7, 0.0], [1.0, 0.5]);
        let bars = (half / 0.6) as u16;
        for bar in 0..=bars {
            let x = half * (2.0 * f32::from(bar) / f32::from(bars.max(1)) - 1.0);
            self.moving
                .add(&block([x, 2.3, 0.0], [0.3, 4.4, 0.3], theme.accents[0]));
        }
        self.moving.add(&block(
            [0.0, 3.4, 0.0],
            [2.0 * half + 0.8, 0.35, 0.4],
            theme.accents[0],
        ));
    }

    fn add_log(&mut self, hazard: &Hazard, theme: &Theme) {
        let ([length, radius], top) = (hazard.kind.half_size(), Self::rope(hazard) + 1.4);
        for (x, z) in [(-1.0, -2.2), (1.0, -2.2), (-1.0, 2.2), (1.0, 2.2)] {
            let (foot, head) = (
                vec3(x * (hazard.half_width + 4.0), -2.0, z),
                vec3(0.0, top, z),
            );
            self.fixed.add(&beam(foot, head, 0.7, theme.wood));
        }
        self.fixed
            .add(&block([0.0, top, 0.0], [1.1, 1.1, 5.6], theme.wood));
        let lying =
            Mat4::from_rotation_translation(Quat::from_rotation_z(FRAC_PI_2), Vec3::Y * 1.4);
        self.moving.append(
            &Mesh::lathe(
                &[(radius + 0.2, -length), (radius + 0.2, length)],
                8,
                Color::hex(0xb5763c),
            ),
            lying,
        );
        for (stripe, end) in [-1.0, -0.7, 0.7, 1.0].into_iter().enumerate() {
            let band = [
                (radius + 0.28, end * length - 0.45),
                (radius + 0.28, end * length + 0.45),
            ];
            self.moving.append(
                &Mesh::lathe(&band, 8, warning(usize::from(stripe % 3 != 0))),
                lying,
            );
        }
        for x in [-0.5, 0.5] {
            self.moving.add(&beam(
                vec3(x * length, 2.0, 0.0),
                Vec3::Y * top,
                0.18,
                theme.road.paint,
            ));
        }
    }

    fn add_train(&mut self, half: f32, theme: &Theme) {
        let [length, depth] = HazardKind::Train.half_size();
        for z in [-0.8, 0.8] {
            self.fixed.add(&block(
                [0.0, 0.0, z],
                [2.0 * RAILWAY, 0.12, 0.2],
                Color::hex(0xc8ccd6),
            ));
        }
        for side in [-1.0, 1.0] {
            let middle = side * (half + 1.0).midpoint(RAILWAY);
            self.fixed.add(&block(
                [middle, -3.02, 0.0],
                [RAILWAY - half - 1.0, 6.0, 3.4],
                theme.road.stone,
            ));
            // A shed hides each end of the line.
            self.fixed.add(&block(
                [side * (RAILWAY + length), 0.0, 0.0],
                [2.0 * length + 2.0, 9.0, 5.4],
                theme.road.stone.shade(0.8),
            ));
            self.fixed.add(&block(
                [side * (RAILWAY + length), 4.8, 0.0],
                [2.0 * length + 3.0, 0.6, 6.4],
                theme.accents[0],
            ));
        }
        for car in -1..=1_i8 {
            let (x, long) = (f32::from(car) * length / 1.5, length / 1.5 - 0.4);
            let paint = theme.accents[if car == 0 { 1 } else { 0 }];
            self.moving
                .add(&block([x, 1.9, 0.0], [long, 2.8, 2.0 * depth], paint));
            self.moving.add(&block(
                [x, 2.4, 0.0],
                [long - 1.0, 0.9, 2.0 * depth + 0.1],
                Color::hex(0xbfeaff),
            ));
            self.moving.add(&block(
                [x, 3.4, 0.0],
                [long + 0.2, 0.3, 2.0 * depth + 0.2],
                theme.road.paint,
            ));
            self.moving
                .add(&block([x, 0.35, 0.0], [long - 1.0, 0.6, 1.9], warning(1)));
        }
    }

    fn add_drawbridge(&mut self, half: f32, theme: &Theme) {
        self.fixed.add(&block(
            [0.0, 0.0, -LEAF.0 / 2.0],
            [2.0 * half, 0.06, LEAF.0 - 0.2],
            theme.water,
        ));
        for x in [-half - 1.4, half + 1.4] {
            self.fixed
                .add(&block([x, 3.0, 0.6], [1.4, 10.0, 1.4], theme.road.paint));
            self.fixed.add(&beam(
                vec3(x, 8.0, 0.6),
                vec3(x, 0.0, -LEAF.0),
                0.2,
                warning(1),
            ));
        }
        self.fixed.add(&block(
            [0.0, 8.0, 0.6],
            [2.0 * half + 4.6, 1.1, 1.1],
            theme.accents[2],
        ));
        // It is hinged at its far end, so that it rears up towards the driver.
        self.moving = block(
            [0.0, -0.1, -LEAF.0 / 2.0],
            [2.0 * half, 0.4, LEAF.0],
            theme.wood.shade(1.3),
        );
        self.moving
            .add(&striped(half, [-0.15, 0.5 - LEAF.0], [0.56, 1.04]));
    }

    fn add_boulder(&mut self, hazard: &Hazard, theme: &Theme) {
        let radius = hazard.kind.half_size()[0];
        for side in [-1.0, 1.0] {
            let ring = |step: u8| {
                let x = hazard.half_width
                    + 0.3
                    + (hazard.swing() + 2.0 - hazard.half_width) * f32::from(step) / 5.0;
                let top = Self::bank(hazard, x);
                Vec::from(
                    [(-2.6, -4.0), (-2.6, top), (2.6, top), (2.6, -4.0)]
                        .map(|(z, y)| vec3(side * x, y, side * z)),
                )
            };
            self.fixed.add(&Mesh::loft(
                &Vec::from_iter((0..=5).map(ring)),
                |step, _| theme.rock.shade([0.8, 0.95][step % 2]),
            ));
        }
        let profile = [-1.0, -0.75, -0.3, 0.3, 0.75, 1.0]
            .map(|y: f32| (radius * (1.03 - y * y).sqrt(), radius * y));
        self.moving = Mesh::lathe(&profile, 7, theme.rock.mix(theme.accents[0], 0.35));
    }

    fn add_cones(&mut self) {
        for x in [-1.6, -0.55, 0.55, 1.6] {
            let foot = Mat4::from_translation(Vec3::X * x);
            self.fixed.append(
                &Mesh::lathe(&[(0.45, 0.0), (0.06, 1.25)], 6, Color::hex(0xff6a1c)),
                foot,
            );
            self.fixed.append(
                &Mesh::lathe(&[(0.3, 0.55), (0.21, 0.85)], 6, Color::WHITE),
                foot,
            );
        }
    }

    fn add_oil(&mut self) {
        for (x, z, radius, top, color) in [
            (0.0, 0.0, 2.0, 0.04, 0x0d0c14),
            (0.7, 1.7, 1.1, 0.045, 0x0d0c14),
            (-0.4, -0.3, 0.9, 0.06, 0x6a3fb0),
            (-0.3, -0.2, 0.5, 0.08, 0x1fb8a8),
        ] {
            self.fixed.append(
                &Mesh::lathe(&[(radius, -0.1), (radius, top)], 9, Color::hex(color)),
                Mat4::from_translation(vec3(x, 0.0, z)),
            );
        }
        // A fallen drum marks it from afar.
        let drum =
            Mat4::from_rotation_translation(Quat::from_rotation_z(FRAC_PI_2), vec3(0.0, 0.5, 1.6));
        self.fixed.append(
            &Mesh::lathe(&[(0.5, -0.7), (0.5, 0.7)], 8, warning(0)),
            drum,
        );
    }
}

/// A square beam between two points.
fn beam(from: Vec3, to: Vec3, width: f32, color: Color) -> Mesh {
    let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
    block([0.0; 3], [width, from.distance(to), width], color)
        .transformed(Mat4::from_rotation_translation(turn, from.midpoint(to)))
}

/// The gantry at a fork's sign, over a road that reaches some metres each way, and the arrows on it,
/// which give their own light. The arrow to the side road is broken by the stripes that mean a lift.
pub fn fork_sign(side: Side, reach: f32, theme: &Theme) -> [Mesh; 2] {
    let mut frame = block(
        [0.0, 8.6, 0.3],
        [2.0 * reach + 2.0, 0.5, 0.4],
        theme.road.paint,
    );
    for x in [-reach - 0.8, reach + 0.8] {
        frame.add(&block([x, 3.4, 0.3], [0.5, 10.8, 0.5], theme.road.paint));
    }
    let mut arrows = Mesh::default();
    for (way, color) in [(-side.sign(), 0x183a78), (side.sign(), 0x0c7a3c)] {
        frame.add(&block(
            [2.5 * way, 8.4, 0.0],
            [4.7, 4.2, 0.2],
            Color::hex(color),
        ));
        let (mut arrow, is_side) = (Mesh::default(), way == side.sign());
        let shaft: &[_] = if is_side {
            &[(-1.5, -1.2), (-0.5, -0.2), (0.5, 1.3)]
        } else {
            &[(-1.3, 1.3)]
        };
        let strokes = shaft
            .iter()
            .map(|&(from, to)| (vec2(0.0, from), vec2(0.0, to)));
        for (from, to) in strokes.chain([-0.9, 0.9].map(|x| (vec2(x, 0.5), vec2(0.0, 1.4)))) {
            lettering::add_stroke(&mut arrow, from, to, 0.45, Color::WHITE);
        }
        let lean = Quat::from_rotation_z(if is_side { 0.7 * way } else { 0.0 });
        let facing = Mat4::from_rotation_translation(
            Quat::from_rotation_y(2.0 * FRAC_PI_2) * lean,
            vec3(2.5 * way, 8.4, -0.16),
        );
        arrows.append(&arrow, facing);
    }
    [frame, arrows]
}
