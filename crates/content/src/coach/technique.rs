//! A way of driving the one button, and the faults that it can have.

use crate::rules::Logbook;
use switchback_sim::{Branch, Car, Cue, Gesture, PlannedPress, Race, Thumb, Verdict};
use switchback_track::Road;

/// The fewest presses from which a habit is judged.
const LEAST_PRESSES: usize = 3;
/// The least mean error, in seconds, that is a habit.
const LEAST_HABIT: f32 = 0.012;
/// Seconds either way by which someone who has timed nothing is expected to be out, when they begin to.
const BEGINNER: f32 = 0.09;
/// The mean seconds for which a boost is kept, under which they count as spent at once.
const HASTE: f32 = 0.9;
/// Seconds with a boost, after which someone who has spent none is taken not to use them.
const HOARDING: f32 = 8.0;
/// How many of the worst marks are tried.
const MARKS: usize = 2;

/// One thing that a driver could do better.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// Their presses are late by some seconds, or early if those are negative.
    Habit(f32),
    /// They let a gesture go by.
    Skips(Gesture),
    /// They mistime the cue of a gesture at one distance in the lap.
    Mark(Gesture, f64),
    /// They spend no boosts.
    Hoards,
    /// They spend each boost as soon as they have it.
    Hasty,
    /// They drive into moving hazards.
    Hazards,
    /// They keep to the main road where a side road is quicker.
    MainRoad,
}

/// All that a [`Thumb`] is told.
#[derive(Clone, Debug, PartialEq)]
pub struct Technique {
    /// Seconds by which its presses are late.
    pub offset: f32,
    /// Seconds either way within which they vary.
    pub jitter: f32,
    /// The gestures that it goes for.
    pub gestures: Vec<Gesture>,
    /// See [`Thumb::with_patience`].
    pub patience: Option<f32>,
    /// Whether it times moving hazards.
    pub is_wary: bool,
    /// Which road it takes at a fork.
    pub branch: Branch,
    /// The cues for which it has other orders.
    pub plan: Vec<PlannedPress>,
}

/// The mean error of a driver's presses in seconds, and half the width of an even spread that varies as much. A
/// press that earned nothing may not have been meant for its cue, and is left out.
pub(super) fn timing(logbook: &Logbook) -> Option<[f32; 2]> {
    let errors = Vec::from_iter(
        logbook
            .errors(None)
            .filter(|error| error.abs() < Cue::WINDOW),
    );
    let count = errors.len() as f32;
    let mean = errors.iter().sum::<f32>() / count;
    let variance = errors
        .iter()
        .map(|error| (error - mean) * (error - mean))
        .sum::<f32>()
        / count;
    (errors.len() >= LEAST_PRESSES).then(|| [mean, (3.0 * variance).sqrt()])
}

impl Technique {
    /// The thumb that drives in this way, whose errors follow from a seed.
    pub fn thumb(&self, seed: u64) -> Thumb {
        Thumb::ace()
            .with_error(self.offset, self.jitter, seed)
            .with_gestures(&self.gestures)
            .with_patience(self.patience)
            .with_wariness(self.is_wary)
            .with_branch(self.branch)
            .with_plan(&self.plan)
    }

    /// The way that a car was driven, as far as its logbook shows.
    pub(super) fn copying(car: &Car, logbook: &Logbook) -> Self {
        let ([offset, jitter], tally) = (timing(logbook).unwrap_or([0.0, BEGINNER]), car.tally());
        let is_tried =
            |gesture: &Gesture| logbook.errors(Some(*gesture)).count() >= logbook.missed(*gesture);
        let is_hasty = logbook.seconds_with_boost < HASTE * tally.boosts as f32;
        Self {
            offset,
            jitter,
            gestures: Gesture::ALL.iter().copied().filter(is_tried).collect(),
            patience: (tally.boosts > 0 || logbook.seconds_with_boost < HOARDING)
                .then_some(if is_hasty { 0.0 } else { 1.0 }),
            is_wary: logbook.has_waited,
            branch: if tally.side_roads == 0 {
                Branch::Main
            } else {
                Branch::Quicker
            },
            plan: logbook.presses.clone(),
        }
    }

    /// The same with every press later by some seconds.
    pub(super) fn delayed(mut self, seconds: f32) -> Self {
        self.offset += seconds;
        for error in self
            .plan
            .iter_mut()
            .filter_map(|press| press.error.as_mut())
        {
            *error += seconds;
        }
        self
    }

    /// The same way of driving a race, with one fault put right.
    pub fn without(&self, fault: Fault, race: &Race) -> Self {
        let mut better = self.clone();
        match fault {
            Fault::Habit(late) => return better.delayed(-late),
            Fault::Skips(gesture) => {
                better.gestures.push(gesture);
                better
                    .plan
                    .retain(|press| press.gesture != gesture || press.error.is_some());
            }
            Fault::Mark(gesture, distance) => {
                let perfect = |lap: u32| PlannedPress {
                    gesture,
                    progress: distance + f64::from(lap) * race.road().length(),
                    error: Some(0.0),
                };
                better.plan.splice(0..0, (0..race.laps()).map(perfect));
            }
            Fault::Hoards | Fault::Hasty => better.patience = Some(1.0),
            Fault::Hazards => better.is_wary = true,
            Fault::MainRoad => better.branch = Branch::Quicker,
        }
        better
    }

    /// The faults that the drive which this copies may have, each with the distance in the first lap where it shows.
    pub(super) fn suspects(&self, road: &Road, logbook: &Logbook) -> Vec<(Fault, f64)> {
        let marks = worst_marks(road, logbook);
        let worst = |gesture: Option<Gesture>| {
            marks
                .iter()
                .find(|mark| gesture.is_none_or(|own| own == mark.gesture))
        };
        let corner = worst(Some(Gesture::Drift))
            .or(worst(None))
            .map_or(road.start_line(), |mark| mark.progress);
        let mut suspects = Vec::new();
        if self.offset.abs() >= LEAST_HABIT {
            suspects.push((Fault::Habit(self.offset), corner));
        }
        for &gesture in Gesture::ALL
            .iter()
            .filter(|gesture| !self.gestures.contains(gesture))
        {
            suspects.push((
                Fault::Skips(gesture),
                worst(Some(gesture)).map_or(corner, |mark| mark.progress),
            ));
        }
        let tried = marks
            .iter()
            .filter(|mark| self.gestures.contains(&mark.gesture));
        suspects.extend(
            tried
                .take(MARKS)
                .map(|mark| (Fault::Mark(mark.gesture, mark.progress), mark.progress)),
        );
        match self.patience {
            None => suspects.push((Fault::Hoards, corner)),
            Some(0.0) => suspects.push((Fault::Hasty, corner)),
            _ => {}
        }
        if let Some(&hit) = logbook.hits.first().filter(|_| !self.is_wary) {
            suspects.push((Fault::Hazards, in_first_lap(road, hit)));
        }
        if let Some(fork) = road.forks().first().filter(|_| self.branch == Branch::Main) {
            suspects.push((Fault::MainRoad, fork.sign));
        }
        suspects
    }
}

fn in_first_lap(road: &Road, progress: f64) -> f64 {
    match road.is_closed() {
        true => road.start_line() + (progress - road.start_line()).rem_euclid(road.length()),
        false => progress,
    }
}

/// Each cue of the first lap, the one whose presses lost the most over all the laps first.
fn worst_marks(road: &Road, logbook: &Logbook) -> Vec<PlannedPress> {
    let mut marks: Vec<(PlannedPress, f32)> = Vec::new();
    for press in &logbook.presses {
        let progress = in_first_lap(road, press.progress);
        // A drift's reward is several times that of a change of gear.
        let weight = if press.gesture == Gesture::Gear {
            0.3
        } else {
            1.0
        };
        let lost = weight * (1.0 - press.error.map_or(0.0, Verdict::quality_of));
        match marks
            .iter_mut()
            .find(|(mark, _)| mark.is_for(press.gesture, progress))
        {
            Some((_, sum)) => *sum += lost,
            None => marks.push((PlannedPress { progress, ..*press }, lost)),
        }
    }
    marks.sort_by(|a, b| b.1.total_cmp(&a.1));
    marks.into_iter().map(|(mark, _)| mark).collect()
}
