//! Editing: history, problems and their fixes, and that what passes can be raced and shared.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use switchback_content::{
    Disk, Entry, Mode, PaceLap, Skill, car_names, load_car, load_track, track_names,
};
use switchback_track::edit::{
    Brush, Clip, Draft, Edit, Flaw, ForkStyle, Reshape, Review, surprise,
};
use switchback_track::glam::{DVec2, DVec3, Vec3Swizzles};
use switchback_track::{
    Code, Edge, HazardKind, HazardSpec, Layout, Part, Point, Prop, PropKind, Side, StuntKind,
    Surface, Theme, TimeOfDay, Track, Weather,
};

/// The kind of an edit, a pick among the points, and two numbers from −1 to 1.
type Roll = (u8, usize, f64, f64);

const KINDS: u8 = 44;

fn rolls(most: usize) -> impl Strategy<Value = Vec<Roll>> {
    prop::collection::vec((0..KINDS, 0..1000_usize, -1.0..1.0, -1.0..1.0), 1..most)
}

/// The item that a number from −1 to 1 picks.
fn one_of<T: Clone>(items: &[T], roll: f64) -> T {
    items[(roll.abs() * 1000.0) as usize % items.len()].clone()
}

fn edit(draft: &Draft, (kind, pick, a, b): Roll) -> Edit {
    let (layout, review) = (draft.layout(), draft.review());
    let (point, plan) = (pick % layout.points.len().max(1), DVec2::new(a, b));
    let stretch = point..=(point + 1 + pick % 3).min(layout.points.len().saturating_sub(1));
    let on_road = review
        .road()
        .and_then(|road| review.on_road(a.abs() * road.length()));
    let side_point = pick
        % layout
            .side_roads
            .first()
            .map_or(1, |side| side.points.len());
    let on_side_road = |edit: Edit| Edit::OnSideRoad(0, Box::new(edit));
    let stunt = review
        .handles()
        .find(|&point| review.group(point).is_some());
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
        12 => Edit::Edge(
            point,
            [None, Some(Side::of(a as f32))][pick % 2],
            one_of(Edge::ALL, b),
        ),
        13 => Edit::Stunt(point, StuntKind::Jump),
        14 => Edit::Stunt(point, StuntKind::Loop),
        15 => Edit::Boost(point),
        16 => Edit::Start(point),
        17 => Edit::Close(!layout.closed),
        18 => Edit::Reverse,
        19 => Edit::Theme(Theme::ALL[pick % Theme::ALL.len()]),
        20 => Edit::Name(format!("\"Ünï\" <{pick}>\n\\ #")),
        21 => Edit::Stunt(point, StuntKind::Corkscrew),
        22 => Edit::Stunt(point, StuntKind::WallRide),
        23 => Edit::Resize(stunt.unwrap_or(point), (30.0 + 22.0 * a).round()),
        24 => Edit::Tunnel(point, b > -0.5),
        25 => Edit::Stretch(
            stretch,
            one_of(
                &[
                    Reshape::Mirror,
                    Reshape::Turn(30.0 * a),
                    Reshape::Move(DVec3::new(60.0 * a, 4.0, 40.0 * b)),
                ],
                b,
            ),
        ),
        26 => Clip::of(review, &stretch).map_or(Edit::Reverse, |clip| {
            Edit::Paste(pick / 7 % layout.points.len(), clip)
        }),
        27 => Edit::Fork(point, one_of(ForkStyle::ALL, a)),
        28 => on_side_road(Edit::Move(side_point, plan * 30.0)),
        29 => on_side_road(one_of(
            &[
                Edit::Raise(side_point, (6.0 * a).round()),
                Edit::Widen(None, (4.0 * a).round()),
                Edit::Delete(side_point),
                Edit::Stunt(side_point, StuntKind::Jump),
                Edit::Tunnel(side_point, true),
                Edit::Edge(side_point, None, one_of(Edge::ALL, a)),
            ],
            b,
        )),
        30 | 31 => Edit::AddHazard(HazardSpec::new(
            one_of(HazardKind::ALL, b),
            on_road.unwrap_or_default(),
        )),
        32 => {
            let mut hazard =
                HazardSpec::new(one_of(HazardKind::ALL, b), on_road.unwrap_or_default());
            (hazard.period, hazard.phase) = (7.0 + 5.0 * b, 3.0 * a);
            Edit::SetHazard(pick % 2, hazard)
        }
        33 => Edit::MoveHazard(pick % 2, plan * 90.0),
        34 | 35 => {
            let mut prop = Prop::new(
                one_of(
                    &Vec::from_iter(
                        PropKind::ALL
                            .iter()
                            .copied()
                            .filter(|&kind| kind != PropKind::Model),
                    ),
                    a,
                ),
                plan * 300.0,
            );
            (prop.turn, prop.scale, prop.text) = (400.0 * a, 1.5 + b, format!("<\"{pick}\" é>"));
            if kind == 34 {
                Edit::AddProp(prop)
            } else {
                Edit::SetProp(pick % 9, prop)
            }
        }
        36 => Edit::Remove(one_of(
            &[
                Part::SideRoad(0),
                Part::Hazard(0),
                Part::Prop(0),
                Part::Hill(0),
            ],
            a,
        )),
        37 | 38 => {
            let brushes = [
                Brush::Raise(30.0),
                Brush::Raise(-20.0),
                Brush::Scatter(PropKind::Tree),
                Brush::Erase,
                Brush::Level,
            ];
            Edit::Paint(
                one_of(&brushes, b),
                70.0,
                vec![on_road.unwrap_or_default().xz(), plan * 300.0],
            )
        }
        39 => Edit::Weather(one_of(Weather::ALL, a)),
        40 => Edit::Time(one_of(TimeOfDay::ALL, a)),
        41 => Edit::Author(format!("Zoë <{pick}>")),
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

/// The hash of a lap of a track by one driver, who must finish it.
fn lap_hash(track: &Track, driver: &str, car: &str) -> u64 {
    let mut entry = Entry::new(track.clone());
    (entry.mode, entry.laps) = (Mode::TimeTrial, 1);
    entry.garage = vec![load_car(&Disk, car).unwrap()];
    entry.drivers = vec![driver.parse().unwrap()];
    let mut heat = entry.heat().unwrap();
    while !heat.race().is_over() {
        heat.step(&[]);
    }
    assert!(
        heat.race().cars()[0].finish_time().is_some(),
        "{driver} in {car}: {}",
        track.to_toml()
    );
    heat.race().hash()
}

/// Checks that each problem is marked on a road, or on the thing that it names.
fn assert_marked_in_place(review: &Review) {
    assert!(!review.problems().is_empty() || review.road().is_none());
    for problem in review.problems() {
        let (layout, main) = (review.layout(), review.road().unwrap());
        let stations = |road: &switchback_track::Road| {
            Vec::from_iter(
                road.walk(1)
                    .map(|(_, station)| road.origin() + station.position.as_dvec3()),
            )
        };
        let places = match problem.part {
            Some(Part::Hazard(index)) => vec![layout.hazards[index].position],
            Some(Part::SideRoad(index) | Part::SidePoint(index, _)) => {
                let own = review
                    .side(index)
                    .and_then(Review::road)
                    .map(|road| stations(road));
                let points = layout.side_roads[index]
                    .points
                    .iter()
                    .map(|point| point.position);
                own.into_iter()
                    .flatten()
                    .chain(points)
                    .chain(stations(main))
                    .collect()
            }
            _ => (0..=20)
                .filter_map(|step| {
                    review.on_road(
                        problem.span[0]
                            + (problem.span[1] - problem.span[0]) * f64::from(step) / 20.0,
                    )
                })
                .collect(),
        };
        let is_there = places
            .iter()
            .any(|place| place.xz().distance(problem.position.xz()) < 30.0);
        assert!(is_there, "{problem:?}: {}", layout.to_toml());
    }
}

/// Edits a track, and returns whether it still passes.
fn check_edited(first: &Layout, rolls: &[Roll], car: &str) -> bool {
    let mut draft = edited(first.clone(), rolls);
    let review = draft.review().clone();
    match review.track().filter(|_| review.passes()) {
        Some(track) => {
            let Ok(Code::Track(shared)) = Code::Track(track.clone()).to_string().parse() else {
                panic!("{}", track.to_toml());
            };
            lap_hash(track, "hold", car);
            assert_eq!(
                lap_hash(track, "expert", car),
                lap_hash(&shared, "expert", car)
            );
        }
        None => assert_marked_in_place(&review),
    }
    while draft.can_undo() {
        draft.undo();
    }
    assert_eq!(draft.layout(), first);
    review.passes()
}

#[test]
fn five_hundred_edited_tracks_are_each_raced_or_marked_and_then_undone() {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(18),
        ..ProptestConfig::default()
    };
    let mut runner = TestRunner::new(config);
    let cases = Vec::from_iter((0..500).map(|_| rolls(7).new_tree(&mut runner).unwrap().current()));
    assert!((0..KINDS).all(|kind| cases.iter().flatten().any(|roll| roll.0 == kind)));
    let built_in = track_names()
        .into_iter()
        .map(|name| load_track(&Disk, name).unwrap().layout().clone());
    let starts = Vec::from_iter(built_in.chain((100..125).map(surprise)));
    let half = |first: usize| {
        let passes = |&index: &usize| {
            check_edited(
                &starts[index % starts.len()],
                &cases[index],
                car_names()[index % 5],
            )
        };
        (first..cases.len()).step_by(2).filter(passes).count()
    };
    let passed = std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        half(0) + odd.join().unwrap()
    });
    println!("{passed} of {} pass", cases.len());
    assert!(
        (100..400).contains(&passed),
        "{passed} pass, so one of the two outcomes is hardly tried"
    );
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
    let Ok(Some(Part::Point(jump))) = draft.apply(&Edit::Stunt(1, StuntKind::Jump)) else {
        panic!("there is room for a jump")
    };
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
    let Ok(Some(Part::Point(point))) = draft.apply(&Edit::Insert(crossing.over)) else {
        panic!("a point can be put on a bridge")
    };
    assert!(
        draft.layout().points[point].position.y == 0.0 && draft.review().position(point).y > 6.0
    );
}
