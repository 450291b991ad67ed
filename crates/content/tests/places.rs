//! Each track as a place: its land, its landmarks and what is put up by rule.

use std::collections::BTreeSet;
use switchback_content::scenery::{Land, Landscape, Placed, Setting, Theme, trees};
use switchback_content::{Disk, all_track_names, load_track, track_names, track_picture};
use switchback_model::glam::{DVec2, Vec3Swizzles};
use switchback_track::{Code, Edge, Layout, Point, Prop, PropKind, Side, Terrain, Track};

fn land(track: &Track) -> (Terrain, Land) {
    let plain = Terrain::new(track.road());
    let land = Land::new(track.road(), &plain, &Setting::of(track.layout()));
    (plain, land)
}

fn landscape(track: &Track) -> Landscape {
    let setting = Setting::of(track.layout());
    Landscape::new(
        track.road(),
        &land(track).1,
        &setting.colors(),
        &Default::default(),
        &setting,
    )
}

/// A lap with two straights of some metres, joined by bends of 40 m.
fn oval(straight: f64) -> Layout {
    let ends =
        [(0.0, 0.0), (0.5, 0.0), (0.9, 0.0), (1.0, 0.0)].map(|(along, z)| (along * straight, z));
    let half = ends.into_iter().chain([(straight + 40.0, -40.0)]);
    let turned = half.clone().map(|(x, z)| (straight - x, -80.0 - z));
    Layout::closed(half.chain(turned).map(|(x, z)| Point::new(x, 0.0, z)))
}

#[test]
fn the_land_that_is_seen_is_the_land_that_is_felt_wherever_a_car_goes() {
    for name in all_track_names() {
        let track = load_track(&Disk, name).unwrap();
        let (plain, land) = land(&track);
        let stations = track.road().with_side_roads().flat_map(|road| road.walk(3));
        for (distance, station) in stations.filter(|(_, station)| !station.tunnel && !station.gap) {
            for side in Side::BOTH {
                let rise = |out: f32| {
                    let plan = station
                        .point(side.sign() * (station.reach(side) + out), 0.0)
                        .xz();
                    land.terrain.height(plan) - plain.height(plan)
                };
                assert!(rise(0.0) < 0.05, "{name} is buried at {distance:.0} m");
                let is_open = station.edge(side) == Edge::Verge;
                assert!(
                    !is_open || rise(12.0).abs() < 0.05,
                    "{name} has moved its verge at {distance:.0} m"
                );
            }
        }
    }
}

#[test]
fn a_ridge_has_a_drop_a_canyon_has_walls_and_a_coast_has_the_sea_along_most_of_the_lap() {
    // The fraction of a lap with land that passes a test within 70 m, given its height and the road's.
    let fraction = |name: &str, test: fn(f32, f32, f32) -> bool| {
        let track = load_track(&Disk, name).unwrap();
        let (land, stations) = (
            land(&track).1.terrain,
            Vec::from_iter(track.road().walk(10)),
        );
        let has = |station: &switchback_track::Station| {
            (-7..=7_i8).any(|step| {
                test(
                    land.height(station.point(10.0 * f32::from(step), 0.0).xz()),
                    station.position.y,
                    land.sea_level(),
                )
            })
        };
        stations.iter().filter(|(_, station)| has(station)).count() as f32 / stations.len() as f32
    };
    assert!(fraction("ridge", |land, road, _| land < road - 25.0) > 0.6);
    assert!(fraction("canyon", |land, road, _| land > road + 25.0) > 0.6);
    for name in ["boardwalk", "loop", "spiral", "junction"] {
        assert!(fraction(name, |land, _, sea| land < sea) > 0.6, "{name}");
    }
    assert_eq!(fraction("meadow", |land, road, _| land < road - 25.0), 0.0);
}

#[test]
fn each_track_has_two_or_three_landmarks_that_no_other_has_and_a_picture_of_its_own() {
    let (mut seen, mut pictures) = (BTreeSet::new(), BTreeSet::new());
    for name in track_names() {
        let track = load_track(&Disk, name).unwrap();
        let kinds = track
            .layout()
            .props
            .iter()
            .map(|prop| prop.kind)
            .filter(|kind| kind.is_landmark());
        let own = BTreeSet::from_iter(kinds.map(PropKind::name));
        assert!(
            (2..=3).contains(&own.len()) && own.is_disjoint(&seen),
            "{name}: {own:?}"
        );
        seen.extend(own);
        assert!(
            pictures.insert(track_picture(&track).unwrap().rgba().to_vec()),
            "{name}"
        );
        assert!(
            track_picture(&track.with_props(Vec::new())).is_none(),
            "{name}"
        );
    }
}

#[test]
fn no_two_themes_have_a_tree_of_the_same_shape() {
    let mut seen = BTreeSet::new();
    for &kind in switchback_track::Theme::ALL {
        let shape = |tree: switchback_content::scenery::Figure| {
            Vec::from_iter(
                tree.lit
                    .vertices
                    .iter()
                    .chain(&tree.emissive.vertices)
                    .map(|vertex| vertex.position.to_array().map(f32::to_bits)),
            )
        };
        let own = BTreeSet::from_iter(trees(&Theme::of(kind)).map(shape));
        assert!(own.len() == 2 && own.is_disjoint(&seen), "{kind:?}");
        seen.extend(own);
    }
}

#[test]
fn a_drawn_track_gets_its_themes_landmarks_and_only_a_long_lap_gets_stands_at_its_corners() {
    let mut farm = oval(300.0);
    farm.theme = switchback_track::Theme::Farm;
    let farm = landscape(&Track::new(farm).unwrap());
    // The windmill's sails, the balloon, the birds, and the boats, which have no water here.
    assert_eq!(farm.movers.len(), 4);
    assert!(
        farm.movers
            .iter()
            .take(3)
            .all(|mover| !mover.transforms(0.0).eq(mover.transforms(1.0)))
    );

    let far_stands = |straight: f64| {
        let track = Track::new(oval(straight)).unwrap();
        let start = track.road().at(track.road().start_line()).position;
        landscape(&track)
            .stands
            .iter()
            .filter(|stand| stand.w_axis.truncate().distance(start) > 250.0)
            .count()
    };
    assert!(far_stands(300.0) == 0 && far_stands(1100.0) >= 2);
}

#[test]
fn every_theme_and_landmark_survives_a_file_and_a_code_and_too_many_are_refused() {
    let mut layout = oval(300.0);
    for &theme in switchback_track::Theme::ALL {
        layout.theme = theme;
        let track = Track::new(layout.clone()).unwrap();
        let is_new = theme as usize > switchback_track::Theme::Neon as usize;
        assert_eq!(track.to_toml().contains("version = 2"), is_new, "{theme:?}");
    }
    layout.props = PropKind::LANDMARKS
        .iter()
        .map(|&kind| Prop::new(kind, DVec2::new(90.0, 150.0)))
        .collect();
    let track = Track::new(layout.clone()).unwrap();
    assert_eq!(Track::from_toml(track.to_toml().as_bytes()).unwrap(), track);
    assert_eq!(
        Code::Track(track.clone()).to_string().parse(),
        Ok(Code::Track(track))
    );
    layout.props = vec![layout.props[0].clone(); Layout::MAX_LANDMARKS + 1];
    assert!(
        Track::new(layout)
            .unwrap_err()
            .to_string()
            .contains("at most 100 landmarks")
    );
}

#[test]
fn a_landmark_that_would_cover_the_road_moves_to_where_it_has_room() {
    for straight in [300.0, 40_000.0] {
        let track = Track::new(oval(straight)).unwrap();
        let (road, volcano) = (
            track.road(),
            Prop::new(PropKind::Volcano, DVec2::new(150.0, -40.0)),
        );
        let placed = Placed::new(&volcano, road, &Terrain::new(road));
        let middle = placed.transform.w_axis.truncate().xz();
        let nearest = road
            .walk(1)
            .map(|(_, station)| station.position.xz().distance(middle))
            .fold(f32::MAX, f32::min);
        assert!(
            (placed.radius + 8.0..placed.radius + 60.0).contains(&nearest),
            "{nearest}"
        );
    }
}
