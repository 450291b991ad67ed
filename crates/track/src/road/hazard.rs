//! Things on the road that a car must miss. Where one is depends on the race's time alone.

use super::named::named;
use super::track::{MAX_COORDINATE, round, within};
use super::{Road, Side, Station, TrackError};
use crate::rounding;
use glam::DVec3;
use std::ops::RangeInclusive;

/// Seconds for which a gate or a drawbridge is shut, from half closed to half open again.
const SHUT: f32 = 0.6;
/// Seconds that one takes to close or to open.
const TRAVEL: f32 = 0.3;
/// Metres beyond the road's edge at which a log or a boulder turns back, to its nearer end.
const OVERRUN: f32 = 3.5;
/// The speed of a train, in m/s.
const TRAIN_SPEED: f32 = 36.0;
/// Metres that the way past a still hazard widens by, for each metre along the road.
const TAPER: f32 = 0.25;

named! {
    /// What a [`Hazard`] is.
    pub enum HazardKind {
        /// A portcullis that drops across the whole road.
        Gate = "gate",
        /// A log that swings from side to side.
        Log = "log",
        /// A level crossing, with a train from each side in turn.
        Train = "train",
        /// A leaf of the road that rears up.
        Drawbridge = "drawbridge",
        /// A boulder that rolls from one side to the other, and back.
        Boulder = "boulder",
        /// A patch of oil, which lies still.
        Oil = "oil",
        /// A row of cones, which stand still.
        Cones = "cones",
    }
}

impl HazardKind {
    /// Whether it comes and goes. One that does not is steered round.
    pub fn is_moving(self) -> bool {
        !matches!(self, Self::Oil | Self::Cones)
    }

    /// Half of its size in metres: across the road, and along it. A gate and a drawbridge are as wide
    /// as the road.
    pub fn half_size(self) -> [f32; 2] {
        match self {
            Self::Gate => [0.0, 0.3],
            Self::Log => [3.0, 0.8],
            Self::Train => [9.0, 1.3],
            Self::Drawbridge => [0.0, 0.5],
            Self::Boulder => [2.5, 1.8],
            Self::Oil => [2.0, 2.0],
            Self::Cones => [2.0, 0.4],
        }
    }
}

/// A hazard as a layout has it. It goes on whichever road is nearest.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HazardSpec {
    /// What it is.
    pub kind: HazardKind,
    /// Where it is, in metres. A still one lies as far to the side as this does.
    pub position: DVec3,
    /// Seconds from one time that it blocks the road to the next.
    pub period: f64,
    /// The seconds after the green light at which it is in the middle of the road.
    pub phase: f64,
}

impl HazardSpec {
    /// The period of a hazard that is given none.
    pub const DEFAULT_PERIOD: f64 = 3.0;
    /// The periods that a hazard can have.
    pub const PERIODS: RangeInclusive<f64> = 2.0..=12.0;

    /// A hazard with the usual rhythm.
    pub fn new(kind: HazardKind, position: DVec3) -> Self {
        Self {
            kind,
            position,
            period: Self::DEFAULT_PERIOD,
            phase: 0.0,
        }
    }

    pub(super) fn checked(self) -> Result<Self, TrackError> {
        for value in self.position.to_array() {
            within("at", value, -MAX_COORDINATE..=MAX_COORDINATE)?;
        }
        within("period", self.period, Self::PERIODS)?;
        within("phase", self.phase, -3600.0..=3600.0)?;
        Ok(Self {
            position: self.position.map(|metres| round(metres, 10.0)),
            period: round(self.period, 10.0),
            phase: round(self.phase, 10.0),
            ..self
        })
    }
}

/// A hazard in its place on a road.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hazard {
    /// What it is.
    pub kind: HazardKind,
    /// Its distance along the road.
    pub distance: f64,
    /// Metres left of the centre line: where a still one lies, or the middle of a moving one's travel.
    pub offset: f32,
    /// Half the width of the road there, in metres.
    pub half_width: f32,
    /// Seconds from one time that it blocks the road to the next.
    pub period: f32,
    /// The race time at which it is first in the middle of the road.
    pub phase: f32,
    /// Its index among its layout's hazards, or among those of its piece.
    pub index: usize,
}

impl Hazard {
    /// A hazard at a distance along a road. A still one is kept between the edges.
    pub(crate) fn on(
        road: &Road,
        spec: &HazardSpec,
        index: usize,
        distance: f64,
        offset: f32,
    ) -> Self {
        let station = road.at(distance);
        let (right, left) = (-station.width(Side::Right), station.width(Side::Left));
        let inset = spec.kind.half_size()[0];
        Self {
            kind: spec.kind,
            distance,
            offset: match spec.kind.is_moving() {
                true => right.midpoint(left),
                false => offset.max(right + inset).min(left - inset),
            },
            half_width: (left - right) / 2.0,
            period: spec.period as f32,
            phase: spec.phase as f32,
            index,
        }
    }

    /// The nearest time to `time` at which it is in the middle of the road, as a count from the first,
    /// and the seconds since then, which are negative before it.
    #[inline]
    pub fn beat(&self, time: f64) -> (i64, f32) {
        let (since, period) = (time - f64::from(self.phase), f64::from(self.period));
        let count = rounding::floor(since / period + 0.5);
        (count as i64, (since - count * period) as f32)
    }

    /// How far a gate or a drawbridge has closed at a race time, from 0 to 1.
    #[inline]
    pub fn closure(&self, time: f64) -> f32 {
        ((SHUT / 2.0 - self.beat(time).1.abs()) / TRAVEL + 0.5).clamp(0.0, 1.0)
    }

    /// Metres from the middle of its travel to where a log or a boulder turns back.
    pub fn swing(&self) -> f32 {
        self.half_width + OVERRUN + self.kind.half_size()[0]
    }

    /// Metres by which a log, a boulder or a train is left of the middle of its travel at a race time.
    #[inline]
    pub fn travel(&self, time: f64) -> f32 {
        let (count, since) = self.beat(time);
        let side = if count % 2 == 0 { 1.0 } else { -1.0 };
        side * match self.kind {
            HazardKind::Train => TRAIN_SPEED * since,
            HazardKind::Log | HazardKind::Boulder => {
                // A cubic that is within 2% of a pendulum's sine.
                let fraction = 2.0 * since / self.period;
                self.swing() * fraction * (1.5 - 0.5 * fraction * fraction)
            }
            _ => 0.0,
        }
    }

    /// Whether it is in the way, at a race time, of anything between two offsets: right, then left.
    #[inline]
    pub fn blocks(&self, time: f64, [right, left]: [f32; 2]) -> bool {
        if matches!(self.kind, HazardKind::Gate | HazardKind::Drawbridge) {
            return self.closure(time) > 0.5;
        }
        let (middle, half) = (self.offset + self.travel(time), self.kind.half_size()[0]);
        middle + half > right && middle - half < left
    }

    /// The side on which a still hazard is passed, which is the one with more room.
    pub fn way_round(&self, station: &Station) -> Side {
        Side::of(station.width(Side::Left) - station.width(Side::Right) - 2.0 * self.offset)
    }
}

impl Road {
    /// The hazards on this road, in order. Those on its side roads are not among them.
    pub fn hazards(&self) -> &[Hazard] {
        &self.hazards
    }

    /// Stands a hazard in the middle of the road at a distance, with a period and a phase in seconds.
    pub fn add_hazard(&mut self, kind: HazardKind, distance: f64, period: f32, phase: f32) {
        let spec = HazardSpec {
            period: period.into(),
            phase: phase.into(),
            ..HazardSpec::new(kind, DVec3::ZERO)
        };
        let distance = self.wrapped(distance);
        let hazard = Hazard::on(self, &spec, self.hazards.len(), distance, 0.0);
        let index = self
            .hazards
            .partition_point(|other| other.distance < distance);
        self.hazards.insert(index, hazard);
    }

    /// Gives the hazard whose distance this is another phase, in seconds.
    pub fn retime_hazard(&mut self, distance: f64, phase: f32) {
        if let Some(hazard) = self
            .hazards
            .iter_mut()
            .find(|hazard| hazard.distance == distance)
        {
            hazard.phase = phase;
        }
    }

    /// The hazards beyond a distance, for a lap or to the end, each with the metres to it.
    #[inline]
    pub fn hazards_from(&self, distance: f64) -> impl Iterator<Item = (f32, &Hazard)> {
        let along = if self.hazards.is_empty() {
            distance
        } else {
            self.wrapped(distance)
        };
        let first = self
            .hazards
            .partition_point(|hazard| hazard.distance < along);
        let (past, coming) = self.hazards.split_at(first);
        let next_lap = &past[..if self.is_closed() { past.len() } else { 0 }];
        let from = |along: f64| move |hazard| (metres_to(along, hazard), hazard);
        fn metres_to(along: f64, hazard: &Hazard) -> f32 {
            (hazard.distance - along) as f32
        }
        coming
            .iter()
            .map(from(along))
            .chain(next_lap.iter().map(from(along - self.length)))
    }

    /// The offsets, right then left, that a car's sides must keep within to miss every still hazard
    /// from a distance until some metres beyond it. They are far off the road if there is none.
    pub fn clear_lane(&self, distance: f64, metres: f32) -> [f32; 2] {
        const NEAR: f32 = 40.0;
        let mut lane = [f32::MIN, f32::MAX];
        let near = self.hazards_from(distance - f64::from(NEAR));
        for (ahead, hazard) in near.take_while(|found| found.0 < metres + 2.0 * NEAR) {
            if hazard.kind.is_moving() {
                continue;
            }
            let [across, along] = hazard.kind.half_size();
            let away = (NEAR - ahead).max(ahead - NEAR - metres) - along - 4.0;
            let half = across - TAPER * away.max(0.0);
            match hazard.way_round(&self.at(hazard.distance)) {
                Side::Left => lane[0] = lane[0].max(hazard.offset + half),
                Side::Right => lane[1] = lane[1].min(hazard.offset - half),
            }
        }
        lane
    }
}
