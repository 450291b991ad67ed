//! Files that hold lines: picks the circuit among them, and makes a road of it.

mod choose;
mod feature;
mod gaps;
mod graph;
mod recorder;
mod routes;

pub(super) use feature::Feature;
pub(super) use recorder::Recorder;

use super::{ImportNote, edges, note, plan_point, project, shape, size};
use crate::{FileError, ImportOptions, Point, Track};
use glam::DVec3;

/// What the lines of a file are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// A receiver's fixes, in degrees.
    Recording,
    /// Lines that were traced, in degrees.
    Degrees,
    /// Lines that were traced, in metres.
    Metres,
    /// Lines in units of their own.
    Drawing,
}

/// The lines of a file.
pub(super) struct Map {
    pub features: Vec<Feature>,
    source: Source,
    /// How many points of the file had no position.
    no_fix: usize,
    /// The metres that each of the map's own metres or units stands for.
    scale: f64,
}

impl Map {
    pub fn new(mut features: Vec<Feature>, source: Source) -> Self {
        features.retain(|feature| feature.points.len() >= 2);
        if source != Source::Recording {
            features.iter_mut().for_each(Feature::heed_name);
        }
        Self {
            features,
            source,
            no_fix: 0,
            scale: 1.0,
        }
    }

    fn is_in_degrees(&self) -> bool {
        matches!(self.source, Source::Recording | Source::Degrees)
    }

    /// A point without its height, in metres, in a frame that all the map's lines share.
    fn place(&self, point: DVec3) -> DVec3 {
        self.scale
            * match self.is_in_degrees() {
                true => project::on_earth(point),
                false => point.with_z(0.0),
            }
    }

    /// The metres along some of the map's points.
    fn length(&self, points: &[DVec3]) -> f64 {
        let step = |pair: &[DVec3]| self.place(pair[0]).distance(self.place(pair[1]));
        points.windows(2).map(step).sum()
    }
}

pub(super) fn import(
    mut map: Map,
    options: &ImportOptions,
    notes: &mut Vec<ImportNote>,
) -> Result<Track, FileError> {
    map.scale = options.scale.unwrap_or(1.0);
    let (source, scale, in_degrees) = (map.source, map.scale, map.is_in_degrees());
    if map.no_fix > 0 {
        notes.push(ImportNote::NoFix(map.no_fix));
    }
    let (feature, others) = choose::choose(map, options)?;
    let (mut outline, count) = (feature.points, feature.hole.len());
    outline.extend(feature.hole);
    if in_degrees {
        project::to_metres(&mut outline);
    }
    let mut points: Vec<Point> = outline
        .into_iter()
        .map(|at| plan_point(at * scale))
        .collect();
    let hole = points.split_off(points.len() - count);
    if let Some(middle) = edges::between_rings(&points, &hole) {
        notes.push(ImportNote::BetweenEdges);
        points = middle;
        if source == Source::Drawing && options.width.is_none() {
            // A drawing's road is as wide as looks well.
            set_width(&mut points, Point::DEFAULT_WIDTH);
        } else if options.width.is_none() {
            edges::widen(&mut points, notes);
        }
    }
    if let Some(width) = options.width {
        set_width(&mut points, width);
    }
    let track = shape::tidy(points, options.closed, options, notes)?;
    match source {
        Source::Drawing if options.scale.is_none() => {
            let metres = track.road().length();
            notes.push(ImportNote::NoScale { metres });
            note::offer(
                notes,
                [0.5, 2.0, 4.0].map(|factor| size::scaled(options, factor)),
            );
        }
        Source::Metres => size::note(&track, options, notes),
        _ => {}
    }
    note::offer(notes, others);
    Ok(track.or_named(&feature.name))
}

fn set_width(points: &mut [Point], width: f64) {
    for point in points {
        *point = point.with_width(width);
    }
}
