//! The finale, scene files, and the cameras that choose themselves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use switchback_cinema::{
    Activity, CameraRig, Coverage, Flyover, Framing, Prop, Scene, Subject, Take, TakeError,
};
use switchback_content::film::SceneAssets;
use switchback_content::{Disk, car_names, finale, load_car, load_track, outfits, track_names};
use switchback_model::glam::{DVec3, Vec3, Vec3Swizzles};
use switchback_track::Terrain;

fn sees(framing: Framing, point: Vec3) -> bool {
    (framing.rotation * Vec3::NEG_Z).angle_between(point - framing.eye)
        < framing.field_of_view / 2.0
}

#[test]
fn any_car_slaloms_through_fifty_who_are_out_of_step_and_hits_none() {
    for name in car_names() {
        let car = load_car(&Disk, name).unwrap();
        let (take, half) = (
            Take::new(&finale(), car.spec()).unwrap(),
            Vec3::from(car.spec().body().size) / 2.0,
        );
        for time in (0..=400).map(|step| f64::from(step) / 20.0) {
            let to_car = take.drive().at(time).transforms()[0].inverse();
            let acts: Vec<_> = take.acts(time).collect();
            assert_eq!(acts.len(), 50);
            for (index, act) in acts.iter().enumerate() {
                assert!(
                    (to_car.transform_point3(act.place.translation).abs() - half)
                        .xz()
                        .max_element()
                        > 0.5,
                    "{name} at {time}"
                );
                assert!(
                    (act.activity == Activity::Cheer) == (time > 13.0)
                        || (12.4..13.2).contains(&time)
                );
                assert!(
                    acts[..index]
                        .iter()
                        .all(|other| (other.time - act.time).abs() > 1e-6)
                        || (12.4..13.2).contains(&time),
                    "{name} at {time}"
                );
            }
            assert!(sees(take.frame(time), take.drive().subject(time).position));
        }
        let end = take.drive().at(20.0);
        assert!(end.speed == 0.0 && end.slide > 1.0);
    }
}

#[test]
fn outfits_are_five_textured_skinned_meshes_and_the_props_are_one_draw() {
    let outfits = outfits();
    assert_eq!(outfits.len(), 20);
    for (index, outfit) in outfits.iter().enumerate() {
        assert_eq!(
            (
                outfit.cost().draws,
                outfit.cost().textures,
                outfit.clips.len()
            ),
            (5, 5, 2)
        );
        assert!(
            outfit
                .parts()
                .all(|(part, _)| !part.mesh.weights.is_empty())
                && !outfits[..index].contains(outfit)
        );
    }
    let props = finale().props;
    assert!(
        Prop::KINDS
            .iter()
            .all(|kind| props.iter().any(|prop| prop.kind == *kind))
    );
    let assets = SceneAssets::load(&Disk, "".as_ref(), &finale()).unwrap();
    let mut model = assets.props().placed(&props, DVec3::ZERO).unwrap();
    assert!(
        model.nodes.len() == props.len() && model.nodes.iter().all(|node| !node.parts.is_empty())
    );
    model.combine(usize::MAX).unwrap();
    assert_eq!(model.cost().draws, 1);
}

#[test]
fn a_prop_made_in_code_plays_and_a_wrong_one_names_its_key() {
    let mut scene = finale();
    scene.props = vec![Prop::new("cone", [1.0, 0.0, 2.0])];
    assert!(Take::new(&scene, &Default::default()).is_ok());
    scene.props.push(Prop::new("piano", [0.0; 3]));
    let error = Take::new(&scene, &Default::default()).unwrap_err();
    assert!(
        matches!(&error, TakeError::Value(error) if error.key() == "props.1.kind"),
        "{error:?}"
    );
}

#[test]
fn a_hero_car_has_a_colour_map_and_a_normal_map_for_each_part() {
    for name in car_names() {
        let hero = load_car(&Disk, name).unwrap().model(&Disk).unwrap().hero();
        let mut materials = hero
            .wheels
            .iter()
            .flatten()
            .chain(&hero.body)
            .map(|part| &part.material);
        assert!(
            materials
                .all(|own| own.texture.is_some() && own.normal_map.is_some() && own.keeps_maps),
            "{name}"
        );
    }
}

#[test]
fn television_and_the_flyover_keep_above_the_land_and_on_their_subject() {
    for name in track_names() {
        let road = load_track(&Disk, name).unwrap().road().clone();
        let (terrain, mut rigs) = (Terrain::new(&road), Vec::new());
        let coverage = Coverage::new(&road, Some(&terrain));
        let is_clear = |framing: Framing| framing.eye.y > terrain.height(framing.eye.xz()) + 0.5;
        for distance in road.distances(10.0) {
            let station = road.at(distance);
            let subject = Subject::new(station.point(0.0, 0.7), station.forward, station.up);
            let framing = coverage.frame(&subject, distance);
            let eye = road.locate(framing.eye, distance);
            let is_in_tunnel = eye.station.tunnel
                && (0.5..4.0).contains(&eye.height)
                && eye.offset.abs() < eye.station.width(switchback_track::Side::of(eye.offset));
            let is_clear = is_in_tunnel
                || is_clear(framing) && !station.tunnel
                || !eye.station.tunnel && eye.height < 4.0 && station.tunnel;
            assert!(
                is_clear && sees(framing, subject.position),
                "{name} at {distance}"
            );
            rigs.push(coverage.shot(distance).0.rig);
        }
        assert!(
            rigs.contains(&CameraRig::Trackside) && rigs.contains(&CameraRig::Chase),
            "{name}"
        );
        let flyover = Flyover::new(&road);
        assert!(
            (0..=75).all(|step| is_clear(flyover.frame(coverage, f64::from(step) / 10.0))),
            "{name}"
        );
    }
}

#[test]
fn a_scene_is_saved_exactly_and_a_bad_one_is_refused_with_its_line_and_cause() {
    let text = finale().to_toml();
    assert_eq!(Scene::from_toml(text.as_bytes()), Ok(finale()));
    for (from, to, cause) in [
        ("seconds = 20", "seconds = 0", "`seconds` is 0"),
        ("speed = 21", "speed = nan", "`speed` is NaN"),
        ("\"orbit\"", "\"orbti\"", "did you mean `orbit`"),
        (
            "\"trackside\", at = [-1.2, 3.2, 144]",
            "\"trackside\"",
            "needs its place",
        ),
        ("\"barrel\"", "\"barel\"", "did you mean `barrel`"),
        ("count = 50", "count = 50000", "from 0 to 500"),
        ("[0, 0, 40]", "[0, 40]", "three numbers"),
    ] {
        let error = Scene::from_toml(text.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(
            error.line(),
            text.lines()
                .position(|line| line.contains(from))
                .map(|line| line + 1)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_scene_is_refused_or_plays(edits in prop::collection::vec((any::<usize>(), prop::sample::select(vec!["0", "9", "-", "99", "1e9"])), 1..5)) {
        let mut scene = finale();
        scene.props.truncate(2);
        let mut text = scene.to_toml();
        for (place, new) in edits {
            let digits: Vec<usize> = text.match_indices(|c: char| c.is_ascii_digit()).map(|digit| digit.0).skip(1).collect();
            let at = digits[place % digits.len()];
            text.replace_range(at..=at, new);
        }
        if let Ok(Ok(take)) = Scene::from_toml(text.as_bytes()).map(|scene| Take::new(&scene, &Default::default())) {
            for time in [0.0, 3.0, 12.0, 1e9] {
                prop_assert!(take.frame(time).rotation.is_normalized() && take.drive().at(time).transforms().iter().all(|own| own.is_finite()));
                prop_assert!(take.acts(time).all(|act| act.place.matrix().is_finite()));
            }
        }
    }
}
