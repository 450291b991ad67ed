//! What grows in each theme. No two themes share a tree. Each plant stands on its origin.

use super::{Figure, Theme};
use switchback_model::glam::{Mat4, Quat, Vec3};
use switchback_model::{Color, Mesh};
use switchback_track::Theme as Kind;

/// A plant being modelled.
struct Plant<'a> {
    figure: Figure,
    theme: &'a Theme,
    /// The colours of its needles and of its leaves.
    needles: Color,
    leaves: Color,
    /// It is seen from afar or on a slow device, and so has few triangles.
    is_simple: bool,
}

/// A theme's two kinds of tree, the tall and the broad, each in three shades.
pub(super) fn trees(theme: &Theme, is_simple: bool) -> [[Figure; 3]; 2] {
    let species: [fn(&mut Plant); 2] = match theme.kind {
        Kind::Desert => [saguaro, joshua_tree],
        Kind::Coast => [coconut_palm, flame_tree],
        Kind::Neon => [ring_tree, crystal_tree],
        Kind::Farm => [poplar, oak],
        Kind::Forest => [redwood, beech],
        Kind::City => [clipped_lime, cherry],
        Kind::Canyon => [agave, juniper],
        Kind::Dunes => [date_palm, acacia],
        Kind::Autumn => [birch, maple],
        Kind::Glacier => [spruce, frosted_tree],
        Kind::Prairie => [sunflower, cottonwood],
        _ => [pine, rowan],
    };
    species.map(|grow| {
        [0, 1, 2].map(|shade| {
            let needles = theme.needles.shade([0.8, 1.0, 1.25][shade]);
            let mut plant = Plant {
                figure: Figure::default(),
                theme,
                needles,
                leaves: theme.leaves[shade],
                is_simple,
            };
            grow(&mut plant);
            let sway = if plant.figure.emissive.indices.is_empty() && theme.kind != Kind::Desert {
                0.3
            } else {
                0.0
            };
            plant.figure.swaying(sway).occluded(theme.shade, 2.5)
        })
    })
}

/// Tufts of grass, two of them in flower.
pub(super) fn tufts(theme: &Theme) -> [Figure; 5] {
    [None, None, None, Some(3), Some(4)].map(|accent: Option<usize>| {
        let mut tuft = Figure::default();
        tuft.around(4, &|blade, index| {
            let height = 0.7 + 0.2 * index as f32;
            blade.color(theme.grass[index % 2].shade(1.2)).sheet(
                &[[-0.16, -0.1, 0.1], [0.16, -0.1, 0.1], [0.0, height, 0.55]],
                0.0,
            );
        });
        for vertex in &mut tuft.lit.vertices {
            // Lit as the ground is, a tuft does not turn dark from one side.
            vertex.normal = Vec3::Y;
        }
        if let Some(accent) = accent.filter(|_| theme.growth > 0.2) {
            tuft.color(theme.accents[accent])
                .prism([0.0, 0.8, 0.0], 3, &[(0.0, 0.0), (0.3, 0.25)]);
        }
        tuft.swaying(0.16).occluded(theme.shade, 0.8)
    })
}

/// Half of an arch of boughs over a road. It stands beside it, and reaches some metres towards +Z.
pub(super) fn bough(theme: &Theme, reach: f32, shade: usize, is_simple: bool) -> Figure {
    let sides = if is_simple { 5 } else { 7 };
    Figure::of(|tree| {
        tree.color(theme.wood).tube(
            4,
            &[
                ([0.0, 9.0, 0.0], 0.7),
                ([0.0, 12.5, 0.3 * reach], 0.5),
                ([0.0, 14.0, 0.8 * reach], 0.2),
            ],
        );
        tree.color(theme.leaves[shade % 3])
            .puff([0.0, 14.5, 1.0], [6.5, 4.0, 6.0], sides);
        tree.color(theme.leaves[(shade + 1) % 3]).puff(
            [1.0, 16.0, 0.7 * reach],
            [6.0, 3.2, 0.5 * reach + 1.0],
            sides,
        );
    })
    .swaying(0.35)
}

impl Plant<'_> {
    fn sides(&self) -> usize {
        if self.is_simple { 5 } else { 7 }
    }

    /// A limb through some points, each with its radius.
    fn limb(&mut self, color: Color, path: &[([f32; 3], f32)]) {
        self.figure
            .color(color)
            .tube(if self.is_simple { 3 } else { 5 }, path);
    }

    /// A trunk. It goes well under the ground, which may slope or be drawn coarsely.
    fn trunk(&mut self, height: f32, radius: f32) {
        self.limb(
            self.theme.wood,
            &[
                ([0.0, -4.0, 0.0], 1.5 * radius),
                ([0.0, height, 0.0], 0.7 * radius),
            ],
        );
    }

    /// Puffs of leaves, each a centre with its radius and half its height. A simple plant has only the first.
    fn crown(&mut self, color: Color, puffs: &[([f32; 3], f32, f32)]) {
        let (sides, count, swell) = (
            self.sides(),
            if self.is_simple { 1 } else { puffs.len() },
            if self.is_simple { 1.2 } else { 1.0 },
        );
        for (index, &(centre, radius, half)) in puffs.iter().take(count).enumerate() {
            let radii = [swell * radius, half, swell * radius];
            self.figure
                .color(color.shade([1.0, 0.82, 1.15][index % 3]))
                .puff(centre, radii, if index == 0 { sides } else { 5 });
        }
    }

    /// The skirts of a conifer, from the height of its lowest to its top. Each pales to `tip`.
    fn skirts(&mut self, radius: f32, [foot, top]: [f32; 2], tip: Color) {
        let count: u8 = if self.is_simple { 2 } else { 4 };
        for tier in (0..count).map(|tier| f32::from(tier) / f32::from(count)) {
            let (low, wide) = (
                foot + (top - foot) * 0.88 * tier,
                radius * (1.0 - 0.8 * tier),
            );
            let high = (low + 1.7 * (top - foot) / f32::from(count)).min(top);
            let mut skirt = Mesh::smooth_lathe(
                &[(0.0, low + 0.5), (wide, low), (0.0, high)][usize::from(self.is_simple)..],
                self.sides(),
                self.needles.shade(0.8),
            );
            for vertex in skirt
                .vertices
                .iter_mut()
                .filter(|vertex| vertex.position.y == high)
            {
                vertex.color = tip;
            }
            self.figure.mesh(&skirt, Mat4::from_rotation_y(9.0 * tier));
        }
    }

    /// Long leaves round a point. Each rises to its middle, and ends `droop` metres under its root.
    fn fronds(&mut self, root: [f32; 3], count: usize, length: f32, droop: f32) {
        let (count, color) = (if self.is_simple { 5 } else { count }, self.needles);
        let (width, rise) = (0.2 * length, 0.25 * length - 0.2 * droop);
        self.figure
            .moved(Mat4::from_translation(root.into()), &|top| {
                top.around(count, &|frond, index| {
                    let [left, right] = [width, -width].map(|x| [x, rise, 0.5 * length]);
                    frond
                        .color(color.shade([1.0, 1.3][index % 2]))
                        .sheet(&[[0.0; 3], right, left], 0.0);
                    frond.sheet(&[left, right, [0.0, -droop, length]], 0.0);
                });
            });
    }
}

fn pine(plant: &mut Plant) {
    plant.trunk(2.5, 0.4);
    plant.skirts(3.1, [1.8, 11.0], plant.needles.shade(1.9));
}

fn rowan(plant: &mut Plant) {
    plant.trunk(3.0, 0.3);
    plant.crown(
        plant.leaves,
        &[
            ([0.0, 4.8, 0.0], 2.3, 2.6),
            ([1.4, 3.6, 0.6], 1.5, 1.4),
            ([-1.2, 3.9, -0.8], 1.4, 1.3),
        ],
    );
}

fn saguaro(plant: &mut Plant) {
    plant.limb(
        plant.needles,
        &[
            ([0.0, -3.0, 0.0], 0.7),
            ([0.0, 6.2, 0.0], 0.7),
            ([0.0, 6.9, 0.0], 0.0),
        ],
    );
    for (x, y) in [(-1.7, 2.2), (1.7, 3.1)] {
        plant.limb(
            plant.needles,
            &[
                ([0.0, y, 0.0], 0.45),
                ([x, y + 0.3, 0.0], 0.5),
                ([x, y + 2.3, 0.0], 0.45),
                ([x, y + 2.8, 0.0], 0.0),
            ],
        );
    }
}

fn joshua_tree(plant: &mut Plant) {
    for tip in [[1.6, 4.2, 0.4], [-1.3, 4.8, -0.6]] {
        plant.limb(
            plant.theme.wood,
            &[([0.0, -3.0, 0.0], 0.4), ([0.0, 2.0, 0.0], 0.35), (tip, 0.3)],
        );
        plant.crown(plant.leaves, &[(tip, 0.9, 1.0)]);
    }
}

fn coconut_palm(plant: &mut Plant) {
    plant.limb(
        plant.theme.wood,
        &[
            ([-0.3, -3.0, 0.0], 0.5),
            ([0.3, 4.5, 0.0], 0.32),
            ([1.7, 9.0, 0.0], 0.24),
        ],
    );
    plant.fronds([1.7, 9.0, 0.0], 8, 4.6, 1.4);
}

fn flame_tree(plant: &mut Plant) {
    plant.trunk(2.8, 0.3);
    plant.crown(
        plant.leaves,
        &[([0.0, 3.5, 0.0], 2.6, 1.3), ([1.5, 2.7, 0.8], 1.6, 0.9)],
    );
}

fn ring_tree(plant: &mut Plant) {
    plant.trunk(9.0, 0.2);
    for (height, radius) in [(4.0, 2.4), (6.0, 1.7), (8.0, 1.0)] {
        let ring = Mesh::smooth_lathe(
            &[(radius, height), (radius - 0.25, height + 0.4)],
            2 * plant.sides() - 4,
            plant.needles,
        );
        plant.figure.glowing(true).mesh(&ring, Mat4::IDENTITY);
    }
}

fn crystal_tree(plant: &mut Plant) {
    plant.trunk(3.0, 0.2);
    plant
        .figure
        .color(plant.leaves)
        .prism([0.0, 2.6, 0.0], 4, &[(0.0, 0.0), (1.9, 1.8)]);
    plant
        .figure
        .glowing(true)
        .prism([0.0, 4.6, 0.0], 4, &[(1.9, 0.0), (0.0, 3.4)]);
}

fn poplar(plant: &mut Plant) {
    plant.trunk(3.0, 0.35);
    plant.crown(plant.needles, &[([0.0, 8.5, 0.0], 1.8, 7.0)]);
}

fn oak(plant: &mut Plant) {
    plant.trunk(4.0, 0.7);
    plant.crown(
        plant.leaves,
        &[
            ([0.0, 6.6, 0.0], 3.6, 3.0),
            ([2.8, 5.0, 0.8], 2.5, 2.0),
            ([-2.6, 5.4, 1.2], 2.4, 2.0),
            ([-0.4, 5.0, -2.8], 2.5, 1.9),
        ],
    );
}

fn redwood(plant: &mut Plant) {
    plant.trunk(19.0, 0.75);
    plant.skirts(4.0, [15.0, 32.0], plant.needles.shade(2.2));
}

fn beech(plant: &mut Plant) {
    plant.limb(
        Color::hex(0x8a8478),
        &[([0.0, -4.0, 0.0], 0.8), ([0.0, 10.0, 0.0], 0.4)],
    );
    plant.crown(
        plant.leaves,
        &[
            ([0.0, 12.5, 0.0], 4.6, 4.0),
            ([2.4, 9.0, 1.0], 3.0, 2.0),
            ([-2.2, 9.8, -1.4], 3.0, 2.0),
        ],
    );
}

fn clipped_lime(plant: &mut Plant) {
    plant.trunk(3.2, 0.22);
    plant.figure.color(plant.needles).prism(
        [0.0, 3.0, 0.0],
        4,
        &[(2.2, 0.0), (2.3, 2.6), (1.6, 3.2)],
    );
}

fn cherry(plant: &mut Plant) {
    plant.trunk(3.0, 0.28);
    plant.crown(
        plant.leaves,
        &[
            ([0.0, 4.4, 0.0], 2.2, 1.7),
            ([1.5, 3.6, 0.0], 1.4, 1.1),
            ([-1.4, 3.9, 0.5], 1.4, 1.1),
        ],
    );
}

fn agave(plant: &mut Plant) {
    plant.fronds([0.0, 0.0, 0.0], 7, 2.0, -1.9);
    plant.trunk(6.0, 0.1);
    plant.crown(plant.theme.accents[1], &[([0.0, 5.8, 0.0], 0.45, 1.2)]);
}

fn juniper(plant: &mut Plant) {
    plant.limb(
        plant.theme.wood,
        &[
            ([0.0, -3.0, 0.0], 0.6),
            ([0.7, 1.4, 0.0], 0.4),
            ([-0.6, 3.2, 0.3], 0.25),
        ],
    );
    plant.crown(
        plant.leaves,
        &[([-0.6, 3.7, 0.3], 2.0, 1.0), ([1.6, 2.3, -0.2], 1.3, 0.7)],
    );
}

fn date_palm(plant: &mut Plant) {
    plant.trunk(7.0, 0.5);
    plant.fronds([0.0, 7.0, 0.0], 6, 3.4, 1.8);
    plant.fronds([0.0, 7.2, 0.0], 5, 2.6, -1.8);
}

fn acacia(plant: &mut Plant) {
    for x in [-1.6, 1.4] {
        plant.limb(
            plant.theme.wood,
            &[
                ([0.0, -3.0, 0.0], 0.35),
                ([0.0, 2.0, 0.0], 0.25),
                ([x, 5.0, 0.0], 0.15),
            ],
        );
    }
    plant.crown(plant.leaves, &[([0.0, 5.4, 0.0], 4.0, 0.7)]);
}

fn birch(plant: &mut Plant) {
    plant.limb(
        Color::hex(0xf4f0e6),
        &[([0.0, -4.0, 0.0], 0.35), ([0.3, 7.0, 0.0], 0.18)],
    );
    plant.crown(
        plant.needles,
        &[
            ([0.3, 8.0, 0.0], 1.9, 3.4),
            ([1.2, 5.6, 0.4], 1.3, 1.7),
            ([-0.9, 6.0, -0.5], 1.3, 1.8),
        ],
    );
}

fn maple(plant: &mut Plant) {
    plant.trunk(3.5, 0.45);
    plant.crown(
        plant.leaves,
        &[
            ([0.0, 6.4, 0.0], 2.9, 3.3),
            ([2.0, 4.4, 0.7], 2.1, 1.7),
            ([-1.9, 4.6, -0.9], 2.1, 1.8),
        ],
    );
}

fn spruce(plant: &mut Plant) {
    plant.trunk(2.0, 0.3);
    plant.skirts(2.4, [1.0, 13.0], Color::WHITE);
}

fn frosted_tree(plant: &mut Plant) {
    plant.trunk(6.5, 0.3);
    for (index, height) in [2.0, 3.0, 3.9, 4.8].into_iter().enumerate() {
        let tip = Quat::from_rotation_y(2.4 * index as f32) * Vec3::new(0.0, height + 2.4, 2.2);
        plant.limb(
            plant.leaves,
            &[([0.0, height, 0.0], 0.3), (tip.into(), 0.0)],
        );
    }
}

fn sunflower(plant: &mut Plant) {
    plant.limb(
        plant.leaves,
        &[([0.0, -2.0, 0.0], 0.14), ([0.0, 3.6, 0.0], 0.1)],
    );
    let (petals, head) = (
        plant.needles,
        Mat4::from_rotation_translation(Quat::from_rotation_x(1.2), Vec3::Y * 3.7),
    );
    plant.figure.moved(head, &|flower| {
        flower
            .color(petals)
            .prism([0.0; 3], 7, &[(0.0, -0.2), (1.2, 0.1)]);
        flower
            .paint(0x5a3418)
            .prism([0.0; 3], 5, &[(0.55, 0.11), (0.0, 0.35)]);
    });
}

fn cottonwood(plant: &mut Plant) {
    plant.limb(
        plant.theme.wood,
        &[
            ([0.0, -4.0, 0.0], 0.7),
            ([0.4, 3.0, 0.0], 0.45),
            ([2.0, 6.5, 0.0], 0.3),
        ],
    );
    plant.crown(
        plant.leaves,
        &[
            ([2.2, 7.6, 0.0], 3.0, 2.0),
            ([4.2, 6.2, 0.5], 1.8, 1.2),
            ([-0.4, 5.8, -0.5], 1.7, 1.3),
        ],
    );
}
