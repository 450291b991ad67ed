//! Makes the daily roads of the days to come, and has `hold` drive each as a player would.

use super::{each_seed, log_race};
use crate::commands::options::today;
use anyhow::{Context, Result, ensure};
use switchback_content::daily::Daily;
use switchback_sim::OneButton;

pub fn summary(days: u64) -> Result<String> {
    let first = today();
    let drives = each_seed(days, |offset| {
        let daily = Daily::of(first.plus(offset as i64))?;
        let (mut heat, id) = (daily.entry.heat()?, daily.entry.player());
        heat.drivers_mut()[id] = Box::new(OneButton::held());
        let (heat, _) = log_race(heat, &[id]);
        let car = &heat.race().cars()[id];
        ensure!(car.rescues() == 0, "`hold` was rescued on {}", daily.day);
        let time = car
            .finish_time()
            .with_context(|| format!("`hold` did not finish on {}", daily.day))?;
        Ok((time, daily.entry.seed % 100 + 1))
    })?;
    let (times, tries) = (
        drives.iter().map(|own| own.0),
        drives.iter().map(|own| own.1),
    );
    Ok(format!(
        "`hold` finishes all {days} daily roads from {first} with no rescue, in {:.0} to {:.0} s. A day tries {:.1} seeds on average, and at most {}",
        times.clone().fold(f64::MAX, f64::min),
        times.fold(0.0, f64::max),
        tries.clone().sum::<u64>() as f64 / days as f64,
        tries.max().unwrap_or(0)
    ))
}
