//! A hazard can be missed, and costs little when it is not.

use super::{alone, finish, track, tracks, trial};
use switchback_content::car_names;
use switchback_sim::{Branch, OneButton, Thumb};
use switchback_track::{HazardKind, HazardSpec, Track};

#[test]
fn every_car_passes_every_hazard_untouched_with_the_button_alone() {
    let mut hits = Vec::new();
    for (name, track) in tracks().filter(|(_, track)| !track.layout().hazards.is_empty()) {
        let sides = (0..track.road().forks().len()).map(Branch::Side);
        for branch in sides.chain([Branch::Main]) {
            for car in car_names() {
                let mut heat = alone(&trial(&track, car), Thumb::ace().with_branch(branch));
                let racer = &finish(&mut heat).cars()[0];
                assert!(racer.asked().one_button && racer.finish_time().is_some());
                if racer.tally().hazard_hits > 0 {
                    hits.push(format!("{car} on {name}, {branch:?}"));
                }
            }
        }
    }
    assert_eq!(hits, [""; 0]);
}

#[test]
fn a_hit_costs_a_second_or_two_and_no_rescue() {
    let plain = track("bowl-classic");
    let lap = |track: &Track| {
        let mut entry = trial(track, "comet");
        entry.laps = 1;
        let mut heat = alone(&entry, OneButton::held());
        let car = &finish(&mut heat).cars()[0];
        assert_eq!(car.rescues(), 0);
        (car.tally().hazard_hits, car.finish_time().unwrap())
    };
    let clean = lap(&plain).1;
    for &kind in HazardKind::ALL.iter().filter(|kind| kind.is_moving()) {
        let laps = (0..15).map(|step| {
            let mut hazard = HazardSpec::new(kind, [70.0, 2.3, -140.0].into());
            hazard.phase = 0.2 * f64::from(step);
            let mut layout = plain.layout().clone();
            layout.hazards.push(hazard);
            lap(&Track::new(layout).unwrap())
        });
        let (hit, missed): (Vec<_>, Vec<_>) = laps.partition(|lap| lap.0 > 0);
        assert!(
            !hit.is_empty() && missed.len() > hit.len(),
            "{kind:?}: {hit:?}"
        );
        assert!(
            hit.iter().all(|lap| (0.7..2.6).contains(&(lap.1 - clean))),
            "{kind:?}: {hit:?} against {clean}"
        );
        assert!(
            missed.iter().all(|lap| (lap.1 - clean).abs() < 0.2),
            "{kind:?}: {missed:?} against {clean}"
        );
    }
}
