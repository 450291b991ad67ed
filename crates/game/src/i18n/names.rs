//! What things are called. Built-in content is named in the player's language, and what users have
//! named is shown as they typed it.

use super::{english_term, format, term, try_term};
use std::path::Path;
use switchback_content::rules::Day;
use switchback_content::storage::file_stem;
use switchback_content::{
    Class, Entry, MIRRORED_TITLE, Mode, ReplayOutcome, ReplaySummary, stock_track_title,
};
use switchback_sim::{CarSpec, Gesture};

/// The translation of a text in a built-in file, which the catalogue holds under `key` with the
/// very same English. Any other text is a user's.
fn built_in(family: &str, key: &str, text: &str) -> Option<String> {
    let key = file_stem(key);
    english_term(family, &key).filter(|english| english == text)?;
    try_term(family, &key)
}

/// The name of a track, a car or a rival.
pub fn name(name: &str) -> String {
    let translated = |name: &str| built_in("content-name", name, name);
    let in_class =
        |class: &Class| Some((name.strip_suffix(class.title())?.strip_suffix(' ')?, *class));
    if let Some(track) = name.strip_suffix(MIRRORED_TITLE)
        && let Some(track) = translated(track)
    {
        t!("name-mirrored", name = track)
    } else if let Some((car, class)) = Class::ALL.iter().find_map(in_class)
        && let Some(car) = translated(car)
    {
        t!(
            "name-in-class",
            name = car,
            class = term("class", class.name())
        )
    } else {
        translated(name).unwrap_or_else(|| name.to_owned())
    }
}

/// A name that has come from a server, as one plain line. It is never translated.
pub fn strangers(name: &str) -> String {
    switchback_net::protocol::plain_text(name, 60)
}

/// The title of the built-in track that has a name on the command line.
pub fn built_in_track(track: &str) -> String {
    name(stock_track_title(track).unwrap_or(track))
}

/// A gesture's name, in small letters.
pub fn gesture(gesture: Gesture) -> String {
    let name = match gesture {
        Gesture::Launch => "launch",
        Gesture::Drift => "drift",
        Gesture::Gear => "gear",
        _ => "landing",
    };
    term("gesture", name)
}

/// A date in words, as in `Friday 1 January`.
pub fn day(day: Day) -> String {
    let (_, month, date) = day.date();
    t!(
        "date",
        weekday = term("weekday", &format!("d{}", day.weekday() + 1)),
        day = date,
        month = self::month(month)
    )
}

/// The name of a month, from 1.
pub fn month(month: u8) -> String {
    term("month", &format!("m{month}"))
}

/// A file's name, without its folders.
pub fn file(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into()
}

/// Names for a list, from each thing's own name and its file's. Of several that have one name, a built-in
/// one or else the first to be stored keeps it, and the rest are numbered.
pub fn distinct(things: &[(String, Option<&str>)]) -> Vec<String> {
    // A later file of one name is numbered, and so is longer.
    let age = |index: usize| (things[index].1.map(|file| (file.len(), file)), index);
    let mut order: Vec<usize> = (0..things.len()).collect();
    order.sort_by_key(|&index| (&things[index].0, age(index)));
    let mut names = vec![String::new(); things.len()];
    for namesakes in order.chunk_by(|&a, &b| things[a].0 == things[b].0) {
        for (rank, &index) in namesakes.iter().enumerate() {
            let name = things[index].0.clone();
            names[index] = match rank {
                0 => name,
                _ => t!("name-numbered", name = name, number = rank + 1),
            };
        }
    }
    names
}

/// The line that describes a car. A tuned or renamed copy of a built-in car still has its line.
pub fn about(car: &CarSpec) -> String {
    switchback_content::car_names()
        .into_iter()
        .find_map(|name| built_in("content-about", name, car.about()))
        .unwrap_or_else(|| car.about().to_owned())
}

pub fn mode(mode: Mode) -> String {
    term("mode", mode.rules().name)
}

/// Where a race is: its track, or the mode and the seed of its road.
pub fn venue(entry: &Entry) -> String {
    if entry.mode.has_track() {
        name(entry.track.name())
    } else {
        seeded_road(entry.mode, entry.seed)
    }
}

fn seeded_road(kind: Mode, seed: u64) -> String {
    t!("venue-seeded", mode = mode(kind), seed = seed.to_string())
}

/// Where and how well a replay was driven, and under which rules if those are not today's.
pub fn replay(summary: &ReplaySummary) -> String {
    let venue = summary
        .track
        .as_deref()
        .map_or_else(|| seeded_road(summary.mode, summary.seed), name);
    let result = match summary.outcome {
        ReplayOutcome::Time(time) => format::clock(time),
        ReplayOutcome::Distance(metres) => format::metres(metres),
        _ => t!("replay-unfinished"),
    };
    let title = t!(
        "replay-title",
        venue = venue,
        car = name(&summary.car),
        result = result
    );
    let title = summary.name.clone().unwrap_or(title);
    if summary.is_current {
        title
    } else {
        t!("replay-older", title = title, version = summary.rules)
    }
}
