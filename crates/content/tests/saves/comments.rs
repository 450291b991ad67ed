//! A saved track or scene keeps the comments and layout that a person gave its file.

use crate::{fixture, store_with, text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use switchback_content::Memory;
use switchback_content::saves::{SceneFile, TrackFile};
use switchback_track::{Layout, Point, Surface};

const INLINE: &str = r#"# Grandad's farm
version = 1
name = 'Farm'   # as on the sign
width = 10.0
surface = "dirt"

points = [ # clockwise
  { at = [0, 0, 0] }, # the gate
  # Mind the pond.
  { at = [100.0, 0, 0], width = 10 }, # the barn
  {at=[100,0,-90],bank=0}, # the well
  { at = [0, 0, -90], surface = "tarmac" } # the yard
]
# Surveyed in May.
"#;

const TABLES: &str = "version = 1\n\n# The gate\n[[points]]\nat = [0, 0, 0]\n\n# The barn\n\
    [[points]]\nat = [100, 0, 0] # paced out\nleft = 5 # by the wall\n\n# The well\n[[points]]\nat = [100, 0, -90]\n";

/// A file's text after it is opened, changed and saved.
fn edited(file: &str, change: impl FnOnce(&mut Layout)) -> String {
    let files = store_with("tracks/a.toml", file);
    let mut file = TrackFile::named(&files, "a.toml").unwrap();
    let mut layout = file.open(&files).unwrap().saved.unwrap();
    change(&mut layout);
    file.save(&files, &layout).unwrap();
    assert_eq!(file.open(&files).unwrap().saved, Some(layout));
    text(&files, "tracks/a.toml")
}

#[test]
fn only_what_was_changed_is_rewritten() {
    for file in [INLINE, TABLES, &INLINE.replace('\n', "\r\n")] {
        assert_eq!(edited(file, |_| {}), file);
    }
    let changed = edited(INLINE, |layout| {
        layout.set_name("Croft");
        layout.points[0].bank = 4.0;
        layout.points[1].position.y = 2.5;
        layout.points[3].surface = Surface::Dirt;
    });
    let expected = INLINE
        .replace("'Farm'", "\"Croft\"")
        .replace("[0, 0, 0] }", "[0, 0, 0], bank = 4 }")
        .replace("[100.0, 0, 0]", "[100.0, 2.5, 0]")
        .replace(", surface = \"tarmac\"", "");
    assert_eq!(changed, expected);
}

#[test]
fn comments_stay_with_their_points_when_others_come_and_go() {
    let inserted = edited(INLINE, |layout| {
        let mut point = layout.points[0];
        point.position.x = 50.0;
        layout.points[1].position.x = 101.0;
        layout.points.insert(1, point);
        point.position.x = -30.0;
        layout.points.push(point);
    });
    let expected = INLINE
        .replace("gate\n", "gate\n  { at = [50, 0, 0] },\n")
        .replace("100.0", "101")
        .replace(" # the yard\n", ", # the yard\n  { at = [-30, 0, 0] }\n");
    assert_eq!(inserted, expected);

    let removed = edited(INLINE, |layout| _ = layout.points.remove(1));
    assert_eq!(
        removed,
        INLINE.replace("{ at = [100.0, 0, 0], width = 10 }, ", "")
    );

    let turned = edited(INLINE, |layout| layout.points.rotate_left(2));
    assert!(
        turned.contains("clockwise\n  {at=[100,0,-90],bank=0}, # the well\n"),
        "{turned}"
    );

    let inserted = edited(TABLES, |layout| {
        layout.points.insert(1, Point::new(50.0, 0.0, 0.0))
    });
    let expected = TABLES.replace("# The barn", "[[points]]\nat = [50, 0, 0]\n\n# The barn");
    assert_eq!(inserted, expected);
}

#[test]
fn widening_the_whole_road_changes_its_one_width() {
    let file = INLINE.replace(", width = 10 }", " }");
    let widened = edited(&file, |layout| {
        for point in &mut layout.points {
            *point = point.with_width(14.0);
        }
    });
    assert_eq!(widened, file.replace("10.0\n", "14\n"));
}

#[test]
fn comments_survive_a_draft_a_crash_an_import_and_a_copy() {
    let mut layout = Layout::from_toml(INLINE.as_bytes()).unwrap();
    layout.points[0].position.y = 1.0;
    let expected = INLINE.replace("[0, 0, 0]", "[0, 1, 0]");

    let files = Memory::default();
    let mut imported = TrackFile::with_template(INLINE.into());
    imported.keep_draft(&files, Some(&layout)).unwrap();
    let mut reopened = TrackFile::all(&files).remove(0);
    reopened.save(&files, &layout).unwrap();
    assert_eq!(text(&files, "tracks/farm.toml"), expected);

    layout.verge = 4.0;
    imported.save(&files, &layout).unwrap();
    let copy = text(&files, "tracks/farm-2.toml");
    assert_eq!(copy, expected.replace("yard\n]\n", "yard\n]\nverge = 4\n"));
}

#[test]
fn a_scene_keeps_its_comments() {
    let file = String::from_utf8(fixture("scene.toml")).unwrap();
    let file = file
        .replace("rise = 4 },", "rise = 4 }, # up we go")
        .replace("[crowd]", "# The village\n[crowd]")
        .replace("[path]", "[path] # the pier");
    let files = store_with("scenes/a.toml", &file);
    let mut handle = SceneFile::all(&files).remove(0);
    let mut scene = handle.open(&files).unwrap().saved.unwrap();
    scene.shots.remove(1);
    scene.audience.count = 30;
    scene.layout.points.insert(1, Point::new(0.0, 0.0, 70.0));
    handle.save(&files, &scene).unwrap();
    let expected = file
        .replace(
            "    { time = 2, rig = \"trackside\", at = [5, 2, 40] },\n",
            "",
        )
        .replace("count = 12", "count = 30")
        .replace("[0, 0, 0] }, ", "[0, 0, 0] }, { at = [0, 0, 70] }, ");
    assert_eq!(text(&files, "scenes/a.toml"), expected);

    (scene.audience, scene.props) = Default::default();
    handle.save(&files, &scene).unwrap();
    assert!(text(&files, "scenes/a.toml").contains("# The village"));
    assert_eq!(handle.open(&files).unwrap().saved, Some(scene));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_keep_every_comment_and_the_form_of_the_points(
        file in prop::sample::select(&[INLINE, TABLES][..]),
        edits in prop::collection::vec((0..8, 0..9usize, 4..9u32), 1..6),
    ) {
        let saved = edited(file, |layout| {
            for (edit, index, amount) in edits {
                let (points, amount) = (&mut layout.points, f64::from(amount));
                let index = index % points.len();
                match edit {
                    0 => points.insert(index, Point::new(amount, 0.0, amount)),
                    1 if points.len() > 1 => _ = points.remove(index),
                    2 => points[index].position.x += amount,
                    3 => points[index].left = amount,
                    4 => points[index] = points[index].with_width(2.0 * amount),
                    5 => points[index].edges = [switchback_track::Edge::rail_if(!points[index].edges[0].is_barrier()); 2],
                    6 => points[index].surface = Surface::Tarmac,
                    _ => points.reverse(),
                }
            }
        });
        for (_, comment) in file.lines().filter_map(|line| line.split_once('#')) {
            prop_assert_eq!(saved.matches(comment).count(), 1, "{}", saved);
        }
        // A file that was written afresh would have every key.
        prop_assert!(!saved.contains("theme"), "{}", saved);
    }
}
