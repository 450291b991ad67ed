//! Measures how much skill the one button rewards.

mod alone;
mod fields;

use anyhow::Result;
use switchback_content::track_names;
use switchback_track::Track;

/// A figure of the table.
struct Row {
    figure: String,
    target: &'static str,
    /// What was measured on the built-in tracks, and then on any others.
    measured: Vec<String>,
}

impl Row {
    /// A row of one measure of some results, each of which is of the track with an index.
    fn of<T>(
        figure: impl Into<String>,
        target: &'static str,
        results: &[(usize, T)],
        measure: impl Fn(&[&T]) -> String,
    ) -> Self {
        let group = |is_built_in: bool| {
            let own = results
                .iter()
                .filter(|(track, _)| (*track < track_names().len()) == is_built_in);
            let own: Vec<&T> = own.map(|(_, result)| result).collect();
            (!own.is_empty()).then(|| measure(&own))
        };
        Self {
            figure: figure.into(),
            target,
            measured: [true, false].into_iter().filter_map(group).collect(),
        }
    }
}

/// The least, the mean and the greatest of some numbers.
fn spread(values: impl Iterator<Item = f64> + Clone) -> [f64; 3] {
    [
        values.clone().fold(f64::MAX, f64::min),
        values.clone().sum::<f64>() / values.clone().count() as f64,
        values.fold(f64::MIN, f64::max),
    ]
}

/// The percentage of some results that pass a test.
fn percent<T>(results: &[T], test: impl Fn(&T) -> bool) -> String {
    let passed = results.iter().filter(|result| test(result)).count();
    format!("{:.0}%", 100.0 * passed as f64 / results.len() as f64)
}

/// Every figure beside its target, as a Markdown table. The built-in tracks come first in `tracks`,
/// and the seeds of the races in fields are dealt out among them all.
pub fn table(tracks: &[Track], seeds: u64) -> Result<String> {
    let others = tracks.len() - track_names().len();
    let mut lines = match others {
        0 => vec![
            "| Figure | Target | Built-in tracks |".into(),
            "| --- | --- | --- |".into(),
        ],
        _ => vec![
            format!("| Figure | Target | Built-in tracks | {others} others |"),
            "| --- | --- | --- | --- |".into(),
        ],
    };
    for mut row in [alone::rows(tracks)?, fields::rows(tracks, seeds)?]
        .into_iter()
        .flatten()
    {
        row.measured
            .resize(1 + usize::from(others > 0), String::new());
        lines.push(format!(
            "| {} | {} | {} |",
            row.figure,
            row.target,
            row.measured.join(" | ")
        ));
    }
    Ok(lines.join("\n"))
}
