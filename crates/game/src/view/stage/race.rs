//! Draws a race as one player sees it: the land, the road, the cars, and the marks on the road.

use super::{LoadedScenery, Overlay, Stage, cars, plan};
use crate::view::effects::{falling, lights};
use crate::view::quality::Quality;
use crate::view::race::PlayerView;
use crate::view::scenery::{Scenery, sky, with_lettering};

use crate::view::shapes::piece::{LIVE, Look, PieceShapes};
use crate::view::shapes::shortcuts::ShortcutShapes;
use crate::view::{markings, playground};
use glam::{Mat4, Vec3};
use std::ops::Range;
use std::sync::Arc;
use switchback_content::scenery::Setting;
use switchback_model::Mesh;
use switchback_render::{Camera, Draw, Scene, Stats, Target, TransparentVertex};
use switchback_sim::Car;
use switchback_track::{PlacedPiece, Road, Side};

/// Metres from the middle of the gantry that marks a line on a road of pieces to each of its legs.
pub(super) const GANTRY_REACH: f32 = 8.0;

pub(super) fn draw(
    stage: &mut Stage,
    play: &PlayerView,
    overlay: Overlay,
    camera: &Camera,
    target: &Target,
) -> Stats {
    load(stage, play);
    let scenery = stage.scenery.as_ref().map(|loaded| &loaded.scenery);
    let stands = scenery.map_or(&[][..], |scenery| &scenery.stands);
    stage.spectators.seat(
        &stage.renderer,
        (stands, play.stand_cast.as_ref()),
        camera,
        (play.drawn_time(), excitement(play, stands)),
    );
    let (sight, time) = (play.sight(camera), play.drawn_time());
    let mut draws = scenery.map_or_else(Vec::new, |scenery| {
        scenery.draws(camera.eye, time, sight.canopy_opacity())
    });
    for cone in play.cones() {
        draws.push(Draw::new(&stage.cone, cone.transform()));
    }
    draws.extend(
        stage
            .fixtures
            .draws(play.race().road(), time, Mat4::IDENTITY, Some(sight)),
    );
    draws.extend(stage.spectators.draws());
    let size = target.picture().texture().size();
    let field = cars::Field {
        loaded: &stage.cars,
        play,
        theme: &stage.theme,
        quality: stage.quality,
        camera,
        aspect: size.width as f32 / size.height as f32,
    };
    let mut vertices = road_markings(play, overlay);
    field.add(&mut draws, &mut vertices);
    let spotlight = field.headlights();
    draws.extend(stage.islets.draws(play.islets(), sight));
    if let (Some(shapes), Some(streamer)) = (&stage.pieces, play.race().streamer()) {
        draws.extend(stage.shortcuts.draws());
        add_live_pieces(
            &mut draws,
            (shapes, &stage.shortcuts),
            play,
            overlay,
            camera,
        );
        for transform in gantry_transforms(play.race().road()) {
            draws.push(Draw::new(&stage.gantry, transform));
        }
        plan::add_draws(
            &mut draws,
            shapes,
            streamer.generator(),
            streamer.live(),
            overlay,
        );
    }

    lights::street_lamps(
        scenery.map_or(&[], |scenery| &scenery.lamps),
        stage.theme.darkness,
        camera,
        &mut vertices,
    );
    add_effects(&mut vertices, play, stage.quality, camera);
    let mut sky = sky(&stage.theme);
    sky.fog_distance *= camera.range.sqrt().min(2.0) * stage.quality.reach();
    let mut scene = Scene::new(sky, draws, &vertices);
    (scene.time, scene.spotlight) = (time, spotlight);
    stage.renderer.render(&scene, camera, target)
}

/// How excited the crowd is, from 0 to 1. It gets to its feet as the followed car comes by.
fn excitement(play: &PlayerView, stands: &[Mat4]) -> f32 {
    let (car, body) = (
        &play.race().cars()[play.followed()],
        play.body(play.followed()),
    );
    let nearest = stands
        .iter()
        .map(|stand| stand.w_axis.truncate().distance(body.position))
        .fold(f32::MAX, f32::min);
    let passing = (1.5 - nearest / 90.0).clamp(0.0, 1.0) * (0.3 + body.speed() / 25.0).min(1.0);
    passing.max(car.finish_time().is_some().into())
}

/// Uploads whichever of the race's pieces, scenery and cars the stage does not hold yet.
fn load(stage: &mut Stage, play: &PlayerView) {
    let race = play.race();
    if let Some(streamer) = race.streamer() {
        stage.load_pieces(streamer.generator().set());
        stage.shortcuts.load(&stage.renderer, race.road(), streamer);
        stage.islets.load(
            &stage.renderer,
            play.islets(),
            stage.quality == Quality::Low,
        );
    }
    stage.load_setting(&play.setting);
    stage
        .fixtures
        .load(&stage.renderer, race.road(), &stage.theme);
    let loaded_road = stage
        .scenery
        .as_ref()
        .and_then(|loaded| loaded.road.as_ref());
    if !loaded_road.is_some_and(|road| Arc::ptr_eq(road, race.road()))
        && let Some(land) = play.land()
    {
        // The old scenery is freed first, so that the GPU never holds both.
        stage.scenery = None;
        let paint = if play.is_playground() {
            playground::paint(race.road())
        } else {
            Mesh::default()
        };
        stage.scenery = Some(LoadedScenery {
            road: Some(race.road().clone()),
            scenery: Scenery::new(
                &stage.renderer,
                race.road(),
                land,
                (
                    &stage.theme,
                    &with_lettering(Setting::clone(&play.setting), &stage.fonts),
                ),
                (Default::default(), stage.quality),
                &paint,
            ),
        });
    }

    let ghost = play.ghost().map(|ghost| &ghost.model);
    stage.load_cars(play.models().iter().chain(ghost));
    for (id, model) in play.models().iter().enumerate() {
        if let Some(car) = stage.cars.iter_mut().find(|car| car.is_of(model)) {
            car.shape
                .load_livery(&stage.renderer, play.livery(id).decal);
        }
    }
}

/// Adds the pieces that are in the road, flying into it or falling from it.
fn add_live_pieces<'a>(
    draws: &mut Vec<Draw<'a>>,
    (shapes, shortcuts): (&'a PieceShapes, &'a ShortcutShapes),
    play: &PlayerView,
    overlay: Overlay,
    camera: &Camera,
) {
    let look = if overlay.plan {
        Look::Tinted(LIVE)
    } else {
        Look::Own
    };
    for (placed, transform) in play.piece_animation().pieces() {
        let mut draw = shortcuts
            .opened(placed, transform)
            .unwrap_or_else(|| shapes.draw(placed, transform, look));
        if let Some(shared) = play.shared_camera()
            && hides_party(placed, shared.span(), play.race().road(), camera)
        {
            draw.opacity = 0.18;
            draw.shadow = false;
        }
        draws.push(draw);
    }
}

/// Whether a piece lies between a shared camera and the party, which is on `span` of the road.
/// A piece that the party is on never counts.
fn hides_party(placed: &PlacedPiece, span: Range<f64>, road: &Road, camera: &Camera) -> bool {
    let (least, most) = placed.bounds();
    let party = road.at(span.start.midpoint(span.end)).position;
    let is_between = |step: u8| {
        let point = party.lerp(camera.eye, f32::from(step) / 6.0);
        point.clamp(least, most).distance(point) < 22.0 - 2.0 * f32::from(step)
    };
    (placed.end() < span.start || placed.start() > span.end)
        && most.y > party.y + 3.0
        && (1..=6).any(is_between)
}

/// The transforms of the gantries at the start and finish lines, while those have road under them.
fn gantry_transforms(road: &Road) -> impl Iterator<Item = Mat4> {
    [road.start_line(), road.finish_line()]
        .into_iter()
        .filter(|line| (road.start()..road.end()).contains(line))
        .map(|line| {
            let station = road.at(line);
            let reach = station.reach(Side::Left).max(station.reach(Side::Right)) + 1.0;
            station.frame() * Mat4::from_scale(Vec3::splat(reach / GANTRY_REACH))
        })
}

/// The triangles that are painted on the road.
fn road_markings(play: &PlayerView, overlay: Overlay) -> Vec<TransparentVertex> {
    let mut vertices = Vec::new();
    if overlay.guide {
        markings::guide(play.race(), play.car(), &mut vertices);
    }
    let shows = |gesture| play.shared_camera().is_some() || play.shows_marks(gesture);
    markings::cues(play.race(), cued_car(play), shows, &mut vertices);
    if cued_car(play).is_racing() {
        markings::fork_zone(play.race(), cued_car(play), &mut vertices);
    }
    vertices
}

/// Adds the skid marks, the particles and the weather.
fn add_effects(
    vertices: &mut Vec<TransparentVertex>,
    play: &PlayerView,
    quality: Quality,
    camera: &Camera,
) {
    vertices.extend(play.effects().vertices(camera));
    if !play.race().cars()[play.followed()].place().station.tunnel && !play.is_steady {
        let count = if quality == Quality::Low { 160 } else { 520 };
        falling(
            play.setting.weather,
            count,
            play.drawn_time(),
            camera,
            vertices,
        );
    }
}

/// The car that the marks are painted ahead of. Under a shared camera it is
/// the hindmost player in view, so that every player has them in front.
fn cued_car<'a>(play: &'a PlayerView) -> &'a Car {
    let Some(shared) = play.shared_camera() else {
        return play.car();
    };
    let span = shared.span();
    let hindmost = play
        .player_views()
        .filter(|view| view.car().is_racing())
        .map(|view| view.car())
        .filter(|car| span.contains(&car.progress()))
        .min_by(|a, b| a.progress().total_cmp(&b.progress()));
    hindmost.unwrap_or(play.car())
}
