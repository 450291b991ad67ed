//! Where results go: the terminal and files.

pub mod car_plot;
pub mod guard;
pub mod results;
pub mod telemetry;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// Prints a result. A reader that has gone away, as `head` does, is no error.
pub fn print(text: impl Display) -> Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => bail!("cannot print: {error}"),
        _ => Ok(()),
    }
}

/// Prints a warning or an error. If even that fails, there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// Which of `formats` the extension of an output file picks.
pub fn format<'a>(path: &Path, formats: &[&'a str]) -> Result<&'a str> {
    let extension = path.extension().unwrap_or_default();
    match formats
        .iter()
        .find(|format| extension.eq_ignore_ascii_case(format))
    {
        Some(format) => Ok(format),
        None => bail!(
            "{}: the file name must end in .{}",
            path.display(),
            formats.join(" or .")
        ),
    }
}

/// A number with its noun, as in "1 lap" and "3 laps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Rounded to three decimals, which is a millimetre or a millisecond.
pub fn rounded(value: impl Into<f64>) -> f64 {
    (value.into() * 1000.0).round() / 1000.0 + 0.0
}

/// A bar for long work, which shows only on a terminal.
pub fn progress(work: &str, total: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{work} {{wide_bar}} {{percent}}%"))?;
    Ok(ProgressBar::new(total).with_style(style))
}
