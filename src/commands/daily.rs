//! `switchback daily`

use super::options::today;
use crate::output::{self, rounded};
use anyhow::Result;
use serde_json::json;
use switchback_content::daily::{Daily, Twist};
use switchback_content::link::Link;
use switchback_content::rules::Day;

#[derive(clap::Args)]
pub struct Args {
    /// The first date, in UTC [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// How many days to list
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    days: u16,
    /// Print JSON instead of words
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let (first, bar) = (
        args.date.unwrap_or_else(today),
        output::progress("laying", args.days.into())?,
    );
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for offset in 0..args.days {
        let daily = Daily::of(first.plus(offset.into()))?;
        let (day, entry) = (daily.day, &daily.entry);
        let (car, twist) = (entry.car(entry.player()), Twist::of(day).name());
        let mut link = Link::challenge(entry, None);
        link.daily = Some(day);
        lines.push(format!(
            "{day}: {}, {twist}, {} m\n{link}",
            car.spec().name(),
            entry.length
        ));
        rows.push(json!({
            "date": day.to_string(),
            "car": car.spec().name(),
            "twist": twist,
            "seed": entry.seed,
            "length": entry.length,
            "hold_time": rounded(daily.held_time),
            "hash": format!("{:016x}", daily.held_hash),
            "link": link.to_string(),
        }));
        bar.inc(1);
    }
    bar.finish_and_clear();
    if args.json {
        output::print(json!(rows))
    } else {
        output::print(lines.join("\n"))
    }
}
