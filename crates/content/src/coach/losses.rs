//! Where along the road one drive lost time to another.

use std::ops::Range;
use switchback_sim::{CarRecording, Race};

/// How many stretches a lap is cut into.
const STRETCHES: u32 = 20;

/// One stretch of the lap.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// Its distances along the road, in the first lap.
    pub stretch: Range<f64>,
    /// The seconds that were lost on it over all the laps, which are negative for a gain.
    pub seconds: f64,
}

/// What one finished drive of a race lost to another on each stretch. The losses add up to the gap between them.
pub fn losses(race: &Race, own: &CarRecording, other: &CarRecording) -> Vec<Loss> {
    let (start, lap) = (
        race.road().start_line(),
        race.road().finish_line() - race.road().start_line(),
    );
    let at = |stretches: u32| start + lap * f64::from(stretches) / f64::from(STRETCHES);
    let gap = |stretches: u32| {
        let time = |drive: &CarRecording| match stretches {
            0 => Some(0.0),
            _ if stretches == STRETCHES * race.laps() => drive.finish,
            _ => drive.time_at(at(stretches)).or(drive.finish),
        };
        time(own)
            .zip(time(other))
            .map_or(0.0, |(own, other)| own - other)
    };
    let gaps = Vec::from_iter((0..=STRETCHES * race.laps()).map(gap));
    let loss = |index: u32| {
        let each_lap = gaps
            .windows(2)
            .skip(index as usize)
            .step_by(STRETCHES as usize);
        Loss {
            stretch: at(index)..at(index + 1),
            seconds: each_lap.map(|pair| pair[1] - pair[0]).sum(),
        }
    };
    (0..STRETCHES).map(loss).collect()
}
