//! The terrain as coloured facets.

use super::{Random, Theme};
use switchback_model::Mesh;
use switchback_model::glam::{Vec3, Vec3Swizzles};
use switchback_track::Terrain;

/// The land above the sea, as one mesh.
pub fn mesh(terrain: &Terrain, theme: &Theme, random: &mut Random) -> Mesh {
    let (columns, rows) = terrain.size();
    // Metres above the sea up to which the land is sand.
    let beach_height = if theme.kind == switchback_track::Theme::Coast {
        2.2
    } else {
        0.9
    };
    let mut mesh = Mesh::default();
    for (column, row) in
        (0..rows - 1).flat_map(|row| (0..columns - 1).map(move |column| (column, row)))
    {
        let [a, b, c, d] =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(x, z)| terrain.point(column + x, row + z));
        for vertices in [[a, b, c], [c, b, d]] {
            let submerged = vertices
                .iter()
                .filter(|vertex| vertex.y < terrain.sea_level())
                .count();
            if submerged == 3 {
                continue;
            }
            let middle = vertices.iter().sum::<Vec3>() / 3.0;
            let normal = (vertices[1] - vertices[0])
                .cross(vertices[2] - vertices[0])
                .normalize();
            let color = if submerged == 2 {
                // A facet that is mostly under the sea is painted as surf.
                theme.sand.mix(theme.road.paint, 0.7)
            } else if normal.y < 0.8 {
                theme.rock
            } else if middle.y < terrain.sea_level() + beach_height {
                theme.sand
            } else {
                let dryness =
                    0.7 * terrain.noise(middle.xz(), 60.0) + 0.3 * terrain.noise(middle.xz(), 19.0);
                theme.grass[0].mix(theme.grass[1], dryness)
            };
            let color = color.shade(random.between(0.94, 1.04));
            terrain.outside_tunnels(vertices, &mut |part| mesh.add_face(&part, color));
        }
    }
    mesh
}
