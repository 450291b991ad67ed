//! The button of a player who is out of a Survival. One press drops a gate ahead of the leader, and the
//! next slams it.

use super::{EventKind, HouseRules, Race};
use crate::digest::digest_fields;
use crate::{Controls, TICK};
use std::sync::Arc;
use switchback_track::{Hazard, HazardKind, Road};

/// Seconds for which a player must wait after dropping a gate, and after slamming one.
const REST_AFTER_DROP: f32 = 0.6;
const REST_AFTER_SLAM: f32 = 5.0;
/// Metres ahead of the leader between which a gate is dropped. One that is nearer than the last can be slammed.
const REACH: [f64; 2] = [90.0, 200.0];
/// Metres of road round a new gate that have no other hazard.
const CLEAR_OF_HAZARDS: f64 = 90.0;
/// Metres before a jump or a loop, and after one, that get no gate. A car that is hit needs them to
/// regain its speed.
const CLEAR_OF_STUNTS: [f64; 2] = [110.0, 30.0];
/// Seconds from one closing of a dropped gate to the next, if nobody slams it.
const IDLE_PERIOD: f32 = 12.0;

/// What the button of a player who is out would do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Trap {
    /// Nothing, until the player has rested or the road has a place for a gate.
    Waiting,
    /// Drop a gate at this distance along the road.
    Drop(f64),
    /// Slam the gate or the drawbridge at this distance.
    Slam(f64),
}

impl Trap {
    /// Seconds from the press that slams a gate until it is in the middle of being shut.
    pub const WARNING: f32 = 0.9;
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Trapper {
    car: usize,
    was_down: bool,
    /// Seconds until the button works again.
    rest: f32,
}

digest_fields!(Trapper {
    car,
    was_down,
    rest
});

impl Trapper {
    pub fn all(rules: &HouseRules, cars: usize) -> Vec<Self> {
        let is_trapper = |car: &usize| rules.trappers.iter().any(|&own| usize::from(own) == *car);
        let ready = |car| Self {
            car,
            was_down: true,
            rest: 0.0,
        };
        (0..cars).filter(is_trapper).map(ready).collect()
    }
}

fn can_slam(hazard: &Hazard) -> bool {
    matches!(hazard.kind, HazardKind::Gate | HazardKind::Drawbridge)
}

fn has_room_for_gate(road: &Road, distance: f64) -> bool {
    let [before, after] = CLEAR_OF_STUNTS;
    let is_near = |hazard: &Hazard| (hazard.distance - distance).abs() < CLEAR_OF_HAZARDS;
    distance < road.end() - before
        && road.at(distance).up.y > 0.95
        && !road.hazards().iter().any(is_near)
        && !(road.stunts().iter()).any(|stunt| {
            (stunt.start - before..stunt.start + stunt.length + after).contains(&distance)
        })
}

impl Race {
    /// What a car's button would do now, if the car is out and the rules let it work the hazards.
    pub fn trap(&self, car: usize) -> Option<Trap> {
        let trapper = self.trappers.iter().find(|trapper| trapper.car == car)?;
        if !self.cars[car].is_out() || self.is_over() {
            return None;
        } else if trapper.rest > 0.0 {
            return Some(Trap::Waiting);
        }
        let (road, leader) = (self.road(), self.cars[self.standings()[0]].progress());
        let mut ahead = road
            .hazards_from(leader)
            .take_while(|(metres, _)| f64::from(*metres) <= REACH[1]);
        if let Some((_, gate)) = ahead.find(|(_, hazard)| can_slam(hazard)) {
            // One that is already closing is left to close, so that it never jumps.
            let since = gate.beat(self.time()).1;
            let is_open = !(-Trap::WARNING..Trap::WARNING).contains(&since);
            return Some(if is_open {
                Trap::Slam(gate.distance)
            } else {
                Trap::Waiting
            });
        }
        let mut places = (REACH[0] as u32..REACH[1] as u32)
            .step_by(10)
            .map(|metres| leader + f64::from(metres));
        Some(
            places
                .find(|&distance| has_room_for_gate(road, distance))
                .map_or(Trap::Waiting, Trap::Drop),
        )
    }

    /// Follows the buttons of the players who are out, for one tick.
    pub(super) fn work_traps(&mut self, controls: &[Controls]) {
        for index in 0..self.trappers.len() {
            let trapper = &mut self.trappers[index];
            let (car, time) = (
                trapper.car,
                self.tick as f32 * TICK - Self::COUNTDOWN as f32,
            );
            let is_down = controls.get(car).is_some_and(|own| own.throttle > 0);
            let is_pressed = !std::mem::replace(&mut trapper.was_down, is_down) && is_down;
            trapper.rest = (trapper.rest - TICK).max(0.0);
            let Some(trap) = is_pressed.then(|| self.trap(car)).flatten() else {
                continue;
            };
            self.trappers[index].rest = match trap {
                Trap::Waiting => continue,
                Trap::Drop(distance) => {
                    let phase = time - 2.0 * Trap::WARNING;
                    Arc::make_mut(&mut self.course.road).add_hazard(
                        HazardKind::Gate,
                        distance,
                        IDLE_PERIOD,
                        phase,
                    );
                    REST_AFTER_DROP
                }
                Trap::Slam(distance) => {
                    Arc::make_mut(&mut self.course.road)
                        .retime_hazard(distance, time + Trap::WARNING);
                    REST_AFTER_SLAM
                }
            };
            self.report(car, EventKind::Trap(trap));
        }
    }
}
