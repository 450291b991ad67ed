//! Making way for a car that attacks, or blocking it.

use crate::race::path::Path;
use crate::race::tactic::Move;
use crate::{Car, Race, ramp};
use glam::FloatExt;

/// The most metres behind at which another car is answered.
const FURTHEST: f32 = 30.0;
/// Metres behind within which it is answered, with two seconds of its closing speed.
const NEAR: f32 = 12.0;
/// The shift to which a car moves to make room.
const ROOM: f32 = 0.85;
/// The same in a hairpin.
const HAIRPIN_ROOM: f32 = 0.25;
/// The furthest shift to which a car moves to block another.
const MOST_BLOCK: f32 = 0.5;

/// The shift with which a car answers the one behind, if it does. `wanted` is the shift that it is
/// making for, and with `gives_way` it makes room even for a car that has spent no boost.
pub(super) fn answer(
    race: &Race,
    car: &Car,
    path: Path,
    wanted: f32,
    gives_way: bool,
) -> Option<f32> {
    let off_line = |other: &Car| {
        let spot = race.spot(car, other);
        spot.offset - race.route(car).line.at(spot.distance).offset
    };
    if let Move::Block(other, _) = car.duel
        && race.cars()[other].fork() == car.fork()
    {
        let here = race.route(car).line.at(car.place().distance);
        let shift = path.shift_for(here.offset + off_line(&race.cars()[other]), &here);
        return Some(shift.clamp(-MOST_BLOCK, MOST_BLOCK));
    }
    let own = car.duel.seconds();
    let has_the_way = |(gap, other): &(f32, &Car)| {
        let closing = (other.body().speed() - car.body().speed()).max(0.0);
        let attacks = matches!(other.duel, Move::Attack(seconds) if seconds > own);
        other.is_racing() && (attacks || gives_way && own == 0.0) && -gap < NEAR + 2.0 * closing
    };
    let (_, other) = race
        .neighbours(car.id(), FURTHEST, 0.0)
        .take(3)
        .find(has_the_way)?;
    // It keeps to the side that it is on or making for, and else leaves the inside of the next corner.
    let aside = off_line(car) - off_line(other);
    let side = match race.next_corner(car) {
        _ if aside.abs() > 1.0 => aside.signum(),
        _ if wanted.abs() > 0.3 => wanted.signum(),
        Some(corner) => -corner.side,
        None => aside.signum(),
    };
    // A car that swings out of a hairpin along the edge would overshoot it.
    let tightest = [-15.0, 0.0, 15.0].map(|ahead| {
        race.route(car)
            .road
            .at(car.place().distance + ahead)
            .curvature
            .abs()
    });
    let tightest = tightest.into_iter().fold(0.0, f32::max);
    Some(side * ROOM.lerp(HAIRPIN_ROOM, ramp(0.025, 0.05, tightest)))
}
