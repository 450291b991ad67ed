//! Noticing that a car is in trouble, and carrying it back to the road.

use super::grid::{self, Slot};
use crate::digest::digest_fields;
use crate::{Body, CarSpec, Controls, TICK, Vehicle};
use glam::Vec3;
use std::f32::consts::PI;
use switchback_track::{GRAVITY, Place, Road, Side, Stunt};

/// Seconds that a rescue takes.
pub(super) const DURATION: f32 = 1.2;
/// Seconds of falling that bring on a rescue.
const FALLEN: f32 = 0.6;
/// Seconds of falling that bring on a rescue on a road of pieces, where a fall may be a shortcut.
const FALLEN_AMONG_PIECES: f32 = 1.3;
/// Seconds off the deck that bring on a rescue.
const STRAYED: f32 = 2.5;
/// Seconds on its side or its roof after which a car is rescued.
const OVERTURNED: f32 = 1.0;
/// Seconds of throttle without progress that bring on a rescue.
const STUCK: f32 = 4.0;
/// Seconds in the air that bring on a rescue.
const AIRBORNE: f32 = 5.0;
/// Metres before a jump or a loop at which a car is put down, at the least.
const RUN_UP: f64 = 25.0;
/// Metres by which a car that keeps failing at one place is moved on.
const SKIP_AHEAD: f64 = 25.0;
/// The speed that a car is given when it is moved on, in m/s.
const SKIP_AHEAD_SPEED: f32 = 10.0;
/// The speed, in m/s, that a car is given in Survival, where the edge is close behind.
const ROLLING_START: f32 = 20.0;

/// Watches one car for trouble, and chooses where a rescue puts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RescueMonitor {
    /// Where the car last had its wheels on the road.
    safe: Slot,
    /// How far the car is towards being rescued for where it is, from 0 to 1.
    trouble: f32,
    /// Seconds of trying to drive since the car was at `anchor`, give or take a few metres.
    stuck: f32,
    anchor: f64,
    /// The start of the stunt at which the car last failed.
    failed_at: f64,
    /// How many times in a row the car has failed at that stunt.
    failures: u32,
    /// The furthest distance from which the car has been rescued.
    blocked_at: f64,
    /// How many rescues since then have come no further on.
    setbacks: u32,
    /// Seconds of falling that bring a rescue.
    fall: f32,
}

/// A rescue in progress, which carries a car from where it was to a place on the road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rescue {
    from: Body,
    pub to: Body,
    pub distance: f64,
    /// How much of the rescue is done, from 0 to 1.
    pub done: f32,
}

digest_fields!(Slot { distance, offset });
digest_fields!(RescueMonitor {
    safe,
    trouble,
    stuck,
    anchor,
    failed_at,
    failures,
    blocked_at,
    setbacks,
    fall
});
digest_fields!(Rescue {
    from,
    to,
    distance,
    done
});

/// Whether a place is near enough to the road to count as progress along it.
pub(super) fn is_near(place: &Place) -> bool {
    let lowest = if place.station.gap { -7.0 } else { -2.5 };
    place.height > lowest
        && place.beyond.abs() < 3.0
        && place.offset.abs() < place.station.reach(Side::of(place.offset)) + 12.0
}

/// Whether a place is on the deck or in the air over it, rather than on its way down.
pub(super) fn is_over_deck(place: &Place) -> bool {
    place.height > -1.0
        && place.beyond.abs() < 3.0
        && place.offset.abs() < place.station.reach(Side::of(place.offset)) + 0.3
}

/// Why a car is being rescued.
#[derive(Clone, Copy)]
pub(super) struct RescueRequest {
    /// Whether the driver asked for it, which never counts as a failure.
    pub asked: bool,
    /// For a fall in Survival, the least distance at which the car may be put down. It is put down
    /// rolling.
    pub least_rescue_distance: Option<f64>,
}

impl RescueMonitor {
    pub fn new(slot: Slot, among_pieces: bool) -> Self {
        Self {
            fall: if among_pieces {
                FALLEN_AMONG_PIECES
            } else {
                FALLEN
            },
            safe: slot,
            trouble: 0.0,
            stuck: 0.0,
            anchor: slot.distance,
            failed_at: 0.0,
            failures: 0,
            blocked_at: f64::MIN,
            setbacks: 0,
        }
    }

    /// Starts afresh from where a car has been put, but remembers its failures.
    pub fn restart(&mut self, place: &Place) {
        self.safe = Slot {
            distance: place.distance,
            offset: place.offset,
        };
        (self.trouble, self.stuck, self.anchor) = (0.0, 0.0, place.distance);
    }

    /// Follows the car to a place on another route, whose distances are some metres on from the last's.
    pub fn reroute(&mut self, place: &Place, shift: f64) {
        self.restart(place);
        self.failed_at += shift;
        self.blocked_at += shift;
    }

    /// Whether the car now needs rescuing. One that is parked, or left alone, does not.
    pub fn watch(
        &mut self,
        body: &Body,
        place: &Place,
        vehicle: &Vehicle,
        controls: Controls,
    ) -> bool {
        let on_deck = place.offset.abs() < place.station.reach(Side::of(place.offset)) + 0.3;
        let patience = if !is_near(place) {
            Some(self.fall)
        } else if body.up().dot(place.station.up) < 0.3 && body.speed() < 3.0 {
            Some(OVERTURNED)
        } else if !on_deck || (place.height < -1.0 && !place.station.gap) {
            Some(STRAYED)
        } else {
            None
        };
        self.trouble = patience.map_or(0.0, |seconds| self.trouble + TICK / seconds);
        if patience.is_none()
            && vehicle.air_time() == 0.0
            && place.height.abs() < 1.0
            && !place.station.gap
        {
            self.safe = Slot {
                distance: place.distance,
                offset: place.offset,
            };
        }

        // Stuck is judged by progress, since wheels can spin and bodies shake while going nowhere.
        let slips_back =
            controls.throttle > 60 && body.forward_speed() < 0.0 && body.forward().y > 0.1;
        if slips_back {
            self.stuck += 2.0 * TICK;
        } else if (place.distance - self.anchor).abs() > 2.0 {
            (self.anchor, self.stuck) = (place.distance, 0.0);
        } else if controls.throttle > 60
            && (body.speed() < 3.0
                || place.offset.abs() > place.station.width(Side::of(place.offset)))
        {
            self.stuck += TICK;
        }
        self.trouble >= 1.0 || self.stuck >= STUCK || vehicle.air_time() >= AIRBORNE
    }

    /// Plans the way back to where the car was last safe.
    pub fn plan(
        &mut self,
        road: &Road,
        spec: &CarSpec,
        from: Body,
        request: RescueRequest,
    ) -> Rescue {
        let ends = match road.is_closed() {
            true => (f64::MIN, f64::MAX),
            false => (road.start() + 6.0, road.end() - 6.0),
        };
        let least = request.least_rescue_distance.unwrap_or(ends.0).max(ends.0);
        let (mut distance, mut speed) = (
            self.safe.distance,
            request.least_rescue_distance.map_or(0.0, |_| ROLLING_START),
        );
        if !request.asked && self.is_blocked() {
            self.blocked_at += SKIP_AHEAD;
            (distance, speed) = (self.blocked_at, speed.max(SKIP_AHEAD_SPEED));
        }
        distance = distance.max(least);
        // Allow for a car that touched the far side before it fell.
        if let Some((start, stunt)) = next_stunt(road, distance - 4.0) {
            let has_failed = start - distance < 4.0 * RUN_UP && !request.asked;
            if has_failed {
                let again = (start - self.failed_at).abs() < 1.0;
                (self.failed_at, self.failures) =
                    (start, if again { self.failures + 1 } else { 1 });
            }
            let before = start - run_up(road, start);
            let gives_up = has_failed && self.failures > 1 && self.trouble_is_at(start);
            distance = if gives_up || before < least {
                start + stunt.length + 8.0
            } else {
                distance.min(before)
            };
        }
        distance = distance.min(ends.1);
        if let Some((start, stunt)) = next_stunt(road, distance) {
            speed = speed.max(launch_speed(road, distance, start, stunt));
        }
        // Never faster than the bends on the way allow.
        let bends = road
            .ahead(distance, 3)
            .take_while(|(ahead, station)| *ahead < 50.0 && station.up.y > 0.95);
        speed = bends.fold(speed, |speed, (_, station)| {
            speed.min((1.2 * GRAVITY / station.curvature.abs()).sqrt())
        });
        let (right, left) = grid::lanes(&road.at(distance), spec, 1.5);
        let slot = Slot {
            distance,
            offset: self.safe.offset.clamp(right, left),
        };
        Rescue {
            from,
            to: slot.body(road, spec, speed),
            distance,
            done: 0.0,
        }
    }

    /// Counts a rescue, and says whether it is the third at one place, such as an icy hill.
    fn is_blocked(&mut self) -> bool {
        let again = self.safe.distance < self.blocked_at + SKIP_AHEAD;
        self.setbacks = if again { self.setbacks + 1 } else { 0 };
        self.blocked_at = self.blocked_at.max(self.safe.distance);
        self.setbacks >= 2
    }

    /// Whether the car got as far as the run-up of the stunt at `start` before it failed.
    fn trouble_is_at(&self, start: f64) -> bool {
        self.safe.distance > start - RUN_UP - 1.0
    }
}

/// The stunt that `distance` lies in or comes to next, and the distance at which it starts.
fn next_stunt(road: &Road, distance: f64) -> Option<(f64, &Stunt)> {
    let starts = road.stunts().iter().filter_map(|stunt| {
        let ahead = stunt.metres_to(road, distance)?;
        let inside = road.between(distance, stunt.start);
        Some((distance + if ahead > 0.0 { ahead } else { inside }, stunt))
    });
    starts.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// Metres before a stunt that are plain road, up to [`RUN_UP`].
fn run_up(road: &Road, start: f64) -> f64 {
    let is_plain = |back: &f64| {
        let station = road.at(start - back - 3.0);
        !station.gap && station.up.y > 0.7
    };
    (1..=RUN_UP as u32)
        .map(f64::from)
        .take_while(is_plain)
        .last()
        .unwrap_or(1.0)
}

/// The speed at `distance` from which even a weak car arrives at a stunt fast enough.
fn launch_speed(road: &Road, distance: f64, start: f64, stunt: &Stunt) -> f32 {
    const WEAK_DRIVE: f32 = 1.5;
    let wanted = 1.2 * stunt.least_speed;
    let climb = road.at(start).position.y - road.at(distance).position.y;
    let gained = 2.0 * WEAK_DRIVE * (start - distance) as f32 - 2.0 * GRAVITY * climb;
    (wanted * wanted - gained).max(0.0).sqrt()
}

impl Rescue {
    /// Advances by one tick, and returns the car's body on its arc back to the road.
    pub fn step(&mut self) -> Body {
        self.done = (self.done + TICK / DURATION).min(1.0);
        if self.done >= 1.0 {
            return self.to;
        }
        let eased = self.done * self.done * (3.0 - 2.0 * self.done);
        let between = self.from.blend(&self.to, eased);
        let hoist = Vec3::Y * 2.5 * libm::sinf(PI * self.done);
        Body::new(between.position + hoist, between.rotation, 0.0)
    }
}
