//! Side roads with a jump, laid where a road of pieces comes back near itself.
//!
//! A shortcut must keep clear of every piece, those that come after it too. So all of a Sprint's road
//! is laid once beforehand, unseen, and its shortcuts are found in that.

use super::features::is_in_clearance;
use super::{Generator, PlacedPiece};
use crate::road::detour::{self, Detour, Wanted};
use crate::road::side_road;
use crate::{Fork, Layout, Road, Side, Station, Surface};
use glam::Vec3Swizzles;
use std::collections::VecDeque;
use std::sync::Arc;

/// Metres of road past the finish that are kept clear of.
const BEYOND: f64 = 300.0;
/// The seconds that a shortcut should save: at the least, and at best.
const SAVING: (f32, f32) = (2.0, 4.0);
/// The metres of its gap.
const GAP: f64 = 14.0;
/// The greatest speed that the gap may need, in m/s.
const MOST_SPEED: f32 = 24.0;
/// The least radius of its turns, in metres.
const LEAST_RADIUS: f32 = 19.0;
/// Metres of road for each shortcut, at the least.
const SPACING: f64 = 900.0;
/// The most detours that are built for each of those stretches.
const TRIES: usize = 70;
/// Metres of air that it keeps under itself, and over itself for the jump.
const HEADROOM: (f32, f32) = (6.0, 9.0);
/// Metres past its join that must be laid before it opens.
const RUN_OUT: f64 = Fork::RUN_OUT + 40.0;

/// The shortcuts of one Sprint that have yet to be added to its road.
#[derive(Clone, Debug, Default)]
pub struct Shortcuts(VecDeque<Arc<Fork>>);

impl Shortcuts {
    /// The most metres to the finish line of a road that has shortcuts.
    pub const LONGEST: f64 = 20_000.0;

    /// Those of the road that a generator lays from its start, between a start line and a finish line.
    pub fn find(mut generator: Generator, lines: [f64; 2]) -> Self {
        if !generator.set().features().has_shortcuts || lines[1] > Self::LONGEST {
            return Self::default();
        }
        let mut road = Road::from_piece(&generator.take());
        while road.end() < lines[1] + BEYOND {
            road.extend(&generator.take());
        }
        road.set_lines(lines[0], lines[1]);
        let mut from = lines[0];
        while from < lines[1] {
            let best = best_between(&road, from..from + SPACING);
            from = best
                .as_ref()
                .map_or(0.0, |fork| fork.main.joins + SPACING / 3.0)
                .max(from + SPACING);
            if let Some(fork) = best {
                side_road::attach(&mut road, fork);
            }
        }
        let routed = |fork: &Fork| Arc::new(side_road::with_route(&road, fork));
        Self(road.forks().iter().map(routed).collect())
    }

    /// Tells a road where every sign will be, so that it asks for no other press near one.
    pub fn announce(&self, road: &mut Road) {
        road.signs = self.0.iter().map(|fork| fork.sign).collect();
    }

    /// The distance up to which road must be laid, if it is to be laid up to `end`: further, if a
    /// shortcut's sign is then in sight.
    pub fn needed_end(&self, end: f64) -> f64 {
        let due = self.0.front().filter(|fork| fork.sign - Fork::ZONE < end);
        due.map_or(end, |fork| end.max(fork.main.joins + RUN_OUT))
    }

    /// Whether there is a next shortcut, and a road is long enough for it or `is_complete`.
    pub fn is_due(&self, road: &Road, is_complete: bool) -> bool {
        self.0
            .front()
            .is_some_and(|fork| is_complete || road.end() >= fork.main.joins + RUN_OUT)
    }

    /// Adds the next shortcut to a road, and returns it, if it [is due](Self::is_due).
    pub fn open<'a>(&mut self, road: &'a mut Road, is_complete: bool) -> Option<&'a Fork> {
        let is_due = self.is_due(road, is_complete);
        let fork = self.0.pop_front_if(|_| is_due)?;
        side_road::attach(road, Arc::unwrap_or_clone(fork));
        road.forks().last()
    }
}

fn best_between(road: &Road, leaves: std::ops::Range<f64>) -> Option<Fork> {
    let wanted = Wanted {
        leaves,
        bypass: 200.0..=760.0,
        width: 8.0,
        surface: Surface::Tarmac,
    };
    let mut detours = detour::find(road, &wanted);
    detours.retain(|detour| {
        detour.saving > SAVING.0
            && has_level_approach(road, detour.leaves)
            && side_road::has_room(road, detour.leaves, detour.joins)
    });
    let cost = |detour: &Detour| (detour.saving - SAVING.1).abs();
    detours.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let layout = Layout {
        verge: 0.8,
        ..Layout::open([])
    };
    let clear = detours.iter().filter(|detour| detour.is_clear_of(road));
    clear.take(TRIES).find_map(|detour| {
        let mut side = detour.side_road(road, &wanted);
        detour::add_jump(&mut side, GAP).then_some(())?;
        let (fork, misfit) = side_road::build(road, &layout, &side, road.forks().len());
        fork.filter(|fork| misfit.is_none() && is_drivable(fork) && is_clear(road, fork))
    })
}

/// Whether a car has its wheels on the road as it comes to a shortcut, to brake and turn with.
fn has_level_approach(road: &Road, leaves: f64) -> bool {
    /// The metres of it, and the sharpest crest in them, as a curvature.
    const APPROACH: (u8, f32) = (44, -0.005);
    let mut stations = road
        .ahead(leaves - f64::from(APPROACH.0), 2)
        .take(usize::from(APPROACH.0) / 2);
    stations.all(|(_, station)| station.dip > APPROACH.1)
}

fn is_drivable(fork: &Fork) -> bool {
    let road = fork.road();
    let is_gentle = |(_, station): (f64, &Station)| {
        station.gap
            || station.curvature.abs() < 1.0 / LEAST_RADIUS
                && station.dip.abs() < 0.04
                && station.twist.abs() < 0.04
    };
    let is_in_reach = |jump: &crate::Stunt| {
        // The last bend before the ramp must leave a weak car the speed for it, and a fast one must land.
        let run_up = road
            .walk(2)
            .take_while(|(distance, _)| *distance < jump.start);
        let squares = run_up.map(|(distance, station)| {
            10.0 / station.curvature.abs() + 5.0 * (jump.start - distance) as f32
        });
        let landing = road
            .ahead(jump.start, 2)
            .take_while(|(metres, _)| *metres < 45.0);
        jump.least_speed < MOST_SPEED
            && squares.fold(f32::MAX, f32::min).sqrt() > 1.15 * jump.least_speed
            && fork.own.is_apart(jump.start)
            && fork.own.is_apart(jump.start + 35.0)
            && { landing }.all(|(_, station)| station.curvature.abs() < 0.016)
    };
    road.walk(1).all(is_gentle) && matches!(road.stunts(), [jump] if is_in_reach(jump))
}

/// Whether a shortcut keeps clear of all other road, and leaves every hazard and stunt its approach.
fn is_clear(main: &Road, fork: &Fork) -> bool {
    let junctions = fork.main;
    let near_throats = [
        junctions.leaves - 40.0..junctions.parts + 25.0,
        junctions.meets - 25.0..junctions.joins + 40.0,
    ];
    let (least, most) = fork.road().bounds();
    let is_near = |station: &Station| {
        station
            .position
            .clamp(least, most)
            .distance(station.position)
            < 30.0
    };
    let others = main
        .with_side_roads()
        .enumerate()
        .flat_map(|(route, road)| road.walk(3).map(move |(at, station)| (route, at, station)));
    let hits = |(route, distance, other): (usize, f64, &Station)| {
        let is_beside = route == 0 && near_throats.iter().any(|throat| throat.contains(&distance));
        fork.road().walk(3).any(|(own_distance, own)| {
            let away = other.position - own.position;
            let room = other.reach(Side::Left)
                + own.reach(Side::Left)
                + if is_beside { -1.0 } else { 1.5 };
            (-HEADROOM.0..HEADROOM.1).contains(&away.y)
                && away.xz().length() < room
                && (!is_beside || fork.own.is_apart(own_distance))
        })
    };
    let spoils_hazard = |hazard: &crate::Hazard| {
        let position = main.at(hazard.distance).position;
        (fork.sign - Fork::ZONE - 20.0..junctions.parts + 40.0).contains(&hazard.distance)
            || (junctions.meets - 20.0..junctions.joins + 60.0).contains(&hazard.distance)
            || fork
                .road()
                .walk(3)
                .any(|(_, own)| is_in_clearance(own.position - position))
    };
    let spoils_stunt =
        |stunt: &crate::Stunt| (junctions.meets..junctions.joins + 90.0).contains(&stunt.start);
    !{ others.filter(|other| is_near(other.2)) }.any(hits)
        && !main.hazards().iter().any(spoils_hazard)
        && !main.stunts().iter().any(spoils_stunt)
}

impl PlacedPiece {
    /// Whether the piece has a barrier that a fork passes through.
    pub fn is_opened_by(&self, fork: &Fork) -> bool {
        fork.main
            .throats()
            .iter()
            .any(|throat| throat.start < self.end() && self.start() < throat.end)
    }

    /// The piece's parts in the world's space, less the barriers that some forks pass through.
    pub fn parts(&self, main: &Road) -> Vec<switchback_model::Part> {
        let opens = |fork: &&Fork| self.is_opened_by(fork);
        let throats = Vec::from_iter(
            main.forks()
                .iter()
                .filter(opens)
                .flat_map(|fork| fork.main.throats().into_iter().zip(fork.sides)),
        );
        let is_in_the_way = |middle: glam::Vec3| {
            throats.iter().any(|(throat, side)| {
                let place = main.locate(middle, throat.start.midpoint(throat.end));
                throat.contains(&place.distance)
                    && (0.05..3.0).contains(&place.height)
                    && place.offset * side.sign() > place.station.width(*side)
            })
        };
        let part = |(part, transform): (&switchback_model::Part, glam::Mat4)| {
            let mut mesh = part.mesh.transformed(self.transform() * transform);
            let triangles = mesh.indices.as_chunks::<3>().0.iter();
            let middle = |corners: &[u32; 3]| {
                corners
                    .iter()
                    .map(|&index| mesh.vertices[index as usize].position)
                    .sum::<glam::Vec3>()
                    / 3.0
            };
            mesh.indices = triangles
                .filter(|corners| !is_in_the_way(middle(corners)))
                .flatten()
                .copied()
                .collect();
            switchback_model::Part {
                mesh,
                material: part.material.clone(),
            }
        };
        self.piece().model().parts().map(part).collect()
    }
}
