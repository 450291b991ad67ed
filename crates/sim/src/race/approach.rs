//! Seeing a moving hazard coming: when a car will get there, and whether it will be open then.

use super::assist::pace_of;
use super::forecast::{Extra, Pace, drive_on, reach};
use super::{Race, Route};
use crate::{Car, Meter};
use switchback_track::Hazard;

/// Metres beside a car that are allowed for, since it will not be exactly where it plans to be.
const SWAY: f32 = 0.6;
/// The seconds by which a forecast may be out, and the further fraction of its length.
const DOUBT: [f32; 2] = [0.04, 0.05];
/// Seconds between the moments that are tried for an opening.
const SCAN: f32 = 0.05;

/// A car's approach to a moving hazard.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approach {
    /// The hazard, with its distance along the car's route.
    pub hazard: Hazard,
    /// Metres to it.
    pub metres: f32,
    /// An estimate of the seconds until the car is there, if it drives on as it is.
    pub seconds: f32,
    /// The race time now.
    now: f64,
    /// The offsets between which the car will pass: right, then left.
    lane: [f32; 2],
    /// Half the seconds that the car takes to get through.
    passing: f32,
}

impl Approach {
    /// The most seconds ahead at which a hazard is seen.
    pub const SEEN: f32 = 4.5;

    /// The approach to the first moving hazard beyond a distance along a route, if that is within some
    /// seconds.
    pub(super) fn find(
        race: &Race,
        route: Route,
        car: &Car,
        from: f64,
        forecast: (Pace, Extra),
        most: f32,
    ) -> Option<Self> {
        let mut near = route
            .road
            .hazards_from(from)
            .take_while(|(metres, _)| *metres < most * (car.body().speed() + 25.0));
        let (metres, &hazard) = near.find(|(_, hazard)| hazard.kind.is_moving())?;
        let arrival = reach(
            drive_on(route, car, from, forecast.0, forecast.1),
            metres,
            most,
        )?;
        let [width, _, length] = car.spec().body().size.map(|metres| metres / 2.0);
        let line = route.line.at(hazard.distance).offset;
        let aside = car.place().offset - route.line.at(from).offset;
        let (right, left) = (
            hazard.offset - hazard.half_width + width,
            hazard.offset + hazard.half_width - width,
        );
        let offset = (line + aside).max(right).min(left);
        Some(Self {
            hazard,
            metres,
            seconds: arrival.seconds,
            now: race.time(),
            lane: [
                offset.min(line) - width - SWAY,
                offset.max(line) + width + SWAY,
            ],
            passing: (length + hazard.kind.half_size()[1]) / arrival.speed.max(8.0),
        })
    }

    /// Whether the car would be hit if it were there in some seconds from now.
    pub fn is_shut_in(&self, seconds: f32) -> bool {
        self.is_shut_near(seconds, 0.0)
    }

    fn is_shut_near(&self, seconds: f32, doubt: f32) -> bool {
        let moments = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|way| seconds + way * (self.passing + doubt));
        moments
            .iter()
            .any(|&moment| self.hazard.blocks(self.now + f64::from(moment), self.lane))
    }

    /// Whether the car is heading for a hit, or so nearly that it should not count on missing.
    pub fn is_at_risk(&self) -> bool {
        self.is_shut_near(self.seconds, DOUBT[0] + DOUBT[1] * self.seconds)
    }

    /// The seconds by which the car must arrive later to find it open.
    pub fn wait(&self) -> f32 {
        let mut waits = (0..60_u8).map(|step| SCAN * f32::from(step));
        waits
            .find(|wait| !self.is_shut_near(self.seconds + wait, DOUBT[0]))
            .unwrap_or(0.0)
    }
}

impl Race {
    /// The moving hazard that a one-button car is coming to, once it is within [`Approach::SEEN`].
    pub fn approach(&self, car: &Car) -> Option<Approach> {
        self.approach_at(car, pace_of(car), 0.0)
    }

    /// The same if the car spent a boost now.
    pub fn boosted_approach(&self, car: &Car) -> Option<Approach> {
        self.approach_at(car, pace_of(car), Meter::BOOST_TIME)
    }

    /// The approach of a driver with some pace, who spends some seconds of the meter's boost now.
    #[inline]
    pub(crate) fn approach_at(&self, car: &Car, pace: Pace, boost: f32) -> Option<Approach> {
        let route = self.route(car);
        if route.road.hazards().is_empty() {
            return None;
        }
        let extra = Extra {
            boosts: [0.0, boost],
            delay: 0.0,
        };
        let approach = Approach::find(
            self,
            route,
            car,
            car.place.distance,
            (pace, extra),
            Approach::SEEN,
        )?;
        (self.level_with(car, car.place.distance + f64::from(approach.metres))
            < self.finish_distance())
        .then_some(approach)
    }
}
