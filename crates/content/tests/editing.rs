//! Editing: history, problems and their fixes, and that what passes can be raced and shared.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use switchback_content::{
    Disk, Entry, Mode, PaceLap, Skill, car_names, load_car, load_track, track_names,
};
use switchback_track::edit::{Draft, Edit, Flaw, Review, surprise};
use switchback_track::glam::DVec2;
use switchback_track::{Code, Layout, Point, StuntKind, Surface, Theme, Track};

/// The kind of an edit, a pick among the points, and two numbers from −1 to 1.
type Roll = (u8, usize, f64, f64);

fn rolls(most: usize) -> impl Strategy<Value = Vec<Roll>> {
    prop::collection::vec((0..22_u8, 0..1000_usize, -1.0..1.0, -1.0..1.0), 1..most)
}

fn edit(draft: &Draft, (kind, pick, a, b): Roll) -> Edit {
    let (layout, review) = (draft.layout(), draft.review());
    let (point, plan) = (pick % layout.points.len().max(1), DVec2::new(a, b));
    match kind {
        0 | 1 => Edit::Add((kind == 0).then_some(point), plan * 300.0),
        2 => Edit::Insert(a.abs() * review.road().map_or(0.0, |road| road.length())),
        3 | 4 => Edit::Move(point, plan * 150.0),
        5 => Edit::Delete(point),
        6 | 7 => Edit::Raise(point, (a * 30.0).round()),
        8 => Edit::Widen((b > 0.0).then_some(point), (a * 12.0).round()),
        9 => Edit::Bank(point, (a * 60.0).round()),
        10 => Edit::Turn(point, 40.0 * a),
        11 => Edit::Surface(point, Surface::ALL[pick % Surface::ALL.len()]),
        12 => Edit::Barriers(point, false),
        13 => Edit::Stunt(point, StuntKind::Jump),
        14 => Edit::Stunt(point, StuntKind::Loop),
        15 => Edit::Boost(point),
        16 => Edit::Start(point),
        17 => Edit::Close(!layout.closed),
        18 => Edit::Reverse,
        19 => Edit::Theme(Theme::ALL[pick % Theme::ALL.len()]),
        20 => Edit::Name(format!("\"Ünï\" <{pick}>\n\\ #")),
        _ => review
            .problems()
            .first()
            .map_or(Edit::Reverse, |&problem| Edit::Fix(problem)),
    }
}

fn edited(first: Layout, rolls: &[Roll]) -> Draft {
    let mut draft = Draft::new(first);
    for &roll in rolls {
        let before = draft.layout().clone();
        if draft.apply(&edit(&draft, roll)).is_err() {
            assert_eq!(*draft.layout(), before, "a refused edit changes nothing");
        }
    }
    draft
}

/// Taps Fix until there is nothing left to fix, or it has had enough.
fn mend(draft: &mut Draft) -> bool {
    for attempt in 0..20 {
        let problems = draft.review().problems();
        if let Some(&problem) = problems.get(attempt % problems.len().max(1)) {
            let _ = draft.apply(&Edit::Fix(problem));
        }
    }
    draft.review().passes()
}

fn ring(points: &[[f64; 3]]) -> Layout {
    Layout::closed(points.iter().map(|&[x, y, z]| Point::new(x, y, z)))
}

fn oval() -> Layout {
    ring(&[
        [0., 0., 0.],
        [200., 0., 0.],
        [400., 0., 0.],
        [470., 0., -90.],
        [400., 0., -180.],
        [200., 0., -180.],
        [0., 0., -180.],
        [-70., 0., -90.],
    ])
}

fn crash(track: &Track, car: &str) -> Option<f64> {
    let mut lap = PaceLap::new(track, &load_car(&Disk, car).unwrap()).unwrap();
    lap.run(usize::MAX);
    lap.crash()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_undone_give_back_the_first_track(seed in 0..40_u64, rolls in rolls(25)) {
        let first = if seed < 8 { Layout::closed([]) } else { surprise(seed) };
        let mut draft = edited(first.clone(), &rolls);
        let last = draft.layout().clone();
        while draft.can_undo() {
            draft.undo();
        }
        prop_assert_eq!(draft.layout(), &first);
        while draft.can_redo() {
            draft.redo();
        }
        prop_assert_eq!(draft.layout(), &last);
    }

    #[test]
    fn files_and_codes_give_back_exactly_what_was_edited(seed: u64, rolls in rolls(12)) {
        let draft = edited(surprise(seed), &rolls);
        prop_assert_eq!(&Layout::from_toml(draft.layout().to_toml().as_bytes()).unwrap(), draft.layout());
        if let Some(track) = draft.review().track() {
            let Ok(Code::Track(shared)) = Code::Track(track.clone()).to_string().parse() else {
                panic!("{}", track.to_toml());
            };
            for copy in [shared, Track::from_toml(track.to_toml().as_bytes()).unwrap()] {
                prop_assert!(copy == *track && copy.road() == track.road());
            }
        }
    }

    #[test]
    fn any_track_that_the_editor_passes_is_finished_by_a_rival(seed: u64, rolls in rolls(12), car in 0..5_usize, level in 0..4_usize) {
        let mut draft = edited(surprise(seed), &rolls);
        prop_assume!(mend(&mut draft));
        let mut entry = Entry::new(draft.review().track().unwrap().clone());
        (entry.mode, entry.laps) = (Mode::TimeTrial, 1);
        entry.garage = vec![load_car(&Disk, car_names()[car]).unwrap()];
        entry.drivers = Skill::levels().skip(level).take(1).collect();
        let mut heat = entry.heat().unwrap();
        while !heat.race().is_over() {
            heat.step(&[]);
        }
        prop_assert!(heat.race().cars()[0].finish_time().is_some(), "{}", entry.track.to_toml());
    }
}

#[test]
fn built_in_tracks_and_surprises_pass_and_are_lapped_with_no_rescue() {
    let built_in = track_names()
        .into_iter()
        .map(|name| load_track(&Disk, name).unwrap().layout().clone());
    for (index, layout) in built_in.chain((0..30).map(surprise)).enumerate() {
        let review = Review::new(layout);
        assert!(
            review.passes() && review.layout().closed,
            "{index}: {:?}",
            review.problems()
        );
        assert_eq!(
            crash(review.track().unwrap(), car_names()[index % 5]),
            None,
            "{index}"
        );
    }
}

#[test]
fn each_problem_shows_where_it_is_and_one_tap_fixes_it() {
    let moved = |point: usize, to: [f64; 3]| {
        let mut layout = oval();
        layout.points[point].position = to.into();
        layout
    };
    let mut overhang = moved(5, [200.0, 4.6, -9.0]);
    overhang.points.insert(5, Point::new(300.0, 3.0, -50.0));
    overhang.points.insert(7, Point::new(100.0, 3.0, -50.0));
    let mut leap = oval();
    leap.points[4].gap = true;
    let cases = [
        (Flaw::Tight, moved(3, [1000.0, 0.0, -90.0]), [1000.0, -90.0]),
        (Flaw::Steep, moved(3, [470.0, 50.0, -90.0]), [470.0, -90.0]),
        (Flaw::Low, overhang, [200.0, -9.0]),
        (Flaw::Crowded, moved(5, [200.0, 0.0, -3.0]), [200.0, 0.0]),
        (Flaw::Jump, leap, [400.0, -180.0]),
        (
            Flaw::Short,
            ring(&[[0., 0., 0.], [30., 0., 0.], [30., 0., 30.], [0., 0., 30.]]),
            [0.0, 0.0],
        ),
    ];
    for (flaw, layout, place) in cases {
        let mut draft = Draft::new(layout);
        let problem = *draft
            .review()
            .problems()
            .first()
            .unwrap_or_else(|| panic!("{flaw:?} is not found"));
        let away = DVec2::new(problem.position.x, problem.position.z).distance(place.into());
        assert!(problem.flaw == flaw && away < 70.0, "{flaw:?}: {problem:?}");
        draft.apply(&Edit::Fix(problem)).unwrap();
        assert!(
            draft.review().passes(),
            "{flaw:?}: {:?}",
            draft.review().problems()
        );
    }
}

#[test]
fn every_car_gets_through_a_new_jump_and_loop_either_way_round() {
    let mut draft = Draft::new(oval());
    draft.apply(&Edit::Stunt(5, StuntKind::Loop)).unwrap();
    let jump = draft
        .apply(&Edit::Stunt(1, StuntKind::Jump))
        .unwrap()
        .unwrap();
    draft
        .apply(&Edit::Move(jump, DVec2::new(10.0, 5.0)))
        .unwrap();
    assert_eq!(
        draft.review().handles().count(),
        8,
        "each is held by one point"
    );
    let forwards = draft.layout().clone();
    for _ in 0..2 {
        draft.apply(&Edit::Reverse).unwrap();
        let track = draft.review().track().unwrap();
        assert!(draft.review().passes() && track.road().stunts().len() == 2);
        car_names()
            .into_iter()
            .for_each(|car| assert_eq!(crash(track, car), None, "{car}"));
    }
    assert_eq!(*draft.layout(), forwards);
}

#[test]
fn a_crossing_becomes_a_bridge_and_a_point_put_on_it_does_not_pin_its_height() {
    let eight = [
        [-200., -90.],
        [-90., -70.],
        [90., 70.],
        [200., 90.],
        [200., -90.],
        [90., -70.],
        [-90., 70.],
        [-200., 90.],
    ];
    let mut draft = Draft::new(ring(&eight.map(|[x, z]| [x, 0.0, z])));
    let crossing = draft.review().track().unwrap().road().crossings()[0];
    assert!(crossing.clearance >= 5.0);
    let point = draft.apply(&Edit::Insert(crossing.over)).unwrap().unwrap();
    assert!(
        draft.layout().points[point].position.y == 0.0 && draft.review().position(point).y > 6.0
    );
}
