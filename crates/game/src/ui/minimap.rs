use super::Canvas;
use super::canvas::{INK, RED, WHITE, color};
use crate::play::Play;
use eframe::egui::{Pos2, Rect, vec2};
use glam::Vec3;

/// The whole road, north up, with a dot for each car.
pub fn minimap(canvas: &Canvas, play: &Play, place: Rect) {
    let (race, road) = (play.race(), play.race().road());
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
    ribbon(0.0, road.length(), 240);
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

    let others = race
        .standings()
        .iter()
        .rev()
        .filter(|&&id| id != play.watched());
    for &id in others.chain([&play.watched()]) {
        let dot = on_map(race.cars()[id].place().station.position);
        let radius = if id == play.watched() { 7.0 } else { 4.5 };
        canvas.disc(
            dot,
            radius * 1.45,
            if id == play.watched() { WHITE } else { INK },
        );
        canvas.disc(dot, radius, color(play.livery(id).paint));
    }
}
