//! `animate` on a scene of a maker's own car, characters and props.

pub mod crowd;
mod samples;
mod travel;

use crate::models::{car_glb, read};
use crate::program::Machine;
use serde_json::Value;
use std::path::Path;
use switchback_cinema::{Crowd, Merging, Scene, Take};
use switchback_content::film::SceneAssets;
use switchback_content::{Disk, load_scene, outfits};
use switchback_model::glam::Vec3;
use switchback_model::{Model, Pose};

pub const SCENE: &str = r#"version = 1
name = "Ending"
seconds = 8
car = "van.toml"
dressing = false
speeds = [{ time = 0, speed = 12 }, { time = 6, speed = 0, slide = 40 }]
shots = [
    { time = 0, rig = "chase", zoom = 0.7 },
    { time = 2.05, rig = "trackside", at = [9, 2, 40] },
    { time = 5, rig = "orbit", person = 2, distance = 5 },
]
props = [{ model = "art/crate.obj", at = [9, 0, 20], turn = 90, scale = 2 }] # mine

[crowd]
count = 24
cheer = 5.5
outfits = 6
models = ["art/a.glb", { file = "art/b.glb", height = 2 }]

[path]
closed = false
points = [{ at = [0, 0, 0] }, { at = [0, 0, 40] }, { at = [5, 0, 90] }]
"#;
const CRATE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 0.5\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

/// A machine that has [`SCENE`] and all that it names in a folder.
pub fn studio(folder: &str) -> Machine {
    let here = Machine::new();
    for (name, model) in ["a", "b"].into_iter().zip(outfits()) {
        here.write(&format!("{folder}/art/{name}.glb"), model.to_glb());
    }
    here.write(&format!("{folder}/art/crate.obj"), CRATE);
    here.write(&format!("{folder}/art/van.glb"), car_glb("mammoth"));
    here.run(&format!(
        "car new Van --model {folder}/art/van.glb --out {folder}/van.toml"
    ));
    here.write(&format!("{folder}/ending.toml"), SCENE);
    here
}

/// A scene as the game plays it.
pub struct Played {
    pub take: Take,
    crowd: Crowd,
}

/// The vertices of a posed model's skinned meshes.
fn skinned(model: &Model, pose: &Pose) -> Vec<Vec3> {
    let nodes = model
        .nodes
        .iter()
        .flat_map(|node| node.parts.iter().map(move |_| node));
    let meshes = nodes
        .zip(pose.meshes())
        .filter(|(node, _)| node.skin.is_some());
    meshes
        .flat_map(|(_, mesh)| mesh.vertices)
        .map(|vertex| vertex.position)
        .collect()
}

impl Played {
    pub fn new(path: &Path) -> Self {
        let (scene, folder): (Scene, _) =
            load_scene(&Disk, path.to_str().unwrap()).unwrap().unwrap();
        let assets = SceneAssets::load(&Disk, &folder, &scene).unwrap();
        let car = assets
            .car()
            .map(|car| (**car.0.spec()).clone())
            .unwrap_or_default();
        let take = assets.suited(Take::new(&scene, &car).unwrap());
        let crowd = Crowd::of(
            assets.cast(),
            &take.wearing(),
            Merging::Whole,
            Model::JOINTS_IN_A_DRAW,
        )
        .unwrap();
        Self { take, crowd }
    }

    /// Every vertex of the crowd at a time, in the scene file's coordinates.
    pub fn vertices(&self, time: f64) -> Vec<Vec3> {
        let (acts, origin) = (
            Vec::from_iter(self.take.acts(time)),
            self.take.road().origin().as_vec3(),
        );
        let posed = self.crowd.models().zip(self.crowd.poses(&acts));
        posed
            .flat_map(|(model, pose)| skinned(model, &pose))
            .map(|vertex| vertex + origin)
            .collect()
    }

    /// The furthest that any vertex of a film's crowd is from the game's, at some times.
    pub fn worst_error(&self, film: &Model, times: impl IntoIterator<Item = f64>) -> f32 {
        let error = |time: f64| {
            let mut pose = Pose::new(film);
            pose.play(&film.clips[0], time as f32, 1.0);
            let (found, wanted) = (skinned(film, &pose), self.vertices(time));
            assert!(found.len() == wanted.len() && !found.is_empty());
            found
                .iter()
                .zip(wanted)
                .map(|(a, b)| a.distance(b))
                .fold(0.0, f32::max)
        };
        times.into_iter().map(error).fold(0.0, f32::max)
    }
}

/// The JSON of a GLB file.
fn document(here: &Machine, name: &str) -> Value {
    let glb = std::fs::read(here.path(name)).unwrap();
    let length = u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    serde_json::from_slice(&glb[20..20 + length]).unwrap()
}

fn node_names(document: &Value) -> Vec<&str> {
    let nodes = document["nodes"].as_array().unwrap().iter();
    nodes.filter_map(|node| node["name"].as_str()).collect()
}

#[test]
fn one_clip_plays_the_car_the_crowd_and_the_cameras_as_the_game_does() {
    let here = studio("work");
    let report = here.json("animate work/ending.toml --out film.glb");
    assert_eq!(
        ["people", "outfits", "draws"].map(|key| report[key].clone()),
        [24, 6, 1]
    );
    assert_eq!(
        report["wheelbase"],
        here.json("animate meadow --car work/van.toml --out a.csv")["wheelbase"]
    );
    assert_ne!(
        report["wheelbase"],
        here.json("animate work/ending.toml --car flea --out a.csv")["wheelbase"]
    );

    let (film, played) = (
        read(&here.path("film.glb")),
        Played::new(&here.path("work/ending.toml")),
    );
    assert_eq!(film.clips.len(), 1);
    assert!(played.worst_error(&film, (0..=61).map(|step| 0.131 * f64::from(step))) < 0.002);
    let prop = film
        .nodes
        .iter()
        .position(|node| node.name == "prop-1-crate")
        .unwrap();
    let corner = film.world_transforms()[prop].transform_point3(Vec3::X);
    assert!(
        corner.distance(Vec3::new(9.0, 0.0, 18.0)) < 1e-4,
        "{corner}"
    );

    let limited = here.json("animate work/ending.toml --max-joints 40 --out few.glb");
    let few = read(&here.path("few.glb"));
    assert!(
        limited["draws"] == 8
            && few.skins.len() == 8
            && few.skins.iter().all(|skin| skin.joints.len() <= 40)
    );
    assert!(
        here.run("animate work/ending.toml --max-joints 2 --out over.glb")
            .contains("a draw has 11 joints")
    );
}

#[test]
fn a_zoom_is_an_optional_extension_and_each_shot_has_its_own_lens() {
    let here = studio(".");
    here.run("animate ending.toml --out film.glb");
    let (film, take) = (
        document(&here, "film.glb"),
        Played::new(&here.path("ending.toml")).take,
    );
    assert!(
        film["extensionsUsed"]
            .to_string()
            .contains("KHR_animation_pointer")
            && film["extensionsRequired"].is_null()
    );
    for (name, time, span) in [("shot-1", 1.0, [0.0, 2.05]), ("shot-3", 6.0, [5.0, 8.0])] {
        let node = film["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|node| node["name"] == name)
            .unwrap();
        let lens =
            &film["cameras"][node["camera"].as_u64().unwrap() as usize]["perspective"]["yfov"];
        assert!((lens.as_f64().unwrap() - f64::from(take.frame(time).field_of_view)).abs() < 1e-5);
        assert_eq!(
            [&node["extras"]["start"], &node["extras"]["end"]].map(Value::as_f64),
            span.map(Some)
        );
    }
    assert!(
        film["animations"][0]["channels"]
            .to_string()
            .contains("/cameras/0/perspective/yfov")
    );
}

#[test]
fn the_road_comes_with_its_land_and_lights_and_the_report_names_what_is_left_out() {
    let here = studio(".");
    assert!(
        here.run("animate ending.toml --out bare.glb")
            .contains("the road, the land and the lights")
    );
    assert!(!node_names(&document(&here, "bare.glb")).contains(&"land"));
    let undressed = here.json("animate ending.toml --road --out plain.glb");
    let plain = document(&here, "plain.glb");
    assert!(
        ["road", "land", "sun", "sea"]
            .iter()
            .all(|name| node_names(&plain).contains(name))
    );
    assert_eq!(
        plain["extensions"]["KHR_lights_punctual"]["lights"][0]["type"],
        "directional"
    );

    here.write("dressed.toml", SCENE.replace("dressing = false", ""));
    let dressed = here.json("animate dressed.toml --road --out dressed.glb");
    let has_barriers = |name| {
        read(&here.path(name))
            .nodes
            .iter()
            .any(|node| node.name == "barriers" && !node.parts.is_empty())
    };
    assert!(has_barriers("dressed.glb") && !has_barriers("plain.glb"));
    let left_out = |report: &Value| report["left_out"].to_string();
    assert!(
        left_out(&dressed).contains("grandstands") && !left_out(&undressed).contains("grandstands")
    );

    here.write(
        "tight.toml",
        SCENE.replace(
            "count = 24",
            "count = 24\nspots = [{ at = [20, 0, 20], radius = 2 }]",
        ),
    );
    let tight = here.json("animate tight.toml --out tight.glb");
    assert!(
        tight["people"].as_u64().unwrap() < 10 && left_out(&tight).contains("who found no room")
    );
}

#[test]
fn a_fault_in_what_a_scene_names_says_which_file_and_writes_nothing() {
    let here = studio(".");
    for (from, to, cause) in [
        ("art/a.glb", "art/gone.glb", "gone.glb"),
        ("art/crate.obj", "van.toml", ".glb, .gltf"),
        ("van.toml", "art/van.glb", "car new"),
        ("van.toml", "comit", "did you mean `comet`"),
        ("height = 2", "cheer = 'chear'", "did you mean `cheer`"),
        ("height = 2", "parts = [['wings']]", "no part `wings`"),
        ("outfits = 6", "outfits = 0", "line 17"),
        ("person = 2", "person = 25", "from 1 to 24"),
        ("count = 24", "", "how many"),
    ] {
        here.write("bad.toml", SCENE.replace(from, to));
        here.refuses("animate bad.toml --out film.glb", cause);
    }
    here.refuses("animate ending.toml --out art/b.glb", "overwrite");
}
