//! The assist and the easiest rival get any car home, on the road and with no weaving.

mod cars;
mod lap;

use switchback_content::{Memory, Skill, load_track};
use switchback_sim::{CarSpec, Figures, SpeedProfile};
use switchback_track::{RacingLine, Road, Stunt};

/// How many cars are tried, unless `SWITCHBACK_CARS` says otherwise.
const CARS: usize = 200;

/// Whether a car at its very limit comes to a stunt with under a tenth more than its least speed.
/// The profile knows only the tyres, so it is scaled to the cornering that was measured.
fn cannot_reach(road: &Road, stunt: &Stunt, spec: &CarSpec, figures: &Figures) -> bool {
    let line = RacingLine::new(road, 1.8);
    let speed = SpeedProfile::new(road, &line, spec).speeds()[line.node_at(stunt.start).0];
    let [front, rear] = spec.axles().map(|axle| axle.grip);
    speed * (figures.lateral_g / front.min(rear)).min(1.0).sqrt() < 1.1 * stunt.least_speed
}

/// What went wrong for a car, and whether it fell only at a stunt that it cannot clear.
fn faults(spec: &CarSpec, figures: &Figures) -> (Vec<String>, bool) {
    let (mut faults, mut is_excused) = (Vec::new(), false);
    for track in ["meadow-classic", "ridge-classic", "eight-classic"] {
        let road = load_track(&Memory::default(), track)
            .unwrap()
            .road()
            .clone();
        for driver in ["hold", "easy"] {
            let lap = lap::drive(
                &road,
                spec,
                driver.parse::<Skill>().unwrap().driver(0, None),
            );
            let is_excusable = |&distance: &f64| {
                let is_here = |stunt: &&Stunt| (distance - stunt.start).abs() < 60.0;
                let mut near = road.stunts().iter().filter(is_here);
                near.any(|stunt| cannot_reach(&road, stunt, spec, figures))
            };
            let (excused, rescues): (Vec<f64>, Vec<f64>) =
                lap.rescues.iter().copied().partition(is_excusable);
            is_excused |= !excused.is_empty();
            if lap.time.is_none() || !rescues.is_empty() || lap.swings.0 >= lap::WEAVE {
                // The car is left where `switchback race --car` can be given it.
                let seed = spec.name().trim_start_matches("Car ").parse().unwrap();
                std::fs::write(
                    format!("{}/car-{seed}.toml", env!("CARGO_TARGET_TMPDIR")),
                    cars::text(seed),
                )
                .unwrap();
                faults.push(format!(
                    "{}, {driver} on {track}: time {:?}, rescues at {rescues:?} m, {} swings by {:.0} s",
                    spec.name(), lap.time, lap.swings.0, lap.swings.1
                ));
            }
        }
    }
    (faults, is_excused)
}

#[test]
fn hold_and_easy_finish_in_any_car_with_no_weaving_and_no_needless_rescue() {
    let count = std::env::var("SWITCHBACK_CARS").map_or(CARS, |count| count.parse().unwrap());
    let half = |first: u64| {
        let cars = (first..)
            .step_by(2)
            .filter_map(cars::drivable)
            .take(count / 2);
        Vec::from_iter(cars.map(|(spec, figures)| faults(&spec, &figures)))
    };
    let results = std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        [half(0), odd.join().unwrap()].concat()
    });
    let excused = results.iter().filter(|result| result.1).count();
    let faults: Vec<String> = results.into_iter().flat_map(|result| result.0).collect();
    println!(
        "{count} cars: {excused} are too slow for the jump, and {} laps went wrong",
        faults.len()
    );
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(excused < count / 5, "{excused} cars fell at the jump");
}
