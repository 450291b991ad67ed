//! A stunt is placed only where it fits, and Fix keeps what the maker meant.

use switchback_content::{Disk, PaceLap, all_track_names, load_car, load_track};
use switchback_track::edit::{Draft, Edit, Flaw, Refusal};
use switchback_track::glam::{DVec2, Vec3Swizzles};
use switchback_track::{Layout, Point, StuntKind, Surface};

fn built_in(name: &str) -> Draft {
    Draft::new(load_track(&Disk, name).unwrap().layout().clone())
}

/// A fresh draft of each built-in track, once for every `step`th of its points that is plain road.
fn plain_points(step: usize) -> Vec<(&'static str, Draft, usize)> {
    let mut cases = Vec::new();
    for name in all_track_names() {
        let review = built_in(name).review().clone();
        let plain = review
            .handles()
            .filter(|&point| review.group(point).is_none());
        cases.extend(
            plain
                .step_by(step)
                .map(|point| (name, Draft::new(review.layout().clone()), point)),
        );
    }
    cases
}

/// How many jumps and how many loops there are.
fn stunts(draft: &Draft) -> [usize; 2] {
    let review = draft.review();
    [StuntKind::Jump, StuntKind::Loop].map(|kind| {
        let groups = review.handles().filter_map(|point| review.group(point));
        groups.filter(|group| group.kind == kind).count()
    })
}

/// Presses Fix on each problem in turn, and checks that no press loses a stunt.
fn fix_all(draft: &mut Draft) {
    for attempt in 0..6 {
        let problems = draft.review().problems();
        let Some(&problem) = problems.get(attempt % problems.len().max(1)) else {
            return;
        };
        let (layout, [jumps, loops]) = (draft.layout().clone(), stunts(draft));
        match draft.apply(&Edit::Fix(problem)) {
            Ok(_) => assert!(
                stunts(draft)[0] >= jumps && stunts(draft)[1] >= loops,
                "{problem:?}"
            ),
            Err(refusal) => assert_eq!((refusal, draft.layout()), (Refusal::NoFix, &layout)),
        }
    }
}

fn long_oval() -> Layout {
    let plan = [
        (0, 0),
        (100, 0),
        (200, 0),
        (300, 0),
        (400, 0),
        (500, 0),
        (600, 0),
        (670, -90),
        (600, -180),
        (300, -180),
        (0, -180),
        (-70, -90),
    ];
    Layout::closed(plan.map(|(x, z)| Point::new(x.into(), 0.0, z.into())))
}

#[test]
fn a_new_stunt_gives_no_problem_and_can_be_driven_or_else_is_refused() {
    let car = load_car(&Disk, "comet").unwrap();
    let (mut placed, mut refused) = ([0; 2], 0);
    for (name, mut draft, point) in plain_points(3) {
        for (index, kind) in [StuntKind::Jump, StuntKind::Loop].into_iter().enumerate() {
            let (layout, mut expected) = (draft.layout().clone(), stunts(&draft));
            let case = format!("a {kind:?} at point {point} of {name}");
            if let Err(refusal) = draft.apply(&Edit::Stunt(point, kind)) {
                assert_eq!(
                    (refusal, draft.layout()),
                    (Refusal::NoRoomForStunt, &layout),
                    "{case}"
                );
                refused += 1;
                continue;
            }
            expected[index] += 1;
            assert!(
                draft.review().passes() && stunts(&draft) == expected,
                "{case}"
            );
            let mut lap = PaceLap::new(draft.review().track().unwrap(), &car).unwrap();
            lap.run(usize::MAX);
            assert_eq!(lap.crash(), None, "{case}");
            placed[index] += 1;
            draft.undo();
        }
    }
    println!("placed {placed:?}, refused {refused}");
    assert!(
        placed[0] > 20 && placed[1] > 20 && refused > 0,
        "{placed:?}, {refused}"
    );
}

#[test]
fn a_loop_in_meadow_has_nothing_to_fix_and_outlasts_being_knocked_askew() {
    let mut placed = 0;
    for point in 0..built_in("meadow").layout().points.len() {
        let mut draft = built_in("meadow");
        let Ok(Some(switchback_track::Part::Point(handle))) =
            draft.apply(&Edit::Stunt(point, StuntKind::Loop))
        else {
            continue;
        };
        assert!(draft.review().passes(), "{point}");
        draft.apply(&Edit::Turn(handle, 70.0)).unwrap();
        assert!(!draft.review().passes(), "{point}");
        fix_all(&mut draft);
        assert!(
            draft.review().passes() && stunts(&draft) == [0, 1],
            "{point}"
        );
        placed += 1;
    }
    assert!(placed > 0);
}

#[test]
fn fix_never_takes_away_a_built_in_stunt_that_was_moved() {
    let (mut broken, mut unmended) = (0, 0);
    for name in all_track_names() {
        let review = built_in(name).review().clone();
        for handle in review
            .handles()
            .filter(|&point| review.group(point).is_some())
        {
            let edits = [
                Edit::Turn(handle, 60.0),
                Edit::Raise(handle, 25.0),
                Edit::Bank(handle, 55.0),
                Edit::Move(handle, DVec2::new(70.0, 70.0)),
            ];
            for edit in edits {
                let mut draft = built_in(name);
                draft.apply(&edit).unwrap();
                broken += usize::from(!draft.review().passes());
                fix_all(&mut draft);
                unmended += usize::from(!draft.review().passes());
            }
        }
    }
    println!("{unmended} of {broken} were not mended");
    assert!(
        broken > 10 && 4 * unmended < broken,
        "{unmended} of {broken}"
    );
}

#[test]
fn a_steep_bank_on_a_hill_is_eased_and_nothing_else_changes() {
    // A bank beside a fork is a problem for its side road too, which takes a second fix.
    let lone = plain_points(2)
        .into_iter()
        .filter(|case| case.1.layout().side_roads.is_empty());
    for (name, mut draft, point) in lone {
        let case = format!("point {point} of {name}");
        draft.apply(&Edit::Bank(point, 120.0)).unwrap();
        let mut expected = draft.layout().clone();
        let mut problems = draft.review().problems().iter();
        let problem = *problems
            .find(|problem| problem.flaw == Flaw::Steep)
            .expect(&case);
        let fixed = draft.apply(&Edit::Fix(problem));
        assert!(
            fixed.is_ok() && draft.review().passes(),
            "{case}: {problem:?}"
        );
        let bank = draft.layout().points[point].bank;
        assert!(bank > 0.0 && bank < 46.0, "{case}: {bank}");
        for (wanted, point) in expected.points.iter_mut().zip(&draft.layout().points) {
            assert!(point.bank.abs() <= wanted.bank.abs(), "{case}");
            wanted.bank = point.bank;
        }
        assert_eq!(*draft.layout(), expected, "{case}");
    }
}

#[test]
fn a_steep_hill_is_mended_and_keeps_its_summit() {
    let (mut cases, mut mended) = (0, 0);
    for (name, mut draft, point) in plain_points(3) {
        let case = format!("point {point} of {name}");
        draft.apply(&Edit::Raise(point, 25.0)).unwrap();
        let summit = draft.layout().points[point];
        cases += usize::from(!draft.review().passes());
        let was_steep = !draft.review().passes();
        fix_all(&mut draft);
        mended += usize::from(was_steep && draft.review().passes());
        let is_summit = |other: &Point| {
            other.position.xz().distance(summit.position.xz()) < 50.0
                && other.position.y >= summit.position.y - 1.0
        };
        assert!(draft.layout().points.iter().any(is_summit), "{case}");
    }
    println!("{mended} of {cases} hills were mended");
    assert!(
        cases > 50 && 20 * mended >= 19 * cases,
        "{mended} of {cases}"
    );
}

#[test]
fn a_climb_is_spread_over_no_more_road_than_it_needs() {
    for rise in [40.0, -40.0] {
        let mut draft = Draft::new(long_oval());
        draft.apply(&Edit::Raise(3, rise)).unwrap();
        draft
            .apply(&Edit::Fix(draft.review().problems()[0]))
            .unwrap();
        assert!(draft.review().passes());
        // At up to 20°, 40 m of height takes more than 100 m of road, and much less than 300.
        let heights: Vec<f64> = draft
            .layout()
            .points
            .iter()
            .map(|point| point.position.y / rise)
            .collect();
        assert!(
            heights[3] == 1.0 && heights[2] > 0.0 && heights[2] == heights[4],
            "{heights:?}"
        );
        assert!(
            heights[0] == 0.0 && heights[6..].iter().all(|&height| height == 0.0),
            "{heights:?}"
        );
    }
}

#[test]
fn a_loop_that_is_short_of_a_run_up_gets_one() {
    for closed in [true, false] {
        let mut draft = Draft::new(long_oval());
        draft.apply(&Edit::Stunt(2, StuntKind::Loop)).unwrap();
        let mut layout = draft.layout().clone();
        layout.closed = closed;
        for point in &mut layout.points[..4] {
            point.surface = Surface::Grass;
        }
        let mut draft = Draft::new(layout);
        let problem = draft.review().problems()[0];
        assert_eq!(problem.flaw, Flaw::RunUp);
        draft.apply(&Edit::Fix(problem)).unwrap();
        assert!(
            draft.review().passes() && stunts(&draft) == [0, 1],
            "{closed}"
        );
    }
}

#[test]
fn a_rival_crashing_at_a_stunt_does_not_cost_the_stunt() {
    for kind in [StuntKind::Jump, StuntKind::Loop] {
        let mut draft = Draft::new(long_oval());
        draft.apply(&Edit::Stunt(3, kind)).unwrap();
        let expected = stunts(&draft);
        for _ in 0..3 {
            let start = draft.review().road().unwrap().stunts()[0].start;
            let trap = draft.review().trap(start).unwrap();
            draft.apply(&Edit::Fix(trap)).unwrap();
            assert!(draft.review().passes() && stunts(&draft) == expected);
        }
    }
}

#[test]
fn a_jump_that_fits_nowhere_is_kept_and_the_fix_is_refused() {
    let plan = [(0.0, 0.0), (70.0, 0.0), (70.0, 70.0), (0.0, 70.0)];
    let mut layout = Layout::closed(plan.map(|(x, z)| Point::new(x, 0.0, z)));
    layout.points[2].gap = true;
    let mut draft = Draft::new(layout.clone());
    let problem = draft.review().problems()[0];
    assert_eq!(problem.flaw, Flaw::Jump);
    assert_eq!(draft.apply(&Edit::Fix(problem)), Err(Refusal::NoFix));
    assert_eq!(*draft.layout(), layout);
}

#[test]
fn fixing_a_point_that_was_dragged_out_keeps_every_bridge() {
    let mut cases = 0;
    for (name, mut draft, point) in plain_points(2) {
        let bridges = |draft: &Draft| draft.review().road().unwrap().crossings().len();
        let own = bridges(&draft);
        let outwards = draft.layout().points[point]
            .position
            .xz()
            .normalize_or(DVec2::X);
        draft.apply(&Edit::Move(point, outwards * 150.0)).unwrap();
        if own > 0 && bridges(&draft) == own && !draft.review().passes() {
            fix_all(&mut draft);
            // The turns of a helix weave across each other, so their count of crossings is loose.
            let least = if name.starts_with("spiral") {
                own - 1
            } else {
                own
            };
            assert!(bridges(&draft) >= least, "point {point} of {name}");
            cases += 1;
        }
    }
    assert!(cases > 3, "{cases}");
}
