//! What is painted on the road to help the player. Each mark has a shape of its own, so none rests
//! on colour alone.

use glam::Vec3;
use switchback_render::Veil;
use switchback_sim::{Car, Corner, Race};
use switchback_track::{Road, Side};

/// Metres: how far ahead marks are seen, and their height over the road.
pub const SEEN: f64 = 130.0;
const LIFT: f32 = 0.07;
const GO: [u8; 3] = [70, 230, 120];
const STEADY: [u8; 3] = [255, 215, 40];
const BRAKE: [u8; 3] = [255, 70, 55];
const PAINT: [u8; 3] = [255, 253, 246];

/// Paints on the road ahead of one car.
struct Brush<'a> {
    road: &'a Road,
    from: f64,
    veils: &'a mut Vec<Veil>,
}

impl Brush<'_> {
    /// A stroke `depth` metres deep along the road, between two places given as (distance, offset).
    fn stroke(&mut self, ends: [(f64, f32); 2], depth: f64, color: [u8; 3]) {
        let ahead = ends[0].0 - self.from;
        let opacity = (0.85 * ((SEEN - ahead) / 30.0).min(ahead / 4.0 + 1.5).min(1.0)) as f32;
        if opacity > 0.0 && !self.road.at(ends[0].0).gap {
            let corners = [
                (0, 0.0),
                (1, 0.0),
                (1, depth),
                (0, 0.0),
                (1, depth),
                (0, depth),
            ];
            let point =
                |(end, on): (usize, f64)| self.road.at(ends[end].0 + on).point(ends[end].1, LIFT);
            self.veils
                .extend(corners.map(|corner| Veil::new(point(corner), color, opacity)));
        }
    }

    fn chevron(&mut self, (distance, middle): (f64, f32), half: f32, depth: f64, color: [u8; 3]) {
        for side in [-half, half] {
            self.stroke(
                [
                    (distance - f64::from(0.9 * half), middle + side),
                    (distance, middle),
                ],
                depth,
                color,
            );
        }
    }
}

/// The racing line: arrows where the car speeds up, dashes where it holds, and bars where it brakes.
pub fn guide(race: &Race, car: &Car, veils: &mut Vec<Veil>) {
    let (line, speeds, from) = (
        race.line(),
        race.profile(car.id()).speeds(),
        car.place().distance,
    );
    let mut brush = Brush {
        road: race.road(),
        from,
        veils,
    };
    let (first, past) = line.node_at(from);
    let nodes = std::iter::successors(Some(first), |&node| line.next(node))
        .take((SEEN / line.step()) as usize);
    for (step, node) in nodes.enumerate().filter(|(_, node)| node % 2 == 0) {
        let distance = from + (step as f64 - f64::from(past)) * line.step();
        let (offset, gain) = (
            line.nodes()[node].0.offset,
            line.next(node)
                .map_or(0.0, |next| speeds[next] - speeds[node]),
        );
        if gain < -0.25 && car.body().speed() > speeds[node] - 8.0 {
            brush.stroke(
                [(distance, offset - 1.1), (distance, offset + 1.1)],
                1.3,
                BRAKE,
            );
        } else if gain > 0.0
            || speeds[node] > car.body().speed() + 2.0
            || speeds[node] > 0.99 * car.spec().body().top_speed
        {
            brush.chevron((distance, offset), 0.8, 1.1, GO);
        } else {
            brush.stroke(
                [(distance, offset - 0.22), (distance, offset + 0.22)],
                3.0,
                STEADY,
            );
        }
    }
}

/// For each corner in sight, the distances at which to lift and to press, counted as the car's own is.
pub fn marks(race: &Race, car: &Car) -> impl Iterator<Item = [f64; 2]> {
    let (road, profile, from) = (race.road(), race.profile(car.id()), car.place().distance);
    let corners = profile
        .corners_from(road, from)
        .map(move |corner| (corner, corner.metres_to(road, from)));
    let leading = corners
        .take_while(|(_, ahead)| *ahead < SEEN)
        .filter(|(corner, _)| corner.mark == corner.entry);
    leading.map(move |(corner, ahead)| {
        let speed = profile.speeds()[race.line().node_at(corner.entry).0];
        [from + ahead - f64::from(Corner::LIFT * speed), from + ahead]
    })
}

/// The one button's cue: stripes to lift on, and then an arrow to press on.
pub fn cues(race: &Race, car: &Car, veils: &mut Vec<Veil>) {
    let road = race.road();
    let mut brush = Brush {
        road,
        from: car.place().distance,
        veils,
    };
    let span = |distance: f64| {
        let (station, line) = (road.at(distance), race.line().at(distance).offset);
        (
            (line - 12.0).max(0.5 - station.width(Side::Right)),
            (line + 12.0).min(station.width(Side::Left) - 0.5),
        )
    };
    for [lift, press] in marks(race, car) {
        for distance in (0..4).map(|stripe| lift + (press - lift - 5.0) * f64::from(stripe) / 4.0) {
            brush.stroke(
                [(distance, span(distance).0), (distance, span(distance).1)],
                0.9,
                PAINT,
            );
        }
        let (right, left) = span(press);
        brush.chevron(
            (press + 1.0, right.midpoint(left)),
            (left - right) / 2.0,
            2.6,
            STEADY,
        );
    }
}

/// Where a word that names a mark floats.
pub fn over(race: &Race, distance: f64) -> Vec3 {
    race.road()
        .at(distance)
        .point(race.line().at(distance).offset, 3.4)
}

/// A patch of shade under each car, where there are no shadows.
pub fn blobs(play: &crate::play::Play, veils: &mut Vec<Veil>) {
    for car in play.race().cars().iter().filter(|car| {
        car.vehicle()
            .wheels()
            .iter()
            .any(|wheel| wheel.contact.is_some())
    }) {
        let (body, [width, _, length]) = (play.body(car.id()), car.spec().body().size);
        let ground = body.position - car.place().station.up * (car.place().height - LIFT);
        let corner = |step: u8| {
            let round = glam::Vec2::from_angle(std::f32::consts::TAU * f32::from(step) / 8.0);
            let away =
                body.rotation * Vec3::new(0.8 * width * round.x, 0.0, 0.7 * length * round.y);
            Veil::new(
                ground + away.reject_from_normalized(car.place().station.up),
                [10, 12, 30],
                0.1,
            )
        };
        veils.extend((0..8).flat_map(|step| {
            [
                Veil::new(ground, [10, 12, 30], 0.8),
                corner(step),
                corner(step + 1),
            ]
        }));
    }
}
