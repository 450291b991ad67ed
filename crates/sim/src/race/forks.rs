//! Choosing at a fork, and moving cars between the main road and its side roads.
//!
//! A car that chooses the side road goes onto the fork's route at the sign, where that is still the
//! main road, and comes off it some way past the join. One that is steered by hand changes over in a
//! throat, by where it is. Between the throats there is no changing over, so nothing is gained by
//! driving across.

use super::routing::Routing;
use super::{EventKind, Race};
use crate::{Car, Cue, SpeedProfile};
use switchback_track::{Fork, Junctions, RacingLine, Road, Side};

/// Metres past a sign for which a lift that began before it can still choose.
const GRACE: f64 = 14.0;
/// Metres before a sign's zone, and after the sign, in which a lift is taken to be meant for it.
const MEANT: [f64; 2] = [30.0, 45.0];
/// Metres by which a car must be nearer the other road than its own, to change over in a throat.
const HYSTERESIS: f32 = 0.3;
/// Seconds that must be left before a cue or a corner, for a car to go back to the main road's.
const CALM: f32 = 1.1;
/// Metres before a route's end, within which its speeds do not allow for the corners beyond.
const BRAKING_ROOM: f64 = 90.0;
/// Metres ahead within which no mark is offered to a car that has just changed over.
const SETTLING: f64 = 12.0;

/// The road that a car is on, with the racing line along it and the car's speeds along that. A car's
/// [`place`](Car::place) and its cues are distances along this road.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Route<'a> {
    /// The race's road, or a fork's [`route`](Fork::route).
    pub road: &'a Road,
    /// Its racing line.
    pub line: &'a RacingLine,
    /// The car's speeds, corners and marks on it.
    pub profile: &'a SpeedProfile,
}

/// The next fork at which a car has a choice.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ForkAhead<'a> {
    /// Its index among the road's forks.
    pub index: usize,
    /// The fork.
    pub fork: &'a Fork,
    /// Metres to its sign, which are a little under 0 while a late choice can still be made.
    pub metres: f64,
    /// Whether the driver has chosen its side road.
    pub is_chosen: bool,
}

/// Where another car is, on one car's route.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub distance: f64,
    pub offset: f32,
}

impl Race {
    /// The road that a car is on. It is [`Race::road`] unless the car has taken a fork.
    #[inline]
    pub fn route(&self, car: &Car) -> Route<'_> {
        self.route_by(car, car.routing.fork)
    }

    /// The main road or the route of one of its forks, for a car.
    #[inline]
    pub(super) fn route_by(&self, car: &Car, fork: Option<usize>) -> Route<'_> {
        let main = &*self.course.road;
        let (road, lines) = match fork {
            Some(index) => (
                main.forks()[index].route(),
                &*self.line_profiles.forks[index],
            ),
            None => (main, &*self.line_profiles),
        };
        Route {
            road,
            line: &lines.line,
            profile: lines.profile(car.id()),
        }
    }

    /// The racing line of the main road, or of one of its forks.
    pub(crate) fn line_by(&self, fork: Option<usize>) -> &RacingLine {
        let own = fork.and_then(|index| self.line_profiles.forks.get(index));
        own.map_or(self.line(), |lines| &lines.line)
    }

    /// The distance along the main road, counted on from lap to lap, that is level with one along a
    /// car's route.
    #[inline]
    pub fn level_with(&self, car: &Car, distance: f64) -> f64 {
        car.routing.progress(self.road(), distance)
    }

    /// The next fork whose sign a car has yet to pass.
    #[inline]
    pub fn fork_ahead(&self, car: &Car) -> Option<ForkAhead<'_>> {
        let road = self.road();
        if road.forks().is_empty() {
            return None;
        }
        let progress = self.level_with(car, car.place.distance);
        let along = road.wrapped(progress);
        // A Sprint's newest fork has no racing line until the next tick.
        let forks = || {
            road.forks()
                .iter()
                .enumerate()
                .take(self.line_profiles.forks.len())
        };
        let coming = forks()
            .find(|(index, fork)| fork.sign + GRACE > along && car.routing.fork != Some(*index));
        let (index, fork) = coming.or(forks().next().filter(|_| road.is_closed()))?;
        let metres = fork.sign - along + if coming.is_some() { 0.0 } else { road.length() };
        (progress + metres < self.finish_distance()).then_some(ForkAhead {
            index,
            fork,
            metres,
            is_chosen: car.routing.is_chosen,
        })
    }

    /// Whether a car is so near a sign that a lift is meant for that, and costs nothing.
    pub(super) fn is_at_sign(&self, car: &Car) -> bool {
        let road = self.route(car).road;
        let is_near = |&sign: &f64| {
            (-Fork::ZONE - MEANT[0]..MEANT[1]).contains(&road.between(sign, car.place.distance))
        };
        road.signs().iter().any(is_near)
    }

    /// Takes a driver's choice, and moves its car to the road that it should be on.
    pub(super) fn choose_route(&mut self, id: usize) {
        let car = &self.cars[id];
        if car.is_being_rescued() || car.is_out() {
            return;
        }
        let is_choosing = match car.asked.one_button {
            true => car
                .button
                .lifted
                .is_some_and(|seconds| seconds >= Cue::LEAST_LIFT),
            false => car.asked.side_road,
        };
        let at_sign = self
            .fork_ahead(car)
            .filter(|ahead| ahead.metres < Fork::ZONE && car.is_racing());
        let is_chosen = at_sign.is_some_and(|ahead| ahead.is_chosen || is_choosing);
        let next = match at_sign {
            Some(ahead) if is_chosen && ahead.metres <= 0.0 => Some(Routing::onto(
                ahead.index,
                self.road(),
                self.level_with(car, car.place.distance),
            )),
            _ if self.has_rejoined(car) => Some(Routing::default()),
            _ => self.steered_across(car),
        };
        if is_chosen && !car.routing.is_chosen {
            self.report(id, EventKind::SideRoadChosen);
        }
        let (road, car) = (&*self.course.road, &mut self.cars[id]);
        car.routing.is_chosen = is_chosen;
        if let Some(routing) = next {
            car.reroute(road, routing, SETTLING);
        }
        let is_apart = car
            .routing
            .fork(road)
            .is_some_and(|fork| fork.own.is_apart(car.place.distance));
        if is_apart && car.is_racing() && !std::mem::replace(&mut car.routing.is_counted, true) {
            car.tally.side_roads += 1;
            self.report(id, EventKind::SideRoad);
        }
    }

    /// Whether a car on a fork's route should go back to the main road. The two have corners and marks
    /// in slightly different places, so that waits until there is none near.
    fn has_rejoined(&self, car: &Car) -> bool {
        let (Some(fork), distance) = (car.routing.fork(self.road()), car.place.distance) else {
            return false;
        };
        let past = distance - fork.own.joins;
        if past < 0.0 {
            return distance < fork.sign - GRACE;
        }
        let is_at_next_sign = self
            .fork_ahead(car)
            .is_some_and(|ahead| ahead.metres < Fork::ZONE + 5.0);
        let is_straight = |route: Route, distance: f64| {
            let mut corners = route.profile.corners_from(route.road, distance);
            corners.next().is_none_or(|corner| {
                corner.metres_to(route.road, distance) > f64::from(CALM * car.body.speed())
            })
        };
        let is_calm = || {
            car.cues.next.is_none_or(|cue| cue.seconds > CALM)
                && is_straight(self.route(car), distance)
                && is_straight(self.route_by(car, None), self.level_with(car, distance))
        };
        let is_running_out = past > Fork::RUN_OUT && distance > fork.route().end() - BRAKING_ROOM;
        is_running_out || is_at_next_sign || is_calm()
    }

    /// The other road of a throat, if a car has been steered onto it.
    fn steered_across(&self, car: &Car) -> Option<Routing> {
        let (place, main) = (&car.place, &**self.road());
        let side = Side::of(place.offset);
        let beyond_own = place.offset.abs() - place.station.width(side);
        if beyond_own < 0.0 || !place.station.is_joined(side) {
            return None;
        }
        let progress = self.level_with(car, place.distance);
        let is_in = |junctions: &Junctions, distance: f64| {
            junctions
                .throats()
                .iter()
                .any(|throat| throat.contains(&distance))
        };
        let other = match car.routing.fork(main) {
            Some(fork) if is_in(&fork.own, place.distance) => Routing::default(),
            _ => {
                let mut forks = main.forks().iter().take(self.line_profiles.forks.len());
                Routing::onto(
                    forks.position(|fork| is_in(&fork.main, main.wrapped(progress)))?,
                    main,
                    progress,
                )
            }
        };
        let there = other
            .road(main)
            .locate(car.body.position, other.distance(main, progress));
        let beyond_other = -there.offset * side.sign() - there.station.width(side.other());
        (beyond_other + HYSTERESIS < beyond_own).then_some(other)
    }

    /// The metres by which one car is ahead of another, when either is on a fork's route, given their
    /// gap in progress. `None` if they are on different branches.
    pub(super) fn gap_at_fork(&self, car: &Car, other: &Car, gap: f32) -> Option<f32> {
        let main = &**self.road();
        if car.routing.fork == other.routing.fork {
            return Some((other.place.distance - car.place.distance) as f32);
        }
        let are_apart = |own: &Car, theirs: &Car| {
            own.routing.fork(main).is_some_and(|fork| {
                fork.own.is_apart(own.place.distance)
                    || fork
                        .main
                        .is_apart(main.wrapped(self.level_with(theirs, theirs.place.distance)))
            })
        };
        (!are_apart(car, other) && !are_apart(other, car)).then_some(gap)
    }

    /// Where one of a car's neighbours is on that car's route.
    #[inline]
    pub(crate) fn spot(&self, car: &Car, other: &Car) -> Spot {
        if car.routing.fork == other.routing.fork {
            return Spot {
                distance: other.place.distance,
                offset: other.place.offset,
            };
        }
        let [own, theirs] = [car, other].map(|car| self.level_with(car, car.place.distance));
        let place = self.route(car).road.locate(
            other.body.position,
            car.place.distance + self.road().between(own, theirs),
        );
        Spot {
            distance: place.distance,
            offset: place.offset,
        }
    }
}
