//! Online races in memory, on lines that go wrong in every way.

use super::each_seed;
use anyhow::{Result, anyhow, ensure};
use switchback_net::simulation::{Tally, race_with_mishaps};

pub fn summary(seeds: u64) -> Result<String> {
    let races = each_seed(seeds, |seed| {
        race_with_mishaps(seed).map_err(|fault| anyhow!(fault))
    })?;
    let sum =
        |count: fn(&Tally) -> u32| races.iter().map(|race| u64::from(count(race))).sum::<u64>();
    ensure!(
        sum(|race| race.rollbacks) > 0,
        "no race was rolled back, so their agreement shows nothing"
    );
    Ok(format!(
        "In all {seeds} races every client ends with the server's replay. They ran {} ticks, with {} bumps, {} rollbacks, {} late inputs, \
         {} handovers, {} reconnections and {} restarts. Of {} hashes checked, {} differed, each after a fault that was planted, and were mended",
        sum(|race| race.ticks),
        sum(|race| race.bumps),
        sum(|race| race.rollbacks),
        sum(|race| race.late_inputs),
        sum(|race| race.handovers),
        sum(|race| race.reconnects),
        sum(|race| race.restarts),
        sum(|race| race.hashes_checked),
        sum(|race| race.desyncs_mended)
    ))
}
