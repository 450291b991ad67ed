use crate::arctangent::atan2;

/// The angles of the left and the right front wheel that point both axles at the centre of one
/// turning circle, so that the inner wheel turns more.
///
/// `curvature` is 1 over the radius of the path of the rear axle's middle. It and the angles, in
/// radians, are positive to the left.
#[inline]
pub fn ackermann(wheelbase: f32, track_width: f32, curvature: f32) -> [f32; 2] {
    // atan(wheelbase / (radius ∓ track / 2)), multiplied through so that a straight is no trouble.
    let angle = |side: f32| atan2(wheelbase * curvature, 1.0 + side * track_width * curvature);
    [angle(-0.5), angle(0.5)]
}

#[cfg(test)]
mod tests {
    use super::ackermann;

    #[test]
    fn both_axles_point_at_the_centre_of_the_turn() {
        let [inner, outer] = ackermann(2.5, 1.6, 1.0 / 6.0);
        assert!((libm::tanf(inner) - 2.5 / 5.2).abs() < 1e-6);
        assert!((libm::tanf(outer) - 2.5 / 6.8).abs() < 1e-6);
        assert_eq!(ackermann(2.5, 1.6, -1.0 / 6.0), [-outer, -inner]);
        assert_eq!(ackermann(2.5, 1.6, 0.0), [0.0, 0.0]);
    }
}
