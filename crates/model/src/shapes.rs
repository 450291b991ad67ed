//! Solids, flat-shaded or smooth: the vocabulary of the generated art.

use crate::{Color, Mesh, Vertex};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

impl Mesh {
    /// A surface lofted over convex rings that have equally many points, closed at both ends.
    ///
    /// Each ring runs anticlockwise when seen from beyond the last ring. `color` is given the
    /// index of the ring and of the point at which a face starts; the caps take the colour of the
    /// first face beside them.
    pub fn loft(rings: &[Vec<Vec3>], color: impl Fn(usize, usize) -> Color) -> Self {
        let mut mesh = Self::default();
        let [first, .., last] = rings else {
            return mesh;
        };
        for (ring, pair) in rings.windows(2).enumerate() {
            let (near, far) = (&pair[0], &pair[1]);
            let count = near.len().min(far.len());
            for point in 0..count {
                let next = (point + 1) % count;
                let mut corners = vec![near[point], near[next], far[next], far[point]];
                corners.dedup();
                mesh.add_face(&corners, color(ring, point));
            }
        }
        let reversed: Vec<Vec3> = first.iter().rev().copied().collect();
        mesh.add_face(&reversed, color(0, 0));
        mesh.add_face(last, color(rings.len() - 2, 0));
        mesh
    }

    /// A smooth surface over rings that run as those of [`Mesh::loft`] do. It is open at its ends, unless
    /// a ring there has shrunk to a point. `color` is given the index of the ring and of the point.
    pub fn smooth_loft(rings: &[Vec<Vec3>], color: impl Fn(usize, usize) -> Color) -> Self {
        let (mut mesh, count) = (
            Self::default(),
            rings.iter().map(Vec::len).min().unwrap_or(0),
        );
        for (ring, points) in rings.iter().enumerate() {
            mesh.vertices.extend((0..count).map(|point| Vertex {
                position: points[point],
                normal: Vec3::ZERO,
                uv: Vec2::ZERO,
                color: color(ring, point),
            }));
        }
        for index in 0..mesh.vertices.len().saturating_sub(count) {
            let next = index - index % count + (index + 1) % count;
            for triangle in [
                [index, next, next + count],
                [index, next + count, index + count],
            ] {
                let [a, b, c] = triangle.map(|index| mesh.vertices[index].position);
                let area = (b - a).cross(c - a);
                if area.length_squared() > 1e-14 {
                    for index in triangle {
                        mesh.vertices[index].normal += area;
                        mesh.indices.push(index as u32);
                    }
                }
            }
        }
        for ring in mesh.vertices.chunks_mut(count.max(1)) {
            let is_point = ring
                .iter()
                .all(|vertex| vertex.position == ring[0].position);
            let mean: Vec3 = ring.iter().map(|vertex| vertex.normal).sum();
            for vertex in ring {
                vertex.normal = if is_point { mean } else { vertex.normal }.normalize_or(Vec3::Y);
            }
        }
        mesh
    }

    /// A smooth [`Mesh::lathe`], which is open at an end whose radius is not 0.
    pub fn smooth_lathe(profile: &[(f32, f32)], sides: usize, color: Color) -> Self {
        Self::smooth_loft(&turned(profile, sides), |_, _| color)
    }

    /// A box with its faces along the axes.
    pub fn cuboid(centre: Vec3, size: Vec3, color: Color) -> Self {
        let ring = |z: f32| {
            [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|(x, y)| centre + size * Vec3::new(x, y, z))
                .to_vec()
        };
        Self::loft(&[ring(-0.5), ring(0.5)], |_, _| color)
    }

    /// A solid turned about the Y axis from a rising profile of (radius, height) points.
    pub fn lathe(profile: &[(f32, f32)], sides: usize, color: Color) -> Self {
        Self::loft(&turned(profile, sides), |_, _| color)
    }
}

/// A ring about the Y axis for each (radius, height).
fn turned(profile: &[(f32, f32)], sides: usize) -> Vec<Vec<Vec3>> {
    let ring = |&(radius, height): &(f32, f32)| {
        (0..sides)
            .map(|side| Vec2::from_angle(TAU * side as f32 / sides as f32) * radius)
            .map(|round| Vec3::new(round.y, height, round.x))
            .collect()
    };
    profile.iter().map(ring).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Mat4;

    /// The signed volume of a mesh, which is positive only if the faces close the solid and face
    /// outwards.
    fn volume(mesh: &Mesh) -> f32 {
        mesh.triangles()
            .map(|[a, b, c]| a.position.dot(b.position.cross(c.position)) / 6.0)
            .sum()
    }

    #[test]
    fn solids_are_closed_and_face_outwards_even_when_mirrored() {
        let block = Mesh::cuboid(Vec3::X, Vec3::new(1.0, 2.0, 3.0), Color::WHITE);
        assert!((volume(&block) - 6.0).abs() < 1e-4);

        let mirrored = block.transformed(Mat4::from_scale(Vec3::new(-1.0, 1.0, 1.0)));
        assert!((volume(&mirrored) - 6.0).abs() < 1e-4);
        for vertex in &mirrored.vertices {
            assert!((vertex.position + Vec3::X).dot(vertex.normal) > 0.0);
        }

        let pyramid = Mesh::lathe(&[(1.0, 0.0), (0.0, 3.0)], 4, Color::WHITE);
        assert!((volume(&pyramid) - 2.0).abs() < 1e-4);
        let octahedron =
            Mesh::smooth_lathe(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0)], 4, Color::WHITE);
        assert!((volume(&octahedron) - 4.0 / 3.0).abs() < 1e-4);
        assert!(
            octahedron
                .vertices
                .iter()
                .all(|vertex| vertex.normal.dot(vertex.position) > 0.99)
        );
    }
}
