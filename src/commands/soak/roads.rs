//! Checks generated roads.

use super::overlap::Hull;
use anyhow::{Result, bail, ensure};
use std::sync::Arc;
use switchback_track::{Generator, PieceSet, PlacedPiece, Region};

/// Metres between two ends that make a gap.
const GAP: f64 = 0.001;

pub struct Report {
    pieces: usize,
    backtracks: u64,
    /// Metres from the start, in plan, that the road in the bounded region reached.
    reach: f64,
}

pub fn check(set: &Arc<PieceSet>, seed: u64, count: usize) -> Result<Report> {
    let mut report = Report {
        pieces: 0,
        backtracks: 0,
        reach: 0.0,
    };
    for (region, memory) in [
        (Region::Growing, f64::INFINITY),
        (Region::Bounded, Region::MEMORY),
    ] {
        let mut generator = Generator::new(set.clone(), seed, region);
        let mut road: Vec<(PlacedPiece, Hull)> = Vec::new();
        while road.len() < count {
            let (laid, index) = (generator.take(), road.len());
            let hull = Hull::new(&laid, road.last().map(|last| &last.1));
            let mut standing = road
                .iter()
                .rev()
                .take_while(|other| other.0.end() >= laid.start() - memory);
            let met = standing
                .find(|other| hull.meets(&other.1))
                .map(|other| &other.0);
            if let Some(other) = met {
                bail!(
                    "{region:?} piece {index}, {}, overlaps piece {}, {}",
                    laid.piece().name(),
                    other.index(),
                    other.piece().name()
                );
            }
            let entry = laid.path().next().unwrap_or_default();
            let exit = road
                .last()
                .and_then(|last| last.0.path().last())
                .unwrap_or(entry);
            ensure!(
                entry.distance(exit) < GAP,
                "{region:?} piece {index} has a gap before it"
            );
            if region == Region::Bounded {
                report.reach = report.reach.max(entry.with_y(0.0).length());
            }
            road.push((laid, hull));
        }
        report.pieces += road.len();
        report.backtracks += generator.backtracks();
    }
    Ok(report)
}

pub fn summary(reports: &[Report]) -> String {
    format!(
        "{} seeds, {} pieces, {} backtracks: no overlap, gap or dead end. The bounded road kept within {:.0} m of its start.",
        reports.len(),
        reports.iter().map(|report| report.pieces).sum::<usize>(),
        reports.iter().map(|report| report.backtracks).sum::<u64>(),
        reports
            .iter()
            .map(|report| report.reach)
            .fold(0.0, f64::max),
    )
}
