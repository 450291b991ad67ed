//! From an empty director to a film of a maker's own models.

use super::*;
use glam::{DVec3, Vec3, Vec3Swizzles};
use switchback_cinema::{Aim, Scene, Take};
use switchback_content::{load_car, outfits};
use switchback_model::Model;

const CRATE: &[u8] =
    b"v 0 -1 0\nv 1 -1 0\nv 0 1 0\nv 0 -1 0.5\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
const VAN: &[u8] = include_bytes!("../../../content/assets/models/mammoth.glb");

fn scene(player: &Player) -> Scene {
    take(player).scene().clone()
}

fn take(player: &Player) -> &Take {
    &player
        .screen::<DirectorScreen>()
        .unwrap()
        .director
        .scene_player()
        .unwrap()
        .take
}

/// Where in the window a point of the scene is.
fn seen(player: &Player, point: impl Into<DVec3>) -> [f32; 2] {
    let window = player.0.ctx.content_rect();
    let camera = player.game().viewports(window.aspect_ratio())[0].camera;
    let clip = camera
        .view_projection(window.aspect_ratio())
        .project_point3(take(player).local(point.into()));
    [
        (0.5 + 0.5 * clip.x) * window.width(),
        (0.5 - 0.5 * clip.y) * window.height(),
    ]
}

/// A new scene, with a path of three taps.
fn on_a_path(files: &Rc<Memory>) -> Player {
    let mut player = Player::new(files);
    player.press_all(&["More", "Director", "A new scene, row 1"]);
    for at in [[300.0, 420.0], [640.0, 380.0], [1000.0, 420.0]] {
        player.tap(at);
    }
    player.press("Plan");
    player
}

fn drop_characters(player: &mut Player) {
    let [a, b] = [0, 7].map(|index| outfits()[index].to_glb());
    player.drop_files(&[("art/Ann.glb", &a), ("art/Bo.glb", &b)]);
}

#[test]
fn an_empty_director_is_taken_to_an_exported_film() {
    let files = Rc::<Memory>::default();
    let mut player = on_a_path(&files);
    let ruler = player.0.get_by_label("Timeline").rect();
    player.tap([ruler.center().x - 200.0, ruler.top() + 10.0]);

    player.drop_file("art/van.glb", VAN);
    player.expect("Car: van");
    player.press("Dressing up");
    player.drop_file("art/crate.obj", CRATE);
    let first = scene(&player).props[0].at;
    assert!(
        (first[1] - take(&player).ground(first.into()).y - 1.0).abs() < 0.02,
        "it stands on its base"
    );
    let middle = |player: &Player| {
        let shown = player
            .screen::<DirectorScreen>()
            .unwrap()
            .director
            .scene_player()
            .unwrap();
        let prop = &shown.take.scene().props[0];
        seen(player, DVec3::from(prop.at) + shown.props.middle(prop))
    };
    let [x, y] = middle(&player);
    player.drag(&[[x, y], [x + 20.0, y], [x + 90.0, y]]);
    player.press_all(&["Turn up", "Turn up", "Size up"]);
    let prop = scene(&player).props[0].clone();
    assert!((middle(&player)[0] - x - 90.0).abs() < 5.0 && (prop.turn, prop.scale) == (30.0, 1.25));

    drop_characters(&mut player);
    player.press_all(&[
        "Done",
        "People up",
        "People up",
        "Outfits up",
        "Outfits up",
        "Paint",
        "Brush up",
    ]);
    for height in [240.0, 520.0] {
        player.drag(&Vec::from_iter(
            (0..12).map(|step| [200.0 + 80.0 * step as f32, height]),
        ));
    }
    let painted = scene(&player).audience.spots;
    player.press("Erase");
    player.tap([200.0, 240.0]);
    let spots = scene(&player).audience.spots;
    assert!(spots.len() > 4 && spots.len() < painted.len());
    let origin = take(&player).road().origin();
    let people = Vec::from_iter(
        take(&player)
            .acts(0.0)
            .map(|act| origin + act.place.translation.as_dvec3()),
    );
    let is_on_a_spot = |at: &DVec3| {
        spots
            .iter()
            .any(|spot| at.xz().distance(DVec3::from(spot.at).xz()) < spot.radius + 0.6)
    };
    assert!(people.len() == 50 && people.iter().all(is_on_a_spot));
    player.expect("(crowd 1) · Joints 550");

    player.press_all(&["Done", "Orbit", "Aim: car"]);
    let is_in_view = |at: &&DVec3| {
        (300.0..900.0).contains(&seen(&player, **at)[0])
            && (200.0..300.0).contains(&seen(&player, **at)[1])
    };
    let chosen = *people.iter().find(is_in_view).unwrap();
    player.tap(seen(&player, chosen));
    let aimed = scene(&player);
    assert!(
        aimed.shots[1].aim == Aim::Person(0)
            && chosen.distance(aimed.audience.people[0].at.into()) < 2.5
    );

    player.press_all(&["Done", "Export", "Export film"]);
    player.expect("Left out: 1/");
    let (name, glb) = player.1.borrow_mut().downloads.pop().unwrap();
    let film = Model::from_gltf(&glb, |_| Err(String::new())).unwrap();
    let named = |start: &str| {
        film.nodes
            .iter()
            .filter(|node| node.name.starts_with(start))
            .count()
    };
    assert_eq!(
        (&*name, film.clips.len(), film.skins.len()),
        ("my-scene.glb", 1, 1)
    );
    assert_eq!(
        ["person-", "prop-1-crate", "shot-", "land", "sun"].map(named),
        [50, 1, 2, 1, 1]
    );
    let body = film.nodes.iter().find(|node| node.name == "body").unwrap();
    let height = |parts: &[switchback_model::Part]| {
        parts
            .iter()
            .filter_map(|part| part.mesh.bounds())
            .fold(Vec3::MIN, |most, own| most.max(own.1))
            .y
    };
    let van = load_car(&*files, "mammoth")
        .unwrap()
        .model(&*files)
        .unwrap();
    assert!((height(&body.parts) - height(&van.body)).abs() < 0.05);

    // The scene needs none of the files that were dropped, here or after a backup.
    player.press("Save");
    let (backup, other) = (
        switchback_content::back_up(&*files).unwrap(),
        Rc::<Memory>::default(),
    );
    let mut friend = Player::new(&other);
    friend.drop_file("all.zip", &backup);
    friend.press_all(&["More", "Director", "Export", "Export film"]);
    assert!(friend.1.borrow_mut().downloads.pop().unwrap().1 == glb);
}

#[test]
fn a_finger_places_a_person_and_aims_a_shot_and_each_is_one_step_to_undo() {
    let mut player = on_a_path(&Rc::default());
    player.press_all(&["Crowd", "Add one"]);
    player.rest(0, [500.0, 250.0], 1);
    player.press_all(&["Turn up", "Doing down"]);
    player.swipe([500.0, 250.0], [700.0, 260.0]);
    let person = scene(&player).audience.people[0];
    assert!((seen(&player, person.at)[0] - 700.0).abs() < 8.0 && person.turn.is_some());
    player.press("Undo");
    assert!((seen(&player, scene(&player).audience.people[0].at)[0] - 500.0).abs() < 8.0);

    player.press_all(&["Done", "Trackside", "Aim: car"]);
    player.rest(0, [900.0, 220.0], 1);
    assert!(
        matches!(scene(&player).shots[0].aim, Aim::Point(point) if (seen(&player, point)[0] - 900.0).abs() < 8.0)
    );
    player.press("Aim: point");
    player.rest(0, [500.0, 250.0], 1);
    player.press_all(&["Done", "Crowd"]);
    player.rest(0, [500.0, 250.0], 1);
    assert_eq!(scene(&player).shots[0].aim, Aim::Person(0));
    player.press("Delete");
    assert!(
        matches!(scene(&player).shots[0].aim, Aim::Point(_)) && scene(&player).audience.size() == 0
    );
}

#[test]
fn a_button_says_what_a_file_is_and_one_that_is_unfit_changes_nothing() {
    let mut player = on_a_path(&Rc::default());
    player.press_all(&["Set", "Open prop"]);
    assert!(player.1.borrow().wants_file);
    player.drop_file("van.glb", VAN);
    let before = scene(&player);
    assert!(before.car.is_none() && before.props.len() == 1);
    player.drop_file("cut.glb", &VAN[..300]);
    player.expect("cut.glb");
    assert_eq!(scene(&player), before);
}

#[test]
fn a_scene_that_is_opened_brings_its_models_and_says_which_it_lacks() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.drop_file("first/a.toml", SCENE_WITH_CRATE);
    player.expect("Open it together with the models");
    // A browser hands over files without their folders.
    player.drop_files(&[
        ("second/a.toml", SCENE_WITH_CRATE),
        ("second/crate.obj", CRATE),
    ]);
    let model = scene(&player).props[0].model.clone().unwrap();
    assert!(
        files.exists(model.trim_start_matches("../").as_ref())
            && player.cx().notices.shown().is_none()
    );
}

#[test]
fn characters_that_are_dropped_on_the_editor_fill_the_stands() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.press("Editor");
    for at in TAPS {
        player.tap(at);
    }
    drop_characters(&mut player);
    player.press_all(&["Save", "Drive"]);
    assert_eq!(
        player.play().stand_cast.as_ref().unwrap().outfits().len(),
        2
    );

    for model in files.saved("models") {
        files.remove(&model).unwrap();
    }
    let mut player = Player::new(&files);
    player.press_all(&["Editor", "Drive"]);
    player.expect("The grandstands have the usual crowd");
}

#[test]
fn a_crowd_that_is_past_the_limit_is_left_out_until_it_is_lightened() {
    let mut player = on_a_path(&Rc::default());
    let profile = Vec::from_iter((0..=200_u8).map(|ring| (0.3, f32::from(ring) / 120.0)));
    let mut heavy = Model::default();
    heavy.add(
        "",
        switchback_model::Mesh::lathe(&profile, 400, switchback_model::Color::WHITE),
    );
    player.press("Crowd");
    player.press_all(&["People up"; 7]);
    player.press("Open model");
    player.drop_file("heavy.glb", &heavy.to_glb());
    assert!(player.sees("too heavy") && player.sees("(crowd 0)"));
    player.press_all(&["Done", "Triangles up"]);
    player.expect("(crowd 1)");
}
