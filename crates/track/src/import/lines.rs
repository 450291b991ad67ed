//! Picks the circuit out of a file that holds several lines.

use super::ImportOptions;
use crate::FileError;
use crate::error::printable;
use glam::{DVec3, Vec3Swizzles};

/// The most lines in a file, and the most that a message lists.
pub(super) const MAX_LINES: usize = 10_000;
const LISTED: usize = 6;
/// Metres within which two lines' ends are one place.
const JOINT: f64 = 1.0;

/// One line of a map file.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub name: String,
    /// Metres east, north and up. A height that is not known is NaN.
    pub points: Vec<DVec3>,
}

impl Line {
    fn length(&self) -> f64 {
        self.points
            .windows(2)
            .map(|pair| pair[0].xy().distance(pair[1].xy()))
            .sum()
    }
}

/// A line as its file has it, which is projected only if it is wanted.
pub(super) struct Feature {
    pub name: String,
    /// Each has two points or more.
    pub parts: Vec<Vec<DVec3>>,
    pub in_degrees: bool,
}

/// The features as one line, if their parts meet end to end in just one way.
fn joined(features: &[&Feature]) -> Result<Option<Line>, FileError> {
    let parts = || features.iter().flat_map(|feature| &feature.parts);
    let mut all: Vec<DVec3> = parts().flatten().copied().collect();
    if features[0].in_degrees {
        super::project::to_metres(&mut all).map_err(FileError::new)?;
    }
    let mut all = all.into_iter();
    let mut parts: Vec<Vec<DVec3>> = parts()
        .map(|part| all.by_ref().take(part.len()).collect())
        .collect();
    let mut points = parts.remove(0);
    // Parts are added at the end, and then, with the line turned round, at the start.
    for _ in 0..2 {
        loop {
            let end = points[points.len() - 1].xy();
            let meets = |point: DVec3| point.xy().distance(end) < JOINT;
            let mut next = (0..parts.len())
                .filter(|&i| meets(parts[i][0]) || meets(parts[i][parts[i].len() - 1]));
            let (Some(index), None, false) = (next.next(), next.next(), meets(points[0])) else {
                break;
            };
            let mut part = parts.swap_remove(index);
            if !meets(part[0]) {
                part.reverse();
            }
            points.extend(part);
        }
        points.reverse();
    }
    let name = features[0].name.clone();
    Ok(parts.is_empty().then_some(Line { name, points }))
}

/// One feature's line. Parts that do not meet are taken in order, as after a pause in a recording.
fn alone(feature: &Feature) -> Result<Line, FileError> {
    if let Some(line) = joined(&[feature])? {
        return Ok(line);
    }
    let whole = Feature {
        name: feature.name.clone(),
        parts: vec![feature.parts.concat()],
        ..*feature
    };
    Ok(joined(&[&whole])?.unwrap_or_default())
}

/// The features of a map, in which the parts of one that do not meet are lines of their own.
pub(super) fn split(feature: Feature) -> Vec<Feature> {
    if feature.parts.len() < 2
        || feature.parts.len() > MAX_LINES
        || matches!(joined(&[&feature]), Ok(Some(_)))
    {
        return vec![feature];
    }
    let own = |part: &Vec<DVec3>| Feature {
        name: feature.name.clone(),
        parts: vec![part.clone()],
        ..feature
    };
    feature.parts.iter().map(own).collect()
}

pub(super) fn choose(
    mut features: Vec<Feature>,
    options: &ImportOptions,
) -> Result<Line, FileError> {
    features.retain(|feature| !feature.parts.is_empty());
    if features.is_empty() {
        return Err(FileError::new(
            "the file holds no line of two points or more; a circuit is a line, a polygon, a track or a route",
        ));
    }
    if features
        .iter()
        .map(|feature| feature.parts.len())
        .sum::<usize>()
        > MAX_LINES
    {
        return Err(FileError::new(format!(
            "the file holds over {MAX_LINES} lines; cut the circuit out of it"
        )));
    }
    let asked = options
        .feature
        .as_ref()
        .map(|asked| asked.trim().to_lowercase());
    let wanted: Vec<&Feature> = match &asked {
        None => features.iter().collect(),
        Some(asked) => {
            let numbered = asked
                .parse::<usize>()
                .ok()
                .and_then(|number| features.get(number.wrapping_sub(1)));
            let named = |test: &dyn Fn(&str) -> bool| -> Vec<&Feature> {
                features
                    .iter()
                    .filter(|feature| test(&feature.name.to_lowercase()))
                    .collect()
            };
            let ways = [
                numbered.into_iter().collect(),
                named(&|name| name == asked),
                named(&|name| name.contains(asked)),
            ];
            ways.into_iter()
                .find(|found| !found.is_empty())
                .unwrap_or_default()
        }
    };
    let line = match wanted[..] {
        [] => None,
        [feature] => Some(alone(feature)?),
        _ => joined(&wanted).ok().flatten(),
    };
    line.ok_or_else(|| ambiguous(&features, wanted.len(), options))
}

fn ambiguous(features: &[Feature], matches: usize, options: &ImportOptions) -> FileError {
    let length = |feature| alone(feature).map_or(0.0, |line| line.length());
    let mut lines: Vec<_> = (1..)
        .zip(features)
        .map(|(number, feature)| (number, feature, length(feature)))
        .collect();
    lines.sort_by(|a, b| b.2.total_cmp(&a.2));
    let choice = |&(number, feature, length): &(usize, &Feature, f64)| {
        let name = if feature.name.is_empty() {
            "no name".into()
        } else {
            printable(&feature.name, 40)
        };
        let feature = Some(number.to_string());
        (
            format!("{number}: {name}, {length:.0} m"),
            ImportOptions {
                feature,
                ..options.clone()
            },
        )
    };
    let choices: Vec<_> = lines.iter().map(choice).collect();
    let listed: Vec<&str> = choices
        .iter()
        .take(LISTED)
        .map(|choice| choice.0.as_str())
        .collect();
    let cause = match &options.feature {
        Some(asked) => format!(
            "`{}` matches {matches} of the file's {} lines",
            printable(asked, 40),
            lines.len()
        ),
        None => format!("the file holds {} lines", lines.len()),
    };
    let lead = if lines.len() > LISTED {
        "The longest are"
    } else {
        "They are"
    };
    FileError::new(format!(
        "{cause}; pick one with --feature NUMBER or --feature NAME. {lead} {}",
        listed.join("; ")
    ))
    .offering(choices)
}
