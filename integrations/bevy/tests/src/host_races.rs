//! Whole races in a host's physics, against the same races on ours.

use crate::rig::{HOSTS, Physics, Rig, oval, rival};
use bevy::prelude::*;
use bevy_switchback::content::{Memory, Skill, load_track, track_names};
use bevy_switchback::prelude::*;
use bevy_switchback::track::Edge;

const RIVALS: usize = 8;

/// Races the quickest built-in rivals, once for each rival in `poles`, who starts first. Returns each rival's total
/// time, and the rescues of them all.
fn race_rivals(
    physics: Physics,
    poles: &[usize],
    road: impl Fn(&mut Rig) -> Entity,
) -> ([f64; RIVALS], u32) {
    let (mut times, mut rescues) = ([0.0; RIVALS], 0);
    for pole in poles {
        let mut rig = Rig::new(physics);
        let (race, car) = (road(&mut rig), Car(rig.server().built_in_car("comet")));
        rig.insert(race, Race::laps(3));
        let grid = (0..RIVALS).map(|slot| (pole + slot) % RIVALS);
        for rival in grid.clone() {
            let rival = rig.server().add(RivalAsset(Skill::named(rival).into()));
            rig.spawn((car.clone(), Driver::Rival(rival), InRace(race)));
        }
        for (rival, car) in grid.zip(rig.finish_race(race).cars()) {
            times[rival] += car.finish_time().expect("every rival finishes");
            rescues += car.rescues();
        }
    }
    (times, rescues)
}

/// Prints how each host compares with our physics, and returns its rescues and the greatest difference in any
/// one rival's time, as a fraction.
fn compare(name: &str, poles: &[usize], road: impl Fn(&mut Rig) -> Entity) -> [(u32, f64); 2] {
    let (ours, our_rescues) = race_rivals(Physics::Ours, poles, &road);
    HOSTS.map(|physics| {
        let (times, rescues) = race_rivals(physics, poles, &road);
        let differences = times.iter().zip(&ours).map(|(time, ours)| (time / ours - 1.0).abs());
        let worst = differences.fold(0.0, f64::max);
        let field = times.iter().sum::<f64>() / ours.iter().sum::<f64>() - 1.0;
        println!("{name} in {physics:?}: {rescues} rescues to our {our_rescues}; the field {:+.2}%, the worst rival {:.2}%", 100.0 * field, 100.0 * worst);
        (rescues, worst)
    })
}

/// The smallest change to a race changes who passes whom: up to 0.05% more drag moves some rival's time by up to 4.5% on our own
/// physics. So each rival's time is summed over three grids.
const POLES: &[usize] = &[0, 3, 6];

fn island(name: &str) -> impl Fn(&mut Rig) -> Entity {
    move |rig| {
        let road = Road(rig.server().built_in_track(name));
        rig.spawn((road, RoadStyle::Island))
    }
}

#[test]
fn eight_rivals_finish_three_laps_with_no_rescue_and_within_5_percent_of_their_times_on_ours() {
    // A plain lap, one with a bridge and hazards, and one with a vertical loop.
    for name in ["meadow", "eight", "loop"] {
        for (rescues, worst) in compare(name, POLES, island(name)) {
            assert!(rescues == 0 && worst < 0.05, "{name}");
        }
    }
}

#[test]
fn so_they_do_when_the_only_ground_is_the_user_s_own_triangles() {
    // These have no fork. As triangles, the barrier at a fork's nose is solid, and a rival now and then hits it.
    for name in ["meadow-classic", "eight-classic", "dunes-classic"] {
        let track = load_track(&Memory::default(), name).unwrap();
        let guide = |rig: &mut Rig| {
            if rig.physics != Physics::Ours {
                rig.add_mesh(
                    &track.road().collision_mesh(),
                    track.road().origin().as_vec3().to_bevy(),
                );
            }
            let road = rig.road(track.clone());
            rig.spawn((road, RoadStyle::Guide))
        };
        for (rescues, worst) in compare(&format!("the triangles of {name}"), POLES, guide) {
            assert!(rescues == 0 && worst < 0.05, "{name}");
        }
    }
}

#[test]
#[ignore = "it takes minutes"]
fn no_rival_is_rescued_on_any_built_in_track() {
    let races = track_names()
        .into_iter()
        .flat_map(|name| compare(name, &[0], island(name)));
    assert_eq!(races.map(|(rescues, _)| rescues).sum::<u32>(), 0);
}

#[test]
fn rivals_finish_a_road_that_builds_itself() {
    let sprint = |rig: &mut Rig| {
        let road = RoadStreamer::new(rig.server().built_in_pieces(), 1, Goal::Sprint(2500.0));
        rig.spawn(road)
    };
    for (rescues, worst) in compare("a Sprint", POLES, sprint) {
        assert!(rescues == 0 && worst < 0.05);
    }
}

#[test]
fn a_guide_leads_rivals_over_the_user_s_own_ground() {
    let mut layout = oval().layout().clone();
    for point in &mut layout.points {
        point.edges = [Edge::Verge; 2];
    }
    for physics in HOSTS {
        let mut rig = Rig::new(physics);
        rig.add_floor(-0.5);
        let (road, car) = (
            rig.road(Track::new(layout.clone()).unwrap()),
            rig.default_car(),
        );
        let race = rig.spawn((road, RoadStyle::Guide, Race::laps(2)));
        let cars = [1, 2].map(|seed| rig.spawn((car.clone(), rival(seed), InRace(race))));
        assert!(
            rig.finish_race(race)
                .cars()
                .iter()
                .all(|car| car.finish_time().is_some() && car.rescues() == 0)
        );
        assert!(
            (rig.get::<Transform>(cars[0]).translation.y + 0.5).abs() < 0.1,
            "{physics:?}"
        );
    }
}

#[test]
fn cars_bump_each_other_but_not_just_after_a_rescue() {
    for (physics, is_ghost) in HOSTS
        .into_iter()
        .flat_map(|physics| [(physics, false), (physics, true)])
    {
        let mut rig = Rig::new(physics);
        let (road, car) = (rig.road(oval()), rig.default_car());
        let race = rig.spawn((road, Race::laps(1)));
        let [ahead, behind] = [(); 2].map(|()| rig.spawn((car.clone(), InRace(race))));
        rig.wait_for_component::<RaceState>(race);
        rig.run(3.1);
        rig.insert(
            ahead,
            CarControls(Controls::default().with_rescue(is_ghost)),
        );
        rig.run(1.25);
        let parked = *rig.get::<Transform>(ahead);
        rig.insert(
            behind,
            (
                parked.with_translation(parked * (Vec3::NEG_Z * 5.0)),
                CarControls(Controls::new(1.0, 0.0, 0.0)),
            ),
        );
        rig.run(1.2);
        let pushed = rig
            .get::<Transform>(ahead)
            .translation
            .distance(parked.translation);
        let has_bumped = rig.events().iter().any(|event| {
            matches!(
                event,
                RaceEvent::Car {
                    kind: EventKind::Bump(_),
                    ..
                }
            )
        });
        assert_eq!(
            (pushed > 0.3, has_bumped),
            (!is_ghost, !is_ghost),
            "{physics:?}"
        );
    }
}
