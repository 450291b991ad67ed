//! Where a theme's landmarks go on a track that has none: ahead of the longest straights.

use super::Theme;
use super::landmarks::radius;
use super::placed::is_off_road;
use switchback_model::glam::{Vec2, Vec3Swizzles};
use switchback_track::{Prop, Road};

/// Road that turns more gently than this radius, in metres, is straight.
const STRAIGHT: f32 = 150.0;
/// The least metres between the edges of two landmarks.
const APART: f32 = 90.0;

/// The theme's landmarks that have room beside a road, clear of the maker's `props`.
pub(super) fn sited(road: &Road, theme: &Theme, props: &[Prop]) -> Vec<Prop> {
    let stations = Vec::from_iter(road.walk(5).map(|(_, station)| station));
    let is_straight = |curvature: f32| curvature.abs() < 1.0 / STRAIGHT;
    // A lap that turns all the way round is in short runs, any of which will do.
    let mut runs = Vec::from_iter(
        stations.chunk_by(|a, b| is_straight(a.curvature) && is_straight(b.curvature)),
    );
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let (origin, mut taken) = (road.origin().xz(), Vec::<(Vec2, f32)>::new());
    let mut sited = Vec::new();
    for &kind in theme.landmarks {
        let radius = radius(kind);
        let mut places = runs.iter().take(200).flat_map(|run| {
            let end = run[run.len() - 1];
            let heading = end.forward.xz().normalize_or(Vec2::X);
            [50.0, 80.0, 120.0]
                .map(|ahead| (end.position.xz() + heading * (ahead + radius), heading))
        });
        let has_room = |&(plan, _): &(Vec2, Vec2)| {
            taken
                .iter()
                .all(|&(other, own)| other.distance(plan) > own + radius + APART)
                && props.iter().all(|prop| {
                    (prop.position.xz() - origin).as_vec2().distance(plan) > radius + 20.0
                })
                && is_off_road(road, plan, radius + 22.0)
        };
        if let Some((plan, heading)) = places.find(has_room) {
            let mut prop = Prop::new(kind, origin + plan.as_dvec2());
            prop.turn = libm::atan2f(-heading.x, -heading.y).to_degrees().into();
            taken.push((plan, radius));
            sited.push(prop);
        }
    }
    sited
}
