//! The figures of one car alone on each track, for two laps.

use super::{Row, percent, spread};
use crate::commands::soak::each_seed;
use anyhow::{Context, Result, ensure};
use switchback_content::{CarFile, Disk, Entry, Medal, Medals, Mode, PaceLap, car_names, load_car};
use switchback_sim::{
    Controls, Driver, EventKind, Gesture, Heat, OneButton, Race, TICK_RATE, Thumb,
};
use switchback_track::Track;

const LAPS: u32 = 2;
/// In milliseconds, outwards on each side.
const OFFSETS: [[f32; 3]; 2] = [[-40.0, -80.0, -160.0], [40.0, 80.0, 160.0]];
/// Ways to mash: the seconds from one press to the next, and those of them for which the button is up.
const MASHES: [(f64, f64); 12] = [
    (0.1, 0.05),
    (0.17, 0.08),
    (0.25, 0.125),
    (0.5, 0.1),
    (0.5, 0.25),
    (0.7, 0.35),
    (1.0, 0.1),
    (1.0, 0.25),
    (1.0, 0.5),
    (1.4, 0.25),
    (2.0, 0.1),
    (2.0, 0.25),
];
/// The milliseconds of jitter with which medals are tried for, and how many seeds each has.
const JITTERS: [f32; 3] = [15.0, 30.0, 60.0];
const MEDAL_SEEDS: u64 = 4;

/// A thumb that beats time, whatever the road does.
#[derive(Clone)]
struct Masher {
    period: f64,
    up: f64,
}

impl Driver for Masher {
    fn drive(&mut self, race: &Race, _: usize, _: Controls) -> Controls {
        Controls::button((race.time() + f64::from(Race::COUNTDOWN)) % self.period >= self.up)
    }
}

struct Drive {
    time: f64,
    gestures: u32,
    /// The most seconds between two gestures.
    longest_gap: f64,
    rescues: u32,
}

fn drive(grid: &Race, driver: impl Driver + 'static) -> Result<Drive> {
    let mut heat = Heat::new(grid.clone(), vec![Box::new(driver)]);
    let (mut last, mut longest) = (0, 0);
    while !heat.race().is_over() {
        heat.step(&[]);
        let is_gesture = heat.race().events().iter().any(|event| match event.kind {
            EventKind::Blip(blip, _) => blip.is_boost(),
            kind => matches!(kind, EventKind::Judged(_)),
        });
        longest = longest.max(heat.race().ticks() - last);
        last = if is_gesture {
            heat.race().ticks()
        } else {
            last
        };
    }
    let car = &heat.race().cars()[0];
    Ok(Drive {
        time: car.finish_time().context("a car did not finish")?,
        gestures: car.tally().gestures,
        longest_gap: longest as f64 / f64::from(TICK_RATE),
        rescues: car.rescues(),
    })
}

/// The times on one track, in the Comet but for `cars`.
struct Times {
    ace: Drive,
    hold: f64,
    hasty: f64,
    best_mash: f64,
    offsets: Vec<Vec<f64>>,
    /// By jitter, for each seed.
    shaky: Vec<Vec<f64>>,
    /// `ace` with no launch, no drifts, no changes of gear, and no boosts.
    lacking: Vec<f64>,
    medals: Medals,
    /// By car, the time of `ace` and the number of corners.
    cars: Vec<(f64, usize)>,
}

fn measure(track: &Track) -> Result<Times> {
    let grid = |car: &CarFile| {
        let mut entry = Entry::new(track.clone());
        (entry.mode, entry.laps, entry.own_car) = (Mode::TimeTrial, LAPS, Some(car.clone()));
        entry.race()
    };
    let mut cars = Vec::new();
    for name in car_names() {
        let grid = grid(&load_car(&Disk, name)?)?;
        let rescues = drive(&grid, OneButton::held())?.rescues;
        ensure!(
            rescues == 0,
            "`hold` was rescued in {name} on {}",
            track.name()
        );
        cars.push((
            drive(&grid, Thumb::ace())?.time,
            grid.profile(0).corners().len(),
        ));
    }
    let comet = load_car(&Disk, "comet")?;
    let (grid, mut pace) = (grid(&comet)?, PaceLap::new(track, &comet)?);
    pace.run(usize::MAX);

    let time = |thumb: Thumb| Ok(drive(&grid, thumb)?.time);
    let erring = |offset: f32, jitter: f32, seed| {
        time(Thumb::ace().with_error(offset / 1000.0, jitter / 1000.0, seed))
    };
    let offsets = OFFSETS
        .iter()
        .map(|side| side.iter().map(|&offset| erring(offset, 0.0, 0)).collect());
    let shaky = JITTERS.iter().map(|&jitter| {
        (0..MEDAL_SEEDS)
            .map(|seed| erring(0.0, jitter, seed))
            .collect()
    });
    let mashes = MASHES.map(|(period, up)| Ok(drive(&grid, Masher { period, up })?.time));
    let lacking = [
        Thumb::ace().with_gestures(&[Gesture::Drift, Gesture::Gear, Gesture::Landing]),
        Thumb::ace().with_gestures(&[Gesture::Launch, Gesture::Gear, Gesture::Landing]),
        Thumb::ace().with_gestures(&[Gesture::Launch, Gesture::Drift, Gesture::Landing]),
        Thumb::ace().with_patience(None),
    ];
    Ok(Times {
        ace: drive(&grid, Thumb::ace())?,
        hold: drive(&grid, OneButton::held())?.time,
        hasty: time(Thumb::ace().with_patience(Some(0.0)))?,
        best_mash: mashes
            .into_iter()
            .try_fold(f64::MAX, |best, time: Result<f64>| {
                time.map(|time| best.min(time))
            })?,
        offsets: offsets.collect::<Result<_>>()?,
        shaky: shaky.collect::<Result<_>>()?,
        lacking: lacking.into_iter().map(time).collect::<Result<_>>()?,
        medals: pace.medals().context("the medal times could not be set")?,
        cars,
    })
}

pub(super) fn rows(tracks: &[Track]) -> Result<Vec<Row>> {
    let times = each_seed(tracks.len() as u64, |index| {
        Ok((index as usize, measure(&tracks[index as usize])?))
    })?;
    // The mean over the tracks of a fraction, with its least.
    let percentage = |figure: &str, target, fraction: &dyn Fn(&Times) -> f64| {
        Row::of(figure, target, &times, |all| {
            let [least, mean, _] = spread(all.iter().map(|times| 100.0 * fraction(times)));
            format!("{mean:.1}%, at least {least:.1}%")
        })
    };
    let mut rows = vec![Row::of(
        "Time between `ace`'s gestures",
        "3 s on average; 8 s at most",
        &times,
        |all| {
            let [_, mean, _] = spread(
                all.iter()
                    .map(|own| own.ace.time / f64::from(own.ace.gestures)),
            );
            let [.., most] = spread(all.iter().map(|own| own.ace.longest_gap));
            format!("{mean:.1} s; {most:.1} s")
        },
    )];
    for (side, offsets) in OFFSETS.iter().enumerate() {
        for (step, offset) in offsets.iter().enumerate() {
            let (than, target) = match step {
                0 => ("on time".to_owned(), "0.2% slower"),
                _ => (format!("{:+} ms", offsets[step - 1]), "Slower"),
            };
            rows.push(percentage(
                &format!("{offset:+} ms against {than}"),
                target,
                &|own| {
                    let before = step
                        .checked_sub(1)
                        .map_or(own.ace.time, |step| own.offsets[side][step]);
                    own.offsets[side][step] / before - 1.0
                },
            ));
        }
    }
    rows.extend([
        percentage("`ace` against `hold`", "15% quicker", &|own| {
            1.0 - own.ace.time / own.hold
        }),
        percentage(
            "The best of 12 rates of mashing against `hold`",
            "Slower",
            &|own| own.best_mash / own.hold - 1.0,
        ),
        percentage(
            "`ace` against spending each boost at once",
            "1% quicker",
            &|own| 1.0 - own.ace.time / own.hasty,
        ),
        Row::of(
            "The cars' totals; the tracks on which each is quickest",
            "Within 4%; one each",
            &times,
            cars,
        ),
        Row::of(
            "The fewest corners that any car has",
            "Some",
            &times,
            |all| {
                let corners = all.iter().flat_map(|own| &own.cars).map(|car| car.1);
                corners.min().unwrap_or(0).to_string()
            },
        ),
        // A rescue, or a car that does not finish, has ended the soak by now.
        Row::of(
            "Drives of `hold`, in every car, with no rescue",
            "All",
            &times,
            |all| {
                format!(
                    "All {}",
                    all.iter().map(|own| own.cars.len()).sum::<usize>()
                )
            },
        ),
        Row::of(
            "The ace medal, with ±15, ±30 and ±60 ms",
            "Only under 30 ms",
            &times,
            |all| {
                earned(all, Medal::Ace, JITTERS.len(), |own, jitter| {
                    &own.shaky[jitter]
                })
            },
        ),
        Row::of(
            "Gold with no launch, drifts, gears or boosts",
            "None",
            &times,
            |all| {
                earned(all, Medal::Gold, all[0].lacking.len(), |own, lack| {
                    &own.lacking[lack..=lack]
                })
            },
        ),
    ]);
    Ok(rows)
}

fn cars(all: &[&Times]) -> String {
    let totals =
        (0..car_names().len()).map(|car| all.iter().map(|own| own.cars[car].0).sum::<f64>());
    let [least, _, most] = spread(totals);
    let wins = car_names().into_iter().enumerate().map(|(car, name)| {
        let is_best = |own: &&&Times| own.cars.iter().all(|other| own.cars[car].0 <= other.0);
        format!("{name} {}", all.iter().filter(is_best).count())
    });
    format!(
        "{:.1}%; {}",
        100.0 * (most / least - 1.0),
        wins.collect::<Vec<_>>().join(", ")
    )
}

/// For each of `count` kinds of drive, the percentage that earn a medal or a better one.
fn earned(
    all: &[&Times],
    medal: Medal,
    count: usize,
    times: impl Fn(&Times, usize) -> &[f64],
) -> String {
    let of_kind = |kind: usize| {
        let medals = all.iter().flat_map(|own| {
            times(own, kind)
                .iter()
                .map(|&time| own.medals.earned(LAPS, time))
        });
        percent(&medals.collect::<Vec<_>>(), |won| {
            won.is_some_and(|won| won <= medal)
        })
    };
    (0..count).map(of_kind).collect::<Vec<_>>().join(", ")
}
