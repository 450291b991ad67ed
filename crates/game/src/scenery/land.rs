//! The terrain as coloured facets.

use super::{Dice, Theme};
use glam::{Vec3, Vec3Swizzles};
use switchback_model::Mesh;
use switchback_track::Terrain;

pub fn mesh(terrain: &Terrain, theme: &Theme, dice: &mut Dice) -> Mesh {
    let (columns, rows) = terrain.size();
    let mut mesh = Mesh::default();
    for (column, row) in
        (0..rows - 1).flat_map(|row| (0..columns - 1).map(move |column| (column, row)))
    {
        let [a, b, c, d] =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(x, z)| terrain.point(column + x, row + z));
        for corners in [[a, b, c], [c, b, d]] {
            if corners.iter().all(|corner| corner.y < terrain.sea_level()) {
                continue;
            }
            let middle = corners.iter().sum::<Vec3>() / 3.0;
            let normal = (corners[1] - corners[0])
                .cross(corners[2] - corners[0])
                .normalize();
            let color = if corners
                .iter()
                .filter(|corner| corner.y < terrain.sea_level())
                .count()
                == 2
            {
                // Surf, where the land goes under.
                theme.sand.mix(theme.road.paint, 0.7)
            } else if normal.y < 0.8 {
                theme.rock
            } else if middle.y
                < terrain.sea_level()
                    + if theme.kind == switchback_track::Theme::Coast {
                        2.2
                    } else {
                        0.9
                    }
            {
                theme.sand
            } else {
                let dryness =
                    0.7 * terrain.noise(middle.xz(), 60.0) + 0.3 * terrain.noise(middle.xz(), 19.0);
                theme.grass[0].mix(theme.grass[1], dryness)
            };
            mesh.add_face(&corners, color.shade(dice.between(0.94, 1.04)));
        }
    }
    mesh
}
