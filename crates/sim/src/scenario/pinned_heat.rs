//! The pinned heat: a race with a fork and hazards whose drivers are run too, as every machine in a room runs them.

use super::pinned::drivers;
use super::{PinnedOutcome, heat};
use glam::DVec3;
use switchback_track::{HazardKind, HazardSpec, Layout, Point, SideRoad, Track};

/// The hash that [`pinned_heat`] gives, on every platform. If only a change to a driver alters it, raise the
/// protocol of rooms rather than the physics version.
pub const PINNED_HEAT_HASH: u64 = 0x9e50_8f95_a2be_12a0;

const TICKS: usize = 12_000;

/// A hilly lap with a bulge, which a side road cuts off.
fn track() -> Track {
    let point = |&[x, y, z]: &[i16; 3]| Point::new(x.into(), y.into(), z.into());
    #[rustfmt::skip]
    let main = [
        [0, 0, 0], [100, 0, 0], [200, 1, 0], [260, 3, -50], [230, 5, -120], [160, 5, -130], [100, 4, -150],
        [50, 3, -210], [-20, 2, -210], [-70, 2, -150], [-130, 1, -130], [-200, 0, -100], [-190, 0, -20], [-100, 0, 0],
    ];
    let side = [
        [160, 5, -130],
        [90, 4, -125],
        [15, 3, -120],
        [-60, 2, -125],
        [-130, 1, -130],
    ];
    let mut layout = Layout::closed(main.iter().map(point));
    layout.side_roads = vec![SideRoad::new(side.iter().map(point))];
    layout.hazards = vec![HazardSpec::new(
        HazardKind::Gate,
        DVec3::new(150.0, 0.0, 0.0),
    )];
    Track::new(layout).expect("the pinned heat's track is valid")
}

/// Runs the pinned heat.
pub fn pinned_heat() -> PinnedOutcome {
    let (mut heat, mut outcome) = (heat(&track(), 5, drivers()), PinnedOutcome::default());
    for _ in 0..TICKS {
        heat.step(&[]);
        outcome.count(heat.race());
    }
    outcome.hash = heat.hash();
    outcome
}
