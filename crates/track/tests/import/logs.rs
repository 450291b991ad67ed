//! Sessions of many laps, with all that a receiver and a day at the track add to them.

use crate::{RING, assert_lap, degrees, gpx, import, ring};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::f64::consts::TAU;
use switchback_track::glam::DVec2;
use switchback_track::{Format, ImportNote, ImportOptions, Track};

/// A lap with a point every metre or so.
struct Circuit {
    points: Vec<DVec2>,
    metres: f64,
}

impl Circuit {
    /// A random circuit of 0.9 to 7 km, with straights and with corners of 14 m and more.
    fn new(random: &mut Pcg32) -> Self {
        let (count, size) = (
            random.random_range(7..16),
            random.random_range(180.0..900.0),
        );
        let corner = |index: u8| {
            let angle =
                TAU * (f64::from(index) + random.random_range(-0.25..0.25)) / f64::from(count);
            DVec2::from_angle(angle) * size * random.random_range(0.5..1.0)
        };
        let corners: Vec<DVec2> = (0..count).map(corner).collect();
        let mut outline = Vec::new();
        for index in 0..corners.len() {
            let [before, at, after] = [0, 1, 2].map(|by| corners[(index + by) % corners.len()]);
            let (inward, outward) = ((at - before).normalize(), (after - at).normalize());
            let turn = inward.angle_to(outward);
            let room = 0.45 * at.distance(before).min(at.distance(after));
            let cut = (random.random_range(14.0..90.0) * libm::tan(turn.abs() / 2.0)).min(room);
            let radius = cut / libm::tan(turn.abs() / 2.0);
            if radius < 14.0 {
                return Self::new(random);
            }
            let spoke = -inward.perp() * radius * turn.signum();
            let centre = at - inward * cut - spoke;
            outline.extend((0..=40).map(|step| {
                centre + DVec2::from_angle(turn * f64::from(step) / 40.0).rotate(spoke)
            }));
        }
        outline.push(outline[0]);
        let (mut points, mut metres) = (Vec::new(), 0.0);
        for pair in outline.windows(2) {
            let length = pair[0].distance(pair[1]);
            while (points.len() as f64) < metres + length {
                points.push(pair[0].lerp(pair[1], (points.len() as f64 - metres) / length));
            }
            metres += length;
        }
        Self { points, metres }
    }

    fn at(&self, metres: f64) -> DVec2 {
        let along = metres.rem_euclid(self.metres);
        let [from, to] =
            [0, 1].map(|next| self.points[(along as usize + next) % self.points.len()]);
        from.lerp(to, along.fract())
    }

    /// The m/s of a car with 1.2 g of grip, which brakes and accelerates at about 0.6 g.
    fn speed(&self, metres: f64) -> f64 {
        let limit = |by: i32| {
            let [a, b, c] = [-3.0, 0.0, 3.0].map(|near| self.at(metres + f64::from(by) + near));
            let curvature = (a + c - 2.0 * b).length() / 9.0;
            (12.0 / curvature.max(1e-4) + 12.0 * f64::from(by).abs()).sqrt()
        };
        (-200..=200).step_by(10).map(limit).fold(55.0, f64::min)
    }
}

fn gaussian(random: &mut Pcg32) -> DVec2 {
    let radius = (-2.0 * libm::log(1.0 - random.random::<f64>())).sqrt();
    DVec2::from_angle(random.random_range(0.0..TAU)) * radius
}

/// The fixes of a session, with `None` for a row that has none, and a description of it.
fn drive(circuit: &Circuit, random: &mut Pcg32) -> (Vec<Option<DVec2>>, String) {
    let (laps, rate) = (
        random.random_range(1..=20),
        [1.0, 2.0, 5.0, 10.0, 20.0, 25.0][random.random_range(0..6)],
    );
    let (jitter, wander) = (random.random_range(0.0..1.0), random.random_range(0.0..3.0));
    let drift = DVec2::from_angle(random.random_range(0.0..TAU)) * random.random_range(0.0..6.0);
    let (lap, start) = (circuit.metres, random.random_range(0.0..circuit.metres));
    let (pit_lap, pit_lane) = (random.random_range(1..=laps), (0.12 * lap).min(400.0));
    // The session leaves the pits, does its laps with a stop after one of them, and returns.
    let end = lap * f64::from(laps + 1);
    let pits = [0.0, lap * f64::from(pit_lap), end];
    let speeds: Vec<f64> = (0..=lap as u32 / 5)
        .map(|step| circuit.speed(start + f64::from(5 * step)))
        .collect();

    let (mut fixes, mut metres, mut error) = (Vec::new(), 0.0, DVec2::ZERO);
    let (mut standing, mut lost, mut has_stopped) = (20.0, 0.0, laps < 3);
    while metres < end {
        let from_pits = pits
            .iter()
            .filter(|&&pit| laps >= 3 || pit != pits[1])
            .map(|pit| (metres - pit).abs());
        let in_pits = (3.0 * (1.0 - from_pits.fold(f64::MAX, f64::min) / pit_lane)).clamp(0.0, 1.0);
        if !has_stopped && metres >= pits[1] {
            (standing, has_stopped) = (40.0, true);
        }
        let at = circuit.at(start + metres);
        error += (gaussian(random) * wander * (2.0_f64 / 60.0 / rate).sqrt()) - error / 60.0 / rate;
        let mut fix = at + at.normalize() * 25.0 * in_pits * in_pits * (3.0 - 2.0 * in_pits);
        fix += error + drift * metres / lap + gaussian(random) * jitter;
        if random.random_bool(1.0 / 300.0 / rate) {
            fix += gaussian(random) * 150.0;
        }
        if random.random_bool(1.0 / 200.0 / rate) {
            lost = random.random_range(0.5..3.0);
        }
        fixes.push((lost <= 0.0).then_some(fix));
        let speed = speeds[(metres % lap) as usize / 5].min(55.0 - 40.0 * in_pits);
        metres += if standing > 0.0 { 0.0 } else { speed / rate };
        (standing, lost) = (standing - 1.0 / rate, lost - 1.0 / rate);
    }
    (
        fixes,
        format!("{laps} laps of {lap:.0} m at {rate} Hz, with {jitter:.1} m of jitter"),
    )
}

/// A logger's export: a preamble, shuffled columns, and a row of units.
fn export(fixes: &[Option<DVec2>], random: &mut Pcg32) -> String {
    let mut columns = [
        ("Time", "s"),
        ("GPS Latitude", "deg"),
        ("GPS Longitude", "deg"),
        ("GPS Altitude", "m"),
        ("GPS LatAcc", "g"),
        ("Long", "g"),
        ("X", "g"),
        ("Y", "g"),
        ("RPM", "rpm"),
    ];
    columns.shuffle(random);
    let (delimiter, blank) = (
        [",", ";", "\t"][random.random_range(0..3)],
        ["", "0", "NaN"][random.random_range(0..3)],
    );
    let row = |cell: &dyn Fn(&str, &str) -> String| {
        columns.map(|(name, unit)| cell(name, unit)).join(delimiter) + "\r\n"
    };
    let mut text =
        "Format,Logger CSV File\nBeacon Markers,71.2,142.9,213.0\n\n".replace(',', delimiter);
    text += &row(&|name, _| format!("\"{name}\""));
    text += &row(&|_, unit| unit.to_owned());
    for (index, fix) in fixes.iter().enumerate() {
        let other = random.random_range(-1.5..1.5);
        text += &row(&|name, _| match (name, fix.map(degrees)) {
            ("GPS Latitude", Some(at)) => format!("{:.7}", at.y),
            ("GPS Longitude", Some(at)) => format!("{:.7}", at.x),
            ("GPS Latitude" | "GPS Longitude", None) => blank.to_owned(),
            ("GPS Altitude", _) => format!("{:.1}", 300.0 + other),
            ("Time" | "RPM", _) => index.to_string(),
            _ => format!("{other:.2}"),
        });
    }
    text
}

/// `LOG_SEEDS` sets how many sessions are tried.
#[test]
fn a_messy_log_of_a_known_lap_gives_its_length_back() {
    let count = std::env::var("LOG_SEEDS").map_or(60, |count| count.parse().unwrap());
    let (mut worst, mut failures) = (0.0_f64, Vec::new());
    for seed in 0..count {
        let random = &mut Pcg32::seed_from_u64(seed);
        let circuit = Circuit::new(random);
        let (fixes, about) = drive(&circuit, random);
        let text = export(&fixes, random);
        match Track::import(text.as_bytes(), Format::Csv, &ImportOptions::default()) {
            Ok(read) => {
                let road = read.track.road();
                let error = road.length() / circuit.metres - 1.0;
                worst = worst.max(error.abs());
                if error.abs() > 0.015 || !road.is_closed() || !road.crossings().is_empty() {
                    failures.push(format!("{seed}: {about}: {error:+.3}, {:?}", read.notes));
                }
            }
            Err(error) => failures.push(format!("{seed}: {about}: {error}")),
        }
    }
    println!(
        "{count} sessions: the worst length is {:.2}% out",
        100.0 * worst
    );
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn smoothing_does_not_shorten_a_lap_by_one_percent() {
    for seed in 0..24 {
        let random = &mut Pcg32::seed_from_u64(seed);
        let circuit = Circuit::new(random);
        let (rate, jitter) = (
            [1.0, 5.0, 25.0][seed as usize % 3],
            [0.0, 1.0][seed as usize % 2],
        );
        let next = |metres: &f64| Some(metres + circuit.speed(*metres) / rate);
        let along =
            std::iter::successors(Some(0.0), next).take_while(|&metres| metres < circuit.metres);
        let fixes =
            along.map(|metres| (circuit.at(metres) + gaussian(random) * jitter).extend(0.0));
        assert_lap(&import(gpx(fixes), Format::Gpx).track, circuit.metres, 0.01);
    }
}

#[test]
fn laps_are_averaged_and_what_is_left_out_is_counted() {
    // The laps run 4 m outside the ring and 4 m inside it by turns. One goes through a pit lane.
    let mut rows = vec![
        "lat,lon".to_owned(),
        "0,0".to_owned(),
        ",".to_owned() + ",7",
    ];
    for step in 0..1200_u32 {
        let wide = (0.1 * libm::sin(TAU * f64::from(step) / 400.0)).clamp(-0.01, 0.01);
        let pits = (0.02 * (20.0 - (f64::from(step) - 700.0).abs())).clamp(0.0, 0.06);
        let stray = if step == 333 { 0.5 } else { 0.0 };
        let at = ring((step % 200) as u8) * (1.0 + wide + pits + stray);
        let stood = (0..if step == 700 { 50 } else { 1 })
            .map(|turn| at + DVec2::from_angle(f64::from(turn * turn)) * 0.8);
        rows.extend(stood.map(degrees).map(|at| format!("{},{}", at.y, at.x)));
    }
    let read = import(rows.join("\n"), Format::Csv);
    assert_lap(&read.track, RING, 0.003);
    let [
        no_fix,
        strays,
        stops,
        ImportNote::KeptOneLap { laps, metres },
    ] = &read.notes[..]
    else {
        panic!("{:?}", read.notes);
    };
    assert_eq!(
        [no_fix, strays, stops],
        [
            &ImportNote::NoFix(2),
            &ImportNote::StrayPoints(1),
            &ImportNote::Stops(1)
        ]
    );
    assert!(
        *laps == 6 && (350.0..550.0).contains(metres),
        "{laps}, {metres}"
    );
}

#[test]
fn drift_a_lead_in_and_a_step_back_each_leave_one_lap() {
    let small = |step: i32| DVec2::from_angle(TAU * f64::from(step) / 50.0) * 150.0;
    let drifting = (0..200).map(|step| small(step) + DVec2::X * 0.2 * f64::from(step));
    let tangent = |step: i32| small(0) + DVec2::Y * 18.0 * f64::from(step);
    let led = (-7..0)
        .map(tangent)
        .chain((0..50).map(small))
        .chain((0..7).map(tangent));
    let back = (0..50).flat_map(|step| match step {
        20 => [0.0, -2.0, 0.5, -1.5]
            .map(|by| small(20) + small(20).perp() / 150.0 * by)
            .to_vec(),
        _ => vec![small(step)],
    });
    for line in [drifting.collect::<Vec<_>>(), led.collect(), back.collect()] {
        let metres: String = line
            .iter()
            .map(|at| format!("{:.2},{:.2}\n", at.x, at.y))
            .collect();
        assert_lap(&import(metres, Format::Csv).track, TAU * 150.0, 0.01);
        let recorded = gpx(line.iter().map(|at| at.extend(0.0)));
        assert_lap(&import(recorded, Format::Gpx).track, TAU * 150.0, 0.01);
    }
}

#[test]
fn switchbacks_up_a_hill_are_not_taken_for_laps() {
    let leg = |leg: u8| {
        let (north, way) = (
            16.0 * f64::from(leg),
            if leg.is_multiple_of(2) { 1.0 } else { -1.0 },
        );
        let straight = (-20..20).map(move |step| DVec2::new(way * 10.0 * f64::from(step), north));
        let turn = (0..4).map(move |step| {
            let spoke = DVec2::from_angle(TAU * f64::from(step - 2) / 8.0) * 8.0;
            DVec2::new(way * (200.0 + spoke.x), north + 8.0 + spoke.y)
        });
        straight.chain(turn)
    };
    let road = import(
        gpx((0..8).flat_map(leg).map(|at| at.extend(at.y))),
        Format::Gpx,
    )
    .track
    .road()
    .clone();
    assert!(
        !road.is_closed() && road.length() > 3200.0,
        "{}",
        road.length()
    );
}

#[test]
fn several_runs_along_a_road_give_one_open_road() {
    let runs = (0..3)
        .flat_map(|_| 0..=120)
        .map(|step| ring(step).extend(0.0));
    let read = import(gpx(runs), Format::Gpx);
    let road = read.track.road();
    assert!(!road.is_closed() && (road.length() / RING - 0.6).abs() < 0.003);
    assert_eq!(read.notes, [ImportNote::KeptOneRun]);
}

#[test]
fn a_kart_track_is_made_narrower_rather_than_shorter() {
    // Four straights of 60 m, joined by three hairpins of radius 8 m and one wide turn.
    let (mut fixes, mut place, mut heading) = (Vec::new(), DVec2::ZERO, 0.0);
    for radius in [8.0, -8.0, 8.0, 24.0] {
        let turn = TAU / 24.0 * f64::signum(radius);
        let steps = [(5.0, 0.0); 12]
            .into_iter()
            .chain([(radius * turn, turn); 12]);
        for (metres, turn) in steps {
            fixes.push(place.extend(0.0));
            place += DVec2::from_angle(heading + turn / 2.0) * metres;
            heading += turn;
        }
    }
    let (read, lap) = (import(gpx(fixes), Format::Gpx), 240.0 + TAU * 24.0);
    assert_lap(&read.track, lap, 0.015);
    assert!(
        matches!(read.notes[0], ImportNote::Narrowed(_)),
        "{:?}",
        read.notes
    );
}
