//! The director's pick of a replay: the seconds in which most happens to one car.
//!
//! It reads only the recorded poses, so it is quick, and works for a replay of any rules.

use glam::Vec3;
use switchback_sim::{CarRecording, Race, TICK_RATE, Tape};
use switchback_track::GRAVITY;

/// Seconds from one pose to the next.
const INTERVAL: f64 = Tape::POSE_TICKS as f64 / TICK_RATE as f64;
/// Metres within which a rival is being fought.
const CLOSE: f64 = 12.0;
/// What a place gained, a place lost and the finish are each worth. A second of anything else is worth
/// at most 1.
const PASS: f32 = 3.0;
const PASSED: f32 = 1.0;
const FINISH: f32 = 2.0;

fn time_of(pose: usize) -> f64 {
    pose as f64 * INTERVAL - f64::from(Race::COUNTDOWN)
}

/// The race time at which a car's best stretch of some seconds starts.
pub fn best_start(tape: &Tape, car: usize, seconds: f64) -> f64 {
    let (poses, length) = (
        tape.cars[car].poses.len(),
        (seconds / INTERVAL).ceil() as usize,
    );
    let mut totals = vec![0.0];
    for pose in 0..poses {
        totals.push(totals[pose] + f64::from(interest(tape, car, pose)));
    }
    let gain = |start: &usize| totals[(start + length).min(poses)] - totals[*start];
    // Of equals it takes the first. It ends a moment late, so that the last event is seen through.
    let best = (0..poses.saturating_sub(length).max(1))
        .rev()
        .max_by(|a, b| gain(a).total_cmp(&gain(b)))
        .unwrap_or(0);
    time_of((best + length / 10).min(poses.saturating_sub(length + 1)))
}

/// What the time up to a pose is worth.
fn interest(tape: &Tape, car: usize, pose: usize) -> f32 {
    let (own, time) = (&tape.cars[car], time_of(pose));
    let body = own.body(time);
    if time < 0.0 || own.finish.is_some_and(|finish| time > finish + INTERVAL) || body.speed() < 5.0
    {
        return 0.0;
    }
    let leads = |time: f64| {
        let rivals = tape
            .cars
            .iter()
            .enumerate()
            .filter(move |(id, _)| *id != car);
        rivals.map(move |(_, rival): (_, &CarRecording)| rival.progress(time) - own.progress(time))
    };
    let [before, now] =
        [time - INTERVAL, time].map(|time| leads(time).filter(|&lead| lead > 0.0).count() as f32);
    let swaps = PASS * (before - now).max(0.0) + PASSED * (now - before).max(0.0);
    let fight = f32::from(leads(time).any(|lead| lead.abs() < CLOSE));
    let falling =
        (body.velocity - own.body(time - INTERVAL).velocity) / INTERVAL as f32 + Vec3::Y * GRAVITY;
    let stunt = f32::from(body.up().y < 0.5 || falling.length() < 0.4 * GRAVITY)
        .max((2.0 * body.slip_angle().abs()).min(0.5));
    let finish = FINISH * f32::from(own.finish.is_some_and(|finish| time >= finish));
    // A fight for the lead counts for most.
    (swaps + finish + fight * INTERVAL as f32) / (1.0 + now.min(before))
        + 0.6 * stunt * INTERVAL as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Quat;
    use switchback_sim::{Body, RecordedPose};

    /// A minute along a straight, from the metres that each car has gone at a time.
    fn tape(cars: &[&dyn Fn(f64) -> f64]) -> Tape {
        let mut tape = Tape::default();
        for metres in cars {
            let pose = |time: f64| {
                RecordedPose::new(
                    &Body::new(Vec3::Z * metres(time) as f32, Quat::IDENTITY, 0.0),
                    metres(time),
                    0,
                )
            };
            let mut recording = CarRecording::default();
            recording.poses = (0..500).map(time_of).map(pose).collect();
            tape.cars.push(recording);
        }
        tape
    }

    #[test]
    fn it_takes_the_pass_for_the_lead_over_one_for_second_and_stays_within_the_replay() {
        let race = tape(&[&|time| 30.0 * time, &|time| 25.0 * time + 50.0, &|time| {
            25.0 * time + 200.0
        }]);
        let start = best_start(&race, 0, 10.0);
        assert!((start + 1.0..start + 9.0).contains(&40.0), "{start}");
        assert_eq!(best_start(&race, 0, 100.0), -3.0);
    }
}
