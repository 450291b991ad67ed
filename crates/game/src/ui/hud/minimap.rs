use crate::ui::Canvas;
use crate::ui::style::{GLASS, GREEN, INK, MIST, ORANGE, RED, WHITE, color};
use crate::view::camera::View;
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Pos2, Rect, vec2};
use glam::Vec3;
use switchback_sim::RoadStreamer;
use switchback_track::Road;

/// The radius of the map of a road of pieces, in units and in metres.
const RADAR: f32 = 76.0;
const RADAR_RANGE: f32 = 170.0;

/// The whole road, north up, with a dot for each car.
pub fn minimap(canvas: &Canvas, play: &PlayerView, place: Rect) {
    let (race, road) = (play.race(), play.race().road());
    if race.streamer().is_some() {
        return radar(canvas, play, place.left_center() + vec2(RADAR, 0.0));
    }
    let (least, greatest) = road.bounds();
    let size = vec2(greatest.x - least.x, greatest.z - least.z);
    let scale = (place.size() / size).min_elem();
    let corner = place.left_bottom() - vec2(0.0, size.y * scale);
    let on_map =
        |point: Vec3| -> Pos2 { corner + vec2(point.x - least.x, point.z - least.z) * scale };

    let stretch = |from: f64, length: f64, steps: u32| {
        (0..=steps).map(move |step| {
            on_map(
                road.at(from + length * f64::from(step) / f64::from(steps))
                    .position,
            )
        })
    };
    let ribbon = |from: f64, length: f64, steps: u32| {
        canvas.line(stretch(from, length, steps), 10.0, INK);
        let overlap = f64::from(1.0 / scale);
        canvas.line(
            stretch(from - overlap, length + 2.0 * overlap, steps),
            5.0,
            WHITE,
        );
    };
    for fork in road.forks() {
        let line = Vec::from_iter(
            fork.road()
                .distances(12.0)
                .map(|distance| on_map(fork.road().at(distance).position)),
        );
        canvas.line(line.iter().copied(), 7.0, INK);
        canvas.line(line, 3.0, GREEN);
    }
    ribbon(0.0, road.length(), 240);
    for tunnel in road.tunnels() {
        canvas.line(
            stretch(tunnel.start, tunnel.end - tunnel.start, 16),
            3.0,
            INK,
        );
    }
    for crossing in road.crossings() {
        let half = f64::from(9.0 / scale);
        ribbon(crossing.over - half, 2.0 * half, 4);
    }
    let line = road.at(road.finish_line());
    let across = vec2(line.left().x, line.left().z) * 8.0;
    canvas.line(
        [
            on_map(line.position) - across,
            on_map(line.position) + across,
        ],
        4.0,
        RED,
    );

    hazards(canvas, road, |point| Some(on_map(point)));
    dots(canvas, play, |point| Some(on_map(point)));
}

/// The road near the player, heading up, since a road of pieces has no whole to show.
fn radar(canvas: &Canvas, play: &PlayerView, centre: Pos2) {
    let (road, own) = (
        play.race().road(),
        play.race().cars()[play.followed()].place(),
    );
    let camera = play.camera(View::Overhead, 1.0);
    let ahead = (camera.forward + camera.up)
        .with_y(0.0)
        .normalize_or(Vec3::Z);
    let on_map = |point: Vec3| {
        let away = point - own.station.position;
        let away = vec2(away.dot(ahead.cross(Vec3::Y)), -away.dot(ahead)) * RADAR / RADAR_RANGE;
        (away.length() < RADAR - 5.0).then_some(centre + away)
    };
    canvas.disc(centre, RADAR, GLASS);
    let level = play
        .race()
        .level_with(&play.race().cars()[play.followed()], own.distance);
    for fork in road
        .forks()
        .iter()
        .filter(|fork| (fork.sign - 400.0..fork.main.joins).contains(&level))
    {
        let points = Vec::from_iter(
            fork.road()
                .distances(10.0)
                .map(|distance| on_map(fork.road().at(distance).position)),
        );
        for run in points.split(Option::is_none) {
            canvas.line(run.iter().flatten().copied(), 3.5, GREEN);
        }
    }
    for (from, to, color) in [
        (-300.0, 0.0, MIST.gamma_multiply(0.45)),
        (0.0, 400.0, WHITE),
    ] {
        let (from, to) = (
            (level + from).max(road.start()),
            (level + to).min(road.end()),
        );
        let points: Vec<_> = (0..=60)
            .map(|step| {
                on_map(
                    road.at(from + (to - from) * f64::from(step) / 60.0)
                        .position,
                )
            })
            .collect();
        for run in points.split(Option::is_none).filter(|_| from < to) {
            canvas.line(run.iter().flatten().copied(), 5.0, color);
        }
    }
    if let Some(edge) = play
        .race()
        .streamer()
        .and_then(RoadStreamer::edge)
        .and_then(|edge| on_map(road.at(edge).position))
    {
        canvas.shout(edge, Align2::CENTER_CENTER, "×", 30.0, RED);
    }
    hazards(canvas, road, on_map);
    dots(canvas, play, on_map);
}

/// A diamond for each moving hazard.
fn hazards(canvas: &Canvas, road: &Road, on_map: impl Fn(Vec3) -> Option<Pos2>) {
    for road in road.with_side_roads() {
        let moving = road
            .hazards()
            .iter()
            .filter(|hazard| hazard.kind.is_moving());
        for at in moving.filter_map(|hazard| on_map(road.at(hazard.distance).position)) {
            for (size, fill) in [(7.5, INK), (5.0, ORANGE)] {
                canvas.polygon(
                    &[
                        vec2(0.0, -1.0),
                        vec2(1.0, 0.0),
                        vec2(0.0, 1.0),
                        vec2(-1.0, 0.0),
                    ]
                    .map(|corner| at + corner * size),
                    fill,
                );
            }
        }
    }
}

fn dots(canvas: &Canvas, play: &PlayerView, on_map: impl Fn(Vec3) -> Option<Pos2>) {
    let race = play.race();
    let others = race
        .standings()
        .iter()
        .rev()
        .filter(|&&id| id != play.watched());
    for &id in others.chain([&play.watched()]) {
        let car = &race.cars()[id];
        let Some(dot) = on_map(car.place().station.position).filter(|_| !car.is_out()) else {
            continue;
        };
        let radius = if id == play.watched() { 7.0 } else { 4.5 };
        canvas.disc(
            dot,
            radius * 1.45,
            if id == play.watched() { WHITE } else { INK },
        );
        canvas.disc(dot, radius, color(play.livery(id).paint));
    }
}
