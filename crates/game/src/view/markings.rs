//! What is painted on the road to help the player. Each mark has a shape of its own, so none rests
//! on colour alone.

use switchback_render::TransparentVertex;
use switchback_sim::{Car, Cue, Gesture, Race};
use switchback_track::{Fork, Road, Side};

/// Metres ahead of a car within which marks are painted.
pub const SEEN: f64 = 130.0;
/// Metres by which a mark floats over the road, to avoid z-fighting.
const LIFT: f32 = 0.07;
const GO: [u8; 3] = [70, 230, 120];
const STEADY: [u8; 3] = [255, 215, 40];
const BRAKE: [u8; 3] = [255, 70, 55];
const GEAR: [u8; 3] = [60, 220, 255];
const PAINT: [u8; 3] = [255, 253, 246];

/// A point on the road's surface.
#[derive(Clone, Copy)]
struct RoadPoint {
    /// Metres along the road.
    distance: f64,
    /// Metres to the left of the centre line.
    offset: f32,
}

impl RoadPoint {
    fn new(distance: f64, offset: f32) -> Self {
        Self { distance, offset }
    }
}

/// Paints on the road ahead of one car.
struct Brush<'a> {
    road: &'a Road,
    /// The car's distance along the road.
    from: f64,
    vertices: &'a mut Vec<TransparentVertex>,
}

impl Brush<'_> {
    /// Paints a stroke between two points, which reaches `depth` metres further along the road.
    fn stroke(&mut self, ends: [RoadPoint; 2], depth: f64, color: [u8; 3]) {
        let ahead = ends[0].distance - self.from;
        let opacity = (0.85 * ((SEEN - ahead) / 30.0).min(ahead / 4.0 + 1.5).min(1.0)) as f32;
        if opacity > 0.0 && !self.road.at(ends[0].distance).gap {
            let quad = [
                (0, 0.0),
                (1, 0.0),
                (1, depth),
                (0, 0.0),
                (1, depth),
                (0, depth),
            ];
            for (end, ahead) in quad {
                let station = self.road.at(ends[end].distance + ahead);
                let position = station.point(ends[end].offset, LIFT);
                self.vertices
                    .push(TransparentVertex::new(position, color, opacity));
            }
        }
    }

    /// Paints an arrowhead that points along the road, with its tip at `tip`.
    fn chevron(&mut self, tip: RoadPoint, half_width: f32, depth: f64, color: [u8; 3]) {
        let tail = tip.distance - f64::from(0.9 * half_width);
        for side in [-half_width, half_width] {
            self.stroke([RoadPoint::new(tail, tip.offset + side), tip], depth, color);
        }
    }
}

/// The racing line: arrows where the car speeds up, dashes where it holds, and bars where it brakes.
pub fn guide(race: &Race, car: &Car, vertices: &mut Vec<TransparentVertex>) {
    let (line, speeds, from) = (
        race.route(car).line,
        race.route(car).profile.speeds(),
        car.place().distance,
    );
    let mut brush = Brush {
        road: race.route(car).road,
        from,
        vertices,
    };
    let (first, past) = line.node_at(from);
    let nodes = std::iter::successors(Some(first), |&node| line.next(node))
        .take((SEEN / line.step()) as usize);
    for (step, node) in nodes.enumerate().filter(|(_, node)| node % 2 == 0) {
        let distance = from + (step as f64 - f64::from(past)) * line.step();
        let (offset, speed_gain) = (
            line.nodes()[node].0.offset,
            line.next(node)
                .map_or(0.0, |next| speeds[next] - speeds[node]),
        );
        let across =
            |half: f32| [offset - half, offset + half].map(|end| RoadPoint::new(distance, end));
        if speed_gain < -0.25 && car.body().speed() > speeds[node] - 8.0 {
            brush.stroke(across(1.1), 1.3, BRAKE);
        } else if speed_gain > 0.0
            || speeds[node] > car.body().speed() + 2.0
            || speeds[node] > 0.99 * car.spec().body().top_speed
        {
            brush.chevron(RoadPoint::new(distance, offset), 0.8, 1.1, GO);
        } else {
            brush.stroke(across(0.22), 3.0, STEADY);
        }
    }
}

/// Paints the marks that `shows` picks: stripes to lift on, and then an arrow to press on. A corner's
/// is wide and yellow, and a change of gear's is a narrow blue pair.
pub fn cues(
    race: &Race,
    car: &Car,
    shows: impl Fn(Gesture) -> bool,
    vertices: &mut Vec<TransparentVertex>,
) {
    let road = race.route(car).road;
    let mut brush = Brush {
        road,
        from: car.place().distance,
        vertices,
    };
    let (profile, from) = (race.route(car).profile, car.place().distance);
    let first = profile.mark_after(
        road,
        (from - 10.0).max(if car.fork().is_some() {
            f64::MIN
        } else {
            race.first_mark_from()
        }),
    );
    let marks = std::iter::successors(first, |mark| profile.mark_after(road, mark.0));
    let end = from + (SEEN + 20.0).min(race.finish_distance() - car.progress());
    for (press, gesture) in marks
        .take_while(|mark| mark.0 < end)
        .filter(|mark| shows(mark.1))
    {
        let reach = if gesture == Gesture::Drift { 12.0 } else { 2.6 };
        let span = |distance: f64| {
            let (station, line) = (road.at(distance), race.route(car).line.at(distance).offset);
            (
                (line - reach).max(0.5 - station.width(Side::Right)),
                (line + reach).min(station.width(Side::Left) - 0.5),
            )
        };
        let lift =
            press - f64::from(Cue::LIFT * profile.speeds()[race.route(car).line.node_at(press).0]);
        for distance in (0..4).map(|stripe| lift + (press - lift - 5.0) * f64::from(stripe) / 4.0) {
            let (right, left) = span(distance);
            brush.stroke(
                [right, left].map(|offset| RoadPoint::new(distance, offset)),
                0.9,
                PAINT,
            );
        }
        let (right, left) = span(press);
        let (tips, depth, color): (&[f64], _, _) = match gesture {
            Gesture::Drift => (&[1.0], 2.6, STEADY),
            _ => (&[0.0, 2.6], 1.6, GEAR),
        };
        for tip in tips {
            let tip = RoadPoint::new(press + tip, right.midpoint(left));
            brush.chevron(tip, (left - right) / 2.0, depth, color);
        }
    }
}

/// Paints the zone before a fork's sign, in which a lift chooses the side road: stripes on that half of
/// the road, and arrows that lean towards it. They turn green once it is chosen.
pub fn fork_zone(race: &Race, car: &Car, vertices: &mut Vec<TransparentVertex>) {
    let Some(ahead) = race
        .fork_ahead(car)
        .filter(|ahead| ahead.metres < SEEN + Fork::ZONE)
    else {
        return;
    };
    let (road, from) = (race.road(), race.level_with(car, car.place().distance));
    let mut brush = Brush {
        road,
        from,
        vertices,
    };
    let (side, color) = (
        ahead.fork.sides[0],
        if ahead.is_chosen { GO } else { PAINT },
    );
    for stripe in 0..6_u8 {
        let distance = from + ahead.metres - Fork::ZONE * (1.0 - f64::from(stripe) / 6.0);
        let edge = side.sign() * (road.at(distance).width(side) - 0.5);
        let other = -side.sign() * (road.at(distance).width(side.other()) - 0.5);
        brush.stroke(
            [
                RoadPoint::new(distance, other),
                RoadPoint::new(distance + 4.0, edge),
            ],
            1.3,
            color,
        );
        brush.chevron(RoadPoint::new(distance + 5.0, 0.75 * edge), 1.2, 1.4, GO);
    }
}
