//! A small kit for modelling scenery: pick a colour, then add solids in it.

use std::f32::consts::TAU;
use switchback_model::glam::{Mat4, Quat, Vec3, vec3};
use switchback_model::{Color, Mesh};

/// Something that stands on its origin and faces +Z. A vertex's UV is the metres by which it sways and
/// flutters in the wind.
#[derive(Clone)]
pub struct Figure {
    /// What the sun lights.
    pub lit: Mesh,
    /// What gives its own light.
    pub emissive: Mesh,
    color: Color,
    is_glowing: bool,
    /// The transform of the solids that are added next.
    place: Mat4,
}

impl Default for Figure {
    fn default() -> Self {
        Self::from(Mesh::default())
    }
}

impl From<Mesh> for Figure {
    fn from(lit: Mesh) -> Self {
        Self {
            lit,
            emissive: Mesh::default(),
            color: Color::WHITE,
            is_glowing: false,
            place: Mat4::IDENTITY,
        }
    }
}

/// The transform that turns by some radians about +Y, and then moves.
pub(super) fn turned(at: [f32; 3], yaw: f32) -> Mat4 {
    Mat4::from_rotation_translation(Quat::from_rotation_y(yaw), at.into())
}

/// The transform that lays +Y along +Z, and then moves: it stands a wheel up to face the front.
pub(super) fn facing(at: [f32; 3]) -> Mat4 {
    Mat4::from_rotation_translation(Quat::from_rotation_x(TAU / 4.0), at.into())
}

impl Figure {
    /// The figure that some steps make.
    pub(super) fn of(steps: impl FnOnce(&mut Self)) -> Self {
        let mut figure = Self::default();
        steps(&mut figure);
        figure
    }

    /// Makes what follows in a colour, given as 0xRRGGBB.
    pub(super) fn paint(&mut self, rgb: u32) -> &mut Self {
        self.color(Color::hex(rgb))
    }

    pub(super) fn color(&mut self, color: Color) -> &mut Self {
        (self.color, self.is_glowing) = (color, false);
        self
    }

    /// Makes what follows give its own light, in a colour given as 0xRRGGBB.
    pub(super) fn glow(&mut self, rgb: u32) -> &mut Self {
        self.paint(rgb).glowing(true)
    }

    pub(super) fn glowing(&mut self, is_glowing: bool) -> &mut Self {
        self.is_glowing = is_glowing;
        self
    }

    /// Makes what follows as windows, which are lit after dark.
    pub(super) fn glass(&mut self, is_dark: bool) -> &mut Self {
        if is_dark {
            self.glow(0xffd98a)
        } else {
            self.paint(0x33507a)
        }
    }

    /// Adds a mesh in its own colours.
    pub(super) fn mesh(&mut self, mesh: &Mesh, transform: Mat4) -> &mut Self {
        let own = if self.is_glowing {
            &mut self.emissive
        } else {
            &mut self.lit
        };
        own.append(mesh, self.place * transform);
        self
    }

    pub(super) fn add(&mut self, other: &Self, transform: Mat4) -> &mut Self {
        self.lit.append(&other.lit, self.place * transform);
        self.emissive
            .append(&other.emissive, self.place * transform);
        self
    }

    /// Takes some steps under a transform.
    pub(super) fn moved(&mut self, transform: Mat4, steps: &dyn Fn(&mut Self)) -> &mut Self {
        let before = self.place;
        self.place *= transform;
        steps(self);
        self.place = before;
        self
    }

    /// Takes some steps, and then their mirror image across x = 0.
    pub(super) fn mirrored(&mut self, steps: &dyn Fn(&mut Self)) -> &mut Self {
        self.moved(Mat4::IDENTITY, steps)
            .moved(Mat4::from_scale(vec3(-1.0, 1.0, 1.0)), steps)
    }

    /// Takes some steps a number of times, evenly round the Y axis. Each is given its index.
    pub(super) fn around(&mut self, count: usize, steps: &dyn Fn(&mut Self, usize)) -> &mut Self {
        for index in 0..count {
            self.moved(
                Mat4::from_rotation_y(TAU * index as f32 / count as f32),
                &|figure| steps(figure, index),
            );
        }
        self
    }

    /// A box, from the middle of its base.
    pub(super) fn block(&mut self, foot: [f32; 3], size: [f32; 3]) -> &mut Self {
        let centre = Vec3::from(foot) + Vec3::Y * size[1] / 2.0;
        self.mesh(
            &Mesh::cuboid(centre, size.into(), self.color),
            Mat4::IDENTITY,
        )
    }

    /// A gabled roof whose ridge runs along z, from the middle of its base.
    pub(super) fn roof(&mut self, foot: [f32; 3], [width, height, depth]: [f32; 3]) -> &mut Self {
        let gable = |z: f32| {
            vec![
                vec3(-width / 2.0, 0.0, z),
                vec3(width / 2.0, 0.0, z),
                vec3(0.0, height, z),
            ]
        };
        let (rings, color) = ([-depth / 2.0, depth / 2.0].map(gable), self.color);
        self.mesh(
            &Mesh::loft(&rings, |_, _| color),
            Mat4::from_translation(foot.into()),
        )
    }

    /// A flat-sided solid from a rising profile of (radius, height). One side faces the front.
    pub(super) fn prism(
        &mut self,
        foot: [f32; 3],
        sides: usize,
        profile: &[(f32, f32)],
    ) -> &mut Self {
        self.mesh(
            &Mesh::lathe(profile, sides, self.color),
            turned(foot, TAU / 2.0 / sides as f32),
        )
    }

    /// A round solid from a rising profile of (radius, height), open where its radius is not 0.
    pub(super) fn round(&mut self, foot: [f32; 3], profile: &[(f32, f32)]) -> &mut Self {
        self.mesh(
            &Mesh::smooth_lathe(profile, 12, self.color),
            Mat4::from_translation(foot.into()),
        )
    }

    /// A solid of revolution whose sides take turns in this colour and another.
    pub(super) fn striped(&mut self, other: u32, profile: &[(f32, f32)]) -> &mut Self {
        let ring = |&(radius, height): &(f32, f32)| {
            (0..16_u8)
                .map(|side| {
                    Quat::from_rotation_y(TAU * f32::from(side) / 16.0) * vec3(0.0, height, radius)
                })
                .collect()
        };
        let colors = [self.color, Color::hex(other)];
        self.mesh(
            &Mesh::loft(&Vec::from_iter(profile.iter().map(ring)), |_, side| {
                colors[side % 2]
            }),
            Mat4::IDENTITY,
        )
    }

    /// An ellipsoid.
    pub(super) fn ball(&mut self, centre: [f32; 3], radii: [f32; 3]) -> &mut Self {
        let profile = [
            (0.0, -1.0),
            (0.6, -0.8),
            (0.96, -0.3),
            (0.96, 0.3),
            (0.6, 0.8),
            (0.0, 1.0),
        ];
        self.mesh(
            &Mesh::smooth_lathe(&profile, 10, self.color),
            Mat4::from_scale_rotation_translation(radii.into(), Quat::IDENTITY, centre.into()),
        )
    }

    /// A lumpy ball of leaves or of cloud, darker beneath. It has fewer triangles with fewer sides.
    pub(super) fn puff(&mut self, centre: [f32; 3], radii: [f32; 3], sides: usize) -> &mut Self {
        let profile: &[_] = match sides {
            ..=5 => &[(0.0, -0.9), (1.0, -0.3), (0.75, 0.6), (0.0, 1.0)],
            _ => &[
                (0.0, -0.85),
                (0.82, -0.6),
                (1.0, 0.1),
                (0.62, 0.76),
                (0.0, 1.0),
            ],
        };
        let mut mesh = Mesh::smooth_lathe(profile, sides, self.color);
        for vertex in &mut mesh.vertices {
            let height = vertex.position.y;
            let bump =
                (vertex.position.dot(vec3(5.3, 3.1, 7.7)) + centre[0] + centre[1]).rem_euclid(1.0);
            vertex.position *= 0.88 + 0.24 * bump;
            vertex.color =
                Color(vertex.color.0 * (vec3(0.85, 0.88, 0.9) + vec3(0.45, 0.36, 0.15) * height))
                    .shade(1.0);
        }
        self.mesh(
            &mesh,
            Mat4::from_scale_rotation_translation(radii.into(), Quat::IDENTITY, centre.into()),
        )
    }

    /// A smooth tube through points, each with its radius.
    pub(super) fn tube(&mut self, sides: usize, path: &[([f32; 3], f32)]) -> &mut Self {
        let point = |index: usize| Vec3::from(path[index.min(path.len() - 1)].0);
        let mut frame = Quat::IDENTITY;
        let rings = (0..path.len()).map(|index| {
            // Each ring is turned as little as it can be from the last, so that the tube does not twist.
            let along = (point(index + 1) - point(index.saturating_sub(1))).normalize_or(Vec3::Y);
            frame = (Quat::from_rotation_arc(frame * Vec3::Y, along) * frame).normalize();
            let out = |side: usize| {
                frame * Quat::from_rotation_y(TAU * side as f32 / sides as f32) * Vec3::Z
            };
            (0..sides)
                .map(|side| point(index) + out(side) * path[index].1)
                .collect()
        });
        let color = self.color;
        self.mesh(
            &Mesh::smooth_loft(&Vec::from_iter(rings), |_, _| color),
            Mat4::IDENTITY,
        )
    }

    pub(super) fn rod(&mut self, from: [f32; 3], to: [f32; 3], radius: f32) -> &mut Self {
        self.tube(4, &[(from, radius), (to, radius)])
    }

    /// A hoop round the Y axis.
    pub(super) fn hoop(&mut self, height: f32, radius: f32, thickness: f32) -> &mut Self {
        let (inner, outer) = (radius - thickness, radius + thickness);
        let profile = [
            (inner, height),
            (radius, height - thickness),
            (outer, height),
            (radius, height + thickness),
            (inner, height),
        ];
        let sides = if radius > 5.0 { 24 } else { 7 };
        self.mesh(
            &Mesh::smooth_lathe(&profile, sides, self.color),
            Mat4::IDENTITY,
        )
    }

    /// A flat rectangle that faces the front, from the middle of its lower edge.
    pub(super) fn panel(&mut self, [x, y, z]: [f32; 3], [width, height]: [f32; 2]) -> &mut Self {
        let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)];
        let mut mesh = Mesh::default();
        mesh.add_face(
            &corners.map(|(across, up)| vec3(x + across * width, y + up * height, z)),
            self.color,
        );
        self.mesh(&mesh, Mat4::IDENTITY)
    }

    /// A row of [panels](Self::panel), some metres apart, about the middle of their lower edge.
    pub(super) fn panels(
        &mut self,
        [x, y, z]: [f32; 3],
        size: [f32; 2],
        count: u8,
        pitch: f32,
    ) -> &mut Self {
        for index in 0..count {
            self.panel(
                [
                    x + pitch * (f32::from(index) - f32::from(count - 1) / 2.0),
                    y,
                    z,
                ],
                size,
            );
        }
        self
    }

    /// A convex sheet with two sides. Each corner flutters by `flutter` for every metre from the first.
    pub(super) fn sheet(&mut self, corners: &[[f32; 3]], flutter: f32) -> &mut Self {
        let (mut mesh, mut points) = (
            Mesh::default(),
            Vec::from_iter(corners.iter().map(|&corner| Vec3::from(corner))),
        );
        let anchor = points[0];
        for _ in 0..2 {
            mesh.add_face(&points, self.color);
            points.reverse();
        }
        for vertex in &mut mesh.vertices {
            vertex.uv.y = flutter * vertex.position.distance(anchor);
        }
        self.mesh(&mesh, Mat4::IDENTITY)
    }

    /// A pennant on a pole.
    pub(super) fn pennant(&mut self, [x, y, z]: [f32; 3], size: f32) -> &mut Self {
        let top = y + 2.0 * size;
        self.rod([x, y, z], [x, top, z], 0.04 * size).sheet(
            &[
                [x, top - 0.3 * size, z],
                [x, top - 0.7 * size, z],
                [x + 1.7 * size, top - 0.4 * size, z],
                [x, top, z],
            ],
            0.14,
        )
    }

    /// A square mast of four legs with cross-braces, from its half widths at the foot and the top.
    pub(super) fn lattice(&mut self, [low, high]: [f32; 2], height: f32, bays: u8) -> &mut Self {
        let corner = |side: f32, bay: u8| {
            let up = f32::from(bay) / f32::from(bays);
            let half = low + (high - low) * up;
            [side * half, (height + 4.0) * up - 4.0, half]
        };
        self.around(4, &|leg, _| {
            leg.rod(corner(1.0, 0), corner(1.0, bays), 0.45);
            for bay in 0..bays {
                let side = if bay % 2 == 0 { 1.0 } else { -1.0 };
                leg.rod(corner(side, bay), corner(-side, bay + 1), 0.26);
            }
        })
    }

    /// Has its top sway by some metres, and its foot stand still.
    pub(super) fn swaying(mut self, metres: f32) -> Self {
        let top = self.lit.bounds().map_or(1.0, |(_, most)| most.y.max(0.1));
        for vertex in &mut self.lit.vertices {
            let up = (vertex.position.y / top).max(0.0);
            vertex.uv.x = metres * up * up;
        }
        self
    }

    /// Bakes the shade that the ground casts on its lowest few metres.
    pub(super) fn occluded(mut self, shade: Color, metres: f32) -> Self {
        for vertex in &mut self.lit.vertices {
            vertex.color.0 *= shade
                .mix(
                    Color::WHITE,
                    (0.3 + vertex.position.y / metres).clamp(0.3, 1.0),
                )
                .0;
        }
        self
    }
}
