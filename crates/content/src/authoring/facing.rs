//! Which way a car model faces: by its names, or else by its shape.

use crate::assets::anatomy::{End, Island, Names, Wheels, enclosing, named_ends};
use switchback_model::glam::Vec3;

/// Whether a model that lies along Z faces −Z, and how that is known.
pub(super) struct Facing {
    pub is_backwards: bool,
    /// What a guess rests on, to follow "is taken to face +Z". It is `None` if wheels' names settle it.
    pub grounds: Option<&'static str>,
}

fn sign(end: Option<End>) -> f32 {
    match end {
        Some(End::Front) => 1.0,
        Some(End::Rear) => -1.0,
        None => 0.0,
    }
}

/// The degrees about Y that point the wheels named front ahead of those named rear.
pub(super) fn named_turn(islands: &[Island]) -> Option<f32> {
    let wheels: Vec<&Island> = islands
        .iter()
        .filter(|island| island.names.is_of_wheel())
        .collect();
    let ends = named_ends(&wheels);
    let middle = |end: End| {
        let named = wheels
            .iter()
            .zip(&ends)
            .filter(|wheel| *wheel.1 == Some(end));
        enclosing(named.map(|(wheel, _)| (wheel.centre(), wheel.centre())))
            .map(|(a, b)| a.midpoint(b))
    };
    let ahead = middle(End::Front)? - middle(End::Rear)?;
    Some((-libm::atan2f(ahead.x, ahead.z).to_degrees() * 10.0).round() / 10.0)
}

pub(super) fn facing(islands: &[Island], wheels: Option<&Wheels>) -> Facing {
    let by_wheels = wheels.map_or(0.0, |wheels| {
        let ends = named_ends(&[0, 1, 2, 3].map(|corner| wheels.corner(corner).island));
        sign(ends[0]) + sign(ends[1]) - sign(ends[2]) - sign(ends[3])
    });
    let votes = [
        (by_wheels, None),
        (by_names(islands), Some("by the names of its other parts")),
        (by_shape(islands, wheels), Some("by its shape")),
    ];
    let (vote, grounds) = votes
        .into_iter()
        .find(|vote| vote.0 != 0.0)
        .unwrap_or((1.0, Some("as most models do")));
    Facing {
        is_backwards: vote < 0.0,
        grounds,
    }
}

/// Over 0 if lamps, bumpers and the like are named as if the model faced +Z, and under 0 if −Z.
fn by_names(islands: &[Island]) -> f32 {
    let (least, greatest) =
        enclosing(islands.iter().map(|island| island.bounds)).unwrap_or_default();
    let ahead = |place: Vec3| {
        Some((place - least.midpoint(greatest)).z / (greatest - least).z)
            .filter(|ahead| ahead.abs() > 0.15)
    };
    let mut sum = 0.0;
    for island in islands {
        for part in &island.parts {
            let end = island
                .names
                .end_of_body()
                .or_else(|| Names::new([&*part.material.name]).end_of_body());
            let (least, greatest) = part.mesh.bounds().unwrap_or_default();
            sum += sign(end) * ahead(least.midpoint(greatest)).unwrap_or(0.0);
        }
    }
    sum
}

/// Over 0 if the model is shaped as if it faced +Z, under 0 if −Z, and 0 if there is no telling.
fn by_shape(islands: &[Island], wheels: Option<&Wheels>) -> f32 {
    let vote = |value: f32, least: f32| {
        if value.abs() > least {
            value.signum()
        } else {
            0.0
        }
    };
    let (least, greatest) =
        enclosing(islands.iter().map(|island| island.bounds)).unwrap_or_default();
    let (size, middle) = (greatest - least, least.midpoint(greatest));

    // The driven wheels at the rear are larger, or more.
    let by_wheels = wheels.map_or(0.0, |wheels| {
        let [front, rear] = [0, 2].map(|corner| wheels.corner(corner));
        let halfway = (front.hub.z + rear.hub.z) / 2.0;
        let others = (0..wheels.tyres.len()).filter(|tyre| !wheels.corners.contains(tyre));
        let behind: f32 = others.map(|tyre| halfway - wheels.tyres[tyre].hub.z).sum();
        vote(rear.radius() / front.radius() - 1.0, 0.03) + vote(behind, 0.05 * size.z)
    });

    // A windscreen and a bonnet slope more than a tail does, and the roof is behind the middle.
    let (mut slope, mut all_slopes, mut roof) = (0.0, 0.0, (f32::MAX, f32::MIN));
    for triangle in islands.iter().flat_map(Island::triangles) {
        let [a, b, c] = triangle.map(|vertex| vertex.position);
        let (normal, area) = (b - a).cross(c - a).normalize_and_length();
        if a.y.max(b.y).max(c.y) > middle.y + 0.1 * size.y && normal.y > 0.0 {
            slope += area * normal.y * normal.z;
            all_slopes += area * normal.y * normal.z.abs();
        }
        for high in [a, b, c]
            .into_iter()
            .filter(|point| point.y > greatest.y - 0.2 * size.y)
        {
            roof = (roof.0.min(high.z), roof.1.max(high.z));
        }
    }
    let by_slope = vote(slope, (0.15 * all_slopes).max(0.01 * size.x * size.z));
    // A short roof is a lorry's cab, or a wing, and may be anywhere.
    let is_long = roof.1 - roof.0 > 0.3 * size.z;
    let by_roof = vote(middle.z - (roof.0 + roof.1) / 2.0, 0.04 * size.z) * f32::from(is_long);
    2.0 * by_wheels + by_slope + by_roof
}
