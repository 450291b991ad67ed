//! Finds the axis about which a shape is round.
//!
//! The second moments of a solid of revolution are the same in every direction across its axis, and
//! differ along it. That holds for its points and for its normals, and for a wheel of any number of
//! flat sides.

use super::Island;
use switchback_model::glam::{DMat3, DVec3, Vec3};

fn outer(vector: DVec3) -> DMat3 {
    DMat3::from_cols(vector * vector.x, vector * vector.y, vector * vector.z)
}

/// The direction in which some moments differ from those across it, and by what fraction of their
/// sum, if those are all alike.
fn odd_axis(moments: DMat3) -> Option<(DVec3, f64)> {
    let sum = moments.x_axis.x + moments.y_axis.y + moments.z_axis.z;
    // Without their mean, the odd one is twice the size of the others, so power iteration finds it.
    let spread = moments * sum.recip() - DMat3::IDENTITY * (1.0 / 3.0);
    let axis = (0..24).try_fold(DVec3::X, |axis, _| (spread * axis).try_normalize())?;
    let (along, (up, forward)) = (axis.dot(spread * axis), axis.any_orthonormal_pair());
    let unevenness = (up.dot(spread * up) - forward.dot(spread * forward)).abs()
        + 2.0 * up.dot(spread * forward).abs();
    (along.abs() > 0.02 && unevenness < 0.1 * along.abs())
        .then_some((axis * axis.x.signum(), along.abs()))
}

/// A point on an island's axle and the axle's direction, which is within 44° of +X, if the island
/// is round about one.
pub(super) fn axle(island: &Island) -> Option<(Vec3, Vec3)> {
    let origin = island.centre().as_dvec3();
    let (mut area, mut centroid) = (0.0, DVec3::ZERO);
    let (mut points, mut normals) = (DMat3::ZERO, DMat3::ZERO);
    for triangle in island.triangles() {
        let [a, b, c] = triangle.map(|vertex| vertex.position.as_dvec3() - origin);
        let (normal, own) = (b - a).cross(c - a).normalize_and_length();
        area += own;
        centroid += (a + b + c) * own / 3.0;
        points += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (own / 12.0);
        normals += outer(normal) * own;
    }
    centroid /= area;
    let candidates = [points - outer(centroid) * area, normals]
        .into_iter()
        .filter_map(odd_axis);
    let (axis, _) = candidates.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (axis.x > 0.72).then(|| ((origin + centroid).as_vec3(), axis.as_vec3()))
}
