use super::{Drive, two_laps};
use std::collections::BTreeSet;
use switchback_content::party::{Award, Guest, Help, Night};
use switchback_content::rules::Logbook;
use switchback_content::{Entry, Files, Memory, Mode, Replay, load_car};
use switchback_sim::{Controls, Driver, EventKind, Heat, OneButton, Race, Tape, Thumb, Trap};

fn night(teams: &[u8], seed: u64) -> Night {
    let car = load_car(&Memory::default(), "comet").unwrap();
    Night::new(
        (0..)
            .zip(teams)
            .map(|(seat, &team)| Guest {
                seat,
                car: car.clone(),
                team,
            })
            .collect(),
        seed,
    )
}

/// Runs a race with a driver for each car, and checks that its replay's file verifies. `watch` sees each tick.
fn race(
    entry: &Entry,
    drivers: Vec<Box<dyn Driver>>,
    mut watch: impl FnMut(&Race),
) -> (Race, Vec<Logbook>) {
    let mut heat = Heat::new(entry.race().unwrap(), drivers);
    let (mut tape, mut logbooks) = (Tape::new(heat.race()), vec![Logbook::default(); entry.cars]);
    while !heat.race().is_over() {
        heat.step(&[]);
        tape.record(heat.race(), heat.controls());
        for (logbook, car) in logbooks.iter_mut().zip(heat.race().cars()) {
            logbook.tick(heat.race(), car);
        }
        watch(heat.race());
    }
    tape.finish(heat.race());
    let (files, path) = (Memory::default(), "party.replay".as_ref());
    files
        .write(path, &Replay::new(entry, tape).to_bytes(&files).unwrap())
        .unwrap();
    assert_eq!(Replay::read(&files, path).unwrap().verify(|_| {}), Ok(()));
    (heat.race().clone(), logbooks)
}

fn thumbs(count: u64) -> Vec<Box<dyn Driver>> {
    (0..count)
        .map(|seed| Box::new(Thumb::ace().with_error(0.0, 0.08, seed)) as _)
        .collect()
}

#[test]
fn lots_pick_the_first_grid_and_then_the_leader_starts_last() {
    let poles = BTreeSet::from_iter((0..24).map(|seed| night(&[0; 4], seed).grid()[0].seat));
    assert_eq!(poles.len(), 4);
    let mut night = night(&[1, 1, 1, 2], 3);
    let seats = |night: &Night| Vec::from_iter(night.grid().iter().map(|guest| guest.seat));
    let grid = seats(&night);
    let (race, logbooks) = race(
        &night.entry(&two_laps("meadow", Mode::Circuit), 0, false),
        thumbs(4),
        |_| {},
    );
    let car = |seat: usize| grid.iter().position(|&own| own == seat).unwrap();
    night.score(&race, (0..4).map(|seat| (car(seat), &logbooks[car(seat)])));
    let order = Vec::from_iter(race.standings().iter().map(|&car| grid[car]));
    assert!(
        night
            .table()
            .into_iter()
            .eq(order.iter().copied().zip([10, 8, 6, 5]))
    );
    for next in [&night, &night.rematch()] {
        assert!(seats(next).iter().eq(order.iter().rev()));
    }
    let lone = night.points(0, 3) as f32;
    assert!(
        night.teams().contains(&(2, lone)) && night.teams().contains(&(1, (29.0 - lone) / 3.0))
    );
    let awards = night.awards();
    assert_eq!(
        BTreeSet::from_iter(awards.iter().map(|own| own.0)).len(),
        4,
        "{awards:?}"
    );
    assert!(
        matches!(awards[0], (_, Award::Metronome, 25..=50)),
        "{awards:?}"
    );
}

#[test]
fn a_partys_shove_costs_speed_and_a_boost_and_spares_a_team_mate() {
    for (teams, expects_shoves) in [([0; 4], true), ([1; 4], false)] {
        let (mut before, mut losses): (Option<Race>, _) = (None, Vec::new());
        race(
            &night(&teams, 1).entry(&two_laps("dunes", Mode::Circuit), 0, false),
            thumbs(4),
            |race| {
                for event in race
                    .events()
                    .iter()
                    .filter(|event| matches!(event.kind, EventKind::Shoved(_)))
                {
                    let [old, new] =
                        [before.as_ref().unwrap(), race].map(|race| &race.cars()[event.car]);
                    losses.push((
                        1.0 - new.body().speed() / old.body().speed(),
                        old.meter().level() - new.meter().level(),
                    ));
                }
                before = Some(race.clone());
            },
        );
        assert_eq!(!losses.is_empty(), expects_shoves);
        assert!(
            losses.iter().all(|loss| loss.0 > 0.15)
                && losses.iter().any(|loss| loss.1 > 0.5) == expects_shoves,
            "{losses:?}"
        );
    }
}

#[test]
fn under_one_camera_stragglers_are_towed_and_it_gains_them_nothing() {
    let mut sprint = two_laps("meadow", Mode::Sprint);
    sprint.seed = 4;
    for usual in ["castle", "coaster", "canyon"]
        .map(|name| two_laps(name, Mode::Circuit))
        .into_iter()
        .chain([sprint])
    {
        let drivers = || -> Vec<Box<dyn Driver>> {
            vec![
                Box::new(OneButton::held()),
                Box::new(Thumb::ace()),
                Box::new(OneButton::new()),
            ]
        };
        let mut widest: f64 = 0.0;
        let (towed, _) = race(
            &night(&[0; 3], 1).entry(&usual, 0, true),
            drivers(),
            |race| {
                let front = race.cars()[1].progress();
                if front < race.finish_distance() - 100.0 {
                    widest = widest.max(front - race.cars()[0].progress());
                }
            },
        );
        let (held, alone) = (
            &towed.cars()[0],
            Drive::of(&usual.alone(), OneButton::held()).time(),
        );
        assert!(
            widest < 2.0 * Race::TOW_GAP && held.tow_penalty() > 1.0,
            "{}: {widest} m",
            usual.venue()
        );
        assert_eq!(
            (towed.standings(), held.rescues()),
            (&[1, 0, 2][..], 0),
            "{}",
            usual.venue()
        );
        assert!(
            (held.finish_time().unwrap() / alone - 1.0).abs() < 0.1,
            "{}: {:?} against {alone}",
            usual.venue(),
            held.finish_time()
        );
    }
}

/// Stands until it is out, and then slams each gate on the leader if it `is_keen`.
#[derive(Clone)]
struct Saboteur {
    is_keen: bool,
}

impl Driver for Saboteur {
    fn drive(&mut self, race: &Race, car: usize, _: Controls) -> Controls {
        let leader = &race.cars()[race.standings()[0]];
        let is_due = match race.trap(car) {
            Some(Trap::Drop(_)) => true,
            Some(Trap::Slam(gate)) => {
                ((gate - leader.progress()) as f32) < Trap::WARNING * leader.body().speed()
            }
            _ => false,
        };
        Controls::button(self.is_keen && is_due)
    }
}

#[test]
fn a_player_who_is_out_drops_gates_and_slams_them_on_the_rest() {
    let mut usual = two_laps("meadow", Mode::Survival);
    let [idle, keen] = [false, true].map(|is_keen| {
        let totals = (1..=3).map(|seed| {
            usual.seed = seed;
            let mut drivers = thumbs(2);
            drivers.push(Box::new(Saboteur { is_keen }));
            let (race, logbooks) = race(&night(&[0; 3], 1).entry(&usual, 0, true), drivers, |_| {});
            [
                logbooks[2].traps,
                race.cars().iter().map(|car| car.tally().hazard_hits).sum(),
            ]
        });
        totals.fold([0, 0], |sum, own| [sum[0] + own[0], sum[1] + own[1]])
    });
    assert!(
        idle[0] == 0 && keen[0] > 12 && keen[1] > idle[1] + 6,
        "{idle:?} {keen:?}"
    );
}

/// Someone with a handicap, whose button is down in some ticks of each cycle.
#[derive(Clone)]
struct Helped(Box<dyn Driver>, [i64; 2]);

impl Driver for Helped {
    fn drive(&mut self, race: &Race, car: usize, _: Controls) -> Controls {
        self.0.drive(
            race,
            car,
            Controls::button(race.ticks().rem_euclid(self.1[1]) < self.1[0]),
        )
    }
}

#[test]
fn each_handicap_is_quicker_than_the_last_and_drumming_does_a_child_no_harm() {
    let time = |help: Help, rhythm| -> f64 {
        let tracks = ["meadow", "coaster", "loop"].into_iter();
        tracks
            .map(|name| {
                Drive::of(
                    &two_laps(name, Mode::TimeTrial),
                    Helped(help.driver(1), rhythm),
                )
                .time()
            })
            .sum()
    };
    let [none, newcomer, child] = Help::ALL.map(|help| time(help, [1, 1]));
    assert!(
        newcomer < 0.97 * none && child < 0.97 * newcomer,
        "{none} {newcomer} {child}"
    );
    assert!(time(Help::Child, [20, 50]) < newcomer);

    let mut heat = Heat::new(
        two_laps("meadow", Mode::TimeTrial).race().unwrap(),
        vec![Help::Child.driver(1)],
    );
    (0..1200).for_each(|_| heat.step(&[Controls::button(false)]));
    assert!(
        heat.race().cars()[0].body().speed() < 0.1,
        "nobody is pressing"
    );
}
