//! Where each car is drawn: between its last two ticks, and easing out of any correction that a rollback has made.

use glam::{Quat, Vec3};
use switchback_sim::{Body, Race, TICK};

/// Seconds in which a correction that is still to be shown shrinks to about a third.
const EASING: f32 = 0.1;
/// Metres beyond which a correction is shown at once, as a rescue is.
const JUMP: f32 = 12.0;

/// From a car's true pose to the one that is drawn.
#[derive(Clone, Copy, Default)]
struct Offset {
    position: Vec3,
    rotation: Quat,
}

#[derive(Clone)]
pub(super) struct Smoothing {
    /// The fraction of a tick that has passed since the last one was run.
    pub blend: f32,
    /// Each car's body before the last tick.
    before: Vec<Body>,
    /// By car, once there has been a correction.
    offsets: Vec<Offset>,
}

impl Smoothing {
    pub fn new(race: &Race) -> Self {
        Self {
            blend: 0.0,
            before: race.cars().iter().map(|car| *car.body()).collect(),
            offsets: Vec::new(),
        }
    }

    /// Draws each car where it is.
    pub fn cut(&mut self, race: &Race) {
        *self = Self {
            blend: self.blend,
            ..Self::new(race)
        };
    }

    pub fn before_tick(&mut self, race: &Race) {
        for (before, car) in self.before.iter_mut().zip(race.cars()) {
            *before = *car.body();
        }
        let kept = 1.0 - TICK / EASING;
        for offset in &mut self.offsets {
            *offset = Offset {
                position: offset.position * kept,
                rotation: Quat::IDENTITY.slerp(offset.rotation, kept),
            };
        }
    }

    /// Keeps each car where it was drawn, now that a rollback has moved it from where it was `guessed` to be.
    pub fn absorb(&mut self, guessed: &[Body], race: &Race) {
        self.offsets.resize(self.before.len(), Offset::default());
        for (id, (guessed, car)) in guessed.iter().zip(race.cars()).enumerate() {
            let (before, offset) = (&mut self.before[id], &mut self.offsets[id]);
            let (shift, turn) = (
                car.body().position - guessed.position,
                car.body().rotation * guessed.rotation.inverse(),
            );
            (before.position, before.rotation) = (
                before.position + shift,
                (turn * before.rotation).normalize(),
            );
            *offset = match (offset.position - shift).length() < JUMP {
                true => Offset {
                    position: offset.position - shift,
                    rotation: (offset.rotation * turn.inverse()).normalize(),
                },
                false => Offset::default(),
            };
        }
    }

    pub fn body(&self, car: usize, race: &Race) -> Body {
        let mut body = self.before[car].blend(race.cars()[car].body(), self.blend);
        if let Some(offset) = self.offsets.get(car) {
            (body.position, body.rotation) = (
                body.position + offset.position,
                offset.rotation * body.rotation,
            );
        }
        body
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_content::{Entry, Memory, load_track};

    #[test]
    fn a_correction_moves_nothing_at_first_and_is_gone_in_half_a_second() {
        let mut race = Entry::new(load_track(&Memory::default(), "meadow").unwrap())
            .race()
            .unwrap();
        let mut smoothing = Smoothing {
            blend: 0.4,
            ..Smoothing::new(&race)
        };
        let guessed = smoothing.before.clone();
        for (car, metres) in [(0, 1.0), (1, 30.0)] {
            let mut body = guessed[car];
            (body.position, body.rotation) = (
                body.position + Vec3::X * metres,
                Quat::from_rotation_y(0.3) * body.rotation,
            );
            race.place_car(car, body, race.cars()[car].progress());
        }
        smoothing.absorb(&guessed, &race);
        let is_at = |drawn: Body, body: &Body| {
            drawn.position.distance(body.position) < 0.01
                && drawn.rotation.angle_between(body.rotation) < 0.01
        };
        assert!(is_at(smoothing.body(0, &race), &guessed[0]));
        assert!(is_at(smoothing.body(1, &race), race.cars()[1].body()));
        (0..60).for_each(|_| smoothing.before_tick(&race));
        assert!(is_at(smoothing.body(0, &race), race.cars()[0].body()));
    }
}
