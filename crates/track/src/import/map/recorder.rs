//! Gathers the fixes of a recording into lines, as a file gives them one at a time.

use super::{Feature, Map, Source};
use crate::import::{MAX_FIXES, diagonal, project, too_many_fixes};
use glam::DVec3;

/// Metres between a part's ends within which it is a whole lap.
const LAP_GAP: f64 = 60.0;

/// Lines of fixes in degrees. A part of a line is what was recorded between two pauses.
#[derive(Default)]
pub(in crate::import) struct Recorder {
    lines: Vec<(String, Vec<Vec<DVec3>>)>,
    count: usize,
    no_fix: usize,
    /// Whether the last fix that was given had a position, and so can be given a height.
    has_fix: bool,
}

impl Recorder {
    pub fn start_line(&mut self) {
        let is_unused = |line: &mut (String, Vec<Vec<DVec3>>)| line.1.iter().all(Vec::is_empty);
        self.lines.pop_if(is_unused);
        self.lines.push((String::new(), vec![Vec::new()]));
    }

    pub fn start_part(&mut self) {
        if !self.part().is_empty()
            && let Some((_, parts)) = self.lines.last_mut()
        {
            parts.push(Vec::new());
        }
    }

    pub fn set_name(&mut self, name: &str) {
        if let Some((own, _)) = self.lines.last_mut() {
            name.clone_into(own);
        }
    }

    /// Adds a longitude, a latitude and a height. NaN, or a leap to 0 and 0, means that there was no fix.
    pub fn add(&mut self, fix: DVec3) -> Result<(), String> {
        self.count += 1;
        if self.count > MAX_FIXES {
            return Err(too_many_fixes().to_string());
        }
        let is_near_zero = |last: &DVec3| last.truncate().length() < 0.5;
        let is_unset =
            (fix.x, fix.y) == (0.0, 0.0) && !self.part().last().is_some_and(is_near_zero);
        self.has_fix = !fix.truncate().is_nan() && !is_unset;
        if self.has_fix {
            project::check(fix.x, fix.y)?;
            self.part().push(fix);
        } else {
            self.no_fix += 1;
        }
        Ok(())
    }

    pub fn set_height(&mut self, height: f64) {
        if self.has_fix
            && let Some(fix) = self.part().last_mut()
        {
            fix.z = height;
        }
    }

    /// Takes back the last fix, which the file marks as not being one.
    pub fn lose_fix(&mut self) {
        if std::mem::take(&mut self.has_fix) {
            self.part().pop();
            self.no_fix += 1;
        }
    }

    fn part(&mut self) -> &mut Vec<DVec3> {
        if self.lines.is_empty() {
            self.start_line();
        }
        let (_, parts) = self.lines.last_mut().expect("a line was just started");
        parts.last_mut().expect("a line starts with a part")
    }

    /// The lines, named `title` if they have no name. A part that was recorded somewhere else is a
    /// line of its own.
    pub fn finish(self, title: &str) -> Map {
        let mut features: Vec<Feature> = Vec::new();
        for (name, parts) in self.lines {
            let mut last: Option<Span> = None;
            for part in parts.into_iter().filter(|part| !part.is_empty()) {
                let span = Span::of(&part);
                match features
                    .last_mut()
                    .zip(last.filter(|last| last.runs_into(&span)))
                {
                    Some((feature, before)) => {
                        feature.points.extend(part);
                        last = Some(Span {
                            size: before.size.max(span.size),
                            ..span
                        });
                    }
                    None => {
                        let mut feature = Feature::line(part);
                        feature.name = if name.is_empty() { title } else { &name }.to_owned();
                        features.push(feature);
                        last = Some(span);
                    }
                }
            }
        }
        Map {
            no_fix: self.no_fix,
            ..Map::new(features, Source::Recording)
        }
    }
}

/// Where a part starts and ends on the Earth, and the metres across it.
#[derive(Clone, Copy)]
struct Span {
    first: DVec3,
    last: DVec3,
    size: f64,
}

impl Span {
    fn of(part: &[DVec3]) -> Self {
        let sample = part.iter().step_by(part.len() / 1000 + 1);
        Self {
            first: project::on_earth(part[0]),
            last: project::on_earth(part[part.len() - 1]),
            size: diagonal(sample.map(|&fix| project::on_earth(fix))),
        }
    }

    /// Whether the next part goes on from this one, after a pause or a dropout.
    fn runs_into(&self, next: &Self) -> bool {
        let gap = self.last.distance(next.first);
        let is_lap = |own: &Self| own.first.distance(own.last) < LAP_GAP.min(0.2 * own.size);
        let are_two_laps = is_lap(self) && is_lap(next) && gap > 0.5 * self.size;
        gap < 2.0 * LAP_GAP || (gap < self.size.max(next.size) && !are_two_laps)
    }
}
