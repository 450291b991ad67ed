//! Leaving out the points of a line that nobody could see. Each costs six triangles, and with no GPU the
//! minimap's were a twentieth of a frame.

use eframe::egui::Pos2;

/// A line without the points that lie within `tolerance` of the chord that replaces them.
pub fn thinned(points: &[Pos2], tolerance: f32) -> Vec<Pos2> {
    let (mut kept, mut from) = (Vec::from_iter(points.first().copied()), 0);
    for to in 2..points.len() {
        let chord = points[to] - points[from];
        let is_near = |point: &Pos2| {
            let offset = *point - points[from];
            let along = (offset.dot(chord) / chord.length_sq().max(1e-6)).clamp(0.0, 1.0);
            (offset - chord * along).length_sq() <= tolerance * tolerance
        };
        // Looking back no further than this keeps a long straight from taking quadratic time.
        if to - from > 32 || !points[from + 1..to].iter().all(is_near) {
            from = to - 1;
            kept.push(points[from]);
        }
    }
    kept.extend(points.last().filter(|_| points.len() > 1));
    kept
}

#[cfg(test)]
#[test]
fn corners_and_ends_stay_and_so_does_a_turn_back_along_the_same_line() {
    let line = |points: &[[f32; 2]]| Vec::from_iter(points.iter().map(Pos2::from));
    let bent = line(&[
        [0.0, 0.0],
        [1.0, 0.1],
        [2.0, 0.0],
        [2.0, 3.0],
        [2.0, 6.0],
        [2.0, 4.0],
    ]);
    assert_eq!(
        thinned(&bent, 0.2),
        line(&[[0.0, 0.0], [2.0, 0.0], [2.0, 6.0], [2.0, 4.0]])
    );
    for count in 0..3 {
        assert_eq!(thinned(&bent[..count], 0.2), bent[..count]);
    }
}
