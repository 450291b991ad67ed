//! What a side road is worth in seconds, and when a gap on one calls for a boost.

use super::assist::pace_of;
use super::forecast::{Extra, Pace, drive_on, reach};
use super::{Approach, ForkAhead, Race, Route, hit};
use crate::{Car, Meter};
use switchback_track::{Stunt, StuntKind};

/// Metres past the join up to which the two roads are timed, since a slow exit costs time there too.
const RUN_OUT: f64 = 100.0;
/// The most seconds that are forecast.
const LONGEST: f32 = 60.0;
/// The seconds that a hazard costs for each second of waiting, with the speed that is lost by it.
const WAITING: f32 = 1.3;
/// The seconds that a side road costs beyond its forecast: it has less room, and a point mass spends no
/// boosts, which make the longer road cheaper. It is the mean error over the built-in forks.
const CRAMPED: f32 = 0.5;
/// How many times a jump's least speed a car needs, to be sure of clearing it.
const SURE: f32 = 1.04;
/// Seconds before a jump's lip at which a boost for it is best spent.
const BOOST_LEAD: f32 = Meter::BOOST_TIME + 0.4;

/// How a car stands with the next jump on a side road.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gap {
    /// It will be fast enough.
    Clear,
    /// It needs a boost, which is best spent in these seconds.
    NeedsBoost(f32),
    /// Not even a boost would get it across.
    TooWide,
}

fn gap(route: Route, car: &Car, from: f64, pace: Pace, jump: &Stunt) -> Gap {
    // Nobody holds back before a jump that they can only just clear.
    let pace = Pace {
        cruising: 1.0,
        throttle: 1.0,
        ..pace
    };
    let at_lip = |extra: Extra| {
        reach(
            drive_on(route, car, from, pace, extra),
            (jump.start - from) as f32,
            LONGEST,
        )
    };
    match at_lip(Extra::default()) {
        Some(plain) if plain.speed < SURE * jump.least_speed => {
            let delay = (plain.seconds - BOOST_LEAD).max(0.0);
            let boosted = at_lip(Extra {
                boosts: [0.0, Meter::BOOST_TIME],
                delay,
            });
            match boosted.is_some_and(|boosted| boosted.speed > jump.least_speed) {
                true => Gap::NeedsBoost(delay),
                false => Gap::TooWide,
            }
        }
        _ => Gap::Clear,
    }
}

impl Race {
    /// How a one-button car stands with the next jump on the side road that it is on, or else on that
    /// of a fork whose sign is within some metres.
    pub fn gap_ahead(&self, car: &Car, metres: f64) -> Option<Gap> {
        self.gap_at(car, pace_of(car), metres)
    }

    pub(crate) fn gap_at(&self, car: &Car, pace: Pace, metres: f64) -> Option<Gap> {
        let (index, from) = match car.routing.fork {
            Some(index) => (index, car.place.distance),
            None => {
                let ahead = self.fork_ahead(car).filter(|ahead| ahead.metres < metres)?;
                (ahead.index, ahead.fork.sign - ahead.metres)
            }
        };
        let mut jumps = self.road().forks()[index].road().stunts().iter();
        let jump = jumps.find(|stunt| stunt.kind == StuntKind::Jump && stunt.start > from)?;
        Some(gap(self.route_by(car, Some(index)), car, from, pace, jump))
    }

    /// An estimate of the seconds that a fork's side road would gain a car, with any wait at a hazard.
    /// It is `None` if the car could not clear a gap on it.
    pub(crate) fn side_road_gain(&self, car: &Car, ahead: ForkAhead, pace: Pace) -> Option<f32> {
        let fork = ahead.fork;
        let from = fork.sign - ahead.metres;
        let seconds = |branch: Option<usize>, joins: f64| {
            let (route, forecast) = (self.route_by(car, branch), (pace, Extra::default()));
            let steps = drive_on(route, car, from, pace, Extra::default());
            let driving = reach(steps, (joins + RUN_OUT - from) as f32, LONGEST)
                .map_or(LONGEST, |end| end.seconds);
            let guard = Approach::find(self, route, car, from, forecast, driving)
                .filter(|guard| guard.hazard.distance < joins);
            driving
                + guard.map_or(0.0, |guard| {
                    (WAITING * guard.wait()).min(hit::cost(guard.hazard.kind))
                })
        };
        match self.gap_at(car, pace, f64::MAX) {
            Some(Gap::TooWide) => None,
            Some(Gap::NeedsBoost(_)) if car.meter().level() < 1.0 => None,
            _ => Some(
                seconds(None, fork.main.joins)
                    - seconds(Some(ahead.index), fork.own.joins)
                    - CRAMPED,
            ),
        }
    }

    /// Whether a gap or a hazard decides if a boost should be spent now: to get across or through, or
    /// not, to keep it for the gap or to keep from a hit.
    pub(super) fn boost_for_road(&self, car: &Car, pace: Pace) -> Option<bool> {
        /// Metres before a sign from which a boost is kept for its gap.
        const SAVING: f64 = 120.0;
        if let Some(Gap::NeedsBoost(delay)) = self.gap_at(car, pace, SAVING) {
            return Some(delay < 0.1 && car.routing.fork.is_some());
        }
        let plain = self.approach_at(car, pace, 0.0)?;
        match self.approach_at(car, pace, Meter::BOOST_TIME)?.is_at_risk() {
            true => Some(false),
            false => plain.is_at_risk().then_some(true),
        }
    }
}
