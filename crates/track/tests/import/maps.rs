//! Maps of many lines: which is the lap, and what else is offered.

use crate::{
    BLOCK, RING, assert_lap, collection, coordinates, degrees, feature, import, map, read, ring,
};
use serde_json::{Value, json};
use switchback_track::glam::DVec2;
use switchback_track::{Format, ImportNote, ImportOptions, Imported, Reading, Side, Track};

/// A way's tags and its points in metres.
type Way = (Value, Vec<[f64; 2]>);

/// A lap of 2,400 m in shuffled ways, with a longer way round through a pit lane that has no English
/// name, a chicane that is not raced, a short cut, a kart track and a car park.
fn venue() -> Vec<Way> {
    let way = |name: &str, points: &[[f64; 2]]| {
        (
            json!({"highway": "raceway", "oneway": "yes", "name": name}),
            points.to_vec(),
        )
    };
    vec![
        way(
            "Back",
            &[
                [800., 400.],
                [600., 400.],
                [400., 400.],
                [300., 400.],
                [0., 400.],
            ],
        ),
        way(
            "Aleja serwisowa",
            &[[100., 0.], [200., -60.], [600., -60.], [700., 0.]],
        ),
        way(
            "Start",
            &[[0., 0.], [100., 0.], [400., 0.], [700., 0.], [800., 0.]],
        ),
        way(
            "Variante",
            &[[600., 400.], [560., 440.], [440., 440.], [400., 400.]],
        ),
        way("West", &[[0., 400.], [0., 0.]]),
        way("East", &[[800., 0.], [800., 400.]]),
        way(
            "Club link",
            &[[400., 0.], [440., 60.], [360., 340.], [300., 400.]],
        ),
        (
            json!({"highway": "raceway", "sport": "karting"}),
            vec![
                [0., 600.],
                [200., 600.],
                [200., 700.],
                [0., 700.],
                [0., 600.],
            ],
        ),
        (
            json!({"amenity": "parking"}),
            vec![
                [-500., -500.],
                [1500., -500.],
                [1500., 900.],
                [-500., 900.],
                [-500., -500.],
            ],
        ),
    ]
}

/// The ways as Overpass gives them with `out geom` and with `out body`, as GeoJSON, and as OSM XML.
fn exports(ways: &[Way]) -> [(Format, String); 4] {
    let id = |[x, y]: [f64; 2]| (x + 1000.0) as i64 * 10_000 + (y + 1000.0) as i64;
    let node = |plan: [f64; 2]| {
        let at = degrees(plan.into());
        json!({"type": "node", "id": id(plan), "lat": at.y, "lon": at.x})
    };
    let (mut geom, mut body, mut features, mut xml) =
        (Vec::new(), Vec::new(), Vec::new(), String::new());
    for (number, (tags, points)) in (1..).zip(ways) {
        let nodes: Vec<Value> = points.iter().copied().map(node).collect();
        geom.push(json!({"type": "way", "id": number, "tags": tags, "geometry": nodes}));
        body.push(json!({"type": "way", "id": number, "tags": tags, "nodes": Vec::from_iter(points.iter().copied().map(id))}));
        let line: Value = serde_json::from_str(&coordinates(points)).unwrap();
        features.push(json!({"type": "Feature", "bbox": null, "properties": tags, "geometry": {"type": "LineString", "coordinates": line}}));
        xml.extend(nodes.iter().map(|own| {
            format!(
                "<node id='{}' lat='{}' lon='{}'/>",
                own["id"], own["lat"], own["lon"]
            )
        }));
        xml += &format!("<way id='{number}'>");
        xml.extend(nodes.iter().map(|own| format!("<nd ref='{}'/>", own["id"])));
        xml.extend(
            tags.as_object()
                .unwrap()
                .iter()
                .map(|(key, value)| format!("<tag k='{key}' v={value}/>")),
        );
        xml += "</way>";
        body.extend(nodes);
    }
    [
        (Format::GeoJson, json!({"elements": geom}).to_string()),
        (Format::GeoJson, json!({"elements": body}).to_string()),
        (
            Format::GeoJson,
            json!({"type": "FeatureCollection", "bbox": "none", "features": features}).to_string(),
        ),
        (Format::Osm, format!("<osm>{xml}</osm>")),
    ]
}

fn others(read: &Imported) -> &[switchback_track::ImportChoice] {
    match read.notes.last() {
        Some(ImportNote::OtherReadings(choices)) => choices,
        _ => &[],
    }
}

#[test]
fn the_main_lap_is_picked_and_each_other_is_offered_by_name_and_length() {
    for (format, text) in exports(&venue()) {
        let read = import(&text, format);
        assert_lap(&read.track, 2400.0, 0.01);
        let mut names = Vec::new();
        for choice in others(&read) {
            let (Reading::Lap { name, metres, .. } | Reading::Line { name, metres, .. }) =
                &choice.reading
            else {
                panic!("{choice:?}");
            };
            let other = Track::import(text.as_bytes(), format, &choice.options).unwrap();
            assert_lap(&other.track, *metres, 0.03);
            names.push(name.as_str());
        }
        assert!(
            ["Variante", "Club link", ""]
                .iter()
                .all(|name| names.contains(name)),
            "{names:?}"
        );
    }
}

#[test]
fn a_lap_with_a_way_missing_is_closed_rather_than_passed_over_for_the_kart_track() {
    let mut ways = venue();
    ways.remove(6);
    ways[4].1 = vec![[0., 400.], [0., 60.]];
    let read = import(&exports(&ways)[0].1, Format::GeoJson);
    assert_lap(&read.track, 2400.0, 0.01);
}

#[test]
fn a_lap_in_pieces_is_found_without_its_pit_lane_or_named_by_its_pieces() {
    let way = |name, line: &[[f64; 2]]| feature(name, "LineString", &coordinates(line));
    let text = collection(&[
        way("Pit lane", &[BLOCK[0], [400., -40.], BLOCK[2]]),
        way("A", &BLOCK[..2]),
        way("B", &BLOCK[1..3]),
        way("C", &BLOCK[2..]),
    ]);
    for asked in [None, Some("not 1"), Some("not pit"), Some("2,3,4")] {
        let mut options = ImportOptions::default();
        options.feature = asked.map(str::to_owned);
        let track = Track::import(text.as_bytes(), Format::GeoJson, &options)
            .unwrap()
            .track;
        assert_eq!(
            track.without_name_and_theme(),
            map(&BLOCK).without_name_and_theme(),
            "{asked:?}"
        );
    }
}

#[test]
fn a_stated_crs_is_honoured() {
    let web_mercator = |plan: DVec2| {
        let at = degrees(plan) * std::f64::consts::PI / 180.0;
        DVec2::new(at.x, libm::asinh(libm::tan(at.y))) * 6_378_137.0
    };
    let grids: [(&str, &dyn Fn(DVec2) -> DVec2); 5] = [
        ("urn:ogc:def:crs:EPSG::3857", &web_mercator),
        ("urn:ogc:def:crs:OGC:1.3:CRS84", &degrees),
        ("EPSG:4258", &degrees),
        ("EPSG:32632", &|plan| {
            plan + DVec2::new(342_000.0, 4_985_000.0)
        }),
        // New York's Long Island grid is in feet.
        ("EPSG:2263", &|plan| plan / 0.3048 + 1e6),
    ];
    let file = |name: &str, place: &dyn Fn(DVec2) -> DVec2| {
        let line: Vec<[f64; 2]> = (0..=200).map(|step| place(ring(step)).to_array()).collect();
        json!({"type": "LineString", "crs": {"type": "name", "properties": {"name": name}}, "coordinates": line}).to_string()
    };
    for (name, place) in grids {
        assert_lap(
            &import(file(name, place), Format::GeoJson).track,
            RING,
            0.002,
        );
    }
    let error = read(&file("LOCAL:1", &|plan| plan), Format::GeoJson).unwrap_err();
    assert!(
        error.to_string().contains("`LOCAL:1`") && error.choices().len() == 2,
        "{error}"
    );
}

#[test]
fn a_road_surface_gives_its_middle_and_its_width() {
    let edge = |scale: f64| {
        coordinates(&Vec::from_iter(
            (0..=200).map(|step| (ring(step) * scale).to_array()),
        ))
    };
    let surface = feature("", "Polygon", &format!("[{},{}]", edge(1.02), edge(0.98)));
    let read = import(surface, Format::GeoJson);
    assert_lap(&read.track, RING, 0.002);
    assert!((read.track.road().at(500.0).width(Side::Left) - 8.0).abs() < 0.1);
    assert_eq!(read.notes, [ImportNote::BetweenEdges]);
    let pond = feature("", "Polygon", &format!("[{},{}]", edge(1.0), edge(0.2)));
    assert_lap(&import(pond, Format::GeoJson).track, RING, 0.002);
}

#[test]
fn a_sparse_open_road_stays_open_and_closing_it_is_offered() {
    let hairpin = [
        [0., 0.],
        [0., 300.],
        [0., 600.],
        [100., 800.],
        [300., 800.],
        [400., 600.],
        [400., 300.],
        [400., 0.],
    ];
    let text = feature("", "LineString", &coordinates(&hairpin));
    let read = import(&text, Format::GeoJson);
    assert!(!read.track.road().is_closed());
    let closed =
        Track::import(text.as_bytes(), Format::GeoJson, &others(&read)[0].options).unwrap();
    assert_lap(&closed.track, 2247.0, 0.015);
    let metres: String = hairpin.iter().map(|[x, y]| format!("{x},{y}\n")).collect();
    assert!(!import(metres, Format::Csv).track.road().is_closed());
}

#[test]
fn sectors_that_do_not_quite_meet_and_public_roads_between_raceways_make_the_lap() {
    let arc = |from: u8, to: u8| {
        (from..=to)
            .map(|step| ring(step).to_array())
            .collect::<Vec<_>>()
    };
    let sectors = [arc(0, 60), arc(61, 130), arc(132, 199)];
    let sectors = sectors.map(|line| feature("Sector", "LineString", &coordinates(&line)));
    assert_lap(
        &import(collection(&sectors), Format::GeoJson).track,
        RING,
        0.002,
    );

    let kinds = [
        ("raceway", 0, 90),
        ("secondary", 90, 140),
        ("raceway", 140, 200),
    ];
    let ways = kinds.map(|(kind, from, to)| (json!({ "highway": kind }), arc(from, to)));
    for (format, text) in exports(&ways) {
        assert_lap(&import(text, format).track, RING, 0.002);
    }
}
