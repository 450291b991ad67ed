//! Each key of a rival's file changes the race as `docs/drivers.md` says.

use switchback_content::{Entry, Files, Memory, RivalFile, load_car, load_track};
use switchback_sim::{Car, CarState, Controls, Driver, EventKind, Heat, Race, TICK};

fn rival(keys: &str) -> RivalFile {
    let (files, path) = (Memory::default(), "pat.toml".as_ref());
    let level = if keys.contains("level") {
        ""
    } else {
        "level = 'expert'"
    };
    files
        .write(
            path,
            format!("version = 1\nname = 'Pat'\n{level}\n{keys}").as_bytes(),
        )
        .unwrap();
    RivalFile::read(&files, path).unwrap()
}

fn entry(keys: &str, cars: usize) -> Entry {
    let mut entry = Entry::new(load_track(&Memory::default(), "meadow-classic").unwrap());
    (entry.cars, entry.laps, entry.drivers) = (cars, 2, vec![rival(keys).into()]);
    entry
}

/// What `measure` gives on each tick of a race after its first seconds, until the first car finishes.
fn ticks(entry: &Entry, measure: impl FnMut(&Heat) -> Option<f32>) -> Vec<f32> {
    ticks_of(entry.heat().unwrap(), measure)
}

/// A driver with no boost button, so that no car makes room for its attacks.
#[derive(Clone)]
struct Unboosted(Box<dyn Driver>);

impl Driver for Unboosted {
    fn drive(&mut self, race: &Race, car: usize, input: Controls) -> Controls {
        self.0.drive(race, car, input).with_boost(false)
    }

    fn lane(&self, race: &Race, distance: f64) -> Option<f32> {
        self.0.lane(race, distance)
    }
}

fn unboosted(entry: &Entry) -> Heat {
    let mut heat = entry.heat().unwrap();
    for driver in heat.drivers_mut() {
        *driver = Box::new(Unboosted(driver.clone()));
    }
    heat
}

fn ticks_of(mut heat: Heat, mut measure: impl FnMut(&Heat) -> Option<f32>) -> Vec<f32> {
    let mut all = Vec::new();
    while heat
        .race()
        .cars()
        .iter()
        .all(|car| car.finish_time().is_none())
    {
        heat.step(&[]);
        assert!(!heat.race().is_over() || heat.race().cars()[0].finish_time().is_some());
        if heat.race().time() > 4.0 {
            all.extend(measure(&heat));
        }
    }
    assert!(!all.is_empty());
    all
}

/// For each of two values of a key, what is measured of a rival who races alone.
fn alone(
    key: &str,
    values: [f32; 2],
    measure: impl Fn(&Heat, &Car) -> Option<f32>,
) -> [Vec<f32>; 2] {
    values.map(|value| {
        ticks(&entry(&format!("{key} = {value}"), 1), |heat| {
            measure(heat, &heat.race().cars()[0])
        })
    })
}

fn mean(values: Vec<f32>) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The value that some hundredths of the others are under.
fn percentile(mut values: Vec<f32>, hundredths: usize) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() * hundredths / 100]
}

fn most(values: Vec<f32>) -> f32 {
    values.into_iter().fold(f32::MIN, f32::max)
}

fn seconds(keys: &str) -> f32 {
    ticks(&entry(keys, 1), |_| Some(TICK)).iter().sum()
}

fn to_target(heat: &Heat, car: &Car) -> Option<f32> {
    Some(heat.drivers()[0].target()?.distance(car.body().position))
}

fn off_line(heat: &Heat, car: &Car) -> Option<f32> {
    Some((car.place().offset - heat.race().line().at(car.place().distance).offset).abs())
}

fn throttle(heat: &Heat, _: &Car) -> Option<f32> {
    let Controls {
        throttle, brake, ..
    } = heat.controls()[0];
    (brake == 0).then_some(f32::from(throttle) / 255.0)
}

#[test]
fn name_is_what_the_results_call_it() {
    let entry = entry("", 1);
    assert_eq!(
        (entry.skill(0).name(), &*entry.liveries()[0].name),
        ("Pat", "Pat")
    );
}

#[test]
fn level_sets_its_pace() {
    let times =
        ["easy", "medium", "hard", "expert"].map(|level| seconds(&format!("level = '{level}'")));
    assert!(times.is_sorted_by(|a, b| *a > 1.02 * b), "{times:?}");
}

#[test]
fn car_is_what_it_drives() {
    let race = entry("car = 'Mammoth'", 1).race().unwrap();
    assert_eq!(
        race.cars()[0].spec(),
        load_car(&Memory::default(), "mammoth").unwrap().spec()
    );
    assert!((seconds("car = 'mammoth'") - seconds("")).abs() > 0.5);
}

#[test]
fn colour_paints_it_and_changes_nothing_else() {
    for (keys, colour) in [
        ("", None),
        ("colour = '#FF8800'", Some(0xff8800)),
        ("color = 'Blue'", Some(0x1f6fff)),
    ] {
        assert_eq!(
            (entry(keys, 1).liveries()[0].colour, seconds(keys)),
            (colour, seconds(""))
        );
    }
}

#[test]
fn pace_multiplies_cornering_and_braking() {
    assert_eq!(
        seconds("pace = 0.5"),
        seconds("cornering = 0.465\nbraking = 0.425")
    );
    assert!(seconds("pace = 0.5") > 1.1 * seconds(""));
}

#[test]
fn look_ahead_moves_the_target_by_its_metres() {
    let [near, far] = alone("look_ahead", [5.0, 12.0], to_target).map(mean);
    assert!((far - near - 7.0).abs() < 1.0, "{near} and {far}");
}

#[test]
fn look_time_moves_the_target_by_its_seconds_of_travel() {
    let per_speed = |heat: &Heat, car: &Car| Some(to_target(heat, car)? / car.body().speed());
    let [near, far] = alone("look_time", [0.36, 0.66], per_speed).map(mean);
    assert!((far - near - 0.3).abs() < 0.05, "{near} and {far}");
}

#[test]
fn lane_spread_takes_it_off_the_line() {
    let [on, off] = [0, 1].map(|spread| {
        let mut entry = entry(&format!("lane_spread = {spread}"), 1);
        let seeds = (0..4).flat_map(|seed| {
            entry.seed = seed;
            ticks(&entry, |heat| off_line(heat, &heat.race().cars()[0]))
        });
        mean(seeds.collect())
    });
    assert!(off > on + 1.0, "{on} and {off}");
}

#[test]
fn correction_holds_it_to_its_path() {
    let [loose, tight] = alone(
        "drifting = 0\nlook_ahead = 20\ncorrection",
        [0.0, 3.0],
        off_line,
    )
    .map(mean);
    assert!(tight < 0.8 * loose, "{loose} and {tight}");
}

/// Metres of air between each two cars that are side by side, in a field of one rival.
fn air(keys: &str) -> f32 {
    let mut entry = entry(&format!("{keys}\nmistakes = 0.4"), 8);
    entry.garage = vec![load_car(&Memory::default(), "comet").unwrap()];
    mean(ticks_of(unboosted(&entry), |heat| {
        let cars = heat.race().cars();
        let pairs = cars
            .iter()
            .flat_map(|a| cars[..a.id()].iter().map(move |b| (a, b)));
        let beside = pairs.filter(|(a, b)| (a.progress() - b.progress()).abs() < 3.0);
        beside
            .map(|(a, b)| (a.place().offset - b.place().offset).abs() - a.spec().body().size[0])
            .reduce(f32::min)
    }))
}

#[test]
fn separation_is_the_air_that_it_keeps_beside_others() {
    let [close, wide] = [0.2, 3.0].map(|metres| air(&format!("separation = {metres}")));
    assert!(wide > close + 1.0, "{close} and {wide}");
}

#[test]
fn cornering_is_the_share_of_grip_that_it_uses() {
    let sideways = |_: &Heat, car: &Car| Some(car.body().spin.y.abs() * car.body().speed());
    let [half, whole] =
        alone("drifting = 0\ncornering", [0.4, 0.8], sideways).map(|all| percentile(all, 90));
    assert!((1.6..2.4).contains(&(whole / half)), "{half} and {whole}");
}

#[test]
fn braking_is_the_share_of_the_brakes_that_it_uses() {
    let pedal = |heat: &Heat, _: &Car| {
        Some(f32::from(heat.controls()[0].brake)).filter(|&brake| brake > 0.0)
    };
    let [gentle, hard] = alone("braking", [0.3, 0.9], pedal).map(mean);
    assert!(
        hard > 1.5 * gentle && seconds("braking = 0.3") > seconds("braking = 0.9"),
        "{gentle} and {hard}"
    );
}

#[test]
fn daring_is_the_share_of_top_speed_that_it_uses() {
    // A boost pad carries it faster for a while, since it only lifts.
    let share = |_: &Heat, car: &Car| Some(car.body().speed() / car.spec().body().top_speed);
    let [slow, quick] = alone(
        "drifting = 0\nleast_throttle = 0\ndaring",
        [0.4, 0.6],
        share,
    )
    .map(|all| percentile(all, 55));
    assert!(
        (slow - 0.4).abs() < 0.03 && (quick - 0.6).abs() < 0.03,
        "{slow} and {quick}"
    );
}

#[test]
fn drifting_is_the_share_of_corners_that_it_drifts() {
    let is_drifting =
        |_: &Heat, car: &Car| Some(f32::from(car.vehicle().state() == CarState::Drifting));
    let [never, always] = alone("drifting", [0.0, 1.0], is_drifting).map(mean);
    assert!(never == 0.0 && always > 0.1, "{never} and {always}");
}

#[test]
fn aggression_makes_it_defend_the_inside() {
    let [meek, bold] = [0, 1].map(|aggression| {
        let mut entry = entry(&format!("aggression = {aggression}\ndaring = 0.8"), 2);
        entry.drivers.push(rival("daring = 0.82").into());
        entry.garage = vec![load_car(&Memory::default(), "comet").unwrap()];
        mean(ticks_of(unboosted(&entry), |heat| {
            let (race, car) = (heat.race(), &heat.race().cars()[0]);
            let (distance, lead) = (
                car.place().distance,
                car.progress() - race.cars()[1].progress(),
            );
            let lane = heat.drivers()[0].lane(race, distance)?;
            (lead > 5.0).then(|| (lane - race.line().at(distance).offset).abs())
        }))
    });
    assert!(meek < 0.02 && bold > 0.1, "{meek} and {bold}");
    assert!(
        rival("aggression = 1").spec().clearance() < rival("aggression = 0").spec().clearance()
    );
}

#[test]
fn timing_is_the_most_by_which_its_presses_are_out() {
    let error = |heat: &Heat, _: &Car| {
        heat.race()
            .events()
            .iter()
            .find_map(|event| match event.kind {
                EventKind::Judged(verdict) => Some(verdict.error.abs()),
                _ => None,
            })
    };
    let [exact, loose] = alone("timing", [0.0, 0.2], error).map(most);
    assert!(
        exact < TICK && (0.15..0.21).contains(&loose),
        "{exact} and {loose}"
    );
    assert!(seconds("timing = 0.2") > seconds("timing = 0") + 0.5);
}

#[test]
fn patience_keeps_its_boosts_for_where_they_gain_most() {
    let gain = |heat: &Heat, _: &Car| {
        heat.race()
            .events()
            .iter()
            .find_map(|event| match event.kind {
                EventKind::Blip(_, seconds) => Some(seconds),
                _ => None,
            })
    };
    let [hasty, patient] = alone("patience", [0.0, 1.0], gain).map(mean);
    assert!(patient > 1.5 * hasty, "{hasty} and {patient}");
}

#[test]
fn mistakes_slow_it_in_corners() {
    let [none, some, all] = [0.0, 0.5, 1.0].map(|share| seconds(&format!("mistakes = {share}")));
    assert!(
        none + 0.3 < some && some + 0.3 < all,
        "{none}, {some} and {all}"
    );
}

#[test]
fn least_throttle_is_the_least_that_it_gives_unless_it_brakes() {
    let [low, high] = alone("least_throttle", [0.0, 0.5], throttle).map(|all| percentile(all, 1));
    assert!(low < 0.1 && (high - 0.5).abs() < 0.01, "{low} and {high}");
}

#[test]
fn most_throttle_is_the_most_that_it_gives() {
    let [low, high] = alone("most_throttle", [0.5, 1.0], throttle).map(most);
    assert!((low - 0.5).abs() < 0.01 && high == 1.0, "{low} and {high}");
}
