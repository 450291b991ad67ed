//! The large things that drivers steer by. Each stands on its origin and faces +Z.

mod country;
mod shore;
mod town;
mod wild;

use super::mover::{Motion, Mover};
use super::{Figure, Theme};
use switchback_model::glam::Mat4;
use switchback_track::PropKind;

/// The model of a landmark.
pub(super) struct Landmark {
    pub fixed: Figure,
    pub movers: Vec<Mover>,
}

/// What a landmark's model is made by, and the metres from its middle to the edge of its ground.
fn plan(kind: PropKind) -> (fn(&mut Landmark, &Theme), f32) {
    match kind {
        PropKind::Windmill => (country::windmill, 14.0),
        PropKind::Barn => (country::barn, 24.0),
        PropKind::Balloon => (country::balloon, 4.0),
        PropKind::Lookout => (country::lookout, 10.0),
        PropKind::Sawmill => (country::sawmill, 22.0),
        PropKind::Chapel => (country::chapel, 18.0),
        PropKind::CableCar => (country::cable_car, 62.0),
        PropKind::Keep => (country::keep, 42.0),
        PropKind::Turret => (country::turret, 7.0),
        PropKind::Turbine => (country::turbine, 6.0),
        PropKind::Silos => (country::silos, 26.0),
        PropKind::Snowman => (country::snowman, 16.0),
        PropKind::Pier => (shore::pier, 42.0),
        PropKind::Liner => (shore::liner, 62.0),
        PropKind::Galleon => (shore::galleon, 28.0),
        PropKind::Lighthouse => (shore::lighthouse, 12.0),
        PropKind::Whale => (shore::whale, 34.0),
        PropKind::Viaduct => (shore::viaduct, 70.0),
        PropKind::Volcano => (wild::volcano, 95.0),
        PropKind::Pyramid => (wild::pyramid, 62.0),
        PropKind::Obelisk => (wild::obelisk, 8.0),
        PropKind::Skeleton => (wild::skeleton, 34.0),
        PropKind::GreatTree => (wild::great_tree, 16.0),
        PropKind::Eagle => (wild::eagle, 14.0),
        PropKind::Hoodoo => (wild::hoodoo, 18.0),
        PropKind::Waterfall => (wild::waterfall, 32.0),
        PropKind::Stones => (wild::stones, 22.0),
        PropKind::Icefall => (wild::icefall, 26.0),
        PropKind::Tornado => (wild::tornado, 30.0),
        PropKind::FerrisWheel => (town::ferris_wheel, 28.0),
        PropKind::Sun => (town::sun, 10.0),
        PropKind::Blimp => (town::blimp, 2.0),
        PropKind::Floodlight => (town::floodlight, 3.0),
        PropKind::ClockTower => (town::clock_tower, 11.0),
        PropKind::Crane => (town::crane, 14.0),
        PropKind::Knot => (town::knot, 8.0),
        PropKind::Spire => (town::spire, 10.0),
        PropKind::BigTop => (town::big_top, 34.0),
        PropKind::Carousel => (town::carousel, 22.0),
        PropKind::Station => (town::station, 30.0),
        _ => (|_, _| {}, 0.0),
    }
}

/// Metres from the middle of a landmark of the usual size to the edge of its ground.
pub(super) fn radius(kind: PropKind) -> f32 {
    plan(kind).1
}

/// Whether a landmark stands in water, which is dug for it if need be.
pub(super) fn is_afloat(kind: PropKind) -> bool {
    matches!(
        kind,
        PropKind::Pier | PropKind::Liner | PropKind::Galleon | PropKind::Whale | PropKind::Viaduct
    )
}

impl Landmark {
    pub fn new(kind: PropKind, theme: &Theme) -> Self {
        let mut landmark = Self {
            fixed: Figure::default(),
            movers: Vec::new(),
        };
        plan(kind).0(&mut landmark, theme);
        Self {
            fixed: landmark.fixed.occluded(theme.shade, 6.0),
            ..landmark
        }
    }

    /// All of it as one figure, as it is at a time of 0.
    pub fn at_rest(mut self) -> Figure {
        for mover in &self.movers {
            mover.add_at_rest(&mut self.fixed);
        }
        self.fixed
    }

    /// Adds a part that moves, with the seconds of its cycle and how many copies follow each other.
    fn moving(
        &mut self,
        place: Mat4,
        motion: Motion,
        (period, copies): (f32, u8),
        steps: impl FnOnce(&mut Figure),
    ) {
        self.movers
            .push(Mover::of(Figure::of(steps)).along(place, motion, period, copies));
    }

    /// Adds a part that turns about its own Y axis once in some seconds.
    fn spinning(&mut self, place: Mat4, period: f32, steps: impl FnOnce(&mut Figure)) {
        self.moving(place, Motion::Circle(0.0), (period, 1), steps);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_tall_enough_to_steer_by_and_cheap_enough_for_a_phone() {
        for &kind in PropKind::LANDMARKS {
            let Figure {
                mut lit, emissive, ..
            } = Landmark::new(kind, &Theme::alpine()).at_rest();
            lit.add(&emissive);
            let (least, most) = lit.bounds().unwrap_or_default();
            assert!(
                most.y - least.y > 14.0 && lit.triangle_count() < 2600,
                "{kind:?}: {} triangles",
                lit.triangle_count()
            );
        }
    }
}
