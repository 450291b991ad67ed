//! The strength of a pad's rumble, from a car's impacts and the ground under it.

use switchback_sim::{Event, EventKind, Race, TICK};
use switchback_track::{Side, Surface};

/// Seconds for the hardest jolt to die away.
const DECAY: f32 = 0.35;

/// A pad's two motors, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rumble {
    /// The low-frequency motor, which plays impacts.
    pub strong: f32,
    /// The high-frequency motor, which plays skids and rough ground.
    pub weak: f32,
}

impl Rumble {
    pub fn tick(&mut self, race: &Race, events: &[Event], id: usize) {
        let own = events.iter().filter(|event| event.car == id);
        let jolts = own.map(|event| match event.kind {
            EventKind::Wall { impact, .. } => 0.3 + impact / 12.0,
            EventKind::Bump(speed) => speed / 4.0,
            EventKind::Landing(speed) => speed / 10.0,
            EventKind::Hazard(_) => 1.0,
            EventKind::Boost => 0.6,
            EventKind::DriftTier(_) => 0.35,
            _ => 0.0,
        });
        self.strong = jolts
            .fold(self.strong - TICK / DECAY, f32::max)
            .clamp(0.0, 1.0);

        let car = &race.cars()[id];
        let (place, speed_factor) = (car.place(), (car.body().speed() / 20.0).min(1.0));
        let on_kerb = place.offset.abs() + car.spec().track_width() / 2.0
            > place.station.width(Side::of(place.offset));
        let textures = car.vehicle().wheels().iter().filter_map(|wheel| {
            let is_rough =
                on_kerb || matches!(wheel.contact?.surface, Surface::Dirt | Surface::Grass);
            wheel
                .contact
                .map(|_| (0.3 * wheel.skid).max(0.45 * f32::from(is_rough)))
        });
        self.weak = textures.fold(0.0, f32::max) * speed_factor;
    }
}
