//! Where a crowd stands, what it plays and what it costs.

use super::{Played, SCENE, document, studio};
use crate::models::read;
use switchback_cinema::{Activity, Take};
use switchback_model::glam::{Vec3, Vec3Swizzles};

/// The least metres between any vertex of the crowd and the line from the camera to its subject.
/// Whoever is filmed does not count.
pub fn narrowest_view(played: &Played, time: f64) -> f32 {
    let origin = played.take.road().origin().as_vec3();
    let (eye, subject) = (
        played.take.frame(time).eye + origin,
        played.take.subject(time).position + origin,
    );
    let from_line = |vertex: Vec3| {
        let along =
            ((vertex - eye).dot(subject - eye) / eye.distance_squared(subject)).clamp(0.0, 1.0);
        vertex.distance(eye.lerp(subject, along))
    };
    let others = played
        .vertices(time)
        .into_iter()
        .filter(|vertex| vertex.xz().distance(subject.xz()) > 1.0);
    others.map(from_line).fold(f32::MAX, f32::min)
}

fn play(from: &str, to: &str) -> Played {
    let here = studio(".");
    here.write("changed.toml", SCENE.replace(from, to));
    Played::new(&here.path("changed.toml"))
}

fn places(take: &Take, time: f64) -> Vec<Vec3> {
    let origin = take.road().origin().as_vec3();
    take.acts(time)
        .map(|act| act.place.translation + origin)
        .collect()
}

#[test]
fn nobody_comes_between_a_camera_and_its_subject_whatever_they_do() {
    for clip in ["idle", "walk", "flee"] {
        let played = play("count = 24", &format!("count = 60\nclip = '{clip}'"));
        assert_eq!(played.take.wearing().len(), 60);
        for time in (0..=80).map(|step| f64::from(step) / 10.0) {
            assert!(narrowest_view(&played, time) > 0.25, "{clip} at {time}");
        }
    }
}

#[test]
fn they_stand_on_the_painted_spots_and_one_who_is_placed_stays_as_he_is_put() {
    let crowd = "count = 20\nspots = [{ at = [-16, 0, 30], radius = 7 }]\n\
        people = [{ at = [4, 0, 5], turn = 90, clip = 'cheer', phase = 0.5, outfit = 4 }]";
    let take = play("count = 24", crowd).take;
    let (all, first) = (places(&take, 1.0), take.acts(0.0).next().unwrap());
    assert!(
        all.len() == 20
            && all[1..]
                .iter()
                .all(|at| at.xz().distance([-16.0, 30.0].into()) < 7.6)
    );
    assert!(
        all[0].distance(Vec3::new(4.0, 0.0, 5.0)) < 1e-4
            && (first.place.rotation * Vec3::Z).distance(Vec3::X) < 1e-4
    );
    assert_eq!(
        (first.activity, first.time, take.wearing()[0]),
        (Activity::Cheer, 0.5, 3)
    );

    let blocking = play("count = 24", "count = 24\npeople = [{ at = [0, 0, 20] }]").take;
    assert!(matches!(blocking.in_the_way(), [(0, time)] if (1.0..2.0).contains(time)));
}

#[test]
fn a_picked_clip_is_played_and_a_character_with_none_stands() {
    let take = play("height = 2", "flee = 'Cheer'").take;
    assert_eq!(
        take.acts(7.9)
            .filter(|act| act.activity == Activity::Cheer)
            .count(),
        24
    );
    let models = r#"models = ["art/a.glb", { file = "art/b.glb", height = 2 }]"#;
    let fleeing = play(
        models,
        "clip = 'flee'\nmodels = [{ file = 'art/a.glb', flee = 1 }]",
    )
    .take;
    let run = places(&fleeing, 0.0)
        .into_iter()
        .zip(places(&fleeing, 8.0))
        .filter(|(a, b)| a.distance(*b) > 2.0);
    assert!(run.count() > 10);

    let here = studio(".");
    here.write(
        "statues.toml",
        SCENE.replace(models, "models = ['art/crate.obj']"),
    );
    assert!(
        here.run("animate statues.toml --out statues.glb")
            .contains("stands still")
    );
    let played = Played::new(&here.path("statues.toml"));
    assert_eq!(places(&played.take, 0.0), places(&played.take, 7.0));
}

#[test]
fn people_share_their_clips_keys_and_keep_to_a_budget_of_triangles() {
    let here = studio(".");
    let key_bytes = |count: u32| {
        here.write(
            "a.toml",
            SCENE.replace("count = 24", &format!("count = {count}")),
        );
        here.run("animate a.toml --out a.glb");
        let film = document(&here, "a.glb");
        let (clip, list) = (&film["animations"][0], |value: &serde_json::Value| {
            value.as_array().unwrap().clone()
        });
        let index = |value: &serde_json::Value| value.as_u64().unwrap() as usize;
        let is_joint = |channel: &&serde_json::Value| {
            let name = channel["target"]["node"]
                .as_u64()
                .map(|node| &film["nodes"][node as usize]["name"]);
            name.is_some_and(|name| name == "head")
        };
        let view = |channel: &serde_json::Value| {
            index(
                &film["accessors"][index(&clip["samplers"][index(&channel["sampler"])]["output"])]
                    ["bufferView"],
            )
        };
        let views = std::collections::BTreeSet::from_iter(
            list(&clip["channels"]).iter().filter(is_joint).map(view),
        );
        views
            .into_iter()
            .map(|view| index(&film["bufferViews"][view]["byteLength"]))
            .sum::<usize>()
    };
    let [few, many] = [20, 100].map(key_bytes);
    assert!(few > 0 && many < few * 5 / 4, "{few} and {many}");

    let triangles = |scene: &str| {
        here.write("b.toml", scene);
        here.run("animate b.toml --out b.glb");
        let film = read(&here.path("b.glb"));
        let crowd = film
            .nodes
            .iter()
            .filter(|node| node.skin.is_some())
            .flat_map(|node| &node.parts);
        crowd.map(|part| part.mesh.triangle_count()).sum::<usize>()
    };
    let cut = triangles(&SCENE.replace("outfits = 6", "outfits = 6\ntriangles = 120"));
    assert!(
        triangles(SCENE) > 24 * 150 && (24 * 60..=24 * 120).contains(&cut),
        "{cut}"
    );
}

#[test]
fn nobody_stands_in_a_makers_prop() {
    let here = studio(".");
    let crowded = SCENE.replace(
        "count = 24",
        "count = 40\nspots = [{ at = [16, 0, 16], radius = 10 }]",
    );
    here.write("a.toml", crowded.replace("scale = 2", "scale = 10"));
    // Turned to the left, its 10 by 5 metres lie along −Z and +X.
    let all = places(&Played::new(&here.path("a.toml")).take, 0.0);
    let is_inside = |at: &Vec3| (9.0..14.0).contains(&at.x) && (10.0..20.0).contains(&at.z);
    assert!(all.len() == 40 && !all.iter().any(is_inside));
}

#[test]
fn all_find_room_round_a_parked_car_and_beside_giants() {
    let parked = play("speeds = [", "speeds = [{ time = 0, speed = 0 }] # ");
    assert_eq!(parked.take.wearing().len(), 24);
    assert_eq!(play("height = 2", "height = 6").take.wearing().len(), 24);
}

#[test]
fn what_is_asked_of_people_and_not_given_is_said() {
    let here = studio(".");
    for (from, to, words) in [
        (
            "outfits = 6",
            "outfits = 1",
            "b.glb: left out, since there are more models",
        ),
        (
            "count = 24",
            "count = 24\nspots = [{ at = [0, 0, 20], radius = 0.2 }]",
            "the shot at 5 s films the car",
        ),
        (
            "count = 24",
            "count = 24\npeople = [{ at = [5, 0, 5], outfit = 7 }]",
            "asks for outfit 7",
        ),
        (
            "height = 2",
            "cheer = ''",
            "b.glb: no clip is named as a way to cheer",
        ),
    ] {
        here.write("a.toml", SCENE.replace(from, to));
        let said = here.run("animate a.toml --out a.glb");
        assert!(said.contains(words), "{said}");
    }
}
