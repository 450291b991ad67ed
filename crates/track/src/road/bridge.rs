//! Finds where a road crosses itself, and raises one deck over the other where they are too close.

use super::grid::Grid;
use super::{Fault, RoadFault};
use crate::{Road, Station, smoothstep};
use glam::Vec3Swizzles;

/// Metres between two decks' surfaces under which the upper one is raised.
const TOO_LOW: f32 = 5.9;
/// Metres between the surfaces once it has been raised.
const RAISED_TO: f32 = 6.5;
/// The steepest grade of a ramp, where there is room for it.
const GRADE: f64 = 0.06;
/// Metres beyond each edge that a deck's verge and barrier are taken to cover.
const MARGIN: f32 = 4.0;
const MAX_CROSSINGS: usize = 500;
/// Metres on each side of a crossing within which the upper deck leaves the land.
const SPAN: f64 = 110.0;

/// A place where the road passes over itself.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// The distance along the road of the deck beneath.
    pub under: f64,
    /// The distance along the road of the deck above.
    pub over: f64,
    /// The least height, in metres, from the lower surface to the underside of the upper deck.
    pub clearance: f32,
    /// Metres along each deck, on each side of the crossing, over which they overlap.
    overlap: f64,
}

/// Heights added to a road: a sum of level tops between smooth ramps.
#[derive(Default)]
pub(crate) struct Lift {
    humps: Vec<Hump>,
}

struct Hump {
    middle: f64,
    half_top: f64,
    ramp: f64,
    height: f64,
}

impl Lift {
    pub fn is_empty(&self) -> bool {
        self.humps.iter().all(|hump| hump.height == 0.0)
    }

    pub fn at(&self, road: &Road, distance: f64) -> f64 {
        self.humps.iter().map(|hump| hump.at(road, distance)).sum()
    }
}

impl Hump {
    fn at(&self, road: &Road, distance: f64) -> f64 {
        let away = road.between(self.middle, distance).abs() - self.half_top;
        self.height * (1.0 - smoothstep(0.0, self.ramp, away))
    }
}

/// The lift that gives every crossing its clearance.
pub(crate) fn lift(road: &Road, mut crossings: Vec<Crossing>) -> Result<Lift, Fault> {
    let mut lift = Lift::default();
    for index in 0..crossings.len() {
        let mut crossing = crossings[index];
        if (road.at(crossing.over).position.y - road.at(crossing.under).position.y) < 0.5 {
            choose_upper(road, &mut crossing, &crossings[..index]);
            crossings[index] = crossing;
        }
        // A ramp stops short of any deck that must stay low, or it would lift that too.
        let lower_decks = crossings.iter().take(index + 1);
        let room = lower_decks
            .map(|other| road.between(crossing.over, other.under).abs() - other.overlap)
            .map(|away| away - crossing.overlap)
            .filter(|&room| room > 30.0);
        lift.humps.push(Hump {
            middle: crossing.over,
            half_top: crossing.overlap,
            ramp: room.fold(1.5 * f64::from(RAISED_TO) / GRADE, f64::min),
            height: 0.0,
        });
    }

    // Raising one bridge can raise the road under another, so go round until all are clear.
    let mut too_low = None;
    for _ in 0..12 {
        too_low = None;
        for (index, crossing) in crossings.iter().enumerate() {
            let apart = separation(road, crossing, &lift);
            if apart < TOO_LOW {
                lift.humps[index].height += f64::from(RAISED_TO - apart);
                too_low = Some(crossing);
            }
        }
        let steep = |hump: &Hump| 1.5 * hump.height / hump.ramp > 0.4;
        if too_low.is_none() || lift.humps.iter().any(steep) {
            break;
        }
    }
    match too_low {
        None => Ok(lift),
        Some(crossing) => Err(Fault {
            station: (crossing.over / road.step()) as usize,
            cause: RoadFault::NoRoomForBridge,
        }),
    }
}

/// Of two level decks, raises the one that is further from the start and from decks that must
/// stay low, and nearer to bridges that it can join.
fn choose_upper(road: &Road, crossing: &mut Crossing, settled: &[Crossing]) {
    let cost = |over: f64, under: f64| {
        let nearness = |a: f64, b: f64| (1.0 - road.between(a, b).abs() / 350.0).max(0.0);
        let clashes = settled
            .iter()
            .map(|other| nearness(over, other.under) + nearness(under, other.over));
        clashes.sum::<f64>() + 0.1 * nearness(over, road.start_line())
    };
    let (first, second) = (
        crossing.under.min(crossing.over),
        crossing.under.max(crossing.over),
    );
    (crossing.under, crossing.over) = match cost(first, second) < cost(second, first) {
        true => (second, first),
        false => (first, second),
    };
}

/// The least height from the lower surface to the upper, wherever the decks overlap in plan.
fn separation(road: &Road, crossing: &Crossing, lift: &Lift) -> f32 {
    let deck = |middle: f64| -> Vec<(Station, f32)> {
        let distances = (-8..=8).map(|i| middle + crossing.overlap * f64::from(i) / 8.0);
        distances
            .map(|at| (road.at(at), lift.at(road, at) as f32))
            .collect()
    };
    let lower = deck(crossing.under);
    let mut least = f32::MAX;
    for (above, above_lift) in deck(crossing.over) {
        for (below, below_lift) in &lower {
            let apart = above.position.xz().distance(below.position.xz());
            if apart < half_width(&above) + half_width(below) {
                let height = above.edge_heights().0 - below.edge_heights().1;
                least = least.min(height + above_lift - below_lift);
            }
        }
    }
    least
}

fn half_width(station: &Station) -> f32 {
    station.widths[0].max(station.widths[1]) + MARGIN
}

/// Where the centre line crosses itself in plan. The inside of a loop does not count.
pub(crate) fn crossings(road: &Road) -> Result<Vec<Crossing>, Fault> {
    let plan = |index: usize| road.stations[index].position.xz();
    let upright = || (0..road.cells()).filter(|&index| road.stations[index].up.y > 0.5);
    let grid = Grid::new(4.0, upright().map(|index| (index, plan(index))));
    let too_many = |station: usize| {
        Err(Fault {
            station,
            cause: RoadFault::TooManyCrossings,
        })
    };
    let (crowd, crowded) = grid.fullest();
    if crowd > 300 {
        return too_many(crowded);
    }

    let mut found: Vec<Crossing> = Vec::new();
    for a in upright() {
        for b in grid.near(plan(a)).filter(|&b| b > a) {
            let (along_a, along_b) = (plan(a + 1) - plan(a), plan(b + 1) - plan(b));
            let turn = along_a.perp_dot(along_b);
            let fraction_a = (plan(b) - plan(a)).perp_dot(along_b) / turn;
            let fraction_b = (plan(b) - plan(a)).perp_dot(along_a) / turn;
            let inside = |fraction: f32| (-0.01..=1.01).contains(&fraction);
            if !inside(fraction_a) || !inside(fraction_b) || turn.abs() < 0.02 {
                continue;
            }
            let first = (a as f64 + f64::from(fraction_a)) * road.step();
            let second = (b as f64 + f64::from(fraction_b)) * road.step();
            let same = |x: f64, y: f64| road.between(x, y).abs() < 4.0;
            // Decks that run on together, as in a helix, weave across each other all the way.
            let known = |other: &Crossing| {
                let near = |x: f64, y: f64| road.between(x, y).abs() < other.overlap.max(4.0);
                (near(other.under, first) && near(other.over, second))
                    || (near(other.under, second) && near(other.over, first))
            };
            if !same(first, second) && !found.iter().any(known) {
                found.push(crossing(road, first, second));
            }
            if found.len() > MAX_CROSSINGS {
                return too_many(a);
            }
        }
    }
    Ok(found)
}

fn crossing(road: &Road, first: f64, second: f64) -> Crossing {
    let (under, over) = match road.at(first).position.y <= road.at(second).position.y {
        true => (first, second),
        false => (second, first),
    };
    // Walk out from the crossing until the decks have parted, however they meet.
    let parted = |away: f64| {
        let ends = |middle: f64| [road.at(middle - away), road.at(middle + away)];
        let clear = |a: &Station, b: &Station| {
            a.position.xz().distance(b.position.xz()) > half_width(a) + half_width(b)
        };
        ends(under)
            .iter()
            .all(|a| ends(over).iter().all(|b| clear(a, b)))
    };
    let furthest = (road.between(under, over).abs() / 4.0).min(300.0);
    let mut aways = (1..).map(|step| f64::from(step) * 2.0);
    let overlap = aways
        .find(|&away| away >= furthest || parted(away))
        .unwrap_or(furthest);

    let mut crossing = Crossing {
        under,
        over,
        clearance: 0.0,
        overlap,
    };
    crossing.clearance = separation(road, &crossing, &Lift::default()) - Station::DECK_THICKNESS;
    crossing
}

/// Marks the stations of bridges and loops, and any others that could not lie on land.
pub(crate) fn mark_raised(road: &mut Road) {
    for index in 0..road.stations.len() {
        let (distance, station) = (index as f64 * road.step(), &road.stations[index]);
        let bridges = |crossing: &Crossing| {
            let span = (crossing.overlap + SPAN)
                .min(road.between(crossing.under, crossing.over).abs() / 2.0);
            road.between(crossing.over, distance).abs() < span
                && station.position.y > road.at(crossing.under).position.y + 1.2
        };
        let looping = |stunt: &crate::Stunt| {
            stunt.kind.is_inversion() && stunt.metres_to(road, distance) == Some(0.0)
        };
        road.stations[index].raised = station.up.y < 0.7
            || road.crossings.iter().any(bridges)
            || road.stunts.iter().any(looping);
    }
}
