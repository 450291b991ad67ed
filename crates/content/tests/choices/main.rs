//! Forks, hazards and tunnels, on the built-in tracks and on roads of pieces.

mod forks;
mod hazards;
mod sprints;
mod tracks;

use switchback_content::{Disk, Entry, Mode, load_car, load_track, track_names};
use switchback_sim::{Driver, Heat, Race};
use switchback_track::Track;

fn track(name: &str) -> Track {
    load_track(&Disk, name).unwrap()
}

/// The tracks of the cups, with their names.
fn tracks() -> impl Iterator<Item = (&'static str, Track)> {
    track_names().into_iter().map(|name| (name, track(name)))
}

/// Three laps alone.
fn trial(track: &Track, car: &str) -> Entry {
    let mut entry = Entry::new(track.clone());
    entry.mode = Mode::TimeTrial;
    entry.garage = vec![load_car(&Disk, car).unwrap()];
    entry
}

fn alone(entry: &Entry, driver: impl Driver + 'static) -> Heat {
    Heat::new(entry.race().unwrap(), vec![Box::new(driver)])
}

/// Runs a heat until something is so, or it is over.
fn run_until(heat: &mut Heat, is_so: impl Fn(&Race) -> bool) -> &Race {
    while !heat.race().is_over() && !is_so(heat.race()) {
        heat.step(&[]);
    }
    heat.race()
}

fn finish(heat: &mut Heat) -> &Race {
    run_until(heat, |_| false)
}
